"""Finds the monsters in a PDF: in the file that we attach, in boxes typed into, or in its text."""

import logging
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from io import BytesIO
from itertools import accumulate, islice
from typing import Any

from pypdf import PdfReader, apply_configuration
from pypdf.errors import LimitReachedError

from webapp.core.document import ATTACHMENT
from webapp.core.text import Diagnostics
from webapp.errors import Refusal
from webapp.exchange import json_file, limits
from webapp.exchange.decoding import decode
from webapp.exchange.findings import Entry
from webapp.i18n import _, lazy

# pypdf logs each flaw that it works around. Our refusals say all that a user can act on.
logging.getLogger("pypdf").addHandler(logging.NullHandler())

Box = tuple[int, str, str]  # its page, its label and what was typed in it

_NO_TEXT = lazy(
    "This PDF has no text, only pictures of its pages. Use one whose words you can "
    "select, or type the monster in."
)
_BLANK = lazy(
    "This sheet is blank, or has lost its boxes. Type in the fillable sheet and "
    "save it, but don't print it to a PDF."
)
_NO_SHEETS = lazy(
    "This printout has lost its monster file, and shows only part of each monster. "
    "Use the PDF just as Stompsheet made it, or the record sheets."
)
_NO_MONSTER = lazy(
    "We can't find a monster in this PDF. A stat block needs a name and all of its game's scores."
)
_FROM_A_SHEET = lazy(
    "This PDF has lost its monster file, so we read its sheets. Pictures are left "
    "out, and a sheet may not show everything."
)


def entries(data: bytes, diagnostics: Diagnostics) -> Iterable[Entry]:
    """Return the monsters in a PDF, or refuse."""
    attached, boxes = _attachment_and_boxes(data)
    if attached is not None:
        return json_file.entries(decode(attached, diagnostics))
    return list(_typed_in(boxes)) or _in_text(data, diagnostics)


def _attachment_and_boxes(data: bytes) -> tuple[bytes | None, list[Box]]:
    try:
        with apply_configuration(
            zlib_maximum_output_length=limits.FILE_BYTES,
            lzw_maximum_output_length=limits.FILE_BYTES,
            run_length_maximum_output_length=limits.FILE_BYTES,
            brotli_maximum_output_length=limits.FILE_BYTES,
            stream_decoding_work_maximum_length=3 * limits.FILE_BYTES,
            jbig2dec_binary=None,
        ):
            reader = PdfReader(BytesIO(data))
            for file in reader.attachment_list:
                if ATTACHMENT in (file.name, file.alternative_name):
                    return file.content, []
            return None, list(islice(_boxes(reader), limits.CELLS))
    except LimitReachedError:
        raise Refusal(limits.TOO_BIG) from None
    except Exception:  # it can fail anywhere, in any way. The reader of text says why, or copes.
        return None, []


def _boxes(reader: PdfReader) -> Iterator[Box]:
    for number, page in enumerate(islice(reader.pages, limits.PDF_PAGES), 1):
        for annotation in page.annotations or ():
            box = annotation.get_object()
            if _inherited(box, "/FT") in ("/Tx", "/Ch"):
                label = _inherited(box, "/TU") or re.sub(r" #\d+$", "", _inherited(box, "/T"))
                yield number, label, _inherited(box, "/V").replace("\r", "\n").strip()


def _inherited(box: Any, key: str) -> str:
    """Some programs move a box's name and value to a field above it."""
    holder = box if key in box or "/Parent" not in box else box["/Parent"]
    return str(holder[key]) if key in holder and isinstance(holder[key], str) else ""


def _typed_in(boxes: Sequence[Box]) -> Iterator[Entry]:
    """A sheet's boxes are a roster's row, and the next sheet starts with its name."""
    if not any(text for _page, _label, text in boxes):
        return
    from webapp.exchange.spreadsheet import form_entry, is_a_name

    starts = [index for index, (_page, label, _text) in enumerate(boxes) if is_a_name(label)]
    for start, end in zip([0, *starts[1:]], [*starts[1:], len(boxes)], strict=True):
        cells = [(label, text) for _page, label, text in boxes[start:end]]
        if entry := form_entry(_("page {number}", number=boxes[start][0]), cells):
            yield entry


def _in_text(data: bytes, diagnostics: Diagnostics) -> list[Entry]:
    from webapp.exchange import pdf_text, record_sheets, stat_blocks, worded

    pages = pdf_text.pages_of(data, record_sheets.kicker_pattern())
    if not any(pages):
        raise Refusal(_NO_TEXT)
    if sheets := record_sheets.sheets_in(pages, diagnostics):
        diagnostics.note(_FROM_A_SHEET)
        blocks = [(sheet.page, sheet.stat_block()) for sheet in sheets[: limits.MONSTERS + 1]]
        found = [
            replace(entry, place=_("page {number}", number=page))
            for page, text in blocks
            for entry in stat_blocks.entries(text, diagnostics)
        ]
        return found or _refuse(_BLANK, diagnostics)
    text = pdf_text.text_of(pages)
    if record_sheets.printout_pattern().search(text):
        raise Refusal(_NO_SHEETS)
    first_lines = list(accumulate((page.count("\n") for page in text.split("\f")), initial=1))
    place = partial(_page_of, first_lines)
    return worded.found_in(text, diagnostics, place) or _refuse(_NO_MONSTER, diagnostics)


def _page_of(first_lines: list[int], line: int) -> str:
    return _("page {number}", number=bisect_right(first_lines, line))


def _refuse(message: str, diagnostics: Diagnostics) -> list[Entry]:
    diagnostics.notes.clear()
    raise Refusal(message)
