"""All that changes in a fight, and the part of the referee that every rule works with."""

from abc import abstractmethod
from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache, cached_property
from typing import Any

from webapp.core.fight.handicaps import NO_HANDICAP, Handicap
from webapp.core.fight.hexes import NOWHERE, inches_from
from webapp.core.fight.maps import Act, Land, Motion
from webapp.core.fight.referee import ALONE, Referee, Standing, State
from webapp.errors import Refusal
from webapp.games.monster_island.document import GiantMonster
from webapp.games.monster_island.rules import islands
from webapp.games.monster_island.rules.actions import REACH_INCHES, Contender
from webapp.games.monster_island.rules.attack import PHRASES, is_immune
from webapp.games.monster_island.rules.terrain import DROWNING, GEYSER, LAVA
from webapp.i18n import _

NEVER = -1  # in place of a turn's number
# Enough for a full ring to pair off.
TEAMS = ("red", "blue", "green", "gold", "purple", "orange")
MISSILES = {"boulder": "missile-boulder", "tree": "missile-tree"}  # each with its phrase's key

_HARMFUL = {islands.LAVA: LAVA, islands.GEYSER: GEYSER, islands.OCEAN: DROWNING}
# A simulation asks at every roll, and needs only the key, whatever language the words are in.
_purpose = cache(PHRASES.plain)


class Ground(StrEnum):
    """What a monster stands in."""

    OPEN = "open"
    SWAMP = "swamp"
    LAVA = "lava"
    QUICKSAND = "quicksand"
    OCEAN = "ocean"  # under the water


_GROUNDS = {each.value: each for each in Ground}


class Activity(StrEnum):
    """What takes a whole turn, and is settled at its end."""

    REST = "rest"
    TALK = "talk"


@dataclass(slots=True)
class Go:
    """What one monster has done in this turn, and may still do."""

    attacks: int = 0  # unspent: one for each head
    begun: bool = False
    done: bool = False
    moved: bool = False  # its move is spent, if only on standing up
    travelled: bool = False
    attacked: bool = False
    blocked: bool = False
    waited: bool = False
    surfaced: bool = False
    form: str | None = None  # of movement
    activity: Activity | None = None
    came_from: int = NOWHERE  # on a map, the place that it has moved from
    run: int = 0  # and how many places it went


@dataclass(kw_only=True, slots=True)
class Brawler(Standing):
    """How one monster is doing."""

    seat: int
    life: int
    handicap: Handicap = NO_HANDICAP
    charges: list[int] = field(default_factory=list)  # dice stored by each of its Absorptions
    go: Go = field(default_factory=Go)
    beaten: bool = False
    down: bool = False
    flying: bool = False
    showed_off: bool = False
    ground: Ground = Ground.OPEN
    turns_under: int = 0
    trap: int = 0  # the damage that it will still take to break
    held_by: int | None = None
    holds: int | None = None
    grabbed_in: int = NEVER
    blasted_in: int = NEVER
    dazed_through: int = NEVER
    celebrates_in: int = NEVER
    grudge: list[int] = field(default_factory=list)  # after a failed alliance, whom to attack
    grudge_in: int = NEVER
    place: int = NOWHERE  # on a map
    facing: int = 0
    woke_in: int = NEVER  # the last turn that a daze cost it

    @property
    def dazed(self) -> bool:
        """Whether it has a turn still to lose, or is losing it now."""
        return self.dazed_through != NEVER


class Mishap(StrEnum):
    """The ways to stop a monster from acting as it likes."""

    OUT = "out"
    DAZED = "dazed"
    DOWN = "down"
    HELD = "held"
    TRAPPED = "trapped"


@dataclass(slots=True)
class Setback:
    """A mishap that befalls one monster."""

    mishap: Mishap
    victim: int
    by: int | None = None
    strength: int = 0  # of a trap


@dataclass(slots=True)
class Hit:
    """An attack that will land, unless it is blocked."""

    attacker: int
    target: int
    maneuver: str
    total: int
    dice: int
    inches: float = 0
    then: str = ""  # what follows a grab
    lands: str = Ground.OPEN  # where a shove or a toss ends; on a map, the name of a place
    missile: str = ""  # one of the values of MISSILES, or a monster's name
    hurled: int | None = None  # the seat of a living missile
    blocked: bool = False  # a thrown thing that may now be knocked back
    missile_at: int = NOWHERE  # where it lies, on a map


@dataclass(slots=True)
class Scene:
    """The map of a fight that has one."""

    island: str  # its key
    things: dict[int, str]  # the trees and boulders that are left, by their places


@dataclass(kw_only=True, slots=True)
class BrawlState(State):
    """The kit's `round` is what this game calls a turn."""

    seats: list[Brawler]
    between_turns: bool = True
    order: list[list[int]] = field(default_factory=list)  # the seats in one list act at once
    acting: int = 0
    hit: Hit | None = None  # waits for its target's answer
    delayed: list[Setback] = field(default_factory=list)  # until all who act at once are done
    scene: Scene | None = None
    level: str = ""  # the tactics of the monsters that are left to the computer, if not the usual

    @property
    def chooser(self) -> Brawler:
        """The monster that must choose now."""
        return self.seats[self.hit.target if self.hit else self.acting]

    def in_a_tie(self, me: Brawler) -> bool:
        """Say whether it is one of several who are acting at the same moment."""
        return bool(self.order) and len(self.order[0]) > 1 and me.seat in self.order[0]

    def next_go(self, me: Brawler) -> int:
        """Return this turn if it has not yet acted, else the next."""
        return self.round + (me.go.begun or me.go.done)


