"""All that differs between SQLite and PostgreSQL, and plain words for whatever goes wrong."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DataError, DBAPIError, IntegrityError, OperationalError
from sqlalchemy.exc import TimeoutError as NoFreeConnection

from webapp.errors import Refusal
from webapp.i18n import _, lazy

_BUSY = lazy("The database is busy. Close any other program that has it open, and try again.")
DISK_FULL = lazy("The disk is full. Make some room on it, and try again.")
_DISK = lazy("The disk can't be written to or read. Check that it has room, and try again.")
_READ_ONLY = lazy("The database can't be written to. Check its permissions, and its folder's.")
_DAMAGED = lazy(
    "The database is damaged. Whoever runs Stompsheet can stop it, put the "
    "database aside, and bring back a backup with “stompsheet restore”."
)
_FOREIGN = lazy("The database has the wrong tables. Another program may have made or changed it.")
_SILENT = lazy("The database isn't answering. Check that it is running, and try again.")

# By how the error's code starts: SQLite's name for it, or PostgreSQL's SQLSTATE.
_BY_CODE = {
    ("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_PROTOCOL", "40", "55P03", "57014"): _BUSY,
    ("SQLITE_FULL", "53100"): DISK_FULL,
    ("SQLITE_IOERR", "58"): _DISK,
    ("SQLITE_READONLY", "SQLITE_PERM", "25006"): _READ_ONLY,
    ("SQLITE_CANTOPEN",): lazy(
        "The database can't be opened. Check the data folder's permissions."
    ),
    ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002"): _DAMAGED,
    ("SQLITE_ERROR", "42P01", "42P07", "42703"): _FOREIGN,
    ("42501", "3F000"): lazy(
        "The database's user lacks a permission. Make it the database's owner."
    ),
}
# A connection that fails has no code.
_BY_WORDS = {
    ("password", "authentication", "pg_hba", 'role "'): (
        lazy("The database refused our user name or password. Check STOMPSHEET_DATABASE_URL.")
    ),
    ("does not exist",): lazy(
        "That database doesn't exist. Create it first. Check STOMPSHEET_DATABASE_URL."
    ),
    ("invalid", "bad value"): lazy(
        "The database's address has a bad option. Check STOMPSHEET_DATABASE_URL."
    ),
}


class StorageTrouble(Refusal):
    """The database or the disk failed, through no fault of the request."""


@contextmanager
def in_plain_words() -> Iterator[None]:
    """Turns the driver's errors into refusals. A broken constraint is the caller's business."""
    try:
        yield
    except IntegrityError:
        raise
    except (DataError, UnicodeEncodeError):
        raise Refusal(
            _("That has a broken character or a huge number in it. Take it out.")
        ) from None
    except NoFreeConnection as error:
        raise StorageTrouble(_BUSY) from error
    except DBAPIError as error:
        raise StorageTrouble(explained(error.orig)) from error
    except sqlite3.Error as error:
        raise StorageTrouble(explained(error)) from error


def explained(error: BaseException | None) -> str:
    """Return the cure for a driver's error, in words that never repeat the database's address."""
    if code := getattr(error, "sqlite_errorname", None) or getattr(error, "sqlstate", None):
        return next((cure for codes, cure in _BY_CODE.items() if code.startswith(codes)), _SILENT)
    cures = (cure for signs, cure in _BY_WORDS.items() if any(s in str(error) for s in signs))
    return next(cures, _SILENT)


SECONDS_FOR_A_LOCK = 5.0
_SECONDS_FOR_ANOTHER_SERVER = 60
_OUR_LOCK = int.from_bytes(b"stomp")

_POSTGRESQL = ("postgres", "postgresql", "postgresql+psycopg")
# Without these, a server that has vanished holds up each request for minutes.
_POSTGRESQL_PATIENCE = {"connect_timeout": "5", "tcp_user_timeout": "15000"}
_BAD_URL = lazy(
    "STOMPSHEET_DATABASE_URL can't be used. Write it as "
    "postgresql://USER:PASSWORD@HOST/NAME or sqlite:///PATH. In a password, write "
    "@ as %40."
)
_NO_DRIVER = lazy(
    "PostgreSQL needs a driver that isn't installed. Install Stompsheet with its "
    "“postgresql” extra, or run: pip install 'psycopg[binary]'"
)


def engine_for(address: str) -> Engine:
    """Parameters stay out of its error messages, and so out of logs: some are secret links."""
    try:
        url = make_url(address.strip())
        if url.get_backend_name() == "sqlite":
            return _sqlite(url)
        # What follows a bare @ in a password would be taken for the host, and logged.
        if url.drivername in _POSTGRESQL and "@" not in f"{url.host}{url.database}":
            return _postgresql(url)
    except (ArgumentError, ValueError):
        pass  # their messages may quote the password
    raise Refusal(_BAD_URL)


def begin_snapshot(connection: Connection) -> None:
    """From here on, the connection sees one moment, and holds nobody up."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN")
    else:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")


def begin_alone(connection: Connection) -> None:
    """Wait until no other server is migrating or restoring, and keep them waiting in turn."""
    patience = _SECONDS_FOR_ANOTHER_SERVER * 1000
    if connection.dialect.name != "sqlite":
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = {patience}")
        connection.execute(select(func.pg_advisory_xact_lock(_OUR_LOCK)))
        return
    connection.exec_driver_sql(f"PRAGMA busy_timeout = {patience}")
    try:
        # Python's driver opens no transaction for CREATE or ALTER, and half a migration is ruin.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    finally:
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {SECONDS_FOR_A_LOCK * 1000:.0f}")


def use_write_ahead_log(connection: Connection) -> None:
    """With one, SQLite's readers never wait. The file remembers, so this writes to it once."""
    give_up_at = time.monotonic() + SECONDS_FOR_A_LOCK
    while connection.dialect.name == "sqlite":
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except OperationalError as error:
            # This is the one lock that SQLite doesn't wait for by itself.
            if "locked" not in str(error.orig) or time.monotonic() > give_up_at:
                raise
            time.sleep(0.02)


def _sqlite(url: URL) -> Engine:
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": SECONDS_FOR_A_LOCK})

    @event.listens_for(engine, "connect")
    def set_up(connection: sqlite3.Connection, _record: object) -> None:
        # A commit reaches the operating system, so it outlives us, but never waits for the disk.
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA foreign_keys = ON")
        # One spoiled byte would otherwise fail every query that meets its row.
        connection.text_factory = lambda data: data.decode(errors="replace")

    return engine


def _postgresql(url: URL) -> Engine:
    options = {**_POSTGRESQL_PATIENCE, **url.query, "client_encoding": "utf8"}
    url = url.set(drivername="postgresql+psycopg", query=options)
    try:
        # The ping replaces connections that a restart of the database has cut.
        engine = create_engine(url, hide_parameters=True, pool_pre_ping=True)
    except ImportError:
        raise Refusal(_NO_DRIVER) from None

    @event.listens_for(engine, "connect")
    def set_up(connection: Any, _record: object) -> None:
        if connection.info.parameter_status("server_encoding") not in ("UTF8", "SQL_ASCII"):
            connection.close()
            raise Refusal(
                _("This database can't hold every letter. Create one with ENCODING 'UTF8'.")
            )
        connection.execute(f"SET lock_timeout = {SECONDS_FOR_A_LOCK * 1000:.0f}")
        connection.commit()

    return engine
