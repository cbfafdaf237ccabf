"""The text of a PDF's pages, with what its type says of it: headings, paragraphs and bold words."""

import ctypes
import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import pairwise
from math import hypot
from statistics import median
from threading import Lock

import pypdfium2
from pypdfium2 import raw

from webapp.core.fields import NAME_LIMIT
from webapp.errors import Refusal
from webapp.exchange import limits
from webapp.i18n import _, lazy
from webapp.i18n.formats import number

LOCKED = lazy("This PDF is locked with a password. Use a copy without one.")
DAMAGED = lazy("This PDF is damaged. Download it again.")

# PDFium joins a line that ends in a hyphen to the next, and leaves a mark in the hyphen's place.
_HYPHENS = "\x02\ufffe"
_LINE = re.compile(f"[^\r\n{_HYPHENS}]+[{_HYPHENS}]?")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\ufffe]")
_HEADING_SIZE, _PARAGRAPH_GAP = 1.15, 1.35  # times those of the body text
_FONT_NAME_BYTES = 200
_FAR_BELOW = 200  # points
_ONE_AT_A_TIME = Lock()  # PDFium is not safe for threads


@dataclass(frozen=True)
class Word:
    """A word on a page. Distances are in points, from the left and from the foot."""

    text: str
    font: str
    size: float
    left: float
    baseline: float


Line = Sequence[Word]
Page = Sequence[Line]


def pages_of(data: bytes, in_detail: re.Pattern[str]) -> list[Page]:
    """Return each page's lines, in the order that they were written.

    Measuring each word is slow, so all but the last word of a line come as one, until a page has
    something that matches `in_detail`.
    """
    pages: list[Page] = []
    room, by_word = limits.BLOCK_TEXT, False
    try:
        with _ONE_AT_A_TIME, closing(pypdfium2.PdfDocument(data)) as document:
            if len(document) > limits.PDF_PAGES:
                raise Refusal(
                    _(
                        "This has over {pdf_pages} pages. Split it into files.",
                        pdf_pages=number(limits.PDF_PAGES),
                    )
                )
            for index in range(len(document)):
                with closing(document[index]) as page, closing(page.get_textpage()) as letters:
                    if (room := room - letters.count_chars()) < 0:
                        raise Refusal(limits.TOO_MUCH_TEXT)
                    text = letters.get_text_range()
                    by_word = by_word or bool(in_detail.search(text))
                    pages.append(list(_lines(letters, text, by_word=by_word)))
    except pypdfium2.PdfiumError as error:
        is_locked = error.err_code == raw.FPDF_ERR_PASSWORD
        raise Refusal(LOCKED if is_locked else DAMAGED) from None
    return pages


def words_of(line: Line) -> str:
    """Return a line's text."""
    return " ".join(word.text for word in line)


def text_of(pages: Sequence[Page]) -> str:
    """Return pages as Markdown would have them, with a form feed between each and the next."""
    lines = [line for page in pages for line in page]
    size = median([line[0].size for line in lines if len(words_of(line)) > 20] or [10.0])
    drops = (
        above[0].baseline - line[0].baseline for page in pages for above, line in pairwise(page)
    )
    leading = median([drop for drop in drops if size / 2 < drop < 3 * size] or [1.2 * size])
    return "\n\f".join("\n".join(_marked_up(page, size, leading)) for page in pages)


def _marked_up(page: Page, size: float, leading: float) -> list[str]:
    lines: list[str] = []
    for above, line in pairwise([(), *page]):
        text, drop = words_of(line), above[0].baseline - line[0].baseline if above else 0
        is_large = min(word.size for word in line) > _HEADING_SIZE * size
        if not (is_large and len(text) <= NAME_LIMIT and any(map(str.isalpha, text))):
            lines += ["", text] if drop > _PARAGRAPH_GAP * leading else [text]
        elif above and above[0].size == line[0].size and 0 < drop < _PARAGRAPH_GAP * line[0].size:
            lines[-1] += f" {text}"  # a heading on two lines
        else:
            lines += ["", f"# {text}"]
    return lines


def _lines(letters: pypdfium2.PdfTextPage, text: str, *, by_word: bool) -> Iterator[Line]:
    position = units = 0  # PDFium counts in UTF-16
    for line in _LINE.finditer(text):
        words: list[Word] = []
        for word in re.finditer(r"\S+" if by_word else r"\S.*(?=\s\S)|\S+", line[0].rstrip()):
            start = line.start() + word.start()
            units += len(text[position:start].encode("utf-16-le", "replace")) // 2
            position = start
            plain = _UNPRINTABLE.sub("", re.sub(f"[{_HYPHENS}]", "-", word[0])).strip()
            index = raw.FPDFText_GetCharIndexFromTextIndex(letters, units)
            if not plain:
                continue
            measured = _measured(plain, letters, index)
            # PDFium joins the heading of a continued sheet to the half sheet below it.
            if by_word and words and words[-1].baseline - measured.baseline > _FAR_BELOW:
                yield words
                words = []
            words.append(measured)
        if words:
            yield words


def _measured(text: str, letters: pypdfium2.PdfTextPage, index: int) -> Word:
    left, baseline, matrix = ctypes.c_double(), ctypes.c_double(), raw.FS_MATRIX()
    font = ctypes.create_string_buffer(_FONT_NAME_BYTES)
    raw.FPDFText_GetCharOrigin(letters, index, left, baseline)
    raw.FPDFText_GetMatrix(letters, index, matrix)
    raw.FPDFText_GetFontInfo(letters, index, font, _FONT_NAME_BYTES, None)
    size = raw.FPDFText_GetFontSize(letters, index) * hypot(matrix.c, matrix.d)
    return Word(text, font.value.decode(errors="replace"), size, left.value, baseline.value)
