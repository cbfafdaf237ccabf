"""Turns a roster's row into a monster, and monsters of any games into rows that read back equal."""

import re
from collections.abc import Collection, Sequence
from typing import Any

from webapp.core.document import Monster, read_player
from webapp.core.fields import read_yes_or_no
from webapp.core.game import Game
from webapp.core.looks import Looks
from webapp.core.scores import NUMBER_WORDS
from webapp.core.text import Data, Diagnostics
from webapp.core.words import quoted, slug
from webapp.errors import Refusal
from webapp.exchange import json_file, limits
from webapp.exchange.json_file import on_one_line, patch_for
from webapp.exchange.spreadsheet.columns import (
    CONTINUED,
    GAME,
    MORE,
    NAME,
    NPC,
    PLAYER,
    Column,
    Holds,
    column_under,
    columns_of,
    detail_under,
    heading_for_reader,
)
from webapp.games.registry import all_games, game_named, game_of, read_monster
from webapp.i18n import _

Cell = str | int
Cells = Sequence[tuple[str, str]]  # each with its heading

_NOTHING = ("none", "-", "–", "—", "n/a")
_JSON = re.compile(r'\[\s*[\[\]{"\d]|\{')
_PAIR = re.compile(r"(.*?)\s*[:=]\s*(.*)|(.*\S)\s+(\S+)")
_POINT_NOUGHT = re.compile(r"\A(\d{1,9})[.,]00?\Z")
_REMARKED = re.compile(r"(\d{1,4})(?: ?/ ?10| out of 10)?(?: ?[-–:(=] ?|\s|$)([^\W\d][^\d]*)?")
_CELL_LENGTH = 16_000  # Excel holds 32,767 units of UTF-16, and a character may take two


def read_row(
    cells: Cells, diagnostics: Diagnostics, *, said: bool = False, fields: Collection[str] = ()
) -> Data:
    """Turn a row's cells into a monster's data.

    Cells under headings that we don't know go in its notes, which may have been `said` already.
    Those under `fields` stay as unknown fields.
    """
    game = _game_of(cells, diagnostics)
    # Programs write the whole numbers in a column with gaps as "5.0".
    cells = [
        (h, text if column_under(h, game) else _POINT_NOUGHT.sub(r"\1", text)) for h, text in cells
    ]
    texts, unknown = _by_column(_with_details(cells, game), game, diagnostics)
    more = texts.pop(MORE, None)
    data: Data = {"name": ""}
    for column in columns_of(game):
        if column.holds is Holds.DERIVED and column in texts:
            diagnostics.printed[column.field] = texts[column]
        elif column in texts and not _can_hold(column, texts[column]):
            diagnostics.keep(f"{column.heading}: {texts[column]}")
        elif column in texts:
            _group_of(data, column)[column.path[-1]] = _value(texts[column], column, diagnostics)
        elif column.required:
            _group_of(data, column)  # so that the refusal names the score, and not its group
    # Marked, so that a game's reader can't take one for a field of the same name.
    loose = {
        f"{heading} " if heading in data else heading: text for heading, text in unknown.items()
    }
    data = game.notation().rows.read(loose | data | {"system": game.key}, diagnostics)
    for heading in (each for each in loose if data.get(each) is loose[each]):
        if heading in fields and not _is_a_field(heading, game):
            continue
        words = heading.strip(" :")
        diagnostics.keep(f"{words}{':' * (not words.endswith('?'))} {data.pop(heading)}", said=said)
    for column in (each for each in texts if each.holds_several):
        group = _group_of(data, column)
        if isinstance(text := group.get(column.path[-1], ()), str):
            group[column.path[-1]] = _several(text, column)
    return json_file.patched(data, more) if more else data


def _is_a_field(heading: str, game: Game[Any]) -> bool:
    name = slug(heading).replace("-", "_")
    return name in game.document.model_fields or name in game.document.later_fields


