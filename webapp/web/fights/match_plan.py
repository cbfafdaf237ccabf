"""A plan for a round of fights at a table: who takes part, who meets whom, and their handicaps."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any, NamedTuple, Self

from webapp.core.fight import matchmaking
from webapp.core.fight.matchmaking import MOST_SPLIT, Grouping
from webapp.core.fight.referee import ALONE
from webapp.core.game import Game
from webapp.errors import Refusal
from webapp.i18n import _
from webapp.storage.meetings import meetings_at
from webapp.storage.monsters import Saved, monsters_at
from webapp.storage.players import away_from
from webapp.storage.running import running_fights
from webapp.storage.tables import GameTable
from webapp.web.access import db
from webapp.web.fights.line_up import STARTING, LineUp, Seat, start_fight
from webapp.web.fights.simulating import fair_handicaps, simulated_for_host
from webapp.web.saving import ids_from_ticket

_FADING = 0.3  # how much a meeting counts, beside one from the club's next day


@dataclass(frozen=True)
class Candidate:
    """A monster at the table, and why it would sit this round out, if it would."""

    saved: Saved
    why_not: str = ""
    can_fight: bool = True


def candidates(table: GameTable) -> list[Candidate]:
    """Return the table's monsters. Each player who is here fields the one that they used last.

    Where nearly all are in a fight, those were probably played on paper, and hold nobody back.
    """
    seated = [each for each in monsters_at(db(), table.id) if each.monster.system == table.game.key]
    away = away_from(db(), table.id)
    unfit = {each.id: why for each in seated if (why := _why_unfit(table.game, each))}
    used = {each.id: each.changed_at for each in seated if each.id not in unfit}
    for meeting in meetings_at(db(), table.id):
        used |= {each: max(used[each], meeting.when) for each in meeting.fighters & used.keys()}
    by_use = sorted((each for each in seated if each.id in used), key=lambda each: used[each.id])
    fielded = {each.player_id or each.id: each.id for each in by_use}
    here = fielded.keys() - away.keys()
    busy = {
        entrant.player_id or entrant.monster_id
        for fight in running_fights(db(), table.id)
        for entrant in fight.entrants
    }
    if len(here - busy) < 2:
        busy.clear()

    def why_not(saved: Saved) -> str:
        who = saved.player_id or saved.id
        if who in away:
            return _("Not here today")
        if who in busy:
            return _("In a fight now")
        return "" if fielded[who] == saved.id else _("Its player has another")

    return [
        Candidate(each, unfit[each.id], False)
        if each.id in unfit
        else Candidate(each, why_not(each))
        for each in seated
    ]


def _why_unfit(game: Game[Any], saved: Saved) -> str:
    if saved.damaged is not None:
        return _("Its file is damaged.")
    if saved.monster.npc:
        return _("It is the game master's own.")
    try:
        game.referee()([saved.monster] * 2)
    except Refusal as refusal:
        return refusal.faults[0].message
    return ""


class Place(NamedTuple):
    """Where a monster goes. Both count from 0, and without teams, everyone's team is 0."""

    fight: int
    team: int = 0

    def __str__(self) -> str:
        return f"{self.fight}.{self.team}"


