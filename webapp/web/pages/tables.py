"""Tables: a host starts one, players join it, and their monsters appear as they are built."""

from dataclasses import replace
from functools import partial
from typing import Any, Self

from flask import Blueprint, abort, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from itsdangerous import BadSignature, URLSafeTimedSerializer
from werkzeug.datastructures import MultiDict
from wtforms import Form

from webapp.core.fields import NAME_LIMIT, read_text
from webapp.core.game import Game
from webapp.errors import Fault, Refusal
from webapp.games.registry import DEFAULT_GAME, game_named, notices_for
from webapp.i18n import _, lazy
from webapp.storage import usage
from webapp.storage.links import Link, Role, grant, link_to
from webapp.storage.monsters import Saved, approve_whole, get_monster, monsters_at, set_collection
from webapp.storage.players import get_player, players_at
from webapp.storage.running import running_fights
from webapp.storage.schema import new_id
from webapp.storage.tables import (
    USUAL_NAME,
    GameTable,
    add_table,
    close_table,
    get_table,
    is_closed,
    table_version,
)
from webapp.web import membership, saving
from webapp.web.access import Right, db, open_saved, open_table, visitor
from webapp.web.addresses import address_of, site_origin
from webapp.web.choices import own_monsters
from webapp.web.forms import Needed, Notes
from webapp.web.fragments import once
from webapp.web.game_pages import pages_of
from webapp.web.guards import rates
from webapp.web.merging import pack_shown, unpack_shown
from webapp.web.pages.links import accept, try_link
from webapp.web.saving import change_table, ids_from_ticket, move
from webapp.web.seasons.access import standings_at
from webapp.web.templating import tell


class _NameForm(Form):
    name = Needed(lazy("What is the table called?"))


class TableForm:
    """Fields that are sent as they were `shown` keep whatever value the table has by now."""

    def __init__(self, table: GameTable, posted: MultiDict[str, str] | None) -> None:
        self.table = table
        stored = {"name": str(table.name), **table.house_rules.to_data()}
        shown = unpack_shown(posted.get("shown", "")) if posted else None
        if posted and isinstance(shown, dict):
            posted = posted.copy()
            for name, text in list(posted.items()):
                if name in shown and text == _as_typed(shown[name]):
                    posted[name] = _as_typed(stored.get(name))
        self.name = _NameForm(posted, data=stored).name
        self.house_rules = pages_of(table.game).house_rules_form(posted, data=stored)
        fields = ("name", *(field.name for field in self.house_rules))
        self.shown = pack_shown({name: stored.get(name) for name in fields})
        self.notes = Notes()

    @classmethod
    def for_new(cls, game: Game[Any], posted: MultiDict[str, str] | None = None) -> Self:
        """Return the form for a table that has not been started."""
        return cls(GameTable("", USUAL_NAME, game, game.house_rules()), posted)

    def read(self) -> GameTable | None:
        """The table as it was asked for, or None with the faults in `notes`."""
        table, faults = self.table, list[Fault]()
        try:
            name = read_text(self.name.data or "", NAME_LIMIT, one_line=True)
            is_usual = name in ("", str(USUAL_NAME))
            table = replace(table, name=USUAL_NAME if is_usual else name, damaged=False)
        except ValueError as error:
            faults.append(Fault("name", str(error)))
        try:
            table = replace(table, house_rules=table.house_rules.changed(**self.house_rules.data))
        except Refusal as refusal:
            faults += refusal.faults
        self.notes = Notes(faults=faults)
        return None if faults else table


def _as_typed(value: object) -> str:
    return "" if value is None else str(value)


blueprint = Blueprint("tables", __name__, url_prefix="/tables")

_SEATS_REDRAWN_A_SECOND = 400
_SLOWEST_PACE = 60  # seconds
_SECONDS_TO_UNDO = 3_600


@blueprint.get("")
def index() -> str:
    """List the visitor's tables, with the forms to join or start one."""
    return _index_page(_new_table_form())


