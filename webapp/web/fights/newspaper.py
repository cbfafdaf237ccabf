"""A fight's story, printed as a newspaper's front page."""

from functools import partial

from flask import Blueprint
from flask.typing import ResponseReturnValue

from webapp.core.fight.tracker import Fight, Tracker
from webapp.core.season.results import Finish
from webapp.errors import Refusal
from webapp.i18n import _
from webapp.printing.layouts.newspaper import Story, front_page
from webapp.storage.fights import monster_in
from webapp.storage.results import get_result
from webapp.storage.tables import get_table
from webapp.web.access import db
from webapp.web.fights.access import open_fight
from webapp.web.fights.ringside import chapters_of
from webapp.web.printouts import day_of, send_printout

blueprint = Blueprint("newspaper", __name__)


@blueprint.get("/fights/<fight_id>/newspaper.pdf")
def pdf(fight_id: str) -> ResponseReturnValue:
    """Send the front page."""
    fight = open_fight(fight_id, steps=None)
    lay_out = partial(front_page, _story_of(fight), day=day_of(fight.changed_at))
    return send_printout(_("{fight}: Front page", fight=fight.title), lay_out)


def _story_of(fight: Fight) -> Story:
    """Where the host has ruled on the result, the paper reports that."""
    monsters = [monster_in(db(), fight.id, seat) for seat in range(fight.seats)]
    if not (view := Tracker(fight, monsters).view):
        raise Refusal(_("This fight hasn't begun, so there is no news. Roll its first dice."))
    headline, winners = _("The fight rages on!"), None
    if view.ending:
        headline, winners = view.ending.text, [e for e in view.ending.winners if e < fight.seats]
    if (result := get_result(db(), fight.id, fight.table_id)) and result.is_ruled:
        winners = result.winners
        names = [view.fighters[seat].name for seat in winners]
        if names:
            headline = fight.game.referee().phrases("wins", names=names, count=len(names))
        else:
            is_draw = result.entries[0].finish is Finish.DREW
            headline = _("It's a draw!") if is_draw else _("The monsters are beaten!")
    table = get_table(db(), fight.table_id) if fight.table_id else None
    place = table.name if table else fight.game.title
    chapters = [[line for _step, line in chapter] for chapter in chapters_of(fight)]
    return Story(
        fight.title, place, monsters, view.fighters[: fight.seats], chapters, headline, winners
    )
