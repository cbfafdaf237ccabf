"""Abilities and manoeuvres: whom they catch, what they do, and the marks that they leave."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from webapp.core.fight.questions import Answers, Choice, Option, Question, YesNo, why_none
from webapp.core.fight.view import Offer
from webapp.games.gss.document import Ability, GssMonster, Role, dice_of
from webapp.games.gss.fight import damage
from webapp.games.gss.fight.state import BaseReferee
from webapp.games.gss.rules.effects import MARKS, Effect, Mark, effect_of
from webapp.games.gss.rules.hordes import Harm
from webapp.games.gss.rules.roles import ROLES, Spending, price_of
from webapp.i18n import _, lazy
from webapp.i18n.formats import joined, listed

NO_MARK = "none"
MARK_OPTIONS = tuple(Option(mark, MARKS[mark].label) for mark in Mark if mark is not Mark.UNSEEN)

_AS_WRITTEN, _EVERYONE = "as-written", "everyone"
_NEEDS_FALLEN = lazy("It needs a foe that is knocked over.")
_RULING = Choice(
    "leaves",
    lazy("What does it do to them?"),
    (
        Option(_AS_WRITTEN, lazy("What its words say")),
        *MARK_OPTIONS,
        Option(NO_MARK, lazy("Nothing")),
    ),
    rare=True,
)


def ticks(fight: BaseReferee, seats: Sequence[int], usual: Sequence[int]) -> tuple[YesNo, ...]:
    """Ask about each of some seats, with the `usual` ones ticked."""
    return tuple(YesNo(f"on{fight.number(s)}", fight.name(s), s in usual) for s in seats)


def ticked(fight: BaseReferee, seats: Sequence[int], answers: Answers) -> list[int]:
    """Return those of the seats that were ticked."""
    return [seat for seat in seats if answers[f"on{fight.number(seat)}"]]


def abilities(fight: BaseReferee, seat: int, *, rare: bool) -> Iterator[Offer]:
    """Offer each of a boss's or a horde's abilities, and then one that the narrator makes up."""
    monster, name = fight.monsters[seat], fight.name(seat)
    for index, ability in enumerate(monster.abilities):
        offer = _ability(fight, seat, f"use:{seat}:{index}", ability)
        label = ability.name or price_of(monster, ability.cost)
        yield replace(offer, label=label, group=name, rare=rare)
    offer = _ability(fight, seat, f"spend:{seat}", Ability())
    label = f"{name}: {_spending(monster).one}"
    yield replace(offer, label=label, group=name, rare=bool(monster.abilities))


def _spending(monster: GssMonster) -> Spending:
    spends = ROLES[monster.role].spends
    assert spends
    return spends


def _ability(fight: BaseReferee, seat: int, key: str, ability: Ability) -> Offer:
    monster, standing = fight.monsters[seat], fight.state.seats[seat]
    effect, left = effect_of(ability, monster), standing.actions
    foes = [foe for foe in fight.targets_of(seat) if _can_suffer(fight, effect, foe)]
    if not left:
        return Offer(key, "", why_not=_spending(monster).none_left)
    if ability.cost > left:
        return Offer(key, "", why_not=_("It needs {price}.", price=price_of(monster, ability.cost)))
    if effect.needs_fallen and not foes:
        return Offer(key, "", why_not=_NEEDS_FALLEN)

    def play(answers: Answers) -> None:
        standing.actions -= ability.cost
        currency = "reactions" if monster.role is Role.BOSS else "special-actions"
        price = fight.phrases(currency, count=ability.cost)
        working = fight.phrases("spending-sum", price=price, left=standing.actions)
        news = "uses-with-text" if ability.text else "uses"
        fight.say(news, seat, working, what=ability.name or price, text=ability.text)
        _apply(fight, seat, _ruled(effect, answers), ticked(fight, foes, answers))

    def preview(answers: Answers) -> str:
        return _preview(fight, _ruled(effect, answers), ticked(fight, foes, answers))

    whom = ticks(fight, foes, foes[: effect.targets] if effect.is_aimed else ())
    asked: list[Question] = [replace(each, rare=not effect.is_aimed) for each in whom]
    cost = _("{name} spends {cost} of {left}.", name=fight.name(seat), cost=ability.cost, left=left)
    return Offer(
        key,
        "",
        play,
        note=joined((ability.text, _("Tick whoever it catches.")), " ").strip()
        if effect.is_aimed
        else ability.text,
        odds=f"{effect.promise} {cost}".strip(),
        odds_with=lambda answers: f"{preview(answers)} {cost}".strip(),
        questions=(*asked, _RULING),
    )


def manoeuvres(fight: BaseReferee, seats: Sequence[int], key: str, label: str) -> Iterator[Offer]:
    """Offer the manoeuvres of some allies."""
    foes = fight.targets_of(seats[0])
    moves = {
        f"{seat}:{index}": (seat, entry, effect_of(entry, fight.monsters[seat]))
        for seat in seats
        for index, entry in enumerate(fight.monsters[seat].manoeuvres)
    }
    if not (moves and foes):
        return

    def aimed(answers: Answers) -> tuple[Effect, list[int]]:
        effect, whom = _ruled(moves[str(answers["with"])][2], answers), answers["hero"]
        targets = foes if whom == _EVERYONE else [fight.seat_of(whom)]
        return effect, [each for each in targets if _can_suffer(fight, effect, each)]

    def play(answers: Answers) -> None:
        (seat, entry, _usual), (effect, targets) = moves[str(answers["with"])], aimed(answers)
        if not targets:
            fight.say("needs-fallen", seat, what=entry.name)
            return
        news = "manoeuvres-with-text" if entry.text else "manoeuvres"
        fight.say(news, seat, what=entry.name, foe=[*map(fight.name, targets)], text=entry.text)
        fight.state.seats[seat].unseen = False
        _apply(fight, seat, effect, targets)

    def preview(answers: Answers) -> str:
        effect, targets = aimed(answers)
        return _preview(fight, effect, targets) if targets else _NEEDS_FALLEN

    options = []
    for value, (seat, entry, effect) in moves.items():
        why_not = "" if any(_can_suffer(fight, effect, foe) for foe in foes) else _NEEDS_FALLEN
        title = f"{fight.name(seat)}: {entry.name}"
        options.append(Option(value, title, effect.promise or entry.text, why_not, seat))
    whom = on_whom(fight, foes, *[Option(_EVERYONE, _("Everyone"))] * (len(foes) > 1))
    asked: tuple[Question, ...] = (Choice("with", _("Which one?"), tuple(options)), whom, _RULING)
    offer = Offer(key, label, play, note=_("Against a smaller foe."), odds_with=preview)
    yield replace(offer, why_not=why_none(options), questions=asked)


def on_whom(fight: BaseReferee, foes: Sequence[int], *more: Option) -> Choice:
    """Ask for one of some foes."""
    options = (Option(str(fight.number(foe)), fight.name(foe)) for foe in foes)
    return Choice("hero", _("On whom?"), (*options, *more))


def _can_suffer(fight: BaseReferee, effect: Effect, seat: int) -> bool:
    return not effect.needs_fallen or fight.standings()[seat].sprawling


def _ruled(effect: Effect, answers: Answers) -> Effect:
    """The narrator may say that it does something else to its targets."""
    if (ruling := str(answers["leaves"])) == _AS_WRITTEN:
        return effect
    if ruling == NO_MARK:
        return replace(effect, mark=None, attack=None, needs_fallen=False)
    return replace(effect, mark=Mark(ruling), needs_fallen=False)


def _preview(fight: BaseReferee, effect: Effect, targets: Sequence[int]) -> str:
    if not effect.is_aimed:
        return effect.promise
    names = listed(map(fight.name, targets))
    whom = _("On: {names}.", names=names) if targets else _("On: nobody.")
    return f"{effect.promise} {whom}"


def _apply(fight: BaseReferee, seat: int, effect: Effect, targets: Sequence[int]) -> None:
    me = fight.state.seats[seat]
    if effect.attack:
        harm = Harm.AREA if effect.targets is None else Harm.MELEE
        for target in targets:
            damage.strike(fight, seat, effect.attack, target, harm)
    if effect.mark:
        damage.mark(fight, effect.mark, targets, by=seat)
    if effect.frees and me.is_stuck:
        _free(fight, [seat])
    if effect.heals:
        _heal(fight, seat, effect.heals)
    if effect.minions:
        _summon(fight, seat, effect.minions)
    if effect.hides:
        damage.mark(fight, Mark.UNSEEN, [seat])


def _heal(fight: BaseReferee, seat: int, amount: str) -> None:
    standing, (dice, bonus) = fight.state.seats[seat], dice_of(amount)
    rolled = sum(fight.roll(seat, *each, "healing") for each in dice) + bonus
    gained = max(min(rolled, standing.full - standing.left), 0)
    fight.say("heals", seat, gained=gained, left=standing.left + gained)
    damage.set_left(fight, seat, standing.left + gained)


def _summon(fight: BaseReferee, seat: int, number: int) -> None:
    """They swell the first of its side's minions, even if none of those is left."""
    for ally, standing in enumerate(fight.state.seats):
        if fight.role(ally) is Role.MINION and fight.are_allies(seat, ally) and not standing.gone:
            standing.left = min(standing.left + number, damage.MOST_MINIONS)
            standing.full = max(standing.full, standing.left)
            fight.say("minions-come", ally, left=standing.left)
            return
    fight.say("no-minions")


