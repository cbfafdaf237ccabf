"""A season in a request, and what other pages show of one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from flask import abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from webapp.core.fight.tracker import Fight
from webapp.core.season.results import Record, Result, Status, records_in
from webapp.core.season.season import Competitor, Season, Standings
from webapp.i18n import _, lazy
from webapp.storage.monsters import Saved, monsters_at
from webapp.storage.results import get_result, results_in, results_of
from webapp.storage.seasons import seasons_at
from webapp.storage.tables import GameTable, get_table
from webapp.web.access import Right, db, open_table, visitor
from webapp.web.fragments import once


def competitors_at(table: GameTable) -> dict[str, Competitor]:
    """Return the monsters of a table's own game, as everyone there may see them."""
    return _competitors(table, monsters_at(db(), table.id))


def standings_of(table: GameTable, season: Season) -> Standings:
    """Return how one of a table's seasons stands."""
    return _standings(table, season, results_in(db(), season.id))


def standings_at(table: GameTable, version: str) -> Standings | None:
    """Return how a table's present season stands, worked out once for each `table_version`."""

    def work_out() -> Standings | None:
        for season in seasons_at(db(), table.id)[:1]:
            read = partial(results_in, db(), season.id)
            return _standings(table, season, once(("results", season.id), season.revision, read))
        return None

    return once(("standings", table.id), version, work_out)


def open_season(table_id: str, need: Right = Right.VIEW) -> tuple[GameTable, Season]:
    """Return a table, with the season that the request names, or else its present one."""
    table, wanted = open_table(table_id, need), request.args.get("season")
    for season in seasons_at(db(), table.id):
        if wanted in (None, season.id):
            return table, season
    return abort(404, _("We can't find that season. The table's host can start one."))


def back_to(season: Season, page: str = "seasons.show") -> ResponseReturnValue:
    """Go to one of a season's pages."""
    return redirect(url_for(page, table_id=season.table_id, season=season.id), 303)


@dataclass(frozen=True)
class Career:
    """What a monster's page shows. `standings` are only for those at its table."""

    monster: str
    record: Record  # of all its fights, practice too
    standings: Standings | None


def career_of(saved: Saved) -> Career | None:
    """Return a monster's career, if it has finished a fight."""
    fought = (Status.COUNTS, Status.PRACTICE)
    records = records_in(each for each in results_of(db(), saved.id) if each.status in fought)
    if saved.id not in records:
        return None
    is_at_table = saved.table_id and visitor().right_at(saved.table_id)
    table = get_table(db(), saved.table_id) if saved.table_id and is_at_table else None
    seasons = seasons_at(db(), table.id) if table else []
    standings = standings_of(table, seasons[0]) if table and seasons else None
    return Career(saved.id, records[saved.id], standings)


def ruling_on(fight: Fight) -> str:
    """Return the host's ruling on a fight in words, if they have made one."""
    result = get_result(db(), fight.id, fight.table_id) if fight.table_id else None
    if not (result and fight.table_id and (result.is_ruled or result.status is Status.STRUCK)):
        return ""
    table = get_table(db(), fight.table_id)
    seasons = seasons_at(db(), table.id) if table else []
    return _standings(table, seasons[0], []).tell_of(result) if table and seasons else ""


def _standings(table: GameTable, season: Season, results: Sequence[Result]) -> Standings:
    seated = monsters_at(db(), table.id, hidden=True)
    competitors = _competitors(table, [each for each in seated if not each.hidden])
    villains = {
        each.id: lazy("(a secret)") if each.hidden else each.monster.title
        for each in seated
        if each.id not in competitors
    }
    return Standings(season, table.name, table.game, competitors, results, villains)


def _competitors(table: GameTable, seated: Sequence[Saved]) -> dict[str, Competitor]:
    return {
        each.id: Competitor(each.id, each.monster, each.monster.player, each.player_id)
        for each in seated
        if each.monster.system == table.game.key and each.damaged is None and not each.monster.npc
    }