def _game_of(cells: Cells, diagnostics: Diagnostics) -> Game[Any]:
    """The game that the row names, or else the one that knows most of its headings."""
    games = all_games()
    for heading, text in cells:
        if text and column_under(heading, games[0]) == GAME:
            titled = (game for game in games if slug(game.title) == slug(text))
            return next(titled, None) or game_named(text)
    known = {
        game: (
            sum(bool(text and column_under(head, game)) for head, text in cells),
            sum(bool(column_under(head, game)) for head, _cell in cells),
        )
        for game in games
    }
    best = [game for game in games if known[game] == max(known.values())]
    if len(best) == 1:
        return best[0]
    choices = [(game.title, game) for game in best]
    return diagnostics.ask(
        _("Which game is this monster for?"), choices, _("Say so in a column “Game”.")
    )


def _with_details(cells: Cells, game: Game[Any]) -> Cells:
    """Join each cell such as "Level 2" to its item: that with its number, or else the nearest."""
    joined = list(cells)
    columns = [column_under(heading, game) for heading, _ in cells]
    items = [index for index, each in enumerate(columns) if each and each.holds_several]
    for index, (heading, cell) in enumerate(cells):
        if not (cell and items and (form := detail_under(heading, game))):
            continue
        number = re.findall(r"\d+", heading.partition("(")[0])
        at = min(
            items,
            key=lambda at: (
                re.findall(r"\d+", cells[at][0]) != number,
                at > index,
                abs(at - index),
            ),
        )
        names, values = (re.split(r"[,;] ?", each) for each in (joined[at][1], cell))
        pairs = (
            zip(names, values, strict=True)
            if len(names) == len(values)
            else [(joined[at][1], cell)]
        )
        if joined[at][1].lower() not in ("", *_NOTHING):
            written = (form.format(item=item, cell=value) for item, value in pairs)
            joined[at] = (joined[at][0], "; ".join(written))
        elif cell not in ("0", *_NOTHING):
            continue
        joined[index] = (heading, "")
    return joined


def _by_column(
    cells: Cells, game: Game[Any], diagnostics: Diagnostics
) -> tuple[dict[Column, str], Data]:
    texts: dict[Column, str] = {}
    unknown: Data = {}
    for heading, text in cells:
        column = column_under(heading, game)
        if not text or (column and column.holds_several and text.lower() in _NOTHING):
            continue
        if column is None:
            name = heading[: limits.HEADING]
            unknown[name] = f"{unknown[name]}; {text}" if name in unknown else text
        elif column not in texts:
            texts[column] = text
        elif column.holds_several:
            texts[column] += f"; {text}"
        elif texts[column] != text:
            texts[column] = diagnostics.ask(
                _(
                    "Two columns give its {heading}. Which is right?",
                    heading=heading_for_reader(column, game),
                ),
                [(quoted(each), each) for each in (texts[column], text)],
                _("Rename or take out the column {heading}.", heading=quoted(heading)),
            )
    return texts, unknown


def _can_hold(column: Column, text: str) -> bool:
    """Other people's sheets have a column "Eyes" or "Picture" too, for words or a link."""
    try:
        if column.path[0] == "looks":
            Looks.read({column.path[-1]: text})
        elif column == PLAYER:
            read_player(text)
        elif column == NPC:
            read_yes_or_no(text)
    except (Refusal, ValueError):
        return False
    return column.path != ("picture",) or text.startswith("data:")


def _value(text: str, column: Column, diagnostics: Diagnostics) -> object:
    if column.holds_several and _JSON.match(text):
        return json_file.parse(text, column.field)
    if column == NPC:
        return read_yes_or_no(text)
    if column.holds is not Holds.NUMBER:
        return text
    if remarked := _REMARKED.fullmatch(text):  # such as "8 (very strong)"
        diagnostics.keep(f"{column.heading}: {text}" if remarked[2] else "")
        return remarked[1]
    return NUMBER_WORDS.get(text.casefold(), re.sub(r",00?$", "", text))  # a decimal comma


def _group_of(data: Data, column: Column) -> Data:
    for name in column.path[:-1]:
        data = data.setdefault(name, {})
    return data


