"""Fights: their own copies of the monsters, every step, and who got there first."""

import json
import time
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, Row, and_, bindparam, delete, insert, or_, select, update
from sqlalchemy.exc import IntegrityError

from webapp.core.document import Monster
from webapp.core.fight.commentary import Phrase, Phrasebook, stored
from webapp.core.fight.moves import Step, from_data, to_data
from webapp.core.fight.ring import Ring
from webapp.core.fight.tracker import Fight, Pending, Played
from webapp.core.game import Game
from webapp.core.season.results import Entry, entries_of
from webapp.errors import Refusal
from webapp.games.registry import DEFAULT_GAME, GAMES, game_named
from webapp.i18n import cache_per_language
from webapp.storage.database import Database
from webapp.storage.documents import packed, parsed, unpacked
from webapp.storage.results import follow_fight, open_result, touch_season_of
from webapp.storage.schema import fight_monsters, fight_steps, fights

_STEPS_REMEMBERED = 2_000

_BY_ID = select(fights).where(fights.c.id == bindparam("wanted"))
_STANDING = _BY_ID.with_only_columns(
    fights.c.collection, fights.c.table_id, fights.c.revision
).where(fights.c.deleted_at.is_(None))


@dataclass(frozen=True)
class _Turn:
    """The parts of a fight's row that are JSON."""

    computer: frozenset[int]
    pending: Pending | None = None


def add_fight(
    db: Database, fight: Fight, monsters: Sequence[Monster], monster_ids: Sequence[str | None] = ()
) -> None:
    """Store a new fight. One with its id may be there already, from a double tap, and is kept.

    `monster_ids` names the saved monster in each seat, or has None for a starter.
    """
    names = ("id", "collection", "table_id", "title", "seed", "revision", "rung")
    fixed = {name: getattr(fight, name) for name in names} | {"system": fight.game.key}
    if fight.house_rules is not None:
        fixed["house_rules"] = json.dumps(fight.house_rules.to_data())
    entries = _entries(fight, monsters) if any(monster_ids) else []
    with suppress(IntegrityError), db.transaction() as connection:
        connection.execute(insert(fights).values(fixed | _changing(fight)))
        _add_monsters(connection, fight.id, monsters, 0, dict(enumerate(monster_ids)))
        _add_steps(connection, fight.id, fight.played)
        if entries:
            open_result(connection, fight, entries)


def save_fight(
    db: Database,
    before: Fight,
    after: Fight,
    monsters: Sequence[Monster] = (),
    latecomer_id: str | None = None,
) -> bool:
    """Store what changed, unless the fight has moved on since `before` was read.

    Of `monsters`, its line-up, any latecomer is stored. The update locks the fight's row, so of any
    number of rivals on any servers just one succeeds.
    """
    unchanged = update(fights).where(fights.c.id == before.id, fights.c.revision == before.revision)
    changes = _changing(after) | {"revision": before.revision + 1}
    undone = [each.step.number for each in before.played if each not in after.played]
    entries = _new_entries(db, before, after, monsters)
    with db.transaction() as connection:
        if not connection.execute(unchanged.values(changes)).rowcount:
            return False
        if undone:
            its_steps = delete(fight_steps).where(fight_steps.c.fight_id == before.id)
            connection.execute(its_steps.where(fight_steps.c.number.in_(undone)))
        if after.seats < before.seats:
            its_monsters = delete(fight_monsters).where(fight_monsters.c.fight_id == before.id)
            connection.execute(its_monsters.where(fight_monsters.c.seat >= after.seats))
        _add_monsters(connection, before.id, monsters, before.seats, {before.seats: latecomer_id})
        _add_steps(connection, before.id, [e for e in after.played if e not in before.played])
        if entries:
            follow_fight(connection, after, entries)
    return True


