"""Attacks: whom they are aimed at, their odds, the saves, and what a hit does when it lands."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from webapp.core.fight.commentary import Phrase, Value
from webapp.core.fight.questions import Answers, Choice, Option, Question, YesNo
from webapp.core.fight.view import Offer
from webapp.core.likelihood import Forecast
from webapp.errors import Refusal
from webapp.games.odd_titans.document import Attack, Place, Score
from webapp.games.odd_titans.fight.state import BaseReferee, Hit, Target
from webapp.games.odd_titans.rules import combat
from webapp.games.odd_titans.rules.combat import Edge, in_percent
from webapp.games.odd_titans.rules.effects import save_against
from webapp.i18n import _, cache_per_language, lazy
from webapp.i18n.formats import number

_EDGES = (
    Option("impaired", lazy("Impaired")),
    Option("normal", lazy("Normal")),
    Option("enhanced", lazy("Enhanced")),
)
_EDGE_QUESTION = Choice(
    "edge", lazy("Does anything help or hinder it?"), _EDGES, "normal", rare=True
)
_DAMAGE_SUMS = {
    Edge.IMPAIRED: "impaired-damage-sum",
    Edge.NORMAL: "damage-sum",
    Edge.ENHANCED: "enhanced-damage-sum",
}


@dataclass(frozen=True)
class Aim:
    """An attack in the hands of a fighter, made `count` times."""

    fight: BaseReferee
    seat: int
    attack: Attack
    count: int = 1

    def offer(self, key: str, label: str, *more: Question) -> Offer:
        """Return the offer to make it, with `more` questions after those about its targets."""
        options = tuple(
            Option(name, self.fight.name_of(each), self._odds(each, Edge.NORMAL), seat=each.seat)
            for name, each in self._targets().items()
        )
        if not options:
            return Offer(key, label, why_not=_("Nobody is left to attack."))
        asked = (
            Choice("target", _("At what?"), options),
            *self._bystanders(),
            *more,
            _EDGE_QUESTION,
        )
        note, odds = self.attack.effect, options[0].note
        return Offer(key, label, self.launch, "", note, odds, self.odds, questions=asked)

    def odds(self, answers: Answers) -> str:
        """Return its odds against the target that was picked."""
        return self._odds(*self._picked(answers))

    def launch(self, answers: Answers) -> None:
        """Send its hits on their way."""
        target, edge = self._picked(answers)
        others = [each for each in _caught(self.fight, answers) if each.seat != target.seat]
        if others and self.fight.is_big(target.seat) and not self.attack.blast:
            message = _("Only a blast can hit something so big and others too. Untick the others.")
            raise Refusal(message, "target")
        targets = [target, *others] * self.count
        self.fight.state.pending += (self.hit(each, edge) for each in targets)

    def _targets(self) -> dict[str, Target]:
        return {
            target_key(part): part
            for foe in self.fight.foes_of(self.seat)
            for part in self.fight.parts(foe)
            if not part.health.down
        }

    def _picked(self, answers: Answers) -> tuple[Target, Edge]:
        seat, _, place = str(answers["target"]).partition("-")
        return self.fight.target(int(seat), Place(place) if place else None), Edge[
            str(answers["edge"]).upper()
        ]

    def _bystanders(self) -> Iterator[Question]:
        """A unit's or a detachment's attack on ordinary creatures is always blast."""
        fight, standing = self.fight, self.fight.standing()
        for other in standing if len(standing) > 2 else ():
            is_smaller = fight.is_big(self.seat) and not fight.is_big(other)
            if other != self.seat and (self.attack.blast or is_smaller):
                label = _("Also hits {name}", name=fight.name(other))
                yield YesNo(f"hits-{other}", label, rare=fight.are_allies(self.seat, other))

    def hit(self, target: Target, edge: Edge = Edge.NORMAL) -> Hit:
        """Return the hit that it would make on one target."""
        attack, is_big = self.attack, self.fight.is_big
        scale = combat.scale_edge(
            from_unit=is_big(self.seat), at_unit=is_big(target.seat), blast=attack.blast
        )
        who, edges = self.fight.name(self.seat), [scale, edge]
        return Hit(who, attack.title, target.seat, target.place, attack.sides, edges, attack.effect)

    def _odds(self, target: Target, edge: Edge) -> str:
        odds = odds_of(self.fight, self.hit(target, edge), target)
        figures: str = odds
        if self.attack.die and target.place is Place.HEAD and self.fight.shields(target.seat):
            figures = _("{odds} if not shielded", odds=figures)
        times = f"{self.count} × " if self.count > 1 else ""
        figures = times + figures
        if not isinstance(odds, Forecast):
            return figures
        return Forecast(figures, odds.chance, odds.aside and times + odds.aside)


def target_key(target: Target) -> str:
    """Return the answer that picks a target."""
    return f"{target.seat}-{target.place}" if target.place else str(target.seat)


def sides_of(fight: BaseReferee, hit: Hit) -> int:
    """Return the sides of the die that a hit will roll."""
    return combat.sides_rolled(hit.sides, _edge_of(fight, hit))


def odds_of(fight: BaseReferee, hit: Hit, target: Target) -> str:
    """Return a hit's odds if it lands on `target`, such as "d8: about 3 damage, 12% to down"."""
    if hit.sides:
        return _damage_odds(
            sides_of(fight, hit), target.armour, target.health.hp, target.health.strength
        )
    if save := save_against(hit.effect):
        chance = 1 - combat.save_chance(target.score(save.score))
        return Forecast(_("works {chance} of the time", chance=in_percent(chance)), chance)
    return ""


