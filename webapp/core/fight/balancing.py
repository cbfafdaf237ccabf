"""The search for handicaps that even out a fight.

It plays a few fights, gives more help to the sides that won too few, and plays again. At first it
takes long strides, and changes both the harm that a side does and its Life. Once it is near, it
changes Life alone, which comes in finer steps, and its steps shrink as the evidence grows (the
Robbins-Monro method, with Polyak's averaging). Where Life makes little difference, as against a foe
that seldom lets go, it changes the harm by a small step and tries again.

All that it needs of a game is `Referee.handicap_for` and the results of fights. Help is held as a
logarithm: 0 is none, and 0.7 makes a side twice as strong.
"""

from collections.abc import Sequence
from contextlib import suppress
from math import exp, inf, log
from statistics import fmean
from typing import NamedTuple

from webapp.core.fight.handicaps import NO_HANDICAP, Handicap
from webapp.core.fight.simulation import USUAL_WORK, Budget, OutOfWork, Series, too_big
from webapp.errors import Refusal
from webapp.i18n import _

USUAL_FIGHTS = 240  # for each side

_BATCH = 6  # fights for each side
_ROUGH_PART = 0.2  # of the fights or of the work, for the long strides
_FREE_BATCHES = 12  # that are routs or stall, and so tell too little to be counted

# In help.
_MOST_HELP = 8.0
_DRIFT = 0.3  # of Life from its usual part, which shows that Life is slow to tell
_RETRY_STEPS = (0.25, 0.2, 0.15, 0.1)
_STALLED, _PUSH = 0.1, 0.4  # where this share of fights never end, all sides do more harm

# In the logarithm of the odds.
_SLOPE = 4.0  # what help is usually worth
_NEAR_ENOUGH = 0.2  # which is 55 wins in 100. Nobody needs help against that.
_STUCK = 0.2  # a lead that tuning Life should have removed


def even_out(
    series: Series, fights: int = USUAL_FIGHTS, work: int = USUAL_WORK
) -> tuple[Handicap, ...]:
    """Return a handicap for each seat, such that each side wins about as often.

    It usually plays so many `fights` for each side, and never on the series' own dice. Where the
    work runs out first, the answer is rougher.
    """
    if not series.referee.takes_handicaps:
        raise Refusal(_("This game has no handicaps, so its fights can't be evened out."))
    search = _Search(series.on_other_dice("handicaps"), fights, work)
    with suppress(OutOfWork):
        search.stride()
        for step in _RETRY_STEPS:
            if search.settle(may_give_up=search.can_retry) < _STUCK or not search.can_retry:
                break
            search.shift(step)
        else:
            search.settle(may_give_up=False)
        if search.is_even_already():
            return search.no_handicaps
    if not search.played:
        raise too_big()
    return search.best or search.handicaps()


class _Trial(NamedTuple):
    life: Sequence[float]
    wins: Sequence[int]
    fights: int


