"""What workbooks share, whichever program saved them."""

from collections.abc import Iterable
from datetime import datetime
from itertools import islice
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from webapp.core.fields import whole_in
from webapp.errors import Refusal
from webapp.exchange import limits
from webapp.i18n import lazy

DAMAGED = lazy("This spreadsheet is damaged. Open it and save it again.")
NOT_A_WORKBOOK = lazy(
    "This is a zip or an office file, but no spreadsheet. Unzip it, save it as a "
    "PDF, or copy its text and paste that."
)
TOO_MANY_SHEETS = lazy("This has too many sheets. Keep {sheets} at the most.", sheets=limits.SHEETS)

Merge = tuple[int, int, int]  # the indexes of a cell's column, its first row and its last

_DIGITS = 15  # that a spreadsheet shows of a number


def check_archive(archive: ZipFile) -> None:
    """Refuse a zip that would unpack to more than a workbook may hold."""
    members = archive.infolist()
    if any(each.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for each in members):
        raise Refusal(NOT_A_WORKBOOK)
    if sum(each.file_size for each in members) > limits.UNPACKED_BYTES:
        raise Refusal(limits.TOO_BIG)
    # A member may lie about its size. This reads in small steps, and stops at the size claimed.
    if damaged := archive.testzip():
        raise BadZipFile(damaged)
    if sum(archive.read(each).count(b"<") for each in members) > limits.XML_TAGS:
        raise Refusal(limits.TOO_MANY_CELLS)


def cell_text(value: object) -> str:
    """Return a cell's value as a spreadsheet shows it."""
    match value:
        case None:
            return ""
        case float(number):
            whole = whole_in(number)
            return f"{number:.{_DIGITS}g}" if whole is None else str(whole)
        case datetime() as moment:
            return moment.date().isoformat()
    return str(value)


def fill_merged(rows: list[list[str]], merges: Iterable[Merge]) -> None:
    """Let a cell that is merged downwards, such as a shared origin, count for each of its rows."""
    fills = (
        (rows[top], row, column)
        for column, top, bottom in islice(merges, limits.MONSTERS)
        for row in rows[top + 1 : min(bottom, top + limits.MONSTERS) + 1]
        if sum(map(bool, row[: limits.COLUMNS])) > 2
    )
    for top_row, row, column in list(fills):
        if column < min(len(top_row), limits.COLUMNS):
            row += [""] * (column + 1 - len(row))
            row[column] = top_row[column]
