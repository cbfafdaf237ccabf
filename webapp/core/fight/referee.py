"""The rules of a fight: what every game shares, and the gaps that each game's subclass fills."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from random import Random
from typing import Any, ClassVar, Generic, Self, TypeVar

from webapp.core.document import M, Monster
from webapp.core.fight import hexes
from webapp.core.fight.commentary import Commentary, Phrase, Phrasebook, Value
from webapp.core.fight.dice import Dice
from webapp.core.fight.handicaps import Handicap, handicap_questions
from webapp.core.fight.maps import Land, MapView
from webapp.core.fight.moves import (
    JOIN,
    OVERRULINGS,
    SET_CONDITION,
    SET_GAUGE,
    SET_PLACE,
    SET_SIDE,
    Move,
)
from webapp.core.fight.questions import (
    Answers,
    Choice,
    Number,
    Option,
    Place,
    Question,
    Spot,
    YesNo,
    read_answers,
)
from webapp.core.fight.recovery import Recovery, Wounds
from webapp.core.fight.view import Ending, Fighter, Offer, Turn, View
from webapp.core.part import Part
from webapp.errors import Refusal
from webapp.i18n import _

ALONE = "alone"  # the side of one who is everyone's foe
LEVEL = "level"  # the key of the first question that says how well the computer plays


@dataclass(kw_only=True, slots=True)
class Standing:
    """How one fighter is doing. A game's subclass adds its Life and its conditions."""

    side: str = ALONE
    gone: bool = False


@dataclass(kw_only=True, slots=True)
class State:
    """All that changes in a fight. It is stored as JSON, so every further field needs a default.

    A game's subclass declares `seats` again, as a list of its own kind of `Standing`.
    """

    seats: list[Any]  # one for each monster of the line-up
    round: int = 0
    called_off: bool = False


S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Result:
    """How a fight that was played by tactics came out."""

    winners: tuple[int, ...]
    turns: int
    vigor: tuple[float, ...]  # what each seat had left, from 0 to 1
    work: int  # one move in a duel counts as 1


@dataclass(frozen=True)
class Tweak(Generic[M]):
    """A small legal change to a build."""

    text: str  # such as "Move a point from Mind to Armor"
    monster: M
    parts: tuple[str, ...]  # what it shares with other tweaks; the last is what it improves


