"""The host's pages that split a table into fair fights, and start them all at once."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.core.fields import read_whole
from webapp.core.fight.matchmaking import MOST_SPLIT, Grouping
from webapp.errors import Fault, Refusal
from webapp.i18n import _, lazy, ngettext
from webapp.storage.running import running_fights
from webapp.storage.tables import GameTable
from webapp.web.access import Right, db, open_table
from webapp.web.fights.match_plan import Candidate, Place, Plan, candidates
from webapp.web.templating import tell
from webapp.workers.pool import Busy

blueprint = Blueprint("matches", __name__, url_prefix="/tables/<table_id>/matches")

_PLACE = "at-"  # before a monster's id, in an address
_SIT_OUT = "out"
_SIZES = (2, 3, 4, 5, 6)
_TEAM_SIZES = (2, 3)
_LEFT = lazy("A monster has left the table, or can’t fight any more. Check the fights without it.")


@blueprint.get("")
def choose(table_id: str) -> str:
    """Ask how big the fights should be, with those who are here ticked."""
    table = open_table(table_id, Right.OWN)
    return _choice_page(table, request.args.getlist("monster") or None)


@blueprint.post("")
def split(table_id: str) -> ResponseReturnValue:
    """Split the ticked monsters into fights."""
    table, ticked = open_table(table_id, Right.OWN), request.form.getlist("monster")
    crowd = [each.saved for each in candidates(table) if each.can_fight and each.saved.id in ticked]
    try:
        plan = Plan.splitting(table, crowd, _grouping(table))
    except Refusal as refusal:
        return _choice_page(table, ticked, refusal.faults), _status_of(refusal)
    return redirect(_address(plan), 303)


@blueprint.get("/plan")
def show(table_id: str) -> ResponseReturnValue:
    """Show the fights that the address names, with their handicaps."""
    table = open_table(table_id, Right.OWN)
    everyone = candidates(table)
    plan, has_lost_any = _requested(table, everyone)
    if not (plan.places or has_lost_any):
        return redirect(url_for(".choose", table_id=table.id), 303)
    return _plan_page(plan, everyone, [Fault("monster", _LEFT)] * has_lost_any)


@blueprint.post("/plan")
def change(table_id: str) -> ResponseReturnValue:
    """Pick a monster up, put it down, turn the handicaps on or off, or start the fights."""
    table, form = open_table(table_id, Right.OWN), request.form
    everyone = candidates(table)
    plan, has_lost_any = _requested(table, everyone)
    plan = replace(plan, real_dice=request.values.getlist("dice")[-1:] == ["real"])
    try:
        if "start" not in form:
            return redirect(_address(_changed(plan), form.get("pick")), 303)
        if has_lost_any or not plan.places:
            raise Refusal(_LEFT)
        count = len(plan.start())
    except Refusal as refusal:
        return _plan_page(plan, everyone, refusal.faults, _status_of(refusal))
    tell(ngettext("The fight has begun!", "{count} fights have begun!", count))
    return redirect(url_for("tables.show", table_id=table.id), 303)


def _grouping(table: GameTable) -> Grouping:
    teams = "teams" in request.form
    try:
        size = read_whole(
            request.form.get("teams" if teams else "size"), 2, table.game.referee().most
        )
    except ValueError as error:
        raise Refusal(_("That is no size for a fight. {why}", why=error), "size") from None
    return Grouping(size, teams)


def _changed(plan: Plan) -> Plan:
    form, moving = request.form, request.args.get("moving", "")
    if "even" in form:
        return replace(plan, even=form["even"] == "yes")
    if moving in plan.seated and form.get("swap", "") in plan.seated:
        return plan.swapping(moving, form["swap"])
    if moving in plan.seated and "put" in form:
        place = None if form["put"] == _SIT_OUT else _read_place(form["put"], plan.teams)
        return plan.placing({moving: place})
    return plan


def _requested(table: GameTable, everyone: Sequence[Candidate]) -> tuple[Plan, bool]:
    """The plan in the address, and whether it names monsters that can no longer take part."""
    given, seated = request.args, {each.saved.id: each.saved for each in everyone if each.can_fight}
    plan = Plan(table, seated, {}, "teams" in given, given.get("even") != "no", "dice" in given)
    named = {key.removeprefix(_PLACE): given[key] for key in given if key.startswith(_PLACE)}
    places = {each: _read_place(at, plan.teams) for each, at in named.items() if each in seated}
    return plan.placing(places), len(places) < len(named)


def _read_place(text: str, teams: bool) -> Place:
    fight, _dot, team = text.partition(".")
    try:
        return Place(read_whole(fight, 0, MOST_SPLIT), read_whole(team, 0, int(teams)))
    except ValueError:
        raise Refusal(
            _("This address is damaged. Go to the table, and make the fights again.")
        ) from None


def _address(plan: Plan, moving: str | None = None) -> str:
    query: dict[str, Any] = {
        **{_PLACE + each: str(place) for each, place in plan.places.items()},
        "teams": 1 if plan.teams else None,
        "even": None if plan.even else "no",
        "dice": "real" if plan.real_dice else None,
        "moving": moving,
        "_anchor": f"monster-{moving}" if moving else None,
    }
    return url_for(".show", table_id=plan.table.id, **query)


def _status_of(refusal: Refusal) -> int:
    return 503 if isinstance(refusal, Busy) else 422


def _choice_page(
    table: GameTable, ticked: Sequence[str] | None, faults: Sequence[Fault] = ()
) -> str:
    everyone, most = candidates(table), table.game.referee().most
    if ticked is None:
        ticked = [each.saved.id for each in everyone if not each.why_not]
    crowd = sum(each.can_fight for each in everyone)
    return render_template(
        "pages/fights/matches.html",
        table=table,
        everyone=everyone,
        ticked=ticked,
        sizes=[size for size in _SIZES if size < crowd and size <= most],
        team_sizes=[size for size in _TEAM_SIZES if 2 * size < crowd and 2 * size <= most],
        most=most,
        running=running_fights(db(), table.id),
        faults=faults,
    )


def _plan_page(
    plan: Plan, everyone: Sequence[Candidate], faults: Sequence[Fault] = (), status: int = 200
) -> ResponseReturnValue:
    try:
        line_ups = plan.line_ups()
    except Refusal as refusal:  # the host can try again, or do without handicaps
        line_ups = replace(plan, even=False).line_ups()
        faults, status = faults or refusal.faults, _status_of(refusal)
    moving = plan.seated.get(request.args.get("moving", ""))
    page = render_template(
        "pages/fights/plan.html",
        table=plan.table,
        plan=plan,
        address=_address(plan, moving.id if moving else None),
        line_ups=line_ups,
        sitting_out=[each for each in everyone if each.saved.id not in plan.places],
        moving=moving,
        Place=Place,
        faults=faults,
    )
    return page, status
