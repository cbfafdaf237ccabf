"""Prepared encounters: saving a line-up, setting its scene, and starting it in a tap."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from webapp.core.fields import NAME_LIMIT, read_text
from webapp.core.fight.commentary import Line, Tone
from webapp.core.fight.moves import Move
from webapp.core.fight.questions import read_answers
from webapp.core.fight.recovery import without_wounds
from webapp.core.fight.referee import ALONE
from webapp.core.fight.ring import Ring
from webapp.core.fight.view import Fighter, Offer
from webapp.errors import Fault, Refusal, refused_as
from webapp.games.registry import game_of_all
from webapp.i18n import _
from webapp.i18n.formats import listed
from webapp.storage.encounters import (
    Encounter,
    Plan,
    add_encounter,
    change_encounter,
    count_encounters,
    find_encounters,
    get_encounter,
)
from webapp.storage.fights import get_fight
from webapp.storage.links import HOME_COLLECTION
from webapp.storage.monsters import Saved
from webapp.storage.tables import GameTable, get_table
from webapp.web.access import db, is_starter, open_monster, open_saved, starter_ref, visitor
from webapp.web.fights.access import given_answers
from webapp.web.fights.line_up import LineUp, Seat, start_fight
from webapp.web.fights.match_plan import candidates
from webapp.web.guards import rates
from webapp.web.saving import id_from, ids_from_ticket
from webapp.web.templating import tell

ENCOUNTERS_KEPT = 200
MOST_MOVES = 30

_NEW = "new"  # in place of an id, for a line-up that is being prepared for the first time


@dataclass(frozen=True)
class Rehearsal:
    """An encounter as it would begin, played through in memory."""

    fighters: tuple[Fighter, ...] = ()
    told: tuple[list[Line], ...] = ()  # for each of its moves that could be made
    offers: tuple[Offer, ...] = ()  # what more may be prepared
    trouble: str = ""


class Staging:
    """An encounter with its monsters as they are now."""

    def __init__(self, encounter: Encounter) -> None:
        self.encounter, self.plan = encounter, encounter.plan
        table_id = encounter.table_id if visitor().hosts(encounter.table_id) else None
        self.table = get_table(db(), table_id) if table_id else None
        seats, gone = [], []
        for index, ref in enumerate(self.plan.refs):
            try:
                seats.append(Seat(ref, open_monster(ref), index in self.plan.computer))
            except NotFound:
                seats.append(self._stand_in)
                gone.append(index)
        choices = (self.plan.real_dice, self.plan.answers, encounter.id)
        self.line_up = LineUp(encounter.game, self.table, tuple(seats), *choices)
        for index in reversed(gone):
            self.line_up = self.line_up.without(str(index))
        self.gone = len(gone)

    @cached_property
    def party(self) -> list[Seat]:
        """The monsters that the players who are here bring to it."""
        if not (self.plan.with_party and self.table and self.table.game is self.encounter.game):
            return []
        fielded = (each.saved for each in candidates(self.table) if not each.why_not)
        theirs = (each for each in fielded if not _is_a_foe(each))
        return [Seat(each.id, each.monster) for each in theirs if each.id not in self.plan.refs]

    def with_party(self, party: Sequence[Seat]) -> LineUp:
        """Return the line-up and a party. It is one team, and those on their own are another."""
        line_up = replace(self.line_up, seats=(*self.line_up.seats, *party))
        if not party:
            return line_up
        referee = line_up.referee(line_up.monsters, line_up.house_rules)
        asked = [referee.side_question(seat) for seat in range(len(line_up.seats))]
        sides = {each.key: line_up.answers.get(each.key) or each.default for each in asked}
        if ours := referee.party_side:
            theirs = next(side for side in referee.sides if side not in (ours, ALONE))
            usual = {
                key: theirs if seat < len(self.line_up.seats) else ours
                for seat, key in enumerate(sides)
            }
            return replace(line_up, answers=usual | line_up.answers)
        free = [side for side in referee.sides if side != ALONE and side not in sides.values()]
        theirs, ours = (*free, ALONE, ALONE)[:2]
        for seat, (key, side) in enumerate(sides.items()):
            if side == ALONE:
                sides[key] = ours if seat >= len(self.line_up.seats) else theirs
        return replace(line_up, answers=line_up.answers | sides)

    def ready(self) -> LineUp:
        """Return the line-up to start with now."""
        is_short = len(self.line_up.seats) < self.line_up.referee.fewest
        if self.plan.with_party and is_short and not self.party:
            raise Refusal(_("No player who is here has a monster that is free to fight."))
        return self.with_party(self.party)

    def rehearse(self, moves: Sequence[Move]) -> Rehearsal:
        """Begin it and make these moves. A starter stands in for a party that has yet to come."""
        party = (self.party or [self._stand_in]) if self.plan.with_party else []
        told: list[list[Line]] = []
        try:
            line_up = self.with_party(party)
            ring = Ring(line_up.game, line_up.monsters, 0, line_up.house_rules)
            step = ring.start(without_wounds(line_up.answers))
            for move in moves:
                step = ring.play(step, move)
                told.append([line for line in step.lines if line.tone is not Tone.ROUND])
        except Refusal as refusal:
            return Rehearsal(told=tuple(told), trouble=refusal.faults[0].message)
        view = ring.view(step)
        return Rehearsal(view.fighters, tuple(told), tuple(e for e in view.offers if e.prepares))

    @property
    def mark(self) -> str:
        """A name for its moves as the page shows them, so that a second tap changes nothing."""
        return _mark_of(self.plan)

    @property
    def _stand_in(self) -> Seat:
        game = self.encounter.game
        return Seat(starter_ref(game.key, game.mascot.key), game.mascot.monster)


blueprint = Blueprint("encounters", __name__, url_prefix="/encounters")


@blueprint.app_template_global()
def my_encounters(table: GameTable | None = None) -> list[Encounter]:
    """Return the encounters that the visitor may start: one table's, or all."""
    me = visitor()
    hosted = [each for each in me.table_ids if me.hosts(each)]
    found = find_encounters(db(), None if me.sees_everything else me.collection, hosted)
    return [each for each in found if not table or each.table_id == table.id]


