"""Results: each follows its fight from the start, or is entered by hand, and the host may rule."""

import json
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from webapp.core.fight.deeds import Deed
from webapp.core.fight.tracker import Fight
from webapp.core.season.results import Entry, Finish, Result, Status, status_of
from webapp.core.season.season import Season
from webapp.errors import Refusal
from webapp.i18n import _
from webapp.i18n.formats import number
from webapp.storage.database import Database
from webapp.storage.documents import parsed
from webapp.storage.links import Role
from webapp.storage.schema import (
    fight_monsters,
    fights,
    grants,
    links,
    monsters,
    result_entries,
    results,
)
from webapp.storage.seasons import MOST_RESULTS, open_season, touch

_WHOLE = (
    select(results, result_entries, fights.c.id.is_not(None).label("has_fight"))
    .join_from(results, result_entries)
    .outerjoin(fights, (fights.c.id == results.c.id) & fights.c.deleted_at.is_(None))
    .order_by(results.c.played_at, results.c.id, result_entries.c.seat)
)


def results_in(db: Database, season_id: str) -> list[Result]:
    """Return a season's results, oldest first, with those of its unfinished fights."""
    return _listed(db, results.c.season_id == season_id)


def results_at(db: Database, table_id: str, *, seasonless: bool = False) -> list[Result]:
    """Return all of a table's results, oldest first, or just those that are in no season."""
    wanted = [results.c.season_id.is_(None)] if seasonless else []
    return _listed(db, results.c.table_id == table_id, *wanted)


def results_of(db: Database, monster_id: str) -> list[Result]:
    """Return the results of a monster's fights, at any table or none, oldest first."""
    its_own = select(result_entries.c.result_id).filter_by(monster_id=monster_id).correlate(None)
    return _listed(db, results.c.id.in_(its_own))


def get_result(db: Database, result_id: str, table_id: str | None) -> Result | None:
    """Return one of a table's results."""
    return next(iter(_listed(db, results.c.id == result_id, results.c.table_id == table_id)), None)


def add_result(db: Database, season: Season, result: Result) -> None:
    """Store a result that was entered by hand. One with its id, from a double tap, is kept."""
    with suppress(IntegrityError), db.transaction() as connection:
        touch(connection, season.id)
        taking = open_season(connection, season.table_id)
        if not taking or taking.id != season.id:
            raise Refusal(
                _(
                    "This season has ended, or holds its {count} results. Start another.",
                    count=number(MOST_RESULTS),
                )
            )
        _insert(connection, result, season.table_id, season.id)


def change_result(db: Database, result_id: str, change: Callable[[Result], Result]) -> None:
    """Apply a change to a result as it is now."""
    with db.transaction() as connection:
        _change(connection, result_id, change)


def delete_result(db: Database, result_id: str) -> None:
    """Forget a result that was entered by hand."""
    with db.transaction() as connection:
        touch_season_of(connection, result_id)
        connection.execute(delete(results).filter_by(id=result_id))


def open_result(connection: Connection, fight: Fight, entries: Sequence[Entry]) -> None:
    """Give a new fight its result, if any of its monsters keeps a record."""
    entries, owners = _seated(connection, fight, entries)
    if not owners:
        return
    season = open_season(connection, fight.table_id) if fight.table_id else None
    hosting = select(links.c.token).join(grants).where(grants.c.collection == fight.collection)
    hosting = hosting.where(links.c.target == fight.table_id, links.c.role == Role.HOST)
    status = status_of(
        [
            (entries[seat].side, owner)
            for seat, owner in owners.items()
            if seat not in fight.computer
        ],
        by_host=connection.scalar(hosting) is not None,
        hosts_only=bool(season and season.hosts_only),
    )
    if season:
        touch(connection, season.id)
    result = Result(fight.id, time.time(), tuple(entries), status)
    _insert(connection, result, fight.table_id, season.id if season else None)


