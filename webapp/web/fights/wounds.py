"""Wounds that carry over at a table: taking them into a fight, and the page for resting."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.core.document import Monster
from webapp.core.fight.commentary import Commentary, Phrase, Phrasebook
from webapp.core.fight.dice import SeededDice
from webapp.core.fight.questions import Number, read_answers
from webapp.core.fight.recovery import Recovery, wound_answers
from webapp.errors import Fault, Refusal
from webapp.games.registry import game_of
from webapp.i18n import _
from webapp.storage.running import tables_of
from webapp.storage.tables import GameTable, controls_of
from webapp.storage.wounds import Injury, injuries_of, set_wounds
from webapp.web.access import Right, db, open_table, visitor
from webapp.web.fights.access import given_answers
from webapp.web.saving import id_from
from webapp.web.templating import tell

_FULLY = "fully"  # the one rest that every game has


@dataclass(frozen=True)
class Patient:
    """A monster at the table, and how hurt it is."""

    id: str
    monster: Monster
    injury: Injury
    recovery: Recovery[Any, Any]

    @property
    def wounds(self) -> dict[str, int]:
        return self.recovery.bounded(self.monster, self.injury.amounts)

    @property
    def parts(self) -> list[Phrase]:
        return self.recovery.parts(self.monster, self.wounds, self.phrases)

    @property
    def phrases(self) -> Phrasebook:
        return game_of(self.monster).referee().phrases

    @property
    def questions(self) -> list[Number]:
        hurts, wounds = self.recovery.hurts(self.monster), self.wounds
        return [Number(each.key, each.label, wounds[each.key], most=each.most) for each in hurts]

    @property
    def mark(self) -> str:
        """A name for it as the page shows it, so that a second tap rests nobody twice."""
        return id_from(self.id, self.injury.changed_at, self.wounds)


class Carried:
    """The wounds that some seats bring to a fight. Only a carrying table's own monsters do."""

    def __init__(
        self, table_id: str | None, ids: Sequence[str | None], monsters: Sequence[Monster]
    ) -> None:
        self._seats: dict[int, Patient] = {}
        if not (monsters and wounds_carry_at(table_id)):
            return
        referee, tables = game_of(monsters[0]).referee(), tables_of(db(), list(filter(None, ids)))
        here = [each for each, where in tables.items() if where == table_id]
        for monster_id, injury in injuries_of(db(), here, referee.phrases).items():
            seat = ids.index(monster_id)  # of twins, the first is the monster itself
            if referee.recovery and monsters[seat].system == monsters[0].system:
                self._seats[seat] = Patient(monster_id, monsters[seat], injury, referee.recovery)

    def answers(self, first_seat: int = 0) -> dict[str, int]:
        """Return the answers that give the seats their wounds."""
        seats = (wound_answers(e.wounds, s) for s, e in self._seats.items() if s >= first_seat)
        return {key: amount for answers in seats for key, amount in answers.items()}

    def notices(self, names: Sequence[str]) -> list[str]:
        """Say who is hurt, and how."""
        hurt = ((names[seat], each) for seat, each in sorted(self._seats.items()) if each.parts)
        return [each.phrases("is-still-hurt", me=name, parts=each.parts) for name, each in hurt]

    def go_into(self, fight_id: str, first_seat: int = 0) -> None:
        """From now on, have that fight say how hurt these monsters are."""
        for seat, each in self._seats.items():
            if seat >= first_seat:
                set_wounds(db(), each.id, each.injury, each.wounds, fight_id=fight_id)


blueprint = Blueprint("wounds", __name__, url_prefix="/tables/<table_id>/wounds")


@blueprint.get("")
def index(table_id: str) -> str:
    """Show who is hurt, and to a host, the ways to rest."""
    return _page(open_table(table_id))


@blueprint.post("/rest")
def rest(table_id: str) -> ResponseReturnValue:
    """Give the ticked monsters one of the game's rests, or heal them fully."""
    table = open_table(table_id, Right.OWN)
    key, ticked = request.form.get("rest", ""), request.form.getlist("monster")
    resting = [each for each in _patients(table) if each.mark in ticked and each.parts]
    if not resting:
        late = _("Those wounds have changed since you looked. Here is how they are now.")
        tell(late if ticked else _("Tick the monsters that will rest."))
    for patient in resting:
        monster, recovery = patient.monster, patient.recovery
        log, left = Commentary(table.game.referee().phrases, Random()), dict[str, int]()
        if key == _FULLY:
            log.say("heals-fully", me=monster.title)
        elif any(each.key == key for each in recovery.rests):
            after = recovery.rest(key, monster, patient.wounds, SeededDice(Random()), log)
            left = recovery.bounded(monster, after)
        else:
            return _page(table, [Fault("rest", _("Pick one of the ways to rest."))]), 422
        set_wounds(db(), patient.id, patient.injury, left, news=log.lines)
    return redirect(url_for(".index", table_id=table.id), 303)


@blueprint.post("/<monster_id>")
def change(table_id: str, monster_id: str) -> ResponseReturnValue:
    """Set one monster's wounds, such as after a fight on paper."""
    table = open_table(table_id, Right.OWN)
    patient = next((each for each in _patients(table) if each.id == monster_id), None)
    if not patient:
        abort(404, _("That monster is no longer at this table."))
    try:
        answers = read_answers(patient.questions, given_answers())
    except Refusal as refusal:
        return _page(table, refusal.faults, {monster_id: given_answers()}), 422
    set_wounds(db(), monster_id, patient.injury, {key: int(n) for key, n in answers.items()})
    return redirect(url_for(".index", table_id=table.id), 303)


@blueprint.app_template_global()
def wounds_carry_at(table_id: str | None) -> bool:
    """Say whether a table's monsters keep their wounds."""
    return bool(table_id and controls_of(db(), table_id).wounds_carry)


def _patients(table: GameTable) -> list[Patient]:
    referee = table.game.referee()
    if not (referee.recovery and table.controls.wounds_carry):
        return []
    seated = [e for e in visitor().monsters_at(table.id) if e.monster.system == table.game.key]
    injuries = injuries_of(db(), [each.id for each in seated], referee.phrases)
    return [Patient(each.id, each.monster, injuries[each.id], referee.recovery) for each in seated]


def _page(
    table: GameTable,
    faults: Sequence[Fault] = (),
    sent: Mapping[str, Mapping[str, str]] | None = None,
) -> str:
    return render_template(
        "pages/fights/wounds.html",
        table=table,
        patients=_patients(table),
        recovery=table.game.referee().recovery,
        fully=_FULLY,
        is_host=visitor().hosts(table.id),
        faults=faults,
        sent=sent or {},
    )
