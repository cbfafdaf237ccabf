"""Fights played by tactics, many times over, for any game that has tactics.

Many changes are tried briefly, and the likeliest few are then judged on fresh fights, so that a
change that was only lucky in its trial is not recommended.

These are pure functions of their arguments, and their results can be pickled. Their work is
bounded by a count of moves, never by a clock, so a seed gives the same answer on any machine.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import combinations
from math import sqrt
from random import Random
from statistics import fmean, median_low
from typing import Any, Self

from webapp.core.document import Monster
from webapp.core.fight.commentary import Commentary, Line
from webapp.core.fight.handicaps import Handicap, handicap_answers, without_handicaps
from webapp.core.fight.questions import Answers, read_answers
from webapp.core.fight.referee import ALONE, Result, Tweak, distinct_names
from webapp.core.game import Game
from webapp.core.words import quoted
from webapp.errors import Refusal
from webapp.i18n import _
from webapp.i18n.formats import listed

_Z = 1.96  # right 19 times in 20


@dataclass(frozen=True)
class Share:
    """So many wins in so many fights. `low` to `high` is Wilson's interval."""

    wins: int
    fights: int

    @property
    def share(self) -> float:
        return self.wins / self.fights if self.fights else 0.0

    @property
    def low(self) -> float:
        if not self.wins:
            return 0.0
        spread = _Z * sqrt(self.wins * (1 - self.share) + _Z**2 / 4)
        return (self.wins + _Z**2 / 2 - spread) / (self.fights + _Z**2)

    @property
    def high(self) -> float:
        return 1 - Share(self.fights - self.wins, self.fights).low

    @property
    def middle(self) -> float:
        """The chance to put in words. Practice fights prove nothing certain: it is never 0 or 1."""
        return (self.low + self.high) / 2

    @property
    def margin(self) -> float:
        return max(self.share - self.low, self.high - self.share)

    def __str__(self) -> str:
        return f"{self.share:.0%} ± {max(1, round(100 * self.margin))}"


@dataclass
class Tally:
    """The wins, draws and lengths of some fights."""

    wins: list[int]  # by seat
    draws: int = 0
    lengths: Counter[int] = field(default_factory=Counter)  # fights, by their number of turns

    @property
    def fights(self) -> int:
        return self.lengths.total()

    @property
    def shares(self) -> tuple[Share, ...]:
        return tuple(Share(wins, self.fights) for wins in self.wins)

    @property
    def usual_turns(self) -> int:
        return median_low(self.lengths.elements())

    def count(self, result: Result) -> None:
        """Add one fight."""
        self.lengths[result.turns] += 1
        self.draws += not result.winners
        for seat in result.winners:
            self.wins[seat] += 1

    def by_team(self, teams: "Sequence[Team]") -> "Tally":
        """Return the tally with one count of wins for each team."""
        return replace(self, wins=[self.wins[team.seats[0]] for team in teams])

    def __add__(self, other: "Tally") -> "Tally":
        wins = [mine + theirs for mine, theirs in zip(self.wins, other.wins, strict=True)]
        return Tally(wins, self.draws + other.draws, self.lengths + other.lengths)


USUAL_WORK = 80_000  # a few seconds' worth


class OutOfWork(Exception):
    """The budget ran out before this fight was over."""


class Budget:
    """The work that a simulation may still do. One move in a duel counts as 1."""

    def __init__(self, work: int) -> None:
        self.left = work


@dataclass(frozen=True)
class Team:
    """The seats that win together. One that has no ally is a team by its own name."""

    name: str
    seats: tuple[int, ...]


class Series:
    """One line-up's fights, which are numbered so that any process can play any of them.

    `answers` are those of the fight's first questions, such as who is on which side.
    `tactics` is one name for all, or one for each monster with commas between.
    """

    def __init__(
        self,
        game: Game[Any],
        monsters: Sequence[Monster],
        seed: int | str,
        tactics: str = "",
        answers: Answers | None = None,
    ) -> None:
        self.referee = game.referee()(monsters)
        self._answers = read_answers(self.referee.questions(), answers) if answers else {}
        self._seed, self._seats = seed, tactics_by_seat(game, tactics, len(monsters))

    def with_handicaps(self, handicaps: Iterable[Handicap]) -> Self:
        """Return the same fights with these handicaps, by seat, in place of any others."""
        series = copy(self)
        series._answers = {**without_handicaps(self._answers), **handicap_answers(handicaps)}
        return series

    def on_other_dice(self, purpose: str) -> Self:
        """Return the same line-up with luck of its own."""
        series = copy(self)
        series._seed = f"{purpose} {self._seed}"
        return series

    def teams(self) -> tuple[Team, ...]:
        """Return the sides that the fights start with."""
        referee, members = self.referee, defaultdict(list)
        for seat in range(len(self._seats)):
            question = referee.side_question(seat)
            side = self._answers.get(question.key, question.default)
            members[seat if side == ALONE else side].append(seat)
        return tuple(
            Team(referee.phrases(f"side-{side}") if more else referee.names[first], (first, *more))
            for side, (first, *more) in members.items()
        )

    def tally(self) -> Tally:
        """Return a tally with no fights in it."""
        return Tally([0] * len(self._seats))

    def fight(
        self, number: int, budget: Budget | None = None, log: Commentary | None = None
    ) -> Result:
        """Play the fight with this number. Raises `OutOfWork` if it uses up the budget."""
        most = None if budget is None else budget.left
        result = self.referee.play_out(
            self._seats, f"{self._seed} {number}", self._answers, log, most
        )
        if budget:
            budget.left -= result.work
            if budget.left < 0:
                raise OutOfWork
        return result


