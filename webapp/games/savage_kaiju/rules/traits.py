"""Attributes and skills: their dice, how those are rolled, and the Ranks that let them grow."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum

from webapp.core.fields import described
from webapp.core.words import signed, with_bonus
from webapp.i18n import Lazy, _, lazy, lazy_pgettext

SIDES = (4, 6, 8, 10, 12)
BONUS_LIMIT = 99
UNTRAINED_PENALTY = -2
WILD_DIE = 6
TARGET_NUMBER = RAISE = 4
ADVANCES_TO_A_RANK = 4

ATTRIBUTES = ("agility", "smarts", "spirit", "strength", "vigor")
_LINKED = {
    "agility": "athletics boating driving fighting piloting riding shooting stealth thievery",
    "spirit": "intimidation performance persuasion",
    "smarts": "academics battle common_knowledge electronics gambling hacking healing language "
    "notice occult repair research science survival taunt",
}
# Each skill's attribute.
SKILLS = dict(sorted((skill, to) for to, skills in _LINKED.items() for skill in skills.split()))
TRAITS = (*ATTRIBUTES, *SKILLS)
CORE_SKILLS = ("athletics", "intimidation", "notice", "stealth", "taunt")

_LABELS = {
    "agility": lazy_pgettext("kaiju", "Agility"),
    "smarts": lazy_pgettext("kaiju", "Smarts"),
    "spirit": lazy_pgettext("kaiju", "Spirit"),
    "strength": lazy("Strength"),
    "vigor": lazy_pgettext("kaiju", "Vigor"),
    "academics": lazy_pgettext("skill", "Academics"),
    "athletics": lazy_pgettext("skill", "Athletics"),
    "battle": lazy_pgettext("skill", "Battle"),
    "boating": lazy_pgettext("skill", "Boating"),
    "common_knowledge": lazy_pgettext("skill", "Common Knowledge"),
    "driving": lazy_pgettext("skill", "Driving"),
    "electronics": lazy_pgettext("skill", "Electronics"),
    "fighting": lazy_pgettext("skill", "Fighting"),
    "gambling": lazy_pgettext("skill", "Gambling"),
    "hacking": lazy_pgettext("skill", "Hacking"),
    "healing": lazy_pgettext("skill", "Healing"),
    "intimidation": lazy_pgettext("skill", "Intimidation"),
    "language": lazy_pgettext("skill", "Language"),
    "notice": lazy_pgettext("skill", "Notice"),
    "occult": lazy_pgettext("skill", "Occult"),
    "performance": lazy_pgettext("skill", "Performance"),
    "persuasion": lazy_pgettext("skill", "Persuasion"),
    "piloting": lazy_pgettext("skill", "Piloting"),
    "repair": lazy_pgettext("skill", "Repair"),
    "research": lazy_pgettext("skill", "Research"),
    "riding": lazy_pgettext("skill", "Riding"),
    "science": lazy_pgettext("skill", "Science"),
    "shooting": lazy_pgettext("skill", "Shooting"),
    "stealth": lazy_pgettext("skill", "Stealth"),
    "survival": lazy_pgettext("skill", "Survival"),
    "taunt": lazy_pgettext("skill", "Taunt"),
    "thievery": lazy_pgettext("skill", "Thievery"),
}
_BY_LETTERS = {trait.replace("_", ""): trait for trait in TRAITS} | {"vigour": "vigor"}
# A trait's die is a name on a ladder, and no sum: "8" is one, and "d8+1" is not.
_DIE = re.compile(r"(?:1?d)?(4|6|8|10|12)(?:\+(\d{1,2}))?")
_NO_DIE = ("", "-", "–", "—", "none", "untrained", "unskilled", "d4-2", "d4−2", "d4–2")


@dataclass(frozen=True, order=True)
class Die:
    """A trait's die. Its step is 0 for untrained, 1 for d4, 5 for d12, 6 for d12+1 and so on."""

    step: int

    @classmethod
    def read(cls, value: object) -> "Die":
        """Read "d8", "8", "d12+3" or a word for untrained."""
        text = "".join(str(value).lower().split())
        if text in _NO_DIE:
            return cls(0)
        match = _DIE.fullmatch(text)
        if not match or (int(match[2] or 0) and match[1] != "12"):
            raise ValueError(
                _(
                    "Use d4, d6, d8, d10, d12, or d12+1 up to d12+{most}, not {value}.",
                    most=BONUS_LIMIT,
                    value=described(value),
                )
            )
        return cls(SIDES.index(int(match[1])) + 1 + int(match[2] or 0))

    def __bool__(self) -> bool:
        return self.step > 0

    def __add__(self, steps: int) -> "Die":
        return Die(min(max(self.step + steps, 0), len(SIDES) + BONUS_LIMIT))

    def __sub__(self, other: "Die") -> int:
        return self.step - other.step

    def __str__(self) -> str:
        return with_bonus(f"d{self.sides}", self.bonus) if self else ""

    @property
    def sides(self) -> int:
        """The sides of the die that is rolled, which is a d4 for the untrained."""
        return SIDES[min(max(self.step, 1), len(SIDES)) - 1]

    @property
    def bonus(self) -> int:
        """What is added to a roll."""
        return max(self.step - len(SIDES), 0) if self else UNTRAINED_PENALTY

    @property
    def half(self) -> int:
        """What it adds to Parry or Toughness."""
        return (self.sides + self.bonus) // 2 if self else 0


