"""The monster file for Kaiju for Savage Worlds."""

from functools import cache
from typing import Annotated

from pydantic import BeforeValidator, Field, create_model, model_validator

from webapp.core.document import Givable, Monster
from webapp.core.fields import Name, at_most, line, one_of, whole
from webapp.core.part import Named, Part
from webapp.core.words import slug
from webapp.games.savage_kaiju.rules.entries import (
    EFFECT_LIMIT,
    EFFECTS,
    TEXT_LIMIT,
    TOUGHNESS_LIMIT,
    WOUND_LIMIT,
    Catalogue,
    Kind,
    Title,
    Weight,
)
from webapp.games.savage_kaiju.rules.traits import ATTRIBUTES, SKILLS, STARTS, Die, trait_named
from webapp.games.savage_kaiju.rules.words import MOTIVATION_LABELS, ORIGIN_LABELS
from webapp.i18n import lazy, lazy_pgettext

PICK_LIMIT = 60
ADVANCE_LIMIT = 60
ORIGINS = tuple(each.english for each in ORIGIN_LABELS)
MOTIVATIONS = tuple(each.english for each in MOTIVATION_LABELS)
TINY = -4  # the least Size

# Each comes after those that it follows from.
GIVABLE = {
    "size": Givable(EFFECTS["size"], range(TINY, EFFECT_LIMIT + 1)),
    "pace": Givable(EFFECTS["pace"], range(EFFECT_LIMIT + 1)),
    "parry": Givable(EFFECTS["parry"], range(EFFECT_LIMIT + 1)),
    "armor": Givable(EFFECTS["armor"], range(TOUGHNESS_LIMIT + 1)),
    "toughness": Givable(EFFECTS["toughness"], range(1, TOUGHNESS_LIMIT + 1), in_brackets="armor"),
    "wounds": Givable(EFFECTS["wounds"], range(WOUND_LIMIT + 1)),
    "bennies": Givable(EFFECTS["bennies"], range(EFFECT_LIMIT + 1)),
    "flying_pace": Givable(EFFECTS["flight"], range(EFFECT_LIMIT + 1)),
    "wild_card": Givable(lazy("Wild Card")),
    "heavy_armor": Givable(lazy("Heavy Armor")),
    "heavy_weapons": Givable(lazy("Heavy Weapons")),
    "limbs": Givable(lazy("A kaiju's Limbs and Stomp")),
}

_APART = "\t"  # which no name or choice can hold
_die = cache(Die.read)  # only ever given dice that have been read once, and they are few


def _usual_spelling(usual: tuple[str, ...]) -> BeforeValidator:
    by_slug = {slug(each): each for each in usual}
    return BeforeValidator(lambda value: by_slug.get(slug(str(value)), value))


class _Dice(Part):
    @model_validator(mode="before")
    @classmethod
    def _match_spellings(cls, data: object) -> object:
        if isinstance(data, dict) and not any(str(key).lower() == "vigor" for key in data):
            return {"vigor" if trait_named(str(k)) == "vigor" else k: v for k, v in data.items()}
        return data


def _dice(name: str, traits: tuple[str, ...]) -> type[Part]:
    """A group with a die for each trait, which is its starting die if it is left out."""

    def die(trait: str) -> object:
        read = BeforeValidator(lambda value: str(Die.read(value) or STARTS[trait]))
        return Annotated[str, read], str(STARTS[trait])

    group: type[Part] = create_model(name, __base__=_Dice, **{t: die(t) for t in traits})  # type: ignore[call-overload]
    return group


Attributes = _dice("Attributes", ATTRIBUTES)
Skills = _dice("Skills", tuple(SKILLS))
Advances = Annotated[int, whole(0, ADVANCE_LIMIT)]


class Pick(Named):
    """An ability, Hindrance or Edge, by name. What is taken twice is listed twice."""

    name: Title
    severity: Annotated[Weight, one_of(Weight)] | None = None
    choice: Name = ""
    note: Annotated[str, line(TEXT_LIMIT)] = ""


def handle_of(name: str, severity: Weight | None, choice: str) -> str:
    """Return a pick as text that can't be misread, as the label "Breath (Acid)" can."""
    return _APART.join((name, severity or "", choice))


def pick_from(handle: str) -> Pick:
    """Return the pick that a handle stands for, or a label such as "Bloodlust (Major)"."""
    fields = zip(("name", "severity", "choice"), handle.split(_APART), strict=False)
    return Pick.read({name: value for name, value in fields if value or name == "name"})


class Kaiju(Monster):
    """A player's choices for one kaiju."""

    givable = GIVABLE

    origin: Annotated[Name, _usual_spelling(ORIGINS)] = ""
    motivation: Annotated[Name, _usual_spelling(MOTIVATIONS)] = ""
    advances: Advances = 0
    attributes: Attributes = Field(default_factory=Attributes)  # type: ignore[valid-type]
    skills: Skills = Field(default_factory=Skills)  # type: ignore[valid-type]
    abilities: Annotated[
        tuple[Pick, ...], at_most(PICK_LIMIT, lazy_pgettext("kaiju", "abilities"))
    ] = ()
    hindrances: Annotated[
        tuple[Pick, ...], at_most(PICK_LIMIT, lazy_pgettext("kaiju", "Hindrances"))
    ] = ()
    edges: Annotated[tuple[Pick, ...], at_most(PICK_LIMIT, lazy_pgettext("kaiju", "Edges"))] = ()
    catalogue: Catalogue = Field(default_factory=Catalogue)  # what the built-in one lacks

    def picks(self, kind: Kind) -> tuple[Pick, ...]:
        """Return its abilities, its Hindrances or its Edges."""
        picks: tuple[Pick, ...] = getattr(self, kind)
        return picks

    def written(self, trait: str) -> Die:
        """Return the die that the file gives a trait."""
        return _die(getattr(self.skills if trait in SKILLS else self.attributes, trait))

    def with_dice(self, dice: dict[str, Die]) -> "Kaiju":
        """Return it with other dice for some traits."""
        skills = {trait: str(die) for trait, die in dice.items() if trait in SKILLS}
        attributes = {trait: str(die) for trait, die in dice.items() if trait not in SKILLS}
        return self.changed(
            attributes=dict(self.attributes) | attributes, skills=dict(self.skills) | skills
        )


class HouseRules(Part):
    """What the host of a table sets for everyone."""

    advances: Advances | None = None
    catalogue: Catalogue = Field(default_factory=Catalogue)
