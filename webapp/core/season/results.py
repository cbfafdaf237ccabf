"""How a fight came out for each of its monsters, and the record that results add up to."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import combinations, starmap
from typing import Self

from webapp.core.fight.deeds import Deed, deeds_in
from webapp.core.fight.moves import Step
from webapp.core.fight.referee import ALONE
from webapp.core.fight.ring import Ring
from webapp.core.fight.view import View
from webapp.errors import Refusal
from webapp.i18n import _


class Finish(StrEnum):
    """How a fight ended for one monster."""

    WON = "won"
    DREW = "drew"
    LOST = "lost"


# A loss earns something, so that nobody who has played has nothing on the wall. It earns little,
# so that a missed week is soon made up.
POINTS = {Finish.WON: 5, Finish.DREW: 3, Finish.LOST: 1}


class Status(StrEnum):
    """What a result is good for."""

    COUNTS = "counts"
    PRACTICE = "practice"  # it is in its monsters' own records, but earns nothing in a season
    WALKOVER = "walkover"  # it settles a knock-out's match, though nobody fought
    STRUCK = "struck"  # the host has said that it doesn't count


@dataclass(frozen=True)
class Entry:
    """One seat of a fight. A guest, such as a starter, has no `monster` and keeps no record."""

    monster: str | None
    side: int
    played: Finish | None = None  # what the tracker says, once the fight is over
    ruled: Finish | None = None  # what the host says, which stands whatever the tracker does
    deeds: Mapping[Deed, int] = field(default_factory=dict)

    @property
    def finish(self) -> Finish | None:
        return self.ruled or self.played


@dataclass(frozen=True)
class Result:
    """A fight's line-up, from its start, and how it came out, once it has."""

    id: str  # its fight's id too, unless it was played wholly on paper
    played_at: float  # when it began, so that undoing a move never reorders a season
    entries: tuple[Entry, ...]
    status: Status = Status.COUNTS
    has_fight: bool = False  # one that can be opened

    @classmethod
    def on_paper(
        cls, result_id: str, played_at: float, winners: Sequence[str], others: Sequence[str]
    ) -> Self:
        """Return a fight that the host tells of. Several winners were a team, against another."""
        monsters = list(dict.fromkeys((*winners, *others)))
        won = range(len(set(winners)))
        if len(monsters) < 2 or len(won) == len(monsters):
            raise Refusal(_("A fight has two sides. Choose another monster as well."))
        sides = [int(seat not in won) if len(won) > 1 else seat for seat in range(len(monsters))]
        return cls(result_id, played_at, tuple(map(Entry, monsters, sides))).won_by(won)

    @property
    def monsters(self) -> dict[str, Entry]:
        """The entries that keep a record, by their monsters."""
        return {each.monster: each for each in self.entries if each.monster}

    @property
    def is_over(self) -> bool:
        return all(each.finish for each in self.entries)

    @property
    def counts(self) -> bool:
        """Whether it earns points."""
        return self.is_over and self.status is Status.COUNTS

    @property
    def is_ruled(self) -> bool:
        """Whether the host has said how it came out."""
        return any(each.ruled for each in self.entries)

    @property
    def is_corrected(self) -> bool:
        """Whether the host and the tracker have both had their say, and differ."""
        return any(each.played and each.finish is not each.played for each in self.entries)

    @property
    def sides(self) -> list[list[int]]:
        """The seats of each side."""
        seats: dict[int, list[int]] = {}
        for seat, entry in enumerate(self.entries):
            seats.setdefault(entry.side, []).append(seat)
        return list(seats.values())

    @property
    def winners(self) -> list[int]:
        """The seats that won."""
        return [seat for seat, each in enumerate(self.entries) if each.finish is Finish.WON]

    def following(self, entries: Sequence[Entry]) -> Self:
        """Return it as the tracker now has it. The host's ruling stands, for the seats it knew."""

        def merged(seat: int, new: Entry) -> Entry:
            if seat >= len(self.entries):
                return replace(new, ruled=Finish.LOST if self.is_ruled else None)
            return replace(new, monster=self.entries[seat].monster, ruled=self.entries[seat].ruled)

        return replace(self, entries=tuple(starmap(merged, enumerate(entries))))

    def won_by(self, seats: Collection[int], *, may_draw: bool = True) -> Self:
        """Return it with the host's ruling that these seats won.

        With none it was a draw, or else all lost, to foes that have no seat in the line-up.
        """
        others = Finish.DREW if may_draw and not seats else Finish.LOST

        def finish(seat: int) -> Finish:
            return Finish.WON if seat in seats else others

        ruled = (replace(each, ruled=finish(seat)) for seat, each in enumerate(self.entries))
        status = Status.WALKOVER if seats and self.status is Status.WALKOVER else Status.COUNTS
        return replace(self, entries=tuple(ruled), status=status)

    def as_played(self) -> Self:
        """Return it without the host's ruling."""
        entries = tuple(replace(each, ruled=None) for each in self.entries)
        return replace(self, entries=entries, status=Status.COUNTS)

    def foes_of(self, monster: str) -> list[str]:
        """Return the monsters that were on other sides."""
        side = self.monsters[monster].side
        return [other for other, entry in self.monsters.items() if entry.side != side]

    def beaten_by(self, monster: str) -> list[str]:
        """Return the monsters that lost, if this one won."""
        if self.monsters[monster].finish is not Finish.WON:
            return []
        return [other for other, entry in self.monsters.items() if entry.finish is Finish.LOST]


