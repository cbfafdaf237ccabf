"""Monster Island's pages: the steps of its wizard, and what it adds to the others."""

from collections.abc import Iterable, Mapping
from typing import Any

from wtforms import FieldList, Form, FormField

from webapp.games.monster_island import GAME
from webapp.games.monster_island.document import (
    BIG_POOL,
    LOWEST_SCORE,
    POWER_LIMIT,
    SCORE_LABELS,
    STANDARD_POOL,
    GiantMonster,
    Origin,
    Threat,
)
from webapp.games.monster_island.rules import elements
from webapp.games.monster_island.rules.powers import (
    WHAT_IT_FEEDS,
    WHICH_ACTION,
    CloseAction,
    Feeds,
    Kind,
    Power,
)
from webapp.games.monster_island.rules.profile import SCORE_COST
from webapp.games.monster_island.solo import LADDER
from webapp.games.monster_island.web import attack, learning, worksheet
from webapp.games.monster_island.web.advice import advice_on, spar
from webapp.games.monster_island.web.reference import reference
from webapp.i18n import cache_per_language, lazy, lazy_pgettext
from webapp.web.forms import Needed, Pick, Picks, Text
from webapp.web.game_pages import GamePages
from webapp.web.wizard.steps import LOOKS, REVIEW, Step

_USUAL_POOLS = (STANDARD_POOL, BIG_POOL)


def _labelled(choices: Iterable[Origin | Threat | CloseAction | Feeds]) -> list[tuple[str, str]]:
    return [(each.value, each.label) for each in choices]


class _ConceptForm(Form):
    name = Needed(lazy("Name"))
    origins = Picks(lazy("Where did it come from?"), choices=_labelled(Origin))
    pool = Needed(lazy("Points to spend"))


class _ScoresForm(Form):
    strength = Needed(SCORE_LABELS["strength"])
    reflexes = Needed(SCORE_LABELS["reflexes"])
    health = Needed(SCORE_LABELS["health"])
    mind = Needed(SCORE_LABELS["mind"])


class _AttributesForm(Form):
    attributes = FormField(_ScoresForm)


class _PowerForm(Form):
    kind = Needed()
    name = Text(lazy("What do you call it?"))
    level = Needed(lazy("Level"))
    element = Text(lazy("Element"))
    action = Pick(WHICH_ACTION.question, choices=_labelled(CloseAction))
    feeds = Pick(WHAT_IT_FEEDS.question, choices=_labelled(Feeds))


class _PowersForm(Form):
    powers = FieldList(FormField(_PowerForm), max_entries=POWER_LIMIT)


class _FirstAppearanceForm(Form):
    place = Text(lazy("Where was it first seen?"))
    year = Text(lazy("In what year?"))


class _DossierForm(Form):
    first_appearance = FormField(_FirstAppearanceForm)
    threat = Pick(
        lazy("Threat level"), choices=[*_labelled(Threat), ("", lazy_pgettext("threat", "Unknown"))]
    )
    history = Text(lazy("Its story"))
    notes = Text(lazy("Notes"))


class _HouseRulesForm(Form):
    pool = Needed(lazy("Points for each monster"))
    reflexes_cap = Text(
        lazy("Highest Reflexes"), description=lazy("Leave it empty for the usual cap")
    )


class _ConceptStep(Step[GiantMonster]):
    slug = "concept"
    title = lazy("Concept")
    heading = lazy("Who goes there?")
    template = "games/monster_island/wizard/concept.html"
    form = _ConceptForm
    covers = ("name", "origins", "pool")

    def context(self, monster: GiantMonster) -> Mapping[str, object]:
        return {"usual_pools": _USUAL_POOLS}


class _AttributesStep(Step[GiantMonster]):
    slug = "attributes"
    title = lazy("Attributes")
    heading = lazy("How mighty is it?")
    template = "games/monster_island/wizard/attributes.html"
    form = _AttributesForm
    covers = ("attributes",)

    def context(self, monster: GiantMonster) -> Mapping[str, object]:
        return {
            "advice": advice_on(monster),
            "lowest": LOWEST_SCORE,
            "cost": SCORE_COST,
            "sparring": spar(monster),
        }


@cache_per_language()
def _elements_by_label() -> Mapping[str, str]:
    """A box shows one of our elements in the reader's language, and files have it in English."""
    ours = (*elements.BLASTS, *elements.ABSORBED, *elements.IMMUNITIES)
    return {str(elements.label(each)): each for each in ours}


class _PowersStep(Step[GiantMonster]):
    slug = "powers"
    title = lazy("Powers")
    heading = lazy("What can it do?")
    template = "games/monster_island/wizard/powers.html"
    form = _PowersForm
    covers = ("powers", "points")

    def values(self, monster: GiantMonster) -> dict[str, Any]:
        data = monster.to_data()
        for entry in data.get("powers", ()):
            if "element" in entry:
                entry["element"] = str(elements.label(entry["element"]))
        return data

    def entered(self, form: Form, data: dict[str, Any]) -> dict[str, Any]:
        # Another tab may have changed the list, and one power must not inherit another's fields.
        kinds = [entry["kind"] for entry in form.data["powers"]]
        same: list[dict[str, Any]] = [
            old if old["kind"] == kind else {}
            for old, kind in zip(data.get("powers", ()), kinds, strict=False)
        ]
        entered = super().entered(form, data | {"powers": same})
        ours = _elements_by_label()
        for entry in entered["powers"]:
            entry["element"] = ours.get(entry["element"], entry["element"])
        return entered

    def context(self, monster: GiantMonster) -> Mapping[str, object]:
        return {
            "rules": {kind: kind.rule for kind in Kind},
            "element_label": elements.label,
            "sparring": spar(monster),
            # A form from a stale tab can list other powers than the monster has.
            "owned": dict(enumerate(monster.powers)),
        }

    def pressed(self, monster: GiantMonster, verb: str, argument: str) -> GiantMonster:
        if verb == "add":
            return monster.changed(powers=(*monster.powers, Power.as_bought(argument)))
        return super().pressed(monster, verb, argument)


class _DossierStep(Step[GiantMonster]):
    slug = "dossier"
    title = lazy("Dossier")
    heading = lazy("The secret file")
    template = "games/monster_island/wizard/dossier.html"
    form = _DossierForm
    covers = ("first_appearance", "threat", "history", "notes")


PAGES = GamePages(
    GAME,
    (_ConceptStep(), _AttributesStep(), _PowersStep(), LOOKS, _DossierStep(), REVIEW),
    house_rules_form=_HouseRulesForm,
    blueprints=(attack.blueprint, worksheet.blueprint, learning.blueprint),
    lessons="island_learning.screen",
    reference=reference,
    ladder=LADDER,
    dossier="games/monster_island/dossier.html",
    review_extras="pages/fights/toughness_teaser.html",
    dice_extras="games/monster_island/dice_extras.html",
    table_extras="games/monster_island/table_extras.html",
    worksheet_entry="worksheet.show",
)
