"""Tables: a game master's group, with its game and its house rules."""

import json
import time
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields
from functools import reduce
from hashlib import sha256
from typing import Any

from sqlalchemy import ColumnElement, Row, Text, bindparam, func, insert, select, union_all, update
from sqlalchemy.exc import IntegrityError

from webapp.core.document import Monster
from webapp.core.game import Game
from webapp.core.part import Part
from webapp.errors import Refusal
from webapp.games.registry import DEFAULT_GAME, GAMES, game_named
from webapp.i18n import _, lazy
from webapp.storage.database import Database
from webapp.storage.documents import parsed
from webapp.storage.players import is_here, start_of_today
from webapp.storage.running import IS_RUNNING
from webapp.storage.schema import fights, game_tables, links, monsters, players, seasons

# It is stored in English, and everyone reads it in their own language.
USUAL_NAME = lazy("Game night")


@dataclass(frozen=True)
class Controls:
    """What the host has decided about their players. Each field is a column of the table."""

    anyone_moves: bool = False  # a player may move any monster in a fight
    anyone_overrules: bool = False
    approval: bool = False  # names, photos and other typed words wait for the host
    frozen: bool = False  # only the host may build
    hides_new: bool = False  # the monsters that a host adds begin hidden
    wounds_carry: bool = False  # from one fight to the next


# A monster's columns where no host has a say in its name, its photo and who sees it.
UNCHECKED: Mapping[str, object] = {
    "approved_name": None,
    "approved_photo": None,
    "approved_words": None,
    "locked": False,
    "hidden": False,
}

_CONTROLS = [each.name for each in fields(Controls)]


def _fact(*parts: ColumnElement[Any]) -> ColumnElement[str]:
    """Join columns of any kind into one text."""
    first, *rest = (func.coalesce(part.cast(Text), "-", type_=Text) for part in parts)
    return reduce(lambda text, part: text + "|" + part, rest, first + "")


_OPEN = select(game_tables).where(game_tables.c.closed_at.is_(None))
_BY_ID = _OPEN.where(game_tables.c.id == bindparam("wanted"))
_ITS_CONTROLS = select(*game_tables.c[*_CONTROLS]).where(game_tables.c.id == bindparam("wanted"))
_STANDING = union_all(
    _BY_ID.with_only_columns(_fact(*game_tables.c["name", "house_rules", *_CONTROLS])),
    select(_fact(*seasons.c["id", "revision"])).where(seasons.c.table_id == bindparam("wanted")),
    select(links.c.token).where(links.c.target == bindparam("wanted"), links.c.role == "join"),
    select(
        _fact(
            *monsters.c["id", "collection", "revision", "player_id"],
            *monsters.c["approved_name", "approved_photo", "approved_words"],
            *monsters.c["locked", "hosts_own", "hidden"],
        )
    ).where(monsters.c.table_id == bindparam("wanted"), monsters.c.deleted_at.is_(None)),
    select(_fact(*players.c["id", "name", "approved"], is_here(bindparam("today")))).where(
        players.c.table_id == bindparam("wanted"), players.c.removed_at.is_(None)
    ),
    select(_fact(*fights.c["id", "title", "seats", "pictures_changed"])).where(
        fights.c.table_id == bindparam("wanted"), IS_RUNNING
    ),
)


@dataclass(frozen=True)
class GameTable:
    """A host's group, with its game and its house rules."""

    id: str
    name: str
    game: Game[Any]
    house_rules: Part
    damaged: bool = False  # its rules can't be read, so none apply until they are saved again
    controls: Controls = field(default_factory=Controls)

    def seated(self, monster: Monster) -> Monster:
        """The monster under this table's house rules. They leave guests of other games alone."""
        if monster.system != self.game.key or self.damaged:
            return monster
        seated: Monster = self.game.at_table(monster, self.house_rules)
        return seated

    def unseated(self, monster: Monster, own_rules: Mapping[str, object]) -> Monster:
        """The monster as it leaves, with its own rules back where it can do without ours."""
        if monster.system != self.game.key:
            return monster
        unseated: Monster = self.game.off_table(monster, self.house_rules, own_rules)
        return unseated