def status_of(players: Collection[tuple[int, str]], *, by_host: bool, hosts_only: bool) -> Status:
    """Return what a new fight is good for, given the side and the name of each person in it.

    One that a player starts counts only if two different people are against each other.
    """
    is_contest = any(a[0] != b[0] and a[1] != b[1] for a, b in combinations(players, 2))
    return Status.COUNTS if by_host or (is_contest and not hosts_only) else Status.PRACTICE


def entries_of(ring: Ring, steps: Sequence[Step]) -> list[Entry]:
    """Return each seat's side after these steps, and its finish and deeds if they are the last."""
    seats = range(len(ring.monsters))
    if not steps:
        return [Entry(None, seat) for seat in seats]
    view = ring.view(steps[-1])
    deeds = deeds_in(steps if view.ending else (), ring.referee.names, ring.referee.phrases)
    sides = sides_in(view)
    return [Entry(None, sides[seat], finish_in(view, seat), deeds=deeds[seat]) for seat in seats]


def sides_in(view: View) -> list[int]:
    """Return a number for each fighter's side, which is the first seat on it."""
    sides = [fighter.side for fighter in view.fighters]
    return [seat if side in (ALONE, "") else sides.index(side) for seat, side in enumerate(sides)]


def finish_in(view: View, seat: int) -> Finish | None:
    """Return how a fight ended for a seat, or None while it goes on.

    A draw is shared by the sides that were still standing, or by all if none was.
    """
    if view.ending is None:
        return None
    if view.ending.winners:
        return Finish.WON if seat in view.ending.winners else Finish.LOST
    sides, fighters = sides_in(view), view.fighters
    standing = {sides[place] for place, each in enumerate(fighters) if each.side and not each.out}
    return Finish.DREW if sides[seat] in standing or not standing else Finish.LOST


@dataclass(frozen=True)
class Record:
    """One monster's finishes, oldest first."""

    finishes: tuple[Finish, ...] = ()

    @property
    def fought(self) -> int:
        return len(self.finishes)

    @property
    def won(self) -> int:
        return self.finishes.count(Finish.WON)

    @property
    def drew(self) -> int:
        return self.finishes.count(Finish.DREW)

    @property
    def lost(self) -> int:
        return self.finishes.count(Finish.LOST)

    @property
    def points(self) -> int:
        return sum(POINTS[finish] * count for finish, count in Counter(self.finishes).items())


def records_in(results: Iterable[Result]) -> dict[str, Record]:
    """Return the record of each monster that has finished any of these fights."""
    finishes: dict[str, list[Finish]] = {}
    for result in sorted(results, key=lambda each: each.played_at):
        for monster, entry in result.monsters.items():
            if entry.finish:
                finishes.setdefault(monster, []).append(entry.finish)
    return {monster: Record(tuple(each)) for monster, each in finishes.items()}
