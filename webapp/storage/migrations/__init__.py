"""Brings a database up to date, with Alembic. The rows of an old backup take the same steps."""

from functools import cache
from pathlib import Path
from threading import Lock

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, MetaData, Table, create_engine

from webapp.errors import Refusal
from webapp.i18n import _

_ONE_AT_A_TIME = Lock()  # Alembic keeps the migration under way in global variables


@cache
def revisions() -> tuple[str, ...]:
    """Newest first."""
    return tuple(each.revision for each in ScriptDirectory.from_config(_config()).walk_revisions())


def newest() -> str:
    """Return the revision that today's code needs."""
    return revisions()[0]


def revision_of(connection: Connection) -> str | None:
    """Which tables the database has, or None for an empty one."""
    found = MigrationContext.configure(connection).get_current_heads()
    if not set(found) <= set(revisions()):
        raise Refusal(
            _(
                "A newer Stompsheet made this database, so it has been left as it is. Update "
                "Stompsheet to open it."
            )
        )
    return max(found, default=None)


def upgrade(connection: Connection, revision: str = "head") -> None:
    """Run the migrations up to a revision."""
    with _ONE_AT_A_TIME:
        command.upgrade(_config(connection), revision)


@cache
def tables_at(revision: str) -> tuple[Table, ...]:
    """Our tables as that revision left them, parents first."""
    found, engine = MetaData(), create_engine("sqlite://")
    with engine.begin() as connection:
        upgrade(connection, revision)
        found.reflect(connection, only=lambda name, _: name != "alembic_version")
    engine.dispose()
    return tuple(found.sorted_tables)


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config
