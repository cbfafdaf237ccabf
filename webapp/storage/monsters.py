"""Saved monsters: adding, finding, changing and deleting them, with their photos and versions."""

import json
import time
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import Any
from zlib import crc32

from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    Select,
    bindparam,
    delete,
    exists,
    func,
    insert,
    or_,
    select,
    update,
)
from sqlalchemy.exc import IntegrityError

from webapp.core.document import Monster
from webapp.core.wording import typed_in, without_words
from webapp.errors import Refusal
from webapp.games.registry import game_of
from webapp.i18n import _, lazy
from webapp.storage.database import Database
from webapp.storage.documents import matching, packed, parsed, readable, search_columns, stand_in
from webapp.storage.players import name_to_show
from webapp.storage.schema import monsters, new_id, originals, photos, versions
from webapp.storage.tables import UNCHECKED, GameTable

# Conditions that join a photo to the documents that refer to it.
IN_MONSTER = (photos.c.monster_id == monsters.c.id) & monsters.c.document.contains(photos.c.key)
IN_VERSION = (photos.c.monster_id == versions.c.monster_id) & versions.c.document.contains(
    photos.c.key
)


def with_photo(db: Database, monster_id: str, monster: Monster) -> Monster:
    """Return a saved monster, or a version of it, with its photo in the place of the reference."""
    if not monster.picture or monster.holds_photo:
        return monster
    which = (photos.c.monster_id == monster_id, photos.c.key == monster.photo_key)
    with db.transaction() as connection:
        photo = connection.scalar(select(photos.c.data).where(*which))
    return monster.changed(picture=photo or "")


def keep_photo(connection: Connection, monster_id: str, monster: Monster) -> None:
    """Store the photo that a monster holds, if it is new to that monster."""
    if not monster.holds_photo:
        return
    name = {"monster_id": monster_id, "key": monster.photo_key}
    if not connection.scalar(select(photos.c.key).filter_by(**name)):
        size = len(monster.picture)
        connection.execute(insert(photos).values(size=size, data=monster.picture, **name))


def forget_unused_photos(connection: Connection, monster_id: str) -> None:
    """Delete the photos that neither a monster nor its versions refer to any more."""
    unused = (~exists().where(IN_MONSTER), ~exists().where(IN_VERSION))
    connection.execute(delete(photos).where(photos.c.monster_id == monster_id, *unused))


VERSIONS_KEPT = 60
CHARACTERS_KEPT = 10_000_000  # for each monster, counting each of its photos once


@dataclass(frozen=True)
class Version:
    """A monster as it was before a change."""

    revision: int
    saved_at: float
    monster: Monster


def keep_version(
    connection: Connection, monster_id: str, revision: int, saved_at: float, document: str
) -> None:
    """Add a version, and forget the oldest if there are too many or they are too big."""
    its_own = versions.c.monster_id == monster_id
    connection.execute(
        insert(versions).values(
            monster_id=monster_id, revision=revision, saved_at=saved_at, document=document
        )
    )
    query = select(
        versions.c.revision, func.length(versions.c.document), photos.c.key, photos.c.size
    )
    query = query.outerjoin_from(versions, photos, IN_VERSION).where(its_own)
    text, photo_sizes = 0, {}
    newest_first = connection.execute(query.order_by(versions.c.revision.desc())).all()
    for newer, (number, length, photo, photo_size) in enumerate(newest_first):
        text += length
        photo_sizes[photo] = photo_size or 0
        if newer >= VERSIONS_KEPT or (newer and text + sum(photo_sizes.values()) > CHARACTERS_KEPT):
            connection.execute(delete(versions).where(its_own, versions.c.revision <= number))
            forget_unused_photos(connection, monster_id)
            return


def get_version(db: Database, monster_id: str, revision: int) -> Monster | None:
    """Return one earlier version, unless it is forgotten or damaged."""
    query = select(versions.c.document).filter_by(monster_id=monster_id, revision=revision)
    with db.transaction() as connection:
        return readable(connection.scalar(query) or "")


