"""A season's own page, what the host does to run it, and its printouts."""

import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.core.fields import NAME_LIMIT, read_text
from webapp.core.season.knockout import MOST_ENTRANTS, Draw, bracket, draw_of, with_latecomer
from webapp.core.season.results import POINTS, Result, Status
from webapp.core.season.season import Season, Standings
from webapp.errors import Fault, Refusal, refused_as
from webapp.i18n import _, ngettext
from webapp.i18n.formats import listed
from webapp.printing.layouts.season import certificates, wall_chart
from webapp.storage.monsters import monsters_at
from webapp.storage.players import away_from, players_at
from webapp.storage.results import results_at
from webapp.storage.seasons import (
    MOST_RESULTS,
    THE_KNOCK_OUT,
    THE_LEAGUE,
    add_season,
    change_season,
    delete_season,
    seasons_at,
)
from webapp.storage.tables import GameTable
from webapp.web.access import Right, db, open_table, visitor
from webapp.web.choices import paged, with_photos
from webapp.web.fights.match_plan import start_matches
from webapp.web.guards import rates
from webapp.web.pages.printing import usual_paper
from webapp.web.printouts import day_of, send_printout
from webapp.web.saving import ids_from_ticket
from webapp.web.seasons.access import back_to, competitors_at, open_season, standings_of
from webapp.web.templating import tell

blueprint = Blueprint("seasons", __name__, url_prefix="/tables/<table_id>/season")

_RESULTS_PER_PAGE = 20


@blueprint.get("")
def show(table_id: str) -> str:
    """Show how a season stands, and its results."""
    return _season_page(*open_season(table_id))


@blueprint.get("/new")
def new(table_id: str) -> str:
    """Offer the host a league or a knock-out."""
    return _new_page(open_table(table_id, Right.OWN))


@blueprint.post("/new")
def start(table_id: str) -> ResponseReturnValue:
    """Start a season, and end the one before."""
    table, form = open_table(table_id, Right.OWN), request.form
    is_knock_out = form.get("kind") == "knock-out"
    try:
        name = _name() or (THE_KNOCK_OUT if is_knock_out else THE_LEAGUE)
        draw = _draw(table, form.getlist("monster")) if is_knock_out else None
        season = Season(ids_from_ticket()[0], table.id, name, time.time(), draw=draw)
        rates.spend(rates.NEW_THINGS)
        add_season(db(), season, with_earlier="earlier" in form and not is_knock_out)
    except Refusal as refusal:
        return _new_page(table, refusal.faults), 422
    return back_to(season)


@blueprint.post("/settings")
def settings(table_id: str) -> ResponseReturnValue:
    """Rename a season, and say whose fights count."""
    table, season = open_season(table_id, Right.OWN)
    try:
        typed, hosts_only = _name(), "hosts_only" in request.form
    except Refusal as refusal:
        return _season_page(table, season, refusal.faults), 422
    name = season.name if typed in ("", str(season.name)) else typed
    return _change(season, lambda now: replace(now, name=name, hosts_only=hosts_only))


@blueprint.post("/end")
def end(table_id: str) -> ResponseReturnValue:
    """Stop counting new fights, and offer to undo that."""
    table, season = open_season(table_id, Right.OWN)
    undo = url_for(".reopen", table_id=table.id, season=season.id)
    tell(_("The season is over. It’s time to print the certificates!"), undo)
    return _change(season, lambda now: replace(now, ended_at=now.ended_at or time.time()))


@blueprint.post("/reopen")
def reopen(table_id: str) -> ResponseReturnValue:
    """Count new fights again."""
    table, season = open_season(table_id, Right.OWN)
    if seasons_at(db(), table.id)[0].id != season.id:
        raise Refusal(_("A later season has begun. Delete that one first."))
    return _change(season, lambda now: replace(now, ended_at=None))


@blueprint.post("/delete")
def delete(table_id: str) -> ResponseReturnValue:
    """Forget a season. The second half of a double tap finds it gone, and deletes no other."""
    table = open_table(table_id, Right.OWN)
    for season in seasons_at(db(), table.id):
        if season.id == request.args.get("season"):
            delete_season(db(), season.id)
    tell(_("That season is deleted. A new league can still count its fights."))
    return redirect(url_for("tables.show", table_id=table.id), 303)


@blueprint.post("/join")
def join(table_id: str) -> ResponseReturnValue:
    """Put a latecomer into a knock-out."""
    table, season = open_season(table_id, Right.OWN)
    standings, monster = standings_of(table, season), request.form.get("monster", "")
    if monster not in standings.competitors:
        raise Refusal(_("That monster isn't at the table. Bring it there first."), "monster")

    def joined(now: Season) -> Season:
        if now.draw is None:
            return now  # a league takes everyone
        final = bracket(now.draw, standings.results, standings.competitors)
        return replace(now, draw=with_latecomer(final, monster))

    return _change(season, joined)


