"""The files that commands read and write."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import click

from webapp.cli.terminal import say
from webapp.core.document import Monster
from webapp.errors import Fault, Refusal
from webapp.exchange import limits
from webapp.exchange.findings import Finding, monsters_in, refuse_obstacles
from webapp.exchange.reading import examine
from webapp.i18n import _

STANDARD_STREAM = "-"

# What systems and open spreadsheets leave in folders.
_CLUTTER = (".", "~$", "Thumbs.db", "desktop.ini", "Desktop.ini", "Icon\r")


def read_all(paths: Iterable[str | Path]) -> list[Monster]:
    """Read every monster in some files, folders or `-`. One that can't be read refuses all."""
    findings = examine_all(paths)
    refuse_obstacles(findings)
    return monsters_in(findings)


@contextmanager
def readable_monsters(paths: Iterable[str | Path]) -> Iterator[list[Monster]]:
    """Read as `read_all` does, but refuse a bad row only after the work on the rest is done.

    A file that yields no monster at all still refuses at once.
    """
    findings = examine_all(paths)
    if {each.source for each in findings} != {each.source for each in findings if each.monster}:
        refuse_obstacles(findings)
    yield monsters_in(findings)
    refuse_obstacles(findings)


def examine_all(paths: Iterable[str | Path]) -> list[Finding]:
    """Find what is in some files, folders or `-`, and print notes on how they were read."""
    examine_once = cache(_examine)  # standard input can't be read a second time
    findings = [finding for path in paths for finding in examine_once(str(path))]
    for finding in findings:
        for note in finding.remarks:
            say(_("Note: {where}: {note}", where=finding.where, note=note), err=True)
    return findings


def is_among(output: str, paths: Iterable[str]) -> bool:
    """Return whether the file to be written is also read, by name or from its folder."""
    target = Path(output).resolve()
    return target.is_file() and any(
        is_same(Path(path), each) for path in paths for each in (target, target.parent)
    )


def is_same(one: Path, other: Path) -> bool:
    """Return whether two paths name one file. On a Mac, they may differ in capitals or accents."""
    try:
        return one.samefile(other)
    except OSError:
        return False


def write_whole(path: str | Path, data: bytes) -> None:
    """Write a file whole or not at all. `-` is standard output."""
    with writing_to(path):
        if str(path) == STANDARD_STREAM:
            click.echo(data, nl=False)
        elif Path(path).exists() and not Path(path).is_file():
            Path(path).write_bytes(data)  # a device or a pipe, which must not be replaced
        else:
            _replace(Path(os.path.realpath(path)), data)


@contextmanager
def writing_to(path: str | Path) -> Iterator[None]:
    """Turn a failure to write into a refusal."""
    try:
        yield
    except FileNotFoundError:
        raise Refusal(
            _("We can't write {path}, as its folder is missing. Make it first.", path=path)
        ) from None
    except OSError as error:
        if os.path.isdir(path):  # noqa: PTH112 (this one never raises)
            # Windows says only that permission is denied.
            raise Refusal(_("{path} is a folder. Add a name for the file.", path=path)) from None
        raise Refusal(
            _(
                "We can't write {path}: {reason}. Close it if it is open, or choose another place.",
                path=path,
                reason=error.strerror,
            )
        ) from None


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".stompsheet-{os.urandom(6).hex()}")
    try:
        with draft.open("xb") as file:
            # Windows has only "read-only" to pass on, and then could not remove the draft.
            if sys.platform != "win32" and target.exists():
                draft.chmod(target.stat().st_mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _examine(path: str) -> list[Finding]:
    source = click.format_filename(path)
    try:
        if path == STANDARD_STREAM:
            piped = sys.stdin.buffer.read(limits.FILE_BYTES + 1) if sys.stdin else b""
            return examine(piped, _("standard input"))
        if Path(path).is_dir():
            findings = [each for file in _files_in(Path(path)) for each in _examine(str(file))]
            return findings or [_failure(source, _("This folder has no files in it."))]
        with Path(path).open("rb") as file:
            return examine(file.read(limits.FILE_BYTES + 1), source)
    except FileNotFoundError:
        return [_failure(source, _("There is no such file. Check how its name is spelled."))]
    except OSError as error:
        return [_failure(source, _("We can't open this: {reason}.", reason=error.strerror))]


def _files_in(folder: Path) -> list[Path]:
    files = (each for each in folder.iterdir() if not each.name.startswith(_CLUTTER))
    return sorted((each for each in files if each.is_file()), key=lambda each: each.name.casefold())


def _failure(source: str, message: str) -> Finding:
    return Finding(source, faults=(Fault("", message),))
