"""A season as it is kept, and as it stands: all that a page or a printout shows of it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from webapp.core.document import Monster
from webapp.core.game import Game
from webapp.core.season.awards import Award, Contender, awards
from webapp.core.season.knockout import Draw, Slot, bracket, round_name
from webapp.core.season.league import Place, leaders, standings
from webapp.core.season.results import Finish, Record, Result, Status, records_in
from webapp.i18n import _, lazy, ngettext
from webapp.i18n.formats import listed

_DEPARTED, _GUEST = lazy("(left the table)"), lazy("(a guest)")


@dataclass(frozen=True)
class Season:
    """A run of results at one table. With a `draw` it is a knock-out, and without one a league."""

    id: str
    table_id: str
    name: str
    started_at: float
    ended_at: float | None = None
    draw: "Draw | None" = None
    hosts_only: bool = False  # fights that players start are only practice
    revision: int = 1


@dataclass(frozen=True)
class Competitor:
    """A monster at the table, under the name that it has today."""

    id: str
    monster: Monster
    player: str = ""
    player_id: str | None = None

    @property
    def name(self) -> str:
        return self.monster.title

    @property
    def whose(self) -> str:
        """The same for all of one player's monsters. One that is nobody's stands alone."""
        return self.player_id or self.id

    @property
    def label(self) -> str:
        """Its name with its player's, for a host who knows the children better."""
        return f"{self.name} ({self.player})" if self.player else self.name


