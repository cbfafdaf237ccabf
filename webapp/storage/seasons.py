"""A table's seasons. The latest is its present one, and takes new results until it ends."""

import json
import time
from collections.abc import Callable
from typing import Any

from sqlalchemy import Connection, Row, delete, exists, func, insert, select, update

from webapp.core.season.knockout import read_draw
from webapp.core.season.results import Status
from webapp.core.season.season import Season
from webapp.errors import Refusal
from webapp.i18n import _, english, lazy
from webapp.storage.database import Database
from webapp.storage.documents import parsed
from webapp.storage.schema import result_entries, results, seasons

MOST_SEASONS = 50  # at one table
MOST_RESULTS = 1_000  # in one season

# They are stored in English, and everyone reads them in their own language.
THE_LEAGUE, THE_KNOCK_OUT = lazy("The league"), lazy("The knock-out")
_USUAL_NAMES: dict[str, str] = {name: name for name in (THE_LEAGUE, THE_KNOCK_OUT)}

_UNFINISHED = exists().where(
    result_entries.c.result_id == results.c.id,
    result_entries.c.played.is_(None),
    result_entries.c.ruled.is_(None),
)


def seasons_at(db: Database, table_id: str) -> list[Season]:
    """Return a table's seasons, the present one first."""
    with db.transaction() as connection:
        return _seasons_at(connection, table_id)


def add_season(db: Database, season: Season, *, with_earlier: bool = False) -> None:
    """Start a season, and end the one before. One with its id, from a double tap, is kept.

    It takes in the fights that are going on, and `with_earlier` all that no season has counted.
    """
    unclaimed = select(results.c.id).filter_by(table_id=season.table_id, season_id=None)
    unclaimed = unclaimed if with_earlier else unclaimed.where(_UNFINISHED)
    latest = unclaimed.order_by(results.c.played_at.desc()).limit(MOST_RESULTS).correlate(None)
    with db.alone() as connection:
        known = [each.id for each in _seasons_at(connection, season.table_id)]
        if season.id in known:
            return
        if len(known) >= MOST_SEASONS:
            raise Refusal(
                _(
                    "A table holds {count} seasons. Delete an old one first.",
                    count=MOST_SEASONS,
                )
            )
        going_on = update(seasons).filter_by(table_id=season.table_id, ended_at=None)
        connection.execute(going_on.values(ended_at=time.time(), revision=seasons.c.revision + 1))
        fixed = {"id": season.id, "table_id": season.table_id, "started_at": season.started_at}
        connection.execute(insert(seasons).values(revision=1, **fixed, **_changing(season)))
        taken = update(results).where(results.c.id.in_(latest))
        connection.execute(taken.values(season_id=season.id, changed_at=time.time()))


def change_season(db: Database, season_id: str, change: Callable[[Season], Season]) -> None:
    """Apply a change to a season as it is now, so that it undoes no other."""
    with db.transaction() as connection:
        touch(connection, season_id)
        if row := connection.execute(select(seasons).filter_by(id=season_id)).first():
            changed = _changing(change(_season(row)))
            connection.execute(update(seasons).filter_by(id=season_id).values(changed))


def delete_season(db: Database, season_id: str) -> None:
    """Forget a season. Its fights stay in their monsters' records, and another may take them in."""
    with db.transaction() as connection:
        touch(connection, season_id)
        connection.execute(delete(results).filter_by(season_id=season_id, status=Status.WALKOVER))
        connection.execute(delete(seasons).filter_by(id=season_id))


def open_season(connection: Connection, table_id: str) -> Season | None:
    """Return the season that a new result would go into, unless that has ended or is full."""
    for season in _seasons_at(connection, table_id)[:1]:
        held = connection.scalar(select(func.count()).where(results.c.season_id == season.id))
        if season.ended_at is None and (held or 0) < MOST_RESULTS:
            return season
    return None


def touch(connection: Connection, season_id: str | None) -> None:
    """Raise a season's revision. That locks its row, so do it before changing its results."""
    raised = update(seasons).where(seasons.c.id == season_id)
    connection.execute(raised.values(revision=seasons.c.revision + 1))


def _seasons_at(connection: Connection, table_id: str) -> list[Season]:
    query = select(seasons).filter_by(table_id=table_id).order_by(seasons.c.started_at.desc())
    return [_season(row) for row in connection.execute(query)]


def _changing(season: Season) -> dict[str, object]:
    return {
        "name": english(season.name),
        "draw": None if season.draw is None else json.dumps(season.draw),
        "hosts_only": season.hosts_only,
        "ended_at": season.ended_at,
    }


def _season(row: Row[Any]) -> Season:
    name, draw = _USUAL_NAMES.get(row.name, row.name), None
    try:
        draw = None if row.draw is None else read_draw(parsed(row.draw))
    except ValueError:
        name = _("{name} (damaged draw)", name=name)  # its results still make a league table
    return Season(
        row.id, row.table_id, name, row.started_at, row.ended_at, draw, row.hosts_only, row.revision
    )
