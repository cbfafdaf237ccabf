"""A page of a game's wizard, and the steps that are the same in every game."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any, Generic, TypeVar
from urllib.parse import urlencode

from flask import request, url_for
from wtforms import Form, FormField

from webapp.art.drawing import looks_of
from webapp.core.document import ATTACK_LIMIT, Givable, Monster
from webapp.core.fields import read_text
from webapp.core.looks import Looks, random_looks
from webapp.core.report import Problem
from webapp.errors import Fault, Refusal, refused_as
from webapp.games.registry import game_of, read_monster
from webapp.i18n import lazy
from webapp.web.forms import Pick, Text, field_name, holder_of, leaves, merged
from webapp.web.wizard.looks import PICKERS

M = TypeVar("M", bound=Monster)


class Step(Generic[M]):
    """A form whose fields are named as the document's are, and the buttons beside them.

    Its template has a block `fields`, which is sent again after every change, and may have a
    block `extras`, which is not. A button's value is a verb and an argument: `more:pool`,
    `less:pool`, `set:pool=45`, `remove:powers[2]` and `invent:name` work on any step.
    """

    slug: str
    title: str
    heading: str
    template: str
    form: type[Form] = Form
    covers: tuple[str, ...] = ()  # problems whose field starts so are mended on this step
    takes_photo = False
    on_enter = ""  # the value of a button that Enter, and leaving the step, press too

    def mends_any(self, problems: Iterable[Problem]) -> bool:
        """Say whether any of these problems is mended on this step."""
        return any(problem.field.startswith(self.covers) for problem in problems)

    def values(self, monster: M) -> dict[str, Any]:
        """What the form shows."""
        return monster.to_data()

    def entered(self, form: Form, data: dict[str, Any]) -> dict[str, Any]:
        """The document's data with the form's laid over it."""
        changed: dict[str, Any] = merged(data, form.data)
        return changed

    def read(self, monster: M, data: dict[str, Any]) -> M:
        """The monster that the `entered` data describes. It may refuse, naming the fields."""
        return monster.read(data)

    def context(self, monster: M) -> Mapping[str, object]:
        """Anything more that the template needs."""
        return {}

    def pressed(self, monster: M, verb: str, argument: str) -> M:
        """The monster after a button is pressed. A button that means nothing does nothing."""
        if verb == "invent":
            return monster.changed(name=game_of(monster).invent_name(Random()))
        data = monster.to_data()
        path, _, value = argument.partition("=")
        holder, key = holder_of(data, path)
        if verb == "set" and isinstance(holder, dict) and field_name(path) in self._names(monster):
            holder[key] = value
        elif verb in ("more", "less") and isinstance(holder, dict) and type(holder.get(key)) is int:
            holder[key] += 1 if verb == "more" else -1
        elif verb == "remove" and isinstance(holder, list) and key in range(len(holder)):
            del holder[int(key)]
        return monster.read(data)

    def _names(self, monster: M) -> set[str]:
        return {field.name for field in leaves(self.form(data=self.values(monster)))}


def _picker(name: str) -> Pick:
    title, labels = PICKERS[name]
    return Pick(title, choices=[(choice.value, label) for choice, label in labels.items()])


class LooksForm(Form):
    """A picker for each part of the looks."""

    looks: "FormField[Form]" = FormField(
        type("Pickers", (Form,), {name: _picker(name) for name in Looks.model_fields})
    )


class LooksStep(Step[Monster]):
    """Picks a body and colours, or takes a photo."""

    slug = "looks"
    title = lazy("Looks")
    heading = lazy("What does it look like?")
    template = "pages/wizard/looks.html"
    form = LooksForm
    covers = ("looks", "picture")
    takes_photo = True

    def values(self, monster: Monster) -> dict[str, Any]:
        return {"looks": looks_of(monster).to_data()}

    def entered(self, form: Form, data: dict[str, Any]) -> dict[str, Any]:
        # The form ticks what the artist chose, but those become the player's only on a change.
        shown = looks_of(read_monster(data)).to_data()
        untouched = all(shown[name] == choice for name, choice in form.data["looks"].items())
        return data if untouched else super().entered(form, data)

    def context(self, monster: Monster) -> Mapping[str, object]:
        address, body = url_for("pictures.sample"), looks_of(monster).body

        def sample_url(name: str, value: str) -> str:
            """Each choice is shown on this monster's body, and on nothing else that may change."""
            chosen = {"body": body, name: value}
            return f"{address}?{urlencode(chosen)}"

        return {"sample_url": sample_url}

    def pressed(self, monster: Monster, verb: str, argument: str) -> Monster:
        if verb == "shuffle":
            return monster.changed(looks=random_looks(Random()))
        if verb == "remove":
            return monster.changed(picture="")
        return monster


class NpcStep(Step[Monster]):
    """Takes the numbers that an NPC is given, and its attacks, each as a line of text."""

    slug = "npc"
    title = lazy("Villain")
    heading = lazy("What makes it dangerous?")
    template = "pages/wizard/npc.html"
    covers = ("given",)
    on_enter = "attack:attack"

    def __init__(self, givable: Mapping[str, Givable]) -> None:
        answers = [("", lazy("As usual")), ("True", lazy("Yes")), ("False", lazy("No"))]
        boxes = {
            name: Text(each.label) if each.allowed else Pick(each.label, choices=answers)
            for name, each in givable.items()
        }
        fields = {
            "attack": Text(lazy("Add an attack")),
            "given": FormField(type("Given", (Form,), boxes)),
        }
        self.form = type("NpcForm", (Form,), fields)

    def values(self, monster: Monster) -> dict[str, Any]:
        return {"given": dict(monster.given)}

    def entered(self, form: Form, data: dict[str, Any]) -> dict[str, Any]:
        return {"given": form.data["given"]}

    def read(self, monster: Monster, data: dict[str, Any]) -> Monster:
        given, faults = {}, []
        for name, typed in data["given"].items():
            try:
                if typed is not None:
                    given[name] = monster.givable[name].read(typed)
            except ValueError as error:
                faults.append(Fault(f"given.{name}", str(error)))
        if faults:
            raise Refusal.of(faults)
        return monster if given == monster.given else monster.changed(given=given)

    def context(self, monster: Monster) -> Mapping[str, object]:
        return {"attacks": game_of(monster).attacks(monster)}

    def pressed(self, monster: Monster, verb: str, argument: str) -> Monster:
        game = game_of(monster)
        if verb == "remove":
            places = {f"attacks[{index}]": index for index in range(len(game.attacks(monster)))}
            return game.without_attack(monster, places[argument]) if argument in places else monster
        if verb != "attack":
            return monster
        try:
            with refused_as("attack"):
                text = read_text(request.form.get("attack", ""), ATTACK_LIMIT, one_line=True)
            return game.with_attack(monster, text) if text else monster
        except Refusal as refusal:
            raise Refusal(refusal.faults[0].message, "attack") from None


class ReviewStep(Step[Monster]):
    """Shows what is left to mend, and the ways to take the monster away."""

    slug = "review"
    title = lazy("Review")
    heading = lazy("Ready to stomp?")
    template = "pages/wizard/review.html"


LOOKS = LooksStep()
REVIEW = ReviewStep()
