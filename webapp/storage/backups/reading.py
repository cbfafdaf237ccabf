"""Turns a backup, checking all of it, into a scratch database with today's tables.

The rows go into the tables of the release that wrote them, and the migrations do the rest. So a
change of schema needs no code here, and nothing real is touched until the whole file has passed.
"""

import math
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from tempfile import gettempdir
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from pydantic import ValidationError
from sqlalchemy import Column, Connection, Table, func, insert, select
from sqlalchemy.exc import IntegrityError

from webapp.errors import Refusal
from webapp.i18n import _, lazy, ngettext
from webapp.i18n.formats import number
from webapp.scratch import ScratchFolder
from webapp.storage import migrations
from webapp.storage.backups.writing import FORMAT, MANIFEST, Manifest, member_for
from webapp.storage.documents import parsed, reindex
from webapp.storage.engines import StorageTrouble, engine_for, in_plain_words
from webapp.storage.instance import sqlite_url
from webapp.storage.links import Role
from webapp.storage.schema import monsters, versions
from webapp.units import MEGABYTE

_MANIFEST_BYTES = MEGABYTE
_LARGEST_INTEGER = 2**31 - 1  # PostgreSQL's
_ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError, ValueError)
_NOT_A_BACKUP = lazy("This isn't a whole Stompsheet backup. Choose a zip that Stompsheet made.")
_NEWER = lazy("A newer Stompsheet made this backup. Update Stompsheet to restore it.")


@dataclass(frozen=True)
class Limits:
    """Whatever these allow, a backup must also fit in the temporary folder when unpacked."""

    unpacked_bytes: float = math.inf
    rows: float = math.inf
    row_bytes: int = 128 * MEGABYTE
    cure: str = lazy("Try another backup.")


@contextmanager
def opened_backup(file: IO[bytes], limits: Limits) -> Iterator[tuple[Manifest, Connection]]:
    """Check a backup, and give its manifest and a connection to its rows."""
    with ScratchFolder() as folder:
        engine = engine_for(sqlite_url(folder / "backup.sqlite3"))
        try:
            with in_plain_words(), engine.connect() as scratch:
                # Rows whose parents were deleted by hand do no harm: merging never reaches them.
                scratch.exec_driver_sql("PRAGMA foreign_keys = OFF")
                scratch.exec_driver_sql("PRAGMA synchronous = OFF")
                manifest = _unpack(file, limits, scratch)
                if manifest.revision != migrations.newest():
                    migrations.upgrade(scratch)
                    reindex(scratch)
                _check_versions(scratch)
                yield manifest, scratch
        finally:
            engine.dispose()


def _unpack(file: IO[bytes], limits: Limits, scratch: Connection) -> Manifest:
    try:
        with ZipFile(file) as archive:
            prefix = _folder_in(archive)
            with archive.open(prefix + MANIFEST) as member:
                manifest = _read_manifest(member.read(_MANIFEST_BYTES))
            _check_size(archive, manifest, limits)
            migrations.upgrade(scratch, manifest.revision)
            tables = migrations.tables_at(manifest.revision)
            if {table.name for table in tables} != manifest.rows.keys():
                raise _damaged(MANIFEST, _("It lists the wrong tables."))
            for table in tables:
                if (name := prefix + member_for(table.name)) not in archive.namelist():
                    raise _damaged(member_for(table.name), _("It is missing."))
                with archive.open(name) as member:
                    _load(member, table, manifest.rows[table.name], limits, scratch)
    except (*_ZIP_FAULTS, OSError):
        raise Refusal(_NOT_A_BACKUP) from None
    return manifest


def _folder_in(archive: ZipFile) -> str:
    """Some browsers unzip what they download, and zipping it again adds a folder."""
    found = [name for name in archive.namelist() if name.rpartition("/")[2] == MANIFEST]
    # Other packings have no bound on what one read unpacks. The first flag means a password.
    if len(found) != 1 or any(
        each.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or each.flag_bits & 1
        for each in archive.infolist()
    ):
        raise Refusal(_NOT_A_BACKUP)
    return found[0].removesuffix(MANIFEST)


