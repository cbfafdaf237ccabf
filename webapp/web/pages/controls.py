"""The host in charge: what players may do, approving names and photos, renaming and locking."""

from collections.abc import Sequence
from dataclasses import fields, replace

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.core.document import Monster
from webapp.core.wording import without_words
from webapp.errors import Fault, Refusal
from webapp.i18n import _, spoken_in
from webapp.i18n.languages import languages
from webapp.storage.links import Role, granted_to
from webapp.storage.monsters import (
    Edit,
    Saved,
    approve_whole,
    get_monster,
    monsters_at,
    set_approved,
    set_checked,
    set_locked,
    with_photo,
)
from webapp.storage.players import Player, add_player, approve_player, players_at
from webapp.storage.renaming import change_in_fights, redraw_fights
from webapp.storage.tables import Controls, GameTable, save_table
from webapp.web import membership
from webapp.web.access import Right, db, open_saved, open_table
from webapp.web.pages.players import take_off
from webapp.web.saving import id_from, save_at
from webapp.web.templating import tell

blueprint = Blueprint("controls", __name__, url_prefix="/tables/<table_id>")

_OTHER_PAGES = {"screen": "game_master.screen", "wounds": "wounds.index"}  # that have a control


@blueprint.post("/controls")
def change(table_id: str) -> ResponseReturnValue:
    """Turn on or off the controls that the form names, and leave the others as they are."""
    before = open_table(table_id, Right.OWN)
    names = (each.name for each in fields(Controls) if each.name in request.form)
    wanted = {name: request.form[name] == "yes" for name in names}
    table = save_table(
        db(), table_id, lambda now: replace(now, controls=replace(now.controls, **wanted))
    )
    if table.controls.approval != before.controls.approval:
        _start_afresh(table)
    if wanted.keys() & {"anyone_moves", "anyone_overrules", "wounds_carry"}:
        redraw_fights(db(), table.id)
    if request.form.get("from") == "settings":
        return redirect(url_for("tables.settings", table_id=table.id, _anchor="controls"), 303)
    if page := _OTHER_PAGES.get(request.form.get("from", "")):
        return redirect(url_for(page, table_id=table.id), 303)
    return _back_to(table)


@blueprint.post("/approve")
def approve(table_id: str) -> ResponseReturnValue:
    """Approve what the page showed. Anything that has changed since then goes on waiting."""
    table, shown = open_table(table_id, Right.OWN), set(request.form.getlist("shown"))
    for player in players_at(db(), table.id):
        if not player.approved and mark_of(player) in shown:
            approve_player(db(), player)
            membership.publish_name(player)
    for saved in monsters_at(db(), table.id):
        if saved.waits and mark_of(saved) in shown:
            approve_whole(db(), saved.id, saved.written)
            _catch_up(table, saved)
    return _back_to(table)


@blueprint.app_template_global()
def mark_of(it: Player | Saved) -> str:
    """Return a short name for exactly what the host is asked to approve."""
    if isinstance(it, Player):
        return id_from(it.id, it.typed_name)
    return id_from(it.id, it.written.name, it.written.photo_key, it.waiting_words)


@blueprint.get("/monsters/<monster_id>")
def monster(table_id: str, monster_id: str) -> str:
    """Show what the host can do about one monster."""
    return _monster_page(*_open(table_id, monster_id))


@blueprint.post("/monsters/<monster_id>")
def correct(table_id: str, monster_id: str) -> ResponseReturnValue:
    """Rename a monster, take off its photo or its new words, lock it, or say whose it is."""
    table, saved = _open(table_id, monster_id)
    form = request.form
    changes = {"name": form.get("name", "")} | ({"picture": ""} if "no_photo" in form else {})
    try:
        if not saved.written.changed(**changes).name:
            raise Refusal(_("Every monster needs a name. Type one in."), "name")
    except Refusal as refusal:
        return _monster_page(table, saved, refusal.faults), 422
    set_locked(db(), saved.id, "locked" in form)
    unwanted = saved.waiting_words if "no_words" in form else []
    saved, _overtook = save_at(
        table, saved, lambda monster: without_words(monster, unwanted).changed(**changes), Edit()
    )
    set_approved(db(), saved.id, name=saved.written.name)
    # The monster may have had a worse name or photo when a fight began than it has now.
    public = changes | {"name": saved.written.name}
    change_in_fights(db(), table.id, saved.id, lambda copy: copy.changed(**public))
    if form.get("player", saved.player_id or "") != (saved.player_id or ""):
        players = {each.id: each for each in players_at(db(), table.id)}
        membership.give(saved, players.get(form["player"]))
    return _back_to(table)


@blueprint.post("/monsters/<monster_id>/remove-guest")
def remove_guest(table_id: str, monster_id: str) -> ResponseReturnValue:
    """Remove whoever built a monster without giving a name."""
    table = open_table(table_id, Right.OWN)
    saved = get_monster(db(), monster_id) if monster_id.isprintable() else None
    if not saved or saved.table_id != table.id or not _is_a_guests(saved):
        tell(_("That monster no longer belongs to a guest at this table."))
        return _back_to(table)
    player_id = id_from("guest", saved.collection, table.id)
    number = len(players_at(db(), table.id, removed=True)) + 1
    guest = add_player(db(), table.id, _("Guest {number}", number=number), player_id=player_id)
    membership.attach(guest, saved.collection, with_monsters=True)
    return take_off(table, guest)


def _start_afresh(table: GameTable) -> None:
    """Whether approval has been turned on or off, all that is at the table now is let through."""
    for player in players_at(db(), table.id):
        approve_player(db(), player)
        membership.publish_name(player)
    for saved in monsters_at(db(), table.id, binned=True, hidden=True):
        set_checked(db(), saved, table.controls.approval)
        if saved.waits:
            _catch_up(table, saved)


def _catch_up(table: GameTable, saved: Saved) -> None:
    """Let fights that began under a number show the name and photo that were waiting."""
    whole = with_photo(db(), saved.id, saved.written)
    # A fight keeps the number in the language of whoever began it.
    stand_ins = {spoken_in(each, str, saved.stand_in_name) for each in languages().values()}

    def revealed(copy: Monster) -> Monster:
        if copy.name not in stand_ins:
            return copy
        return copy.changed(name=whole.name, picture=whole.picture)

    change_in_fights(db(), table.id, saved.id, revealed)


def _is_a_guests(saved: Saved) -> bool:
    theirs = granted_to(db(), saved.collection)
    is_guest = saved.table_id in theirs[Role.JOIN] - theirs[Role.HOST]
    return is_guest and not saved.player_id


def _open(table_id: str, monster_id: str) -> tuple[GameTable, Saved]:
    table, saved = open_table(table_id, Right.OWN), open_saved(monster_id)
    if saved.table_id != table.id:
        abort(404, _("That monster is no longer at this table."))
    return table, saved


def _monster_page(table: GameTable, saved: Saved, faults: Sequence[Fault] = ()) -> str:
    return render_template(
        "pages/tables/monster.html",
        table=table,
        saved=saved,
        players=players_at(db(), table.id),
        is_a_guests=_is_a_guests(saved),
        faults=faults,
    )


def _back_to(table: GameTable) -> ResponseReturnValue:
    return redirect(url_for("tables.show", table_id=table.id), 303)
