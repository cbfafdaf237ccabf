"""The monster file for GSS, and the text that may stand for its dice and its lists."""

import re
from collections.abc import Iterator
from enum import StrEnum
from types import MappingProxyType
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from webapp.core.document import Monster
from webapp.core.fields import at_most, described, line, one_of, read_text, read_whole, whole
from webapp.core.part import Named, Part
from webapp.core.text import Data, unwrapped
from webapp.core.words import quoted, slug, with_bonus
from webapp.dice import FlatSum, flat_sum
from webapp.errors import Refusal
from webapp.i18n import _, lazy, lazy_pgettext

MOST_HEALTH, MOST_SCORE, MOST_ACTIONS, HIGHEST_TIER = 9_999, 999, 20, 5
MOST_DICE, MOST_SIDES, MOST_TERMS = 100, 100, 5  # in one sum of dice
LIST_LIMIT, OWN_LIMIT = 20, 12  # items in a list, and statistics of the narrator's own
NAME_LIMIT, MEANING_LIMIT, OWN_TEXT_LIMIT, _ATTACK_TEXT_LIMIT = 60, 400, 24, 300  # characters

STAT_LABELS = {
    "health": lazy("Health"),
    "defense": lazy("Defense"),
    "soak": lazy("Soak"),
    "might": lazy("Might"),
    "endurance": lazy("Endurance"),
    "speed": lazy("Speed"),
}
STAT_WORDS = {
    "health": lazy("health"),
    "defense": lazy("defense"),
    "soak": lazy("soak"),
    "might": lazy("might"),
    "endurance": lazy("endurance"),
    "speed": lazy("speed"),
}  # inside a sentence
# The game's own table of abbreviations is lost, so these are ours.
SHORT_NAMES = {
    "health": lazy_pgettext("abbreviation", "HP"),
    "defense": lazy_pgettext("abbreviation", "Def"),
    "soak": lazy_pgettext("abbreviation", "Soak"),
    "might": lazy_pgettext("abbreviation", "Mgt"),
    "endurance": lazy_pgettext("abbreviation", "End"),
    "speed": lazy_pgettext("abbreviation", "Spd"),
}
FIELD_WORDS = {f"stats.{name}": word for name, word in STAT_WORDS.items()} | {
    "attacks": lazy("attacks"),
    "traits": lazy("traits"),
    "manoeuvres": lazy("manoeuvres"),
    "abilities": lazy("abilities"),
    "reactions": lazy("reactions"),
    "horde": lazy("horde dice"),
    "kaiju": lazy("kaiju details"),
}
SPELLINGS = (
    {name: name for name in SHORT_NAMES}
    | {short.lower(): name for name, short in SHORT_NAMES.items()}
    | {"defence": "defense"}
)

_DICE_LIMITS = lazy(
    "Use 1 to {dice} dice, with 2 to {sides} sides each.", dice=MOST_DICE, sides=MOST_SIDES
)

# These only find dice in a longer text. Every command imports them, so they are compiled on use.
# They read both English and Spanish.
_TERM = r"(?:\d{0,4}[dD]\d{1,4}|\d{1,3})"
DICE = rf"[-+−]?{_TERM}(?: ?[-+−] ?{_TERM}){{0,{MOST_TERMS - 1}}}"
_ATTACK = (
    rf"(?P<name>.*?):?(?: (?P<bonus>[-+−]\d+)(?: to hit| para acertar)?(?= \d*d))?"
    rf"(?:(?:^| )(?P<damage>{DICE})(?P<after> [^()\d]+?)?)? ?(?:\((?P<aside>.*)\))?"
)
_TO_HIT = rf"(?:(?:(?:to )?hit|acierto) ({DICE})|({DICE}) (?:to hit|para acertar))(?:, |$)"


class _Named(StrEnum):
    @property
    def label(self) -> str:
        """Its name, such as "Beast"."""
        return _NAMES[self][0]

    @property
    def word(self) -> str:
        """The same, as the line has it."""
        return _NAMES[self][1]


class Category(_Named):
    """What sort of creature a monster is."""

    BEAST = "beast"
    CELESTIAL = "celestial"
    CHIMERIC = "chimeric"
    DRACONID = "draconid"
    FEY = "fey"
    FIEND = "fiend"
    GIANT = "giant"
    HUMANOID = "humanoid"
    QLIPPOTH = "qlippoth"
    PLANT = "plant"
    SPIRIT = "spirit"
    UNDEAD = "undead"


