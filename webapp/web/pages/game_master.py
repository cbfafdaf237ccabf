"""The game master's screen at a table, hiding a monster, and making one the game master's own."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.core.document import Monster
from webapp.core.fight.tracker import Fight
from webapp.games.registry import game_of
from webapp.i18n import _
from webapp.storage.monsters import Edit, Saved, get_monster, set_hidden
from webapp.storage.running import entrants_of
from webapp.web.access import Right, db, open_saved, open_table, visitor
from webapp.web.game_pages import pages_of
from webapp.web.saving import save_change
from webapp.web.templating import tell

blueprint = Blueprint("game_master", __name__)


@blueprint.get("/tables/<table_id>/game-master")
def screen(table_id: str) -> str:
    """Show the host their own monsters and their prepared encounters."""
    table = open_table(table_id, Right.OWN)
    own = [each for each in visitor().monsters_at(table.id) if each.hosts_own]
    return render_template("pages/tables/game_master.html", table=table, own=own)


@blueprint.post("/tables/<table_id>/monsters/<monster_id>/hide")
def hide(table_id: str, monster_id: str) -> ResponseReturnValue:
    """Hide one of the host's monsters from the players, or reveal it."""
    table, saved = open_table(table_id, Right.OWN), open_saved(monster_id)
    if saved.table_id != table.id or not saved.hosts_own:
        abort(404, _("That is not one of the host's monsters at this table."))
    hidden = request.form.get("hidden") == "yes"
    set_hidden(db(), saved.id, hidden)
    title = saved.monster.title
    tell(
        _("{name} is hidden from the players.", name=title)
        if hidden
        else _("The players can see {name} now.", name=title)
    )
    page = ".screen" if request.form.get("from") == "screen" else "tables.show"
    return redirect(url_for(page, table_id=table.id), 303)


@blueprint.post("/monsters/<monster_id>/npc")
def set_npc(monster_id: str) -> ResponseReturnValue:
    """Free a monster from the rules of building, or put it back under them."""
    saved, npc = open_saved(monster_id, Right.OWN), request.form.get("npc") == "yes"
    if not may_make_npc(saved):
        abort(403, _("At a table, only the host can have a game master's monster."))
    saved, _overtook = save_change(saved, lambda monster: monster.changed(npc=npc), Edit())
    if npc:
        second = pages_of(game_of(saved.monster)).steps_for(saved.monster)[1]
        return redirect(url_for("wizard.show", monster_id=saved.id, slug=second.slug), 303)
    return redirect(url_for("monsters.show", ref=saved.id), 303)


@blueprint.app_template_global()
def may_make_npc(saved: Saved) -> bool:
    """Say whether the visitor may make a monster a game master's own, or undo that."""
    return visitor().hosts(saved.table_id) if saved.table_id else visitor().owns(saved)


@blueprint.app_template_global()
def secrets_in(fight: Fight) -> list[Monster]:
    """Return a fight's monsters whose secrets the visitor knows, since its own copies have none."""
    ids = dict.fromkeys(each.monster_id for each in entrants_of(db(), fight.id))
    found = (get_monster(db(), each) for each in ids if each)
    known = (each for each in found if each and visitor().right_to(each) >= Right.EDIT)
    is_host = bool(fight.table_id) and visitor().hosts(fight.table_id)
    guarded = (each for each in known if each.keeps_secrets or (is_host and not each.table_id))
    return [each.written for each in guarded if each.written.secrets]
