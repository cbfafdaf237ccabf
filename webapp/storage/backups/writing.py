"""Turns a snapshot of a database, of any revision, into a backup."""

import json
import stat
import time
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Annotated
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt
from sqlalchemy import Connection, Table, select

from webapp.i18n import ngettext
from webapp.i18n.formats import listed
from webapp.storage.instance import kept_key
from webapp.storage.migrations import revision_of, tables_at

FORMAT = 1
MANIFEST = "stompsheet-backup.json"


class Manifest(BaseModel):
    """What a backup says about itself. Beside it, TABLE.jsonl holds each table's rows."""

    model_config = ConfigDict(strict=True)

    format: int
    revision: str  # the migration whose tables these are
    made_at: str
    rows: dict[str, NonNegativeInt]
    secret_key: Annotated[str, Field(max_length=10_000)] = ""


def member_for(table: str) -> str:
    """Return the name in the zip of a table's rows."""
    return f"{table}.jsonl"


def in_words(rows: Mapping[str, int]) -> str:
    """Such as "3 monsters, 1 table and 0 fights"."""
    return listed(
        [
            ngettext("{count} monster", "{count} monsters", rows.get("monsters", 0)),
            ngettext("{count} table", "{count} tables", rows.get("game_tables", 0)),
            ngettext("{count} fight", "{count} fights", rows.get("fights", 0)),
        ]
    )


ROWS_AT_ONCE = 50  # each may hold a photo


def write_backup(snapshot: Connection, folder: Path, file: IO[bytes]) -> Manifest:
    """Write every row that a snapshot sees, with the data folder's secret key."""
    revision = revision_of(snapshot) or ""
    with ZipFile(file, "w") as archive:
        rows = {table.name: _write(snapshot, table, archive) for table in tables_at(revision)}
        manifest = Manifest(
            format=FORMAT,
            revision=revision,
            made_at=datetime.now(UTC).isoformat(timespec="seconds"),
            rows=rows,
            secret_key=kept_key(folder),
        )
        archive.writestr(_entry(MANIFEST), manifest.model_dump_json(indent=2))
    return manifest


def _write(snapshot: Connection, table: Table, archive: ZipFile) -> int:
    query = select(table).order_by(*table.primary_key).execution_options(yield_per=ROWS_AT_ONCE)
    count = 0
    with (
        archive.open(_entry(member_for(table.name)), "w", force_zip64=True) as member,
        snapshot.execute(query) as rows,
    ):
        for row in rows.mappings():
            line = json.dumps(dict(row), ensure_ascii=False, default=_as_text)
            member.write(f"{line}\n".encode())
            count += 1
    return count


def _as_text(value: bytes) -> str:
    """SQLite lets another program put bytes where text belongs."""
    return value.decode(errors="replace")


def _entry(name: str) -> ZipInfo:
    # A zip can't date a file before 1980, and a computer with no clock starts in 1970.
    entry = ZipInfo(name, max(time.localtime()[:6], (1980, 1, 1, 0, 0, 0)))
    entry.compress_type = ZIP_DEFLATED
    entry.external_attr = (stat.S_IFREG | 0o600) << 16
    return entry