class Role(_Named):
    """The part that a monster plays, which decides the rules that it follows."""

    NORMAL = "normal"
    MINION = "minion"
    BOSS = "boss"
    HORDE = "horde"
    KAIJU = "kaiju"


_NAMES: dict[str, tuple[str, str]] = {
    Category.BEAST: (lazy_pgettext("category", "Beast"), lazy_pgettext("category", "beast")),
    Category.CELESTIAL: (
        lazy_pgettext("category", "Celestial"),
        lazy_pgettext("category", "celestial"),
    ),
    Category.CHIMERIC: (
        lazy_pgettext("category", "Chimeric"),
        lazy_pgettext("category", "chimeric"),
    ),
    Category.DRACONID: (
        lazy_pgettext("category", "Draconid"),
        lazy_pgettext("category", "draconid"),
    ),
    Category.FEY: (lazy_pgettext("category", "Fey"), lazy_pgettext("category", "fey")),
    Category.FIEND: (lazy_pgettext("category", "Fiend"), lazy_pgettext("category", "fiend")),
    Category.GIANT: (lazy_pgettext("category", "Giant"), lazy_pgettext("category", "giant")),
    Category.HUMANOID: (
        lazy_pgettext("category", "Humanoid"),
        lazy_pgettext("category", "humanoid"),
    ),
    Category.QLIPPOTH: (
        lazy_pgettext("category", "Qlippoth"),
        lazy_pgettext("category", "qlippoth"),
    ),
    Category.PLANT: (lazy_pgettext("category", "Plant"), lazy_pgettext("category", "plant")),
    Category.SPIRIT: (lazy_pgettext("category", "Spirit"), lazy_pgettext("category", "spirit")),
    Category.UNDEAD: (lazy_pgettext("category", "Undead"), lazy_pgettext("category", "undead")),
    Role.NORMAL: (lazy_pgettext("role", "Normal"), lazy_pgettext("role", "normal")),
    Role.MINION: (lazy_pgettext("role", "Minion"), lazy_pgettext("role", "minion")),
    Role.BOSS: (lazy_pgettext("role", "Boss"), lazy_pgettext("role", "boss")),
    Role.HORDE: (lazy_pgettext("role", "Horde"), lazy_pgettext("role", "horde")),
    Role.KAIJU: (lazy_pgettext("role", "Kaiju"), lazy_pgettext("role", "kaiju")),
}


class Resisting(StrEnum):
    """How much melee and missile damage gets through to a horde."""

    HALF_DOWN = "half-down"
    HALF_UP = "half-up"
    QUARTER = "quarter"
    FULL = "full"


class Shrinking(StrEnum):
    """How a hurt horde's dice are rounded."""

    UP = "up"
    DOWN = "down"
    NEVER = "never"


class Timing(StrEnum):
    """When a hurt horde's dice change."""

    NEXT_ROUND = "next-round"
    AT_ONCE = "at-once"


def dice_of(text: str) -> FlatSum:
    """Return the dice and the bonus of a damage, to-hit or horde field, which may be empty."""
    return flat_sum(text) if text else FlatSum((), 0)


def is_pool(text: str) -> bool:
    """Say whether a field is dice of one kind and nothing more, which can be shared out."""
    return len(dice_of(text).dice) == 1 and not dice_of(text).bonus


def _read_dice(value: object) -> str:
    text = read_text(value, 40, one_line=True)
    try:
        dice, bonus = dice_of(text)
    except Refusal:
        cure = _("Write dice like 2d6+3, or just a number, not {value}.", value=described(value))
        raise ValueError(f"{cure} {_DICE_LIMITS}") from None
    are_usual = all(count and 1 < sides <= MOST_SIDES for count, sides in dice)
    if not are_usual or sum(count for count, _sides in dice) > MOST_DICE:
        raise ValueError(str(_DICE_LIMITS))
    if abs(bonus) > MOST_SCORE or len(dice) + bool(bonus) > MOST_TERMS:
        raise ValueError(
            _(
                "Use up to {parts} parts, and add or take off {bonus} at most.",
                parts=MOST_TERMS,
                bonus=MOST_SCORE,
            )
        )
    return text and with_bonus("+".join(f"{count}d{sides}" for count, sides in dice), bonus)


