"""Plays fights of any game, through nothing but what the view offers."""

from webapp.core.fight.dice import TypedDice
from webapp.core.fight.hexes import NAMES
from webapp.core.fight.moves import Move
from webapp.core.fight.ring import Ring
from webapp.errors import Refusal
from webapp.games.registry import game_of_all
from webapp.i18n import english


def ring_of(monsters, seed, house_rules=None):
    return Ring(game_of_all(monsters), tuple(monsters), seed, house_rules)


class Watched:
    """Reads a fight. Each game's tests add a `ring`, a `step` and their own ways to play."""

    @property
    def view(self):
        return self.ring.view(self.step)

    @property
    def allowed(self):
        return {offer.key for offer in self.view.offers if not offer.why_not}

    @property
    def rolled(self):
        return [roll.notation for roll in self.step.rolls]

    def offer(self, key):
        return next(offer for offer in self.view.offers if offer.key == key)


def scripted(*entries):
    """`scripted(11, [6, 2, 3])` gives a total, and then three faces."""
    return TypedDice(entries)


def as_typed(rolls):
    """What to type in to get these rolls again."""
    return [roll.card or roll.faces or roll.total for roll in rolls]


def replay(ring, steps):
    """The same moves again, with their rolls typed in."""
    first, *others = steps
    again = [ring.start(first.move.answers, as_typed(first.rolls))]
    for step in others:
        again.append(ring.play(again[-1], step.move, as_typed(step.rolls)))
    return again


def random_answer(question, random):
    if question.kind == "choice":
        return random.choice([option.value for option in question.options if not option.why_not])
    if question.kind == "place" and not question.rare:
        return NAMES[random.choice(list(question.spots))]
    if question.kind == "number":
        return random.randint(question.least, min(question.most, question.default + 20))
    if question.kind == "text":
        return english(question.default)  # typed words are the same whatever is being spoken
    return random.random() < 0.3 if question.kind == "yes-no" else question.default


def random_move(view, random):
    # On a map a draw is always on offer, and would cut most fights short.
    offers = [each for each in view.offers if not (view.map and each.key == "call-off")]
    offer = random.choice([offer for offer in offers if not offer.why_not])
    return Move(offer.key, {each.key: random_answer(each, random) for each in offer.questions})


def random_overruling(view, random):
    seat = random.randrange(len(view.fighters))
    fighter = view.fighters[seat]
    if view.map and random.random() < 0.3:
        return Move.set_place(seat, random.choice(NAMES))
    if fighter.side and random.random() < 0.25:
        side = Move.set_side(seat, random.choice(view.sides).value)
        return random.choice([side, Move.set_gone(seat, not fighter.gone)])
    conditions = [each for each in fighter.conditions if each.settable]
    if conditions and (random.random() < 0.7 or not fighter.gauges):
        return Move.set_condition(seat, random.choice(conditions).key, random.random() < 0.6)
    if not fighter.gauges:
        return random_move(view, random)
    gauge = random.choice(fighter.gauges)
    value = random.choice([gauge.least, random.randint(gauge.least, gauge.most)])
    return Move.set_gauge(seat, gauge.key, value)


def random_fight(ring, random, most_moves=60, overruling=0.0, answers=None):
    """Each step with its view, until the ending. `overruling` is the share of such moves."""
    step = ring.start(answers)
    for _ in range(most_moves):
        view = ring.view(step)
        yield step, view
        if view.ending:
            return
        if random.random() >= overruling:
            step = ring.play(step, random_move(view, random))
            continue
        try:
            step = ring.play(step, random_overruling(view, random))
        except Refusal:  # a game may refuse conditions that cannot go together
            step = ring.play(step, random_move(view, random))
