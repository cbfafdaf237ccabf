"""Links that give access: following, showing and revoking them."""

from flask import Blueprint, abort, redirect, render_template, session, url_for
from flask.typing import ResponseReturnValue

from webapp.i18n import _, lazy
from webapp.storage.links import Link, Role, find_link, grant, link_to, merge_collections, revoke
from webapp.storage.players import get_player
from webapp.storage.tables import is_closed
from webapp.web import membership
from webapp.web.access import Right, db, open_saved, open_table, visitor
from webapp.web.addresses import LINK_PATH, address_of
from webapp.web.guards import rates
from webapp.web.templating import tell

blueprint = Blueprint("links", __name__)

_UNKNOWN_LINK = lazy("That link doesn't work. Check every letter, or ask for a new one.")


@blueprint.get(f"{LINK_PATH}<token>")
def follow(token: str) -> ResponseReturnValue:
    """Take up a secret link."""
    return redirect(accept(try_link(token) or abort(404, _UNKNOWN_LINK)), 303)


def try_link(typed: str) -> Link | None:
    """Each try is paid for first, so that one who has guessed too often learns nothing more."""
    rates.spend(rates.WRONG_LINKS)
    if link := find_link(db(), typed):
        rates.spend(rates.WRONG_LINKS, -1)
    return link


def accept(link: Link) -> str:
    """Take up a link, and return where it leads: an address with no secret in it."""
    if link.role is Role.RECOVER:
        # It hands this browser's monsters to whoever else holds the link, so it asks first.
        session["recovering"] = link.token
        return url_for("links.confirm_recovery")
    if link.role is Role.PASS:
        return _accept_pass(link)
    grant(db(), visitor().collection, link)
    if link.role in (Role.JOIN, Role.HOST):
        return url_for("tables.show", table_id=link.target)
    if link.role is Role.WATCH:
        return url_for("room.show", table_id=link.target)
    if link.role is Role.EDIT:
        return url_for("wizard.show", monster_id=link.target)
    return url_for("monsters.show", ref=link.target)


def _accept_pass(link: Link) -> str:
    player = get_player(db(), link.target)
    if not player or player.removed:
        abort(404, _("That pass no longer works. Ask the table's host."))
    is_open = not is_closed(db(), player.table_id)
    if is_open and visitor().hosts(player.table_id):  # who tries a pass, and does not become them
        return url_for("players.show", table_id=player.table_id, player_id=player.id)
    grant(db(), visitor().collection, link)
    membership.hand_to(player)
    tell(_("Welcome back, {name}!", name=player.typed_name))
    if is_open:
        return url_for("tables.show", table_id=player.table_id)
    return url_for("monsters.index")


@blueprint.get("/recover")
def confirm_recovery() -> ResponseReturnValue:
    """Ask before a recovery link joins this browser's things to another's."""
    if not _changes_hands(_recovery_link()):
        return redirect(url_for("monsters.index"), 303)
    return render_template("pages/recover.html")


@blueprint.post("/recover")
def recover() -> ResponseReturnValue:
    """Join this browser's things to those of a recovery link."""
    link = _recovery_link()
    if _changes_hands(link):
        merge_collections(db(), visitor().collection, link.target)
        visitor().hold_by(link)
    del session["recovering"]
    tell(_("Your monsters and tables are here."))
    return redirect(url_for("monsters.index"), 303)


@blueprint.get("/keep")
def keep() -> str:
    """Show the visitor's recovery link."""
    return render_template(
        "pages/keep.html", address=address_of(Role.RECOVER, visitor().collection)
    )


@blueprint.post("/keep/revoke")
def revoke_recovery() -> ResponseReturnValue:
    """Cancel the visitor's recovery link, and make a new one."""
    me = visitor()
    response = _renew(Role.RECOVER, me.collection, url_for(".keep"))
    if me.came_by_link:  # they must not lock themselves out
        me.hold_by(link_to(db(), Role.RECOVER, me.collection))
    return response


@blueprint.get("/monsters/<monster_id>/share")
def share(monster_id: str) -> str:
    """Show a monster's links."""
    saved = open_saved(monster_id, Right.OWN)
    addresses = {role: address_of(role, saved.id) for role in (Role.VIEW, Role.EDIT)}
    return render_template("pages/share.html", saved=saved, addresses=addresses)


@blueprint.post("/monsters/<monster_id>/share/<any(view, edit):role>/revoke")
def revoke_monster_link(monster_id: str, role: str) -> ResponseReturnValue:
    """Cancel one of a monster's links, and make a new one."""
    saved = open_saved(monster_id, Right.OWN)
    return _renew(Role(role), saved.id, url_for(".share", monster_id=saved.id))


@blueprint.post("/tables/<table_id>/links/<any(join, host):role>/revoke")
def revoke_table_link(table_id: str, role: str) -> ResponseReturnValue:
    """Cancel one of a table's links, and make a new one."""
    table = open_table(table_id, Right.OWN)
    response = _renew(Role(role), table.id, url_for("tables.settings", table_id=table.id))
    # The host holds the table by the host link, and must not lock themselves out.
    grant(db(), visitor().collection, link_to(db(), Role.HOST, table.id))
    return response


@blueprint.post("/tables/<table_id>/links/watch/revoke")
def revoke_room_link(table_id: str) -> ResponseReturnValue:
    """Cancel the link to a table's room view, and make a new one."""
    table = open_table(table_id, Right.OWN)
    return _renew(Role.WATCH, table.id, url_for("room.link", table_id=table.id))


def _renew(role: Role, target: str, onward: str) -> ResponseReturnValue:
    revoke(db(), role, target)
    tell(_("The old link no longer works. Here is a new one."))
    return redirect(onward, 303)


def _changes_hands(link: Link) -> bool:
    me = visitor()
    if me.sees_everything or link.target == me.collection:
        return False
    if me.runs_the_server:
        # Or a host who helps a player would hand over all that this computer has ever made.
        abort(403, _("This browser holds the host's own monsters. Open the link in another one."))
    return True


def _recovery_link() -> Link:
    return find_link(db(), session.get("recovering", "")) or abort(404, _UNKNOWN_LINK)
