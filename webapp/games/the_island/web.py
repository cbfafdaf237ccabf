"""The steps of The Island's wizard."""

from collections.abc import Mapping, Sequence

from wtforms import FieldList, Form, FormField

from webapp.games.the_island import GAME, rules
from webapp.games.the_island.document import SCORE_LABELS, WEAPON_LIMIT, Combatant, Kind, Style
from webapp.i18n import english, lazy
from webapp.web.forms import Needed, Pick, Text
from webapp.web.game_pages import GamePages
from webapp.web.wizard.steps import LOOKS, REVIEW, Step

_STYLES = [
    ("", lazy("No")),
    (Style.FIREARM, lazy("A firearm")),
    (Style.BLAST, lazy("Hurts all nearby")),
]
_NEW_ATTACK = {"name": "", "damage": "1d6"}


class _WhoForm(Form):
    name = Needed(lazy("Name"))
    kind = Pick(lazy("Person or beast?"), choices=[(kind.value, kind.label) for kind in Kind])
    notes = Text(lazy("Notes"))


class _WeaponForm(Form):
    name = Needed(lazy("What is it called?"))
    damage = Text(lazy("Damage dice"))
    style = Pick(lazy("Anything special?"), choices=_STYLES)


class _WeaponsForm(Form):
    weapons = FieldList(FormField(_WeaponForm), max_entries=WEAPON_LIMIT)


class _WhoStep(Step[Combatant]):
    slug = "who"
    title = lazy("Who")
    heading = lazy("Who is on the island?")
    template = "games/the_island/wizard/who.html"
    form = _WhoForm
    covers = ("name", "kind", "notes")


class _ScoresStep(Step[Combatant]):
    slug = "scores"
    title = lazy("Scores")
    heading = lazy("How good in a fight?")
    template = "games/the_island/wizard/scores.html"
    form = type("ScoresForm", (Form,), {key: Needed(label) for key, label in SCORE_LABELS.items()})
    covers = tuple(SCORE_LABELS)

    def context(self, monster: Combatant) -> Mapping[str, object]:
        advice = rules.advice_on(monster)
        return {"facts": _rows(monster), "ranges": rules.ranges_for(monster), "advice": advice}


class _WeaponsStep(Step[Combatant]):
    slug = "weapons"
    title = lazy("Weapons")
    heading = lazy("What does it fight with?")
    template = "games/the_island/wizard/weapons.html"
    form = _WeaponsForm
    covers = ("weapons",)

    def context(self, monster: Combatant) -> Mapping[str, object]:
        listed_names = [rules.listed_name(weapon) for weapon in monster.weapons]
        return {
            "weapon_list": rules.by_damage(),
            "english": english,
            "carried": set(listed_names),
            "listed_places": {index for index, name in enumerate(listed_names) if name},
        }

    def pressed(self, monster: Combatant, verb: str, argument: str) -> Combatant:
        if verb == "add":
            return monster.changed(weapons=(*monster.weapons, _NEW_ATTACK))
        if verb == "take":
            return monster.changed(weapons=(*_without(argument, monster), {"name": argument}))
        if verb == "drop":
            return monster.changed(weapons=_without(argument, monster))
        return super().pressed(monster, verb, argument)


def _rows(combatant: Combatant) -> Mapping[str, object]:
    return {"die": rules.DIE, "rows": rules.rows_of(combatant)}


def _without(name: str, combatant: Combatant) -> Sequence[object]:
    return [weapon for weapon in combatant.weapons if rules.listed_name(weapon) != name]


PAGES = GamePages(
    GAME,
    (_WhoStep(), _ScoresStep(), _WeaponsStep(), LOOKS, REVIEW),
    facts=_rows,
    dossier="games/the_island/dossier.html",
    dice_extras="games/the_island/dossier.html",
)
