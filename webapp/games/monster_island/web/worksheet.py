"""The form that a filled worksheet is typed into, in the worksheet's own order."""

from collections.abc import Iterable, Mapping
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.errors import Fault, Refusal
from webapp.exchange.limits import FILE_BYTES
from webapp.games.monster_island import GAME
from webapp.games.monster_island.document import SCORE_LABELS, GiantMonster
from webapp.games.monster_island.paper.worksheet import worksheet_for
from webapp.games.monster_island.rules import elements
from webapp.games.monster_island.rules.powers import Kind
from webapp.i18n import _
from webapp.storage.monsters import Edit
from webapp.storage.players import players_at
from webapp.storage.tables import GameTable
from webapp.web.access import Right, db, open_saved, open_table
from webapp.web.forms import Notes, steps_of
from webapp.web.guards.sizes import takes_files
from webapp.web.saving import save_change, save_new
from webapp.web.templating import tell
from webapp.web.wizard.photo import TOO_BIG, SentPhoto

blueprint = Blueprint("worksheet", __name__, url_prefix="/worksheet")


@blueprint.get("")
def show() -> str:
    """Show an empty form, below the monster that was `saved` just before."""
    return _page(_table(), {})


@blueprint.get("/sums")
def sums() -> str:
    """Answer a form that is being typed with its points and sums, to check against the paper."""
    try:
        report = GAME.report(_monster_in(request.args, _table()))
    except Refusal:
        report = None
    return render_template("games/monster_island/worksheet_sums.html", report=report)


@blueprint.post("")
@takes_files(FILE_BYTES)
def save() -> ResponseReturnValue:
    """Save the monster as it was written, even if it breaks a rule, and then its photo."""
    table = _table()
    table_id = table.id if table else None
    try:
        (monster_id,) = save_new([_monster_in(request.form, table)], table_id)
    except Refusal as refusal:
        return _page(table, request.form, refusal.faults), 422
    saved = open_saved(monster_id, Right.EDIT)
    photo = SentPhoto.read(saved, can_retry=False)
    if photo.uri:
        save_change(saved, photo.put_on, Edit())
    elif photo.trouble:
        tell(
            _(
                "We saved {name} without the photo. {why}",
                name=saved.monster.title,
                why=photo.trouble,
            )
        )
    if request.form.get("then") == "next":
        return redirect(url_for(".show", table=table_id, saved=monster_id), 303)
    if table:
        return redirect(url_for("tables.show", table_id=table.id, _anchor=f"seat-{saved.id}"), 303)
    return redirect(url_for("monsters.show", ref=monster_id), 303)


def _table() -> GameTable | None:
    table_id = request.args.get("table")
    return open_table(table_id, Right.OWN) if table_id else None


def _under_rules(monster: GiantMonster, table: GameTable | None) -> Any:
    return table.seated(monster) if table else monster


def _monster_in(typed: Mapping[str, str], table: GameTable | None) -> GiantMonster:
    """Read the form as a file would be read. A fault names the box that it came from."""
    kinds = [kind for kind in Kind if _is_bought(kind, typed)]
    data = {
        "system": GAME.key,
        "name": typed.get("name", ""),
        "player": typed.get("player", ""),
        "attributes": {key: typed.get(f"attributes-{key}", "") for key in SCORE_LABELS},
        "powers": [_power_in(typed, kind) for kind in kinds],
    }
    try:
        monster: GiantMonster = _under_rules(GiantMonster.read(data), table)
    except Refusal as refusal:
        raise Refusal.of(_by_kind(fault, kinds) for fault in refusal.faults) from None
    return monster


def _is_bought(kind: Kind, typed: Mapping[str, str]) -> bool:
    """A power with only its element filled in was meant too, and has its first level."""
    level = typed.get(f"{kind}-level", "").strip()
    return level != "0" and bool(level or typed.get(f"{kind}-element", "").strip())


def _power_in(typed: Mapping[str, str], kind: Kind) -> dict[str, str]:
    fields = {
        name: typed.get(f"{kind}-{name}", "").strip() for name in ("level", *kind.rule.choices)
    }
    fields["element"] = elements.in_english(fields.get("element", ""))
    return {"kind": kind.value} | {name: text for name, text in fields.items() if text}


def _by_kind(fault: Fault, kinds: list[Kind]) -> Fault:
    match steps_of(fault.field):
        case ["powers", int(index), str(name)]:
            return Fault(f"{kinds[index]}.{name}", fault.message)
        case _:
            return fault


def _page(table: GameTable | None, typed: Mapping[str, str], faults: Iterable[Fault] = ()) -> str:
    just_saved = request.args.get("saved") if not typed else None
    return render_template(
        "games/monster_island/worksheet_entry.html",
        table=table,
        players=players_at(db(), table.id) if table else (),
        sheet=worksheet_for(_under_rules(GAME.blank(""), table)),
        element_label=elements.label,
        typed=typed,
        notes=Notes(faults=faults),
        saved=open_saved(just_saved) if just_saved else None,
        report=None,
        had_photo=bool(request.files.get("photo")),
        photo_bytes=FILE_BYTES,
        too_big=TOO_BIG,
    )
