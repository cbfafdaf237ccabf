"""Tells a roster's header from its other rows, and settles which column is which."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any

from webapp.core.fields import read_text
from webapp.core.game import Game
from webapp.core.text import Diagnostics
from webapp.core.words import plain_slug, quoted, slug
from webapp.errors import Refusal
from webapp.exchange import limits
from webapp.exchange.spreadsheet.columns import (
    CONTINUED,
    NAME,
    PLAYER,
    Column,
    Holds,
    column_like,
    column_under,
    columns_of,
    detail_under,
    heading_for_reader,
)
from webapp.games.registry import all_games
from webapp.i18n import _, lazy, ngettext
from webapp.i18n.formats import listed

Row = Sequence[str]

NUMBER = re.compile(r"[dD]?\d{1,9}(?:[.,+]\d{1,2})?")

_KNOWN = 3  # headings that a game knows, for a row to be a header
_CHOICES = 10
# What an online form adds to its answers. An address has no place on a child's sheet.
_FORM_RECORDS = re.compile(
    r"(?:(?:response|submission)-)?id|timestamp|(?:your-)?e-?mail(?:-address)?|username|submitted.*"
    r"|(?:start|completion|last-modified|submission)-(?:time|date)"
    r"|marca-temporal|(?:direccion-de-)?correo(?:-electronico)?|hora-de-(?:inicio|finalizacion)"
)


class _Use(Enum):
    """What may become of a column that we don't know."""

    FIELD = lazy("Keep it as it is")
    NOTES = lazy("Notes")
    NOTHING = lazy("Leave it out")


@dataclass(frozen=True)
class Header:
    """A roster's headings, in our own words where they differ. None leaves a column out."""

    headings: Sequence[str | None]
    fields: frozenset[str]  # those that, if unknown, stay fields and don't go in the notes


def columns_in(row: Row, game: Game[Any]) -> set[Column]:
    """Return the columns that a row's cells would be, as headings."""
    cells = (cell for cell in row[: limits.COLUMNS] if 0 < len(cell) <= 2 * limits.HEADING)
    return {column for cell in cells if (column := column_like(cell, game))}


def is_header(row: Row, below: Sequence[Row]) -> bool:
    """Return whether a row has three headings that a game knows, and a column for the names."""
    if sum(bool(NUMBER.fullmatch(cell.strip())) for cell in row[: limits.COLUMNS]) >= _KNOWN:
        return False
    game = _game_of(row)
    known = columns_in(row, game)
    if NAME in known:
        return len(known) >= _KNOWN
    is_exact = sum(bool(column_under(cell[: limits.HEADING], game)) for cell in row) >= _KNOWN
    has_row = any(
        sum(bool(NUMBER.fullmatch(c.strip())) for c in each) >= _KNOWN for each in below[:2]
    )
    return is_exact and has_row and bool(_Header(row, below, game).could_be(NAME))


def headings_in(row: Row, below: Sequence[Row], diagnostics: Diagnostics) -> Header:
    """Return what a header's headings mean, after a question about each that is in doubt."""
    return _Header(row, below, _game_of(row)).settled(diagnostics)


def _game_of(row: Row) -> Game[Any]:
    return max(all_games(), key=lambda game: len(columns_in(row, game)))