def _read_manifest(text: bytes) -> Manifest:
    data = _fields_in(text)
    if isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise Refusal(_NEWER)
    try:
        manifest = Manifest.model_validate(data)
    except ValidationError:
        raise _damaged(MANIFEST, _("It can't be read.")) from None
    if manifest.revision not in migrations.revisions():
        raise Refusal(_NEWER)
    return manifest


def _check_size(archive: ZipFile, manifest: Manifest, limits: Limits) -> None:
    size = sum(each.file_size for each in archive.infolist())  # zipfile never reads past these
    if size > limits.unpacked_bytes:
        megabytes = number(limits.unpacked_bytes / MEGABYTE)
        raise Refusal(
            _(
                "This backup unpacks to more than {megabytes} MB. {cure}",
                megabytes=megabytes,
                cure=limits.cure,
            )
        )
    if sum(manifest.rows.values()) > limits.rows:
        raise Refusal(
            _(
                "This backup has more than {rows} records. {cure}",
                rows=number(limits.rows),
                cure=limits.cure,
            )
        )
    if size > shutil.disk_usage(gettempdir()).free:
        raise StorageTrouble(
            _(
                "This backup needs {megabytes} MB in {folder} to unpack. "
                "Make room there, or set TMPDIR to a bigger folder.",
                megabytes=number(size / MEGABYTE),
                folder=gettempdir(),
            )
        )


def _load(member: IO[bytes], table: Table, count: int, limits: Limits, scratch: Connection) -> None:
    name, statement = member_for(table.name), insert(table)
    miscounted = _damaged(
        name, ngettext("It should have {count} line.", "It should have {count} lines.", count)
    )
    for nth in range(1, count + 1):
        if not (line := member.readline(limits.row_bytes + 1)):
            raise miscounted
        place = _line_of(name, nth)
        if len(line) > limits.row_bytes:
            raise Refusal(
                _(
                    "A record is over {megabytes} MB. {cure}",
                    megabytes=limits.row_bytes // MEGABYTE,
                    cure=limits.cure,
                ),
                place,
            )
        try:
            scratch.execute(statement, _checked(_fields_in(line), table, place))
        except IntegrityError:
            raise _damaged(place, _("It repeats an earlier line.")) from None
    if member.read(MEGABYTE).strip() or member.read(1):  # the checksum is tested at the very end
        raise miscounted


def _check_versions(scratch: Connection) -> None:
    """One that is ahead of its monster would block that monster's next save."""
    ahead = versions.c.revision >= monsters.c.revision
    if scratch.scalar(select(func.count()).join_from(versions, monsters).where(ahead)):
        raise _damaged(member_for(versions.name), _("A version is newer than its monster."))


def _fields_in(text: bytes) -> dict[str, Any]:
    """A JSON object's fields. Anything else has none."""
    return data if isinstance(data := parsed(text), dict) else {}


def _checked(row: dict[str, Any], table: Table, place: str) -> dict[str, Any]:
    if row.keys() != set(table.columns.keys()):
        raise _damaged(place, _("It has the wrong fields."))
    for column in table.columns:
        if not _fits(value := row[column.name], column):
            raise _damaged(place, _("Its “{name}” can't be stored.", name=column.name))
        if isinstance(value, str):
            # Only spoiled text has a NUL or half a character. PostgreSQL takes neither.
            row[column.name] = value.replace("\0", "\ufffd").encode(errors="replace").decode()
    return row


def _fits(value: object, column: Column[Any]) -> bool:
    """Whether both kinds of database would take the value, and give it back as it is."""
    kind = column.type.python_type
    match value:
        case None:
            return bool(column.nullable)
        case bool():
            return kind is bool
        case int() if kind is int:
            return abs(value) <= _LARGEST_INTEGER
        case int() | float():
            return kind is float and abs(value) < 2**53
        case str() if (column.table.name, column.name) == ("links", "role"):
            return value in tuple(Role)
        case str():
            return kind is str and len(value) <= (getattr(column.type, "length", 0) or math.inf)
    return False


def _line_of(name: str, nth: int) -> str:
    return _("{file}, line {number}", file=name, number=number(nth))


def _damaged(place: str, why: str) -> Refusal:
    return Refusal(
        _("This part of the backup is damaged. {why} Try another backup.", why=why), place
    )
