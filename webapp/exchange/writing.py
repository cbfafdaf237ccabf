"""Turns monsters into a file of any format that `reading` can turn back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from webapp.core.document import Monster, monster_file
from webapp.core.fields import read_choice, spellings
from webapp.errors import Refusal, refused_as
from webapp.exchange import limits
from webapp.exchange.spreadsheet import csv_file
from webapp.exchange.spreadsheet.rows import table_of
from webapp.exchange.stat_blocks import writing
from webapp.i18n import _, lazy, speaking
from webapp.i18n.formats import number
from webapp.i18n.languages import ENGLISH
from webapp.units import MEGABYTE


@dataclass(frozen=True)
class Format:
    """A kind of file that monsters can be saved as."""

    extension: str
    label: str
    purpose: str
    media_type: str
    encode: Callable[[Sequence[Monster]], bytes]
    holds_pictures: bool = True

    def write(self, monsters: Sequence[Monster]) -> bytes:
        """Return the file, or refuse one that would be too big to read back."""
        if not 1 <= len(monsters) <= limits.MONSTERS:
            raise Refusal(
                _(
                    "One file holds 1 to {monsters} monsters, not {count}.",
                    monsters=number(limits.MONSTERS),
                    count=number(len(monsters)),
                )
            )
        with speaking(ENGLISH):  # a file is the same whoever asks for it
            data = self.encode(monsters)
        if len(data) > limits.FILE_BYTES:
            megabytes = limits.FILE_BYTES // MEGABYTE
            raise Refusal(
                _(
                    "This file would be over {megabytes} MB. Put fewer monsters in it.",
                    megabytes=megabytes,
                )
            )
        return data


def _workbook(monsters: Sequence[Monster]) -> bytes:
    from webapp.exchange.spreadsheet import (
        xlsx_file,  # loaded late, because openpyxl is slow to import
    )

    return xlsx_file.write(table_of(monsters))


FORMATS = {
    each.extension: each
    for each in (
        Format(
            "json",
            lazy("Monster file"),
            lazy("To keep, or to open in Stompsheet."),
            "application/json",
            monster_file,
        ),
        Format(
            "txt",
            lazy("Text"),
            lazy("To paste into a message."),
            "text/plain",
            lambda monsters: writing.write(monsters, writing.PlainText()),
            holds_pictures=False,
        ),
        Format(
            "md",
            lazy("Markdown"),
            lazy("For a forum, a wiki or your notes."),
            "text/markdown",
            lambda monsters: writing.write(monsters, writing.Markdown()),
            holds_pictures=False,
        ),
        Format(
            "xlsx",
            "Excel",
            lazy("A spreadsheet, with a row for each monster."),
            "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
            _workbook,
        ),
        Format(
            "csv",
            "CSV",
            lazy("The same rows, for any program."),
            "text/csv",
            lambda monsters: csv_file.write(table_of(monsters)),
        ),
    )
}


def format_named(name: str) -> Format:
    """Return the format with that extension."""
    with refused_as("format"):
        return FORMATS[read_choice(name, spellings(FORMATS, {"text": "txt", "markdown": "md"}))]
