"""Lays a section out with PlutoPrint, whose wheels carry all that it needs."""

from base64 import b64encode
from collections.abc import Sequence
from functools import cache, lru_cache
from html import unescape
from io import BytesIO
from threading import Lock
from typing import Any, NamedTuple

from plutoprint import (
    IMAGE_FORMAT_A8,
    UNITS_MM,
    UNITS_PX,
    Book,
    ImageCanvas,
    PDFCanvas,
    ResourceData,
    ResourceFetcher,
    default_resource_fetcher,
)
from pypdf import PdfReader

from webapp.printing.engines import Rendered, Source
from webapp.printing.engines.fontconfig import find_settings
from webapp.printing.engines.line_breaks import with_whole_words
from webapp.printing.engines.own_assets import FONT_URLS, STATIC_URL, own_asset
from webapp.printing.fonts import foreign_letters
from webapp.printing.options import MARGIN_MM
from webapp.printing.pages import HEADING_MM

# Its libraries share their fonts between documents, and let go of Python's lock while they work.
_ONE_AT_A_TIME = Lock()

_PIXELS_PER_MM = UNITS_MM / UNITS_PX

_OVERHANG = 4  # pixels, by which the last line of a page can reach on to the next, unseen

_CELL = 32  # pixels each way, in which one letter is drawn on trial
_CELLS_AT_ONCE = 500  # a canvas can't be much taller
_NO_LETTER = "\u0378"  # which Unicode leaves unused
# What a missing letter looks like, and a missing emoji.
_EMPTY_BOXES = (_NO_LETTER, f"<span>{_NO_LETTER}</span>")
_TRIAL_RULES = f"""
    @page {{ size: {_CELL}px {_CELL}px; margin: 0; }}
    p {{ height: {_CELL}px; padding-left: 8px; font-size: 16px; line-height: {_CELL}px; }}
    span {{ font-family: emoji; line-height: 0; }}
"""

find_settings()


class _Page(NamedTuple):
    book: Book  # the layout to take it from
    number: int


class OwnAssets(ResourceFetcher):
    """Stands in for PlutoPrint's fetcher, which would open any file or address."""

    def fetch_url(self, url: str) -> ResourceData:
        """Return one of our own files. For any other address, PlutoPrint gets nothing."""
        if url in FONT_URLS:
            return _font(url)
        try:
            return ResourceData(*own_asset(url), "utf-8")
        except ValueError:
            return ResourceData(b"")


def render(source: Source) -> Rendered:
    """Lay a section out as a small PDF."""
    with _ONE_AT_A_TIME:
        letters = foreign_letters(unescape(source.html))
        return Rendered(_pdf(_pages(source)), _missing(letters), "PlutoPrint")


def _pdf(pages: Sequence[_Page], area: tuple[float, float, float, float] | None = None) -> bytes:
    """`area` is the part of each page to draw: its left, top, width and height, in pixels."""
    output = BytesIO()
    with PDFCanvas.create_for_stream(output, pages[0].book.get_page_size_at(0)) as canvas:
        canvas.scale(UNITS_PX, UNITS_PX)
        if area:
            canvas.clip_rect(*area)
        for book, number in pages:
            book.render_page(canvas, number)
            canvas.show_page()
    return output.getvalue()


def _pages(source: Source) -> list[_Page]:
    """PlutoPrint gives every page the margins of the first, so a heading needs a second layout.

    That one has the later pages' margins and starts as much higher up, so that its first page ends
    in the same place. It rounds the room on a page up to whole pixels, so we keep to those.
    """
    setup, html = source.pages, with_whole_words(source.html)
    width, height = (side * _PIXELS_PER_MM for side in setup.size_mm)
    margin = MARGIN_MM * _PIXELS_PER_MM
    spare = (width - 2 * margin) % 1 + 0.01
    rules = f"{setup.css} @page {{ margin-right: {margin + spare}px; }}"
    first = _book(html, source.styles, rules)
    if first.get_page_count() <= 1 or not setup.heading:
        return [_Page(first, number) for number in range(max(first.get_page_count(), 1))]
    heading = round(HEADING_MM * _PIXELS_PER_MM)
    top, bottom = margin + heading, height - setup.bottom_mm * _PIXELS_PER_MM
    rules += f"@page :first {{ margin-top: {top}px; }} body {{ margin-top: -{heading}px; }}"
    rest = _book(html, source.styles, rules)
    later = [_Page(rest, number) for number in range(1, rest.get_page_count())]
    # It starts a page even if only the room round something has spilled over.
    top += _OVERHANG
    if later and not _has_words(_pdf(later[-1:], area=(0, top, width, bottom - top))):
        later.pop()
    return [_Page(first, 0), *later]


def _has_words(pdf: bytes) -> bool:
    resources: Any = PdfReader(BytesIO(pdf)).pages[0]["/Resources"]
    return "/Font" in resources


def _book(html: str, styles: tuple[str, ...], rules: str) -> Book:
    book = Book()
    book.custom_resource_fetcher = OwnAssets()
    names = (*styles, "print/plutoprint.css")
    imports = "".join(f'@import url("{STATIC_URL}css/{name}");' for name in names)
    book.load_html(html, user_style=imports + rules, base_url=STATIC_URL)
    return book


@cache
def _font(url: str) -> ResourceData:
    """Decoded by PlutoPrint, so that the bytes are its own.

    It keeps fonts until after Python has shut down, and would crash then on freeing Python's.
    """
    content, media_type = own_asset(url)
    written_in = f"data:{media_type};base64,{b64encode(content).decode()}"
    return default_resource_fetcher.fetch_url(written_in)


@lru_cache(maxsize=16)
def _missing(letters: frozenset[str]) -> frozenset[str]:
    """PlutoPrint doesn't tell which letters it found no font for, so we draw them and look."""
    missing, waiting = set(), list(letters)
    while trial := waiting[:_CELLS_AT_ONCE]:
        del waiting[:_CELLS_AT_ONCE]
        looks = _looks([*_EMPTY_BOXES, *trial])
        boxes, drawn = looks[: len(_EMPTY_BOXES)], looks[len(_EMPTY_BOXES) :]
        missing |= {letter for letter, look in zip(trial, drawn, strict=True) if look in boxes}
    return frozenset(missing)


def _looks(cells: list[str]) -> list[bytes]:
    html = "<!doctype html>" + "".join(f"<p>{cell}</p>" for cell in cells)
    with ImageCanvas(_CELL, _CELL * len(cells), IMAGE_FORMAT_A8) as canvas:
        _book(html, ("print/base.css",), _TRIAL_RULES).render_document(canvas)
        pixels, size = bytes(canvas.get_data()), canvas.get_stride() * _CELL
    return [pixels[start : start + size] for start in range(0, len(pixels), size)]
