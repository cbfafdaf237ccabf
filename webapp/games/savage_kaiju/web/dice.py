"""The page that rolls traits, attacks and damage. Its address holds the seed of the story."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, Form

from webapp.core.fields import read_whole
from webapp.core.fight.commentary import Commentary
from webapp.core.fight.dice import SeededDice
from webapp.dice import percent
from webapp.errors import Refusal, refused_as
from webapp.games.savage_kaiju import GAME
from webapp.games.savage_kaiju.document import TINY
from webapp.games.savage_kaiju.rules import attacks, entries, odds, traits
from webapp.games.savage_kaiju.rules.attacks import Attack, Target
from webapp.games.savage_kaiju.rules.build import Build
from webapp.games.savage_kaiju.rules.catalogue import built_in, laid_over
from webapp.games.savage_kaiju.rules.damage import Damage, read_loose_damage
from webapp.games.savage_kaiju.rules.entries import EFFECT_LIMIT, EFFECTS, TOUGHNESS_LIMIT
from webapp.games.savage_kaiju.rules.profile import BASE, BIGGEST
from webapp.games.savage_kaiju.rules.roller import PHRASES, Roller, toughness_sum
from webapp.games.savage_kaiju.rules.traits import TRAITS, TraitRoll, label_of
from webapp.i18n import _, lazy, ngettext
from webapp.web.access import open_monster, starter_ref
from webapp.web.choices import monster_choices
from webapp.web.forms import Notes, Pick, Text

blueprint = Blueprint("kaiju_dice", __name__)

_MODES = {"trait": lazy("Trait roll"), "attack": lazy("Attack"), "damage": lazy("Take damage")}
_TYPED = "typed"  # a target whose numbers are typed in
_DICE = {str(sides): f"d{sides}" for sides in traits.SIDES}
# The lowest, the usual and the highest of each number.
_NUMBERS = {
    "modifier": (-EFFECT_LIMIT, 0, EFFECT_LIMIT),
    "number": (1, traits.TARGET_NUMBER, EFFECT_LIMIT),
    "parry": (0, BASE, EFFECT_LIMIT),
    "toughness": (1, 20, TOUGHNESS_LIMIT),
    "armor": (0, 0, TOUGHNESS_LIMIT),
    "size": (TINY, 7, BIGGEST),
    "ap": (0, 0, TOUGHNESS_LIMIT),
}
_USUAL = {name: str(usual) for name, (_least, usual, _most) in _NUMBERS.items()} | {
    "damage": "4d10"
}


class _RollForm(Form):
    mode = Pick(lazy("What are you rolling?"), choices=list(_MODES.items()), default="trait")
    trait = Pick(lazy("Which trait?"), default="agility")
    modifier = Text(lazy("Add to the roll"))
    number = Text(lazy("Number to reach"))
    attack = Pick(lazy("How?"))
    parry = Text(EFFECTS["parry"])
    toughness = Text(lazy("Toughness"))
    armor = Text(lazy("Armor in that"))
    size = Text(EFFECTS["size"])
    dodge = Pick(
        lazy("Its Athletics, Boating or Driving"),
        choices=[*_DICE.items()],
        default=attacks.EXTRAS_DIE,
    )
    damage = Text(lazy("Damage"))
    ap = Text(lazy("AP"))
    light = BooleanField(lazy("Not a Heavy Weapon"))

    def whole(self, name: str) -> int:
        lowest, usual, highest = _NUMBERS[name]
        with refused_as(name):
            return read_whole(self[name].data or usual, lowest, highest)

    def typed_target(self) -> Target:
        parry, toughness, armor, size = map(self.whole, ("parry", "toughness", "armor", "size"))
        if armor > toughness:
            raise Refusal(entries.ARMOR_IS_PART_OF_TOUGHNESS, "armor")
        sides = int(self.dodge.data) if self.dodge.data in _DICE else attacks.EXTRAS_DIE
        dodge = TraitRoll(label_of("athletics"), sides, wild=False)
        return Target(_("Foe"), parry, toughness, armor, size=size, dodge=dodge)

    def typed_damage(self) -> Damage:
        text, ap = self.damage.data or _USUAL["damage"], self.whole("ap")
        with refused_as("damage"):
            return read_loose_damage(text, ap, heavy=not self.light.data)


@dataclass(frozen=True)
class PlannedRoll:
    """What the page is about to roll, with its odds."""

    what: str  # such as "d8+1 to hit, for 3d12+16, AP 24"
    headline: str
    rows: list[tuple[str, Fraction]]
    make: Callable[[Roller], str]  # tells the story, and returns the verdict


@blueprint.get("/savage-kaiju/dice")
def index() -> ResponseReturnValue:
    """Show the odds of a roll, and with a seed what came of it."""
    first, second = (starter_ref(GAME.key, each.key) for each in GAME.starters[:2])
    ref = request.args.get("monster") or first
    build, form = Build(GAME.own(open_monster(ref))), _RollForm(request.args)
    its_attacks = attacks.attacks_of(build)
    attack = its_attacks.get(form.attack.data or "", its_attacks["limbs"])
    kinds = laid_over(built_in().buildings, build.kaiju.catalogue.buildings)
    buildings = {f"building-{n}": attacks.building_target(each) for n, each in enumerate(kinds)}
    # Only small things can be Stomped on, and no kaiju is small.
    target_ref = _TYPED if attack.key == "stomp" else request.args.get("target") or second
    is_kaiju = target_ref not in (_TYPED, *buildings)
    foes = {target_ref: GAME.own(open_monster(target_ref))} if is_kaiju else {}
    targets = buildings | {key: attacks.kaiju_target(Build(k), k.title) for key, k in foes.items()}
    slammed = buildings.get(request.args.get("building", "")) or buildings["building-0"]
    context: dict[str, Any] = {"planned": None, "told": None, "notes": Notes()}
    try:
        context["planned"] = planned = _plan(form, build, attack, targets.get(target_ref), slammed)
        if seed := request.args.get("seed"):
            dice, log = SeededDice(Random(seed)), Commentary(PHRASES, Random(seed))
            verdict = planned.make(Roller(build.kaiju.title, dice, log))
            context["told"] = {"verdict": verdict, "rolls": dice.rolls, "lines": log.lines}
    except Refusal as refusal:
        context["notes"] = Notes(faults=refusal.faults)
    by_use = sorted(TRAITS, key=lambda trait: not build.dice[trait])
    form.trait.choices = [(trait, f"{label_of(trait)} {build.roll(trait)}") for trait in by_use]
    form.attack.choices = [(key, each.label) for key, each in its_attacks.items()]
    form.attack.data = attack.key
    page = render_template(
        "games/savage_kaiju/dice.html",
        form=form,
        ref=ref,
        kaiju=build.kaiju,
        target_ref=target_ref,
        buildings=buildings,
        slammed=slammed,
        choices=monster_choices({ref: build.kaiju} | foes, GAME.key),
        usual=_USUAL,
        next_seed=secrets.token_hex(8),
        **context,
    )
    return page, 422 if context["notes"].unsaved else 200


def planned_attack(attack: Attack, target: Target, building: Target) -> PlannedRoll:
    """Plan a whole attack. A slam hurts the `building` too."""

    def make(roller: Roller) -> str:
        verdict, rolled = _("Miss!"), roller.to_hit(attack, target)
        if rolled.successes:
            total = roller.damage(attack.damage, raised=rolled.successes > 1)
            verdict = _land(roller, total, attack.damage, target)
            if attack.key == "slam":
                _land(roller, total, attack.damage, building)
        if attack.key in attacks.TOOLS:
            roller.breaks_tool()
        return rolled.verdict if rolled.critical else verdict

    harm = odds.attack_odds(attack, target)
    return PlannedRoll(
        _("{roll} to hit, for {damage}", roll=attack.roll, damage=attack.damage),
        harm.line,
        harm.rows,
        make,
    )


def _planned_trait(roll: TraitRoll, number: int) -> PlannedRoll:
    def make(roller: Roller) -> str:
        rolled = roller.trait(roll, number)
        roller.say("rolls-trait", rolled.working, total=rolled.total, number=number)
        return rolled.verdict

    headline = _("{chance} to succeed", chance=percent(odds.at_least(roll, number)))
    return PlannedRoll(
        _("{roll}, with the Wild Die", roll=roll), headline, odds.trait_odds(roll, number), make
    )


def _planned_damage(damage: Damage, target: Target) -> PlannedRoll:
    harm = odds.damage_odds(damage, target)
    return PlannedRoll(
        _(
            "{damage} against Toughness {toughness} ({armor})",
            damage=damage,
            toughness=target.toughness,
            armor=target.armor,
        ),
        _("{chance} to be Shaken or worse", chance=percent(1 - harm.harms[0])),
        harm.rows,
        lambda roller: _land(roller, roller.damage(damage), damage, target),
    )


def _plan(
    form: _RollForm, build: Build, attack: Attack, target: Target | None, slammed: Target
) -> PlannedRoll:
    if form.mode.data == "damage":
        return _planned_damage(form.typed_damage(), attacks.kaiju_target(build, build.kaiju.title))
    if form.mode.data == "attack":
        target = target or form.typed_target()
        if why_not := attacks.why_not(attack, target):
            raise Refusal(why_not, "size")
        aimed = attacks.aimed(build, attack, target, form.whole("modifier"))
        return planned_attack(aimed, target, slammed)
    if form.mode.data != "trait" or form.trait.data not in TRAITS:
        raise Refusal(_("Pick what to roll from the lists."), "mode")
    roll = build.roll(form.trait.data) + form.whole("modifier")
    return _planned_trait(roll, form.whole("number"))


def _land(roller: Roller, total: int, damage: Damage, target: Target) -> str:
    wounds = attacks.wounds_from(total, damage, target)
    news = "no-harm-for" if wounds is None else "wounds-for" if wounds else "shaken-for"
    roller.say(news, toughness_sum(total, damage, target), name=target.name, count=wounds or 0)
    if wounds and target.wrecked_at and wounds >= target.wrecked_at:
        Roller(target.name, roller.dice, roller.log).say("is-wrecked")
        return _("Wrecked!")
    if wounds is None:
        return _("No harm")
    return ngettext("{count} Wound!", "{count} Wounds!", wounds) if wounds else _("Shaken!")
