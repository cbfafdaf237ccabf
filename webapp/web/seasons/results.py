"""The host enters the results of fights that were played on paper, and corrects any result."""

import time
from collections.abc import Sequence
from dataclasses import replace

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.core.fields import read_choice, spellings
from webapp.core.season.results import Finish, Result, Status
from webapp.core.season.season import Season
from webapp.errors import Fault, Refusal, refused_as
from webapp.i18n import _
from webapp.storage.results import add_result, change_result, delete_result, get_result
from webapp.storage.tables import GameTable
from webapp.web.access import Right, db
from webapp.web.guards import rates
from webapp.web.saving import ids_from_ticket
from webapp.web.seasons.access import back_to, competitors_at, open_season, standings_of
from webapp.web.templating import tell

blueprint = Blueprint("results", __name__, url_prefix="/tables/<table_id>/results")

# A verdict is one of these, or else the seats that won, such as "0,2".
_DRAW, _NOBODY, _AS_PLAYED = "draw", "nobody", "as-played"


@blueprint.get("")
def index(table_id: str) -> str:
    """Ask who won each fight that has no result yet, or any other."""
    return _entry_page(*open_season(table_id, Right.OWN))


@blueprint.post("")
def add(table_id: str) -> ResponseReturnValue:
    """Enter a fight that the site knew nothing of, and offer to undo that."""
    table, season = open_season(table_id, Right.OWN)
    try:
        result = _on_paper(table)
        rates.spend(rates.NEW_THINGS)
        add_result(db(), season, result)
    except Refusal as refusal:
        return _entry_page(table, season, refusal.faults), 422
    undo = url_for(".remove", table_id=table.id, result_id=result.id, season=season.id)
    tell(standings_of(table, season).tell_of(result), undo)
    return back_to(season, ".index")


@blueprint.post("/<result_id>/remove")
def remove(table_id: str, result_id: str) -> ResponseReturnValue:
    """Undo `add`."""
    table, season = open_season(table_id, Right.OWN)
    if (result := _find(table, result_id)) and not result.has_fight:
        delete_result(db(), result.id)
    tell(_("That result is gone."))
    return back_to(season, ".index")


@blueprint.get("/<result_id>")
def show(table_id: str, result_id: str) -> str:
    """Offer the ways to correct a result."""
    table, season = open_season(table_id, Right.OWN)
    result, standings = _open(table, result_id), standings_of(table, season)
    return render_template(
        "pages/seasons/result.html", table=table, season=season, standings=standings, result=result
    )


@blueprint.post("/<result_id>")
def rule(table_id: str, result_id: str) -> ResponseReturnValue:
    """Say who won, or whether it counts, and offer to undo that."""
    table, season = open_season(table_id, Right.OWN)
    before = _open(table, result_id)
    after = _ruled(before)
    change_result(db(), before.id, _ruled)
    undo = url_for(
        ".rule",
        table_id=table.id,
        result_id=before.id,
        season=season.id,
        verdict=_verdict_of(before),
        status=before.status,
    )
    # The second half of a double tap changes nothing, and must not offer to undo nothing.
    if after != before:
        tell(standings_of(table, season).tell_of(after), undo)
    return back_to(season, "seasons.show" if before.is_over and after.is_over else ".index")


def _entry_page(table: GameTable, season: Season, faults: Sequence[Fault] = ()) -> str:
    standings = standings_of(table, season)
    return render_template(
        "pages/seasons/enter.html", table=table, season=season, standings=standings, faults=faults
    )


def _on_paper(table: GameTable) -> Result:
    form, competitors = request.form, competitors_at(table)
    winners, others = form.getlist("winner"), form.getlist("monster")
    if not winners and _DRAW not in form:
        raise Refusal(_("Tap the winner first."), "winner")
    if _DRAW in form:
        winners, others = [], [*winners, *others]
    if len({*winners, *others}) > (most := table.game.referee().most):
        raise Refusal(
            _("A fight takes {most} monsters at the most. Tick fewer.", most=most), "monster"
        )
    if not competitors.keys() >= {*winners, *others}:
        raise Refusal(_("One of those monsters has left the table. Choose again."), "monster")
    result = Result.on_paper(ids_from_ticket()[0], time.time(), winners, others)
    return replace(result, status=Status.WALKOVER) if winners and "walkover" in form else result


def _find(table: GameTable, result_id: str) -> Result | None:
    return get_result(db(), result_id, table.id) if result_id.isprintable() else None


def _open(table: GameTable, result_id: str) -> Result:
    return _find(table, result_id) or abort(
        404, _("We can't find that result. Its fight may be gone.")
    )


def _ruled(result: Result) -> Result:
    verdict, status = ",".join(request.values.getlist("verdict")), request.values.get("status")
    if verdict == _AS_PLAYED:
        result = result.as_played()
    elif verdict in (_DRAW, _NOBODY):
        result = result.won_by([], may_draw=verdict == _DRAW)
    elif verdict or not status:
        seats = {str(seat): seat for seat in range(len(result.entries))}
        if not (winners := set(verdict.split(","))) <= seats.keys():
            raise Refusal(_("Nobody was ticked. Go back, and tick who won."), "verdict")
        result = result.won_by([seats[each] for each in winners])
    with refused_as("status"):
        chosen = Status(read_choice(status, spellings(Status))) if status else result.status
    return replace(result, status=chosen)


def _verdict_of(result: Result) -> str:
    if not result.is_ruled:
        return _AS_PLAYED
    is_draw = result.entries[0].finish is Finish.DREW
    return _DRAW if is_draw else ",".join(map(str, result.winners)) or _NOBODY
