"""Who is asking, and what they may open. Pages reach stored things only through here."""

import secrets
from collections import defaultdict
from dataclasses import replace
from enum import IntEnum
from functools import cached_property

from flask import abort, current_app, flash, g, session
from werkzeug.exceptions import Forbidden

from webapp.core.document import Monster
from webapp.games.registry import GAMES, game_named
from webapp.i18n import _, lazy
from webapp.storage.database import Database
from webapp.storage.links import (
    HOME_COLLECTION,
    Link,
    Role,
    find_link,
    granted_to,
    merge_collections,
)
from webapp.storage.monsters import (
    Owner,
    Saved,
    find_monsters,
    get_monster,
    monsters_at,
    with_photo,
)
from webapp.storage.players import Player, players_held
from webapp.storage.tables import GameTable, controls_of, find_tables, get_table
from webapp.web.guards.cookies import former_sessions

_TURNS_REMEMBERED = 8
_FROZEN = lazy("The host has frozen building at this table. Try again when they open it.")
_REMOVED = lazy(
    "The host has taken you off this table. To play on this device, ask them for a pass."
)


class Right(IntEnum):
    """Each includes those before it. At a table, players have EDIT and the host has OWN."""

    NONE = 0
    VIEW = 1
    EDIT = 2
    OWN = 3


class NotNow(Forbidden):
    """An everyday refusal at a table, whose page leads back there."""

    def __init__(self, table_id: str, description: str) -> None:
        super().__init__(description)
        self.table_id = table_id