def versions_of(db: Database, monster_id: str) -> list[Version]:
    """Newest first, without any that can't be read."""
    query = select(versions).where(versions.c.monster_id == monster_id)
    with db.transaction() as connection:
        rows = connection.execute(query.order_by(versions.c.revision.desc())).all()
    return [
        Version(row.revision, row.saved_at, monster)
        for row in rows
        if (monster := readable(row.document))
    ]


SECONDS_BETWEEN_VERSIONS = 120
_SAVE_ATTEMPTS = 20

_BY_ID = select(monsters).where(monsters.c.id == bindparam("wanted"))
_IF_UNCHANGED = update(monsters).where(
    monsters.c.id == bindparam("wanted"), monsters.c.revision == bindparam("seen")
)


@dataclass(frozen=True)
class Saved:
    """A monster in the database. `editor` and `occasion` describe its last change.

    `written` is its document. Show `monster`, which holds back a host's secrets and whatever
    waits for approval. Both only refer to their photo, which `with_photo` loads.
    """

    id: str
    written: Monster
    collection: str
    table_id: str | None
    revision: int
    editor: str
    occasion: str
    changed_at: float
    version_kept_at: float
    deleted: bool
    own_rules: Mapping[str, object]  # at a table: its own values for what the table's rules set
    damaged: str | None = None  # its text, if that can't be read and `monster` is a stand-in
    player_id: str | None = None
    approved_name: str | None = None  # None where nothing has to wait for approval
    approved_photo: str | None = None
    approved_words: str | None = None
    locked: bool = False  # only the host may change its name and photo
    hosts_own: bool = False  # a host put it at their table, and not for a player
    hidden: bool = False  # from all who can't change it, until its host shows it
    revealed: bool = False  # to one who may change it, so nothing is held back

    @property
    def keeps_secrets(self) -> bool:
        """Whether its notes and the like are only for those who may change it."""
        return (self.hosts_own and self.table_id is not None) or self.written.npc

    @property
    def name_waits(self) -> bool:
        return self.approved_name is not None and self.written.name not in ("", self.approved_name)

    @property
    def photo_waits(self) -> bool:
        key = self.written.photo_key
        return self.approved_photo is not None and key not in ("", self.approved_photo)

    @cached_property
    def waiting_words(self) -> list[str]:
        """What else has been typed into it, such as a power's name, and is not approved."""
        if self.approved_name is None:
            return []
        approved = (self.approved_words or "").split()
        return [each for each in words_of(self.written) if _digest(each) not in approved]

    @property
    def waits(self) -> bool:
        return self.name_waits or self.photo_waits or bool(self.waiting_words)

    @property
    def stand_in_name(self) -> str:
        """What it is called until any name of its own has been approved."""
        return lazy("Monster {number}", number=crc32(self.id.encode()) % 900 + 100)

    @cached_property
    def monster(self) -> Monster:
        """The monster with stand-ins for a name or words that wait, and no photo that does."""
        if self.revealed:
            return self.written
        held_back = {}
        if self.name_waits:
            held_back["name"] = self.approved_name or str(self.stand_in_name)
        if self.photo_waits:
            held_back["picture"] = ""
        if self.approved_name is not None and self.written.player and not self.player_id:
            held_back["player"] = ""  # it came in a file, so it is nobody's approved name
        elif self.player_id and (name := name_to_show(self.written.player)) != self.written.player:
            held_back["player"] = name
        public = self.written.without_secrets() if self.keeps_secrets else self.written
        public = without_words(public, self.waiting_words)
        return public.changed(**held_back) if held_back else public


