"""Record sheets of any game, whole or half a page: its sheet as data, in its own template."""

from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import Any

from webapp.art.picture import picture_of
from webapp.core.document import Monster
from webapp.core.game import Game
from webapp.errors import Refusal
from webapp.games.registry import game_of
from webapp.i18n import _, language, spoken_in
from webapp.i18n.languages import Language
from webapp.printing.markup import Section, html_of
from webapp.printing.options import Layout, PrintOptions


def sections(
    monsters: Sequence[Monster],
    options: PrintOptions,
    languages: Sequence[Language] = (),
    *,
    half: bool = False,
) -> Iterator[Section]:
    """Yield a record sheet for each monster: in the language at its place, if there are any."""
    for monster, spoken in zip(monsters, languages or repeat(language()), strict=False):
        yield spoken_in(spoken, _sheet, game_of(monster), monster, options, half)


def blank_sheets(game: Game[Any], options: PrintOptions) -> tuple[Section, ...]:
    """Return one leaf of a game's sheets, with nothing filled in."""
    if options.layout not in (Layout.SHEET, Layout.HALF):
        raise Refusal(_("Only record sheets come blank. Choose sheet or half."), "layout")
    half = options.layout is Layout.HALF
    return (_sheet(game, None, options, half),) * (2 if half else 1)


def _sheet(game: Game[Any], monster: Monster | None, options: PrintOptions, half: bool) -> Section:
    own = game.printables()
    body = html_of(
        own.sheet_template,
        game=game,
        half=half,
        options=options,
        monster=monster,
        sheet=own.sheet_of(monster) if monster else own.blank_sheet(),
        report=game.report(monster) if monster else None,
        picture=picture_of(monster, options.ink) if monster else None,
        icons=own.icons_of(monster),
    )
    styles = ("print/sheet.css", *own.sheet_styles)
    return Section(str(monster.title) if monster else "", body, styles, half=half)