class Visitor:
    """The browser behind this request. Outside shared mode it owns everything."""

    def __init__(self) -> None:
        self.sees_everything: bool = not current_app.config["SHARED"]
        if not self.sees_everything:
            self._check_link()
            for former in former_sessions(db()):
                self._take_back(former.get("collection"), former.get("key"))

    @property
    def collection(self) -> str:
        if self.sees_everything:
            return HOME_COLLECTION
        if "collection" not in session:
            self._hold(secrets.token_hex(16))
        collection: str = session["collection"]
        return collection

    @property
    def runs_the_server(self) -> bool:
        return self.collection == HOME_COLLECTION

    @property
    def came_by_link(self) -> bool:
        return "key" in session

    def hold_by(self, link: Link) -> None:
        """Take up the collection of a recovery link, for as long as that link stands."""
        self._hold(link.target)
        session["key"] = link.token
        session.pop("lapsed", None)

    def _hold(self, collection: str) -> None:
        session.permanent = True
        session["collection"] = collection

    def _check_link(self) -> None:
        """A link that is gone is set aside, and not forgotten: a restore may bring it back."""
        if not self.came_by_link:
            if "lapsed" in session:
                self._take_back(None, session["lapsed"])
        elif not (link := find_link(db(), session["key"])):
            session["lapsed"] = session.pop("key")
            del session["collection"]
            flash(_("The link that brought your monsters here was cancelled. Use the new one."), "")
        elif link.target != session["collection"]:
            self.hold_by(link)

    def _take_back(self, collection: str | None, token: str | None) -> None:
        """Join a collection that this browser once held, by a link or not, to its present one."""
        if token:
            link = find_link(db(), token)
            if link and link.role is Role.RECOVER and not self.came_by_link:
                self._merge(self.collection, link.target)
                self.hold_by(link)
        elif collection and collection != HOME_COLLECTION:  # which is held only by its link
            if self.came_by_link:
                self._merge(collection, self.collection)
            else:
                self._merge(self.collection, collection)
                self._hold(collection)

    def _merge(self, source: str, target: str) -> None:
        merge_collections(db(), source, target, same_owner=target != HOME_COLLECTION)

    def owns(self, saved: Saved) -> bool:
        """A host has an owner's rights only while the monster is at their table."""
        return self.sees_everything or self.owner.owns(
            saved.collection, saved.table_id, saved.player_id
        )

    @cached_property
    def owner(self) -> Owner:
        """This browser and its players, as owners of monsters."""
        playing = (self.player_at(table_id) for table_id in {each.table_id for each in self._held})
        return Owner(
            self.collection,
            [player.id for player in playing if player],
            [player.id for player in self._held],
            self._granted[Role.HOST],
        )

    @cached_property
    def _granted(self) -> defaultdict[Role, set[str]]:
        return granted_to(db(), self.collection)

    @cached_property
    def _held(self) -> list[Player]:
        return players_held(db(), self.collection) if self._granted[Role.PASS] else []

    def players_at(self, table_id: str | None) -> list[Player]:
        """Return the players of a table who use this browser."""
        return [each for each in self._held if each.table_id == table_id and not each.removed]

    def player_at(self, table_id: str | None) -> Player | None:
        """Return the one of those who is using it now."""
        players = {each.id: each for each in self.players_at(table_id)}
        latest = (*session.get("playing", ()), *players) if players else ()
        return next((players[each] for each in latest if each in players), None)

    def play_as(self, player: Player) -> None:
        """Hand this browser to a player, whom it may have only just come to hold."""
        others = (each for each in session.get("playing", ()) if each != player.id)
        session["playing"] = [player.id, *others][:_TURNS_REMEMBERED]
        for known in ("_granted", "_held", "owner"):
            vars(self).pop(known, None)

    def was_removed_from(self, table_id: str | None) -> bool:
        """Say whether the host has removed every player who used this browser there."""
        held = [each.removed for each in self._held if each.table_id == table_id]
        return bool(held) and all(held)

    def hosts(self, table_id: str | None) -> bool:
        """Say whether they are a host of a table."""
        return self.sees_everything or table_id in self._granted[Role.HOST]

    def right_to(self, saved: Saved) -> Right:
        """Return what they may do with a monster."""
        if self.owns(saved):
            return Right.OWN
        at_table = self.right_at(saved.table_id)
        if at_table is Right.OWN:
            return Right.OWN
        if saved.id in self._granted[Role.EDIT]:
            return Right.EDIT
        if saved.hidden:
            return Right.NONE
        return Right.VIEW if at_table or saved.id in self._granted[Role.VIEW] else Right.NONE

    def right_at(self, table_id: str | None) -> Right:
        """Return what they may do at a table."""
        if self.hosts(table_id):
            return Right.OWN
        if self.players_at(table_id):
            return Right.EDIT
        is_guest = table_id in self._granted[Role.JOIN] and not self.was_removed_from(table_id)
        return Right.EDIT if is_guest else Right.NONE

    def watches(self, table_id: str) -> bool:
        """Say whether they may see a table's room view."""
        return bool(self.right_at(table_id)) or table_id in self._granted[Role.WATCH]

    def monsters(
        self,
        search: str = "",
        *,
        system: str | None = None,
        deleted: bool = False,
        limit: int | None = None,
        offset: int = 0,
    ) -> list[Saved]:
        """Their own monsters and those that they may edit by a link, latest changed first."""
        found = find_monsters(
            db(),
            owner=None if self.sees_everything else self.owner,
            also=() if self.sees_everything or deleted else self._granted[Role.EDIT],
            search=search,
            system=system,
            deleted=deleted,
            limit=limit,
            offset=offset,
        )
        return [replace(each, revealed=True) for each in found]

    def monsters_at(self, table_id: str) -> list[Saved]:
        """A table's monsters as they may see them: a host's own come whole, hidden ones too."""
        if not self.hosts(table_id):
            return monsters_at(db(), table_id)
        seated = monsters_at(db(), table_id, hidden=True)
        return [replace(each, revealed=True) if each.hosts_own else each for each in seated]

    def tables(self) -> list[GameTable]:
        """Return the open tables that they host or have joined, newest first."""
        if self.sees_everything:
            return find_tables(db())
        return find_tables(db(), self.table_ids)

    @property
    def table_ids(self) -> set[str]:
        """The tables that they have hosted or joined, closed ones too."""
        known = self._granted[Role.HOST] | self._granted[Role.JOIN]
        return set(filter(self.right_at, known | {each.table_id for each in self._held}))


