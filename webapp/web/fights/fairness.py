"""The simulator's pages. Each opens at once, and has its answer when asked again with `now`."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.core.document import Monster
from webapp.core.fight import simulation
from webapp.core.fight.handicaps import Handicap
from webapp.core.fight.simulation import LEAGUE_LIMIT, Fairness, Toughness, tactics_for
from webapp.core.game import Game
from webapp.errors import Refusal
from webapp.games.registry import game_of, notices_for
from webapp.i18n import _, lazy
from webapp.i18n.formats import listed
from webapp.storage.monsters import Edit
from webapp.web.access import (
    Right,
    is_starter,
    open_monster,
    open_saved,
    open_table,
    visitor,
)
from webapp.web.fights.line_up import LineUp, rule_breakers, seated_at
from webapp.web.fights.ringside import chapters
from webapp.web.fights.simulating import fair_handicaps, simulated
from webapp.web.saving import save_change
from webapp.web.templating import tell
from webapp.web.wizard.steps import REVIEW
from webapp.workers.pool import Busy


def _fairness(
    game: Game[Any], monsters: Sequence[Monster], /, **answers: str
) -> tuple[Fairness, tuple[Handicap, ...]]:
    """How the fight comes out, and the handicaps that would cure it, if it needs any."""
    tactics = game.referee().like_people
    found = simulation.fairness(game, monsters, tactics=tactics, answers=answers)
    if not (found.needs_evening and game.referee().takes_handicaps):
        return found, ()
    cure = fair_handicaps(game, monsters, **answers)
    return found, cure if any(cure) else ()


def _toughness(game: Game[Any], monsters: Sequence[Monster], tips: bool) -> Toughness:
    return simulation.toughness(game, monsters[0], tips=tips)


blueprint = Blueprint("fairness", __name__)

_CHANGED_SINCE = lazy("This monster has changed since we tried that. Look at its new tips.")


@blueprint.get("/fights/fair")
def fair() -> ResponseReturnValue:
    """Say whether a line-up is fair, and offer the cure if it is not."""
    line_up = LineUp.requested()
    tactics_for(line_up.game)
    answers = line_up.practice_answers()
    teams = [[seat] for seat in range(len(line_up.seats))]
    with suppress(Refusal):  # the answer will say what is wrong
        series = simulation.Series(line_up.game, line_up.monsters, 0, answers=answers)
        teams = [list(team.seats) for team in series.teams()]
    return _page(
        "fair",
        lambda: simulated(_fairness, line_up.monsters, **answers),
        game=line_up.game,
        line_up=line_up,
        matchup=[listed(line_up.names[seat] for seat in team) for team in teams],
        chapters=chapters,
    )


@blueprint.get("/tables/<table_id>/chart")
def chart(table_id: str) -> ResponseReturnValue:
    """Say whether a table's monsters are well matched, and for those who ask, who beats whom."""
    table = open_table(table_id)
    seated, ticked = dict(seated_at(table, table.game)), request.args.getlist("monster")
    refs = [ref for ref in seated if ref in ticked] if ticked else list(seated)[:LEAGUE_LIMIT]
    monsters = [seated[ref] for ref in refs]
    tactics_for(table.game)
    return _page(
        "chart",
        lambda: simulated(simulation.league, monsters),
        game=table.game,
        table=table,
        seated=seated,
        refs=refs,
        limit=LEAGUE_LIMIT,
        notices=[*rule_breakers(monsters), *notices_for(monsters)],
    )


@blueprint.get("/monsters/<ref>/toughness")
def toughness(ref: str) -> ResponseReturnValue:
    """Show a monster's record against the starters, with tips."""
    saved = None if is_starter(ref) else open_saved(ref)
    monster = saved.monster if saved else open_monster(ref)
    tactics_for(game_of(monster))
    with_tips = request.args.get("now") != "record"
    return _page(
        "toughness",
        lambda: simulated(_toughness, [monster], tips=with_tips),
        game=game_of(monster),
        ref=ref,
        monster=monster,
        with_tips=with_tips,
        has_tweaks=any(game_of(monster).referee().tweaks(monster)),
        editable=saved if saved and visitor().right_to(saved) >= Right.EDIT else None,
    )


@blueprint.post("/monsters/<ref>/toughness")
def take_tip(ref: str) -> ResponseReturnValue:
    """Make the change that a tip suggests, if the monster is still as it was."""
    saved = open_saved(ref, Right.EDIT)
    tip = request.form.get("tip")

    def tweaked(monster: Monster) -> Monster:
        if monster == saved.monster and request.form.get("revision") == str(saved.revision):
            for tweak in game_of(monster).referee().tweaks(monster):
                if tweak.text == tip:
                    changed: Monster = tweak.monster
                    return changed
        raise Refusal(_CHANGED_SINCE)

    try:
        save_change(saved, tweaked, Edit())
    except Refusal as refusal:
        tell(str(refusal))
    else:
        undo = url_for("versions.bring_back", monster_id=saved.id, revision=saved.revision)
        tell(_("Done! You took the tip “{tip}”.", tip=tip), undo)
    return redirect(url_for("wizard.show", monster_id=saved.id, slug=REVIEW.slug), 303)


def _page(name: str, simulate: Callable[[], object], **context: Any) -> ResponseReturnValue:
    answer, trouble, status = None, "", 200
    try:
        answer = simulate() if "now" in request.args else None
    except Refusal as refusal:
        trouble, status = refusal.faults[0].message, 503 if isinstance(refusal, Busy) else 422
    template = f"pages/fights/{name}.html"
    return render_template(template, answer=answer, trouble=trouble, **context), status
