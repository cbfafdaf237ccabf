"""Plays whole fights for any game that can choose one move."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property
from math import inf
from random import Random
from typing import ClassVar

from webapp.core.document import M
from webapp.core.fight.commentary import Commentary
from webapp.core.fight.dice import QuickDice
from webapp.core.fight.moves import Move
from webapp.core.fight.questions import Answers, read_answers
from webapp.core.fight.recovery import without_wounds
from webapp.core.fight.referee import Referee, Result, S
from webapp.core.fight.view import Ending
from webapp.errors import Refusal
from webapp.i18n import _


class AutoReferee(Referee[M, S]):
    """A referee with one way to play, which gives its game solo play and the simulator."""

    tactics = ("smart",)
    longest: ClassVar[int] = 100  # rounds, after which a simulated fight is a draw
    work_per_move: ClassVar[int] = 5  # so that `USUAL_WORK` takes a few seconds

    @abstractmethod
    def choose(self, random: Random) -> Move:
        """Return a move for whoever must choose. In a simulation, that may be the table."""

    def make(self, move: Move) -> None:
        """Make a chosen move and carry on. Override it if listing the offers is slow."""
        offer = self.offer(move.offer)
        assert offer.play
        offer.play(read_answers(offer.questions, move.answers))
        self.carry_on()

    def vigor(self, seat: int) -> float:
        """Return how much a standing fighter has left, from 0 to 1. By default its bars say."""
        bars = [each for each in self.fighter(seat).gauges if each.bar]
        return sum(max(each.value, 0) for each in bars) / (sum(each.most for each in bars) or 1)

    def play_out(
        self,
        tactics: Sequence[str],
        seed: str,
        answers: Answers,
        log: Commentary | None = None,
        most_work: int | None = None,
    ) -> Result:
        """Play a whole fight. Only the line-up can be its winners."""
        dice = QuickDice(seed, self.names)
        fight = self.start(answers or self._usual_answers, dice, log)
        seats = range(len(self.monsters))
        if fight.awaits_foes() or all(fight.are_allies(0, seat) for seat in seats):
            raise Refusal(
                _(
                    "A practice fight needs two sides in its line-up. "
                    "Add a monster as a foe, or change a side."
                ),
                "sides",
            )
        work, limit = 0, inf if most_work is None else most_work
        # A move among twelve takes about twice as long as one in a duel.
        weight = self.work_per_move * (len(self.monsters) + 10) // 12
        while not fight.ending() and fight.state.round <= self.longest and work <= limit:
            fight.make(fight.choose(dice.whim))
            work += weight
        ending = fight.ending() or Ending(self.phrases("called-off"))
        fight.announce(ending)
        return Result(
            winners=tuple(seat for seat in ending.winners if seat in seats),
            turns=min(max(fight.state.round, 1), self.longest),
            vigor=tuple(0 if fight.is_out(seat) else fight.vigor(seat) for seat in seats),
            work=max(work, 1),
        )

    @cached_property
    def _usual_answers(self) -> Answers:
        return without_wounds(read_answers(self.questions(), {}))