def follow_fight(connection: Connection, fight: Fight, entries: Sequence[Entry]) -> None:
    """Bring a fight's result up to date. Call it in the transaction that changed the fight."""
    entries, _ = _seated(connection, fight, entries)
    _change(connection, fight.id, lambda result: result.following(entries))


def touch_season_of(connection: Connection, result_id: str) -> None:
    """Tell whoever follows a result's season that it has changed."""
    touch(connection, connection.scalar(select(results.c.season_id).filter_by(id=result_id)))


def _seated(
    connection: Connection, fight: Fight, entries: Sequence[Entry]
) -> tuple[list[Entry], dict[int, str]]:
    """Name the monsters that keep a record, and say by seat whose each is.

    They are those of the fight's table, or of whoever started it away from tables. So nobody can
    lose fights for another's monster, given a link to it. One that fights itself keeps none.
    """
    at_home = monsters.c.table_id == fight.table_id
    query = select(fight_monsters.c.seat, *monsters.c["id", "player_id", "collection"])
    query = query.join_from(fight_monsters, monsters, monsters.c.id == fight_monsters.c.monster_id)
    query = query.where(
        fight_monsters.c.fight_id == fight.id,
        at_home if fight.table_id else monsters.c.collection == fight.collection,
    )
    rows = connection.execute(query).all()
    own = {row.seat: row for row in rows if sum(each.id == row.id for each in rows) == 1}
    named = [replace(e, monster=own[s].id) if s in own else e for s, e in enumerate(entries)]
    return named, {seat: row.player_id or row.collection for seat, row in own.items()}


def _insert(
    connection: Connection, result: Result, table_id: str | None, season_id: str | None
) -> None:
    place = {"id": result.id, "table_id": table_id, "season_id": season_id}
    times = {"played_at": result.played_at, "changed_at": time.time()}
    connection.execute(insert(results).values(status=result.status, **place, **times))
    _insert_entries(connection, result)


def _change(connection: Connection, result_id: str, change: Callable[[Result], Result]) -> None:
    this_one = results.c.id == result_id
    touch_season_of(connection, result_id)
    connection.execute(update(results).where(this_one).values(changed_at=time.time()))
    for result in map(change, _read(connection, this_one)):
        connection.execute(update(results).where(this_one).values(status=result.status))
        connection.execute(delete(result_entries).filter_by(result_id=result_id))
        _insert_entries(connection, result)


def _insert_entries(connection: Connection, result: Result) -> None:
    rows = [
        {
            "seat": seat,
            "monster_id": entry.monster,
            "side": entry.side,
            "played": entry.played,
            "ruled": entry.ruled,
            "deeds": json.dumps(entry.deeds),
        }
        for seat, entry in enumerate(result.entries)
    ]
    connection.execute(insert(result_entries).values(result_id=result.id), rows)


def _listed(db: Database, *wanted: ColumnElement[bool]) -> list[Result]:
    """A fight that was deleted before it ended never happened."""
    with db.transaction() as connection:
        return [each for each in _read(connection, *wanted) if each.is_over or each.has_fight]


def _read(connection: Connection, *wanted: ColumnElement[bool]) -> list[Result]:
    found = []
    for _id, group in groupby(connection.execute(_WHOLE.where(*wanted)).all(), lambda row: row.id):
        rows = list(group)
        row = rows[0]
        status = Status(row.status) if row.status in tuple(Status) else Status.STRUCK
        entries = tuple(map(_entry, rows))
        found.append(Result(row.id, row.played_at, entries, status, bool(row.has_fight)))
    return found


def _entry(row: Row[Any]) -> Entry:
    """Whatever has been spoiled is left out, so that its season still opens."""
    played, ruled = (Finish(e) if e in tuple(Finish) else None for e in (row.played, row.ruled))
    counts = data if isinstance(data := parsed(row.deeds), dict) else {}
    deeds = {deed: counts[deed] for deed in Deed if isinstance(counts.get(deed), int)}
    return Entry(row.monster_id, row.side, played, ruled, deeds)