@cache_per_language(4096)
def _damage_odds(sides: int, armour: int, hp: int, strength: int) -> str:
    damage, down = combat.chances(sides, armour, hp, strength)
    tenths, die = round(float(damage), 1), f"d{sides}"
    about = number(tenths, 0 if tenths.is_integer() else 1)
    if not damage:
        figures = _("{die}: can't get through", die=die)
    elif down:
        figures = _(
            "{die}: about {damage} damage, {chance} to down",
            die=die,
            damage=about,
            chance=in_percent(down),
        )
    else:
        figures = _("{die}: about {damage} damage", die=die, damage=about)
    in_brief = _("about {damage} damage", damage=max(round(damage), 1))
    return Forecast(figures, None, in_brief) if damage else Forecast(figures, 0)


def _edge_of(fight: BaseReferee, hit: Hit) -> Edge:
    """What comes of scale, cover and the table's word."""
    covered = fight.is_titan(hit.seat) and fight.state.seats[hit.seat].cover
    return combat.net_edge(*hit.edges, Edge.IMPAIRED if covered else Edge.NORMAL)


def who_is(fight: BaseReferee, seat: int, where: Callable[[str], str]) -> tuple[Question, ...]:
    """Ask which of the others are somewhere. `where` says that of a name."""
    others = (other for other in fight.standing() if other != seat)
    return tuple(YesNo(f"hits-{other}", where(fight.name(other))) for other in others)


def crush(fight: BaseReferee, seat: int, what: str, answers: Answers) -> list[Hit]:
    """Return the hits of a titan's "stomp", which can be dodged, or of its "fall"."""
    name, sides = fight.name(seat), combat.CRUSH_DIE
    return [
        Hit(name, what, each.seat, each.place, sides, dodgeable=what == "stomp")
        for each in _caught(fight, answers)
    ]


def _caught(fight: BaseReferee, answers: Answers) -> Iterator[Target]:
    """A hit that is aimed at no unit lands on the lowest that is not down."""
    for seat in range(len(fight.standings())):
        if answers.get(f"hits-{seat}") and not fight.is_out(seat):
            yield next(part for part in reversed(fight.parts(seat)) if not part.health.down)


