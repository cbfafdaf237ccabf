"""The steps of the titan wizard: one for each unit, between the concept and the manoeuvres."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any, TypeVar

from wtforms import BooleanField, FieldList, Form, FormField

from webapp.errors import Refusal
from webapp.games.odd_titans import GAME, paper
from webapp.games.odd_titans.document import (
    ARMOUR,
    ATTACK_LIMIT,
    HP,
    MANOEUVRE_LIMIT,
    NUMBER_LIMIT,
    Attack,
    Die,
    Kind,
    Manoeuvre,
    Place,
    Score,
    Titan,
    Unit,
)
from webapp.games.odd_titans.rules import effects, profile, surprise
from webapp.games.odd_titans.rules.combat import (
    HIGHEST_SCORE,
    LOWEST_SCORE,
    in_percent,
    save_chance,
)
from webapp.games.odd_titans.rules.effects import Brace, SpecialAttack, rearmed
from webapp.i18n import _, lazy, lazy_pgettext, ngettext
from webapp.web.forms import Needed, Pick, Picks, Text, steps_of
from webapp.web.game_pages import GamePages
from webapp.web.wizard.steps import LOOKS, REVIEW, Step

T = TypeVar("T")

_HEADINGS = {
    Place.HEAD: lazy("Build the Head"),
    Place.HEART: lazy("Build the Heart"),
    Place.LIMBS: lazy("Build the Limbs"),
}


class _ConceptForm(Form):
    name = Needed(lazy("Name"))
    kind = Pick(lazy("What is it?"), choices=[(kind.value, kind.label) for kind in Kind])
    notes = Text(lazy("Notes"))


class _AttackForm(Form):
    name = Text(lazy("Name of the attack"))
    die = Pick(
        lazy("Damage"), choices=[*((die.value, die.value) for die in Die), ("", lazy("No die"))]
    )
    blast = BooleanField(lazy_pgettext("tag", "Blast"))
    ranged = BooleanField(lazy("Ranged"))
    effect = Text(lazy("Effect, if it has one"))


class _UnitForm(Form):
    hp = Needed(HP)
    armour = Needed(ARMOUR)
    str = Needed(Score.STR.label)
    dex = Needed(Score.DEX.label)
    wil = Needed(Score.WIL.label)
    attacks = FieldList(FormField(_AttackForm), max_entries=ATTACK_LIMIT)


class _ManoeuvreForm(Form):
    name = Text(lazy("Name of the manoeuvre"))
    needs = Picks(
        lazy("Which units must be working?"),
        choices=[(place.value, place.label) for place in Place],
    )
    effect = Text(lazy("What does it do?"))


class _ManoeuvresForm(Form):
    manoeuvres = FieldList(FormField(_ManoeuvreForm), max_entries=MANOEUVRE_LIMIT)


class Concept(Step[Titan]):
    """Its name and its kind."""

    slug = "concept"
    title = lazy("Concept")
    heading = lazy("Mecha or monster?")
    template = "games/odd_titans/wizard/concept.html"
    form = _ConceptForm
    covers = ("name", "kind", "notes")

    def context(self, monster: Titan) -> Mapping[str, object]:
        return {"recovery": paper.RECOVERY[monster.plays_as]}

    def pressed(self, monster: Titan, verb: str, argument: str) -> Titan:
        if verb == "invent":
            return monster.changed(name=surprise.invent_name(Random(), monster.plays_as))
        return super().pressed(monster, verb, argument)


class UnitStep(Step[Titan]):
    """One unit's numbers and attacks."""

    template = "games/odd_titans/wizard/unit.html"

    def __init__(self, place: Place) -> None:
        self.place = place
        self.slug, self.title, self.heading = place.value, place.label, _HEADINGS[place]
        self.covers = (f"units.{place}",)
        units = type("UnitsForm", (Form,), {place.value: FormField(_UnitForm)})
        self.form = type("TitanForm", (Form,), {"units": FormField(units)})

    def entered(self, form: Form, data: dict[str, Any]) -> dict[str, Any]:
        """The manoeuvres follow their attacks to any new names."""
        titan, typed = Titan.read(data), form.data["units"][self.place]["attacks"]
        attacks = list(titan.unit(self.place).attacks)
        for index, entry in enumerate(typed[: len(attacks)]):
            with suppress(Refusal):  # it will be refused again, beside its field
                attacks[index] = attacks[index].changed(name=entry["name"], die=entry["die"])
        manoeuvres = [each.to_data() for each in rearmed(titan, self.place, attacks).manoeuvres]
        return super().entered(form, data | {"manoeuvres": manoeuvres})

    def context(self, monster: Titan) -> Mapping[str, object]:
        unit = monster.unit(self.place)
        return {
            "unit": unit,
            "duty": paper.DUTIES[self.place],
            "advice": _advice_on(self.place, unit),
            "lowest": LOWEST_SCORE,
            "highest": NUMBER_LIMIT if monster.npc else HIGHEST_SCORE,
            "readings": dict(enumerate(map(_attack_reading, unit.attacks))),
            "stock": surprise.stock_attacks()[monster.plays_as][self.place],
            "damage_text": profile.damage_text,
        }

    def pressed(self, monster: Titan, verb: str, argument: str) -> Titan:
        attacks = list(monster.unit(self.place).attacks)
        match verb, steps_of(argument):
            case "add", _:
                stock = surprise.stock_attacks()[monster.plays_as][self.place]
                attacks.append(_picked(stock, argument, Attack(die=Die.D6)))
                return rearmed(monster, self.place, attacks)
            case "remove", ["units", self.place, "attacks", int(index)] if index < len(attacks):
                del attacks[index]
                return rearmed(monster, self.place, attacks, gone=index)
        return super().pressed(monster, verb, argument)


