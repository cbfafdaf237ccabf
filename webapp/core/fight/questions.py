"""The few things that a fight must ask the table, and how their answers are read."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from webapp.core.fields import described, read_inches, read_text, read_whole
from webapp.core.fight.hexes import NAMES, PLACE_NAMED
from webapp.errors import Fault, Refusal
from webapp.i18n import _, english

Answer = bool | int | float | str
Answers = Mapping[str, Answer]

_YES = ("true", "yes", "on", "y", "1", "sí", "si")
_NO = ("false", "no", "off", "n", "0")


@dataclass(frozen=True)
class Option:
    """One answer to a `Choice`."""

    value: str
    label: str
    note: str = ""  # such as the odds against this target
    why_not: str = ""  # set where it is shown but cannot be chosen
    seat: int | None = None  # the fighter that it stands for, so that a page can show its picture


@dataclass(frozen=True)
class Choice:
    """Pick one. With no `default`, the first option that is allowed is taken."""

    kind: ClassVar[str] = "choice"
    key: str
    label: str
    options: tuple[Option, ...]
    default: str = ""
    rare: bool = False  # the default nearly always does, so a page may fold it away

    def __post_init__(self) -> None:
        allowed = [option.value for option in self.options if not option.why_not]
        if allowed and self.default not in allowed:
            object.__setattr__(self, "default", allowed[0])

    def read(self, given: object) -> str:
        """Return the option that was picked, or raise `ValueError`."""
        for option in self.options:
            if option.value == str(given):
                if option.why_not:
                    raise ValueError(str(option.why_not))
                return option.value
        raise ValueError(_("Pick one from the list, not {given}.", given=described(given)))


@dataclass(frozen=True)
class Number:
    """A whole number in a range."""

    kind: ClassVar[str] = "number"
    key: str
    label: str
    default: int = 0
    least: int = 0
    most: int = 999
    rare: bool = False

    def read(self, given: object) -> int:
        """Return the number, or raise `ValueError`."""
        return read_whole(given, self.least, self.most)


@dataclass(frozen=True)
class Distance:
    """Inches, as a ruler gives them: a fraction will do."""

    kind: ClassVar[str] = "distance"
    least: ClassVar[int] = 0
    key: str
    label: str
    default: int = 0
    most: int = 999
    rare: bool = False

    def read(self, given: object) -> float:
        """Return the inches, or raise `ValueError`."""
        return read_inches(given, self.most)


@dataclass(frozen=True)
class YesNo:
    """A box to tick."""

    kind: ClassVar[str] = "yes-no"
    key: str
    label: str
    default: bool = False
    rare: bool = False

    def read(self, given: object) -> bool:
        """Return whether it is ticked, or raise `ValueError`."""
        word = str(given).strip().casefold()
        if word not in _YES + _NO:
            raise ValueError(_("Answer yes or no, not {given}.", given=described(given)))
        return word in _YES


@dataclass(frozen=True)
class Text:
    """A few words, such as a hero's name."""

    kind: ClassVar[str] = "text"
    key: str
    label: str
    default: str = ""
    longest: int = 60
    rare: bool = False

    def read(self, given: object) -> str:
        """Return the text on one line, or raise `ValueError`. Our own suggestion is English."""
        text = read_text(given, self.longest, one_line=True)
        return english(self.default) if text == str(self.default) else text


class Spot(NamedTuple):
    """What choosing a place on the map would mean."""

    inches: int = 0
    danger: str = ""  # a sentence, such as "You would cross lava."
    far: bool = False  # getting there takes the whole go
    path: tuple[int, ...] = ()  # the places on the way, and then itself


@dataclass(frozen=True)
class Place:
    """A place on the map, which is answered by its name. With no `default`, the rules choose."""

    kind: ClassVar[str] = "place"
    key: str
    label: str
    spots: Mapping[int, Spot]  # the places that may be chosen
    default: str = ""
    rare: bool = False

    def read(self, given: object) -> str:
        """Return the place's name, or raise `ValueError`."""
        name = str(given).strip().upper()
        if name not in PLACE_NAMED:
            raise ValueError(
                _(
                    "Pick a place on the map, such as {place}, not {given}.",
                    place=NAMES[0],
                    given=described(given),
                )
            )
        if PLACE_NAMED[name] not in self.spots:
            raise ValueError(_("{name} is taken or out of reach. Pick another place.", name=name))
        return name


Question = Choice | Number | Distance | YesNo | Text | Place


def why_none(options: Sequence[Option]) -> str:
    """The first option's reason where none of them is allowed, and otherwise nothing."""
    return options[0].why_not if options and all(option.why_not for option in options) else ""


def _usual(question: Question) -> Answer:
    """A box may suggest a name in its reader's language. With no answer, that is its English."""
    return english(question.default) if isinstance(question, Text) else question.default


def read_answers(questions: Iterable[Question], given: Mapping[str, object]) -> dict[str, Answer]:
    """An answer of the right type for each question. Missing and blank ones take the default."""
    answers: dict[str, Answer] = {}
    faults = []
    for question in questions:
        value = given.get(question.key)
        try:
            answers[question.key] = (
                _usual(question) if value in (None, "") else question.read(value)
            )
        except ValueError as error:
            faults.append(Fault(question.key, str(error)))
    if faults:
        raise Refusal.of(faults)
    return answers
