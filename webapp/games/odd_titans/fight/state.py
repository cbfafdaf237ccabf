"""All that changes in a fight, and what follows from it. Creatures sit after the titans."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache, lru_cache
from typing import Any, Literal

from webapp.core.fight.autoplay import AutoReferee
from webapp.core.fight.questions import Answer
from webapp.core.fight.referee import ALONE, Standing, State
from webapp.games.odd_titans.document import (
    UNNAMED_ATTACK,
    UNNAMED_MANOEUVRE,
    Attack,
    Die,
    Place,
    Score,
    Titan,
)
from webapp.games.odd_titans.rules.combat import SHIELDS, Edge
from webapp.games.odd_titans.rules.effects import workings_of
from webapp.games.odd_titans.rules.profile import HARD_COVER, MOVE_TWICE
from webapp.i18n import lazy

CREATURES = "creatures"  # the side of those that are no titan's allies

# What the game calls an attack or a manoeuvre that no user has named.
_OWN_WORDS: dict[str, str] = {
    word: word
    for word in (
        *(lazy("attack"), lazy("blast"), lazy("stomp"), lazy("fall")),
        *(MOVE_TWICE, HARD_COVER, UNNAMED_ATTACK, UNNAMED_MANOEUVRE),
    )
}
# What the forms suggest for creatures and for their attacks.
SOLDIER, TANK, EXPLORER = lazy("Soldier"), lazy("Tank"), lazy("Explorer")
_USUAL_NAMES: dict[str, str] = {name: name for name in (SOLDIER, TANK, EXPLORER)}
_USUAL_ATTACKS: dict[str, str] = {
    name: name for name in (lazy("Cannon"), lazy("Guns"), lazy("Musket"))
}


@lru_cache(maxsize=256)
def _creatures_name(name: str) -> str:
    """One that we suggested is `Lazy`, with or without a number, so each reader has their own."""
    stem, _space, number = name.partition(" ")
    if stem in _USUAL_NAMES and number.isascii() and number.isdecimal():
        return lazy("{name} {number}", name=_USUAL_NAMES[stem], number=number)
    return _USUAL_NAMES.get(name, name)


@dataclass
class Health:
    """How one unit is doing, or one creature."""

    hp: int
    strength: int
    critical: bool = False
    paralysed: Score | None = None  # the save that ends it

    @property
    def down(self) -> bool:
        """Whether it has critical damage, or no STR."""
        return self.critical or self.strength == 0

    @property
    def works(self) -> bool:
        """Whether it can act."""
        return not self.down and not self.paralysed


@dataclass(kw_only=True)
class TitanStanding(Standing):
    """How one titan is doing."""

    units: dict[Place, Health]
    cover: int = 0  # how many more of its turns must start before it is gone
    brace: int = 0  # extra Armour
    last_blow: str = ""  # who struck it
    fallen: bool = False
    pilot_escaped: bool = False
    lead: Place | None = None  # the unit that it picked to act first
    # In a tie, the units that were working as the tie began. They act whatever befalls them.
    spared: list[Place] = field(default_factory=list)


class Sort(StrEnum):
    """What a fighter that is no titan may be."""

    ORDINARY = "ordinary"
    DETACHMENT = "detachment"  # of a unit's scale
    CHARACTER = "character"  # an ordinary creature that is a player's own


@cache
def plain_attack(sides: int, blast: bool) -> Attack:
    """Return an attack that is no more than its die."""
    return Attack(name="blast" if blast else "attack", die=Die(f"d{sides}"), blast=blast)


@dataclass(kw_only=True)
class Creature(Standing):
    """One who is no titan. It has no monster file, so its numbers are here too."""

    name: str
    health: Health
    hp: int
    armour: int
    scores: dict[Score, int]
    sides: int  # of its weapon's die
    blast: bool = False
    sort: Sort = Sort.ORDINARY
    attacks: list[Attack] = field(default_factory=list)  # those that have names
    added_with: dict[str, Answer] = field(default_factory=dict)  # if a rematch adds it again

    @property
    def weapons(self) -> list[Attack]:
        """Its named attacks, or else its die."""
        return self.attacks or [plain_attack(self.sides, self.blast)]


@dataclass
class Go:
    """What a titan has done with its turn so far."""

    seat: int
    acted: list[Place] = field(default_factory=list)
    moved: bool = False
    tried_escape: bool = False

    @property
    def is_fresh(self) -> bool:
        """Whether it has done nothing yet."""
        return not (self.acted or self.moved)


@dataclass
class Hit:
    """An attack on its way to one target. With no `sides` it has only its effect."""

    who: str
    what: str
    seat: int
    place: Place | None
    sides: int
    edges: list[Edge] = field(default_factory=list)
    effect: str = ""
    dodgeable: bool = False
    kind: Literal["blow"] = "blow"


@dataclass
class Aftermath:
    """A titan's fall, or its Head's save against the strain of a manoeuvre."""

    seat: int
    kind: Literal["fall", "strain"]


@dataclass(kw_only=True)
class TitanState(State):
    """A round empties the lists from `creatures_to_act` to `acting_at_once`, in that order."""

    seats: list[TitanStanding]
    creatures: list[Creature] = field(default_factory=list)
    creatures_to_act: list[int] = field(default_factory=list)
    leads_to_pick: list[int] = field(default_factory=list)
    titans_to_order: list[int] = field(default_factory=list)
    order: list[list[int]] = field(default_factory=list)  # titans in one list act at once
    acting_at_once: list[int] = field(default_factory=list)
    turn: Go | None = None
    pending: list[Hit | Aftermath] = field(default_factory=list)  # settled before anyone acts


@dataclass
class Target:
    """A unit, or a creature, which has no `place`."""

    seat: int
    place: Place | None
    health: Health
    full_hp: int
    armour: int
    scores: dict[Score, int]  # as they were at the start

    def score(self, score: Score) -> int:
        """Return what it saves on now."""
        return self.health.strength if score is Score.STR else self.scores[score]


class BaseReferee(AutoReferee[Titan, TitanState]):
    """Who is in the fight, and in what shape. The other modules' rules are given one of these."""

    state_type = TitanState

    def prepare(self) -> None:
        self.manoeuvres = [
            [(each, workings_of(each, titan)) for each in titan.manoeuvres]
            for titan in self.monsters
        ]
        self._units = [
            {p: (titan.unit(p).hp, titan.unit(p).armour, titan.unit(p).scores) for p in Place}
            for titan in self.monsters
        ]

    @classmethod
    def upgraded(cls, data: dict[str, Any]) -> dict[str, Any]:
        """A released titan with no team had its seat for a side, which creatures could share."""
        if "seats" in data:
            return data
        creatures = [each | {"health": each["body"]} for each in data["creatures"]]
        shared = {each["side"] for each in creatures}
        lone = {str(seat) for seat in range(len(data["titans"]))} - shared
        seats = [
            each | {"side": ALONE} if each["side"] in lone else each for each in data["titans"]
        ]
        return data | {"seats": seats, "creatures": creatures}

    def standings(self) -> Sequence[Standing]:
        return [*self.state.seats, *self.state.creatures]

    def name(self, seat: int) -> str:
        return (
            self.names[seat] if self.is_titan(seat) else _creatures_name(self.creature(seat).name)
        )

    def called(self, who: str) -> str:
        """Return what `name` gave for a fighter, from the English that a state keeps of it."""
        return who if who in self.names else _creatures_name(who)

    def is_beaten(self, seat: int) -> bool:
        if not self.is_titan(seat):
            return self.creature(seat).health.down
        titan = self.state.seats[seat]
        return titan.pilot_escaped or titan.units[Place.HEAD].down

    def is_titan(self, seat: int) -> bool:
        """Say whether a seat is a titan's, and not a creature's."""
        return seat < len(self.state.seats)

    def is_big(self, seat: int) -> bool:
        """Say whether a seat is of a unit's scale: a titan or a detachment."""
        return self.is_titan(seat) or self.creature(seat).sort is Sort.DETACHMENT

    def creature(self, seat: int) -> Creature:
        """Return the creature in a seat."""
        return self.state.creatures[seat - len(self.state.seats)]

    def target(self, seat: int, place: Place | None = None) -> Target:
        """Return one unit of a titan, or with no `place`, a creature."""
        if place is None:
            one = self.creature(seat)
            return Target(seat, None, one.health, one.hp, one.armour, one.scores)
        (hp, armour, scores), titan = self._units[seat][place], self.state.seats[seat]
        return Target(seat, place, titan.units[place], hp, armour + titan.brace, scores)

    def attacks_of(self, target: Target) -> Sequence[Attack]:
        """Return what a unit or a creature fights with."""
        if target.place:
            return self.monsters[target.seat].unit(target.place).attacks
        return self.creature(target.seat).weapons

    def parts(self, seat: int) -> list[Target]:
        """Return a titan's three units, or a creature's one self."""
        return [self.target(seat, place) for place in (Place if self.is_titan(seat) else [None])]

    def shields(self, seat: int) -> list[Place]:
        """Return the units that could take a hit for the Head."""
        return [place for place in SHIELDS if self.state.seats[seat].units[place].works]

    def working(self, seat: int) -> list[Place]:
        """Return the units that can act."""
        titan = self.state.seats[seat]
        return [place for place in Place if titan.units[place].works or place in titan.spared]

    def ready(self, go: Go) -> list[Place]:
        """Return the units that have yet to act."""
        return [place for place in self.working(go.seat) if place not in go.acted]

    def free(self, go: Go) -> list[Place]:
        """Return the units that could pay for a manoeuvre."""
        return [place for place in self.ready(go) if not (place is Place.LIMBS and go.moved)]

    def must_act_first(self, go: Go) -> Place | None:
        """Return the unit that was picked to lead, until it has acted or waited."""
        lead = self.state.seats[go.seat].lead
        return lead if go.is_fresh and lead in self.ready(go) else None

    def is_lamed(self, seat: int) -> bool:
        """Say whether a unit is down, which stops a titan from moving."""
        titan = self.state.seats[seat]
        return any(unit.down and place not in titan.spared for place, unit in titan.units.items())

    def name_of(self, target: Target) -> str:
        """Return what the story calls a target, such as "Rex's Head"."""
        name = self.name(target.seat)
        if not target.place:
            return name
        return self.phrases("unit-of", name=name, unit=target.place.label)

    def worded(self, title: str, who: str) -> str:
        """Return the title of a fighter's attack or manoeuvre: `Lazy` if it is ours."""
        if title in _USUAL_ATTACKS and who not in self.names:
            return _USUAL_ATTACKS[title]
        return _OWN_WORDS.get(title, title)
