"""A fight's luck: from a seed, from real dice that are typed in, or quick, for simulations."""

import re
from abc import ABC, abstractmethod
from bisect import bisect
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache
from itertools import accumulate
from random import Random

from webapp.core.fight.commentary import Phrase, Words
from webapp.core.words import quoted
from webapp.dice import without_remarks
from webapp.errors import Refusal
from webapp.i18n import _

TYPED_LIMIT = 200
EXPLODING_LIMIT = 1_000  # the most that one exploding die may be typed in as

# A total, each die's face, the text of either, or a card. None or "" is rolled on screen.
Entry = int | Sequence[int] | str | None

_NUMBERS = re.compile(r"\d+(?:[\s,+]+\d+)*")


class Luck(StrEnum):
    """What the rules need to know of a roll."""

    TOTAL = "total"
    FACES = "faces"
    EXPLODING = "exploding"
    CARD = "card"


@dataclass(frozen=True)
class Need:
    """A roll that the rules call for. Modifiers are no part of it: the rules add them."""

    who: Words
    why: Words
    kind: Luck
    count: int = 1
    sides: int = 0
    cards: tuple[str, ...] = ()  # those that may be drawn

    @property
    def notation(self) -> str:
        """Such as "3d6". A roll is stored with it, so it is the same in every language."""
        if self.kind is Luck.CARD:
            return "a card"
        return f"{self.count}d{self.sides}{'!' if self.kind is Luck.EXPLODING else ''}"

    @property
    def prompt(self) -> str:
        """Such as "Slugmaw, to hit: 3d6"."""
        if self.kind is Luck.CARD:
            return _("{who}, {why}: a card", who=self.who, why=self.why)
        return f"{self.who}, {self.why}: {self.notation}"

    @property
    def lowest(self) -> int:
        return self.count

    @property
    def highest(self) -> int:
        return self.count * (EXPLODING_LIMIT if self.kind is Luck.EXPLODING else self.sides)

    @property
    def hint(self) -> str:
        """What to type."""
        if self.kind is Luck.CARD:
            return _("Pick the card that you drew.")
        if self.kind is Luck.EXPLODING:
            return _("Roll each {sides} again and add it on. Type the total.", sides=self.sides)
        if self.kind is Luck.FACES and self.count > 1:
            return _(
                "Type all {count} dice, each from 1 to {sides}, with spaces between.",
                count=self.count,
                sides=self.sides,
            )
        return _(
            "Type just what the dice show, from {lowest} to {highest}.",
            lowest=self.lowest,
            highest=self.highest,
        )


@dataclass(frozen=True)
class Roll:
    """What was rolled or drawn. `faces` is empty where only a total was typed in."""

    who: Words
    why: Words
    notation: str
    sides: int = 0
    total: int = 0
    faces: tuple[int, ...] = ()
    card: str = ""
    entry: str = field(default="", compare=False)  # what was typed, if it was
    begins_go: bool = field(default=False, compare=False)  # see `Dice.next_go`


class RollNeeded(Exception):
    """The typed rolls ran out. Ask for `need`, then try the move again with one roll more."""

    def __init__(self, need: Need) -> None:
        super().__init__(need.prompt)
        self.need = need


class Dice(ABC):
    """A source of luck, which keeps a record. `who` and `why` label each roll for people."""

    whim: Random  # for what is left to luck, but that nobody would roll dice for

    def __init__(self) -> None:
        self.rolls: list[Roll] = []
        self.is_between_goes = False

    def next_go(self) -> None:
        """Say that the move is settled: later rolls, such as initiative, are no part of it."""
        self.is_between_goes = True

    def total(self, count: int, sides: int, who: str, why: Phrase) -> int:
        """Return the sum of some dice."""
        return self._record(Need(who, why, Luck.TOTAL, count, sides)).total if count else 0

    def faces(self, count: int, sides: int, who: str, why: Phrase) -> tuple[int, ...]:
        """For rolls where each single die matters."""
        return self._record(Need(who, why, Luck.FACES, count, sides)).faces if count else ()

    def exploding(self, count: int, sides: int, who: str, why: Phrase) -> int:
        """The total of dice that roll again, and add, on their highest face."""
        return self._record(Need(who, why, Luck.EXPLODING, count, sides)).total if count else 0

    def card(self, cards: Iterable[str], who: str, why: Phrase) -> str:
        """One of these cards. The game's state remembers which are left in its deck."""
        return self._record(Need(who, why, Luck.CARD, cards=tuple(cards))).card

    def _record(self, need: Need) -> Roll:
        roll = self._roll(need)
        self.rolls.append(replace(roll, begins_go=True) if self.is_between_goes else roll)
        self.is_between_goes = False
        return self.rolls[-1]

    @abstractmethod
    def _roll(self, need: Need) -> Roll: ...


class SeededDice(Dice):
    """Dice that the screen rolls."""

    def __init__(self, random: Random) -> None:
        super().__init__()
        self.whim = random

    def _roll(self, need: Need) -> Roll:
        return _thrown(need, self.whim)