@blueprint.post("/round")
def start_round(table_id: str) -> ResponseReturnValue:
    """Start each match of a knock-out that is ready, unless one of its players is away."""
    table, season = open_season(table_id, Right.OWN)
    seated = {each.id: each for each in monsters_at(db(), table.id)}
    away = away_from(db(), table.id)
    matches = [[seated[e] for e in m.rivals] for m in standings_of(table, season).unstarted]
    missing = [away[e.player_id] for match in matches for e in match if e.player_id in away]
    if ready := [match for match in matches if not any(e.player_id in away for e in match)]:
        start_matches(table, ready)
        tell(ngettext("The match has begun!", "{count} matches have begun!", len(ready)))
    if missing:
        tell(
            _(
                "Some matches wait, for want of {players}. Tap the name of "
                "anyone who is here, or use “Enter a result” to send their rival through.",
                players=listed(dict.fromkeys(missing)),
            )
        )
    return redirect(url_for("tables.show", table_id=table.id), 303)


@blueprint.get("/standings.pdf")
def print_standings(table_id: str) -> ResponseReturnValue:
    """Send the standings, or a knock-out's bracket, for the wall."""
    standings = _to_print(*open_season(table_id))
    chart = _("Bracket") if standings.final else _("Standings")
    title = f"{standings.season.name}: {chart}"
    return send_printout(title, partial(wall_chart, standings, day=_day(standings.season)))


@blueprint.get("/certificates.pdf")
def print_certificates(table_id: str) -> ResponseReturnValue:
    """Send a certificate for every player."""
    standings = _to_print(*open_season(table_id, Right.OWN))
    others = _without_monsters(standings)
    if not standings.competitors and not others:
        raise Refusal(_("Nobody is at this table yet. Print the certificates once they are."))
    lay_out = partial(certificates, standings, others, day=_day(standings.season))
    return send_printout(_("{season}: Certificates", season=standings.season.name), lay_out)


def _season_page(table: GameTable, season: Season, faults: Sequence[Fault] = ()) -> str:
    standings = standings_of(table, season)
    told = [each for each in reversed(standings.results) if each.is_over]

    def some(limit: int, offset: int) -> list[Result]:
        return told[offset : offset + limit]

    results, pages = paged(some, _RESULTS_PER_PAGE)
    return render_template(
        "pages/seasons/season.html",
        table=table,
        season=season,
        standings=standings,
        results=results,
        pages=pages,
        seasons=seasons_at(db(), table.id),
        is_host=visitor().right_at(table.id) is Right.OWN,
        away=away_from(db(), table.id),
        without_monsters=_without_monsters(standings),
        points=POINTS,
        most_results=MOST_RESULTS,
        paper=usual_paper(),
        faults=faults,
    )


def _new_page(table: GameTable, faults: Sequence[Fault] = ()) -> str:
    competitors = competitors_at(table)
    latest = {each.whose: each.id for each in competitors.values()}
    earlier = results_at(db(), table.id, seasonless=True)
    is_sent = request.form.get("kind") == "knock-out"
    return render_template(
        "pages/seasons/new.html",
        table=table,
        competitors=competitors.values(),
        ticked=request.form.getlist("monster") if is_sent else latest.values(),
        earlier=sum(each.is_over and each.status is Status.COUNTS for each in earlier),
        going_on=next((e for e in seasons_at(db(), table.id) if e.ended_at is None), None),
        most_entrants=MOST_ENTRANTS,
        faults=faults,
    )


def _name() -> str:
    with refused_as("name"):
        return read_text(request.form.get("name", ""), NAME_LIMIT, one_line=True)


def _draw(table: GameTable, ticked: Collection[str]) -> Draw:
    """Luck orders the monsters, but those that did best in the last season get the byes."""
    entrants = [monster for monster in competitors_at(table) if monster in ticked]
    Random().shuffle(entrants)
    for last in seasons_at(db(), table.id)[:1]:
        places = {each.monster: each.number for each in standings_of(table, last).places}
        entrants.sort(key=lambda monster: places.get(monster, len(entrants) + len(places)))
    return draw_of(entrants)


def _change(season: Season, change: Callable[[Season], Season]) -> ResponseReturnValue:
    change_season(db(), season.id, change)
    return back_to(season)


def _to_print(table: GameTable, season: Season) -> Standings:
    standings = standings_of(table, season)
    everyone = standings.competitors
    whole = with_photos((key, each.monster) for key, each in everyone.items())
    pictured = {key: replace(everyone[key], monster=it) for key, it in whole}
    return replace(standings, competitors=pictured)


def _without_monsters(standings: Standings) -> list[str]:
    builders = {each.player_id for each in standings.competitors.values()}
    everyone = players_at(db(), standings.season.table_id)
    return [player.name for player in everyone if player.id not in builders]


def _day(season: Season) -> str:
    return day_of(season.ended_at or time.time())
