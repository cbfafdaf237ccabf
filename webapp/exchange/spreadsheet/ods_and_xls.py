"""Rows out of an OpenDocument spreadsheet, or a workbook from Excel 2003 or before."""

from collections.abc import Iterator
from io import BytesIO
from xml.parsers.expat import ParserCreate
from zipfile import ZipFile, is_zipfile

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from webapp.core.text import Diagnostics
from webapp.core.words import quoted
from webapp.errors import Refusal
from webapp.exchange import limits, spreadsheet
from webapp.exchange.findings import Entry
from webapp.exchange.spreadsheet.workbooks import (
    DAMAGED,
    NOT_A_WORKBOOK,
    TOO_MANY_SHEETS,
    Merge,
    cell_text,
    check_archive,
    fill_merged,
)
from webapp.i18n import _, lazy

_LOCKED = lazy("This spreadsheet is locked with a password. Use a copy without one.")
_UNKNOWN = lazy(
    "This office file is damaged or locked, or is no spreadsheet. Save it as .xlsx "
    "or as a PDF, with no password."
)


def entries(data: bytes, diagnostics: Diagnostics) -> Iterator[Entry]:
    """Yield the monsters on every visible sheet that is a roster."""
    is_zip = data.startswith(b"PK") and is_zipfile(BytesIO(data))
    try:
        merges = _check_ods(data) if is_zip else []
        sheets = _sheets(CalamineWorkbook.from_filelike(BytesIO(data)), merges, diagnostics)
    except (Refusal, KeyboardInterrupt, SystemExit):
        raise
    except PasswordError:
        raise Refusal(_LOCKED) from None
    except BaseException as error:  # the parser is Rust, whose panics are no Exception
        raise Refusal(DAMAGED if is_zip else _UNKNOWN) from error
    return spreadsheet.sheet_entries(sheets, diagnostics)


def _sheets(
    book: CalamineWorkbook, merges: list[list[Merge]], diagnostics: Diagnostics
) -> dict[str, list[list[str]]]:
    if len(book.sheets_metadata) > limits.SHEETS:
        raise Refusal(TOO_MANY_SHEETS)
    sheets, room = {}, limits.CELLS
    for index, about in enumerate(book.sheets_metadata):
        if about.visible != SheetVisibleEnum.Visible:
            diagnostics.note(_("We left out the hidden sheet {title}.", title=quoted(about.name)))
        elif about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_index(index)
            bottom, right = sheet.end or (0, 0)
            if (room := room - (bottom + 1) * (right + 1)) < 0:
                raise Refusal(limits.TOO_MANY_CELLS)
            rows = [list(map(cell_text, row)) for row in sheet.to_python(skip_empty_area=False)]
            fill_merged(rows, merges[index] if merges else _merges_of(sheet))
            sheets[about.name] = rows
    return sheets


def _merges_of(sheet: CalamineSheet) -> list[Merge]:
    return [(left, top, bottom) for (top, left), (bottom, _) in sheet.merged_cell_ranges or ()]


def _check_ods(data: bytes) -> list[list[Merge]]:
    """Return each sheet's merged cells, which the library doesn't give, if it is small enough."""
    with ZipFile(BytesIO(data)) as archive:
        check_archive(archive)
        if "mimetype" not in archive.namelist() or b"spreadsheet" not in archive.read("mimetype"):
            raise Refusal(NOT_A_WORKBOOK)
        if b"encryption-data" in archive.read("META-INF/manifest.xml"):
            raise Refusal(_LOCKED)
        survey, parser = _Survey(), ParserCreate()
        parser.StartElementHandler = survey.add
        parser.Parse(archive.read("content.xml"), True)
    return survey.merges


class _Survey:
    """Measures the sheets before they are built: one tag may repeat a cell a million times."""

    def __init__(self) -> None:
        self.merges: list[list[Merge]] = []
        self._room = limits.CELLS
        self._top = self._bottom = self._column = self._width = self._area = 0

    def add(self, tag: str, attributes: dict[str, str]) -> None:
        """Take in one tag."""
        if tag == "table:table":
            self.merges.append([])
            self._room -= self._area
            self._bottom = self._width = self._area = 0
        elif tag == "table:table-row":
            self._top, self._column = self._bottom, 0
            self._bottom += int(attributes.get("table:number-rows-repeated", 1))
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            if span := int(attributes.get("table:number-rows-spanned", 0)):
                self.merges[-1].append((self._column, self._top, self._top + span - 1))
            self._column += int(attributes.get("table:number-columns-repeated", 1))
            if any(name.startswith("office:") or name == "table:formula" for name in attributes):
                self._width = max(self._width, self._column)
                self._area = self._width * self._bottom
        elif tag == "text:s":
            self._room -= int(attributes.get("text:c", 1)) // limits.HEADING
        if self._area > self._room:
            raise Refusal(limits.TOO_MANY_CELLS)
