"""A table's players: what they are called, who is here today, and which browsers hold them."""

import re
import time
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Row, bindparam, func, insert, select, update

from webapp.errors import Refusal
from webapp.i18n import _, lazy
from webapp.storage.database import Database
from webapp.storage.documents import folded
from webapp.storage.schema import grants, links, monsters, new_id, players

MOST_PLAYERS = 200  # at one table, counting those who were removed
HOURS_HERE = 8  # how long a player counts as here, or as away, once that is known

_HELD = (
    select(players)
    .join(links, links.c.target == players.c.id)
    .join(grants)
    .where(grants.c.collection == bindparam("collection"))
    .order_by(players.c.number)
)


@dataclass(frozen=True)
class Player:
    """A child at one table. Show `name`: the `typed_name` may be waiting for approval."""

    id: str
    table_id: str
    number: int  # from 1, in the order that they came
    typed_name: str
    approved: bool = True
    locked: bool = False  # only the host may rename them
    here: bool = False  # today
    marked_away: bool = False  # by the host, today
    removed: bool = False
    browser_language: str = ""  # a language's code, as of their latest visit
    chosen_language: str = ""  # by the host

    @property
    def language(self) -> str:
        """The code of the language for their sheets, if it is known."""
        return self.chosen_language or self.browser_language

    @property
    def name(self) -> str:
        return self.typed_name if self.approved else _numbered(self.number)


def _numbered(number: int) -> str:
    return lazy("Player {number}", number=number)


def name_to_show(stored: str) -> str:
    """Return a stored player's name, with "Player 3" in the reader's language."""
    found = re.fullmatch(r"Player ([1-9]\d{0,3})", stored, re.ASCII)
    return str(_numbered(int(found[1]))) if found else stored


def start_of_today() -> float:
    """Return the moment since which a visit counts as today's, in any time zone."""
    return time.time() - HOURS_HERE * 3_600


def players_at(db: Database, table_id: str, *, removed: bool = False) -> list[Player]:
    """Return a table's players in the order that they came, with the `removed` if asked."""
    query = select(players).where(players.c.table_id == table_id).order_by(players.c.number)
    with db.transaction() as connection:
        found = map(_player, connection.execute(query).all())
    return [player for player in found if removed or not player.removed]


def away_from(db: Database, table_id: str) -> dict[str, str]:
    """Return the names of a table's players who are not here today, by their ids."""
    return {player.id: player.name for player in players_at(db, table_id) if not player.here}


def get_player(db: Database, player_id: str) -> Player | None:
    """Return a player, even one who was removed."""
    with db.transaction() as connection:
        row = connection.execute(select(players).where(players.c.id == player_id)).first()
    return _player(row) if row else None


def players_held(db: Database, collection: str) -> list[Player]:
    """Return the players whose passes a browser holds, even those who were removed."""
    with db.transaction() as connection:
        return [_player(row) for row in connection.execute(_HELD, {"collection": collection})]


def players_of(db: Database, monster_ids: Collection[str]) -> dict[str, Player]:
    """Return the player of each of these monsters that has one, by the monster's id."""
    query = (
        select(players, monsters.c.id.label("monster_id"))
        .join(monsters, monsters.c.player_id == players.c.id)
        .where(monsters.c.id.in_(monster_ids))
    )
    with db.transaction() as connection:
        return {row.monster_id: _player(row) for row in connection.execute(query)}


def add_player(
    db: Database, table_id: str, name: str, *, approved: bool = True, player_id: str = ""
) -> Player:
    """Add a player, who is here today. One with this id, from a double tap, is kept."""
    player_id, at_table = player_id or new_id(), players.c.table_id == table_id
    with db.alone() as connection:
        rows = connection.execute(select(players).where(at_table)).all()
        if twin := next((row for row in rows if row.id == player_id), None):
            return _player(twin)
        if len(rows) >= MOST_PLAYERS:
            raise Refusal(
                _(
                    "A table holds {count} players. Start another table.",
                    count=MOST_PLAYERS,
                ),
                "name",
            )
        _refuse_namesake(rows, name)
        number = max((row.number for row in rows), default=0) + 1
        fields = {"id": player_id, "table_id": table_id, "number": number, "approved": approved}
        connection.execute(
            insert(players).values(name=name, locked=False, seen_at=time.time(), **fields)
        )
    return Player(player_id, table_id, number, name, approved, here=True)


def rename_player(db: Database, player: Player, name: str, *, approved: bool, locked: bool) -> None:
    """Give a player a name that nobody else at their table has."""
    others = select(players).where(players.c.table_id == player.table_id, players.c.id != player.id)
    this_one = update(players).where(players.c.id == player.id)
    with db.alone() as connection:
        if name != player.typed_name:
            _refuse_namesake(connection.execute(others).all(), name)
        connection.execute(this_one.values(name=name, approved=approved, locked=locked))


def approve_player(db: Database, player: Player) -> None:
    """Let everyone see a player's name, unless it has changed since it was read."""
    _set(db, player.id, players.c.name == player.typed_name, approved=True)


def set_here(db: Database, player_id: str, here: bool) -> None:
    """Say that a player is here today, or away."""
    now = time.time()
    _set(db, player_id, seen_at=now if here else None, away_at=None if here else now)


def set_browser_language(db: Database, player_id: str, code: str) -> None:
    """Note the language that a player's browser speaks."""
    _set(db, player_id, browser_language=code)


def choose_language(db: Database, player_id: str, code: str) -> None:
    """Give a player a language whatever their browser speaks. With no code, they follow that."""
    _set(db, player_id, chosen_language=code or None)


def set_removed(db: Database, player_id: str, removed: bool) -> None:
    """Take a player off their table, or let them back."""
    _set(db, player_id, removed_at=time.time() if removed else None)


def is_here(today: ColumnElement[float]) -> ColumnElement[bool]:
    """Return the condition on a player's row, given `start_of_today`."""
    return func.coalesce(players.c.seen_at, 0.0) > today


def same_name(one: str, other: str) -> bool:
    """Say whether two names differ only by case or accents."""
    return folded(one) == folded(other)


def _refuse_namesake(rows: Iterable[Row[Any]], name: str) -> None:
    if any(row.removed_at is None and same_name(row.name, name) for row in rows):
        raise Refusal(
            _(
                "Someone here has that name already. If it is you, use your pass, which the "
                "host can show you. If not, add a letter of your last name."
            ),
            "name",
        )


def _set(db: Database, player_id: str, *conditions: ColumnElement[bool], **values: object) -> None:
    with db.transaction() as connection:
        this_one = update(players).where(players.c.id == player_id, *conditions)
        connection.execute(this_one.values(values))


def _player(row: Row[Any]) -> Player:
    today = start_of_today()
    return Player(
        id=row.id,
        table_id=row.table_id,
        number=row.number,
        typed_name=row.name,
        approved=row.approved,
        locked=row.locked,
        here=(row.seen_at or 0) > today,
        marked_away=(row.away_at or 0) > today,
        removed=row.removed_at is not None,
        browser_language=row.browser_language or "",
        chosen_language=row.chosen_language or "",
    )