def _several(text: str, column: Column) -> object:
    """A list in a cell, as in "Bite; Claws" or "Fighting d8, Notice d6"."""
    separator = r"[;\n]" if re.search(r"[;\n]", text) else ","
    items = [item.strip() for item in re.split(separator, text) if item.strip()]
    if column.holds is Holds.LIST:
        return items
    if column.holds is Holds.PARTS:
        return [{"name": item} for item in items]
    pairs: dict[str, str] = {}
    for item in items:
        pair = _PAIR.fullmatch(item[: limits.HEADING * 4])
        if not pair or pair.end() < len(item) or (pair[1] or pair[3]) in pairs:
            message = _(
                "Write {item} as a name, a colon and a value, and only once.", item=quoted(item)
            )
            raise Refusal(message, column.field)
        pairs[pair[1] or pair[3]] = pair[2] or pair[4]
    return pairs


def table_of(monsters: Sequence[Monster]) -> list[list[Cell]]:
    """Return a header, then a row for each monster. Columns that nobody fills are left out."""
    rows = [_cells(monster) for monster in monsters]
    games = dict.fromkeys(map(game_of, monsters))
    columns = [column for game in games for column in columns_of(game)]
    columns.sort(key=lambda column: (column == MORE, column.path == ("picture",)))
    table: list[list[Cell]] = [[] for _ in range(len(rows) + 1)]
    for heading in dict.fromkeys(column.heading for column in columns):
        if heading == NAME.heading or any(heading in row for row in rows):
            _add_column(table, heading, [row.get(heading, "") for row in rows])
    return table


def _add_column(table: list[list[Cell]], heading: str, cells: list[Cell]) -> None:
    longest = max(len(str(cell)) for cell in cells)
    for start in range(0, longest or 1, _CELL_LENGTH):
        table[0].append(CONTINUED if start else heading)
        for row, cell in zip(table[1:], cells, strict=True):
            is_whole = isinstance(cell, int) and not start
            row.append(cell if is_whole else str(cell)[start : start + _CELL_LENGTH])


def _cells(monster: Monster) -> dict[str, Cell]:
    """By heading. A list is in words if it reads back from them, and otherwise in JSON."""
    game, wanted = game_of(monster), monster.to_data()
    derived, worded = game.report(monster).figures, game.notation().rows.write(monster)
    exact: dict[str, Cell] = {GAME.heading: game.title}
    words: dict[str, Cell] = {}
    for column in columns_of(game):
        later = {PLAYER: monster.player, NPC: "yes" * monster.npc}
        value = later[column] if column in later else value_at(wanted, column)
        if column.holds is Holds.DERIVED and column.field in derived:
            shown = str(derived[column.field][1])
            exact[column.heading] = int(shown) if shown.isdecimal() else shown
        elif value in (None, "") or column == GAME or column.path == ("format",):
            continue
        elif column.holds_several:
            exact[column.heading] = on_one_line(value)
            words[column.heading] = worded.get(column.field) or in_words(value)
        else:
            is_plain = isinstance(value, str | int) and not isinstance(value, bool)
            exact[column.heading] = value if is_plain else on_one_line(value)
    cells, got = exact, _read_back(exact) or {}
    for heading, text in words.items():
        if _read_back(cells | {heading: text}) == got:
            cells = cells | {heading: text}
    if missing := patch_for(wanted, got):
        cells[MORE.heading] = on_one_line(missing)
    return cells


def value_at(data: Data, column: Column) -> Any:
    """Return what a monster's data has for a column, or None."""
    if column.holds in (Holds.DERIVED, Holds.PATCH):
        return None
    for name in column.path[:-1]:
        data = data.get(name, {})
    return data.get(column.path[-1])


def in_words(value: object) -> str:
    """Return a value or a list as a cell would have it."""
    if isinstance(value, dict):
        return "; ".join(f"{name}: {each}" for name, each in value.items())
    items = value if isinstance(value, list) else [value]
    return "; ".join(str(each.get("name") if isinstance(each, dict) else each) for each in items)


def _read_back(cells: dict[str, Cell]) -> Data | None:
    diagnostics = Diagnostics()
    try:
        data = read_row(
            [(heading, str(cell).strip()) for heading, cell in cells.items()], diagnostics
        )
        is_sure = not (diagnostics.questions or diagnostics.kept)
        return read_monster(data).to_data() if is_sure else None
    except Refusal:
        return None
