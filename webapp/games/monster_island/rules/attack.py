"""One attack, from the roll to hit to the target's Life, and the sums that explain it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from webapp.core.fight.commentary import Phrase, Phrasebook, Value
from webapp.core.fight.dice import Dice
from webapp.games.monster_island.document import SCORE_LABELS
from webapp.games.monster_island.rules import elements
from webapp.games.monster_island.rules.actions import (
    ADVANTAGE,
    KNOCK_BACK_PENALTY,
    SIDES,
    TO_HIT_DICE,
    Contender,
    Maneuver,
    range_penalty,
)
from webapp.games.monster_island.rules.powers import Kind
from webapp.games.monster_island.rules.profile import FORMULAS
from webapp.i18n import lazy

PHRASES = Phrasebook("webapp.games.monster_island")
ACROSS_AIR_PENALTY = 1


class Advantage(StrEnum):
    """What makes a hit easier. Different ones add up."""

    BEHIND = "behind"
    SURPRISE = "surprise"
    DAZED = "dazed"
    DOWN = "down"
    QUICKSAND = "quicksand"
    ENTANGLED = "entangled"
    SHOWED_OFF = "showed-off"

    @property
    def label(self) -> str:
        """Such as "From behind"."""
        return _ADVANTAGE_LABELS[self]


_ADVANTAGE_LABELS = {
    Advantage.BEHIND: lazy("From behind"),
    Advantage.SURPRISE: lazy("By surprise"),
    Advantage.DAZED: lazy("Target is dazed"),
    Advantage.DOWN: lazy("Target is down"),
    Advantage.QUICKSAND: lazy("Target is in quicksand"),
    Advantage.ENTANGLED: lazy("Target is entangled"),
    Advantage.SHOWED_OFF: lazy("After showing off"),
}


@dataclass(slots=True)
class Attack:
    """All that is known of an attack before its dice are rolled."""

    attacker: Contender
    target: Contender
    maneuver: Maneuver
    inches: float = 0
    across_air: bool = False  # one of the two is flying, and the other is not
    advantages: frozenset[Advantage] = frozenset()
    boost: int = 0  # dice stored up by Absorption
    knocks_back: bool = False  # it returns a blocked missile

    @property
    def penalties(self) -> tuple[int, int, int]:
        """What is taken off the roll for knocking a missile back, for range and for height."""
        if not self.maneuver.rule.ranged:
            return 0, 0, 0
        return (
            KNOCK_BACK_PENALTY * self.knocks_back,
            range_penalty(self.inches),
            ACROSS_AIR_PENALTY * self.across_air,
        )

    @property
    def modifier(self) -> int:
        """All that is added to the to-hit dice."""
        bonus = (
            self.maneuver.to_hit + self.attacker.handicap.to_hit + ADVANTAGE * len(self.advantages)
        )
        return bonus - sum(self.penalties) if self.maneuver.rule.ranged else bonus

    @property
    def needs(self) -> int:
        """The least that the dice must show. A total equal to Evade hits."""
        return self.target.profile.evade - self.modifier

    @property
    def damage_dice(self) -> int:
        """The dice that a hit does in damage. An Entangle's are its trap's strength instead."""
        dice = self.maneuver.dice
        return dice + self.boost if dice and not self.maneuver.rule.traps else 0

    @property
    def can_daze(self) -> bool:
        """Whether the target is not dazed already."""
        return Advantage.DAZED not in self.advantages


@dataclass(slots=True)
class Wound:
    """Damage, and what became of it."""

    rolled: int
    immune: bool
    toughness: int
    soaked: tuple[int, ...]  # by each of the target's Absorptions
    lost: int
    dazes: bool
    beats: bool = False  # it takes the last of its Life, so there is nobody left to daze


class Outcome(NamedTuple):
    """What came of an attack that was resolved on its own."""

    rolled: int  # the to-hit dice alone
    hit: bool
    wound: Wound | None = None
    trap: int = 0  # the strength of an Entangle


def is_immune(target: Contender, element: str) -> bool:
    """Say whether an Immunity stops this element."""
    if target.npc:
        return any(elements.takes_in(each, element) for each in target.immunities)
    return bool(element) and any(elements.stops(each, element) for each in target.immunities)


def soak_levels(target: Contender, element: str) -> tuple[int, ...]:
    """Return the most of this element that each of its Absorptions can soak from one hit."""
    if not (element or target.npc):
        return ()
    soaks = elements.takes_in if target.npc else elements.soaks
    return tuple(each.level if soaks(each.element, element) else 0 for each in target.absorptions)


def wound(
    target: Contender,
    life: int,
    damage: int,
    element: str = "",
    can_daze: bool = True,
    tough: bool = True,
) -> Wound:
    """Work out what damage does: Immunity stops it all, then Toughness and Absorption come off."""
    if is_immune(target, element):
        return Wound(damage, True, 0, (), 0, False)
    toughness = target.profile.toughness if tough else 0
    left = max(0, damage - toughness)
    soaked = []
    for level in soak_levels(target, element):
        soaked.append(min(level, left))
        left -= soaked[-1]
    dazes = can_daze and target.profile.daze < left < life
    return Wound(damage, False, toughness, tuple(soaked), left, dazes, left >= life)


def resolve(attack: Attack, dice: Dice) -> Outcome:
    """Roll a whole attack outside a fight: on a target at full Life, with no Block."""

    def roll(count: int, why: str) -> int:
        return dice.total(count, SIDES, attack.attacker.name, PHRASES.plain(why))

    target, maneuver, rolled = attack.target, attack.maneuver, roll(TO_HIT_DICE, "to-hit")
    if rolled < attack.needs:
        return Outcome(rolled, hit=False)
    if maneuver.rule.traps:
        return Outcome(rolled, hit=True, trap=roll(maneuver.dice, "trap-strength"))
    if not attack.damage_dice:
        return Outcome(rolled, hit=True)
    damage, life = roll(attack.damage_dice, "damage"), target.profile.life
    return Outcome(rolled, True, wound(target, life, damage, maneuver.element, attack.can_daze))


def to_hit_sum(attack: Attack, rolled: int) -> Phrase:
    """Explain a roll to hit: "To hit: rolled 11 + 5 Reflexes − 1 range = 15, against Evade 15."."""
    reflexes, (back, far, high) = attack.attacker.reflexes, attack.penalties
    parts = [
        (reflexes, PHRASES.term(SCORE_LABELS["reflexes"])),
        (attack.maneuver.rule.modifier, PHRASES.term(attack.maneuver.action.label)),
        (attack.attacker.handicap.to_hit, PHRASES.plain("for-power-up")),
        (-back, PHRASES.plain("for-knocking-back")),
        (-far, PHRASES.plain("for-range")),
        (-high, PHRASES.plain("for-height")),
        *((ADVANTAGE, PHRASES(f"for-{each}")) for each in Advantage if each in attack.advantages),
    ]
    total, evade = rolled + attack.modifier, attack.target.profile.evade
    return PHRASES("to-hit-sum", sum=_added(rolled, parts), total=total, evade=evade)


def wound_sums(target: Contender, wound: Wound, bonus: int = 0) -> tuple[Phrase, ...]:
    """Explain the damage, and then why it did or did not daze, if that is in question.

    `bonus` is the part of the damage that came from a handicap, and not from the dice.
    """
    rolled = _added(wound.rolled - bonus, [(bonus, PHRASES.plain("for-power-up"))])
    if wound.immune:
        return (PHRASES("immune-sum", rolled=rolled),)
    parts = [
        (-wound.toughness, PHRASES.term(FORMULAS["toughness"].label)),
        (-sum(wound.soaked), PHRASES.term(Kind.ABSORPTION.rule.label)),
    ]
    damage = PHRASES("damage-sum", sum=_added(rolled, parts), lost=wound.lost)
    lost, daze = wound.lost, target.profile.daze
    if not lost or wound.beats:
        return (damage,)
    if lost > daze and not wound.dazes:
        return damage, PHRASES("already-dazed-sum")
    return damage, PHRASES(
        "over-daze-sum" if wound.dazes else "under-daze-sum", lost=lost, daze=daze
    )


def _added(so_far: Value, parts: Iterable[tuple[int, Phrase]]) -> Value:
    for number, why in parts:
        if number:
            key = "plus" if number > 0 else "minus"
            so_far = PHRASES(key, sum=so_far, number=abs(number), why=why)
    return so_far
