"""A season on paper: standings or a bracket for the wall, and a certificate for every player."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import cos, pi, sin

from markupsafe import Markup

from webapp.art.picture import picture_of
from webapp.core.season.knockout import Slot
from webapp.core.season.results import POINTS
from webapp.core.season.season import Standings
from webapp.i18n import _
from webapp.printing.fonts import DISPLAY, MM_PER_POINT, SMALLEST_POINTS, TEXT
from webapp.printing.markup import Section, page
from webapp.printing.options import PrintOptions

_STYLES = ("print/season.css",)

# In millimetres, as in season.css.
_HEAD, _THRONE, _COLUMN_HEADS, _FOOT = 30, 58, 9, 9
_LOWEST_ROW, _TALLEST_ROW = 9.5, 21
_TALLEST_LINE = 34
_MOST_ON_A_WIDE_PAGE = 12


def fitted(text: str, room: float, largest: float) -> tuple[str, float]:
    """Return text for one line and its size in points. Only at the smallest is it shortened."""
    text = text.unescape() if isinstance(text, Markup) else str(text)
    points = min(largest, DISPLAY.points * room / (DISPLAY.width(text) or 1))
    if points < SMALLEST_POINTS:
        return DISPLAY.shortened(text, room), SMALLEST_POINTS
    return text, int(points * 10) / 10


def rays(width: float, height: float, count: int) -> str:
    """Return a path of lines that shine out of a box's middle, alternately long and short."""
    path = ""
    for ray in range(count):
        x, y = cos(2 * pi * ray / count) * width / 2, sin(2 * pi * ray / count) * height / 2
        reach = 0.9 if ray % 2 else 1
        path += f"M{x * 0.72:.2f} {y * 0.72:.2f}L{x * reach:.2f} {y * reach:.2f}"
    return path


def poster(title: str, template: str, options: PrintOptions, **context: object) -> Section:
    """Return a page in the style of those here."""
    picture = partial(picture_of, ink=options.ink)
    helpers = {"fitted": fitted, "in_text": TEXT.shortened, "rays": rays, "picture_of": picture}
    return page(title, f"print/season/{template}.html", options, _STYLES, **helpers, **context)


def wall_chart(standings: Standings, options: PrintOptions, day: str) -> list[Section]:
    """Return a league's standings, or a knock-out's bracket."""
    if standings.final:
        return [_bracket(standings, standings.final, options, day)]
    return list(_league(standings, options, day))


def _league(standings: Standings, options: PrintOptions, day: str) -> Iterator[Section]:
    places, kings = standings.places, standings.kings
    for number in range(1, len(places) + 2):
        room = options.paper.printable_mm[1] - _HEAD - _COLUMN_HEADS - _FOOT
        room -= _THRONE if kings else 0
        fitting = int(room / _LOWEST_ROW)
        shown, places = places[:fitting], places[fitting:]
        row = min(_TALLEST_ROW, room / max(len(shown), 1)) if number == 1 else _LOWEST_ROW
        yield poster(
            _("Standings") if number == 1 else "",
            "standings",
            options,
            standings=standings,
            places=shown,
            kings=kings,
            row=row,
            points=POINTS,
            day=day,
            goes_on=bool(places),
        )
        if not places:
            return
        kings = []


@dataclass(frozen=True)
class Branch:
    """Where a slot is drawn: a line from (x, y), and a bar that joins its feeders."""

    slot: Slot
    x: float
    y: float
    bar: Sequence[float]


def branches(final: Slot, column: float, row: float) -> list[Branch]:
    """Lay a bracket out, with a row for each entrant and a column for each round."""
    placed: dict[int, Branch] = {}
    entrants, rounds = 0, final.rounds
    for slot in final:
        bar = [placed[id(feeder)].y for feeder in slot.feeders]
        entrants += not bar
        y = sum(bar) / 2 if bar else entrants * row
        placed[id(slot)] = Branch(slot, (rounds - slot.rounds_left) * column, y, bar)
    return list(placed.values())


def _bracket(standings: Standings, final: Slot, options: PrintOptions, day: str) -> Section:
    entrants = len(final.entrants)
    wide = entrants <= _MOST_ON_A_WIDE_PAGE
    width, height = sorted(options.paper.printable_mm, reverse=wide)
    room = height - _HEAD - _COLUMN_HEADS - _FOOT
    column, row = width / (final.rounds + 1), min(_TALLEST_LINE * 2, room / entrants)
    return poster(
        _("Bracket"),
        "bracket",
        options,
        standings=standings,
        branches=branches(final, column, row),
        wide=wide,
        width=width,
        height=room,
        column=column,
        label=min(row - 0.8, column * 0.4, _TALLEST_LINE),
        points_in_a_mm=1 / MM_PER_POINT,
        day=day,
    )


def certificates(
    standings: Standings, without_monsters: Sequence[str], options: PrintOptions, day: str
) -> list[Section]:
    """Return a page for each award, and one for each player who has no monster to show."""
    certificate = partial(
        poster, template="certificate", options=options, standings=standings, day=day
    )
    earned = [
        certificate(each.player or each.name, player=each.player, competitor=each, award=award)
        for each, award in standings.awards
    ]
    return earned + [
        certificate(player, player=player, competitor=None, award=None)
        for player in without_monsters
    ]
