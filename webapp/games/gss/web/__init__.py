"""The steps of the GSS wizard."""

from collections.abc import Mapping
from typing import Any

from wtforms import FieldList, Form, FormField

from webapp.games.gss import GAME
from webapp.games.gss.document import (
    FIELD_WORDS,
    LIST_LIMIT,
    OWN_LIMIT,
    SHORT_NAMES,
    STAT_LABELS,
    Category,
    GssMonster,
    Resisting,
    Role,
    Shrinking,
    Timing,
)
from webapp.games.gss.paper import LINES_TO_A_PAGE
from webapp.games.gss.rules.effects import effect_of
from webapp.games.gss.rules.glossary import SHELVES
from webapp.games.gss.rules.hordes import HordeRules
from webapp.games.gss.rules.line import legend_for, line_of
from webapp.games.gss.rules.profile import MEANINGS
from webapp.games.gss.rules.roles import ROLES, TIERS, in_play, recast, spare_fields
from webapp.games.gss.web.glossary import blueprint, entries_on_offer
from webapp.i18n import lazy
from webapp.i18n.formats import listed
from webapp.web.forms import Needed, Pick, Text, field_name, merged, steps_of, value_at
from webapp.web.game_pages import GamePages
from webapp.web.wizard.steps import LOOKS, REVIEW, Step

_NEW_ITEMS: dict[str, object] = {"attacks": {"damage": "1d6"}, "kaiju.weaknesses": ""}
_NEW_ITEMS |= {path: {} for path in ("abilities", *SHELVES)}
_COUNTS = ("reactions", "horde-actions", *(f"stats-{name}" for name in SHORT_NAMES))
_RESISTING = {
    Resisting.HALF_DOWN: lazy("Halved, rounding down"),
    Resisting.HALF_UP: lazy("Halved, rounding up"),
    Resisting.QUARTER: lazy("Quartered, rounding down"),
    Resisting.FULL: lazy("Taken in full"),
}
_SHRINKING = {
    Shrinking.UP: lazy("Fall with its health, rounding up"),
    Shrinking.DOWN: lazy("Fall with its health, rounding down"),
    Shrinking.NEVER: lazy("Never fall"),
}
_TIMING = {Timing.NEXT_ROUND: lazy("From the next round"), Timing.AT_ONCE: lazy("At once")}
_NO_USE = {
    Role.NORMAL: lazy("A normal monster has no use for its {things}."),
    Role.MINION: lazy("A minion has no use for its {things}."),
    Role.BOSS: lazy("A boss has no use for its {things}."),
    Role.HORDE: lazy("A horde has no use for its {things}."),
    Role.KAIJU: lazy("A kaiju has no use for its {things}."),
}


def _ruling(label: str, words: Mapping[Any, str]) -> Pick:
    """The first choice is the usual one, which a document leaves out."""
    usual, *others = ((str(value), text) for value, text in words.items())
    return Pick(label, choices=[("", usual[1]), *others])


class _ConceptForm(Form):
    name = Needed(lazy("Name"))
    category = Pick(
        lazy("What sort of creature is it?"),
        choices=[(each.value, each.label) for each in Category],
    )
    intelligence = Pick(
        lazy("How clever is it?"), choices=[(str(n), t.label) for n, t in TIERS.items()]
    )


class _OwnStatisticForm(Form):
    title = Needed()
    value = Needed()


class _HordeForm(Form):
    dice = Text(lazy("Damage dice against each foe"))
    actions = Text(lazy("Special actions"))
    resisting = _ruling(lazy("Melee and missile damage is…"), _RESISTING)
    shrinking = _ruling(lazy("Its dice…"), _SHRINKING)
    timing = _ruling(lazy("Its dice change…"), _TIMING)


class _KaijuForm(Form):
    mind_effects = Pick(
        lazy("Do mind effects work on it?"), choices=[("True", lazy("Yes")), ("False", lazy("No"))]
    )
    weaknesses = FieldList(Needed(), max_entries=LIST_LIMIT)


class _NumbersForm(Form):
    stats: "FormField[Form]" = FormField(
        type("Physical", (Form,), {name: Text(label) for name, label in STAT_LABELS.items()})
    )
    own = FieldList(FormField(_OwnStatisticForm), max_entries=OWN_LIMIT)
    new_statistic = Text(lazy("Add a statistic of your own"))
    # The button that was pressed: a new statistic is added by its own, or by leaving the step.
    do = Text()
    go = Text()
    reactions = Text(lazy("Reactions"))
    horde = FormField(_HordeForm)
    kaiju = FormField(_KaijuForm)


class _AttackForm(Form):
    name = Text(lazy("Name"))
    damage = Text(lazy("Damage"))
    to_hit = Text(lazy("To hit"))
    effect = Text(lazy("What else does it do?"))


class _EntryForm(Form):
    name = Text(lazy("Name"))
    text = Text(lazy("What does it do?"))


class _AbilityForm(_EntryForm):
    cost = Needed(lazy("Cost"))


class _MovesForm(Form):
    attacks = FieldList(FormField(_AttackForm), max_entries=LIST_LIMIT)
    abilities = FieldList(FormField(_AbilityForm), max_entries=LIST_LIMIT)
    manoeuvres = FieldList(FormField(_EntryForm), max_entries=LIST_LIMIT)