def tactics_for(game: Game[Any], wanted: str = "") -> str:
    """Return the tactics of that name, or else the game's usual. Refuses a game that has none."""
    if not (known := game.referee().tactics):
        raise Refusal(
            _(
                "Stompsheet has no tactics for {title}, so it can't simulate its fights. Play "
                "one in the fight tracker instead.",
                title=game.title,
            )
        )
    if wanted and wanted not in known:
        raise Refusal(
            _(
                "We don't know {wanted}. Choose {known}.",
                wanted=quoted(wanted),
                known=listed(known, "or"),
            ),
            "tactics",
        )
    return wanted or known[0]


def tactics_by_seat(game: Game[Any], wanted: str, monsters: int) -> list[str]:
    """Return each monster's tactics, given one name for all or a list with commas."""
    if wanted and wanted == game.referee().like_people:
        return [wanted] * monsters
    names = [each.strip() for each in wanted.split(",")]
    if len(names) > 1 and (len(names) != monsters or not all(names)):
        raise Refusal(
            _(
                "There are {monsters} monsters, and {wanted} doesn't name tactics for each. "
                "Give one name for all, or one for each monster.",
                monsters=monsters,
                wanted=quoted(wanted),
            ),
            "tactics",
        )
    return [tactics_for(game, each) for each in names] * (monsters // len(names))


def simulate(
    game: Game[Any],
    monsters: Sequence[Monster],
    numbers: Iterable[int],
    seed: int,
    tactics: str = "",
    handicaps: Sequence[Handicap] = (),
    answers: Answers | None = None,
) -> Tally:
    """Play the fights with these numbers, with no bound on the work. Tallies of parts add up."""
    series = Series(game, monsters, seed, tactics, answers).with_handicaps(handicaps)
    tally = series.tally()
    for number in numbers:
        tally.count(series.fight(number))
    return tally


def too_big() -> Refusal:
    """Return the refusal of fights too long for a page to wait for."""
    return Refusal(
        _(
            "These fights are too long to try out here. Use fewer or smaller monsters, or "
            "the command “stompsheet simulate”."
        ),
        "monsters",
    )


SAMPLE_LINES = 1_000

_CLEAR_EDGE = 1.2  # times a fair share of the decided fights
_LOPSIDED = 1.5


@dataclass(frozen=True)
class Fairness:
    """How a line-up's fights came out. The tally counts the wins of each team."""

    teams: tuple[Team, ...]
    tally: Tally
    sample: tuple[Line, ...]  # a fight of the usual length

    @property
    def verdict(self) -> str:
        return verdict([team.name for team in self.teams], self.tally)

    @property
    def needs_evening(self) -> bool:
        """Whether the verdict finds fault with the fight."""
        return bool(_unfairness([team.name for team in self.teams], self.tally))


def fairness(
    game: Game[Any],
    monsters: Sequence[Monster],
    seed: int = 0,
    tactics: str = "",
    fights: int = 1_000,
    work: int = USUAL_WORK,
    answers: Answers | None = None,
) -> Fairness:
    """Plays fewer than `fights` where the work runs out first."""
    series, budget = Series(game, monsters, seed, tactics, answers), Budget(work)
    tally = series.tally()
    first_of_length: dict[int, int] = {}
    with suppress(OutOfWork):
        for number in range(fights):
            result = series.fight(number, budget)
            tally.count(result)
            first_of_length.setdefault(result.turns, number)
    if not tally.fights:
        raise too_big()
    log = Commentary(series.referee.phrases, Random(seed))
    series.fight(first_of_length[tally.usual_turns], log=log)
    sample = log.lines
    if len(sample) > SAMPLE_LINES:
        sample = [*sample[: SAMPLE_LINES - 2], Line(log.phrases("much-later")), sample[-1]]
    teams = series.teams()
    return Fairness(teams, tally.by_team(teams), tuple(sample))


def verdict(names: Sequence[str], tally: Tally) -> str:
    """Claims no more than the margins of error allow."""
    if unfairness := _unfairness(names, tally):
        return unfairness
    if Share(max(tally.wins), tally.fights - tally.draws).high > _LOPSIDED / len(names):
        return _("Too close to call from this many fights.")
    return _("It's a fair fight!")


def _unfairness(names: Sequence[str], tally: Tally) -> str:
    decided = tally.fights - tally.draws
    if decided < tally.draws:
        return _("Most of these fights end in a draw.")
    shares = [Share(wins, decided) for wins in tally.wins]
    best = max(range(len(names)), key=tally.wins.__getitem__)
    worst = min(range(len(names)), key=tally.wins.__getitem__)
    fair = 1 / len(names)
    if shares[best].low > fair * _LOPSIDED:
        return _("Lopsided! {name} wins far more than a fair share.", name=names[best])
    if shares[best].low > fair and shares[best].share > fair * _CLEAR_EDGE:
        return _("{name} has the edge.", name=names[best])
    if shares[worst].high < fair / _LOPSIDED:
        return _("{name} will have a hard time.", name=names[worst])
    return ""


LEAGUE_LIMIT = 24

# A pair is lopsided when one wins 3 decided fights in 4, and surely more than 3 in 5.
_MISMATCH, _SURELY_OVER = 0.75, 0.6


@dataclass(frozen=True)
class Mismatch:
    """A pair that should not meet."""

    winner: int
    loser: int
    share: Share  # of their decided fights
    text: str


@dataclass(frozen=True)
class League:
    """How everyone did against everyone, one on one."""

    names: tuple[str, ...]
    chart: tuple[tuple[Share | None, ...], ...]  # a row's wins against a column; None for itself

    @property
    def overall(self) -> tuple[Share, ...]:
        rows = ([share for share in row if share] for row in self.chart)
        return tuple(Share(sum(s.wins for s in row), sum(s.fights for s in row)) for row in rows)

    @property
    def lopsided(self) -> tuple[Mismatch, ...]:
        """The worst first."""
        found = []
        for winner, row in enumerate(self.chart):
            for loser, won in enumerate(row):
                lost = self.chart[loser][winner]
                if not (won and lost):
                    continue
                share = Share(won.wins, won.wins + lost.wins)
                if share.share >= _MISMATCH and share.low > _SURELY_OVER:
                    text = _(
                        "{winner} beat {loser} in {wins} fights out of {fights}.",
                        winner=self.names[winner],
                        loser=self.names[loser],
                        wins=won.wins,
                        fights=won.fights,
                    )
                    found.append(Mismatch(winner, loser, share, text))
        return tuple(sorted(found, key=lambda each: -each.share.share))


def league(
    game: Game[Any],
    monsters: Sequence[Monster],
    seed: int = 0,
    tactics: str = "",
    fights: int = 400,
    work: int = USUAL_WORK,
) -> League:
    """Each pair has `fights` fights, or as many as the work allows."""
    if not 2 <= len(monsters) <= LEAGUE_LIMIT:
        raise Refusal(
            _(
                "The chart takes 2 to {most} monsters, not {count}.",
                most=LEAGUE_LIMIT,
                count=len(monsters),
            ),
            "monsters",
        )
    seats, budget = range(len(monsters)), Budget(work)
    pairs = {
        (a, b): Series(game, [monsters[a], monsters[b]], f"{seed} {a} {b}", tactics)
        for a, b in combinations(seats, 2)
    }
    tallies = {pair: series.tally() for pair, series in pairs.items()}
    with suppress(OutOfWork):
        for number in range(fights):
            for pair, series in pairs.items():
                tallies[pair].count(series.fight(number, budget))
    shares = {}
    for (a, b), tally in tallies.items():
        if not tally.fights:
            raise too_big()
        shares[a, b], shares[b, a] = tally.shares
    chart = tuple(tuple(shares.get((row, column)) for column in seats) for row in seats)
    return League(distinct_names(monsters), chart)


MOST_TIPS = 3

# A round is one fight against each starter.
_TRIAL_ROUNDS, _JUDGING_ROUNDS = 6, 16
_MOST_TRIED, _RETRIED, _RETRIAL_ROUNDS, _JUDGED = 48, 8, 2, 4
_BEYOND_NOISE = 2.24  # standard errors: one useless change in 80 gets through


@dataclass(frozen=True)
class Rival:
    """A monster's wins against one starter."""

    key: str  # the starter's
    name: str
    share: Share  # our wins against it


@dataclass(frozen=True)
class Tip:
    """A small change, with the wins before and after it."""

    text: str
    monster: Monster  # with the change made
    before: Share
    after: Share  # in the same fights


@dataclass(frozen=True)
class Toughness:
    """A monster's record against the starters, and what would better it."""

    overall: Share
    rivals: tuple[Rival, ...]  # the easiest first
    tips: tuple[Tip, ...]  # the best first; each stands alone


class _Gauntlet:
    """One build's fights against the starters. Every build meets the same luck in a round."""

    def __init__(self, game: Game[Any], monster: Monster, seed: int, budget: Budget) -> None:
        self._series = [
            Series(game, [monster, each.monster], f"{seed} {each.key}") for each in game.starters
        ]
        self._budget = budget
        self.rival = partial(_Gauntlet, game, seed=seed, budget=budget)  # another build's
        self.rounds: dict[int, list[Result]] = {}

    def play(self, numbers: Iterable[int]) -> list[Result]:
        results = []
        for number in numbers:
            if number not in self.rounds:
                self.rounds[number] = [each.fight(number, self._budget) for each in self._series]
            results += self.rounds[number]
        return results


def toughness(
    game: Game[Any], monster: Monster, seed: int = 0, tips: bool = True, work: int = USUAL_WORK
) -> Toughness:
    """The record alone, without `tips`, takes a small part of the time and comes out the same."""
    budget = Budget(work)
    mine = _Gauntlet(game, monster, seed, budget)
    found: list[Tip] = []
    with suppress(OutOfWork):
        mine.play(range(_TRIAL_ROUNDS + _JUDGING_ROUNDS))
        if tips:
            rounds_left = budget.left * len(mine.rounds) // (work - budget.left)
            for tweak in _likeliest(list(game.referee().tweaks(monster)), mine, seed, rounds_left):
                found += _judged(tweak, mine, mine.rival(tweak.monster))
    if not mine.rounds:
        raise too_big()
    by_starter = zip(game.starters, *mine.rounds.values(), strict=True)
    rivals = [Rival(each.key, each.monster.title, _share(results)) for each, *results in by_starter]
    return Toughness(
        _share(mine.play(mine.rounds)),
        tuple(sorted(rivals, key=lambda rival: -rival.share.wins)),
        tuple(sorted(found, key=lambda tip: -tip.after.wins)[:MOST_TIPS]),
    )


def _likeliest(
    tweaks: list[Tweak[Monster]], mine: _Gauntlet, seed: int, rounds_left: int
) -> list[Tweak[Monster]]:
    Random(seed).shuffle(tweaks)
    del tweaks[min(_MOST_TRIED, rounds_left // 3) :]
    gauntlets = [mine.rival(tweak.monster) for tweak in tweaks]

    def gain(index: int, first: int, rounds: int) -> float:
        numbers = [(index + first + more) % _TRIAL_ROUNDS for more in range(rounds)]
        return _lead(gauntlets[index].play(numbers)) - _lead(mine.play(numbers))

    # One round says little, so each change is also credited with how its relatives did.
    gains = [gain(index, 0, 1) for index in range(len(tweaks))]
    by_part = defaultdict(list)
    for tweak, each in zip(tweaks, gains, strict=True):
        for part in tweak.parts:
            by_part[part].append(each)
    promise = [sum(fmean(by_part[part]) for part in tweak.parts) for tweak in tweaks]
    best = _varied(tweaks, dict(enumerate(promise)), _RETRIED, alike=2)
    retried = {index: promise[index] + gain(index, 1, _RETRIAL_ROUNDS) for index in best}
    return [tweaks[index] for index in _varied(tweaks, retried, _JUDGED, alike=1)]


def _varied(
    tweaks: Sequence[Tweak[Monster]], scores: dict[int, float], count: int, alike: int
) -> list[int]:
    """The best, with no more than `alike` that improve the same thing."""
    chosen: list[int] = []
    for index in sorted(scores, key=lambda index: -scores[index]):
        if sum(tweaks[each].parts[-1] == tweaks[index].parts[-1] for each in chosen) < alike:
            chosen.append(index)
    return chosen[:count]


def _judged(tweak: Tweak[Monster], mine: _Gauntlet, changed: _Gauntlet) -> list[Tip]:
    """McNemar's test: only the fights that the change turned, one way or the other, count."""
    fresh = range(_TRIAL_ROUNDS, _TRIAL_ROUNDS + _JUDGING_ROUNDS)
    before, after = mine.play(fresh), changed.play(fresh)
    turned = [_won(new) - _won(old) for old, new in zip(before, after, strict=True)]
    if sum(turned) <= _BEYOND_NOISE * sqrt(sum(map(abs, turned))):
        return []
    return [Tip(tweak.text, tweak.monster, _share(before), _share(after))]


def _won(result: Result) -> bool:
    return 0 in result.winners


def _share(results: Sequence[Result]) -> Share:
    return Share(sum(map(_won, results)), len(results))


def _lead(results: Sequence[Result]) -> float:
    """By how much it wins or loses, which tells more in a few fights than who won."""
    return fmean(result.vigor[0] - result.vigor[1] for result in results)