def land(fight: BaseReferee, hit: Hit) -> None:
    """Roll a hit's damage, and then apply its effect."""
    target = fight.target(hit.seat, hit.place)
    if hit.sides:
        _damage(fight, hit, target)
    if hit.effect and not target.health.down:
        _afflict(fight, hit, target)


def _damage(fight: BaseReferee, hit: Hit, target: Target) -> None:
    phrases, health, edge = fight.phrases, target.health, _edge_of(fight, hit)
    sides = combat.sides_rolled(hit.sides, edge)
    who, what = fight.called(hit.who), fight.worded(hit.what, hit.who)
    name = fight.name_of(target)
    roll = fight.dice.total(1, sides, who, phrases("damage-roll", what=what, target=name))
    working = phrases(_DAMAGE_SUMS[edge], sides=sides, what=what, roll=roll, armour=target.armour)
    hp, strength = combat.wound(roll, target.armour, health.hp, health.strength)
    if not (hp or strength):
        fight.say("no-dent", hit.seat, working, who=who, target=name)
        return
    health.hp -= hp
    health.strength -= strength
    losses = [phrases(key, amount=n) for key, n in (("hp", hp), ("str", strength)) if n]
    left = phrases("left-sum", hp=health.hp, strength=health.strength)
    fight.say("wounds", hit.seat, working, left, who=who, target=name, losses=losses)
    if target.place:
        fight.state.seats[hit.seat].last_blow = hit.who
        end_brace(fight, hit.seat)
    if strength:
        _risk_critical(fight, target)


def _risk_critical(fight: BaseReferee, target: Target) -> None:
    health, name = target.health, fight.name_of(target)
    was_paralysed, health.paralysed = health.paralysed, None
    if not health.strength:
        fight.say("no-str", target.seat, target=name)
        return
    roll, working = roll_save(fight, target, Score.STR, "critical-save")
    health.critical = not combat.is_saved(roll, health.strength)
    good_news = "no-critical-and-freed" if was_paralysed else "no-critical"
    fight.say("critical" if health.critical else good_news, target.seat, working, target=name)


def _afflict(fight: BaseReferee, hit: Hit, target: Target) -> None:
    who = fight.called(hit.who)
    if not (save := save_against(hit.effect)):
        fight.say("catches", hit.seat, who=who, target=fight.name_of(target), effect=hit.effect)
        return
    keys = "effect-save", "resists", "paralyses" if save.paralyses else "catches"
    values = {"who": who, "what": fight.worded(hit.what, hit.who), "effect": hit.effect}
    if not saves(fight, target, save.score, *keys, **values) and save.paralyses:
        target.health.paralysed = save.score


def end_brace(fight: BaseReferee, seat: int) -> None:
    """Take away a titan's extra Armour, if it has any."""
    if fight.state.seats[seat].brace:
        fight.state.seats[seat].brace = 0
        fight.say("brace-ends", seat)


def roll_save(
    fight: BaseReferee, target: Target, score: Score, why: str, /, **values: Value
) -> tuple[int, Phrase]:
    """Return a save's roll, and the sum to show for it. `why` is the key of its purpose."""
    phrases, name = fight.phrases, fight.name(target.seat)
    save = score.label
    if target.place:
        save = phrases("unit-score", unit=target.place.label, score=save)
    roll = fight.dice.total(1, combat.SAVE_DIE, name, phrases(why, save=save, **values))
    return roll, phrases("save-sum", save=save, roll=roll, needed=target.score(score))


def saves(fight: BaseReferee, target: Target, score: Score, /, *keys: str, **values: Value) -> bool:
    """Make a save, and tell how it went. The keys are of its purpose, success and failure."""
    why, passed, failed = keys
    roll, working = roll_save(fight, target, score, why, **values)
    success = combat.is_saved(roll, target.score(score))
    name = fight.name_of(target)
    fight.say(passed if success else failed, target.seat, working, target=name, **values)
    return success