class Manoeuvres(Step[Titan]):
    """Its own manoeuvres."""

    slug = "manoeuvres"
    title = lazy("Manoeuvres")
    heading = lazy("What is its big move?")
    template = "games/odd_titans/wizard/manoeuvres.html"
    form = _ManoeuvresForm
    covers = ("manoeuvres",)

    def context(self, monster: Titan) -> Mapping[str, object]:
        readings = (_manoeuvre_reading(each, monster) for each in monster.manoeuvres)
        return {
            "cost": paper.manoeuvre_cost(monster),
            "common": paper.COMMON_MANOEUVRES,
            "readings": dict(enumerate(readings)),
            "stock": surprise.manoeuvres_for(monster),
        }

    def pressed(self, monster: Titan, verb: str, argument: str) -> Titan:
        if verb != "add":
            return super().pressed(monster, verb, argument)
        added = _picked(surprise.manoeuvres_for(monster), argument, Manoeuvre(needs=tuple(Place)))
        return monster.changed(manoeuvres=(*monster.manoeuvres, added))


def _advice_on(place: Place, unit: Unit) -> dict[str, str]:
    """What each of a unit's numbers is good for, by its field."""
    odds = {score: in_percent(save_chance(value)) for score, value in unit.scores.items()}
    if place is Place.HEAD:
        dex = _("For going first. Saves {chance}.", chance=odds[Score.DEX])
        wil = _("For manoeuvres. Saves {chance}.", chance=odds[Score.WIL])
    else:
        dex = _("For going first and shielding. Saves {chance}.", chance=odds[Score.DEX])
        wil = _("For resisting effects. Saves {chance}.", chance=odds[Score.WIL])
    return {
        "hp": _("Soaks up damage first, and comes back quickly."),
        "armour": _("Comes off every hit."),
        "str": _("Keeps it going once the HP is gone. Saves {chance}.", chance=odds[Score.STR]),
        "dex": dex,
        "wil": wil,
    }


def _attack_reading(attack: Attack) -> str:
    """What the fight tracker will do with an attack's effect."""
    save = effects.save_against(attack.effect)
    if not save:
        return _("The tracker shows these words, and you decide.") if attack.effect else ""
    score = save.score.label
    if save.paralyses:
        return _(
            "The tracker rolls the {score} save, and keeps track of who is paralysed.", score=score
        )
    return _("The tracker rolls the {score} save, and you decide the rest.", score=score)


def _manoeuvre_reading(manoeuvre: Manoeuvre, titan: Titan) -> str:
    """What the fight tracker will do with a manoeuvre."""
    match effects.workings_of(manoeuvre, titan):
        case Brace(armour):
            return _("The tracker adds {armour} Armour until the titan is hurt.", armour=armour)
        case SpecialAttack(attack, count) if attack.blast:
            return ngettext(
                "The tracker rolls {count} blow of {die} against each target that you pick.",
                "The tracker rolls {count} blows of {die} against each target that you pick.",
                count,
                die=attack.die,
            )
        case SpecialAttack(attack, count):
            return ngettext(
                "The tracker rolls {count} blow of {die} against one target.",
                "The tracker rolls {count} blows of {die} against one target.",
                count,
                die=attack.die,
            )
    return _("The tracker shows these words, and you decide what happens.")


def _picked(stock: Sequence[T], number: str, home_made: T) -> T:
    return {str(index): each for index, each in enumerate(stock)}.get(number, home_made)


PAGES = GamePages(
    GAME,
    (Concept(), *map(UnitStep, Place), Manoeuvres(), LOOKS, REVIEW),
    dossier="games/odd_titans/dossier.html",
)