def _read_to_hit(value: object) -> str:
    """A whole roll, or just a bonus, which keeps its sign."""
    return f"+{text}" if (text := _read_dice(value)).isdecimal() else text


def _read_pool(value: object) -> str:
    if (text := _read_dice(value)) and not is_pool(text):
        raise ValueError(
            _(
                "Use dice of one kind with nothing added, like 8d8, not {value}.",
                value=described(value),
            )
        )
    return text


def _read_tier(value: object) -> int:
    number = re.sub(r"^\s*[tT]", "", value) if isinstance(value, str) else value
    return read_whole(number, 1, HIGHEST_TIER)


def _read_own_value(label: str, value: object) -> int | str:
    try:
        given = str(value) if type(value) is float else value
        text = read_text(given, OWN_TEXT_LIMIT, one_line=True)
    except ValueError as error:
        raise ValueError(f"{quoted(label)}: {error}") from None
    return int(text) if re.fullmatch(r"0|-?[1-9][0-9]{0,8}", text) else text


def items_in(text: str) -> Iterator[str]:
    """Yield what stands between commas or semicolons, apart from those in brackets."""
    for item in re.findall(r"(?:\([^()]{0,300}\)|(?<=\d),(?=\d{3}\b)|[^,;|•])+", unwrapped(text)):
        if slug(item) not in ("", "none", "ninguno", "ninguna"):
            yield item.strip(" .")


def read_attack(text: str) -> Data:
    """Read an attack such as "Bite 2d6+3 (hit +5, poison)"."""
    found = re.fullmatch(_ATTACK, text) if len(text) <= _ATTACK_TEXT_LIMIT else None
    if not found:
        raise Refusal(_("Write {text} like “Bite 2d6+3 (poison)”.", text=quoted(text)), "attacks")
    damage, aside, to_hit = found["damage"], found["aside"] or "", found["bonus"]
    if hit := re.match(_TO_HIT, aside):
        to_hit, aside = hit[1] or hit[2], aside[hit.end() :]
    if damage and damage[0] in "+-−" and not to_hit:
        to_hit, damage = damage, None
    if not damage and re.fullmatch(DICE, aside):  # as in "Bite +5 (1d6+2)"
        damage, aside = aside, ""
    after = (found["after"] or "").strip().removeprefix("damage").removeprefix("de daño").strip()
    effect = ", ".join(filter(None, (after, aside)))
    return {"name": found["name"], "damage": damage, "to_hit": to_hit, "effect": effect}


_UNNAMED = lazy("Attack")
_Guard = Annotated[int, whole(0, MOST_SCORE)]
_Score = Annotated[int, whole(-MOST_SCORE, MOST_SCORE)]
_Actions = Annotated[int, whole(0, MOST_ACTIONS)]
_Name = Annotated[str, line(NAME_LIMIT)]
_Meaning = Annotated[str, line(MEANING_LIMIT)]