class Brawl(Referee[GiantMonster, BrawlState]):
    """A line-up's numbers, and the questions about it that every rule asks.

    A simulation asks these at each move, so they go straight to the state.
    """

    state_type = BrawlState
    phrases = PHRASES
    sides = (ALONE, *TEAMS)

    def prepare(self) -> None:
        self.contenders = tuple(map(Contender, self.monsters, self.names))
        for each in self.contenders:
            if not each.health:
                raise Refusal(
                    _("{name} has no Life. Give it some Health first.", name=each.name), "monsters"
                )
        # For each seat, the kinds of terrain that do it no harm.
        self.immune = tuple(
            frozenset(key for key, hazard in _HARMFUL.items() if is_immune(each, hazard.element))
            for each in self.contenders
        )

    @property
    def scene(self) -> Scene:
        """The map. Like all that follows from it, it is only for a fight that has one."""
        assert self.state.scene
        return self.state.scene

    @cached_property
    def island(self) -> Land:
        return islands.island(self.scene.island)

    @cached_property
    def terrain(self) -> tuple[str, ...]:
        return islands.island(self.scene.island).terrain

    def ground_at(self, place: int) -> Ground:
        """Return what one would stand in at a place. A geyser only matters as it is crossed."""
        return _GROUNDS.get(self.terrain[place], Ground.OPEN)

    def can_touch(self, me: Brawler, other: Brawler) -> bool:
        """Say whether two monsters are side by side. With no map, that is the table's affair."""
        return not self.state.scene or inches_from(me.place)[other.place] <= REACH_INCHES

    @abstractmethod
    def come_down(self, me: Brawler, by: int | None = None) -> None:
        """Let one that has just stopped flying meet whatever the map has below it."""

    def show(
        self,
        act: Act,
        me: Brawler,
        *path: int,
        what: str = "",
        amount: int = 0,
        missed: bool = False,
    ) -> None:
        """Record what a page should show on the map, before the figure is moved."""
        if self.log and self.state.scene:
            said = len(self.log.lines)
            motion = Motion(act, me.seat, (me.place, *path), what, amount, missed, said)
            self.log.motions.append(motion)

    def is_beaten(self, seat: int) -> bool:
        return self.state.seats[seat].beaten

    def roll(self, seat: int, count: int, sides: int, why: str) -> int:
        purpose = PHRASES.plain(why) if self.log else _purpose(why)
        return self.dice.total(count, sides, self.names[seat], purpose)

    def brawlers(self) -> list[Brawler]:
        """Return those who are still in the fight."""
        return [each for each in self.state.seats if not (each.beaten or each.gone)]

    def others(self, me: Brawler) -> list[Brawler]:
        """Return everyone else who is still in the fight."""
        return [each for each in self.state.seats if not (each is me or each.beaten or each.gone)]

    def foes(self, me: Brawler) -> list[Brawler]:
        """Return those of the other sides who are still in the fight."""
        if me.side == ALONE:
            return self.others(me)
        return [self.state.seats[seat] for seat in self.foes_of(me.seat)]

    def is_over(self) -> bool:
        """Say whether there is an ending, without putting it into words."""
        side = None
        for each in self.state.seats:
            if not (each.beaten or each.gone):
                if side and (side == ALONE or side != each.side):
                    return False
                side = each.side
        return True

    def say_how_far(self, key: str, me: Brawler, inches: int, **values: str) -> None:
        """Add a line that has a `{distance}`."""
        if self.log:
            self.say(key, me.seat, distance=self.phrases("inches", count=inches), **values)

    def missile_name(self, hit: Hit) -> str:
        """Return what was thrown, such as "a boulder"."""
        return self.phrases(hit.missile) if hit.missile in MISSILES.values() else hit.missile

    @classmethod
    def upgraded(cls, data: dict[str, Any]) -> dict[str, Any]:
        if "brawlers" not in data:
            return data
        # Allies shared a number above 0, and the beaten had no share in a win.
        is_over = data.get("winners") is not None
        teams = [0 if is_over and each["out"] else each["team"] for each in data["brawlers"]]
        shared = (team for team, members in Counter(teams).items() if team and members > 1)
        sides = dict(zip(shared, TEAMS, strict=False))
        seats = [
            each
            | {"side": sides.get(team, ALONE), "beaten": each["out"]}
            | {"go": each["go"] | {"activity": each["go"]["pastime"]}}
            for each, team in zip(data["brawlers"], teams, strict=True)
        ]
        if hit := data["swing"]:
            missiles = {f"a {thing}": key for thing, key in MISSILES.items()}
            hit = hit | {"missile": missiles.get(hit["missile"], hit["missile"])}
        renamed = {"round": data["turn"], "hit": hit, "delayed": data["looming"]}
        return data | renamed | {"seats": seats}