@blueprint.post("")
def save() -> ResponseReturnValue:
    """Keep the line-up of the request: as a new encounter, or in the one that it came from."""
    line_up = LineUp.requested()
    if not line_up.seats:
        tell(_("Pick a monster first."))
        return redirect(url_for("fights.index", **line_up.query), 303)
    game_of_all(line_up.monsters)  # which refuses a mix of games
    venue = line_up.venue if line_up.venue and visitor().hosts(line_up.venue.id) else None
    choices = (tuple(line_up.refs), line_up.computer, line_up.real_dice, line_up.chosen_answers())
    plan, table_id = Plan(*choices), venue.id if venue else None
    if line_up.encounter not in ("", _NEW):

        def relined(old: Encounter) -> Encounter:
            moves = old.plan.moves if old.game is line_up.game else ()
            new = replace(plan, moves=moves, with_party=old.plan.with_party)
            return replace(old, game=line_up.game, table_id=table_id, plan=new)

        return _change(_open(line_up.encounter), relined)
    collection, (encounter_id,) = visitor().collection, ids_from_ticket()
    if collection != HOME_COLLECTION and count_encounters(db(), collection) >= ENCOUNTERS_KEPT:
        raise Refusal(
            _(
                "One game master can keep {most} encounters. Delete some first.",
                most=ENCOUNTERS_KEPT,
            )
        )
    rates.spend(rates.NEW_THINGS)
    are_foes = all(is_starter(ref) or _is_a_foe(open_saved(ref)) for ref in line_up.refs)
    plan = replace(plan, with_party=bool(venue) and are_foes)
    name = listed(line_up.names)[:NAME_LIMIT]
    add_encounter(db(), Encounter(encounter_id, collection, table_id, line_up.game, name, plan))
    return redirect(url_for(".show", encounter_id=encounter_id), 303)


@blueprint.get("/<encounter_id>")
def show(encounter_id: str) -> str:
    """Show an encounter, and what more may be prepared for it."""
    return _page(_open(encounter_id))


@blueprint.post("/<encounter_id>")
def settings(encounter_id: str) -> ResponseReturnValue:
    """Rename an encounter, and say whether the party joins in."""
    encounter = _open(encounter_id)
    try:
        _keep_settings(encounter)
    except Refusal as refusal:
        return _page(encounter, refusal.faults), 422
    if "stay" in request.form:
        return redirect(url_for(".show", encounter_id=encounter.id), 303)
    tell(_("The encounter is ready for when you want it."))
    return _back_from(encounter)


@blueprint.post("/<encounter_id>/moves")
def add_move(encounter_id: str) -> ResponseReturnValue:
    """Add one of the game master's moves, such as six tanks."""
    encounter = _open(encounter_id)
    moves, sent = encounter.plan.moves, Move(request.form.get("offer", ""), given_answers())
    if request.form.get("seen") != _mark_of(encounter.plan):
        return _too_late(encounter)
    try:
        if len(moves) >= MOST_MOVES:
            raise Refusal(
                _("An encounter holds {most} of these. Remove one first.", most=MOST_MOVES)
            )
        staging = Staging(encounter)
        offer = next((e for e in staging.rehearse(moves).offers if e.key == sent.offer), None)
        if offer is None:
            raise Refusal(_("That can't be prepared. Pick from the list."))
        move = Move(offer.key, read_answers(offer.questions, sent.answers))
        if trouble := staging.rehearse((*moves, move)).trouble:
            raise Refusal(trouble)
    except Refusal as refusal:
        return _page(encounter, refusal.faults, sent), 422
    return _set_moves(encounter, (*moves, move))


