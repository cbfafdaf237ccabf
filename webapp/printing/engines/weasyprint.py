"""Lays a section out with WeasyPrint, which needs Pango."""

import gc
import logging
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from itertools import chain
from threading import Lock
from typing import Any

from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from webapp.printing.engines import Rendered, Source
from webapp.printing.engines.own_assets import STATIC_URL, own_asset
from webapp.printing.tagging import Content, Tag
from webapp.scratch import ScratchFolder

_OBJECTS_BETWEEN_COLLECTIONS = 200_000  # more than a page makes
_CELLS = ("TH", "TD")
_ROLES = {"H1", "H2", "H3", "P", "L", "LI", "LBody", "Table", "TR", *_CELLS}

# Every render shares one Pango font map, which is not safe to use from two threads at once.
_ONE_AT_A_TIME = Lock()


class OwnAssets(URLFetcher):  # type: ignore[misc]
    """Stands in for WeasyPrint's fetcher, which would open any file or address."""

    def __init__(self) -> None:
        super().__init__(allowed_protocols=())

    def fetch(self, url: str, headers: object = None) -> URLFetcherResponse:
        """Return one of our own files, and refuse any other address."""
        content, media_type = own_asset(url)
        return URLFetcherResponse(url, content, {"Content-Type": media_type})


def render(source: Source) -> Rendered:
    """Lay a section out as a small PDF."""
    with _ONE_AT_A_TIME, _collecting_seldom(), _noting_missing_letters() as missing:
        html = HTML(string=source.html, base_url=STATIC_URL, url_fetcher=_fetcher())
        stylesheets = [*map(_stylesheet, source.styles), _page_rules(source.pages.css)]
        tags: list[Tag] = []
        pdf = html.write_pdf(
            font_config=_font_config(),
            stylesheets=stylesheets,
            pdf_tags=True,
            finisher=lambda _, unwritten: tags.extend(_take_tags(unwritten)),
        )
    return Rendered(pdf, frozenset(missing), "WeasyPrint", tuple(tags))


def _take_tags(pdf: Any) -> list[Tag]:
    """Take the structure out of a PDF that is yet to be written, and keep what has a meaning.

    WeasyPrint has an element for every box, which is several times what a reader needs.
    """
    pages = {reference: number for number, reference in enumerate(pdf.page_references)}

    def found(reference: bytes) -> Any:
        return pdf.objects[int(reference.split()[0])]

    def read(element: Any) -> Iterator[Tag | Content]:
        children: list[Tag | Content] = []
        for child in element.get("K", ()):
            is_mark = isinstance(child, int)
            children += [Content(pages[element["Pg"]], child)] if is_mark else read(found(child))
        role = element.get("S", "").removeprefix("/")
        if role == "Figure":
            if "Alt" in element:  # the others are decoration
                yield Tag(role, tuple(children), element["Alt"].string)
        elif role not in _ROLES:
            yield from children
        elif children or role in _CELLS:
            # One paragraph's inner boxes come as paragraphs too.
            inner = (_unwrapped(role, each) for each in children)
            yield Tag(role, tuple(chain.from_iterable(inner)))

    root = found(pdf.catalog.pop("StructTreeRoot"))
    top = list(read(root))
    del pdf.objects[found(root["ParentTree"]).number :]  # it was added last, from there on
    return [each if isinstance(each, Tag) else Tag("P", (each,)) for each in top]


def _unwrapped(role: str, child: Tag | Content) -> tuple[Tag | Content, ...]:
    return child.children if isinstance(child, Tag) and child.role == role else (child,)


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """A layout's boxes all live until it ends, so looking for garbage among them wastes time."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@contextmanager
def _noting_missing_letters() -> Iterator[set[str]]:
    """WeasyPrint tells of each in its log. We give a warning of our own instead."""
    letters: set[str] = set()

    def is_other_news(record: logging.LogRecord) -> bool:
        if str(record.msg).startswith(".notdef glyph") and isinstance(record.args, tuple):
            letters.add(str(record.args[0]))
            return False
        return "no required alt" not in str(record.msg)  # an empty one marks decoration

    log = logging.getLogger("weasyprint")
    log.addFilter(is_other_news)
    try:
        yield letters
    finally:
        log.removeFilter(is_other_news)


@cache
def _fetcher() -> OwnAssets:
    return OwnAssets()


@cache
def _font_config() -> FontConfiguration:
    return FontConfiguration()


@cache
def _font_folder() -> ScratchFolder:
    return ScratchFolder()


@cache
def _stylesheet(name: str) -> CSS:
    # WeasyPrint copies our fonts to a temporary folder, which a killed process would leave behind.
    usual, tempfile.tempdir = tempfile.tempdir, str(_font_folder().path)
    try:
        url = f"{STATIC_URL}css/{name}"
        return CSS(url=url, encoding="utf-8", url_fetcher=_fetcher(), font_config=_font_config())
    finally:
        tempfile.tempdir = usual


@lru_cache(maxsize=8)
def _page_rules(css: str) -> CSS:
    return CSS(string=css, url_fetcher=_fetcher())
