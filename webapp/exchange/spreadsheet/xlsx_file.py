"""Rows in and out of an Excel workbook."""

import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import chain, pairwise, repeat
from typing import Any
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.styles import Alignment, Font
from openpyxl.utils import column_index_from_string, get_column_letter
from openpyxl.worksheet.formula import ArrayFormula

from webapp.core.text import Diagnostics
from webapp.core.words import quoted
from webapp.errors import Refusal
from webapp.exchange import limits, spreadsheet
from webapp.exchange.findings import Entry
from webapp.exchange.spreadsheet.workbooks import (
    DAMAGED,
    NOT_A_WORKBOOK,
    TOO_MANY_SHEETS,
    cell_text,
    check_archive,
    fill_merged,
)
from webapp.i18n import _

_WIDEST_COLUMN = 60
_LONGEST_WRAPPED = 400
_MERGE = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
_ROW = re.compile(rb"<(?:\w+:)?row[\s>/]")
# Excel's way to write a character by its number.
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")

# openpyxl warns of each style and extension that it drops, and we only want the values.
warnings.filterwarnings("ignore", module=r"openpyxl\.")


@dataclass
class _Room:
    """How much more of a workbook may be read."""

    cells: int = limits.CELLS
    blank_cells: int = limits.BLANK_CELLS
    blank_rows: int = limits.BLANK_ROWS

    def take(self, cells: int, blank_cells: int) -> None:
        """Count one row."""
        self.cells -= cells
        self.blank_cells -= blank_cells
        self.blank_rows -= not cells
        if self.cells < 0 or self.blank_cells < 0 or self.blank_rows < 0:
            raise Refusal(limits.TOO_MANY_CELLS)


def entries(data: bytes, diagnostics: Diagnostics) -> Iterator[Entry]:
    """Yield the monsters on every visible sheet that is a roster."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            if not any(name.startswith("xl/") for name in archive.namelist()):
                raise Refusal(NOT_A_WORKBOOK)
            check_archive(archive)
            if any(map(_has_endless_row, map(archive.read, archive.infolist()))):
                raise Refusal(limits.TOO_MANY_CELLS)
        sheets = _sheets(data, diagnostics)
    except Refusal:
        raise
    except Exception as error:  # a damaged workbook can fail anywhere in the parser, in any way
        raise Refusal(DAMAGED) from error
    return spreadsheet.sheet_entries(sheets, diagnostics)


def write(table: Sequence[Sequence[str | int]]) -> bytes:
    """Write rows as a workbook of one sheet."""
    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title, sheet.freeze_panes = "Monsters", "B2"
    bold, wrapped, top = (
        Font(bold=True),
        Alignment(vertical="top", wrap_text=True),
        Alignment(vertical="top"),
    )
    for number, column in enumerate(zip(*table, strict=True), 1):
        longest = max(len(str(value)) for value in column)
        sheet.column_dimensions[get_column_letter(number)].width = min(longest + 3, _WIDEST_COLUMN)
        for row, value in enumerate(column, 1):
            cell = sheet.cell(row, number)
            cell.alignment = wrapped if len(str(value)) <= _LONGEST_WRAPPED else top
            if isinstance(value, int):
                cell.value = value
            elif value:
                cell.value = re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", value)
                # Text stays text, even "=1+1", and even after someone edits the cell.
                cell.data_type, cell.quotePrefix = "s", value[0] in "=+-@'"
        sheet.cell(1, number).font = bold
    file = BytesIO()
    workbook.save(file)
    return file.getvalue()


def _has_endless_row(xml: bytes) -> bool:
    """openpyxl builds the whole of a row before we can count its cells."""
    rows = pairwise(chain((row.start() for row in _ROW.finditer(xml)), [len(xml)]))
    return any(xml.count(b"<", start, end) > limits.XML_TAGS_IN_A_ROW for start, end in rows)


def _sheets(data: bytes, diagnostics: Diagnostics) -> dict[str, list[list[str]]]:
    """The text of each sheet. A formula gives its saved result, or else itself."""
    results = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    formulas = load_workbook(BytesIO(data), read_only=True, keep_links=False)
    if len(results.worksheets) > limits.SHEETS:
        raise Refusal(TOO_MANY_SHEETS)
    sheets: dict[str, list[list[str]]] = {}
    room = _Room()
    for sheet, typed in zip(results.worksheets, formulas.worksheets, strict=True):
        if sheet.sheet_state != "visible":
            diagnostics.note(_("We left out the hidden sheet {title}.", title=quoted(sheet.title)))
            continue
        rows = sheets[sheet.title] = _rows(sheet, typed, room)
        fill_merged(rows, _merges(sheet))
    return sheets


def _rows(results: Any, formulas: Any, room: _Room) -> list[list[str]]:
    """Down to the last row with anything in it. A height or a colour alone is nothing."""
    for sheet in (results, formulas):
        sheet.reset_dimensions()  # some programs state the wrong size
    rows: list[list[str]] = []
    both = zip(results.iter_rows(), formulas.iter_rows(values_only=True), strict=True)
    for above, (cells, sources) in enumerate(both):
        width = _width(sources)
        room.take(width, len(sources) - width)
        if width:
            rows += repeat([], above - len(rows))
            rows.append(list(map(_text, cells[:width], sources)))
    return rows


def _width(values: Sequence[object]) -> int:
    """Up to the last that is filled in."""
    width = len(values)
    while width and values[width - 1] is None:
        width -= 1
    return width


def _merges(sheet: Any) -> Iterator[tuple[int, int, int]]:
    with sheet._get_source() as xml:  # openpyxl lists merged cells only if it builds every cell
        merges = _MERGE.findall(xml.read())
    for letters, top, bottom in merges:
        yield column_index_from_string(letters.decode()) - 1, int(top) - 1, int(bottom) - 1


def _text(cell: Any, source: object) -> str:
    # A formula whose result is empty text has no value either, but it does have that type.
    is_saved = cell.value is not None or cell.data_type == "str"
    match cell.value if is_saved else source:
        case str(text):
            return _ESCAPE.sub(_character, text)
        case ArrayFormula(text=formula):
            return formula or ""
        case other:
            return cell_text(other)


def _character(escape: re.Match[str]) -> str:
    character = chr(int(escape[1], 16))
    return character if character.isprintable() or character in "\n\t" else ""