@blueprint.post("/<encounter_id>/moves/<int:number>/remove")
def remove_move(encounter_id: str, number: int) -> ResponseReturnValue:
    """Take one of those moves out again."""
    encounter = _open(encounter_id)
    if request.form.get("seen") != _mark_of(encounter.plan):
        return _too_late(encounter)
    moves = encounter.plan.moves
    return _set_moves(encounter, (*moves[:number], *moves[number + 1 :]))


@blueprint.post("/<encounter_id>/start")
def start(encounter_id: str) -> ResponseReturnValue:
    """Start an encounter's fight. It is kept, to be used again."""
    encounter, (fight_id,) = _open(encounter_id), ids_from_ticket()
    is_from_its_page = "name" in request.form
    try:
        if is_from_its_page:
            _keep_settings(encounter)
        staging = Staging(encounter := _open(encounter_id))
        if not get_fight(db(), fight_id):  # or else this is the second half of a double tap
            if staging.gone and not is_from_its_page:
                raise Refusal(_("Look at who is left before you start."))
            start_fight(staging.ready(), fight_id, encounter.plan.moves)
    except Refusal as refusal:
        return _page(encounter, refusal.faults), 422
    return redirect(url_for("ringside.show", fight_id=fight_id), 303)


@blueprint.post("/<encounter_id>/delete")
def delete(encounter_id: str) -> ResponseReturnValue:
    """Delete an encounter, and offer to undo that."""
    encounter = _open(encounter_id, deleted=True)
    change_encounter(db(), encounter.id, lambda old: replace(old, deleted=True))
    tell(
        _("{name} is deleted.", name=encounter.name), url_for(".restore", encounter_id=encounter.id)
    )
    return _back_from(encounter)


@blueprint.post("/<encounter_id>/restore")
def restore(encounter_id: str) -> ResponseReturnValue:
    """Bring back a deleted encounter."""
    return _change(_open(encounter_id, deleted=True), lambda old: replace(old, deleted=False))


def _open(encounter_id: str, *, deleted: bool = False) -> Encounter:
    me, found = visitor(), get_encounter(db(), encounter_id) if encounter_id.isprintable() else None
    is_theirs = found and (found.collection == me.collection or me.hosts(found.table_id))
    if not (found and is_theirs) or (found.deleted and not deleted):
        abort(404, _("We can't find that encounter."))
    return found


def _is_a_foe(saved: Saved) -> bool:
    """Where everyone shares one computer, the players' monsters are the host's own too."""
    return saved.written.npc or saved.hidden or (saved.hosts_own and not visitor().sees_everything)


def _mark_of(plan: Plan) -> str:
    return id_from(*((move.offer, dict(move.answers)) for move in plan.moves))


def _set_moves(encounter: Encounter, moves: tuple[Move, ...]) -> ResponseReturnValue:
    return _change(encounter, lambda old: replace(old, plan=replace(old.plan, moves=moves)))


def _change(encounter: Encounter, change: Callable[[Encounter], Encounter]) -> ResponseReturnValue:
    change_encounter(db(), encounter.id, change)
    return redirect(url_for(".show", encounter_id=encounter.id), 303)


def _keep_settings(encounter: Encounter) -> None:
    with refused_as("name"):
        name = read_text(request.form.get("name", ""), NAME_LIMIT, one_line=True)
    with_party = "with_party" in request.form

    def changed(old: Encounter) -> Encounter:
        return replace(old, name=name or old.name, plan=replace(old.plan, with_party=with_party))

    change_encounter(db(), encounter.id, changed)


def _back_from(encounter: Encounter) -> ResponseReturnValue:
    if table := Staging(encounter).table:
        return redirect(url_for("game_master.screen", table_id=table.id), 303)
    return redirect(url_for("fights.index", system=encounter.game.key), 303)


def _too_late(encounter: Encounter) -> ResponseReturnValue:
    tell(_("This encounter had just changed, so that tap didn't count. Here it is now."))
    return redirect(url_for(".show", encounter_id=encounter.id), 303)


def _page(encounter: Encounter, faults: Sequence[Fault] = (), sent: Move | None = None) -> str:
    staging = Staging(encounter)
    return render_template(
        "pages/fights/encounter.html",
        encounter=encounter,
        staging=staging,
        rehearsal=staging.rehearse(encounter.plan.moves),
        faults=faults,
        sent=sent,
    )