@dataclass(frozen=True)
class Plan:
    """Who is in which fight. Nothing is stored until they start: it is all in the address."""

    table: GameTable
    seated: Mapping[str, Saved]  # all who could take part, by id
    places: Mapping[str, Place]  # those who do
    teams: bool = False
    even: bool = True
    real_dice: bool = False

    @classmethod
    def splitting(cls, table: GameTable, crowd: Sequence[Saved], grouping: Grouping) -> Self:
        """Return the most even fights for a crowd, with the fewest who have met lately."""
        if not 2 <= len(crowd) <= MOST_SPLIT:
            raise Refusal(
                _("Tick 2 to {most} monsters, not {count}.", most=MOST_SPLIT, count=len(crowd)),
                "monster",
            )
        line_up = [each.monster for each in crowd]
        (strength,) = simulated_for_host(matchmaking.strengths, [(line_up, {})])
        fights = matchmaking.split(
            strength, grouping, table.game.referee().most, _met(table, crowd)
        )
        places = {
            crowd[member].id: Place(number, team if grouping.teams else 0)
            for number, sides in enumerate(fights)
            for team, side in enumerate(sides)
            for member in side
        }
        return cls(table, {each.id: each for each in crowd}, places, grouping.teams)

    @property
    def fights(self) -> list[list[str]]:
        """The monsters' ids in each fight, team by team."""
        ordered = sorted(self.places, key=self.places.__getitem__)
        numbers = sorted({place.fight for place in self.places.values()})
        return [[each for each in ordered if self.places[each].fight == n] for n in numbers]

    @property
    def sides(self) -> list[str]:
        """The game's name for each team."""
        teams = [side for side in self.table.game.referee().sides if side != ALONE]
        return teams[:2] if self.teams else [ALONE]

    def placing(self, places: Mapping[str, Place | None]) -> Self:
        """Return the plan with these monsters moved, or left out. An empty fight is dropped."""
        kept = {each: place for each, place in {**self.places, **places}.items() if place}
        if len(kept) > MOST_SPLIT:
            raise Refusal(
                _("One round holds {most} monsters. Let another sit out first.", most=MOST_SPLIT)
            )
        numbers = sorted({place.fight for place in kept.values()})
        renumbered = {each: Place(numbers.index(at.fight), at.team) for each, at in kept.items()}
        return replace(self, places=renumbered)

    def swapping(self, one: str, other: str) -> Self:
        """Return the plan with each of two monsters in the other's place, which may be none."""
        return self.placing({one: self.places.get(other), other: self.places.get(one)})

    def trouble_with(self, fight: Collection[str]) -> str:
        """Say why one of the fights can't start as it is, if it can't."""
        most = self.table.game.referee().most
        if len(fight) > most:
            return _("A fight holds {most} monsters. Move some to another.", most=most)
        if len(fight) < 2 or len({self.places[each] for each in fight}) < len(self.sides):
            return _("There is nobody to fight. Move a foe in, or move everyone out.")
        return ""

    def line_ups(self) -> list[LineUp]:
        """Return each fight's line-up, with its handicaps if the game has any."""
        line_ups = list(map(self._line_up, self.fights))
        if self.even and self.table.game.referee().takes_handicaps:
            sound = [n for n, fight in enumerate(self.fights) if not self.trouble_with(fight)]
            cases = [(line_ups[n].monsters, line_ups[n].answers) for n in sound]
            for number, found in zip(sound, simulated_for_host(fair_handicaps, cases), strict=True):
                line_ups[number] = line_ups[number].with_handicaps(found)
        return line_ups

    def start(self) -> list[str]:
        """Start the fights, and return their ids. One that is running already is left to run."""
        for number, fight in enumerate(self.fights, 1):
            if trouble := self.trouble_with(fight):
                raise Refusal(_("Fight {number} can’t start. {why}", number=number, why=trouble))
        line_ups = self.line_ups()
        with STARTING:
            begun = {
                frozenset(each.monster_ids): each.id for each in running_fights(db(), self.table.id)
            }
            return [
                begun.get(frozenset(line_up.refs)) or start_fight(line_up, new_id)
                for line_up, new_id in zip(line_ups, ids_from_ticket(len(line_ups)), strict=True)
            ]

    def _line_up(self, fight: Sequence[str]) -> LineUp:
        game = self.table.game
        seats = tuple(Seat(each, self.seated[each].monster) for each in fight)
        sides = {
            f"{game.referee().side_key}-{seat}": self.sides[self.places[each].team]
            for seat, each in enumerate(fight)
        }
        return LineUp(game, self.table, seats, self.real_dice, sides)


def start_matches(table: GameTable, fights: Iterable[Iterable[Saved]]) -> list[str]:
    """Start fights that were paired some other way, with handicaps, and return their ids."""
    members = [(number, each) for number, fight in enumerate(fights) for each in fight]
    places = {each.id: Place(number) for number, each in members}
    return Plan(table, {each.id: each for _, each in members}, places).start()


def _met(table: GameTable, crowd: Sequence[Saved]) -> dict[frozenset[int], float]:
    """A player who has changed monsters since has still met the same foes."""
    met: dict[frozenset[int], float] = {}
    for meeting in meetings_at(db(), table.id):
        there = [n for n, each in enumerate(crowd) if {each.id, each.player_id} & meeting.fighters]
        for pair in map(frozenset, combinations(there, 2)):
            met[pair] = max(met.get(pair, 0), _FADING ** max(0, meeting.days_ago - 1))
    return met