class TypedDice(Dice):
    """Results in the order that the rules ask for them.

    `spare` rolls the blank ones, and with `roll_rest` all those after the last one too.
    """

    def __init__(
        self, entries: Iterable[Entry], spare: Random | None = None, roll_rest: bool = False
    ) -> None:
        super().__init__()
        self.unused = deque(entries)
        self.whim = spare or Random()
        self._roll_rest = roll_rest

    def _roll(self, need: Need) -> Roll:
        if not self.unused and not self._roll_rest:
            raise RollNeeded(need)
        entry = self.unused.popleft() if self.unused else None
        if entry is None or (isinstance(entry, str) and not entry.strip()):
            return _thrown(need, self.whim)
        is_short_text = isinstance(entry, str) and len(entry) <= TYPED_LIMIT
        bare = without_remarks(str(entry)) if is_short_text else entry
        roll = _read_card(need, bare) if need.kind is Luck.CARD else _read_dice(need, bare)
        if roll is None:
            raise Refusal(
                _(
                    "{prompt} can't give {entry}. {hint}",
                    prompt=need.prompt,
                    entry=quoted(str(entry)),
                    hint=need.hint,
                ),
                "roll",
            )
        return replace(roll, entry=str(bare))


def _thrown(need: Need, random: Random) -> Roll:
    # Only `random()` is promised to give the same numbers in every version of Python.
    if need.kind is Luck.CARD:
        card = need.cards[int(random.random() * len(need.cards))]
        return Roll(need.who, need.why, need.notation, card=card)
    faces, left = [], need.count
    while left:
        faces.append(1 + int(random.random() * need.sides))
        if not (need.kind is Luck.EXPLODING and faces[-1] == need.sides > 1):
            left -= 1
    return Roll(need.who, need.why, need.notation, need.sides, sum(faces), tuple(faces))


def _read_card(need: Need, entry: Entry) -> Roll | None:
    card = {card.casefold(): card for card in need.cards}.get(str(entry).strip().casefold())
    return Roll(need.who, need.why, need.notation, card=card) if card else None


def _read_dice(need: Need, entry: int | Sequence[int] | str) -> Roll | None:
    numbers = _numbers_in(entry)
    if _are_faces(need, numbers):
        return Roll(need.who, need.why, need.notation, need.sides, sum(numbers), numbers)
    if len(numbers) == 1 and _is_total(need, numbers[0]):
        return Roll(need.who, need.why, need.notation, need.sides, numbers[0])
    return None


def _numbers_in(entry: int | Sequence[int] | str) -> tuple[int, ...]:
    if not isinstance(entry, str):
        return (entry,) if isinstance(entry, int) else tuple(entry)
    if len(entry) > TYPED_LIMIT:
        raise Refusal(
            _("A typed roll may take {limit} characters. Type just the total.", limit=TYPED_LIMIT),
            "roll",
        )
    return tuple(map(int, re.findall(r"\d+", entry))) if _NUMBERS.fullmatch(entry.strip()) else ()


def _are_faces(need: Need, numbers: tuple[int, ...]) -> bool:
    again = numbers.count(need.sides) if need.kind is Luck.EXPLODING else 0
    return len(numbers) - again == need.count and all(1 <= n <= need.sides for n in numbers)


def _is_total(need: Need, total: int) -> bool:
    if need.kind is Luck.EXPLODING and need.count == 1 and total % need.sides == 0:
        return False  # a lone exploding die never stops on its highest face
    return need.kind is not Luck.FACES and need.lowest <= total <= need.highest


_MOST_TABLED = 24  # more dice than this are rolled a handful at a time


class QuickDice(SeededDice):
    """Each seat has its own stream of luck for each purpose, and a roll takes one number from it.

    So with the same seed, a monster's third attack is just as lucky after a change to its build.
    That takes much of the noise out of a comparison.
    """

    def __init__(self, seed: str, names: Sequence[str]) -> None:
        super().__init__(Random(seed))
        self._seed, self._names = seed, names
        self._streams: dict[tuple[str, str], Callable[[], float]] = {}

    def total(self, count: int, sides: int, who: str, why: Phrase) -> int:
        """Add up these dice, from the stream that this fighter has for this purpose."""
        luck = self._streams.get((who, why.key)) or self._stream(who, why)
        total = count
        while count > _MOST_TABLED:
            total += bisect(_thresholds(_MOST_TABLED, sides), luck())
            count -= _MOST_TABLED
        return total + bisect(_thresholds(count, sides), luck())

    def exploding(self, count: int, sides: int, who: str, why: Phrase) -> int:
        """Roll from the stream that all share, since each takes an unknown count of numbers."""
        total, luck = 0, self.whim.random
        while count:
            total += (face := 1 + int(luck() * sides))
            count -= face < sides or sides == 1
        return total

    def _record(self, need: Need) -> Roll:
        return self._roll(need)  # nobody will read them

    def _stream(self, who: str, why: Phrase) -> Callable[[], float]:
        # Spelled with spaces, so that a seed gives the fights that it always has.
        purpose = why.key.replace("-", " ")
        roller = self._names.index(who) if who in self._names else who
        luck = self._streams[who, why.key] = Random(f"{self._seed} {roller} {purpose}").random
        return luck


@cache
def _thresholds(count: int, sides: int) -> list[float]:
    """The chance of each total or less, from the lowest up to the last but one."""
    ways = [1]
    for _die in range(count):
        ways = [sum(ways[max(0, end - sides) : end]) for end in range(1, len(ways) + sides)]
    return [so_far / sides**count for so_far in accumulate(ways[:-1])]
