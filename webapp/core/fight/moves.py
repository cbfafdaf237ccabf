"""What the table does in a fight, and the record of what came of it."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter, ValidationError

from webapp.core.fight.commentary import Line, Phrasebook, Words
from webapp.core.fight.dice import Roll
from webapp.core.fight.maps import Motion
from webapp.core.fight.questions import Answers
from webapp.errors import Refusal
from webapp.i18n import lazy

T = TypeVar("T")

START = "start"
SET_GAUGE = "set-gauge"
SET_CONDITION = "set-condition"
SET_SIDE = "set-side"
SET_GONE = "set-gone"
SET_PLACE = "set-place"
OVERRULINGS = (SET_GAUGE, SET_CONDITION, SET_SIDE, SET_GONE, SET_PLACE)
JOIN = "latecomer"  # "join" is taken: stored fights have it as a game's own offer

COMPUTER = "computer"
DAMAGED = lazy("This fight's record is damaged. Start a new fight.")


@dataclass(frozen=True)
class Move:
    """An offer that is taken up, by its key, with the answers to its questions."""

    offer: str
    answers: Answers = field(default_factory=dict)
    by: str = field(
        default="", compare=False
    )  # who made it: COMPUTER, or the caller's name for them
    doer: Words = field(default="", compare=False)  # what the story calls them

    @classmethod
    def set_gauge(cls, seat: int | str, key: str, value: int | str) -> "Move":
        """Return the move by which the table overrules a number."""
        return cls(SET_GAUGE, {"seat": seat, "key": key, "value": value})

    @classmethod
    def set_condition(cls, seat: int | str, key: str, on: bool | str) -> "Move":
        """Return the move by which the table turns a condition on or off."""
        return cls(SET_CONDITION, {"seat": seat, "key": key, "value": on})

    @classmethod
    def set_side(cls, seat: int | str, side: str) -> "Move":
        """Return the move by which a fighter changes sides."""
        return cls(SET_SIDE, {"seat": seat, "value": side})

    @classmethod
    def set_gone(cls, seat: int | str, gone: bool | str) -> "Move":
        """Return the move by which a fighter leaves, or comes back."""
        return cls(SET_GONE, {"seat": seat, "value": gone})

    @classmethod
    def set_place(cls, seat: int | str, place: str) -> "Move":
        """Return the move by which the table puts a figure on the place with this name."""
        return cls(SET_PLACE, {"seat": seat, "value": place})


@dataclass(frozen=True)
class Undoing:
    """Somebody who took the fight back to a step, named as in a `Move`, and how often they did."""

    by: str
    doer: Words
    count: int = 1


@dataclass(frozen=True)
class Step:
    """One move, what was rolled, what was said, and the state that it left. Step 0 is the start.

    A fight goes on from its last step alone, so correcting a rule never rewrites its past.
    """

    number: int
    move: Move
    rolls: tuple[Roll, ...]
    lines: tuple[Line, ...]
    state: dict[str, Any]
    motions: tuple[Motion, ...] = ()  # in a fight that has a map
    undoings: tuple[Undoing, ...] = ()  # all that is left of the steps that once followed it

    def to_data(self) -> dict[str, Any]:
        """Return it as JSON-like data."""
        return to_data(self)

    @classmethod
    def read(cls, data: object, phrases: Phrasebook) -> "Step":
        """Return a stored step, with its phrases put into words."""
        return from_data(cls, data, phrases)


def to_data(record: object) -> dict[str, Any]:
    """A dataclass as JSON-like data."""
    data: dict[str, Any] = _adapter(cast(Hashable, type(record))).dump_python(record, mode="json")
    return data


def from_data(kind: type[T], data: object, phrases: Phrasebook | None = None) -> T:
    """A new dataclass that shares nothing with the data. Missing fields take their defaults."""
    try:
        record: T = _adapter(cast(Hashable, kind)).validate_python(data, context=phrases)
    except ValidationError:
        raise Refusal(DAMAGED) from None
    return record


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