class Referee(ABC, Generic[M, S]):
    """One game's rules for one line-up.

    `at` gives a copy of it a state, dice and a commentary. Its methods change that state in place,
    so `Ring` hands it a fresh one for each move.
    """

    state_type: type[S]
    phrases: ClassVar[Phrasebook]
    fewest: ClassVar[int] = 2
    most: ClassVar[int] = 12
    sides: ClassVar[tuple[str, ...]] = (ALONE, "red", "blue", "green", "gold")  # phrases "side-…"
    side_key: ClassVar[str] = "side"  # answers are named "side-0", "side-1" and so on
    party_side: ClassVar[str] = ""  # the players' side in an encounter, if the game has one
    tactics: ClassVar[tuple[str, ...]] = ()  # the ways it can play itself, the usual first
    like_people: ClassVar[str] = ""  # further tactics, to foretell people's play; else the usual do
    takes_handicaps: ClassVar[bool] = False  # its `fresh` reads them, and it has `handicap_for`
    leaves_out: ClassVar[tuple[str, ...]] = ()  # what to warn of, beside a simulation's results
    maps: ClassVar[tuple[str, ...]] = ()  # the keys of its drawn maps, if it can be fought on one
    recovery: ClassVar[Recovery[Any, Any] | None] = None  # if its wounds can outlast a fight

    state: S
    dice: Dice
    log: Commentary | None  # None in a simulation, where no words are made at all

    def __init__(self, monsters: Sequence[M], house_rules: Part | None = None) -> None:
        if not self.fewest <= len(monsters) <= self.most:
            if len(monsters) < self.fewest:
                message = _("A fight takes {fewest} to {most} monsters, not {count}. Pick more.")
            else:
                message = _("A fight takes {fewest} to {most} monsters, not {count}. Pick fewer.")
            numbers = {"fewest": self.fewest, "most": self.most, "count": len(monsters)}
            raise Refusal(message.format(**numbers), "monsters")
        self.monsters = tuple(monsters)
        self.names = distinct_names(monsters)
        self.house_rules = house_rules  # its table's, as they were when it began
        self.prepare()

    def at(self, state: S, dice: Dice, log: Commentary | None) -> Self:
        """Return this referee at work on a state."""
        working = copy(self)
        working.state, working.dice, working.log = state, dice, log
        return working

    # What every game must say

    @abstractmethod
    def fresh(self, seat: int, answers: Answers) -> Standing:
        """Return how a monster stands as it enters, at the start or later, apart from its side."""

    @abstractmethod
    def is_beaten(self, seat: int) -> bool:
        """Say whether the rules have put a fighter out of the fight."""

    @abstractmethod
    def fighter(self, seat: int) -> Fighter:
        """Return a seat's numbers and conditions, even in the middle of a move."""

    @abstractmethod
    def turn(self) -> Turn:
        """Return who must choose and what is on offer. It is not asked once there is an ending."""

    @abstractmethod
    def carry_on(self) -> None:
        """Run the fight until someone must choose or it has an ending. This follows each move."""

    # What a game may add

    def prepare(self) -> None:
        """Work out, just once, what never changes. It may refuse a monster that can't fight."""

    @classmethod
    def upgraded(cls, data: dict[str, Any]) -> dict[str, Any]:
        """Return a stored state in today's shape, without changing `data`."""
        return data

    def setup(self) -> Iterable[Question]:
        """Return what to ask before the fight starts."""
        return ()

    def seat_setup(self, seat: int) -> Iterable[Question]:
        """Return what to ask about a monster as it enters. Each key ends with the seat."""
        return ()

    def usual_side(self, seat: int) -> str:
        """Return the side that a monster takes unless the table chooses another."""
        return self.sides[0]

    def begin(self, answers: Answers) -> None:
        """Set the scene, once the line-up is seated."""

    def joined(self, seat: int) -> None:
        """Take in a latecomer. Any fighters beyond the line-up have moved up by one seat."""
        self.entered(seat)

    def entered(self, seat: int) -> None:
        """Give a latecomer, or one who has come back, its place in the order of play."""

    def left(self, seat: int) -> None:
        """Let go of whatever a fighter that has left was part of."""

    def standings(self) -> Sequence[Standing]:
        """Return every seat's standing: the line-up's, and then those of any other fighters."""
        return self.state.seats

    def name(self, seat: int) -> str:
        """Return what a seat is called."""
        return self.names[seat]

    def takes_sides(self, seat: int) -> bool:
        """Say whether a seat can win or lose, which a building can't."""
        return True

    def is_game_masters(self, seat: int) -> bool:
        """Say whether a seat's turns are the game master's to play, whoever began the fight."""
        return False

    def awaits_foes(self) -> bool:
        """Say whether one side may stand alone, because its foes are still to come."""
        return False

    @classmethod
    def card_label(cls, card: str) -> str:
        """Return what the reader calls a card, which is drawn and stored by its English name."""
        return card

    def round_name(self) -> Phrase:
        """Return what the clock shows."""
        return self.phrases("round", number=max(self.state.round, 1))

    def game_masters_offers(self) -> Iterable[Offer]:
        """Return what may be done at anyone's turn, and after the ending too."""
        return ()

    def set_gauge(self, seat: int, key: str, value: int) -> None:
        """Overrule a number. By default its key is a field of the seat's standing."""
        setattr(self.standings()[seat], key, value)

    def set_condition(self, seat: int, key: str, on: bool) -> None:
        """Overrule a condition. By default its key is a field of the seat's standing."""
        setattr(self.standings()[seat], key, on)

    @classmethod
    def land(cls, key: str) -> Land:
        """Return one of its `maps`, or one that was made up, or refuse."""
        raise Refusal(_("This game has no maps. Play it without one."), "map")

    def map_view(self) -> MapView | None:
        """Return where everything stands, even in the middle of a move, if there is a map."""
        return None

    def set_place(self, seat: int, place: int) -> None:
        """Put a figure on a place that is free. Only for a fight that has a `map_view`."""
        raise NotImplementedError

    def ending(self) -> Ending | None:
        """Return how the fight has ended: when one side is left, all of that side have won."""
        if self.state.called_off:
            return Ending(self.phrases("called-off"))
        if not (standing := self.standing()):
            return Ending(self.phrases("nobody-left"))
        if self.foes_of(standing[0]) or self.awaits_foes():
            return None
        seats = (seat for seat, each in enumerate(self.standings()) if not each.gone)
        return self.won_by([seat for seat in seats if self.are_allies(seat, standing[0])])

    def won_by(self, winners: Sequence[int]) -> Ending:
        """Return the ending in which these seats have won."""
        names = [self.name(seat) for seat in winners]
        return Ending(self.phrases("wins", names=names, count=len(names)), tuple(winners))

    def announce(self, ending: Ending) -> None:
        """Add an ending to the story."""
        self.say(ending.text.key, None, **ending.text.values)

    def rematch_answers(self, answers: Answers) -> Answers:
        """Return what a rematch starts with, given the answers of the start and of latecomers."""
        return answers

    def preparations(self) -> Iterable[Move]:
        """Return the moves that give a rematch what the table told this fight after its start."""
        return ()

    def choose(self, random: Random) -> Move:
        """Return the move that the computer would make. Only for a game with `tactics`."""
        raise NotImplementedError

    def play_out(
        self,
        tactics: Sequence[str],
        seed: str,
        answers: Answers,
        log: Commentary | None = None,
        most_work: int | None = None,
    ) -> Result:
        """Play a whole fight, with tactics named for each seat. It breaks off past `most_work`."""
        raise NotImplementedError

    def handicap_for(self, seat: int, foes: Sequence[int], harm: float, life: float) -> Handicap:
        """Return what multiplies the harm that a seat does to these foes, and its Life, roughly."""
        raise NotImplementedError

    @classmethod
    def tweaks(cls, monster: M) -> Iterable[Tweak[M]]:
        """Return small legal changes that might make a monster tougher."""
        return ()

    # What the rules of every game can use

    def say(self, key: str, seat: int | None = None, /, *sums: Phrase, **values: Value) -> None:
        """Add a line to the story. The seat that it is about is its `{me}`."""
        if self.log:
            me = {} if seat is None else {"me": self.name(seat)}
            self.log.say(key, *sums, seat=seat, **me | values)

    def roll(self, seat: int, count: int, sides: int, why: str) -> int:
        """Return the total of a seat's dice. `why` is the key of the phrase for their purpose."""
        return self.dice.total(count, sides, self.name(seat), self.phrases.plain(why))

    def is_out(self, seat: int) -> bool:
        """Say whether a seat is beaten or has left."""
        return self.standings()[seat].gone or self.is_beaten(seat)

    def standing(self) -> list[int]:
        """Return the seats that take sides and are still in the fight."""
        seats = range(len(self.standings()))
        return [seat for seat in seats if self.takes_sides(seat) and not self.is_out(seat)]

    def are_allies(self, one: int, other: int) -> bool:
        """Say whether two seats are on one side, as each is with itself."""
        standings = self.standings()
        on_a_team = standings[one].side == standings[other].side != ALONE
        return one == other or (on_a_team and self.takes_sides(one) and self.takes_sides(other))

    def foes_of(self, seat: int) -> list[int]:
        """Return the standing seats of the other sides."""
        return [other for other in self.standing() if not self.are_allies(seat, other)]

    def target_question(self, seats: Iterable[int], note: Callable[[int], str]) -> Choice:
        """Ask which of these seats to attack. The first is the default, so list foes first."""
        options = (Option(str(seat), self.name(seat), note(seat), seat=seat) for seat in seats)
        return Choice("target", _("At whom?"), tuple(options))

    def call_off(self, _answers: Answers) -> None:
        """End the fight as a draw. A game offers this if its rules have such a thing."""
        self.state.called_off = True

    # What `Ring` asks for

    def side_question(self, seat: int) -> Choice:
        """Ask which side a monster is on."""
        key, label = f"{self.side_key}-{seat}", _("{name}'s side", name=self.names[seat])
        return Choice(key, label, self._side_options(), self.usual_side(seat))

    def questions(self) -> tuple[Question, ...]:
        """Return all that is asked before the start."""
        seats = range(len(self.monsters))
        return (*self.setup(), *(each for seat in seats for each in self.entry_questions(seat)))

    def entry_questions(self, seat: int) -> tuple[Question, ...]:
        """Return all that is asked about one monster."""
        handicap = handicap_questions(seat, self.names[seat]) if self.takes_handicaps else ()
        wounds = self.recovery.questions(self.monsters[seat], seat) if self.recovery else ()
        return (*self.seat_setup(seat), self.side_question(seat), *handicap, *wounds)

    def start(self, answers: Answers, dice: Dice, log: Commentary | None) -> Self:
        """Return this referee at work on a new fight. The answers have been read already."""
        seats = [self._entering(seat, answers) for seat in range(len(self.monsters))]
        fight = self.at(self.state_type(seats=seats), dice, log)
        fight.begin(answers)
        for seat in range(len(seats)) if log else ():
            fight._tell_of_wounds(seat, answers)
        if not (fight.awaits_foes() or any(map(fight.foes_of, fight.standing()))):
            raise Refusal(_("Everyone is on the same side. Change a side, or add a foe."), "sides")
        fight.carry_on()
        return fight

    def fighters(self) -> tuple[Fighter, ...]:
        """Return the scoreboard."""
        return tuple(
            replace(
                self.fighter(seat),
                name=self.name(seat),
                out=self.is_out(seat),
                gone=standing.gone,
                side=standing.side if self.takes_sides(seat) else "",
            )
            for seat, standing in enumerate(self.standings())
        )

    def view(self) -> View:
        """Return all that a page shows."""
        ending = self.ending()
        turn = Turn(None, "", ()) if ending else self.turn()
        offers = (*turn.offers, *(replace(each, rare=True) for each in self.game_masters_offers()))
        board = (self.fighters(), self.round_name(), self._side_options())
        if scene := self.map_view():
            ways = (each.key for each in turn.offers if any(map(_is_destination, each.questions)))
            scene = replace(scene, ways=tuple(ways))
        return View(*board, turn.acting, turn.prompt, offers, turn.waiting, ending, map=scene)

    def offer(self, key: str) -> Offer:
        """Return the offer with this key, or refuse if it is not allowed now."""
        is_over = self.ending() is not None
        offers = (*(() if is_over else self.turn().offers), *self.game_masters_offers())
        offer = next((each for each in offers if each.key == key), None)
        if offer is None and is_over:
            raise Refusal(_("This fight is over. Undo a move, or have a rematch."), "move")
        if offer is None or offer.why_not:
            why_not = offer and offer.why_not
            raise Refusal(why_not or _("That can't be done right now. Pick from the list."), "move")
        return offer

    def play(self, move: Move) -> Move:
        """Make a move and carry on, or refuse it. Return it with all of its answers read."""
        ending = self.ending()
        if move.offer == JOIN:
            offer = self._joining()
        elif move.offer in OVERRULINGS:
            offer = self._overruling(move)
        else:
            offer = self.offer(move.offer)
        answers = read_answers(offer.questions, move.answers)
        assert offer.play
        offer.play(answers)
        self.carry_on()
        if (now := self.ending()) and not (ending and ending.text == now.text):
            self.announce(now)
        return replace(move, answers=answers)

    def _side_options(self) -> tuple[Option, ...]:
        return tuple(Option(side, self.phrases(f"side-{side}")) for side in self.sides)

    def _entering(self, seat: int, answers: Answers) -> Standing:
        standing = self.fresh(seat, answers)
        standing.side = str(answers.get(f"{self.side_key}-{seat}") or self.usual_side(seat))
        if self.recovery and (wounds := self._wounds_in(answers, seat)):
            self.recovery.inflict(standing, wounds)
        return standing

    def _wounds_in(self, answers: Answers, seat: int) -> Wounds:
        if not self.recovery:
            return {}
        wounds = self.recovery.wounds_in(answers, self.monsters[seat], seat)
        return wounds if any(wounds.values()) else {}

    def _tell_of_wounds(self, seat: int, answers: Answers) -> None:
        if self.recovery and (wounds := self._wounds_in(answers, seat)):
            parts = self.recovery.parts(self.monsters[seat], wounds, self.phrases)
            self.say("is-still-hurt", seat, parts=parts)

    def _joining(self) -> Offer:
        """The latecomer is the one monster of the line-up that has no seat yet."""
        seat = len(self.state.seats)
        if seat == len(self.monsters):
            raise Refusal(_("Choose the monster that joins."), "monster")

        def join(answers: Answers) -> None:
            self.state.seats.append(self._entering(seat, answers))
            self.state.called_off = False
            self.say("joins", seat)
            self._tell_of_wounds(seat, answers)
            self.joined(seat)

        return Offer(JOIN, JOIN, join, questions=self.entry_questions(seat))

    def _overruling(self, move: Move) -> Offer:
        """What the table asks to change, as an offer whose questions check the request.

        No page shows it, so its keys do for its labels.
        """
        is_own = move.offer in (SET_GAUGE, SET_CONDITION)
        for key in ("seat", "key", "value") if is_own else ("seat", "value"):
            if move.answers.get(key) in (None, ""):
                raise Refusal(_("This is missing. Fill it in."), key)
        who = Number("seat", "seat", most=len(self.standings()) - 1)
        seat = int(read_answers([who], move.answers)["seat"])
        if is_own:
            offer = self._gauge_or_condition(seat, move)
        elif move.offer == SET_PLACE:
            offer = self._placing(seat)
        elif not self.takes_sides(seat):
            raise Refusal(
                _("{name} takes no side, and stays where it is.", name=self.name(seat)), "seat"
            )
        else:
            offer = self._side(seat) if move.offer == SET_SIDE else self._coming_or_going(seat)
        return replace(offer, questions=(who, *offer.questions))

    def _gauge_or_condition(self, seat: int, move: Move) -> Offer:
        fighter, term = self.fighter(seat), self.phrases.term
        gauges = {each.key: each for each in fighter.gauges}
        conditions = {each.key: each for each in fighter.conditions if each.settable}
        keys = gauges if move.offer == SET_GAUGE else conditions
        what = Choice("key", "key", tuple(Option(key, key) for key in keys))
        key = str(read_answers([what], move.answers)["key"])

        def set_gauge(answers: Answers) -> None:
            label, value = term(gauge.label), int(answers["value"])
            if gauge.group:
                label = self.phrases("part-gauge", part=term(gauge.group), gauge=label)
            self.say("sets-gauge", seat, gauge=label, value=value, before=gauge.value)
            self.set_gauge(seat, key, value)

        def set_condition(answers: Answers) -> None:
            on = bool(answers["value"])
            self.say("turns-on" if on else "turns-off", seat, condition=term(conditions[key].label))
            self.set_condition(seat, key, on)

        if move.offer == SET_CONDITION:
            return Offer(key, key, set_condition, questions=(what, YesNo("value", "value")))
        gauge = gauges[key]
        value = Number("value", gauge.label, gauge.value, gauge.least, gauge.most)
        return Offer(key, key, set_gauge, questions=(what, value))

    def _side(self, seat: int) -> Offer:
        def set_side(answers: Answers) -> None:
            side = self.standings()[seat].side = str(answers["value"])
            news = "goes-it-alone" if side == ALONE else "changes-side"
            self.say(news, seat, side=self.phrases(f"side-{side}"))

        question = Choice("value", "value", self._side_options())
        return Offer("side", "side", set_side, questions=(question,))

    def _placing(self, seat: int) -> Offer:
        if not (scene := self.map_view()):
            raise Refusal(_("This fight has no map. Move the figure on your table."), "move")
        if self.standings()[seat].gone:
            raise Refusal(
                _("{name} has left the fight. Bring it back first.", name=self.name(seat)), "seat"
            )

        def set_place(answers: Answers) -> None:
            self.say("puts", seat, place=str(answers["value"]))
            self.set_place(seat, hexes.PLACE_NAMED[str(answers["value"])])

        taken = {each.place for each in scene.figures if each.seat != seat}
        free = dict.fromkeys((place for place in hexes.PLACES if place not in taken), Spot())
        return Offer("place", "place", set_place, questions=(Place("value", "value", free),))

    def _coming_or_going(self, seat: int) -> Offer:
        def set_gone(answers: Answers) -> None:
            standing, gone = self.standings()[seat], bool(answers["value"])
            if standing.gone != gone:
                standing.gone = gone
                self.say("leaves" if gone else "comes-back", seat)
                (self.left if gone else self.entered)(seat)

        return Offer("gone", "gone", set_gone, questions=(YesNo("value", "value"),))


def _is_destination(question: Question) -> bool:
    return isinstance(question, Place) and not question.rare


def distinct_names(monsters: Sequence[Monster]) -> tuple[str, ...]:
    """Return a name for each monster. Twins become "Rex" and "Rex 2"."""
    titles = [monster.title for monster in monsters]
    names: list[str] = []
    for title in titles:
        name, number = title, 1
        while name in names or (number > 1 and name in titles):
            number += 1
            name = f"{title} {number}"
        names.append(name)
    return tuple(names)
