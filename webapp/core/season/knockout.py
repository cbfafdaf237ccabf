"""A knock-out. Its draw is stored, and its bracket follows from the draw and the results."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from webapp.core.season.results import Result, Status
from webapp.errors import Refusal
from webapp.i18n import _

MOST_ENTRANTS = 32
MOST_ROUNDS = 6  # latecomers may add one to the five that a full draw takes

# A monster, or the two draws whose winners meet.
Draw: TypeAlias = "str | tuple[Draw, Draw]"


def draw_of(seeded: Sequence[str]) -> Draw:
    """Return the draw in which the first monsters get any byes, and meet as late as they can."""
    if not 2 <= len(seeded) <= MOST_ENTRANTS:
        raise Refusal(
            _(
                "A knock-out takes 2 to {most_entrants} monsters, not {count}. Change the ticks.",
                most_entrants=MOST_ENTRANTS,
                count=len(seeded),
            ),
            "monster",
        )

    def part(seed: int, parts: int) -> Draw:
        """The one of so many parts of the draw that this seed heads."""
        rival = 2 * parts - 1 - seed
        if rival >= len(seeded):
            return seeded[seed]
        return part(seed, 2 * parts), part(rival, 2 * parts)

    return part(0, 1)


def read_draw(data: object, rounds: int = MOST_ROUNDS) -> Draw:
    """Return the draw in JSON-like data. Raises `ValueError` if there is none."""
    match data:
        case str():
            return data
        case [upper, lower] if rounds:
            return read_draw(upper, rounds - 1), read_draw(lower, rounds - 1)
    raise ValueError("This is not a draw.")


@dataclass(frozen=True)
class Slot:
    """A line of the bracket: an entrant, or a match between the holders of its two `feeders`."""

    holder: str | None  # who has got this far
    rounds_left: int  # 0 for the final
    feeders: tuple["Slot", ...] = ()
    since: float = 0  # when the fight that decided it began
    draws: int = 0  # fights that left it to be played again

    @property
    def rivals(self) -> tuple[str, ...]:
        """The monsters that have reached this match."""
        return tuple(each.holder for each in self.feeders if each.holder)

    @property
    def reached(self) -> float:
        """When the later of the fights that led to this match began."""
        return max(each.since for each in self.feeders)

    @property
    def is_ready(self) -> bool:
        """Whether this match can be fought now."""
        return self.holder is None and len(self.rivals) == 2

    def __iter__(self) -> Iterator["Slot"]:
        """Yield all that leads to it, from the top of the page down, and then itself."""
        for feeder in self.feeders:
            yield from feeder
        yield self

    @property
    def entrants(self) -> list[str]:
        return [each.holder for each in self if each.holder and not each.feeders]

    @property
    def rounds(self) -> int:
        """How many rounds it takes to get here from the earliest."""
        return max(each.rounds_left for each in self) - self.rounds_left

    @property
    def ready(self) -> list["Slot"]:
        """The matches that can be fought now, those of earlier rounds first."""
        return sorted((each for each in self if each.is_ready), key=lambda each: -each.rounds_left)

    @property
    def survivors(self) -> list["Slot"]:
        """The furthest slot of each monster that is still in."""
        return [self] if self.holder else [slot for each in self.feeders for slot in each.survivors]

    def furthest(self, monster: str) -> int:
        """Return the rounds that an entrant had left to win when it stopped, or has now."""
        return min(each.rounds_left for each in self if each.holder == monster)


def bracket(draw: Draw, results: Iterable[Result], staying: Collection[str]) -> Slot:
    """Return the final, which leads to the whole bracket.

    A match is decided by the first duel with a winner that its rivals began after both reached it.
    Only the monsters that are `staying` at the table can be waited for.
    """
    duels: dict[frozenset[str], list[Result]] = {}
    for result in sorted(results, key=lambda each: each.played_at):
        is_duel = len(result.entries) == len(result.monsters) == 2
        if is_duel and result.is_over and result.status in (Status.COUNTS, Status.WALKOVER):
            duels.setdefault(frozenset(result.monsters), []).append(result)

    def slot(part: Draw, rounds_left: int) -> Slot:
        if isinstance(part, str):
            return Slot(part, rounds_left)
        feeders = tuple(slot(each, rounds_left + 1) for each in part)
        since = max(each.since for each in feeders)
        rivals = [each.holder for each in feeders if each.holder]
        if len(rivals) < 2:
            return Slot(None, rounds_left, feeders)
        fought = [each for each in duels.get(frozenset(rivals), ()) if each.played_at > since]
        for draws, result in enumerate(fought):
            if winner := next((each for each in rivals if result.beaten_by(each)), None):
                return Slot(winner, rounds_left, feeders, result.played_at, draws)
        here = [each for each in rivals if each in staying]
        # If both have left, one stands in for the pair, and gives way in the next round.
        unopposed = None if len(here) == 2 else (here or rivals)[0]
        return Slot(unopposed, rounds_left, feeders, since, len(fought))

    return slot(draw, 0)


def with_latecomer(final: Slot, monster: str) -> Draw:
    """Return the draw with one more monster in it, and every result left as it was.

    It meets whichever monster is still in with the fewest rounds behind it, by choice one that
    had a bye. The winner takes that monster's place.
    """
    if monster in final.entrants:
        return _draw(final)
    if final.holder:
        raise Refusal(_("This knock-out has its winner. Start a new season for everyone."))
    if len(final.entrants) >= MOST_ENTRANTS:
        raise Refusal(
            _(
                "A knock-out holds {most_entrants} monsters. Start a league for more.",
                most_entrants=MOST_ENTRANTS,
            )
        )
    rounds = final.rounds

    def rounds_with(slot: Slot) -> int:
        return max(rounds, slot.rounds_left + slot.rounds + 1)

    rival = min(final.survivors, key=lambda slot: (slot.rounds, rounds_with(slot)))
    if rounds_with(rival) > MOST_ROUNDS:
        raise Refusal(
            _(
                "A knock-out has at most {most_rounds} rounds. Start a new season.",
                most_rounds=MOST_ROUNDS,
            )
        )
    return _draw(final, rival, monster)


def _draw(slot: Slot, rival: Slot | None = None, latecomer: str = "") -> Draw:
    parts = [_draw(each, rival, latecomer) for each in slot.feeders]
    draw: Draw = (parts[0], parts[1]) if parts else str(slot.holder)
    return (draw, latecomer) if slot is rival else draw


def round_name(rounds_left: int, rounds: int) -> str:
    """Return what to call the round of a match, in a knock-out that has so many."""
    last = (_("Final"), _("Semi-finals"), _("Quarter-finals"))
    return (
        last[rounds_left]
        if rounds_left < len(last)
        else _("Round {number}", number=rounds - rounds_left)
    )
