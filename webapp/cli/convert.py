"""`stompsheet convert`: the same monsters in another kind of file."""

from pathlib import Path

import click

from webapp.cli.files import STANDARD_STREAM, is_among, read_all, readable_monsters, write_whole
from webapp.cli.terminal import say
from webapp.core.document import Monster
from webapp.errors import Refusal
from webapp.exchange.writing import FORMATS, Format, format_named
from webapp.i18n import ngettext
from webapp.i18n.formats import listed


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option(
    "-o",
    "--output",
    required=True,
    metavar="OUT",
    help="The file to write, or - for standard output.",
)
@click.option(
    "--to",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    help="The format, if it is not the one that OUT ends with.",
)
def command(files: tuple[str, ...], output: str, to: str | None) -> None:
    """Write monsters as a monster file, stat blocks or a roster.

    OUT ends with .json, .txt, .md, .csv or .xlsx. A row that can't be read is named and left
    out, and the exit status is then 2.
    """
    file_format = format_named(to) if to else _format_of(output)
    if is_among(output, files):
        say(f"Note: {output} is also being read, so its monsters are included.", err=True)
        _write(read_all(files), file_format, output)  # a row left out would be lost for good
        return
    with readable_monsters(files) as monsters:
        _write(monsters, file_format, output)


def _format_of(output: str) -> Format:
    try:
        return format_named("json" if output == STANDARD_STREAM else Path(output).suffix)
    except Refusal:
        endings = listed((f".{extension}" for extension in FORMATS), "or")
        raise Refusal(f"We can't tell what to write in {output}. End it with {endings}.") from None


def _write(monsters: list[Monster], file_format: Format, output: str) -> None:
    write_whole(output, file_format.write(monsters))
    if output != STANDARD_STREAM:
        wrote = ngettext(
            "Wrote {count} monster to {file}.",
            "Wrote {count} monsters to {file}.",
            len(monsters),
            file=output,
        )
        say(wrote, err=True)
    if not file_format.holds_pictures and any(monster.picture for monster in monsters):
        say(
            f"Note: {file_format.label} has no room for pictures. Use .json to keep them.", err=True
        )
