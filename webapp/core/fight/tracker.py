"""A fight as it is kept, and what one tap does to it: a move, a typed roll, or an undo."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from webapp.core.document import Monster
from webapp.core.fight.commentary import Line
from webapp.core.fight.credit import credited, with_undoings
from webapp.core.fight.dice import Need, Roll
from webapp.core.fight.maps import Motion
from webapp.core.fight.moves import JOIN, OVERRULINGS, START, Move, Step, Undoing
from webapp.core.fight.questions import Answers
from webapp.core.fight.ring import Paused, Ring
from webapp.core.fight.view import Fighter, View
from webapp.core.game import Game
from webapp.core.part import Part
from webapp.errors import Refusal
from webapp.i18n import _
from webapp.i18n.formats import number

MOST_STEPS = 5_000
STEPS_PER_TAP = 40
# Enough to hold the whole of the last tap, and the step that undoing it goes back to.
STEPS_AT_HAND = STEPS_PER_TAP + 1


@dataclass(frozen=True)
class Played:
    """A step. A person's move and the computer's replies share a `tap`: the first one's number."""

    tap: int
    step: Step


@dataclass(frozen=True)
class Pending:
    """A move that waits for real dice, with what has been typed, rolled, said and done so far."""

    tap: int
    move: Move
    typed: tuple[str, ...]
    need: Need
    rolls: tuple[Roll, ...] = ()
    lines: tuple[Line, ...] = ()
    state: dict[str, Any] = field(default_factory=dict)
    is_settled: bool = False  # the move is made, and the dice are for whatever comes next
    motions: tuple[Motion, ...] = ()


@dataclass(frozen=True)
class Fight:
    """`played` holds as many of the latest steps as were asked for, oldest first."""

    id: str
    game: Game[Any]
    collection: str
    table_id: str | None
    title: str
    seats: int
    seed: int
    real_dice: bool = False
    computer: frozenset[int] = frozenset()  # the seats that are left to the computer
    house_rules: Part | None = None
    revision: int = 1
    played: tuple[Played, ...] = ()
    pending: Pending | None = None
    headline: str = ""  # how it stands, for lists
    running: bool = True  # it has no ending yet
    pictures_changed: int = 0  # how often, so that browsers know to fetch them again
    rematch_id: str | None = None
    changed_at: float = field(default_factory=time.time)
    deleted: bool = False
    rung: str = ""  # the key of the ladder's rung that it is for, if any
    coached: bool = False

    @property
    def last_tap(self) -> int:
        return self.pending.tap if self.pending else self.played[-1].tap