@blueprint.post("")
def start() -> ResponseReturnValue:
    """Start a table, with the visitor as its host."""
    form = _new_table_form()
    if not (wanted := form.read()):
        return _index_page(form), 422
    table = replace(wanted, id=ids_from_ticket()[0])
    if is_closed(db(), table.id):
        table = replace(table, id=new_id())
    if not get_table(db(), table.id):
        saving.check_tables(db(), visitor().collection)
        rates.spend(rates.NEW_THINGS)
        add_table(db(), table)
        link_to(db(), Role.JOIN, table.id)
    grant(db(), visitor().collection, link_to(db(), Role.HOST, table.id))
    return _back_to(table)


@blueprint.post("/join")
def join() -> ResponseReturnValue:
    """Join the table whose code was typed."""
    code = request.form.get("code", "")
    if link := try_link(code.rpartition("/")[2]):
        return redirect(accept(link), 303)
    return _index_page(TableForm.for_new(game_named(DEFAULT_GAME)), wrong_code=code), 422


@blueprint.get("/<table_id>")
def show(table_id: str) -> ResponseReturnValue:
    """The table's page, or for a phone that has `seen` it, the pieces that may have changed."""
    right = visitor().right_at(table_id)
    if "seen" not in request.args:
        membership.note_visit(visitor().player_at(table_id))
    version = table_version(db(), table_id) if right and table_id.isprintable() else ""
    if version and request.args.get("seen") == version:
        return "", 204
    table = open_table(table_id)
    is_host = right is Right.OWN
    seated, notices = once(("table", table.id, is_host), version, partial(_seating, table, is_host))
    context: dict[str, Any] = {
        "table": table,
        "seated": seated,
        "notices": notices,
        "players": once(("players", table.id), version, partial(players_at, db(), table.id)),
        "running": once(("running", table.id), version, partial(running_fights, db(), table.id)),
        "standings": standings_at(table, version),
        "version": version,
        "is_host": is_host,
        "seconds_between_looks": 1 if is_host else _players_pace(len(seated)),
    }
    if is_host and current_app.config["SHARED"]:
        context["invitation"] = _invitation(link_to(db(), Role.JOIN, table.id))
    if "seen" in request.args:
        return render_template("pages/tables/live.html", **context)
    own, pages = own_monsters()
    elsewhere = [each for each in own if each.table_id != table.id and visitor().owns(each)]
    return render_template("pages/tables/table.html", elsewhere=elsewhere, pages=pages, **context)


@blueprint.route("/<table_id>/settings", methods=["GET", "POST"])
def settings(table_id: str) -> ResponseReturnValue:
    """Show a table's rules and links, or save its rules."""
    table = open_table(table_id, Right.OWN)
    form = TableForm(table, request.form or None)
    if request.method == "POST" and form.read():
        change_table(table.id, lambda now: TableForm(now, request.form).read() or now)
        return _back_to(table)
    addresses = {role: address_of(role, table.id) for role in (Role.JOIN, Role.HOST)}
    page = render_template(
        "pages/tables/settings.html", table=table, form=form, addresses=addresses
    )
    return page, 422 if form.notes.unsaved else 200


@blueprint.post("/<table_id>/bring")
def bring(table_id: str) -> ResponseReturnValue:
    """Seat one of the visitor's monsters."""
    table = open_table(table_id, Right.EDIT)
    saved = open_saved(request.values.get("monster", ""), Right.OWN)
    if saved.table_id != table.id and not visitor().owns(saved):
        abort(403, _("Only its own player can take a monster to another table."))
    if saved.table_id != table.id:
        me = visitor()
        player = me.player_at(table.id)
        _seat(saved, table, hidden=table.controls.hides_new)
        if not me.sees_everything:
            set_collection(db(), saved.id, me.collection)  # it may have been theirs by a pass alone
        if player or saved.player_id:
            membership.give(open_saved(saved.id), player)
        if me.hosts(table.id):
            approve_whole(db(), saved.id, saved.written)
    return _back_to(table)


