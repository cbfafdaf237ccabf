"""An open database, and the three kinds of transaction on it."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, false, select, update

from webapp.i18n import _
from webapp.storage import migrations
from webapp.storage.backups.writing import write_backup
from webapp.storage.documents import reindex
from webapp.storage.engines import (
    StorageTrouble,
    begin_alone,
    begin_snapshot,
    engine_for,
    in_plain_words,
    use_write_ahead_log,
)
from webapp.storage.instance import instance_folder, private_file
from webapp.storage.schema import monsters

_log = logging.getLogger(__name__)


class Database:
    """Migrated to today's tables, after a backup into the data `folder`. Threads may share it."""

    def __init__(self, url: str, folder: Path | None = None) -> None:
        self.engine = engine_for(url)
        try:
            self._bring_up_to_date(folder)
        except BaseException:
            self.close()
            raise

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """All that is done inside is stored when the block ends, or none of it is."""
        with in_plain_words(), self.engine.begin() as connection:
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """A transaction that reads everything as it was at one moment."""
        with self.transaction() as connection:
            begin_snapshot(connection)
            yield connection

    @contextmanager
    def alone(self) -> Iterator[Connection]:
        """A transaction that never overlaps another of its kind, on any server."""
        with self.transaction() as connection:
            begin_alone(connection)
            yield connection

    def ping(self) -> None:
        """Raise `StorageTrouble` unless the database answers."""
        with self.transaction() as connection:
            connection.execute(select(monsters.c.id).limit(1))

    def check_writable(self) -> None:
        """Raise `StorageTrouble` unless the database can be changed."""
        self.ping()
        with self.transaction() as connection:
            connection.execute(update(monsters).where(false()).values(editor=""))

    def close(self) -> None:
        """Close every connection."""
        self.engine.dispose()

    def _bring_up_to_date(self, folder: Path | None) -> None:
        with self.transaction() as connection:
            # Nothing is written before this has refused a database from a newer release.
            found = migrations.revision_of(connection)
            use_write_ahead_log(connection)
        if found == migrations.newest():
            return
        with self.alone() as connection:
            found = migrations.revision_of(connection)  # another server may have got there first
            if found and found != migrations.newest():
                self._back_up(instance_folder(folder), found)
            migrations.upgrade(connection)
            if found != migrations.newest():
                reindex(connection)

    def _back_up(self, folder: Path, revision: str) -> None:
        name = f"before-upgrade-from-{revision}-{time.strftime('%Y-%m-%d-%H%M%S')}.zip"
        try:
            with private_file(folder / name) as file, self.snapshot() as connection:
                write_backup(connection, folder, file)
        except OSError as error:
            raise StorageTrouble(
                _(
                    "The database needs an upgrade, but we can't back it up in {folder} first: "
                    "{reason}. It has been left as it is. Mend that, and start again.",
                    folder=folder,
                    reason=error.strerror,
                )
            ) from None
        _log.warning("Upgrading the database. Its backup is %s", folder / name)
