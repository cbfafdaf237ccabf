"""Fold-up figures that stand without glue, packed to save paper. Lengths are in millimetres.

A figure's strip has a flap, the back, the top fold, the front and another flap. Folded, it is
a tent, and the flaps are its floor. Each has a slit to its middle, one from the left and one from
the right, so they hook together, and the tent can neither spread nor close.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from webapp.art.picture import Picture, picture_of
from webapp.core.document import Monster
from webapp.errors import Refusal
from webapp.i18n import _
from webapp.i18n.formats import number
from webapp.printing.fonts import DISPLAY, SMALLEST_POINTS, TEXT, headline_points
from webapp.printing.markup import Section, page
from webapp.printing.options import Layout, PrintOptions, Size

BASE = 8  # the band under the feet, with the name and the facing mark
MARGIN = 2  # round the picture
FIGURE_LIMIT = 2_400

_FOOTER = 24  # millimetres, for the diagram and the check bar
_ARROW, _NUMBER = 9, 6  # what each takes from the name's room on the base
_NAME_POINTS = (14, 12, 10, SMALLEST_POINTS)


@dataclass(frozen=True)
class Standee:
    """The measurements of one size of strip."""

    size: Size
    picture: float  # the most height that a picture can have
    floor: float  # the width of the tent's floor
    tongue: float  # how far a flap goes on past its slit
    narrowest: float
    widest: float

    base = BASE

    @property
    def face(self) -> float:
        """From the top fold down to the fold at the table."""
        return MARGIN + self.picture + BASE

    @property
    def slit(self) -> float:
        """From the top fold down to the slit."""
        return self.face + self.floor / 2

    @property
    def length(self) -> float:
        """The whole strip, from flap to flap."""
        return 2 * (self.slit + self.tongue)


# Two small strips, or one large, fill the height of a Letter page; the widest divide A4's width.
STANDEES = {
    standee.size: standee
    for standee in (
        Standee(Size.SMALL, picture=32, floor=20, tongue=6, narrowest=27, widest=47.4),
        Standee(Size.MEDIUM, picture=52, floor=28, tongue=7, narrowest=36, widest=63.2),
        Standee(Size.LARGE, picture=80, floor=40, tongue=7, narrowest=47.4, widest=94.8),
    )
}


@dataclass(frozen=True)
class Figure:
    """One monster's strip."""

    name: str
    name_points: int
    number: int | None
    picture: Picture
    scale: float  # millimetres for each unit of the picture
    width: float
    player: str


@dataclass(eq=False)
class Row:
    """Strips side by side, which share their cuts. A sideways row runs down the page."""

    room: float
    sideways: bool = False
    figures: list[Figure] = field(default_factory=list)


def sections(monsters: Sequence[Monster], options: PrintOptions) -> Iterable[Section]:
    """Yield pages of figures, with as many copies of each as the options say."""
    if len(monsters) * options.copies > FIGURE_LIMIT:
        message = _("Print {most} figures at the most. Choose fewer.", most=number(FIGURE_LIMIT))
        raise Refusal(message, "copies")
    standee = STANDEES[options.size]
    figures = [figure for monster in monsters for figure in _copies(monster, standee, options)]
    for index, rows in enumerate(_packed(figures, standee, options)):
        title = "" if index else Layout.FIGURES.label
        yield page(title, "print/figures.html", options, standee=standee, rows=rows)


def _copies(monster: Monster, standee: Standee, options: PrintOptions) -> Iterator[Figure]:
    picture = picture_of(monster, options.ink)
    scale = min(standee.picture / picture.height, (standee.widest - 2 * MARGIN) / picture.width)
    numbered = options.copies > 1
    taken = _ARROW + _NUMBER * numbered
    # A long name widens the strip, as far as it can, before it is cut short.
    for_name = DISPLAY.width(monster.title)
    for_name = min(for_name, for_name / 2 + 8) + taken
    if monster.player:
        for_name = max(DISPLAY.width(monster.title), TEXT.width(monster.player)) + taken
    width = min(
        standee.widest, max(standee.narrowest, picture.width * scale + 2 * MARGIN, for_name)
    )
    room = width - taken + 0.01
    # A player's name takes the second of the base's two lines.
    name = DISPLAY.shortened(monster.title, room, lines=1 if monster.player else 2)
    points = headline_points(name, width - taken, _NAME_POINTS[2 if monster.player else 0 :])
    player = TEXT.shortened(monster.player, room)
    for copy in range(1, options.copies + 1):
        yield Figure(
            name, points, copy if numbered else None, picture, scale, round(width, 2), player
        )


def _packed(figures: list[Figure], standee: Standee, options: PrintOptions) -> list[list[Row]]:
    """Pages of rows. The widest figures go first, each into the first row with room for it."""
    pages: list[list[Row]] = []
    open_rows: list[Row] = []
    for figure in sorted(figures, key=lambda each: -each.width):
        row = next((row for row in open_rows if row.room >= figure.width), None)
        if row is None:
            pages.append(_empty_rows(standee, options))
            open_rows += pages[-1]
            row = pages[-1][0]
        row.figures.append(figure)
        row.room -= figure.width
        if row.room < standee.narrowest:
            open_rows.remove(row)
    return pages


def _empty_rows(standee: Standee, options: PrintOptions) -> list[Row]:
    width, height = options.paper.printable_mm
    upright, spare = divmod(height - _FOOTER, standee.length)
    rows = [Row(width) for _ in range(int(upright))]
    if upright == 1 and standee.length <= width:
        rows.append(Row(spare, sideways=True))
    return rows