def get_fight(db: Database, fight_id: str, steps: int | None = 0) -> Fight | None:
    """The fight, even if it is deleted, with this many of its latest steps, or with all."""
    query = _BY_ID
    if steps != 0:
        # One query, so that the steps and the revision are of the same moment.
        query = query.add_columns(fight_steps.c.tap, fight_steps.c.record).outerjoin(fight_steps)
        query = query.order_by(fight_steps.c.number.desc()).limit(steps)
    with db.transaction() as connection:
        rows = connection.execute(query, {"wanted": fight_id}).all()
    if not rows or steps == 0:
        return _listed(rows[0]) if rows else None
    fight = _fight(rows[0])
    phrases = fight.game.referee().phrases
    played = (
        Played(row.tap, _step(row.record, phrases))
        for row in reversed(rows)
        if row.record is not None
    )
    return replace(fight, played=tuple(played))


def fight_standing(db: Database, fight_id: str) -> Row[Any, Any, Any] | None:
    """Return just the collection, table and revision of a fight that is not deleted, for polls."""
    with db.transaction() as connection:
        return connection.execute(_STANDING, {"wanted": fight_id}).first()


def find_fights(
    db: Database,
    *,
    collection: str | None = None,
    table_ids: Collection[str] | None = None,
    limit: int,
    offset: int = 0,
) -> list[Fight]:
    """The latest played first: everyone's, or these tables' and a collection's away from tables."""
    query = select(fights).where(fights.c.deleted_at.is_(None))
    if table_ids is not None:
        own = and_(fights.c.collection == collection, fights.c.table_id.is_(None))
        query = query.where(or_(own, fights.c.table_id.in_(table_ids)))
    query = query.order_by(fights.c.changed_at.desc()).limit(limit).offset(offset)
    with db.transaction() as connection:
        return [_listed(row) for row in connection.execute(query)]


def ladder_fights(db: Database, collection: str, system: str) -> list[Fight]:
    """A collection's fights on one game's ladder, the latest played first. Deleted ones too."""
    wanted = (fights.c.collection == collection, fights.c.system == system, fights.c.rung != "")
    query = select(fights).where(*wanted).order_by(fights.c.changed_at.desc())
    with db.transaction() as connection:
        return [_bare(row) for row in connection.execute(query)]


def line_up_of(db: Database, fight_id: str) -> list[Monster]:
    """The fight's monsters, without their photos."""
    query = select(fight_monsters.c.document).where(fight_monsters.c.fight_id == fight_id)
    with db.transaction() as connection:
        documents = connection.scalars(query.order_by(fight_monsters.c.seat)).all()
    return list(_line_up_in(tuple(documents)))


@lru_cache(maxsize=64)  # every tap reads its fight's line-up twice
def _line_up_in(documents: tuple[str, ...]) -> tuple[Monster, ...]:
    return tuple(map(unpacked, documents))


def monster_ids_in(db: Database, fight_id: str) -> list[str | None]:
    """The saved monster in each seat. A starter has None, and so has any in a released fight."""
    query = select(fight_monsters.c.monster_id).where(fight_monsters.c.fight_id == fight_id)
    with db.transaction() as connection:
        return list(connection.scalars(query.order_by(fight_monsters.c.seat)))


def monster_in(db: Database, fight_id: str, seat: int) -> Monster:
    """One of the fight's monsters, photo and all."""
    which = (fight_monsters.c.fight_id == fight_id, fight_monsters.c.seat == seat)
    with db.transaction() as connection:
        row = connection.execute(select(fight_monsters).where(*which)).one()
    return unpacked(row.document).changed(picture=row.picture)


def set_fight_deleted(db: Database, fight_id: str, deleted: bool) -> None:
    """Hide a fight, or bring it back."""
    deleted_at = time.time() if deleted else None
    with db.transaction() as connection:
        connection.execute(
            update(fights).where(fights.c.id == fight_id).values(deleted_at=deleted_at)
        )
        touch_season_of(connection, fight_id)


