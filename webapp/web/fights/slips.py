"""Printing match slips: for a table's running fights, for one fight, or for a line-up."""

import time
from functools import partial

from flask import Blueprint
from flask.typing import ResponseReturnValue

from webapp.core.fight.matchmaking import MOST_SPLIT
from webapp.core.fight.tracker import Fight
from webapp.errors import Refusal
from webapp.i18n import _
from webapp.printing.layouts import slips
from webapp.storage.fights import monster_in
from webapp.storage.running import running_fights
from webapp.storage.tables import GameTable, get_table
from webapp.web.access import db, open_table
from webapp.web.choices import with_photos
from webapp.web.fights.access import open_fight
from webapp.web.fights.line_up import LineUp, entry_answers
from webapp.web.printouts import day_of, send_printout

blueprint = Blueprint("slips", __name__)

MOST_SLIPS = MOST_SPLIT // 2  # as many fights as one round can have


@blueprint.get("/fights/slip")
def download() -> ResponseReturnValue:
    """Send the slip of a line-up that has not started."""
    line_up = LineUp.requested()
    whole = with_photos(zip(line_up.refs, line_up.monsters, strict=True))
    line_up.questions()  # which refuses monsters that can't fight
    return _send([([monster for _, monster in whole], line_up.answers)], line_up.venue)


@blueprint.get("/fights/<fight_id>/slip")
def of_fight(fight_id: str) -> ResponseReturnValue:
    """Send a fight's slip, as it was at the start."""
    fight = open_fight(fight_id, steps=None)
    return _send([_match(fight)], get_table(db(), fight.table_id) if fight.table_id else None)


@blueprint.get("/tables/<table_id>/slips")
def of_table(table_id: str) -> ResponseReturnValue:
    """Send a slip for each fight that is going on at a table."""
    table = open_table(table_id)
    running = sorted(running_fights(db(), table.id), key=lambda fight: fight.changed_at)
    if not running:
        raise Refusal(_("No fights are going on. Start some, and then print their slips."))
    if len(running) > MOST_SLIPS:
        raise Refusal(
            _("Over {most} fights are going on. Print each slip from its fight.", most=MOST_SLIPS)
        )
    return _send([_match(open_fight(each.id, steps=None)) for each in running], table)


def _match(fight: Fight) -> slips.Match:
    return [monster_in(db(), fight.id, seat) for seat in range(fight.seats)], entry_answers(fight)


def _send(matches: list[slips.Match], table: GameTable | None) -> ResponseReturnValue:
    where, what = table.name if table else "", _("Match slips") if matches[1:] else _("Match slip")
    lay_out = partial(slips.sections, matches, where, day_of(time.time()))
    return send_printout(f"{where}: {what}" if where else what, lay_out)
