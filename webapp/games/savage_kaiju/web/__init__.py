"""The steps of the Kaiju for Savage Worlds wizard."""

from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Any

from flask import request
from wtforms import Form, FormField

from webapp.games.savage_kaiju import GAME
from webapp.games.savage_kaiju.document import HouseRules, Kaiju
from webapp.games.savage_kaiju.paper import sheet_of
from webapp.games.savage_kaiju.rules import editing, ledger
from webapp.games.savage_kaiju.rules.build import Build
from webapp.games.savage_kaiju.rules.catalogue import shared_with
from webapp.games.savage_kaiju.rules.entries import Kind
from webapp.games.savage_kaiju.rules.surprise import choose_for
from webapp.games.savage_kaiju.rules.traits import ATTRIBUTES, SKILLS, label_of, trait_named
from webapp.games.savage_kaiju.rules.words import (
    MOTIVATION_LABELS,
    ORIGIN_LABELS,
    in_english,
    worded,
)
from webapp.games.savage_kaiju.web import advice, catalogue, dice
from webapp.games.savage_kaiju.web.shelves import FAVOURITE_SKILLS, shelves_for
from webapp.i18n import lazy, lazy_pgettext
from webapp.web.access import Right, open_saved
from webapp.web.forms import Needed, Text
from webapp.web.game_pages import GamePages
from webapp.web.saving import table_of
from webapp.web.wizard.steps import LOOKS, REVIEW, Step

_USUAL = {"origin": ORIGIN_LABELS, "motivation": MOTIVATION_LABELS}


class _IdeaForm(Form):
    name = Needed(lazy("Name"))
    origin = Text(lazy("Where did it come from?"))
    motivation = Text(lazy("What does it want?"))
    notes = Text(lazy("Its story"))


class _AdvancesForm(Form):
    advances = Needed(lazy("Advances"))


class _HouseRulesForm(Form):
    advances = Text(
        lazy("Advances for each kaiju"), description=lazy("Leave it empty, and each keeps its own")
    )


class _IdeaStep(Step[Kaiju]):
    slug = "idea"
    title = lazy("Idea")
    heading = lazy("What has woken up?")
    template = "games/savage_kaiju/wizard/idea.html"
    form = _IdeaForm
    covers = ("name", "origin", "motivation", "notes")

    def values(self, monster: Kaiju) -> dict[str, Any]:
        usual = {field: str(worded(field, getattr(monster, field))) for field in _USUAL}
        return super().values(monster) | usual

    def entered(self, form: Form, data: dict[str, Any]) -> dict[str, Any]:
        # A box shows a usual answer in the reader's language, and the document keeps its English.
        entered = super().entered(form, data)
        changed = (field for field in _USUAL if entered.get(field) not in (None, data.get(field)))
        return entered | {field: in_english(field, entered[field]) for field in changed}

    def context(self, monster: Kaiju) -> Mapping[str, object]:
        return {"usual": _USUAL}


class _SpendingStep(Step[Kaiju]):
    """A step that spends points on one part of the document, and can do so for the player."""

    def __init__(self, part: str, title: str, heading: str) -> None:
        self.slug, self.title, self.heading = part, title, heading
        self.template = f"games/savage_kaiju/wizard/{part}.html"
        self.covers = (part,)

    def context(self, monster: Kaiju) -> Mapping[str, object]:
        build = Build(monster)
        return {"build": build, "ledger": ledger.ledger_of(build), "points": ledger}

    def pressed(self, monster: Kaiju, verb: str, argument: str) -> Kaiju:
        if verb == "choose":
            return choose_for(_with_all_on_offer(monster), self.slug, Random())
        return super().pressed(monster, verb, argument)


class _PicksStep(_SpendingStep):
    def __init__(self, kind: Kind, title: str, heading: str, form: type[Form] = Form) -> None:
        super().__init__(kind.value, title, heading)
        self.kind, self.form = kind, form

    def context(self, monster: Kaiju) -> Mapping[str, object]:
        return {**super().context(monster), "shelves_at": partial(shelves_for, monster, self.kind)}

    def pressed(self, monster: Kaiju, verb: str, argument: str) -> Kaiju:
        if verb == "add":
            return editing.take(_with_all_on_offer(monster), self.kind, argument)
        if verb == "remove":
            return editing.drop(monster, self.kind, argument)
        return super().pressed(monster, verb, argument)


class _DiceStep(_SpendingStep):
    def __init__(self, part: str, traits: tuple[str, ...], title: str, heading: str) -> None:
        super().__init__(part, title, heading)
        dice = type("Dice", (Form,), {trait: Text(label_of(trait)) for trait in traits})
        self.traits, self.form = traits, type("DiceForm", (Form,), {part: FormField(dice)})

    def values(self, monster: Kaiju) -> dict[str, Any]:
        dice = Build(monster).dice
        return {self.slug: {trait: str(dice[trait]) for trait in self.traits}}

    def context(self, monster: Kaiju) -> Mapping[str, object]:
        tip = partial(advice.tip_on, Build(monster))
        return {**super().context(monster), "tip_on": tip, "favourites": FAVOURITE_SKILLS}

    def pressed(self, monster: Kaiju, verb: str, argument: str) -> Kaiju:
        trait = trait_named(argument.partition(".")[2])
        if trait and verb in ("more", "less"):
            return editing.stepped(monster, trait, 1 if verb == "more" else -1)
        return super().pressed(monster, verb, argument)


def _with_all_on_offer(kaiju: Kaiju) -> Kaiju:
    """With all of its table's entries. Saving keeps just those that it has then picked."""
    table = table_of(open_saved((request.view_args or {})["monster_id"], Right.EDIT))
    if not table or not isinstance(table.house_rules, HouseRules):
        return kaiju
    return kaiju.changed(catalogue=shared_with(kaiju, table.house_rules.catalogue))


PAGES = GamePages(
    GAME,
    (
        _IdeaStep(),
        _PicksStep(Kind.ABILITIES, lazy_pgettext("kaiju", "Body"), lazy("What can its body do?")),
        _PicksStep(Kind.HINDRANCES, lazy("Flaws"), lazy("Nobody is perfect")),
        _DiceStep(
            "attributes", ATTRIBUTES, lazy_pgettext("kaiju", "Might"), lazy("How mighty is it?")
        ),
        _DiceStep("skills", tuple(SKILLS), lazy("Skills"), lazy("What is it good at?")),
        _PicksStep(
            Kind.EDGES, lazy_pgettext("kaiju", "Edges"), lazy("Any special tricks?"), _AdvancesForm
        ),
        LOOKS,
        REVIEW,
    ),
    house_rules_form=_HouseRulesForm,
    blueprints=(catalogue.blueprint, dice.blueprint),
    facts=sheet_of,
    dossier="games/savage_kaiju/dossier.html",
    dice_extras="games/savage_kaiju/dice_extras.html",
    table_extras="games/savage_kaiju/table_extras.html",
)
