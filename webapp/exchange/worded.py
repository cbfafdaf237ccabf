"""Finds the monsters in text that people wrote, whether it is a roster or stat blocks."""

import re
from collections.abc import Callable, Iterable
from itertools import islice

from webapp.core.text import Diagnostics
from webapp.errors import Refusal
from webapp.exchange import limits, spreadsheet, stat_blocks
from webapp.exchange.findings import Entry
from webapp.exchange.spreadsheet import csv_file
from webapp.i18n import _, lazy
from webapp.i18n.formats import number

_OPENING_LINES = 5  # where the headings of a roster would be
_HALF_A_ROSTER = re.compile(r"[^\d\n]{1,400}\n(?:\d{1,4}[,;\t]){3}")  # headings, then no name
_CURE = lazy(
    "A stat block needs a name and all of its game's scores, and a roster needs a "
    "row of headings, with “Name” in it. To see an example, save one of the game's "
    "starters as text."
)


def entries(text: str, diagnostics: Diagnostics) -> Iterable[Entry]:
    """Return the monsters in a text, or refuse with what it lacks."""
    lacks_names = (
        _HALF_A_ROSTER.match(text) and _cure_for_roster(text) and not csv_file.rows_in(text)
    )
    if not lacks_names and (
        found := found_in(text, diagnostics, lambda line: _("line {number}", number=line))
    ):
        return found
    diagnostics.notes.clear()
    if csv_file.rows_in(text):
        raise Refusal(_("There are no monsters in here. Add a row for each, under the headings."))
    raise Refusal(
        _("We can't find a monster in this. {cure}", cure=_cure_for_roster(text) or _CURE)
    )


def found_in(text: str, diagnostics: Diagnostics, place: Callable[[int], str]) -> list[Entry]:
    """Return the monsters in a text, if there are any. `place` says where a line of it is."""
    if text.count("\n") > limits.LINES:
        raise Refusal(
            _(
                "This is too long. Split it into files of {lines} lines or fewer.",
                lines=number(limits.LINES),
            )
        )
    # A sentence with commas in it may look like a header, but no rows of numbers follow it.
    rows = csv_file.rows_in(text)
    if not (rows and spreadsheet.has_scores(rows)):
        blocks = stat_blocks.entries(text, diagnostics, place)
        if found := list(islice(blocks, limits.MONSTERS + 1)):
            return found
        diagnostics.notes.clear()
    return list(islice(spreadsheet.entries(rows, diagnostics), limits.MONSTERS + 1)) if rows else []


def _cure_for_roster(text: str) -> str:
    rows = (re.split(r"[\t;,|]", line) for line in text.split("\n", _OPENING_LINES)[:-1])
    return next(filter(None, map(spreadsheet.columns_to_add, rows)), "")
