"""`stompsheet print`: monster files in, a PDF out."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from enum import StrEnum

import click

from webapp.art.likeness import with_fitting_body
from webapp.cli.files import is_among, readable_monsters, write_whole
from webapp.cli.languages import lang_option
from webapp.cli.terminal import say
from webapp.errors import Fault, Refusal, refused_as
from webapp.games.registry import DEFAULT_GAME, GAMES, game_named, notices_for, report_on
from webapp.i18n import _
from webapp.printing.engines import SETTING, Engine
from webapp.printing.job import Job, Progress
from webapp.printing.options import PrintOptions
from webapp.workers.pool import Pool, Spread, usable_cores

# In sections. A worker takes as long to start as a dozen sheets take WeasyPrint.
_LONG_JOB = 5
_WORTH_WORKERS = {Engine.WEASYPRINT: 30, Engine.PLUTOPRINT: 150}


def _flag(field: str) -> str:
    return f"--{field.replace('_', '-')}"


def _flags() -> Iterator[click.Option]:
    """A flag for each print option. `PrintOptions` checks the values, as it does for the site."""
    for name, field in PrintOptions.model_fields.items():
        kind, default = field.annotation, field.default
        words = list(kind) if isinstance(kind, type) and issubclass(kind, StrEnum) else []
        usual = f"  [default: {default}]" if type(default) is int or words else ""
        yield click.Option(
            [_flag(name)],
            is_flag=kind is bool,
            default=None,
            metavar=f"[{'|'.join(words)}]" if words else "N" if kind is int else None,
            help=f"{field.description}{usual}",
        )


@click.command(params=list(_flags()))
@click.argument("files", nargs=-1, metavar="FILE...")
@click.option("-o", "--output", required=True, metavar="OUT.pdf", help="The PDF to write.")
@click.option(
    "--blank",
    is_flag=False,
    flag_value="",
    metavar="[GAME]",
    help=f"Print a blank sheet, in place of files. Games: {', '.join(GAMES)}.",
)
@click.option(
    "--engine",
    "engine_name",
    metavar=f"[{'|'.join(Engine)}]",
    help=f"What makes the PDF. PlutoPrint is quicker.  [default: {SETTING}, or else auto]",
)
@lang_option
def command(
    files: tuple[str, ...],
    output: str,
    blank: str | None,
    engine_name: str | None,
    **choices: object,
) -> None:
    """Print record sheets and other paper for the table as a PDF."""
    with _naming_flags():
        options = PrintOptions.read(choices)
    if files and blank is not None:
        raise Refusal(_("A blank sheet has no monster on it. Leave out --blank, or the files."))
    if not files and blank is None and choices["layout"] is None:
        raise Refusal(_("Name some monster files to print, or use --blank for an empty sheet."))
    if is_among(output, files):
        if not output.lower().endswith(".pdf"):
            raise Refusal(
                _("The PDF would replace {file}. Give -o a name that ends with .pdf.", file=output)
            )
        say(
            _("Note: {file} is also being read, so its monsters are included.", file=output),
            err=True,
        )
    engine = _engine(engine_name).load()
    if blank is not None:
        with _naming_flags(system="--blank"):
            job = Job.blank(game_named(blank or options.game or DEFAULT_GAME), options)
        _write(job, output, engine)
        return
    with readable_monsters(files) as monsters:
        with _naming_flags():
            job = Job.of(list(map(with_fitting_body, monsters)), options).carrying(monsters)
        _write(job, output, engine)
        for monster in monsters:
            if errors := report_on(monster).errors:
                say(
                    _(
                        "Warning: {name} breaks the rules. {problem}",
                        name=monster.title,
                        problem=errors[0].message,
                    ),
                    err=True,
                )
        for notice in notices_for(monsters):
            say(_("Note: {note}", note=notice), err=True)


def _engine(name: str | None) -> Engine:
    if name is None:
        return Engine.usual()
    with refused_as("--engine"):
        return Engine.read(name)


def _write(job: Job, output: str, engine: Engine) -> None:
    sections = len(set(job.sections))
    with _progress_bar(sections) as progress, _workers(sections, engine) as spread:
        printed = job.pdf(progress, spread, engine=engine)
    write_whole(output, printed.pdf)
    for warning in printed.warnings:
        say(_("Warning: {warning}", warning=warning), err=True)


@contextmanager
def _naming_flags(**renamed: str) -> Iterator[None]:
    """Reword a refusal, so that it names the flag and not the field behind it."""
    flags = {field: _flag(field) for field in PrintOptions.model_fields} | renamed
    try:
        yield
    except Refusal as refusal:
        faults = (Fault(flags.get(each.field, each.field), each.message) for each in refusal.faults)
        raise Refusal.of(faults) from None


@contextmanager
def _workers(sections: int, engine: Engine) -> Iterator[Spread]:
    if sections < _WORTH_WORKERS[engine] or usable_cores() == 1:
        yield map
        return
    with closing(Pool()) as pool, pool.job() as spread:
        yield spread


@contextmanager
def _progress_bar(sections: int) -> Iterator[Progress | None]:
    if sections < _LONG_JOB:
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress as Bar

    console = Console(stderr=True)
    if not console.is_terminal:
        yield _progress_in_lines
        return
    with Bar(console=console, transient=True) as bar:
        task = bar.add_task(_("Printing"))
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _progress_in_lines(done: int, total: int) -> None:
    """For a log: a line at each quarter of the way."""
    if done and 4 * done // total > 4 * (done - 1) // total:
        say(_("Printed {done} of {total} parts.", done=done, total=total), err=True)