UNTRAINED, D4, D6, D10, D12 = Die(0), Die(1), Die(2), Die(4), Die(5)

# Where each trait starts and stops, before any ability.
STARTS = (
    dict.fromkeys(SKILLS, UNTRAINED)
    | dict.fromkeys((*ATTRIBUTES, *CORE_SKILLS), D4)
    | {"strength": D12 + 16, "vigor": D10}
)
FIXED_CAPS = {"strength": D12 + 20, "vigor": D12 + 3}


@dataclass(frozen=True)
class TraitRoll:
    """A roll of a trait's die, with the Wild Die beside it unless the roller is an Extra."""

    label: str
    sides: int
    modifier: int = 0
    wild: bool = True

    def __add__(self, modifier: int) -> "TraitRoll":
        return replace(self, modifier=self.modifier + modifier)

    def __str__(self) -> str:
        return f"d{self.sides}{signed(self.modifier) if self.modifier else ''}"

    @property
    def notation(self) -> str:
        """The roll as the dice roller reads it."""
        dice = f"{{d{self.sides}!, d{WILD_DIE}!}}kh1" if self.wild else f"d{self.sides}!"
        return with_bonus(dice, self.modifier)


UNTRAINED_ROLL = TraitRoll(lazy_pgettext("kaiju", "Untrained"), UNTRAINED.sides, UNTRAINED.bonus)


class Rank(StrEnum):
    """How far a kaiju has come."""

    NOVICE = "novice"
    SEASONED = "seasoned"
    VETERAN = "veteran"
    HEROIC = "heroic"
    LEGENDARY = "legendary"

    @classmethod
    def after(cls, advances: int) -> "Rank":
        """Return the Rank that this many Advances reach."""
        return list(cls)[min(advances // ADVANCES_TO_A_RANK, len(cls) - 1)]

    @property
    def label(self) -> Lazy:
        """Its name for people."""
        return _RANK_LABELS[self]

    @property
    def number(self) -> int:
        """Its place, from 0 for a Novice."""
        return list(Rank).index(self)

    @property
    def advances(self) -> int:
        """How many Advances it takes to get here."""
        return self.number * ADVANCES_TO_A_RANK


_RANK_LABELS = {
    Rank.NOVICE: lazy_pgettext("Rank", "Novice"),
    Rank.SEASONED: lazy_pgettext("Rank", "Seasoned"),
    Rank.VETERAN: lazy_pgettext("Rank", "Veteran"),
    Rank.HEROIC: lazy_pgettext("Rank", "Heroic"),
    Rank.LEGENDARY: lazy_pgettext("Rank", "Legendary"),
}


def attribute_raises(advances: int) -> int:
    """Return how many Advances may raise an attribute: one a Rank, then every other one."""
    beyond = max(advances - Rank.LEGENDARY.advances, 0)
    return min(advances, Rank.after(advances).number + 1) + beyond // 2


def label_of(trait: str) -> Lazy:
    """Return a trait's name for people."""
    return _LABELS[trait]


def trait_named(name: str) -> str | None:
    """Return the trait of that name, however it is spelled."""
    return _BY_LETTERS.get(re.sub(r"[\W_]", "", name.lower()))
