"""My monsters: making, listing, opening, copying and deleting them."""

from functools import partial
from random import Random

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.core.document import Monster
from webapp.core.fields import NAME_LIMIT
from webapp.core.looks import random_looks
from webapp.games.registry import DEFAULT_GAME, game_named, game_of
from webapp.i18n import _
from webapp.storage import usage
from webapp.storage.monsters import set_deleted
from webapp.web import saving
from webapp.web.access import (
    Right,
    db,
    is_starter,
    open_monster,
    open_saved,
    refuse_if_frozen,
    visitor,
)
from webapp.web.choices import paged
from webapp.web.game_pages import pages_of
from webapp.web.saving import move, save_new
from webapp.web.seasons.access import career_of
from webapp.web.templating import tell

blueprint = Blueprint("monsters", __name__, url_prefix="/monsters")

PAGE_SIZE = 24


@blueprint.get("")
def index() -> str:
    """List or search the visitor's monsters, or those in the bin."""
    search = request.args.get("q", "")[:NAME_LIMIT]
    in_bin = "bin" in request.args
    found, pages = paged(partial(visitor().monsters, search, deleted=in_bin), PAGE_SIZE)
    return render_template(
        "pages/monsters.html", found=found, pages=pages, search=search, in_bin=in_bin
    )


@blueprint.post("/new")
def new() -> ResponseReturnValue:
    """Make a blank monster, and open its wizard."""
    game, random = game_named(request.form.get("system", DEFAULT_GAME)), Random()
    monster = game.blank(game.invent_name(random))
    likely = game.features(monster).likely_body
    looks = random_looks(random, monster.looks.body or likely)
    # Where the game suggests a body, it stays open, to follow what the player says it is.
    looks = looks.changed(body=None) if likely else looks
    npc = "npc" in request.form
    return _open_in_wizard(monster.changed(looks=looks, npc=npc), hidden=npc)


@blueprint.post("/surprise")
def surprise() -> ResponseReturnValue:
    """Make a random monster, and open its last step."""
    game = game_named(request.form.get("system", DEFAULT_GAME))
    return _open_in_wizard(game.surprise(Random()), pages_of(game).steps[-1].slug)


@blueprint.get("/<ref>")
def show(ref: str) -> str:
    """Show a monster's whole file."""
    saved = None if is_starter(ref) else open_saved(ref)
    monster = saved.monster if saved else open_monster(ref)
    right = visitor().right_to(saved) if saved else Right.VIEW
    career = career_of(saved) if saved else None
    return render_template(
        "pages/monster.html", ref=ref, saved=saved, monster=monster, right=right, career=career
    )


@blueprint.post("/<ref>/copy")
def copy(ref: str) -> ResponseReturnValue:
    """Make the visitor a copy of a monster or a starter."""
    monster = open_monster(ref, photo=True)
    if is_starter(ref):
        tell(
            _(
                "{name} is yours. Play with it as it is, or change anything you like.",
                name=monster.title,
            )
        )
        return _open_in_wizard(monster, pages_of(game_of(monster)).steps[-1].slug)
    room = NAME_LIMIT - len(_("{name} (copy)", name=""))
    name = _("{name} (copy)", name=monster.title[:room])
    player = monster.player if visitor().owns(open_saved(ref)) else ""
    return _open_in_wizard(monster.changed(name=name, player=player), ours=False)


@blueprint.post("/<monster_id>/delete")
def delete(monster_id: str) -> ResponseReturnValue:
    """Put a monster in the bin."""
    saved = open_saved(monster_id, Right.OWN, in_bin=True)
    refuse_if_frozen(saved.table_id)
    set_deleted(db(), saved.id, True)
    tell(
        _("{name} is in the bin.", name=saved.monster.title),
        undo=url_for(".undelete", monster_id=saved.id),
    )
    return redirect(url_for(".index"), 303)


@blueprint.post("/<monster_id>/undelete")
def undelete(monster_id: str) -> ResponseReturnValue:
    """Take a monster out of the bin."""
    saved = open_saved(monster_id, Right.OWN, in_bin=True)
    refuse_if_frozen(saved.table_id)
    size = usage.one_monster(db(), saved.id).size
    if saved.deleted and saved.table_id and not saving.has_seats(db(), saved.table_id, 1, size):
        move(saved, None)
        tell(_("Its table has filled up, so it is no longer at it."))
    set_deleted(db(), saved.id, False)
    tell(_("{name} is back!", name=saved.monster.title))
    return redirect(url_for(".index"), 303)


@blueprint.post("/empty-bin")
def empty_bin() -> ResponseReturnValue:
    """Forget the monsters in the bin for good."""
    usage.empty_bin(db(), visitor().owner)
    return redirect(url_for(".index", bin=1), 303)


def _open_in_wizard(
    monster: Monster, slug: str = "", *, ours: bool = True, hidden: bool = False
) -> ResponseReturnValue:
    (monster_id,) = save_new([monster], request.form.get("table"), ours=ours, hidden=hidden)
    return redirect(url_for("wizard.show", monster_id=monster_id, slug=slug), 303)