@dataclass(frozen=True)
class Owner:
    """A browser, as it owns monsters. At a table, one that has a player is that player's alone."""

    collection: str
    playing: Collection[str] = ()  # the player that it is at each table
    held: Collection[str] = ()  # those, and the others who take turns on it
    hosting: Collection[str] = ()  # tables

    def owns(self, collection: str, table_id: str | None, player_id: str | None) -> bool:
        """Say whether a monster is theirs. `condition` says the same of a row."""
        if player_id and table_id and table_id not in self.hosting:
            return player_id in self.playing
        return collection == self.collection or player_id in self.held

    def condition(self) -> ColumnElement[bool]:
        """Return what is true of the rows of their monsters."""
        player, table = monsters.c.player_id, monsters.c.table_id
        made_here = monsters.c.collection == self.collection
        is_free = or_(player.is_(None), table.is_(None), table.in_(self.hosting))
        if not self.held:  # an OR would keep the database from reading the index in order
            return made_here & is_free
        return player.in_(self.playing) | (is_free & (made_here | player.in_(self.held)))


@dataclass(frozen=True)
class Edit:
    """Who changes a monster, as part of what, and which revision they were looking at.

    A run of changes on one occasion, such as a step of the wizard, leaves one earlier version.
    """

    editor: str = ""
    occasion: str = ""
    seen: int | None = None
    reframes: bool = False  # a new picture is the same photo, turned or cut another way

    def overtaken_in(self, saved: Saved) -> bool:
        """Whether someone else has saved since this editor last looked."""
        return self.seen not in (None, saved.revision) and saved.editor != self.editor


def add_monsters(
    db: Database,
    new: Sequence[Monster],
    collection: str,
    table: GameTable | None = None,
    ids: Sequence[str] = (),
    player_ids: Sequence[str | None] = (),
    *,
    by_host: bool = False,
    hidden: bool = False,
) -> list[str]:
    """Save them all or none, under a table's rules if one is given, and return their ids.

    If those `ids` are taken already, by a double tap, what is there is kept.
    """
    now, ids = time.time(), list(ids or (new_id() for _ in new))
    player_ids = player_ids or [None] * len(new)
    rows = [
        {
            "id": monster_id,
            "collection": collection,
            "table_id": table.id if table else None,
            "own_rules": _rules_text(game_of(monster).own_rules(monster) if table else {}),
            "player_id": player_ids[index],
            **_checks_at(table),
            **_secrecy(by_host and not player_ids[index], hidden),
            "revision": 1,
            "editor": "",
            "occasion": "",
            "created_at": now + index / 1e6,  # keeps the order that they came in
            "changed_at": now - index / 1e6,  # ties could fall on two pages of a list, or none
            "version_kept_at": now,
            **_texts(table.seated(monster) if table else monster),
        }
        for index, (monster_id, monster) in enumerate(zip(ids, new, strict=True))
    ]
    if rows:
        with suppress(IntegrityError), db.transaction() as connection:
            connection.execute(insert(monsters), rows)
            for monster_id, monster in zip(ids, new, strict=True):
                keep_photo(connection, monster_id, monster)
    return ids


def get_monster(db: Database, monster_id: str) -> Saved | None:
    """The monster, even if it is in the bin."""
    with db.transaction() as connection:
        row = connection.execute(_BY_ID, {"wanted": monster_id}).first()
    return _saved(row) if row else None


def change_monster(
    db: Database, saved: Saved, change: Callable[[Monster], Monster], edit: Edit
) -> tuple[Saved, bool]:
    """Apply a change to the newest revision, and say whether it overtook someone else's.

    An overtaken revision is always kept as an earlier version.
    """
    for _attempt in range(_SAVE_ATTEMPTS):
        monster = change(saved.written)
        if monster.referring_to_photo() == saved.written:
            return saved, False
        if stored := _store(db, saved, monster, edit):
            return stored, edit.overtaken_in(saved)
        saved = replace(get_monster(db, saved.id) or saved, revealed=saved.revealed)
    raise Refusal(_("Too many people are changing this monster at once. Try again."))