class _Search:
    """How much help each side has so far, and the fights that try it out."""

    def __init__(self, series: Series, fights: int, work: int) -> None:
        self._series, self._teams = series, series.teams()
        self._fights, self._work, self._budget = fights, work, Budget(work)
        self._push, self._least_lead = 0.0, inf
        self._help = self._harm = self._life = [0.0] * len(self._teams)
        self.no_handicaps = (NO_HANDICAP,) * len(series.referee.monsters)
        self.best: tuple[Handicap, ...] = ()
        self.played = 0

    @property
    def can_retry(self) -> bool:
        """Whether enough work is left to settle Life once more."""
        return self._fights_left >= self._fights

    def stride(self) -> None:
        """Find roughly how much help each side needs."""
        counted = free = 0
        while (
            counted * _BATCH < _ROUGH_PART * self._fights
            and self._budget.left > (1 - _ROUGH_PART) * self._work
        ):
            wins, stalled = self._play(self.handicaps(), _BATCH)
            if stalled > _STALLED:
                self._push = min(_MOST_HELP, self._push + _PUSH)
            if (max(wins) == sum(wins) or stalled > _STALLED) and free < _FREE_BATCHES:
                free += 1
            else:
                counted += 1
            self._share_out(_nudged(self._help, wins, trust=max(1, counted) ** -0.75))

    def settle(self, may_give_up: bool) -> float:
        """Tune each side's Life. Return the best side's lead in these fights."""
        trials: list[_Trial] = []
        played, wanted = 0, round((1 - _ROUGH_PART) * self._fights)
        while (left := min(wanted - played, self._fights_left * 3 // 4)) > 0:
            batch = min(left, max(2 * _BATCH, played // 4))
            wins, _ = self._play(self.handicaps(), batch)
            trials.append(_Trial(self._life, wins, batch))
            played += batch
            self._life = _nudged(self._life, wins, trust=1.4 * batch / (played + _BATCH))
            if may_give_up and self.can_retry and max(map(abs, self._drifts())) > _DRIFT:
                return inf
        if not trials:
            return inf
        sides, weights = range(len(self._teams)), [each.fights for each in trials]
        life = [fmean([each.life[side] for each in trials], weights) for side in sides]
        wins = [sum(each.wins[side] for each in trials) for side in sides]
        self._life = _nudged(life, wins, trust=1)
        if (lead := _lead_in(wins)) < self._least_lead:
            self._least_lead, self.best = lead, self.handicaps()
        return lead

    def shift(self, step: float) -> None:
        """Move the help a step in the way that Life has drifted, and put Life back in its part."""
        drifts = self._drifts()
        scale = step / (max(drifts) - min(drifts) or 1)
        moved = [each + scale * drift for each, drift in zip(self._help, drifts, strict=True)]
        self._share_out(_from_nothing(moved))

    def is_even_already(self) -> bool:
        """Where little help seems needed, say whether fights with none bear that out."""
        totals = [harm + life for harm, life in zip(self._harm, self._life, strict=True)]
        expected = _SLOPE * (max(totals) - min(totals))
        if self._push or expected > 2 * _NEAR_ENOUGH:
            return False
        wins, _ = self._play(self.no_handicaps, self._fights // 2)
        return (expected + _lead_in(wins)) / 2 < _NEAR_ENOUGH

    def handicaps(self) -> tuple[Handicap, ...]:
        """Return what the help comes to, by seat."""
        referee, found = self._series.referee, {}
        for team, harm, life in zip(self._teams, self._harm, self._life, strict=True):
            foes = [seat for other in self._teams if other is not team for seat in other.seats]
            for seat in team.seats:
                found[seat] = referee.handicap_for(seat, foes, exp(harm + self._push), exp(life))
        return tuple(found[seat] for seat in sorted(found))

    def _share_out(self, help_: Sequence[float]) -> None:
        """Half of a little help is Life, and less of a lot, since much Life makes a fight drag."""
        self._help = list(help_)
        self._life = [min(each / 2, 0.45 + each / 5) for each in help_]
        self._harm = [each - life for each, life in zip(help_, self._life, strict=True)]

    def _drifts(self) -> list[float]:
        """How far tuning has taken each side's Life from its part of the help."""
        sides = zip(self._harm, self._life, self._help, strict=True)
        return [harm + life - help_ for harm, life, help_ in sides]

    @property
    def _fights_left(self) -> int:
        """For each side, if they take as much work as they have so far."""
        used = max(1, self._work - self._budget.left)
        return self._budget.left * self.played // (used * len(self._teams))

    def _play(self, handicaps: Sequence[Handicap], fights: int) -> tuple[list[int], float]:
        """Play so many more for each side. Return their wins, and the share that never ended."""
        series = self._series.with_handicaps(handicaps)
        tally, stalled = series.tally(), 0
        for _step in range(fights * len(self._teams)):
            result = series.fight(self.played, self._budget)
            self.played += 1
            tally.count(result)
            stalled += not result.winners and any(result.vigor)
        return [tally.wins[team.seats[0]] for team in self._teams], stalled / max(1, tally.fights)


def _lead_in(wins: Sequence[int]) -> float:
    """The logarithm of the best side's odds against the worst."""
    return log((max(wins) + 0.5) / (min(wins) + 0.5))


def _nudged(help_: Sequence[float], wins: Sequence[int], trust: float) -> list[float]:
    """Move help from the winners to the losers."""
    sides = zip(help_, wins, strict=True)
    return _from_nothing([each - trust * log(won + 0.5) / _SLOPE for each, won in sides])


def _from_nothing(help_: Sequence[float]) -> list[float]:
    """The side that needs least gets none."""
    return [min(each - min(help_), _MOST_HELP) for each in help_]
