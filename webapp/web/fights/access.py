"""A fight in a request: who may open it, and the answers to its questions."""

from functools import partial

from flask import abort, request

from webapp.core.fight.tracker import STEPS_AT_HAND, Fight, Tracker
from webapp.errors import Refusal
from webapp.i18n import _, lazy
from webapp.i18n.formats import number
from webapp.storage.fights import fight_standing, find_fights, get_fight, line_up_of
from webapp.storage.tables import GameTable
from webapp.web.access import Right, db, visitor

_NO_FIGHT = lazy("We can't find that fight. If it is at a table, join the table first.")

PREFIX = "q-"
ANSWERS_LIMIT = 10_000  # characters in all, for they may be stored while real dice are rolled


def given_answers() -> dict[str, str]:
    """The answers in this request, by their questions' keys.

    The last value counts, so that a ticked box overrides the hidden "no" before it.
    """
    answers = {
        name.removeprefix(PREFIX): values[-1]
        for name, values in request.values.lists()
        if name.startswith(PREFIX)
    }
    if sum(len(key) + len(answer) for key, answer in answers.items()) > ANSWERS_LIMIT:
        raise Refusal(
            _(
                "Answers may take {limit} characters in all. Shorten them.",
                limit=number(ANSWERS_LIMIT),
            )
        )
    return answers


def right_to_fight(collection: str, table_id: str | None) -> Right:
    """EDIT plays it. OWN, which its starter and the table's host have, may delete it too."""
    me = visitor()
    started_it = me.sees_everything or collection == me.collection
    if table_id is None:
        return Right.OWN if started_it else Right.NONE
    at_table = me.right_at(table_id)
    return Right.OWN if at_table and started_it else at_table


def open_fight(
    fight_id: str, need: Right = Right.EDIT, *, steps: int | None = 0, deleted: bool = False
) -> Fight:
    """Return a fight with this many of its latest steps, if the visitor may have it."""
    fight = get_fight(db(), fight_id, steps)
    right = right_to_fight(fight.collection, fight.table_id) if fight else Right.NONE
    if not fight or not right or (fight.deleted and not deleted):
        abort(404, str(_NO_FIGHT))
    if right < need:
        abort(403, _("Only the host, or whoever started this fight, can do that."))
    return fight


def open_tracker(fight_id: str, *, steps: int | None = STEPS_AT_HAND) -> Tracker:
    """Return a fight's tracker, whose moves are this visitor's."""
    fight = open_fight(fight_id, steps=steps)
    return Tracker(fight, line_up_of(db(), fight.id), visitor().collection)


def revision_of(fight_id: str) -> int:
    """Return a fight's revision. Every phone asks each second, so nothing more of it is read."""
    found = fight_standing(db(), fight_id)
    if not found or not right_to_fight(found.collection, found.table_id):
        abort(404, str(_NO_FIGHT))
    revision: int = found.revision
    return revision


def my_fights(table: GameTable | None, limit: int, offset: int = 0) -> list[Fight]:
    """Those at one table, or all that the visitor may open."""
    me, find = visitor(), partial(find_fights, db(), limit=limit, offset=offset)
    if table:
        return find(table_ids=[table.id])
    if me.sees_everything:
        return find()
    return find(collection=me.collection, table_ids=me.table_ids)