def find_monsters(
    db: Database,
    *,
    owner: Owner | None = None,
    also: Collection[str] = (),
    search: str = "",
    system: str | None = None,
    deleted: bool = False,
    limit: int | None = None,
    offset: int = 0,
) -> list[Saved]:
    """The latest changed first: everyone's, or one owner's and those with the ids `also`."""
    # The words come first, since they rule out the most.
    wanted = [
        *matching(search),
        monsters.c.deleted_at.is_not(None) if deleted else monsters.c.deleted_at.is_(None),
    ]
    if system:
        wanted.append(monsters.c.document.contains(f'"system":"{system}"'))
    if owner:
        own = owner.condition()
        # Even an empty OR would keep the database from reading the index in order.
        wanted.append(or_(own, monsters.c.id.in_(also)) if also else own)
    newest_first = select(monsters).where(*wanted).order_by(monsters.c.changed_at.desc())
    found = _all(db, newest_first.limit(limit).offset(offset))
    return [saved for saved in found if system in (None, saved.monster.system)]


def monsters_at(
    db: Database, table_id: str, *, binned: bool = False, hidden: bool = False
) -> list[Saved]:
    """Return a table's monsters, oldest first. The `binned` and `hidden` come only if asked for."""
    present = [monsters.c.table_id == table_id]
    if not hidden:
        present.append(~monsters.c.hidden)
    if not binned:
        present.append(monsters.c.deleted_at.is_(None))
    return _all(db, select(monsters).where(*present).order_by(monsters.c.created_at))


def monsters_of_player(db: Database, player_id: str) -> list[Saved]:
    """Return a player's monsters, wherever they are, and those in the bin too."""
    theirs = select(monsters).where(monsters.c.player_id == player_id)
    return _all(db, theirs.order_by(monsters.c.created_at))


def set_deleted(db: Database, monster_id: str, deleted: bool) -> None:
    """Put a monster in the bin, or take it out."""
    _set(db, monster_id, deleted_at=time.time() if deleted else None)


def set_table(
    db: Database,
    monster_id: str,
    table: GameTable | None,
    own_rules: Mapping[str, object],
    *,
    hosts_own: bool = False,
    hidden: bool = False,
) -> None:
    """Seat a monster at a table, or at none, and remember the rules that it will leave with."""
    seat = {"table_id": table.id if table else None, "own_rules": _rules_text(own_rules)}
    _set(db, monster_id, **seat | _checks_at(table) | _secrecy(hosts_own, hidden))


def set_player(db: Database, monster_id: str, player_id: str | None) -> None:
    """Say whose monster it is. One that is given to a player is no longer the host's secret."""
    _set(db, monster_id, player_id=player_id, **(_secrecy(False, False) if player_id else {}))


def set_hidden(db: Database, monster_id: str, hidden: bool) -> None:
    """Hide a monster from its table's players or show it. Either way it keeps its secrets."""
    _set(db, monster_id, **_secrecy(True, hidden))


def set_collection(db: Database, monster_id: str, collection: str) -> None:
    """Count a monster among another browser's things."""
    _set(db, monster_id, collection=collection)


def words_of(monster: Monster) -> list[str]:
    """Return the words in a monster, beside its name, that a host could be asked to approve."""
    return typed_in(monster, game_of(monster).own_words)


def set_approved(
    db: Database,
    monster_id: str,
    *,
    name: str | None = None,
    photo: str | None = None,
    words: Iterable[str] | None = None,
) -> None:
    """Approve a name, a photo by its key, or just these words, where such things have to wait."""
    digests = None if words is None else " ".join(map(_digest, words))
    given = {"approved_name": name, "approved_photo": photo, "approved_words": digests}
    if values := {column: value for column, value in given.items() if value is not None}:
        checked = update(monsters).where(monsters.c.approved_name.is_not(None))
        with db.transaction() as connection:
            connection.execute(checked.where(monsters.c.id == monster_id).values(values))


def approve_whole(db: Database, monster_id: str, monster: Monster) -> None:
    """Approve the name, the photo and the words that a monster has."""
    set_approved(
        db, monster_id, name=monster.name, photo=monster.photo_key, words=words_of(monster)
    )


