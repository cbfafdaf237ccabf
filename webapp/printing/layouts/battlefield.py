"""Each game's own pieces: its mat, ruler, terrain, markers and charts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import sqrt
from typing import Any

from webapp.art.picture import picture_of
from webapp.core.document import Monster
from webapp.core.game import Game
from webapp.core.paper import HEX_MAT, Piece
from webapp.errors import Refusal
from webapp.games.registry import DEFAULT_GAME, game_named
from webapp.i18n import _
from webapp.printing.layouts.figures import STANDEES
from webapp.printing.markup import Section, page
from webapp.printing.options import PrintOptions

HEX = 25.4  # millimetres between opposite sides, and so from one hex to the next
_SIDE = HEX / sqrt(3)
_ROW = 1.5 * _SIDE
_FOOTER = 11


def sections(monsters: Sequence[Monster], options: PrintOptions) -> Iterable[Section]:
    """Return the chosen pieces, or refuse if there are none."""
    if chosen := list(chosen_pieces(monsters, options)):
        return chosen
    raise Refusal(_("There are no battlefield pieces to print. Choose at least one."), "parts")


def games_in_play(monsters: Sequence[Monster], game: str | None) -> list[Game[Any]]:
    """Return the game that was asked for, or else the monsters' games, or else the main one."""
    keys = [game] if game else [monster.system for monster in monsters] or [DEFAULT_GAME]
    return [game_named(key) for key in dict.fromkeys(keys)]


def chosen_pieces(monsters: Sequence[Monster], options: PrintOptions) -> Iterator[Section]:
    """Yield the pages of each piece that the options ask for."""
    printed = []  # two games may share a piece
    for game in games_in_play(monsters, options.game):
        for piece in game.printables().pieces:
            if piece not in printed and (options.parts is None or piece.key in options.parts):
                printed.append(piece)
                yield from _mat(options) if piece is HEX_MAT else [piece_page(game, piece, options)]


def _mat(options: PrintOptions) -> list[Section]:
    width, height = options.paper.printable_mm
    tile = Tile(int(width / HEX), 2 * int((height - _FOOTER) / (2 * _ROW)))
    first = page(HEX_MAT.label, HEX_MAT.template, options, tile=tile)
    return [first] + [replace(first, title="")] * (options.mat_pages - 1)


def piece_page(game: Game[Any], piece: Piece, options: PrintOptions) -> Section:
    """Return one of a game's pieces."""
    return page(
        piece.label,
        piece.template,
        options,
        game.printables().piece_styles,
        game=game,
        piece=piece,
        facts=piece.facts() if callable(piece.facts) else piece.facts,
        standees=STANDEES,
        picture_of=partial(picture_of, ink=options.ink),
    )


@dataclass(frozen=True)
class Tile:
    """One page of a mat of hexes. It holds whole repeats of the pattern, so any two pages meet.

    Its top and bottom edges run through the middle of a row of hexes.
    """

    columns: int
    rows: int

    @property
    def width(self) -> float:
        """Its width in millimetres."""
        return self.columns * HEX

    @property
    def height(self) -> float:
        """Its height in millimetres."""
        return self.rows * _ROW

    @property
    def path(self) -> str:
        """The sides of all its hexes, as an SVG path."""
        return " ".join(self._zigzag(row) + self._walls(row) for row in range(self.rows + 1))

    def _zigzag(self, row: int) -> str:
        """The floor of a row, which is the roof of the next."""
        if row == self.rows:
            return ""
        corners = (
            f"{step * HEX / 2:.3f} {row * _ROW + (_SIDE if (step + row) % 2 else _SIDE / 2):.3f}"
            for step in range(2 * self.columns + 1)
        )
        return f"M{'L'.join(corners)}"

    def _walls(self, row: int) -> str:
        top, bottom = max(0, row * _ROW - _SIDE / 2), min(self.height, row * _ROW + _SIDE / 2)
        steps = range(row % 2, 2 * self.columns + 1, 2)
        return "".join(f"M{step * HEX / 2:.3f} {top:.3f}V{bottom:.3f}" for step in steps)
