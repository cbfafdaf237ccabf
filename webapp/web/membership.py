"""Becoming a player, whose monster is whose, and leaving a table."""

from flask import request

from webapp.core.document import read_player
from webapp.errors import Refusal, refused_as
from webapp.i18n import _, english, language
from webapp.i18n.languages import language_for
from webapp.storage.documents import folded
from webapp.storage.links import Role, grant, hidden_link_to
from webapp.storage.monsters import (
    Edit,
    Saved,
    change_monster,
    monsters_at,
    monsters_of_player,
    set_player,
)
from webapp.storage.players import (
    Player,
    add_player,
    get_player,
    same_name,
    set_browser_language,
    set_here,
    set_removed,
)
from webapp.storage.renaming import change_in_fights, rename_doer
from webapp.storage.tables import GameTable
from webapp.web import languages, saving
from webapp.web.access import db, visitor
from webapp.web.guards import rates


def typed_name() -> str:
    """Return the player's name that the request's form holds."""
    with refused_as("name"):
        name = read_player(request.form.get("name", ""))
    if not folded(name).strip():
        raise Refusal(_("Type a first name or a nickname."), "name")
    return name


def become(table: GameTable, name: str) -> Player:
    """Make the visitor a player. The first on a browser gets what was built there namelessly."""
    me = visitor()
    earlier = me.players_at(table.id)
    player = next((each for each in earlier if same_name(each.typed_name, name)), None)
    if player is None:
        rates.spend(rates.NEW_THINGS)
        player_id = saving.id_from("player", me.collection, table.id, folded(name))
        approved = not table.controls.approval
        player = add_player(db(), table.id, name, approved=approved, player_id=player_id)
        if player.removed:
            raise Refusal(_("The host has taken that player off this table."), "name")
        attach(player, me.collection, with_monsters=not earlier)
    hand_to(player)
    note_visit(player)
    return player


def hand_to(player: Player) -> None:
    """Hand this browser to a player. If it is a shared one, it takes on their language."""
    others = (each for each in visitor().players_at(player.table_id) if each.id != player.id)
    theirs = language_for(player.browser_language or "")
    if theirs and theirs is not language() and any(others):
        languages.choose(theirs)
    visitor().play_as(player)


def attach(player: Player, collection: str, *, with_monsters: bool) -> None:
    """Let a browser hold a player whatever becomes of their pass."""
    grant(db(), collection, hidden_link_to(db(), Role.PASS, player.id))
    for saved in monsters_at(db(), player.table_id) if with_monsters else ():
        if saved.collection == collection and not saved.player_id:
            give(saved, player)


def note_visit(player: Player | None) -> None:
    """Note a player's language, and count them as here today unless the host says otherwise."""
    if player and not (player.here or player.marked_away):
        set_here(db(), player.id, True)
    if player and player.browser_language != language().code:
        set_browser_language(db(), player.id, language().code)


def give(saved: Saved, player: Player | None) -> None:
    """Make a monster a player's, or nobody's, and write that on it and on its copies in fights."""
    name = english(player.name) if player else ""
    set_player(db(), saved.id, player.id if player else None)
    if saved.damaged is None and saved.written.player != name:
        change_monster(db(), saved, lambda monster: monster.changed(player=name), Edit())
        if saved.table_id:
            change_in_fights(db(), saved.table_id, saved.id, lambda it: it.changed(player=name))


def publish_name(before: Player) -> None:
    """Write a player's name afresh wherever it is shown, if it has changed."""
    player = get_player(db(), before.id)
    if player and player.name != before.name:
        for saved in monsters_of_player(db(), player.id):
            give(saved, player)
        rename_doer(db(), player.table_id, player.id, player.name)


def remove(player: Player) -> None:
    """Take a player and their monsters off their table. They keep the monsters."""
    set_removed(db(), player.id, True)
    for saved in monsters_of_player(db(), player.id):
        if saved.table_id == player.table_id:
            saving.move(saved, None)


def let_back(player: Player, table: GameTable) -> None:
    """Undo `remove`, and seat as many of their monsters as there is room for."""
    set_removed(db(), player.id, False)
    for saved in monsters_of_player(db(), player.id) if player.removed else ():
        size = saving.size_of([saved.written])
        if not (saved.table_id or saved.deleted) and saving.has_seats(db(), table.id, 1, size):
            saving.move(saved, table)
