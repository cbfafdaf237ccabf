"""The page that rolls a whole attack in one tap, outside any fight."""

import secrets
from collections.abc import Iterator
from random import Random
from typing import Any

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, Form

from webapp.core.fields import read_inches, read_whole
from webapp.core.fight.commentary import Line
from webapp.core.fight.dice import TypedDice
from webapp.errors import Refusal, refused_as
from webapp.games.monster_island import GAME
from webapp.games.monster_island.rules.actions import Action, Contender, Maneuver
from webapp.games.monster_island.rules.attack import (
    PHRASES,
    Advantage,
    Attack,
    Outcome,
    Wound,
    resolve,
    to_hit_sum,
    wound_sums,
)
from webapp.games.monster_island.rules.odds import chances
from webapp.games.monster_island.web.advice import typical_starter
from webapp.i18n import _, lazy
from webapp.web.access import open_monster, starter_ref
from webapp.web.choices import monster_choices
from webapp.web.forms import Notes, Pick, Picks, Text

_FURTHEST_INCHES = 999


class _AttackForm(Form):
    action = Pick(lazy("How?"))
    inches = Text(lazy("Inches away"))
    across_air = BooleanField(lazy("Only one is flying"))
    advantages = Picks(lazy("Bonuses"), choices=[(each.value, each.label) for each in Advantage])
    boost = Text(lazy("Stored-up dice"))
    hit_roll = Text(lazy("To-hit dice"))
    damage_roll = Text(lazy("Damage or trap dice"))

    def attack(self, attacker: Contender, target: Contender, maneuver: Maneuver) -> Attack:
        """Return the attack that the form describes."""
        return Attack(
            attacker,
            target,
            maneuver,
            inches=self._inches() if maneuver.rule.ranged else 0,
            across_air=self.across_air.data,
            advantages=frozenset(
                each for each in Advantage if each in (self.advantages.data or ())
            ),
            boost=self._boost(attacker.most_boost(maneuver)),
        )

    def _inches(self) -> float:
        with refused_as("inches"):
            return read_inches(self.inches.data or 0, _FURTHEST_INCHES)

    def _boost(self, most: int) -> int:
        with refused_as("boost"):
            return read_whole(self.boost.data or 0, 0, most) if most else 0


blueprint = Blueprint("island_attack", __name__)


@blueprint.get("/dice/attack")
def index() -> ResponseReturnValue:
    """Show an attack's odds, and given a seed, roll it."""
    usual = starter_ref(GAME.key, typical_starter().key)
    refs = {side: request.args.get(side) or usual for side in ("monster", "target")}
    monsters = {ref: GAME.own(open_monster(ref)) for ref in refs.values()}
    attacker, target = (Contender(monsters[ref]) for ref in refs.values())
    maneuvers = {key: m for key, m in attacker.maneuvers.items() if m.action is not Action.BLOCK}
    form = _AttackForm(request.args)
    maneuver = maneuvers.get(form.action.data or "") or maneuvers[Action.STRIKE]
    context: dict[str, Any] = {"odds": None, "told": None, "notes": Notes()}
    try:
        attack = form.attack(attacker, target, maneuver)
        context["odds"] = chances(attack, target.profile.life)
        if seed := request.args.get("seed"):
            context["told"] = _told(attack, form, seed)
    except Refusal as refusal:
        context["notes"] = Notes(faults=refusal.faults)
    page = render_template(
        "games/monster_island/attack.html",
        game=GAME,
        form=form,
        refs=refs,
        monsters=monsters,
        choices=monster_choices(monsters, GAME.key),
        attacker=attacker,
        maneuvers=maneuvers,
        maneuver=maneuver,
        next_seed=secrets.token_hex(8),
        **context,
    )
    return page, 422 if context["notes"].unsaved else 200


def _told(attack: Attack, form: _AttackForm, seed: str) -> dict[str, object]:
    typed = (form.hit_roll, form.damage_roll)
    dice = TypedDice([field.data for field in typed], Random(seed))
    try:
        outcome = resolve(attack, dice)
    except Refusal as refusal:
        raise Refusal(refusal.faults[0].message, typed[len(dice.rolls)].name) from None
    return {"rolls": dice.rolls, "outcome": outcome, "lines": list(_story(attack, outcome))}


def _story(attack: Attack, outcome: Outcome) -> Iterator[Line]:
    attacker, target = attack.attacker.name, attack.target.name
    aim = (to_hit_sum(attack, outcome.rolled),)
    if not outcome.hit:
        yield Line(_("{attacker} misses {target}.", attacker=attacker, target=target), aim)
        return
    yield Line(_("{attacker} hits {target}!", attacker=attacker, target=target), aim)
    if outcome.trap:
        cure = (PHRASES("trapped-sum", strength=outcome.trap),)
        news = _(
            "{name} is stuck in a trap of strength {strength}!", name=target, strength=outcome.trap
        )
        yield Line(news, cure)
    if outcome.wound:
        yield from _wound_lines(attack.target, outcome.wound)
    if attack.maneuver.rule.knocks_down and not (outcome.wound and outcome.wound.beats):
        yield Line(_("{name} is knocked down!", name=target), (attack.maneuver.result,))


def _wound_lines(target: Contender, wound: Wound) -> Iterator[Line]:
    damage, *daze = wound_sums(target, wound)
    name = target.name
    if wound.immune:
        verdict = _("{name} is immune.", name=name)
    elif wound.lost:
        verdict = _("{name} loses {life} Life.", name=name, life=wound.lost)
    else:
        verdict = _("{name} loses no Life.", name=name)
    yield Line(verdict, (damage,))
    if wound.beats:
        had = _("It had {life} Life.", life=target.profile.life)
        yield Line(_("{name} is out!", name=name), (had,))
    elif soaked := sum(wound.soaked):
        yield Line(_("{name} soaks up {soaked}, to hit back with.", name=name, soaked=soaked))
    if daze:
        dazed = _("{name} is dazed, and loses a turn!", name=name)
        yield Line(dazed if wound.dazes else _("No new daze."), tuple(daze))
