"""The monster file for The Island."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from pydantic import BeforeValidator, model_validator

from webapp.core.document import Givable, Monster
from webapp.core.fields import Name, at_most, described, one_of, whole
from webapp.core.part import Part
from webapp.core.words import with_bonus
from webapp.dice import flat_sum
from webapp.errors import Refusal
from webapp.i18n import _, lazy

SCORE_LIMIT = 1_000
WEAPON_LIMIT = 30
MOST_DICE, MOST_SIDES, LARGEST_BONUS = 20, 100, 99
SCORE_LABELS = {
    "level": lazy("Level"),
    "agility": lazy("Agility"),
    "hand_eye": lazy("Hand-Eye"),
    "defense": lazy("Defense"),
    "life": lazy("Life"),
}
GIVABLE = {
    "agility_modifier": Givable(lazy("Initiative"), range(-LARGEST_BONUS, LARGEST_BONUS + 1))
}

DICE_IN_TEXT = r"(?:\d{1,6} ?)?d ?\d{1,6}(?: ?[-+−–] ?\d{1,6})?"  # finds them, for `Damage` to read
_NAME_AND_DAMAGE = re.compile(rf"(.{{1,80}}?)[ :,(]{{1,3}}({DICE_IN_TEXT})\)?", re.IGNORECASE)


@dataclass(frozen=True)
class Damage:
    """Dice of one kind, and a number to add."""

    count: int
    sides: int
    bonus: int = 0

    @classmethod
    def read(cls, value: object) -> "Damage":
        """Read "1d6+2", "d8" or "2 D 4 − 1", in the digits of any script."""
        text = re.sub(r"\d", lambda digit: str(int(digit[0])), " ".join(str(value).split()))
        try:
            ((count, sides),), bonus = flat_sum(text)
        except (Refusal, ValueError):
            raise ValueError(
                _("Use dice like 1d8 or 2d6+1, not {value}.", value=described(value))
            ) from None
        if not (1 <= count <= MOST_DICE and 2 <= sides <= MOST_SIDES) or abs(bonus) > LARGEST_BONUS:
            raise ValueError(
                _(
                    "Use 1 to {dice} dice with 2 to {sides} sides, "
                    "and add or take off {bonus} at the most.",
                    dice=MOST_DICE,
                    sides=MOST_SIDES,
                    bonus=LARGEST_BONUS,
                )
            )
        return cls(count, sides, bonus)

    def dealt(self, rolled: int) -> int:
        """Return the damage when the dice add up to `rolled`. A hit never heals."""
        return max(rolled + self.bonus, 0)

    def __str__(self) -> str:
        return with_bonus(f"{self.count}d{self.sides}", self.bonus)


class Kind(StrEnum):
    """What a combatant is."""

    PERSON = "person"
    BEAST = "beast"

    @property
    def label(self) -> str:
        """What people call it."""
        return _KIND_LABELS[self]


class Style(StrEnum):
    """What is special about an attack."""

    FIREARM = "firearm"  # gets the bonus for Hand-Eye
    BLAST = "blast"  # hurts all nearby


_KIND_LABELS = {Kind.PERSON: lazy("Person"), Kind.BEAST: lazy("Beast")}
KIND_SYNONYMS = {"human": Kind.PERSON, "castaway": Kind.PERSON, "animal": Kind.BEAST}
STYLE_SYNONYMS = {"gun": Style.FIREARM, "explosive": Style.BLAST}
_SPANISH_STYLES = {"arma de fuego": Style.FIREARM} | dict.fromkeys(
    ("explosión", "explosion", "explosivo"), Style.BLAST
)
STYLE_WORDS = {style.value: style for style in Style} | STYLE_SYNONYMS | _SPANISH_STYLES

_TIDY_DAMAGE = BeforeValidator(lambda value: "" if value == "" else str(Damage.read(value)))
# A score that is off the charts breaks a rule, but it can be read, saved and mended.
Score = Annotated[int, whole(0, SCORE_LIMIT)]


class Weapon(Part):
    """A weapon or an attack. One from the list needs only its name, and any other `damage` too."""

    other_names = dict.fromkeys(("die", "dice"), "damage")

    name: Name
    damage: Annotated[str, _TIDY_DAMAGE] = ""
    style: Annotated[Style, one_of(Style, STYLE_SYNONYMS)] | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, data: object) -> object:
        """A bare name, or one with its dice, as in "Bite 1d8"."""
        if not isinstance(data, str):
            return data
        both = _NAME_AND_DAMAGE.fullmatch(data.strip())
        return {"name": both[1], "damage": both[2]} if both else {"name": data}


class Combatant(Monster):
    """A person or a beast on the island."""

    givable = GIVABLE

    kind: Annotated[Kind, one_of(Kind, KIND_SYNONYMS)] = Kind.PERSON
    level: Score
    agility: Score
    hand_eye: Score
    defense: Score
    life: Score
    weapons: Annotated[tuple[Weapon, ...], at_most(WEAPON_LIMIT, lazy("weapons"))] = ()

    @property
    def scores(self) -> dict[str, int]:
        """Its five scores, by their fields."""
        return {name: getattr(self, name) for name in SCORE_LABELS}
