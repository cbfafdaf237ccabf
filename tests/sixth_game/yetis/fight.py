"""A snowball fight: each yeti throws in turn."""

from dataclasses import dataclass, field

from tests.sixth_game.yetis.document import DIE, Yeti
from webapp.core.fight.commentary import Phrasebook
from webapp.core.fight.questions import Answers
from webapp.core.fight.referee import Referee, Standing, State
from webapp.core.fight.view import Fighter, Gauge, Offer, Turn
from webapp.i18n import _, lazy


@dataclass(kw_only=True)
class YetiStanding(Standing):
    """How one yeti is doing."""

    warmth: int


@dataclass(kw_only=True)
class YetiState(State):
    """The first in the queue is the one that throws."""

    seats: list[YetiStanding]
    queue: list[int] = field(default_factory=list)


class YetiReferee(Referee[Yeti, YetiState]):
    """The rules of a snowball fight."""

    state_type = YetiState
    phrases = Phrasebook(__package__)

    def fresh(self, seat: int, answers: Answers) -> YetiStanding:
        return YetiStanding(warmth=self.monsters[seat].warmth)

    def is_beaten(self, seat: int) -> bool:
        return self.state.seats[seat].warmth == 0

    def fighter(self, seat: int) -> Fighter:
        warmth, most = self.state.seats[seat].warmth, self.monsters[seat].warmth
        return Fighter((Gauge("warmth", lazy("Warmth"), warmth, most),))

    def carry_on(self) -> None:
        state = self.state
        state.queue = [seat for seat in state.queue if not self.is_out(seat)]
        if not state.queue and not self.ending():
            state.round, state.queue = state.round + 1, self.standing()
            self.say("round", number=state.round)

    def turn(self) -> Turn:
        seat, *waiting = self.state.queue
        target = self.target_question(self.foes_of(seat), lambda foe: "")
        throw = Offer("throw", _("Throw a snowball"), self._throw, questions=(target,))
        return Turn(seat, _("{name}'s go!", name=self.name(seat)), (throw,), tuple(waiting))

    def _throw(self, answers: Answers) -> None:
        seat, foe = self.state.queue.pop(0), int(answers["target"])
        rolled, arm = self.roll(seat, 1, DIE, "snowball"), self.monsters[seat].arm
        self.state.seats[foe].warmth = max(self.state.seats[foe].warmth - rolled - arm, 0)
        self.say("splat", seat, foe=self.name(foe), rolled=rolled, arm=arm, lost=rolled + arm)