class _TraitsForm(Form):
    traits = FieldList(FormField(_EntryForm), max_entries=LIST_LIMIT)
    notes = Text(lazy("Notes"))


class GssStep(Step[GssMonster]):
    """A step with buttons such as `role:boss`, `add:attacks` and `use:traits=Flying`."""

    def context(self, monster: GssMonster) -> Mapping[str, object]:
        line, spare = line_of(monster), spare_fields(monster)
        things = listed(FIELD_WORDS[path] for path in spare)
        return {
            "line": line,
            "legend": legend_for([line]),
            "roles": ROLES,
            "tiers": TIERS,
            "meanings": MEANINGS,
            "spare": spare,
            "no_use": str(_NO_USE[monster.role]).format(things=things),
            "horde": HordeRules.of(in_play(monster)),
            "entries_on_offer": entries_on_offer,
            "promises": {
                f"{path}-{index}": effect_of(entry, monster).promise
                for path in ("abilities", "manoeuvres")
                for index, entry in enumerate(getattr(monster, path))
            },
        }

    def pressed(self, monster: GssMonster, verb: str, argument: str) -> GssMonster:
        path, _, name = argument.partition("=")
        if verb == "role" and argument in list(Role):
            return recast(monster, Role(argument))
        if verb == "remove" and argument == "spare":
            return in_play(monster)
        if verb == "add" and path in _NEW_ITEMS:
            items = value_at(monster.to_data(), path) or []
            return _with(monster, path, [*items, _NEW_ITEMS[path]])
        if verb == "use" and path in SHELVES:
            return _using(monster, path, name)
        return super().pressed(monster, verb, argument)


class Concept(GssStep):
    """Its name, role, category and intelligence."""

    slug = "concept"
    title = lazy("Concept")
    heading = lazy("What do the heroes face?")
    template = "games/gss/wizard/concept.html"
    form = _ConceptForm
    covers = ("name", "category", "role", "intelligence")


class Numbers(GssStep):
    """Its statistics, and the numbers of its role."""

    slug = "numbers"
    title = lazy("Numbers")
    heading = lazy("How tough is it?")
    template = "games/gss/wizard/numbers.html"
    form = _NumbersForm
    covers = ("stats", "reactions", "horde", "kaiju")

    def values(self, monster: GssMonster) -> dict[str, Any]:
        data = monster.to_data()
        # The usual rulings are the chips that have no value.
        given = data.get("horde", {}).items()
        horde = {name: value for name, value in given if value != getattr(HordeRules, name, None)}
        own = [{"title": label, "value": value} for label, value in monster.stats.own.items()]
        return data | {"own": own, "horde": horde}

    def entered(self, form: Form, data: dict[str, Any]) -> dict[str, Any]:
        typed = dict(form.data)
        own = {each["title"]: each["value"] for each in typed.pop("own")}
        new, button, onward = typed.pop("new_statistic"), typed.pop("do"), typed.pop("go")
        if new and (onward or button == "add:own"):
            own.setdefault(new.strip(), 1)
        physical = {name: value for name, value in typed["stats"].items() if value is not None}
        return dict(merged(data, typed), stats=own | physical)

    def pressed(self, monster: GssMonster, verb: str, argument: str) -> GssMonster:
        match verb, steps_of(argument):
            case "remove", ["own", int(index)]:
                gone = list(monster.stats.own)[index : index + 1]
                return monster.changed(stats=dict(monster.stats) | dict.fromkeys(gone))
            case "more", _ if field_name(argument) in _COUNTS:
                if value_at(monster.to_data(), argument) is None:
                    return _with(monster, argument, 1)
        return super().pressed(monster, verb, argument)


class Moves(GssStep):
    """Its attacks, abilities and manoeuvres."""

    slug = "moves"
    title = lazy("Moves")
    heading = lazy("How does it fight?")
    template = "games/gss/wizard/moves.html"
    form = _MovesForm
    covers = ("attacks", "abilities", "manoeuvres")


class Traits(GssStep):
    """Its traits and notes."""

    slug = "traits"
    title = lazy("Traits")
    heading = lazy("What is special about it?")
    template = "games/gss/wizard/traits.html"
    form = _TraitsForm
    covers = ("traits", "notes")


def _with(monster: GssMonster, path: str, value: object) -> GssMonster:
    for name in reversed(steps_of(path)):
        value = {name: value}
    return monster.read(merged(monster.to_data(), value))


def _using(monster: GssMonster, shelf: str, name: str) -> GssMonster:
    """With an entry from the glossary, unless it has one of that name."""
    has = getattr(monster, shelf)
    if any(entry.name.casefold() == name.casefold() for entry in has):
        return monster
    own, ideas = entries_on_offer(shelf)
    return monster.changed(**{shelf: (*has, *(each for each in own + ideas if each.name == name))})


PAGES = GamePages(
    GAME,
    (Concept(), Numbers(), Moves(), Traits(), LOOKS, REVIEW),
    blueprints=(blueprint,),
    facts=lambda _: LINES_TO_A_PAGE,
    dossier="games/gss/dossier.html",
    review_extras="games/gss/review_extras.html",
)