def db() -> Database:
    """Return this site's database."""
    database: Database = current_app.extensions["database"]
    return database


def visitor() -> Visitor:
    """Return who is behind this request."""
    if "visitor" not in g:
        g.visitor = Visitor()
    current: Visitor = g.visitor
    return current


def open_saved(monster_id: str, need: Right = Right.VIEW, *, in_bin: bool = False) -> Saved:
    """A saved monster. To someone with no right to it, it looks as if it did not exist.

    What waits for approval is revealed to its owner, and to anyone who opens it to change it.
    A host's secrets are revealed to all who may change it.
    """
    saved = get_monster(db(), monster_id) if monster_id.isprintable() else None
    right = visitor().right_to(saved) if saved else Right.NONE
    if not saved or not right:
        abort(404, _("We can't find that monster. If it is someone else's, ask them for its link."))
    if saved.deleted and not in_bin:
        abort(404, _("That monster is in the bin. Its owner can bring it back from My monsters."))
    if right < need:
        for player in visitor().players_at(saved.table_id):
            if player.id == saved.player_id:
                cure = _(
                    "This is {name}’s monster. Tap their name on the table’s page.",
                    name=player.name,
                )
                raise NotNow(player.table_id, cure)
        abort(403, _("This monster is someone else's. You can make a copy and change that."))
    if need is Right.EDIT:
        refuse_if_frozen(saved.table_id)
    is_trusted = need >= Right.EDIT or (right >= Right.EDIT and saved.keeps_secrets)
    return replace(saved, revealed=True) if is_trusted or visitor().owns(saved) else saved


def refuse_if_frozen(table_id: str | None) -> None:
    """Keep all but the host from changing the monsters of a table where building is frozen."""
    if table_id and not visitor().hosts(table_id) and controls_of(db(), table_id).frozen:
        raise NotNow(table_id, _FROZEN)


def open_table(table_id: str, need: Right = Right.VIEW) -> GameTable:
    """Return a table. To someone who is not at it, it looks as if it did not exist."""
    right = visitor().right_at(table_id)
    table = get_table(db(), table_id) if right and table_id.isprintable() else None
    if not table:
        if visitor().was_removed_from(table_id):
            abort(404, _REMOVED)
        abort(404, _("We can't find that table. Ask its host for the code."))
    if right < need:
        abort(403, _("Only the host of this table can do that."))
    return table


def open_table_to_watch(table_id: str) -> GameTable:
    """Return a table for its room view, which is all that a TV's link opens."""
    table = get_table(db(), table_id) if visitor().watches(table_id) else None
    return table or abort(
        404, _("We can't find that room view. Ask the table's host for its link.")
    )


def starter_ref(system: str, key: str) -> str:
    """Return the name by which an address refers to a starter."""
    return f"{system}.{key}"


def is_starter(ref: str) -> bool:
    """Say whether a ref names a starter, and not a saved monster."""
    return ref.partition(".")[0] in GAMES


def saved_id(ref: str) -> str | None:
    """Return the id in a ref, or None for a starter."""
    return None if is_starter(ref) else ref


def open_monster(ref: str, *, photo: bool = False, public: bool = False) -> Monster:
    """The monster that a `ref` names: a saved one's id, or a starter such as "game.snail".

    It only refers to its photo, unless that is asked for. A `public` one is for others to see.
    """
    if is_starter(ref):
        system, _, key = ref.partition(".")
        for starter in game_named(system).starters:
            if starter.key == key:
                monster: Monster = starter.monster
                return monster
    saved = open_saved(ref)
    seen = replace(saved, revealed=False).monster if public else saved.monster
    return with_photo(db(), saved.id, seen) if photo else seen
