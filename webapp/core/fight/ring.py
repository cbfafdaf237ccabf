"""A line-up and a seed. Turns a step and a move into the next step, and changes nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from webapp.core.document import Monster
from webapp.core.fight.commentary import Commentary
from webapp.core.fight.dice import Dice, Entry, Need, RollNeeded, SeededDice, TypedDice
from webapp.core.fight.maps import MAP
from webapp.core.fight.moves import COMPUTER, DAMAGED, JOIN, START, Move, Step, from_data, to_data
from webapp.core.fight.questions import Question, read_answers
from webapp.core.fight.recovery import WOUND_KEY
from webapp.core.fight.referee import Referee
from webapp.core.fight.view import Fighter, View
from webapp.core.game import Game
from webapp.core.part import Part
from webapp.errors import Refusal
from webapp.i18n import _

StateData = dict[str, Any]


class Paused(RollNeeded):
    """A move that waits for a typed roll, with what has been rolled, said and done so far."""

    def __init__(self, need: Need, dice: Dice, log: Commentary, state: StateData) -> None:
        super().__init__(need)
        self.rolls, self.lines, self.state = tuple(dice.rolls), tuple(log.lines), state
        self.motions = tuple(log.motions)
        self.is_settled = dice.is_between_goes or any(roll.begins_go for roll in dice.rolls)


@dataclass(frozen=True)
class Ring:
    """Dice are rolled from the seed, unless `typed` lists the real dice of this move so far.

    Latecomers are at the end of `monsters`. A step from before they joined has fewer seats.
    """

    game: Game[Any]
    monsters: Sequence[Monster]
    seed: int
    house_rules: Part | None = None
    _referees: dict[int, Referee[Any, Any]] = field(default_factory=dict, init=False, repr=False)

    @property
    def referee(self) -> Referee[Any, Any]:
        """The referee of the whole line-up. Raises `Refusal` where these monsters can't fight."""
        return self._referee_of(len(self.monsters))

    def start(
        self,
        answers: Mapping[str, object] | None = None,
        typed: Sequence[Entry] | None = None,
        roll_rest: bool = False,
        by: str = "",
    ) -> Step:
        """Return step 0. Raises `Refusal` for a bad answer, and `Paused` for want of a roll."""
        read = read_answers(self.referee.questions(), answers or {})
        # Most fights begin with nobody hurt and no map, and their records need not say so.
        unsaid = (WOUND_KEY, MAP)
        kept = {key: each for key, each in read.items() if each or not key.startswith(unsaid)}
        move = Move(START, kept, by)
        dice, log = self._luck(0, typed, roll_rest)
        try:
            state = self.referee.start(move.answers, dice, log).state
        except RollNeeded as needed:
            raise Paused(needed.need, dice, log, {}) from None
        return _step(0, move, dice, log, state)

    def play(
        self, last: Step, move: Move, typed: Sequence[Entry] | None = None, roll_rest: bool = False
    ) -> Step:
        """Return the next step. Raises `Refusal` for a move that is not on offer, or `Paused`."""
        dice, log = self._luck(last.number + 1, typed, roll_rest)
        state = self._read(last.state)
        seats = min(len(state.seats) + (move.offer == JOIN), len(self.monsters))
        try:
            move = self._referee_of(seats).at(state, dice, log).play(move)
        except RollNeeded as needed:
            raise Paused(needed.need, dice, log, to_data(state)) from None
        return _step(last.number + 1, move, dice, log, state)

    def with_latecomer(self, last: Step, monster: Monster) -> "Ring":
        """Return the ring in which a monster is next to join. The move `JOIN` then seats it."""
        seated = self.monsters[: self.seats(last.state)]
        self.game.own(monster)
        if len(seated) >= self.referee.most:
            raise Refusal(_("The ring is full: it holds {most}.", most=self.referee.most))
        return replace(self, monsters=(*seated, monster))

    def entry_questions(self) -> tuple[Question, ...]:
        """Return what to ask about the latest monster, as it joins."""
        return self.referee.entry_questions(len(self.monsters) - 1)

    def seats(self, state: StateData) -> int:
        """Return how many of the monsters a state has seated."""
        return len(self._read(state).seats)

    def view(self, step: Step) -> View:
        """Return all that a page shows of a step."""
        return self.at(step.state).view()

    def fighters(self, state: StateData) -> tuple[Fighter, ...]:
        """Return just the scoreboard, of a step's state or a paused move's."""
        return self.at(state).fighters()

    def odds(self, last: Step, move: Move) -> str:
        """Return an offer's odds, with the answers given so far."""
        offer = self.at(last.state).offer(move.offer)
        answers = read_answers(offer.questions, move.answers)
        return (offer.odds_with and offer.odds_with(answers)) or offer.odds

    def suggest(self, last: Step) -> Move | None:
        """Return what tactics would do, or None where the game has none or the fight is over."""
        referee = self.at(last.state)
        if not referee.tactics or referee.ending():
            return None
        return replace(referee.choose(self._random("tactics", last.number)), by=COMPUTER)

    def at(self, data: StateData) -> Referee[Any, Any]:
        """Return a referee that looks at a copy of a stored state. It has no dice to roll."""
        state = self._read(data)
        return self._referee_of(len(state.seats)).at(state, TypedDice(()), None)

    def _read(self, data: StateData) -> Any:
        referee = self.game.referee()
        try:
            state = from_data(referee.state_type, referee.upgraded(data))
        except (LookupError, TypeError, AttributeError):  # too damaged to upgrade
            raise Refusal(DAMAGED) from None
        if len(state.seats) > len(self.monsters):
            raise Refusal(DAMAGED)
        return state

    def _referee_of(self, seats: int) -> Referee[Any, Any]:
        if seats not in self._referees:
            self._referees[seats] = self.game.referee()(self.monsters[:seats], self.house_rules)
        return self._referees[seats]

    def _random(self, use: str, number: int) -> Random:
        # Each step has luck of its own, so undoing a move and making it again rolls the same.
        return Random(f"{self.seed} {use} {number}")

    def _luck(
        self, number: int, typed: Sequence[Entry] | None, roll_rest: bool
    ) -> tuple[Dice, Commentary]:
        random = self._random("dice", number)
        dice = SeededDice(random) if typed is None else TypedDice(typed, random, roll_rest)
        return dice, Commentary(self.game.referee().phrases, self._random("words", number))


def _step(number: int, move: Move, dice: Dice, log: Commentary, state: object) -> Step:
    told = tuple(dice.rolls), tuple(log.lines)
    return Step(number, move, *told, to_data(state), tuple(log.motions))