def add_table(db: Database, table: GameTable) -> None:
    """Store a new table. One with its id may be there already, from a double tap, and is kept."""
    with suppress(IntegrityError), db.transaction() as connection:
        connection.execute(
            insert(game_tables).values(id=table.id, created_at=time.time(), **_columns(table))
        )


def save_table(db: Database, table_id: str, change: Callable[[GameTable], GameTable]) -> GameTable:
    """Apply a change to the table as it is now, so that it undoes no other."""
    this_one = game_tables.c.id == table_id
    with db.alone() as connection:
        row = connection.execute(_OPEN.where(this_one)).first()
        if row is None:
            raise Refusal(_("That table has just been closed."))
        table = change(_table(row))
        connection.execute(update(game_tables).where(this_one).values(_columns(table)))
    return table


def close_table(db: Database, table_id: str) -> None:
    """Put a table out of sight and reach. Those who sat at it can still open its fights."""
    closing = update(game_tables).where(game_tables.c.id == table_id)
    seated = update(monsters).where(monsters.c.table_id == table_id)
    with db.transaction() as connection:
        connection.execute(closing.values(closed_at=time.time()))
        connection.execute(seated.values(table_id=None, own_rules=None, **UNCHECKED))


def get_table(db: Database, table_id: str) -> GameTable | None:
    """Return the table, unless it is closed."""
    with db.transaction() as connection:
        row = connection.execute(_BY_ID, {"wanted": table_id}).first()
    return _table(row) if row else None


def controls_of(db: Database, table_id: str) -> Controls:
    """Return just a table's controls, since every tap asks. A closed table still has them."""
    with db.transaction() as connection:
        return Controls(*connection.execute(_ITS_CONTROLS, {"wanted": table_id}).first() or ())


def is_closed(db: Database, table_id: str) -> bool:
    """Say whether there was such a table, and it has been closed."""
    query = select(game_tables.c.closed_at).where(game_tables.c.id == table_id)
    with db.transaction() as connection:
        return connection.scalar(query) is not None


def find_tables(db: Database, ids: Collection[str] | None = None) -> list[GameTable]:
    """Return the open tables, newest first: those with these ids, or all."""
    query = _OPEN.order_by(game_tables.c.created_at.desc())
    if ids is not None:
        query = query.where(game_tables.c.id.in_(ids))
    with db.transaction() as connection:
        rows = connection.execute(query).all()
    return [_table(row) for row in rows]


def table_version(db: Database, table_id: str) -> str:
    """Return a name for how an open table stands, which changes when its page would.

    Every phone at the table asks each second, so this is one query, and reads no document.
    """
    with db.transaction() as connection:
        facts = connection.scalars(_STANDING, {"wanted": table_id, "today": start_of_today()}).all()
    return sha256(repr(sorted(facts)).encode()).hexdigest()[:16]


def _table(row: Row[Any]) -> GameTable:
    game = game_named(row.system if row.system in GAMES else DEFAULT_GAME)
    name = USUAL_NAME if row.name == USUAL_NAME else row.name
    controls = Controls(*(getattr(row, each) for each in _CONTROLS))
    if game.key == row.system:
        with suppress(Refusal):
            house_rules = game.house_rules.read(parsed(row.house_rules))
            return GameTable(row.id, name, game, house_rules, controls=controls)
    name = _("{name} (damaged rules)", name=name)
    return GameTable(row.id, name, game, game.house_rules(), damaged=True, controls=controls)


def _columns(table: GameTable) -> dict[str, object]:
    house_rules = json.dumps(table.house_rules.to_data())
    about = {"name": table.name, "system": table.game.key, "house_rules": house_rules}
    return about | asdict(table.controls)