@dataclass(frozen=True)
class Standings:
    """A season as it stands. A monster that has left is not shown, but wins over it are kept."""

    season: Season
    table_name: str
    game: Game[Any]
    competitors: dict[str, Competitor]
    results: Sequence[Result]
    villains: Mapping[str, str] = field(default_factory=dict)  # the game master's names, by id

    @cached_property
    def final(self) -> Slot | None:
        """A knock-out's last match, which leads to its whole bracket."""
        draw = self.season.draw
        return None if draw is None else bracket(draw, self.results, self.competitors)

    @cached_property
    def places(self) -> list[Place]:
        """The league table: all that have fought, and each other player's newest monster."""
        newest = {each.whose: each.id for each in self.competitors.values()}
        active = {each.whose for each in self.competitors.values() if each.id in self._records}
        waiting = {monster for whose, monster in newest.items() if whose not in active}
        return [each for each in self._places if each.record.fought or each.monster in waiting]

    @cached_property
    def kings(self) -> list[Competitor]:
        """The leaders of a league, or the winner of a knock-out."""
        crowned = [self.final.holder] if self.final else leaders(self.places)
        return [self.competitors[each] for each in crowned if each in self.competitors]

    @property
    def fights(self) -> int:
        """How many have counted."""
        return sum(result.counts for result in self.results)

    @property
    def ranking(self) -> list[Competitor]:
        """The best first. In a knock-out, those who got furthest."""
        order = [place.monster for place in self._places]
        if final := self.final:
            reached = {monster: final.furthest(monster) for monster in final.entrants}
            order.sort(key=lambda monster: reached.get(monster, len(reached)))
        return [self.competitors[monster] for monster in order]

    @property
    def latecomers(self) -> list[Competitor]:
        """The monsters that could still join a knock-out, as their players have none in it."""
        if not self.final or self.final.holder:
            return []
        drawn = self.final.entrants
        playing = {each.whose for each in self.competitors.values() if each.id in drawn}
        return [each for each in self.competitors.values() if each.whose not in playing]

    @property
    def rounds(self) -> list[tuple[str, list[Slot]]]:
        """A knock-out's matches under the names of their rounds, the earliest first."""
        if not self.final:
            return []
        count, matches = self.final.rounds, [slot for slot in self.final if slot.feeders]
        return [
            (round_name(left, count), [each for each in matches if each.rounds_left == left])
            for left in reversed(range(count))
        ]

    @property
    def unfinished(self) -> list[Result]:
        """The fights that will count once they have a result, the latest first."""
        waiting = (each for each in self.results if each.status is Status.COUNTS)
        return [each for each in waiting if not each.is_over][::-1]

    @property
    def unstarted(self) -> list[Slot]:
        """A knock-out's matches that are ready, and have no fight yet."""
        if not self.final or self.season.ended_at:
            return []
        return [match for match in self.final.ready if not self.fight_for(match)]

    def fight_for(self, match: Slot) -> Result | None:
        """Return the unfinished fight that would decide a match."""
        duels = (e for e in self.unfinished if len(e.entries) == 2 and e.played_at > match.reached)
        return next((each for each in duels if each.monsters.keys() == set(match.rivals)), None)

    def name_of(self, monster: str | None) -> str:
        """Return what to call a monster of the results, which may have left since."""
        if monster in self.competitors:
            return self.competitors[monster].name
        return str(self.villains.get(monster, _DEPARTED) if monster else _GUEST)

    def names_in(self, result: Result, seats: Iterable[int]) -> str:
        """Return the monsters in some seats of a fight as a list in words."""
        return listed(self.name_of(result.entries[seat].monster) for seat in seats)

    def tell_of(self, result: Result) -> str:
        """Return a result as a sentence."""
        seats: dict[Finish | None, list[int]] = {finish: [] for finish in Finish}
        for seat, entry in enumerate(result.entries):
            seats.setdefault(entry.finish, []).append(seat)
        won, drew, lost = (self.names_in(result, seats[finish]) for finish in Finish)
        everyone = self.names_in(result, range(len(result.entries)))
        if result.status is Status.STRUCK:
            return _("The fight of {everyone} doesn’t count.", everyone=everyone)
        if not result.is_over:
            return _("The fight of {everyone} has no result yet.", everyone=everyone)
        winners, drawers, losers = (len(seats[finish]) for finish in Finish)
        names = {"won": won, "drew": drew, "lost": lost}
        # English has the same words for one monster as for a team, but other languages don't.
        if result.status is Status.WALKOVER:
            return ngettext(
                "{won} went through without a fight against {lost}.",
                "{won} went through without a fight against {lost}.",
                winners,
                **names,
            )
        if won and lost:
            return ngettext("{won} beat {lost}.", "{won} beat {lost}.", winners, **names)
        if won:
            return ngettext("{won} won.", "{won} won.", winners, **names)
        if drew and lost:
            return ngettext(
                "{drew} drew, and {lost} lost.", "{drew} drew, and {lost} lost.", losers, **names
            )
        if drew:
            return ngettext("{drew} drew.", "{drew} drew.", drawers, **names)
        return ngettext("{lost} lost.", "{lost} lost.", losers, **names)

    def place_of(self, monster: str) -> Place | None:
        """Return a monster's line of the league table."""
        return next((place for place in self.places if place.monster == monster), None)

    @cached_property
    def awards(self) -> list[tuple[Competitor, Award]]:
        """One for each player, and one for each monster that is nobody's, the best placed first."""
        players: dict[str, list[Contender]] = {}
        for each in self.ranking:
            numbers = dict(_whole_numbers(self._build_of(each.monster)))
            players.setdefault(each.whose, []).append(Contender(each.id, each.name, numbers))
        kings = [each.id for each in self.kings]
        given = awards(list(players.values()), self.results, kings, self.game.crown)
        return [(self.competitors[award.monster], award) for award in given]

    @cached_property
    def _places(self) -> list[Place]:
        """Once a season has ended, nobody moves up when another leaves."""
        fought = (monster for monster in self._records if monster not in self.villains)
        ranked = [*self.competitors, *(fought if self.season.ended_at else ())]
        places = standings(list(dict.fromkeys(ranked)), self.results)
        return [place for place in places if place.monster in self.competitors]

    @cached_property
    def _records(self) -> dict[str, Record]:
        return records_in(result for result in self.results if result.counts)

    def _build_of(self, monster: Monster) -> list[tuple[str, str]]:
        headline = self.game.report(monster).headline
        return [*self.game.summary(monster).scores, *((e.label, e.shown) for e in headline)]


def _whole_numbers(entries: Iterable[tuple[str, str]]) -> Iterator[tuple[str, int]]:
    return ((label, int(shown)) for label, shown in entries if shown.isdecimal())
