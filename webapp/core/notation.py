"""How a game writes a monster as words, and reads them back.

A game's `Notation` need not be complete: every export is read back, and whatever the words lost
is added as JSON.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic

from webapp.core.document import M
from webapp.core.sheet_text import SheetText
from webapp.core.text import Data, Diagnostics, Span

if TYPE_CHECKING:
    from webapp.core.labels import Headings, Vocabulary


@dataclass(frozen=True)
class StatBlock(Generic[M]):
    """A game's stat block, without the name above it or the prose below it."""

    find: Callable[[str], Iterable[Span]]  # gives the heart of each block, such as its scores
    headings: "Headings"
    terms: "Vocabulary[Any]"  # the game's own words. A line of them is no monster's name.
    # Is given the fields that all games share, such as the name, and the rest of the text, which
    # has no markup and only BULLET for bullets.
    read: Callable[[Data, str, Diagnostics], Data]
    write: Callable[[M], Iterable[str]]  # gives lines
    # Gives the lines of a stat block, for a record sheet that has lost its monster file.
    from_sheet: Callable[[SheetText], Iterable[str]] = lambda sheet: ()
    prose: tuple[str, ...] = ("notes",)  # fields of free text, each printed under its name
    one_line: bool = False  # whether the first line follows the name, after a colon
    # Derived values that books also print another way, such as without a bonus.
    also_printed: Callable[[M], Mapping[str, int]] = lambda monster: {}


@dataclass(frozen=True)
class Rows(Generic[M]):
    """What a game adds to the spreadsheet columns that follow from its document."""

    # Other names for a field's path or a derived value's key, such as "str" or "es:fuerza".
    headings: Mapping[str, str] = field(default_factory=dict)
    # Columns that say more of the item in a list's column, as "Level 2" does of "Power 2". Each
    # heading has the way to write the two together, such as "{item} level {cell}".
    details: Mapping[str, str] = field(default_factory=dict)
    # Whether `read` has a use for a column that is no field's, given its heading and a cell.
    knows: Callable[[str, str], object] = lambda heading, cell: False
    # `write` gives the text of some lists, by path. `read` finds such text in a row's data,
    # and puts the lists in its place.
    write: Callable[[M], Mapping[str, str]] = lambda monster: {}
    read: Callable[[Data, Diagnostics], Data] = lambda data, diagnostics: data


@dataclass(frozen=True)
class Notation(Generic[M]):
    """A game's ways with words. Without a stat block, its text exports hold only JSON."""

    stat_block: StatBlock[M] | None = None
    rows: Rows[M] = field(default_factory=Rows)
