"""A fight as a page sees it, whatever the game. A seat is a place in `View.fighters`."""

from collections.abc import Callable
from dataclasses import dataclass, field

from webapp.core.fight.commentary import Phrase
from webapp.core.fight.maps import MapView
from webapp.core.fight.questions import Answers, Option, Question


@dataclass(frozen=True)
class Gauge:
    """A number that the table may overrule, from `least` to `most`.

    An overruling stores its `label` and `group`, so they are `lazy`, like a condition's label.
    """

    key: str
    label: str
    value: int
    most: int
    least: int = 0
    group: str = ""  # such as the part of the body that it belongs to
    bar: bool = True  # False for a plain count, where more is not healthier


@dataclass(frozen=True)
class Condition:
    """Those that are off are listed too, so that the table can turn them on."""

    key: str
    label: str
    on: bool
    meaning: str = ""
    settable: bool = True
    welcome: bool = False  # it is good news, so a page must not show it as an alarm


@dataclass(frozen=True)
class Fighter:
    """One seat on the scoreboard. The game gives the first three fields, and the kit the rest."""

    gauges: tuple[Gauge, ...] = ()
    conditions: tuple[Condition, ...] = ()
    note: str = ""  # such as "Evade 15 · Toughness 9"
    name: str = ""
    out: bool = False
    gone: bool = False  # it has left, unbeaten
    side: str = ""  # empty for one that takes no side, such as a building
    moved_with: tuple[int, ...] = ()  # for one beyond the line-up, whose players may move it too


@dataclass(frozen=True)
class Offer:
    """Something that may be done now, with what doing it does. Or with `why_not`, it may not."""

    key: str  # stored fights hold it, so it never changes
    label: str
    play: Callable[[Answers], object] | None = field(default=None, compare=False, repr=False)
    group: str = ""
    note: str = ""  # what it does
    odds: str = ""  # with the default answers
    odds_with: Callable[[Answers], str] | None = field(default=None, compare=False, repr=False)
    why_not: str = ""
    questions: tuple[Question, ...] = ()
    rare: bool = False
    prepares: bool = False  # it may be saved in an encounter, so its answers name no seat


@dataclass(frozen=True)
class Turn:
    """Who must choose, and from what. At least one offer is allowed."""

    acting: int | None  # None where the table chooses
    prompt: str  # such as "Slugmaw's go!"
    offers: tuple[Offer, ...]
    waiting: tuple[int, ...] = ()  # the seats still to act in this round, in order


@dataclass(frozen=True)
class Ending:
    """How a fight came out. A draw has no winners."""

    text: Phrase
    winners: tuple[int, ...] = ()


@dataclass(frozen=True)
class View:
    """The line-up has the first seats. Any others, such as buildings, have no picture."""

    fighters: tuple[Fighter, ...]
    round: Phrase  # such as "Turn 3"
    sides: tuple[Option, ...]
    map: MapView | None = field(default=None, kw_only=True)
    acting: int | None = None
    prompt: str = ""
    offers: tuple[Offer, ...] = ()  # the turn's, and then the game master's
    waiting: tuple[int, ...] = ()
    ending: Ending | None = None
    glance: tuple[
        tuple[str, str], ...
    ] = ()  # lines to keep in view; one with no name is a footnote