def _entries(
    fight: Fight, monsters: Sequence[Monster], earlier: Sequence[Played] = ()
) -> list[Entry]:
    ring = Ring(fight.game, monsters[: fight.seats], fight.seed, fight.house_rules)
    return entries_of(ring, [each.step for each in (*earlier, *fight.played)])


def _new_entries(
    db: Database, before: Fight, after: Fight, monsters: Sequence[Monster]
) -> list[Entry]:
    """What the fight's result should now hold, or nothing for a tap that leaves it as it was."""
    goes_on = before.running and after.running and before.seats == after.seats
    if before.played == after.played or (goes_on and before.played):
        return []
    stored = None if after.running else get_fight(db, after.id, steps=None)
    first = after.played[0].step.number if after.played else 0
    earlier = [each for each in stored.played if each.step.number < first] if stored else []
    return _entries(after, monsters or line_up_of(db, after.id), earlier)


def _add_monsters(
    connection: Connection,
    fight_id: str,
    line_up: Sequence[Monster],
    first_seat: int,
    ids: Mapping[int, str | None],
) -> None:
    copies = [
        {
            "seat": seat,
            "document": packed(each.changed(picture="")),
            "picture": each.picture,
            "monster_id": ids.get(seat),
        }
        for seat, each in enumerate(line_up)
        if seat >= first_seat
    ]
    if copies:
        connection.execute(insert(fight_monsters).values(fight_id=fight_id), copies)


def _add_steps(connection: Connection, fight_id: str, played: Sequence[Played]) -> None:
    rows = [
        {"number": each.step.number, "tap": each.tap, "record": json.dumps(each.step.to_data())}
        for each in played
    ]
    if rows:
        connection.execute(insert(fight_steps).values(fight_id=fight_id), rows)


def _changing(fight: Fight) -> dict[str, Any]:
    return {
        "real_dice": fight.real_dice,
        "computer": json.dumps(sorted(fight.computer)),
        "pending": json.dumps(to_data(fight.pending)) if fight.pending else None,
        "seats": fight.seats,
        "headline": json.dumps(stored(fight.headline))
        if isinstance(fight.headline, Phrase)
        else fight.headline,
        "running": fight.running,
        "coached": fight.coached,
        "rematch_id": fight.rematch_id,
        "changed_at": time.time(),
    }


@cache_per_language(_STEPS_REMEMBERED)
def _step(record: str, phrases: Phrasebook) -> Step:
    """Each tap reads a fight's latest steps again, and putting them into words is slow."""
    return Step.read(parsed(record), phrases)


def _fight(row: Row[Any]) -> Fight:
    fight = _bare(row)
    data = {"computer": parsed(row.computer)}
    if row.pending is not None:
        data["pending"] = parsed(row.pending) or {}
    turn = from_data(_Turn, data, fight.game.referee().phrases)
    house_rules = row.house_rules and fight.game.house_rules.read(parsed(row.house_rules))
    return replace(fight, computer=turn.computer, pending=turn.pending, house_rules=house_rules)


def _listed(row: Row[Any]) -> Fight:
    """A fight that is too damaged to play can still be listed and deleted."""
    try:
        return _fight(row)
    except Refusal:
        return _bare(row)


def _headline(game: Game[Any], text: str) -> str:
    """The first release stored the words themselves."""
    with suppress(ValueError):
        if isinstance(data := parsed(text), dict):
            text = game.referee().phrases.read(data)
    return text


def _bare(row: Row[Any]) -> Fight:
    game = game_named(row.system if row.system in GAMES else DEFAULT_GAME)
    return Fight(
        id=row.id,
        game=game,
        collection=row.collection,
        table_id=row.table_id,
        title=row.title,
        seats=row.seats,
        seed=row.seed,
        real_dice=row.real_dice,
        revision=row.revision,
        headline=_headline(game, row.headline),
        running=row.running,
        pictures_changed=row.pictures_changed,
        rematch_id=row.rematch_id,
        changed_at=row.changed_at,
        deleted=row.deleted_at is not None,
        rung=row.rung,
        coached=row.coached,
    )