def set_checked(db: Database, saved: Saved, checked: bool) -> None:
    """Let all that it has now through, and say whether later changes have to wait."""
    name, photo = (saved.written.name, saved.written.photo_key) if checked else (None, None)
    words = " ".join(map(_digest, words_of(saved.written))) if checked else None
    _set(db, saved.id, approved_name=name, approved_photo=photo, approved_words=words)


def set_locked(db: Database, monster_id: str, locked: bool) -> None:
    """Say whether only the host may change a monster's name and photo."""
    _set(db, monster_id, locked=locked)


def _digest(words: str) -> str:
    return sha256(words.encode(errors="replace")).hexdigest()[:16]


def _secrecy(hosts_own: bool, hidden: bool) -> dict[str, object]:
    return {"hosts_own": hosts_own, "hidden": hosts_own and hidden}


def _checks_at(table: GameTable | None) -> dict[str, object]:
    waits = table is not None and table.controls.approval
    return {**UNCHECKED, **({"approved_name": "", "approved_photo": ""} if waits else {})}


def _rules_text(own_rules: Mapping[str, object]) -> str | None:
    return json.dumps(own_rules) if own_rules else None


def _texts(monster: Monster) -> dict[str, str]:
    return {"document": packed(monster.referring_to_photo()), **search_columns(monster)}


def _store(db: Database, saved: Saved, monster: Monster, edit: Edit) -> Saved | None:
    """Write the next revision, unless someone has written one since `saved` was read."""
    now = time.time()
    worth_keeping = (
        edit.overtaken_in(saved)
        or saved.damaged is not None
        or not edit.occasion
        or monster.picture != saved.written.picture
        or edit.occasion != saved.occasion
        or now - saved.version_kept_at > SECONDS_BETWEEN_VERSIONS
    )
    changes: dict[str, Any] = {
        "revision": saved.revision + 1,
        "editor": edit.editor,
        "occasion": edit.occasion,
        "changed_at": now,
        "version_kept_at": now if worth_keeping else saved.version_kept_at,
    }
    texts = _texts(monster)
    with db.transaction() as connection:
        which = {"wanted": saved.id, "seen": saved.revision}
        if not connection.execute(_IF_UNCHANGED, which | changes | texts).rowcount:
            return None
        keep_photo(connection, saved.id, monster)
        if saved.written.picture and not monster.picture:
            connection.execute(delete(originals).filter_by(monster_id=saved.id))
        if worth_keeping:
            earlier = packed(saved.written) if saved.damaged is None else saved.damaged
            keep_version(connection, saved.id, saved.revision, saved.changed_at, earlier)
    return replace(saved, written=monster.referring_to_photo(), damaged=None, **changes)


def _set(db: Database, monster_id: str, **values: object) -> None:
    with db.transaction() as connection:
        connection.execute(update(monsters).where(monsters.c.id == monster_id).values(values))


def _all(db: Database, query: Select[Any]) -> list[Saved]:
    with db.transaction() as connection:
        rows = connection.execute(query).all()
    return [_saved(row) for row in rows]


def _saved(row: Row[Any]) -> Saved:
    monster = readable(row.document)
    own_rules = row.own_rules and parsed(row.own_rules)
    return Saved(
        id=row.id,
        written=monster or stand_in(),
        collection=row.collection,
        table_id=row.table_id,
        revision=row.revision,
        editor=row.editor,
        occasion=row.occasion,
        changed_at=row.changed_at,
        version_kept_at=row.version_kept_at,
        deleted=row.deleted_at is not None,
        own_rules=own_rules if isinstance(own_rules, dict) else {},
        damaged=None if monster else row.document,
        player_id=row.player_id,
        approved_name=row.approved_name,
        approved_photo=row.approved_photo,
        approved_words=row.approved_words,
        locked=row.locked,
        hosts_own=row.hosts_own,
        hidden=row.hidden,
    )