@blueprint.post("/<table_id>/remove/<monster_id>")
def remove(table_id: str, monster_id: str) -> ResponseReturnValue:
    """Take a monster away from the table, and offer to undo that."""
    table = open_table(table_id, Right.EDIT)
    # The second half of a double tap comes from a host who has just lost their rights to it.
    saved = get_monster(db(), monster_id) if monster_id.isprintable() else None
    if saved and saved.table_id == table.id:
        name = saved.monster.title
        move(open_saved(monster_id, Right.OWN), None)
        slip, hidden = _slips(table).dumps(saved.id), 1 if saved.hidden else None
        undo = url_for(".put_back", table_id=table.id, slip=slip, hidden=hidden)
        tell(_("{name} has left the table. Its player still has it.", name=name), undo)
    return _back_to(table)


@blueprint.post("/<table_id>/put-back")
def put_back(table_id: str) -> ResponseReturnValue:
    """Undo `remove`. Its slip lets a host seat a monster that is no longer theirs to touch."""
    table = open_table(table_id, Right.EDIT)
    try:
        monster_id = _slips(table).loads(request.args.get("slip", ""), _SECONDS_TO_UNDO)
    except BadSignature:
        monster_id = ""
    saved = get_monster(db(), monster_id)
    player = get_player(db(), saved.player_id) if saved and saved.player_id else None
    is_welcome = not player or (player.table_id == table.id and not player.removed)
    if saved and not saved.deleted and saved.table_id in (None, table.id) and is_welcome:
        _seat(saved, table, hidden="hidden" in request.args)
    else:
        tell(_("It is too late to undo that. Its player can bring it to the table again."))
    return _back_to(table)


@blueprint.post("/<table_id>/close")
def close(table_id: str) -> ResponseReturnValue:
    """Close a table, and give its monsters their own rules back."""
    if visitor().right_at(table_id) is not Right.OWN or not is_closed(db(), table_id):
        table = open_table(table_id, Right.OWN)
        for saved in monsters_at(db(), table.id, hidden=True):
            move(saved, None)
        close_table(db(), table.id)
    tell(_("The table is closed. Everyone keeps their monsters, and its fights are under Fights."))
    return redirect(url_for(".index"), 303)


@blueprint.app_template_test("yours")
def _is_yours(saved: Saved) -> bool:
    return visitor().owns(saved)


def _seat(saved: Saved, table: GameTable, *, hidden: bool = False) -> None:
    if saved.table_id != table.id:
        saving.check_seats(db(), table.id, 1, usage.one_monster(db(), saved.id).size)
        move(saved, table, hidden=hidden)


def _slips(table: GameTable) -> URLSafeTimedSerializer:
    return URLSafeTimedSerializer(current_app.config["SECRET_KEY"], f"put back at {table.id}")


def _seating(table: GameTable, is_host: bool) -> tuple[list[Saved], list[str]]:
    seated = monsters_at(db(), table.id, hidden=is_host)
    return seated, notices_for([each.monster for each in seated])


def _invitation(link: Link) -> dict[str, str]:
    return {"code": link.token, "address": address_of(link.role, link.target), "at": site_origin()}


def _players_pace(seats: int) -> int:
    """Each player's phone redraws each seat on any keystroke, so a crowd must look less often."""
    return min(max(seats**2 // _SEATS_REDRAWN_A_SECOND, 1), _SLOWEST_PACE)


def _new_table_form() -> TableForm:
    return TableForm.for_new(
        game_named(request.args.get("system", DEFAULT_GAME)), request.form or None
    )


def _index_page(form: TableForm, wrong_code: str | None = None) -> str:
    return render_template(
        "pages/tables/index.html", tables=visitor().tables(), form=form, wrong_code=wrong_code
    )


def _back_to(table: GameTable) -> ResponseReturnValue:
    return redirect(url_for("tables.show", table_id=table.id), 303)
