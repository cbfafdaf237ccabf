"""Monster Island on paper, as data: its record sheet, its worksheet and its battlefield."""

from webapp.core.paper import HEX_MAT, Printables, Worksheet
from webapp.games.monster_island.paper.pieces import FIRST_RULES, PIECES
from webapp.games.monster_island.paper.sheet import blank_sheet, icons_of, sheet_of
from webapp.games.monster_island.paper.worksheet import worksheet_for

_STYLES = ("games/monster-island-print.css",)

PRINTABLES = Printables(
    "games/monster_island/sheet.html",
    sheet_of,
    blank_sheet,
    sheet_styles=_STYLES,
    pieces=(*PIECES, HEX_MAT),
    piece_styles=_STYLES,
    worksheet=Worksheet(
        "games/monster_island/worksheet.html",
        worksheet_for,
        ("games/monster-island-worksheet.css",),
    ),
    first_rules=FIRST_RULES,
    icons_of=icons_of,
)
