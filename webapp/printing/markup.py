"""Sections, which are runs of pages as HTML, and the templates that they are made from."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from webapp.art.drawing import Ink
from webapp.art.icons import icon_for
from webapp.assets import TEMPLATES
from webapp.core.words import signed
from webapp.i18n import Lazy, language, templates
from webapp.i18n.languages import Language
from webapp.printing.fonts import DISPLAY
from webapp.printing.options import PrintOptions

LONGEST_TRACK = 99  # three digits don't fit in a box
BOXES_IN_A_ROW = 25
_GROUP = 5


@dataclass(frozen=True)
class Section:
    """A run of pages as HTML: the unit that is rendered, cached and bookmarked.

    It is plain data, so that it can be hashed and sent to another process.
    """

    title: str  # its bookmark; empty for none
    body: str
    styles: tuple[str, ...] = ()  # files in static/css, which come after print/base.css
    group: str = ""  # a bookmark to gather it under, with its neighbours of the same group
    half: bool = False  # its pages are half a leaf high, and are printed two to a leaf
    language: Language = field(default_factory=language)


def html_of(template: str, **context: object) -> str:
    """Fill in a template. Every value is escaped, and a missing one is an error."""
    return _environment().get_template(template).render(context)


def page(
    title: str,
    template: str,
    options: PrintOptions,
    styles: tuple[str, ...] = (),
    **context: object,
) -> Section:
    """Return a page of things for the table, as a section.

    Its template also gets `options`, and `paint(colour)`, which is white when colouring in.
    """

    def paint(colour: str) -> str:
        return colour if options.ink is Ink.COLOUR else "#fff"

    body = html_of(template, options=options, paint=paint, **context)
    return Section(str(title), body, ("print/paper.css", *styles))


def icon_beside(icons: Mapping[str, str], label: str, mm: float) -> Markup:
    """Return the picture that `icons` names for a label, or nothing."""
    return icon(icons.get(str(label), ""), mm)


def styles_of(sections: Iterable[Section]) -> tuple[str, ...]:
    """Return the stylesheets that these sections need, in order."""
    own = (style for section in sections for style in section.styles)
    return tuple(dict.fromkeys(("print/base.css", *own)))


def document_of(
    sections: Sequence[Section], options: PrintOptions, title: str = "", links: Iterable[str] = ()
) -> str:
    """Return sections as a whole HTML document, in the language of the first."""
    return html_of(
        "print/document.html", sections=sections, options=options, title=title, links=links
    )


@dataclass(frozen=True)
class TrackRow:
    """A row of numbered boxes to tick off, as a few paths on a grid where each box is 1 by 1."""

    numbers: range

    @property
    def runs(self) -> list[tuple[int, str]]:
        """The numbers as text, in runs with the same count of digits."""
        runs = groupby(map(str, self.numbers), key=len)
        return [(digits, "".join(f"{number} " for number in run)) for digits, run in runs]

    @property
    def thin_lines(self) -> str:
        """The path between the boxes of a group."""
        return "".join(f"M{x} 0v1" for x in range(len(self.numbers)) if not self._starts_group(x))

    @property
    def thick_lines(self) -> str:
        """The path round the row and between its groups."""
        count = len(self.numbers)
        bars = "".join(f"M{x} 0v1" for x in range(1, count) if self._starts_group(x))
        return f"M0 0h{count}v1H0z{bars}"

    def _starts_group(self, index: int) -> bool:
        return index == 0 or self.numbers[index] % _GROUP == 0


def track_rows(total: int) -> list[TrackRow]:
    """Return rows that count down to 1, so that the first clear box says how much is left."""
    if total > LONGEST_TRACK:
        return []
    numbers = range(total, 0, -1)
    return [TrackRow(numbers[i : i + BOXES_IN_A_ROW]) for i in range(0, total, BOXES_IN_A_ROW)]


def icon(key: str, mm: float = 4, colour: str = "#1c1a17") -> Markup:
    """Return the picture for one of the rules' keys, or nothing if it has none."""
    if not (picture := icon_for(key)):
        return Markup("")
    return Markup(
        f'<svg xmlns="http://www.w3.org/2000/svg" class="icon" width="{mm}mm" height="{mm}mm" '
        f'viewBox="0 0 24 24">{picture.inked(colour)}</svg>'
    )


def _inch_marks(text: str) -> str:
    """Our text font has no ″, and another font's would not match it."""
    return (str(text) if isinstance(text, Lazy) else text).replace("″", '"')


def _capitals(text: str) -> str:
    """For words that are measured or drawn. Jinja's `upper` would see a `Lazy`'s English."""
    return (text.unescape() if isinstance(text, Markup) else str(text)).upper()


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.install(environment)
    environment.globals.update(
        icon=icon, icon_for=icon_for, icon_beside=icon_beside, display_width=DISPLAY.width
    )
    environment.filters.update(
        signed=signed,
        track_rows=track_rows,
        inch_marks=_inch_marks,
        capitals=_capitals,
    )
    return environment