def getting_up(fight: BaseReferee) -> Iterator[Offer]:
    """Offer to get those who are knocked over or held back on their feet."""
    if stuck := [seat for seat in fight.standing() if fight.standings()[seat].is_stuck]:
        play = partial(_free_ticked, fight, stuck)
        note, asked = _("Tick whoever spends a move on it."), ticks(fight, stuck, stuck)
        odds = listed(map(fight.name, stuck))
        yield Offer(
            "get-up", _("Get up or break free"), play, note=note, odds=odds, questions=asked
        )


def _free_ticked(fight: BaseReferee, stuck: Sequence[int], answers: Answers) -> None:
    if seats := ticked(fight, stuck, answers):
        _free(fight, seats)
    else:
        fight.say("nobody-gets-up")


def _free(fight: BaseReferee, seats: Sequence[int]) -> None:
    for seat in seats:
        standing = fight.standings()[seat]
        standing.sprawling, standing.held, standing.held_by = False, False, None
    fight.say("gets-up", names=[*map(fight.name, seats)], count=len(seats))


def let_go(fight: BaseReferee) -> None:
    """Free all who are held by a monster that is out of the fight."""
    for seat, standing in enumerate(fight.standings()):
        if standing.held_by is not None and fight.is_out(standing.held_by):
            standing.held, standing.held_by = False, None
            if not fight.is_out(seat):
                fight.say("is-let-go", seat)
