"""Finds the monsters in rows of cells, from a CSV file or a sheet."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import zip_longest

from webapp.core.fields import read_text
from webapp.core.text import Data, Diagnostics
from webapp.core.words import quoted, slug
from webapp.errors import Refusal
from webapp.exchange import limits
from webapp.exchange.findings import Entry
from webapp.exchange.spreadsheet.columns import (
    CONTINUED,
    GAME,
    NAME,
    column_like,
    column_under,
    columns_of,
    detail_under,
    heading_for_reader,
)
from webapp.exchange.spreadsheet.headers import (
    NUMBER,
    Header,
    Row,
    columns_in,
    headings_in,
    is_header,
)
from webapp.exchange.spreadsheet.rows import Cells, read_row
from webapp.games.registry import all_games
from webapp.i18n import _
from webapp.i18n.formats import listed

_ROWS_ABOVE_HEADER = 50
_ROWS_SAMPLED = 30  # under a header, to see what its columns hold
_ANY_FORM = 3  # labels that a game knows, such as “Name” and “Notes”, which any form may have
_SUMS = ("total", "totals", "sum", "average", "totales", "suma", "promedio")


def columns_to_add(row: Row) -> str:
    """Say what a row of headings lacks to be a header, or nothing if it looks like no game's."""
    known = {game: columns_in(row, game) for game in all_games()}
    most = max(map(len, known.values()))
    if most < 2:
        return ""
    game, *rivals = (game for game in known if len(known[game]) == most)
    needed = [NAME] if rivals else [each for each in columns_of(game) if each.required]
    missing = listed(
        quoted(heading_for_reader(each, game)) for each in needed if each not in known[game]
    )
    missing = missing or _("its other scores")
    if rivals:
        return _("If it is a roster, add {missing} to the headings.", missing=missing)
    return _(
        "If it is a roster for {game}, add {missing} to the headings.",
        game=game.title,
        missing=missing,
    )


def is_roster(rows: Sequence[Row]) -> bool:
    """Return whether rows have a header, along their top or down their side."""
    return _is_upright(rows) or _is_sideways(rows)


def has_scores(rows: Sequence[Row]) -> bool:
    """Return whether the first rows are a roster's: a grid, or cells that are just numbers."""
    cells = (cell for row in rows[: limits.COLUMNS] for cell in row[: limits.COLUMNS])
    is_grid = len(rows) > 1 and len(rows[0]) == len(rows[1]) > _ANY_FORM and is_header(rows[0], [])
    return is_grid or sum(bool(NUMBER.fullmatch(cell.strip())) for cell in cells) > 2


def entries(rows: Sequence[Row], diagnostics: Diagnostics, sheet: str = "") -> Iterator[Entry]:
    """Yield a monster for each row under a header, or for each column beside one."""
    if not (is_upright := _is_upright(rows)):
        rows = list(zip_longest(*rows[: limits.COLUMNS], fillvalue=""))
    header: Header | None = None
    for number, (row, *more) in _grouped(rows).items():
        filled = [cell for cell in row if cell.strip()]
        place = (
            _("row {number}", number=number) if is_upright else _("column {number}", number=number)
        )
        place = f"{sheet}, {place}" if sheet else place
        if is_header(row, _below(rows, number)):
            header = headings_in(row, _below(rows, number), diagnostics)
        elif not any(map(slug, filled)) or (not header and row[0].startswith("sep=")):
            continue
        elif not header:
            diagnostics.skip(" ".join(filled))
        elif _is_a_title(filled) or _is_a_sum(filled):
            diagnostics.note(
                _(
                    "We left out {place}, {words}: it is no monster.",
                    place=place,
                    words=quoted(_one_line(filled[0])),
                )
            )
        else:
            cells = zip(header.headings, row, strict=False)
            names = (cell for heading, cell in cells if heading == NAME.heading)
            yield Entry(place, _one_line(next(names, "")), partial(_read, header, [row, *more]))


def sheet_entries(sheets: Mapping[str, Sequence[Row]], diagnostics: Diagnostics) -> Iterator[Entry]:
    """Yield the monsters on each sheet of a workbook that is a roster."""
    rosters = {title: rows for title, rows in sheets.items() if is_roster(rows)}
    if not rosters:
        raise Refusal(_("We can't find the headings. Add a row with “Name” and each score's name."))
    for title, rows in sheets.items():
        if title in rosters:
            sheet = _("sheet {title}", title=quoted(title)) if len(rosters) > 1 else ""
            yield from entries(rows, diagnostics, sheet)
        elif any(map(any, rows)):
            diagnostics.note(
                _(
                    "We left out the sheet {title}: it has no headings that we know.",
                    title=quoted(title),
                )
            )