class Statistics(Part):
    """The six physical statistics. Any other field is one of the narrator's own."""

    health: Annotated[int, whole(1, MOST_HEALTH)] | None = None
    defense: _Guard | None = None
    soak: _Guard | None = None
    might: _Score | None = None
    endurance: _Score | None = None
    speed: _Guard | None = None

    @property
    def physical(self) -> dict[str, int]:
        """Those of the six that it has."""
        return {name: value for name in SHORT_NAMES if (value := getattr(self, name)) is not None}

    @property
    def own(self) -> dict[str, int | str]:
        """The narrator's own, by name."""
        return dict(self.__pydantic_extra__ or {})

    def unknown_fields(self, path: str = "") -> Iterator[tuple[str, str | None]]:
        return iter(())

    @model_validator(mode="before")
    @classmethod
    def _read_own(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        read: dict[str, object] = {}
        for key, value in data.items():
            label = SPELLINGS.get(slug(str(key))) or read_text(key, OWN_TEXT_LIMIT, one_line=True)
            if not slug(label):
                raise ValueError(_("Give each statistic a name, such as “Morale”."))
            if value is None:
                continue
            if slug(label) in map(slug, read):
                raise ValueError(_("{name} is here twice. Keep one of them.", name=quoted(label)))
            read[label] = value if label in SHORT_NAMES else _read_own_value(label, value)
        if len(read.keys() - SHORT_NAMES) > OWN_LIMIT:
            raise ValueError(_("Keep {most} statistics of your own at the most.", most=OWN_LIMIT))
        return read


class Entry(Named):
    """A trait or a manoeuvre: a name for the line, and what it means for the glossary."""

    other_names = dict.fromkeys(("description", "effect"), "text")

    name: _Name = ""
    text: _Meaning = ""


class Ability(Entry):
    """What a boss spends reactions on, or a horde its special actions."""

    cost: Annotated[int, whole(1, MOST_ACTIONS)] = 1


class Attack(Part):
    """An attack. Its text, such as "Bite 2d6+3", will do in place of its fields."""

    other_names = dict.fromkeys(("die", "dice"), "damage") | {"description": "effect"}

    name: _Name = ""
    damage: Annotated[str, BeforeValidator(_read_dice)] = ""
    to_hit: Annotated[str, BeforeValidator(_read_to_hit)] = ""
    effect: Annotated[str, line(2 * NAME_LIMIT)] = ""

    @property
    def title(self) -> str:
        """Its name, or a word for one that has none."""
        return self.name or _UNNAMED

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, data: object) -> object:
        if not isinstance(data, str):
            return data
        try:
            return read_attack(" ".join(data.split()))
        except Refusal as refusal:
            raise ValueError(refusal.faults[0].message) from None


class Horde(Part):
    """What only a horde has. A ruling that is left out is the first of its kind."""

    dice: Annotated[str, BeforeValidator(_read_pool)] = ""
    actions: _Actions | None = None
    resisting: Annotated[Resisting, one_of(Resisting)] | None = None
    shrinking: Annotated[Shrinking, one_of(Shrinking)] | None = None
    timing: Annotated[Timing, one_of(Timing)] | None = None


class Kaiju(Part):
    """What only a kaiju has."""

    mind_effects: bool | None = None
    weaknesses: Annotated[tuple[_Meaning, ...], at_most(LIST_LIMIT, lazy("ways to beat it"))] = ()

    @property
    def ways(self) -> tuple[str, ...]:
        """The weaknesses, without any that are still to be written."""
        return tuple(filter(None, self.weaknesses))


class GssMonster(Monster):
    """A narrator's monster. It keeps what its role has no use for, in case that changes."""

    other_names = MappingProxyType({"maneuvers": "manoeuvres"})

    category: Annotated[Category, one_of(Category)] | None = None
    role: Annotated[Role, one_of(Role)] = Role.NORMAL
    intelligence: Annotated[int, BeforeValidator(_read_tier)] | None = None
    stats: Statistics = Field(default_factory=Statistics)
    attacks: Annotated[tuple[Attack, ...], at_most(LIST_LIMIT, FIELD_WORDS["attacks"])] = ()
    traits: Annotated[tuple[Entry, ...], at_most(LIST_LIMIT, FIELD_WORDS["traits"])] = ()
    manoeuvres: Annotated[tuple[Entry, ...], at_most(LIST_LIMIT, FIELD_WORDS["manoeuvres"])] = ()
    reactions: _Actions | None = None
    abilities: Annotated[tuple[Ability, ...], at_most(LIST_LIMIT, FIELD_WORDS["abilities"])] = ()
    horde: Horde = Field(default_factory=Horde)
    kaiju: Kaiju = Field(default_factory=Kaiju)

    @property
    def secrets(self) -> list[tuple[str, str]]:
        return [*((_("A way to beat it"), way) for way in self.kaiju.ways), *super().secrets]

    def without_secrets(self) -> Self:
        kaiju = Kaiju(mind_effects=self.kaiju.mind_effects)
        return super().without_secrets().model_copy(update={"kaiju": kaiju})

    @field_validator("attacks", "traits", "manoeuvres", "abilities", mode="before")
    @classmethod
    def _from_one_text(cls, value: object) -> object:
        """A list that is written as on the line: "Bite 2d6, Claw 1d4"."""
        if not isinstance(value, str):
            return value
        return list(items_in(read_text(value, LIST_LIMIT * NAME_LIMIT, one_line=True)))
