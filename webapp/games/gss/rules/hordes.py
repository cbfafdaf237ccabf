"""The sums of a horde: what hurts it, how its dice fall, and how heroes share them out."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby

from webapp.games.gss.document import GssMonster, Resisting, Shrinking, Timing, dice_of
from webapp.i18n import _, lazy, lazy_pgettext
from webapp.i18n.formats import joined

# What comes of melee and missile damage: as a sum has it, and as a rule.
RESISTING = {
    Resisting.HALF_DOWN: lazy("halved, rounding down"),
    Resisting.HALF_UP: lazy("halved, rounding up"),
    Resisting.QUARTER: lazy("quartered, rounding down"),
    Resisting.FULL: lazy("taken in full"),
}
_HURTING = {
    Resisting.HALF_DOWN: lazy("Melee and missile damage is halved, rounding down."),
    Resisting.HALF_UP: lazy("Melee and missile damage is halved, rounding up."),
    Resisting.QUARTER: lazy("Melee and missile damage is quartered, rounding down."),
    Resisting.FULL: lazy("Melee and missile damage is taken in full."),
}
_LOSING_DICE = {
    (Shrinking.UP, Timing.NEXT_ROUND): lazy(
        "Its dice fall with its health, rounding up, from the next round."
    ),
    (Shrinking.UP, Timing.AT_ONCE): lazy("Its dice fall with its health, rounding up, at once."),
    (Shrinking.DOWN, Timing.NEXT_ROUND): lazy(
        "Its dice fall with its health, rounding down, from the next round."
    ),
    (Shrinking.DOWN, Timing.AT_ONCE): lazy(
        "Its dice fall with its health, rounding down, at once."
    ),
}
SHELTERING = lazy("A hero may shelter a friend by taking over some of the friend's dice.")


class Harm(StrEnum):
    """The kinds of damage that a horde tells apart."""

    MELEE = "melee"
    MISSILE = "missile"
    AREA = "area"
    OTHER = "other"

    @property
    def label(self) -> str:
        """Its name, such as "Melee"."""
        return _HARMS[self][0]

    @property
    def word(self) -> str:
        """The same, as a sum has it."""
        return _HARMS[self][1]


_HARMS = {
    Harm.MELEE: (lazy_pgettext("damage", "Melee"), lazy("melee")),
    Harm.MISSILE: (lazy_pgettext("damage", "Missile"), lazy("missile")),
    Harm.AREA: (lazy_pgettext("damage", "Area"), lazy("area")),
    Harm.OTHER: (lazy_pgettext("damage", "Other"), lazy("other")),
}


@dataclass(frozen=True)
class Shelter:
    """One hero takes over some of another's dice."""

    guard: int
    ward: int
    dice: int


@dataclass(frozen=True)
class HordeRules:
    """One horde's starting numbers, with the rulings that it follows."""

    health: int
    dice: int
    sides: int
    resisting: Resisting = Resisting.HALF_DOWN
    shrinking: Shrinking = Shrinking.UP
    timing: Timing = Timing.NEXT_ROUND

    @classmethod
    def of(cls, monster: GssMonster) -> "HordeRules":
        """Return a monster's rules as a horde. It has no dice unless it is one."""
        horde = monster.horde
        dice, sides = next(iter(dice_of(horde.dice).dice), (0, 0))
        rulings = horde.resisting or cls.resisting, horde.shrinking or cls.shrinking
        return cls(monster.stats.health or 1, dice, sides, *rulings, horde.timing or cls.timing)

    def loses(self, damage: int, harm: Harm) -> int:
        """Return the health that some damage costs it."""
        if harm is Harm.AREA:
            return 2 * damage
        if harm is Harm.OTHER or self.resisting is Resisting.FULL:
            return damage
        if self.resisting is Resisting.QUARTER:
            return damage // 4
        return (damage + (self.resisting is Resisting.HALF_UP)) // 2

    def dice_at(self, health_left: int) -> int:
        """Return the dice that it rolls against each foe."""
        if self.shrinking is Shrinking.NEVER:
            return self.dice if health_left else 0
        whole, part = divmod(self.dice * health_left, self.health)
        return whole + bool(part and self.shrinking is Shrinking.UP)

    def notation(self, dice: int) -> str:
        """Return some of its dice as text, such as "4d8"."""
        return f"{dice}d{self.sides}" if dice else _("no dice")

    @property
    def bands(self) -> list[tuple[str, str]]:
        """Each stretch of health with its dice, from the top: ("187–164", "8d8")."""
        bands = []
        for dice, healths in groupby(range(self.health, 0, -1), self.dice_at):
            highest, *lower = healths
            bands.append((f"{highest}–{lower[-1]}" if lower else str(highest), self.notation(dice)))
        return bands

    @property
    def hurting(self) -> str:
        """Its rule for damage, in words."""
        return joined((_HURTING[self.resisting], _("Area damage is doubled.")), " ")

    @property
    def rulings(self) -> str:
        """Its rules for damage and for losing dice, in words."""
        dice = _LOSING_DICE.get((self.shrinking, self.timing)) or _("Its dice never fall.")
        return f"{self.hurting} {dice}"


def shares(dice: int, engaged: Iterable[int], shelters: Iterable[Shelter]) -> dict[int, int]:
    """Return the dice that each engaged foe faces. Sheltering never changes their sum."""
    facing = dict.fromkeys(engaged, dice)
    for shelter in shelters:
        if shelter.guard in facing and shelter.ward in facing:
            moved = min(shelter.dice, facing[shelter.ward])
            facing[shelter.ward] -= moved
            facing[shelter.guard] += moved
    return facing


def damage_through(rolled: int, *guards: int) -> int:
    """Return what is left of a roll after defense, soak or both."""
    return max(0, rolled - sum(guards))