class _Header:
    """A row of headings, with a cell from under each."""

    def __init__(self, row: Row, below: Sequence[Row], game: Game[Any]) -> None:
        self._game = game
        self._typed = [read_text(cell[:1000], 1000, one_line=True) for cell in row]
        while not self._typed[-1]:
            self._typed.pop()
        if len(self._typed) > limits.COLUMNS:
            raise Refusal(
                _("There are too many columns. Keep {most} at the most.", most=limits.COLUMNS)
            )
        below = [each for each in below if sum(map(bool, each)) > 1]
        self._samples = [
            next(
                (
                    cell
                    for each in below
                    for cell in map(str.strip, each[at : at + 1])
                    if slug(cell)
                ),
                "",
            )
            for at in range(len(self._typed))
        ]
        self._headings: list[str | None] = list(self._typed)
        self._columns = [column_under(each, game) for each in self._typed]
        # Programs add columns of their own to a roster in our words, and expect them back.
        required = {each for each in columns_of(game) if each.required}
        self._is_ours = required <= {*self._columns} and self._columns.count(NAME) == 1
        self._fields = set(self._typed if self._is_ours else ())
        self._records = [
            at
            for at, each in enumerate(self._typed)
            if _FORM_RECORDS.fullmatch(plain_slug(each)) and not self._is_ours
        ]
        self._open = [at for at in range(len(self._typed)) if self._is_open(at)]

    def could_be(self, column: Column) -> list[int]:
        """Return the indexes of the unknown columns whose cells would suit one that is missing."""
        wants_number = column.holds is Holds.NUMBER
        fitting = [
            at for at in self._open if bool(NUMBER.fullmatch(self._samples[at])) == wants_number
        ]
        named = [at for at in fitting if self._typed[at] not in ("", "#") or not wants_number]
        players = [at for at, each in enumerate(self._columns) if each == PLAYER and column == NAME]
        return (named or players)[:_CHOICES]

    def settled(self, diagnostics: Diagnostics) -> Header:
        """Return the headings, after a question about each that is in doubt."""
        self._leave_out_records(diagnostics)
        for at in list(self._open):
            column = column_like(self._typed[at], self._game)
            if column and (column not in self._columns or self._may_repeat(at, column)):
                self._confirm(at, column, diagnostics)
        self._tell_names_apart(diagnostics)
        for column in columns_of(self._game):
            if column.required and column not in self._columns and self.could_be(column):
                self._look_for(column, diagnostics)
        for at in [each for each in self._open if self._typed[each]]:
            self._ask_about(at, diagnostics)
        both = zip(self._headings, self._columns, strict=True)
        headings = [NAME.heading if column == NAME else heading for heading, column in both]
        return Header(headings, frozenset(self._fields))

    def _is_open(self, at: int) -> bool:
        """Whether a column has something in it, and no game has a use for its heading."""
        heading, game = self._typed[at], self._game
        has_game = any(column and column.path == ("system",) for column in self._columns)
        is_known = (
            any(column_under(heading, each) for each in (all_games() if has_game else [game]))
            or heading == CONTINUED
            or detail_under(heading, game)
            or (
                game.notation().rows.knows(heading, self._samples[at])
                and not column_like(heading, game)
            )
        )
        is_count = not slug(heading) and self._samples[at].isdecimal()
        return bool(self._samples[at]) and not (is_known or is_count or at in self._records)

    def _may_repeat(self, at: int, column: Column) -> bool:
        is_number = column.holds is Holds.NUMBER and NUMBER.fullmatch(self._samples[at])
        return bool(column.holds_several or column == NAME or is_number)

    def _set(self, at: int, column: Column) -> None:
        number = re.search(r"\d+", self._typed[at]) if column.holds_several else None
        self._headings[at] = f"{column.heading} {number[0]}" if number else column.heading
        self._columns[at] = column
        self._open = [each for each in self._open if each != at]

    def _leave_out_records(self, diagnostics: Diagnostics) -> None:
        for at in self._records:
            self._headings[at] = None
        if names := [quoted(self._typed[at]) for at in self._records]:
            diagnostics.note(
                ngettext(
                    "We left out {count} column: {names}.",
                    "We left out {count} columns: {names}.",
                    len(names),
                    names=listed(names),
                )
            )

    def _confirm(self, at: int, column: Column, diagnostics: Diagnostics) -> None:
        typed, meant = quoted(self._typed[at]), heading_for_reader(column, self._game)
        if diagnostics.suggest(
            _("Is the column {typed} meant to be “{meant}”?", typed=typed, meant=meant),
            [(_("Yes"), True), (_("No"), False)],
            _("We read the column {typed} as “{meant}”.", typed=typed, meant=meant),
        ):
            self._set(at, column)

    def _tell_names_apart(self, diagnostics: Diagnostics) -> None:
        """Beside "Monster" or "What is it called?", a plain "Name" is the player's."""
        names = [at for at, column in enumerate(self._columns) if column == NAME]
        plain = [at for at in names if slug(self._typed[at]) in ("name", "nombre")]
        if len(names) == 2 and len(plain) == 1 and PLAYER not in self._columns:
            self._confirm(plain[0], PLAYER, diagnostics)

    def _look_for(self, column: Column, diagnostics: Diagnostics) -> None:
        choices: list[tuple[str, int | None]] = [
            (self._typed[at] or quoted(self._samples[at]), at) for at in self.could_be(column)
        ]
        meant = heading_for_reader(column, self._game)
        question = _("Which column is “{meant}”?", meant=meant)
        if len(choices) == 1 or column == NAME:
            remark = _(
                "We read the column {typed} as “{meant}”.",
                typed=quoted(choices[0][0].strip("“”")),
                meant=meant,
            )
            at = diagnostics.suggest(question, [*choices, (_("None of these"), None)], remark)
        else:
            cure = _("Give that column the heading “{meant}”.", meant=meant)
            at = diagnostics.ask(question, [*choices, (_("None of these"), None)], cure)
        if at is not None:
            self._set(at, column)

    def _ask_about(self, at: int, diagnostics: Diagnostics) -> None:
        typed, is_number = quoted(self._typed[at]), NUMBER.fullmatch(self._samples[at])
        free = [
            column
            for column in columns_of(self._game)
            if column.holds not in (Holds.DERIVED, Holds.PATCH)
            and column.path[0]
            not in ("system", "format", "looks", "picture", "notes", "catalogue", "npc")
            and (column.holds_several or column not in self._columns)
            and (column.holds is Holds.NUMBER) == bool(is_number)
        ]
        uses = [use for use in _Use if self._is_ours or use is not _Use.FIELD]
        choices: list[tuple[str, Column | _Use]] = [(use.value, use) for use in uses]
        meant = diagnostics.suggest(
            _("What is in the column {typed}?", typed=typed),
            choices
            + [(heading_for_reader(column, self._game), column) for column in free[:_CHOICES]],
            _(
                "We don't know the column {typed}, so each monster keeps it as an unknown field.",
                typed=typed,
            )
            if self._is_ours
            else _(
                "We don't know the column {typed}, so we put it in each monster's notes.",
                typed=typed,
            ),
        )
        if isinstance(meant, Column):
            self._set(at, meant)
        elif meant is _Use.NOTES:
            self._fields.discard(self._typed[at])
        elif meant is _Use.NOTHING:
            self._headings[at] = None
