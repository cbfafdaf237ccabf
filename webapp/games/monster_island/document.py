"""The monster file for Monster Island."""

from enum import StrEnum
from typing import Annotated

from pydantic import AfterValidator, Field

from webapp.core.document import Givable, Monster
from webapp.core.fields import Name, Prose, at_most, line, one_of, whole
from webapp.core.part import Part
from webapp.games.monster_island.rules.powers import Kind, Power
from webapp.i18n import lazy, lazy_pgettext
from webapp.i18n.formats import joined

STANDARD_POOL = 30
BIG_POOL = 45  # the other pool that the book names
POOL_LIMIT = 1_000
POWER_LIMIT = 40
YEAR_LIMIT = 20
LOWEST_SCORE, HIGHEST_SCORE = 1, 10

# A score that is too low or too high breaks a rule, but it can be read, saved and mended.
Score = Annotated[int, whole(0, POOL_LIMIT)]
Pool = Annotated[int, whole(1, POOL_LIMIT)]
ReflexesCap = Annotated[int, whole(1, HIGHEST_SCORE)]

SCORE_LABELS = {
    "strength": lazy("Strength"),
    "reflexes": lazy("Reflexes"),
    "health": lazy("Health"),
    "mind": lazy("Mind"),
}
GIVABLE = {
    "life": Givable(lazy("Life"), range(1, 10 * POOL_LIMIT)),
    "evade": Givable(lazy("Evade"), range(POOL_LIMIT)),
    "toughness": Givable(lazy("Toughness"), range(POOL_LIMIT)),
    "daze": Givable(lazy("Daze"), range(POOL_LIMIT)),
    "move": Givable(lazy("Move"), range(POOL_LIMIT)),
    "damage_dice": Givable(lazy("Damage dice"), range(POOL_LIMIT // 2 + 1)),
}


class Origin(StrEnum):
    """Where a monster came from."""

    MUTATED_BEAST = "mutated-beast"
    ATOMIC_HORROR = "atomic-horror"
    LIVING_FOSSIL = "living-fossil"
    ROBOT = "robot"
    ALIEN = "alien"
    OTHER = "other"

    @property
    def label(self) -> str:
        """Such as "Living fossil"."""
        return _ORIGIN_LABELS[self][0]


# Each alone, and after another in a list.
_ORIGIN_LABELS = {
    Origin.MUTATED_BEAST: (lazy("Mutated beast"), lazy("mutated beast")),
    Origin.ATOMIC_HORROR: (lazy("Atomic horror"), lazy("atomic horror")),
    Origin.LIVING_FOSSIL: (lazy("Living fossil"), lazy("living fossil")),
    Origin.ROBOT: (lazy("Robot"), lazy("robot")),
    Origin.ALIEN: (lazy("Alien"), lazy("alien")),
    Origin.OTHER: (lazy_pgettext("origin", "Other"), lazy_pgettext("origin", "other")),
}


class Threat(StrEnum):
    """How dangerous the dossier says that it is."""

    HIGH = "high"
    EXTREME = "extreme"
    ULTRA = "ultra"

    @property
    def label(self) -> str:
        """Such as "High"."""
        return _THREAT_LABELS[self]


_THREAT_LABELS = {
    Threat.HIGH: lazy_pgettext("threat", "High"),
    Threat.EXTREME: lazy_pgettext("threat", "Extreme"),
    Threat.ULTRA: lazy_pgettext("threat", "Ultra"),
}


class Attributes(Part):
    """The four scores."""

    strength: Score
    reflexes: Score
    health: Score
    mind: Score

    @property
    def scores(self) -> dict[str, int]:
        """Each score by its name."""
        return dict(self.__dict__)


class FirstAppearance(Part):
    """Where and when it was first seen."""

    place: Name = ""
    year: Annotated[str, line(YEAR_LIMIT)] = ""

    @property
    def text(self) -> str:
        """The place and the year together."""
        return ", ".join(filter(None, (self.place, self.year)))


class GiantMonster(Monster):
    """A monster as its player built it."""

    givable = GIVABLE

    origins: Annotated[
        tuple[Annotated[Origin, one_of(Origin)], ...],
        at_most(20, lazy("origins")),
        AfterValidator(lambda origins: tuple(dict.fromkeys(origins))),
    ] = ()
    pool: Pool = STANDARD_POOL
    reflexes_cap: ReflexesCap | None = None
    attributes: Attributes
    powers: Annotated[tuple[Power, ...], at_most(POWER_LIMIT, lazy("powers"))] = ()
    first_appearance: FirstAppearance = Field(default_factory=FirstAppearance)
    threat: Annotated[Threat, one_of(Threat)] | None = None
    history: Prose = ""

    @property
    def origins_text(self) -> str:
        """Its origins, as a list in words."""
        return joined(origin.label for origin in self.origins)

    @property
    def what_it_is(self) -> str:
        """Its origins as one phrase, such as "Robot, alien"."""
        return joined(_ORIGIN_LABELS[each][each is not self.origins[0]] for each in self.origins)

    def powers_of(self, kind: Kind) -> tuple[Power, ...]:
        """Return its powers of one kind."""
        return tuple(power for power in self.powers if power.kind is kind)

    def amount(self, kind: Kind) -> int:
        """Return what it has of one kind of power, such as inches, however often it was bought."""
        return sum(power.amount for power in self.powers if power.kind is kind)


class HouseRules(Part):
    """What the host of a table sets for everyone."""

    pool: Pool = STANDARD_POOL
    reflexes_cap: ReflexesCap | None = None
