"""A table's players: giving a name, taking turns on a tablet, passes, and the host's list."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.errors import Fault, Refusal
from webapp.i18n import _
from webapp.i18n.languages import language_for, languages
from webapp.storage.documents import folded
from webapp.storage.links import Role, link_to, revoke
from webapp.storage.monsters import Saved, monsters_at
from webapp.storage.players import (
    Player,
    add_player,
    choose_language,
    get_player,
    players_at,
    rename_player,
    set_here,
)
from webapp.storage.tables import GameTable
from webapp.web import membership, saving
from webapp.web.access import Right, db, open_table, visitor
from webapp.web.addresses import address_of, site_origin
from webapp.web.guards import rates
from webapp.web.pages import monsters
from webapp.web.templating import tell

blueprint = Blueprint("players", __name__, url_prefix="/tables/<table_id>")


@dataclass(frozen=True)
class Pass:
    """All that is printed on a player's pass."""

    player: Player
    code: str
    address: str
    monsters: list[Saved]


@blueprint.get("/me")
def ask_name(table_id: str) -> str:
    """Ask someone else on this device for their name, or their pass."""
    table = open_table(table_id)
    return _list_page(table) if visitor().hosts(table.id) else _name_page(table)


@blueprint.post("/me")
def arrive(table_id: str) -> ResponseReturnValue:
    """Take a newcomer's name, and go on to what they tapped. One may also build without a name."""
    table, then = open_table(table_id), request.form.get("then", "build")
    if visitor().hosts(table.id):
        return _to("players.index", table)
    if then == "stay" or request.form.get("name", "").strip():
        try:
            membership.become(table, membership.typed_name())
        except Refusal as refusal:
            return _name_page(table, refusal.faults), 422
    if then == "starter":
        return redirect(url_for("home.starters", system=table.game.key, table=table.id), 303)
    if then in ("build", "surprise"):
        return monsters.new() if then == "build" else monsters.surprise()
    return _to("tables.show", table)


@blueprint.post("/players/<player_id>/switch")
def switch(table_id: str, player_id: str) -> ResponseReturnValue:
    """Hand this device to another of its players."""
    table, player = _open(table_id, player_id)
    if not visitor().hosts(table.id):
        membership.hand_to(player)
        membership.note_visit(player)
    return _to("tables.show", table)


@blueprint.get("/players")
def index(table_id: str) -> str:
    """List a table's players for its host."""
    return _list_page(open_table(table_id, Right.OWN))


@blueprint.post("/players")
def add(table_id: str) -> ResponseReturnValue:
    """Add a player who has no device."""
    table = open_table(table_id, Right.OWN)
    try:
        name = membership.typed_name()
        rates.spend(rates.NEW_THINGS)
        add_player(db(), table.id, name, player_id=saving.ids_from_ticket()[0])
    except Refusal as refusal:
        return _list_page(table, refusal.faults), 422
    return _to(".index", table)


@blueprint.get("/passes")
def passes(table_id: str) -> str:
    """Show everyone's passes, ready to print and cut out."""
    table = open_table(table_id, Right.OWN)
    everyone = _passes(table, players_at(db(), table.id))
    return render_template(
        "pages/players/passes.html", table=table, passes=everyone, at=site_origin()
    )


@blueprint.get("/players/<player_id>")
def show(table_id: str, player_id: str) -> str:
    """Show a player's pass and name, to them or to the host."""
    return _player_page(*_open(table_id, player_id))


@blueprint.post("/players/<player_id>")
def rename(table_id: str, player_id: str) -> ResponseReturnValue:
    """Change a player's name. The host may lock it too, and choose their language."""
    table, player = _open(table_id, player_id)
    is_host = visitor().hosts(table.id)
    if player.locked and not is_host:
        abort(403, _("The host has locked your name. Ask them if you want another."))
    try:
        name = membership.typed_name()
        is_same = name == player.typed_name and player.approved
        approved = is_host or is_same or not table.controls.approval
        locked = is_host and "locked" in request.form
        rename_player(db(), player, name, approved=approved, locked=locked)
    except Refusal as refusal:
        return _player_page(table, player, refusal.faults), 422
    if is_host and "language" in request.form:
        chosen = language_for(request.form["language"])
        choose_language(db(), player.id, chosen.code if chosen else "")
    membership.publish_name(player)
    return _to("tables.show", table)