def is_a_name(heading: str) -> bool:
    """Return whether a heading, or the label of a box, asks for a monster's name."""
    return column_like(heading[: limits.HEADING], all_games()[0]) == NAME


def form_entry(place: str, cells: Cells) -> Entry | None:
    """Return the monster in a form's boxes, unless they are empty or are no game's."""
    labels = [label for label, _text in cells]
    game = max(all_games(), key=lambda each: len(columns_in(labels, each)))
    filled = [(label, text) for label, text in cells if text]
    if not filled or len(columns_in(labels, game)) <= _ANY_FORM:
        return None
    known = (
        (column_under(label, game), column_like(label, game), label, text) for label, text in filled
    )
    row = [
        (like.heading if like and not exact else label, text) for exact, like, label, text in known
    ]
    name = next((_one_line(text) for label, text in filled if is_a_name(label)), "")
    return Entry(place, name, partial(read_row, [(GAME.heading, game.key), *row]))


def _below(rows: Sequence[Row], number: int) -> Sequence[Row]:
    return rows[number : number + _ROWS_SAMPLED]


def _grouped(rows: Sequence[Row]) -> dict[int, list[Row]]:
    """Rows by number. One that only adds to a list, such as a second power, joins the one above."""
    if sum(map(any, rows)) > limits.ROWS:
        raise Refusal(limits.TOO_MANY)
    groups: dict[int, list[Row]] = {}
    lists: set[int] = set()
    group: list[Row] = []
    for number, row in enumerate(rows, 1):
        filled = {index for index, cell in enumerate(row) if cell.strip()}
        if filled and filled <= lists and group:
            group.append(row)
        elif not filled:
            group = []
        elif is_header(row, _below(rows, number)):
            lists = {index for index in filled if _is_a_list(row[index])}
            groups[number], group = [row], []
        else:
            groups[number] = group = [row]
    return groups


def _is_a_list(heading: str) -> bool:
    heading = heading[: limits.HEADING]
    columns = (column_under(heading, game) for game in all_games())
    is_detail = any(detail_under(heading, game) for game in all_games())
    return is_detail or any(column and column.holds_several for column in columns)


def _is_a_title(cells: Row) -> bool:
    """Whether a row is one cell of words, and not a whole row whose separators went wrong."""
    return len(cells) == 1 and not re.search(r"(?:[,;\t|] ?\d+){3}", cells[0])


def _is_upright(rows: Sequence[Row]) -> bool:
    numbered = enumerate(rows[:_ROWS_ABOVE_HEADER], 1)
    return any(is_header(row, _below(rows, number)) for number, row in numbered)


def _is_sideways(rows: Sequence[Row]) -> bool:
    wide = [row for row in rows[: limits.COLUMNS] if len(row) > 1]
    return is_header([row[0] for row in wide], [[row[1] for row in wide]])


def _is_a_sum(cells: Row) -> bool:
    return slug(cells[0]) in _SUMS and all(re.fullmatch(r"[\d.,\s]+", each) for each in cells[1:])


def _one_line(text: str) -> str:
    return read_text(text[:1000], 1000, one_line=True)


def _read(header: Header, rows: list[Row], diagnostics: Diagnostics) -> Data:
    cells = [cell for row in rows for cell in _cells(header.headings, row, diagnostics)]
    return read_row(
        [(heading, text.strip().replace("\0", "")) for heading, text in cells],
        diagnostics,
        said=True,
        fields=header.fields,
    )


def _cells(
    header: Sequence[str | None], row: Row, diagnostics: Diagnostics
) -> list[tuple[str, str]]:
    if spilled := [cell for cell in row[len(header) :] if cell.strip()]:
        raise Refusal(
            _(
                "{spilled} has no heading above it. Add one, or if it is part of the cell "
                'before, put "quotes" around that whole cell.',
                spilled=quoted(_one_line(spilled[0])),
            )
        )
    cells: list[tuple[str, str]] = []
    for heading, text in zip(header, row, strict=False):
        if heading == CONTINUED and cells:
            cells[-1] = (cells[-1][0], cells[-1][1] + text)
        elif heading is None:
            continue
        elif slug(heading):
            cells.append((heading, text))
        elif not text.strip().isdigit():  # a column with no heading often numbers the rows
            diagnostics.keep(text)
    return cells
