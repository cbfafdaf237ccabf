"""What a catalogue holds: abilities, Edges, Hindrances and buildings, all as data."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from webapp.core import fields
from webapp.core.fields import NAME_LIMIT, Name, at_most, line, one_of, whole
from webapp.core.part import Part
from webapp.core.words import quoted, slug
from webapp.games.savage_kaiju.rules.damage import read_damage
from webapp.games.savage_kaiju.rules.traits import SKILLS, TRAITS, Rank, label_of
from webapp.i18n import Lazy, _, lazy, lazy_pgettext

ENTRY_LIMIT = 200
TEXT_LIMIT = 300
TIMES_LIMIT = 20
EFFECT_LIMIT = 99
TOUGHNESS_LIMIT = 300
WOUND_LIMIT = 30
ARMOR_IS_PART_OF_TOUGHNESS = lazy(
    "Toughness counts the Armor too, so it can't be the smaller number."
)

# The numbers that an entry can move, with their labels.
EFFECTS = {
    "pace": lazy_pgettext("kaiju", "Pace"),
    "parry": lazy_pgettext("kaiju", "Parry"),
    "toughness": lazy("Toughness"),
    "armor": lazy("Armor"),
    "size": lazy_pgettext("kaiju", "Size"),
    "wounds": lazy_pgettext("kaiju", "Wounds"),
    "bennies": lazy_pgettext("kaiju", "Bennies"),
    "reach": lazy_pgettext("kaiju", "Reach"),
    "flight": lazy("Flying Pace"),
    "running": lazy("Steps of the running die"),
    "ability_points": lazy("Ability points"),
    "soak": lazy("Soak rolls"),
    "recover": lazy("Rolls to stop being Shaken"),
    "cards": lazy("Action cards"),
    "hardy": lazy("Hardy (1 for yes)"),
    "ignore_wounds": lazy("Wound penalty ignored"),
    "ignore_scale": lazy("Scale penalty ignored"),
    "ignore_actions": lazy("Multi-Action penalty ignored"),
    "chosen_steps": lazy("Free steps in the chosen trait"),
    "chosen_rolls": lazy("Rolls of the chosen trait"),
} | {trait: lazy("{trait} rolls", trait=label_of(trait)) for trait in TRAITS}
_EFFECT_WORDS = fields.spellings(EFFECTS, {"armour": "armor"})


class Kind(StrEnum):
    """The lists that a kaiju picks from. Each is a field of the document and of a catalogue."""

    ABILITIES = "abilities"
    HINDRANCES = "hindrances"
    EDGES = "edges"

    @property
    def label(self) -> Lazy:
        """What the list is called."""
        return _KIND_LABELS[self]


_KIND_LABELS = {
    Kind.ABILITIES: lazy_pgettext("kaiju", "Abilities"),
    Kind.HINDRANCES: lazy_pgettext("kaiju", "Hindrances"),
    Kind.EDGES: lazy_pgettext("kaiju", "Edges"),
}


class Weight(StrEnum):
    """How bad a Hindrance is."""

    MINOR = "minor"
    MAJOR = "major"

    @property
    def points(self) -> int:
        """The Hindrance points that it earns."""
        return 2 if self is Weight.MAJOR else 1

    @property
    def label(self) -> Lazy:
        """Its name for people."""
        return _MAJOR if self is Weight.MAJOR else _MINOR


_MINOR, _MAJOR = lazy_pgettext("Hindrance", "Minor"), lazy_pgettext("Hindrance", "Major")


class Source(StrEnum):
    """Where a listing's numbers come from."""

    SUPPLEMENT = "supplement"
    CORE = "core"  # never checked against the book itself
    HOME_MADE = "home-made"


class Asks(StrEnum):
    """The kind of trait that a player chooses for an entry."""

    ATTRIBUTE = "attribute"
    SKILL = "skill"


@lru_cache(maxsize=2048)
def key_of(name: str) -> str:
    """Return what names are compared by. A slug would not tell "Size +1" from "Size −1"."""
    signed = re.sub(r"[-−–] ?(?=\d)", " minus ", name.replace("+", " plus "))
    return slug(signed).replace("-", "").replace("armour", "armor") or name


def read_effect(amount: object) -> int:
    """Read how far an entry moves a number."""
    return fields.read_whole(amount, -EFFECT_LIMIT, EFFECT_LIMIT)