class Tracker:
    """Works on `fight` in memory. Whoever stores the result finds out if it came in time.

    Its moves are recorded as made `by` whoever that names.
    """

    def __init__(self, fight: Fight, monsters: Sequence[Monster], by: str = "") -> None:
        self.fight, self._by, self._doer = fight, by, ""
        self._pauses = False  # for each roll of this tap, whoever's dice they are
        self.ring = Ring(fight.game, monsters, fight.seed, fight.house_rules)

    @property
    def last(self) -> Step:
        if not self.fight.played:
            raise Refusal(_("This fight hasn't begun. Roll its first dice."), "move")
        return self.fight.played[-1].step

    @cached_property
    def view(self) -> View | None:
        """What the page shows, with all that a move which waits for real dice has done so far."""
        if not self.fight.played:
            return None
        view, pending = self.ring.view(self.last), self.fight.pending
        if pending and pending.state:
            midway = self.ring.at(pending.state)
            view = replace(view, fighters=midway.fighters(), map=midway.map_view())
        return replace(view, acting=None, waiting=()) if pending and pending.is_settled else view

    @property
    def go(self) -> str:
        """A name for the choice that the table faces. Overruling a number leaves it the same."""
        moves = (each.step for each in reversed(self.fight.played))
        latest = next((each.number for each in moves if each.move.offer not in OVERRULINGS), 0)
        rolled = len(self.fight.pending.rolls) if self.fight.pending else ""
        return f"{latest}-{self.view and self.view.acting}-{rolled}"

    @property
    def computers_go(self) -> bool:
        if not self.fight.computer or not self.view:
            return False
        return not self.view.ending and self.view.acting in self.fight.computer

    @property
    def can_undo(self) -> bool:
        fight = self.fight
        if fight.pending and (fight.pending.typed or fight.pending.tap):
            return True
        if not fight.played:
            return False
        first = fight.played[-1].tap == 0
        return not first or (fight.real_dice and bool(fight.played[0].step.rolls))

    @property
    def game_masters_keys(self) -> list[str]:
        """The offers that belong to no fighter's go."""
        if not self.fight.played:
            return []
        return [offer.key for offer in self.ring.at(self.last.state).game_masters_offers()]

    def sign(self, by: str, doer: str) -> None:
        """Record the next moves as made `by` someone else, whom the story calls `doer`."""
        self._by, self._doer = by, doer

    def swings(self) -> dict[tuple[str, str], int]:
        """Return how far the last tap moved each gauge, by its fighter's name and its key."""
        earlier = [each.step for each in self.fight.played if each.tap < self.fight.last_tap]
        if not (earlier and self.view):
            return {}
        before, now = map(_readings, (self.ring.fighters(earlier[-1].state), self.view.fighters))
        return {gauge: now[gauge] - before[gauge] for gauge in now.keys() & before.keys()}

    def begin(self, answers: Answers) -> None:
        """Start the fight, with the answers to its first questions."""
        self._attempt(0, Move(START, answers, self._by))
        self._reply(0)

    def play(self, move: Move) -> None:
        """Make a move, and then the computer's replies."""
        tap = self._new_tap()
        self._attempt(tap, replace(move, by=self._by, doer=self._doer))
        self._reply(tap)

    def play_roll_by_roll(self, move: Move) -> None:
        """Make a move that waits before each of its rolls, even if the screen is to roll them."""
        self._pauses = True
        self.play(move)

    def join(self, monster: Monster, answers: Answers, *, computer: bool = False) -> None:
        """Let a latecomer into the fight."""
        self._refuse_while_rolling()
        self.ring = self.ring.with_latecomer(self.last, monster)
        self._change(seats=len(self.ring.monsters))
        if computer:
            self.leave_to_computer(self.fight.seats - 1, True)
        self.play(Move(JOIN, answers))

    def let_computer_play(self) -> None:
        """Play on, where no person is left to wait for."""
        if not self.computers_go:
            raise Refusal(_("It isn't the computer's go."), "move")
        self._reply(self._new_tap(), asked=True)

    def roll(self, entry: str, *, rest: bool = False) -> None:
        """Give the waiting move its next roll. A blank one, and the `rest`, are rolled for you."""
        pending = self.fight.pending
        if pending is None:
            raise Refusal(_("No dice are needed right now."), "roll")
        self._pauses = not rest
        self._attempt(pending.tap, pending.move, (*pending.typed, entry), rest)
        self._reply(pending.tap, rest=rest)

    def undo(self) -> None:
        """Take back a typed roll, or the dice that began this go, or else a person's last move.

        All that the computer did after that move goes with it. A signed undo leaves a record.
        """
        if not self.can_undo:
            raise Refusal(_("This is the start of the fight. There is nothing to undo."), "move")
        before = self.fight.played
        self._go_back()
        if self.fight.played and (dropped := before[len(self.fight.played) :]):
            undoings = [undoing for each in dropped for undoing in each.step.undoings]
            undoings += [Undoing(self._by, self._doer)] if self._doer else []
            *earlier, last = self.fight.played
            self._change(played=(*earlier, Played(last.tap, with_undoings(last.step, undoings))))

    def use_real_dice(self, real: bool) -> None:
        """Switch between real dice and the screen's, which finish any move that is waiting."""
        self._change(real_dice=real)
        if self.fight.pending and not real:
            self.roll("", rest=True)

    def use_coach(self, coached: bool) -> None:
        """Send the ladder's coach away, or call it back. A roll that waited for it is made."""
        self._change(coached=coached and bool(self.fight.rung))
        if self.fight.pending and not (coached or self.fight.real_dice):
            self.roll("", rest=True)

    def leave_to_computer(self, seat: int, leave: bool) -> None:
        """Hand a seat to the computer, or take it back."""
        self._refuse_while_rolling()
        if not self.ring.referee.tactics or seat not in range(self.fight.seats):
            raise Refusal(_("The computer can't play that one."), "move")
        self._change(
            computer=self.fight.computer | {seat} if leave else self.fight.computer - {seat}
        )

    def _go_back(self) -> None:
        played, pending = self.fight.played, self.fight.pending
        if pending and pending.typed:
            self._attempt(pending.tap, pending.move, pending.typed[:-1])
            return
        if not pending and self._ask_again():
            return
        tap = self.fight.last_tap
        self._keep([each for each in played if each.tap < tap])
        if tap == 0:
            self.begin(played[0].step.move.answers)
        elif (seats := self.ring.seats(self.last.state)) < self.fight.seats:
            self.ring = replace(self.ring, monsters=self.ring.monsters[:seats])
            self._change(seats=seats, computer=self.fight.computer - {seats})

    def _ask_again(self) -> bool:
        """Ask again for the typed dice that began this go, and leave the blows before them."""
        played, tap = self.fight.played, self.fight.last_tap
        steps = [each.step for each in played if each.tap == tap]
        step = next((each for each in reversed(steps) if any(r.entry for r in each.rolls)), None)
        if not (step and self.fight.real_dice):
            return False
        last_typed = max(place for place, roll in enumerate(step.rolls) if roll.entry)
        starts = [place for place in range(last_typed + 1) if step.rolls[place].begins_go]
        if not starts or (step is steps[0] and not starts[-1]):
            return False
        own = (roll for roll in step.rolls[: starts[-1]] if roll.who not in self._computers)
        self._keep([each for each in played if each.step.number < step.number])
        self._attempt(tap, step.move, [roll.entry for roll in own])
        return True

    @property
    def _computers(self) -> set[str]:
        return {self.ring.referee.names[seat] for seat in self.fight.computer}

    def _new_tap(self) -> int:
        self._refuse_while_rolling()
        if self.last.number >= MOST_STEPS:
            raise Refusal(
                _("A fight holds {most} moves. Call it a draw!", most=number(MOST_STEPS)),
                "move",
            )
        return self.last.number + 1

    def _refuse_while_rolling(self) -> None:
        if self.fight.pending:
            raise Refusal(_("Finish rolling the dice first, or press Undo."), "move")

    def _reply(self, tap: int, *, asked: bool = False, rest: bool = False) -> None:
        """Play the computer's monsters. With no person left in it, a tap plays just one round."""
        this_round = self.view.round if asked and self.view else None
        while not self.fight.pending and self.computers_go and self.view:
            if not (self._has_people(self.view) or self.view.round == this_round):
                return
            if self.last.number + 1 - tap >= STEPS_PER_TAP:
                return
            if not (move := self.ring.suggest(self.last)):
                return
            self._attempt(tap, move, rest=rest)

    def _has_people(self, view: View) -> bool:
        seats = set(range(self.fight.seats)) - self.fight.computer
        return any(not view.fighters[seat].out for seat in seats)

    def _attempt(self, tap: int, move: Move, typed: Sequence[str] = (), rest: bool = False) -> None:
        """Make the move, or leave it pending. The computer's monsters roll their own dice."""
        unused = list(typed)
        entries: list[str] = []
        while True:
            try:
                step = self._step(move, entries, roll_rest=rest and not unused)
                break
            except Paused as paused:
                if paused.need.who in self._computers:
                    entries.append("")
                elif unused:
                    entries.append(unused.pop(0))
                else:
                    so_far = (paused.rolls, paused.lines, paused.state, paused.is_settled)
                    pending = Pending(tap, move, tuple(typed), paused.need, *so_far, paused.motions)
                    self._change(pending=pending)
                    return
            except Refusal as refusal:
                if not (unused and refusal.faults[0].field == "roll"):
                    raise
                # An older roll no longer fits, as the rules have changed since: ask from there.
                self._attempt(tap, move, typed[: -len(unused) - 1])
                return
        self._keep([*self.fight.played, Played(tap, credited(step, self.ring.referee.phrases))])

    def _step(self, move: Move, entries: list[str], roll_rest: bool) -> Step:
        typed = entries if self.fight.real_dice or self.fight.pending or self._pauses else None
        if not self.fight.played:
            return self.ring.start(move.answers, typed, roll_rest, move.by)
        return self.ring.play(self.last, move, typed, roll_rest)

    def _keep(self, played: Sequence[Played]) -> None:
        headline, ending = "", None
        if played:
            referee = self.ring.at(played[-1].step.state)
            headline = ending.text if (ending := referee.ending()) else referee.round_name()
        self._change(played=tuple(played), pending=None, headline=headline, running=not ending)

    def _change(self, **fields: Any) -> None:
        self.fight = replace(self.fight, **fields)
        vars(self).pop("view", None)


def _readings(fighters: Sequence[Fighter]) -> dict[tuple[str, str], int]:
    return {(each.name, gauge.key): gauge.value for each in fighters for gauge in each.gauges}
