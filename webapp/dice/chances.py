"""The exact chance of every total of a roll, as numbers and as the bars of a chart."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate, count
from threading import Lock
from typing import Any

from webapp.dice.counting import count_ways, estimate
from webapp.dice.expression import Explosion, Node, dice_in
from webapp.dice.notation import parse
from webapp.errors import Refusal
from webapp.i18n import _
from webapp.i18n.formats import number

MOST_STEPS = 2_000_000
LIGHT_STEPS = 100_000

# Heavy odds run one at a time, and none waits its turn, so they cannot fill a server's threads.
_HEAVY_WORK = Lock()


class OddsBusy(Refusal):
    """Other heavy odds are being worked out. The same request will do in a moment."""


@dataclass(frozen=True)
class Odds:
    """The chances of a roll. `ways` maps each total, lowest first, to its share of `all_ways`."""

    tree: Node
    ways: Mapping[int, int]
    all_ways: int

    @property
    def expression(self) -> str:
        """The roll, in tidy notation."""
        return str(self.tree)

    @property
    def lowest(self) -> int:
        """The lowest possible total."""
        return next(iter(self.ways))

    @cached_property
    def highest(self) -> int:
        """The highest possible total, as far as explosions are followed."""
        return max(self.ways)

    @cached_property
    def mean(self) -> Fraction:
        """The exact mean."""
        return Fraction(sum(total * ways for total, ways in self.ways.items()), self.all_ways)

    @property
    def average(self) -> str:
        """The mean for people, such as "10.5"."""
        mean = round(float(self.mean), 2) + 0
        return number(mean, next(places for places in range(3) if round(mean, places) == mean))

    def chance(self, total: int) -> Fraction:
        """Return the chance of exactly this total."""
        return Fraction(self.ways.get(total, 0), self.all_ways)

    def at_least(self, target: int) -> Fraction:
        """Return the chance of this total or more."""
        enough = sum(ways for total, ways in self.ways.items() if total >= target)
        return Fraction(enough, self.all_ways)

    def at_most(self, target: int) -> Fraction:
        """Return the chance of this total or less."""
        return 1 - self.at_least(target + 1)

    def beats(self, other: "Odds") -> Fraction:
        """Return the chance of rolling more than `other` does."""
        totals = sorted({*self.ways, *other.ways})
        below = accumulate((other.ways.get(total, 0) for total in totals), initial=0)
        wins = sum(self.ways.get(each, 0) * ways for each, ways in zip(totals, below, strict=False))
        return Fraction(wins, self.all_ways * other.all_ways)

    def likely_range(self, one_in: int = 2000) -> tuple[int, int]:
        """Return the lowest and highest totals once so rare a chance is cut from each end."""
        tail = self.all_ways // one_in
        running = list(zip(self.ways, accumulate(self.ways.values()), strict=True))
        return (
            next(total for total, so_far in running if so_far > tail),
            next(total for total, so_far in running if so_far >= self.all_ways - tail),
        )

    @property
    def cutoff(self) -> str:
        """Where exploding dice are cut off, in words, or empty if nothing is."""
        depths = {
            (dice.sides, "F" if dice.fudge else str(dice.sides), dice.explosions_followed)
            for dice in dice_in(self.tree)
            if dice.count and dice.exploding
            if not (dice.keep and dice.explosion is Explosion.NEW_DIE)
        }
        if not depths:
            return ""
        stops = ", ".join(
            _("a d{size} after {depth}", size=size, depth=depth)
            for _sides, size, depth in sorted(depths)
        )
        return _(
            "These odds cut off exploding dice: {stops} explosions in a row. No more than "
            "1 die in a billion goes further.",
            stops=stops,
        )

    def to_data(self) -> dict[str, Any]:
        """Return the public form, as `stompsheet odds --json` prints it."""
        return {
            "mean": float(self.mean),
            "min": self.lowest,
            "max": self.highest,
            "chances": {str(total): ways / self.all_ways for total, ways in self.ways.items()},
            "cutoff": self.cutoff or None,
        }


def odds(text: str) -> Odds:
    """Work out the odds of a roll, or refuse one that would take too long."""
    tree = parse(text)
    steps = estimate(tree).steps
    if steps <= LIGHT_STEPS:
        return _remembered(tree)
    if steps > MOST_STEPS:
        raise Refusal(
            _(
                "The odds of {tree} would take too long to work out. Try fewer dice or fewer "
                "sides. You can still roll it.",
                tree=tree,
            )
        )
    if not _HEAVY_WORK.acquire(blocking=False):
        raise OddsBusy(_("We are working out some other big odds. Try again in a moment."))
    try:
        return _count(tree)
    finally:
        _HEAVY_WORK.release()


def percent(chance: Fraction | float) -> str:
    """Word a chance, such as "62.5%". Only the impossible is 0%, and only the certain 100%."""
    if 0 < chance < 0.001:
        return f"<{number(0.1, 1)}%"
    if 0.999 < chance < 1:
        return f">{number(99.9, 1)}%"
    share = round(float(chance) * 100, 1)
    return f"{number(share, places=0 if share.is_integer() else 1)}%"


def _count(tree: Node) -> Odds:
    ways = count_ways(tree)
    return Odds(tree, dict(sorted(ways.items())), sum(ways.values()))


_remembered = lru_cache(maxsize=128)(_count)


@dataclass(frozen=True)
class Bar:
    """A total, or a run of totals. `chances` and `at_least` hold one number for each roll."""

    start: int  # the first bar may also hold a thin end below this
    label: str
    chances: tuple[float, ...]
    at_least: tuple[float, ...]


def chart(rolls: Sequence[Odds], most_bars: int) -> list[Bar]:
    """Return bars that all the rolls share. Thin ends fold into the outer bars."""
    totals = sorted({total for each in rolls for total in each.ways})
    starts, width = _starts(rolls, totals, most_bars)
    chances, at_least = zip(*(_shares(each, starts) for each in rolls), strict=True)
    labels = [_run(start, min(start + width - 1, totals[-1])) for start in starts]
    if totals[0] < starts[0]:
        labels[0] = _("{total} or less", total=starts[0] + width - 1)
    if totals[-1] >= starts[-1] + width:
        labels[-1] = _("{total} or more", total=starts[-1])
    return list(map(Bar, starts, labels, zip(*chances, strict=True), zip(*at_least, strict=True)))


def _starts(rolls: Sequence[Odds], totals: list[int], most_bars: int) -> tuple[Sequence[int], int]:
    """The total at which each bar starts, and how many totals wide a bar is."""
    low, high = totals[0], totals[-1]
    if high - low >= most_bars:
        lows, highs = zip(*(each.likely_range() for each in rolls), strict=True)
        low, high = min(lows), max(highs)
    likely = [total for total in totals if low <= total <= high]
    if len(likely) <= most_bars <= high - low:
        return likely, 1
    round_widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(each for each in round_widths if each * most_bars > high - low)
    return range(low, high + 1, width), width


def _shares(odds: Odds, starts: Sequence[int]) -> tuple[list[float], list[float]]:
    within = [0] * len(starts)
    for total, ways in odds.ways.items():
        within[max(bisect_right(starts, total) - 1, 0)] += ways
    below = accumulate(within[:-1], initial=0)
    return (
        [_share(ways, odds.all_ways) for ways in within],
        [_share(odds.all_ways - ways, odds.all_ways) for ways in below],
    )


def _share(ways: int, all_ways: int) -> float:
    """A float would round the very rare to impossible, and the very likely to certain."""
    return min(max(ways / all_ways, 1e-15), 1 - 1e-15) if 0 < ways < all_ways else ways / all_ways


def _run(first: int, last: int) -> str:
    return str(first) if first == last else _("{first} to {last}", first=first, last=last)
