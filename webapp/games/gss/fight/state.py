"""All that changes in a fight, and what follows from it. Heroes sit after the monsters.

A latecomer moves the heroes' seats, so answers and shelters count them from 0 instead.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from webapp.core.fight.referee import ALONE, Referee, Standing, State
from webapp.games.gss.document import GssMonster, Role
from webapp.games.gss.rules.effects import Mark
from webapp.games.gss.rules.hordes import HordeRules, Shelter, shares
from webapp.i18n import lazy

MONSTERS, HEROES, RIVALS = "monsters", "heroes", "rivals"
USUAL_THREAT, UNNAMED_THREAT = lazy("Falling rocks"), lazy("Threat")


@dataclass(kw_only=True)
class GssStanding(Standing):
    """What a hero and a monster share."""

    clear_of: list[int] = field(default_factory=list)  # the hordes that it is not engaged with
    sprawling: bool = False
    held: bool = False
    held_by: int | None = None  # the monster, if it is one that holds it
    apart: bool = False
    unseen: bool = False

    @property
    def is_stuck(self) -> bool:
        """Whether it can't flee."""
        return self.sprawling or self.held

    @property
    def can_shelter(self) -> bool:
        """Whether it can take over a friend's dice."""
        return not (self.is_stuck or self.apart)


@dataclass(kw_only=True)
class Hero(GssStanding):
    """A player's character. It has no monster file, so its numbers are here too."""

    name: str
    side: str = HEROES
    defense: int = 10
    soak: int = 0
    health: int = 0  # 0 where the player keeps track of it
    damage: int = 0
    down: bool = False


@cache
def usual_name(number: int) -> str:
    """Return what a hero is called until it is given a name. They count from 1."""
    return lazy("Hero {number}", number=number)


def hero_name(number: int, hero: Hero) -> str:
    """Return a hero's name: `Lazy` while it is the usual one, so each reader has their own."""
    return usual if hero.name == (usual := usual_name(number)) else hero.name


@dataclass(kw_only=True)
class MonsterStanding(GssStanding):
    """How one monster is doing."""

    full: int  # its starting health, the number of minions, or 1 for a kaiju
    left: int
    actions: int = 0  # the reactions or special actions that are left this round
    dice: int = 0  # a horde's, for each foe
    dice_ruled: bool = False  # the table has set them, so they don't follow its health
    has_swarmed: bool = False
    shelters: list[Shelter] = field(default_factory=list)


@dataclass(kw_only=True)
class Threat:
    """A danger of the place itself."""

    name: str
    damage: str
    mark: Mark | None
    victims: str  # "heroes", "others" or "everyone"
    each_round: bool
    has_struck: bool = False  # in this round

    @property
    def title(self) -> str:
        """Its name, which is `Lazy` if it is one of ours."""
        return next((it for it in (USUAL_THREAT, UNNAMED_THREAT) if it == self.name), self.name)


@dataclass(kw_only=True)
class GssState(State):
    """The round is 0 until the heroes have given their numbers."""

    seats: list[MonsterStanding]
    heroes: list[Hero] = field(default_factory=list)
    threats: list[Threat] = field(default_factory=list)


class BaseReferee(Referee[GssMonster, GssState]):
    """Who is in the fight, and in what shape. The other modules' rules are given one of these."""

    state_type = GssState
    sides = (MONSTERS, HEROES, RIVALS, ALONE)
    party_side = HEROES

    @classmethod
    def upgraded(cls, data: dict[str, Any]) -> dict[str, Any]:
        """In a released fight, monsters "fled" and the heroes "retreated"."""
        if "seats" in data:
            return data
        foes = data["foes"]
        ran = data["retreated"] and any(each["left"] and not each["fled"] for each in foes)
        heroes = [
            hero | {"gone": ran, "clear_of": [s for s, foe in enumerate(foes) if n in foe["clear"]]}
            for n, hero in enumerate(data["heroes"])
        ]
        seats = [each | {"side": MONSTERS, "gone": each["fled"]} for each in foes]
        return data | {"seats": seats, "heroes": heroes}

    def standings(self) -> Sequence[GssStanding]:
        return [*self.state.seats, *self.state.heroes]

    def name(self, seat: int) -> str:
        if self.is_hero(seat):
            return hero_name(seat - len(self.state.seats) + 1, self.hero(seat))
        return self.names[seat]

    def is_beaten(self, seat: int) -> bool:
        return self.hero(seat).down if self.is_hero(seat) else not self.state.seats[seat].left

    def standing(self) -> list[int]:
        """It is asked for many times a page, so it skips the kit's calls for each seat."""
        heroes = enumerate(self.state.heroes, len(self.state.seats))
        return self.monsters_up() + [seat for seat, hero in heroes if not (hero.down or hero.gone)]

    def is_hero(self, seat: int) -> bool:
        """Say whether a seat is a hero's, and not a monster's."""
        return seat >= len(self.state.seats)

    def hero(self, seat: int) -> Hero:
        """Return the hero in a seat."""
        return self.state.heroes[seat - len(self.state.seats)]

    def number(self, seat: int) -> int:
        """Return what answers call a seat. Heroes count from 0, and monsters below it."""
        return seat - len(self.monsters)

    def seat_of(self, number: object) -> int:
        """Return the seat that an answer means."""
        return int(str(number)) + len(self.monsters)

    def targets_of(self, seat: int) -> list[int]:
        """Return the foes that a monster can aim at, the heroes first."""
        standings = self.standings()
        foes = (foe for foe in self.foes_of(seat) if not standings[foe].unseen)
        small = (foe for foe in foes if self.role(foe) is not Role.KAIJU)
        return sorted(small, key=self.is_hero, reverse=True)

    def role(self, seat: int) -> Role:
        """Return a seat's role. A hero counts as normal."""
        return Role.NORMAL if self.is_hero(seat) else self.monsters[seat].role

    def monsters_up(self, *roles: Role) -> list[int]:
        """Return the monsters that are still in the fight: of these roles, or of any."""
        seats = (seat for seat, each in enumerate(self.state.seats) if each.left and not each.gone)
        return [seat for seat in seats if not roles or self.monsters[seat].role in roles]

    def guards(self, seat: int) -> tuple[int, int]:
        """Return a seat's defense and soak."""
        numbers = self.hero(seat) if self.is_hero(seat) else self.monsters[seat].stats
        return numbers.defense or 0, numbers.soak or 0

    def horde(self, seat: int) -> HordeRules:
        """Return the sums of the horde in a seat."""
        return HordeRules.of(self.monsters[seat])

    def facing(self, seat: int) -> dict[int, int]:
        """Return a horde's dice against each seat that is engaged with it."""
        horde, standings, first = self.state.seats[seat], self.standings(), len(self.state.seats)
        foes = (foe for foe in self.foes_of(seat) if self.role(foe) is not Role.KAIJU)
        shelters = (Shelter(s.guard + first, s.ward + first, s.dice) for s in horde.shelters)
        kept = (
            s for s in shelters if standings[s.guard].can_shelter and not standings[s.ward].apart
        )
        return shares(horde.dice, (f for f in foes if seat not in standings[f].clear_of), kept)

    def pool(self, seat: int, dice: int) -> str:
        """Return some of a horde's dice for the story, such as "4d8"."""
        return self.horde(seat).notation(dice) if dice else self.phrases("no-dice")