@blueprint.post("/players/<player_id>/here")
def mark_here(table_id: str, player_id: str) -> ResponseReturnValue:
    """Tick a player as here today, or as away."""
    table, player = _open(table_id, player_id, Right.OWN)
    set_here(db(), player.id, request.form.get("here") == "yes")
    return _to("tables.show", table, _anchor="roll")


@blueprint.post("/here")
def mark_all_here(table_id: str) -> ResponseReturnValue:
    """Tick every player as here today, for a club in which few have a device."""
    table = open_table(table_id, Right.OWN)
    for player in players_at(db(), table.id):
        set_here(db(), player.id, True)
    return _to("tables.show", table, _anchor="roll")


@blueprint.post("/players/<player_id>/pass/revoke")
def revoke_pass(table_id: str, player_id: str) -> ResponseReturnValue:
    """Cancel a player's pass, and make a new one."""
    table, player = _open(table_id, player_id, Right.OWN)
    revoke(db(), Role.PASS, player.id, keep_hidden=True)
    tell(_("The old pass no longer works. Here is a new one."))
    return _to(".show", table, player_id=player.id)


@blueprint.post("/players/<player_id>/remove")
def remove(table_id: str, player_id: str) -> ResponseReturnValue:
    """Take a player and their monsters off the table, and offer to undo that."""
    return take_off(*_open(table_id, player_id, Right.OWN))


@blueprint.post("/players/<player_id>/let-back")
def let_back(table_id: str, player_id: str) -> ResponseReturnValue:
    """Undo `remove`."""
    table, player = _open(table_id, player_id, Right.OWN)
    membership.let_back(player, table)
    return _to("tables.show", table)


def take_off(table: GameTable, player: Player) -> ResponseReturnValue:
    """Remove a player, and tell the host so."""
    membership.remove(player)
    undo = url_for("players.let_back", table_id=table.id, player_id=player.id)
    tell(_("{name} has left the table. They keep their monsters.", name=player.name), undo)
    return _to("tables.show", table)


def _open(table_id: str, player_id: str, need: Right = Right.EDIT) -> tuple[GameTable, Player]:
    """A player, for the host or for a browser that holds them."""
    table, me = open_table(table_id, need), visitor()
    player = get_player(db(), player_id) if player_id.isprintable() else None
    if not player or player.table_id != table.id:
        abort(404, _("We can't find that player."))
    if not me.hosts(table.id) and player.id not in (each.id for each in me.players_at(table.id)):
        abort(403, _("That is another player. To play as them on this device, use their pass."))
    return table, player


def _passes(table: GameTable, players: Sequence[Player]) -> list[Pass]:
    seated = monsters_at(db(), table.id)
    return [
        Pass(
            player,
            link_to(db(), Role.PASS, player.id).token,
            address_of(Role.PASS, player.id),
            [saved for saved in seated if saved.player_id == player.id],
        )
        for player in players
    ]


def _name_page(table: GameTable, faults: Sequence[Fault] = ()) -> str:
    return render_template("pages/players/name.html", table=table, faults=faults)


def _list_page(table: GameTable, faults: Sequence[Fault] = ()) -> str:
    everyone = sorted(players_at(db(), table.id, removed=True), key=lambda each: folded(each.name))
    seated = monsters_at(db(), table.id)
    return render_template(
        "pages/players/index.html", table=table, players=everyone, seated=seated, faults=faults
    )


def _player_page(table: GameTable, player: Player, faults: Sequence[Fault] = ()) -> str:
    return render_template(
        "pages/players/player.html",
        table=table,
        player=player,
        card=_passes(table, [player])[0],
        at=site_origin(),
        languages=languages().values(),
        is_host=visitor().hosts(table.id),
        faults=faults,
    )


def _to(endpoint: str, table: GameTable, **values: Any) -> ResponseReturnValue:
    return redirect(url_for(endpoint, table_id=table.id, **values), 303)
