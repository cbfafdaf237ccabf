"""What a game prints: its record sheet, a roster of its own, and pieces for the table."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from webapp.core.document import M
from webapp.i18n import english, lazy


@dataclass(frozen=True)
class Piece:
    """One page for the table, such as a ruler or a chart.

    Its `template` lays out its `facts`. If they are a function, it is called for each print.
    """

    key: str
    label: str
    blurb: str
    template: str
    facts: object = None


HEX_MAT = Piece(
    "mat",
    lazy("Hex mat"),
    lazy("One-inch hexes. Tape the pages together in any order."),
    "print/mat.html",
)


@dataclass(frozen=True)
class Roster(Generic[M]):
    """A game's own way to print many monsters together. `pages_of` gives each page's facts."""

    label: str
    template: str
    pages_of: Callable[[Sequence[M]], Iterable[object]]
    styles: tuple[str, ...] = ()
    blurb: str = ""


@dataclass(frozen=True)
class Worksheet(Generic[M]):
    """A page for building with a pencil. `facts_for` gives a monster's prices and limits."""

    template: str
    facts_for: Callable[[M], object]
    styles: tuple[str, ...] = ()


@dataclass(frozen=True)
class Printables(Generic[M]):
    """All that a game prints. `sheet_template` lays out what `sheet_of` or `blank_sheet` gives."""

    sheet_template: str
    sheet_of: Callable[[M], object]
    blank_sheet: Callable[[], object]
    sheet_styles: tuple[str, ...] = ()
    pieces: tuple[Piece, ...] = ()
    piece_styles: tuple[str, ...] = ()
    roster: Roster[M] | None = None
    worksheet: Worksheet[M] | None = None
    first_rules: Piece | None = None  # the page of rules in a pack for a first game
    # The key of the picture beside each label of a card or a sheet, which may be blank.
    icons_of: Callable[[M | None], Mapping[str, str]] = lambda monster: {}


def growth_of(messages: Iterable[str]) -> float:
    """Return how many times longer some lazy words are in the reader's language than in English."""
    spoken, plain = zip(*((len(str(each)), len(english(each))) for each in messages), strict=True)
    return sum(spoken) / sum(plain)