def _read_effects(value: object) -> dict[str, int]:
    if not isinstance(value, dict):
        raise ValueError(
            _(
                "Use a group such as {example}, not {value}.",
                example='{"parry": 1}',
                value=fields.described(value),
            )
        )
    return {fields.read_choice(key, _EFFECT_WORDS): read_effect(n) for key, n in value.items()}


def _not_empty(name: str) -> str:
    if not name:
        raise ValueError(_("It needs a name. Type one in."))
    return name


def _is_damage(text: str) -> str:
    if text:
        read_damage(text)
    return text


Effects = Annotated[dict[str, int], BeforeValidator(_read_effects)]
Names = Annotated[tuple[Name, ...], at_most(12, lazy("of these"))]
Needs = Annotated[tuple[Annotated[str, line(TEXT_LIMIT)], ...], at_most(12, lazy("of these"))]
Title = Annotated[str, line(NAME_LIMIT), AfterValidator(_not_empty)]


class Listing(Part):
    """Anything in a catalogue."""

    name: Title
    text: Annotated[str, line(TEXT_LIMIT)] = ""
    source: Annotated[Source, one_of(Source)] = Source.HOME_MADE


class Entry(Listing):
    """An ability, a Hindrance or an Edge."""

    also: Names = ()  # its other names
    shelf: Name = ""
    cost: Annotated[int, whole(-EFFECT_LIMIT, EFFECT_LIMIT)] | None = None  # of an ability
    severity: Annotated[Weight, one_of(Weight)] | None = None  # of a Hindrance; None is either
    times: Annotated[int, whole(1, TIMES_LIMIT)] = 1  # for each choice, if it has any
    once_per_rank: bool | None = None
    banned: bool | None = None
    rank: Annotated[Rank, one_of(Rank)] | None = None
    needs: Needs = ()  # such as "Notice d6", "Block", "Mean or Ugly" and "not Slow"
    family: Name = ""  # versions of one thing, of which a kaiju has just one
    asks: Annotated[Asks, one_of(Asks)] | None = None
    options: Names = ()  # what to choose between, if it is not a trait
    effects: Effects = Field(default_factory=dict)
    major_effects: Effects = Field(default_factory=dict)
    damage: Annotated[str, line(NAME_LIMIT), AfterValidator(_is_damage)] = ""
    ap: Annotated[int, whole(0, EFFECT_LIMIT)] | None = None
    skill: Annotated[str, one_of(SKILLS)] | None = None  # that its attack rolls
    element: Name = ""  # what its attack breathes, in the picture

    @property
    def has_choices(self) -> bool:
        """Whether the player chooses a trait or an option for it."""
        return bool(self.asks or self.options)


class Building(Listing):
    """Something to slam a foe into."""

    toughness: Annotated[int, whole(1, TOUGHNESS_LIMIT)]
    armor: Annotated[int, whole(0, TOUGHNESS_LIMIT)] = 0
    wounds: Annotated[int, whole(0, WOUND_LIMIT)] = 3

    @model_validator(mode="after")
    def _holds_its_armor(self) -> Self:
        if self.armor > self.toughness:
            raise ValueError(ARMOR_IS_PART_OF_TOUGHNESS)
        return self


def _each_once(listings: tuple[Listing, ...]) -> tuple[Listing, ...]:
    seen = set()
    for listing in listings:
        if key_of(listing.name) in seen:
            raise ValueError(
                _("{name} is here twice. Keep one of them.", name=quoted(listing.name))
            )
        seen.add(key_of(listing.name))
    return listings


_ONCE = AfterValidator(_each_once)
Entries = Annotated[tuple[Entry, ...], at_most(ENTRY_LIMIT, lazy("entries")), _ONCE]


class Catalogue(Part):
    """The lists to pick from."""

    abilities: Entries = ()
    hindrances: Entries = ()
    edges: Entries = ()
    buildings: Annotated[tuple[Building, ...], at_most(ENTRY_LIMIT, lazy("buildings")), _ONCE] = ()

    def of(self, kind: Kind) -> tuple[Entry, ...]:
        """Return its abilities, its Hindrances or its Edges."""
        entries: tuple[Entry, ...] = getattr(self, kind)
        return entries
