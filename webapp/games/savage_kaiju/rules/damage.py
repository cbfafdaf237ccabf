"""Damage such as "Str+2d12, AP 24", and how it is read."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from webapp.core.words import quoted, signed
from webapp.dice import flat_sum
from webapp.errors import Refusal
from webapp.games.savage_kaiju.rules.traits import SIDES
from webapp.i18n import _, pgettext
from webapp.i18n.formats import listed

DICE_LIMIT = 20
_MOST_TERMS, _MOST_DIGITS = 10, 3

# What stands for an attacker's own dice, in English and in Spanish.
OWN_DICE_WORDS = "str(?:ength)?|limbs|fue(?:rza)?|patas"

_IN_SPANISH = re.compile(r"\b(?:(fue(?:rza)?)|patas)\b", re.IGNORECASE)
_OWN_DICE = re.compile(r"(?<![^+])(?:str|limbs)(?![^-+])")
_BANG = re.compile(r"(d\d+)!(?!\d)")  # all damage dice explode, so the mark says nothing


@dataclass(frozen=True)
class Damage:
    """Exploding dice, each by its sides, a number to add, and how they get through Armor."""

    dice: tuple[int, ...] = ()
    bonus: int = 0
    ap: int = 0
    ignores_armor: bool = False
    heavy: bool = True  # whether it comes from a Heavy Weapon

    def __add__(self, more: "Damage") -> "Damage":
        dice = tuple(sorted(self.dice + more.dice, reverse=True))
        return replace(self, dice=dice, bonus=self.bonus + more.bonus, ap=max(self.ap, more.ap))

    def __str__(self) -> str:
        if self.ignores_armor:
            return _("{dice}, ignores Armor", dice=self.roll)
        return (
            _("{dice}, AP {piercing}", dice=self.roll, piercing=self.ap) if self.ap else self.roll
        )

    @property
    def punch(self) -> float:
        """Roughly what it does to an armored foe, to compare attacks by."""
        return sum(sides + 1 for sides in self.dice) / 2 + self.bonus + self.ap

    @property
    def roll(self) -> str:
        """Just what is rolled, such as "3d12+16"."""
        dice = (f"{n if n > 1 else ''}d{sides}" for sides, n in Counter(self.dice).items())
        return ("+".join(dice) + (signed(self.bonus) if self.bonus else "")).lstrip("+") or "0"

    @property
    def notation(self) -> str:
        """The same as the dice roller reads it."""
        return re.sub(r"d\d+", r"\g<0>!", self.roll).replace("−", "-")


_NOTHING = Damage()


def in_english_dice(text: str) -> str:
    """Return damage such as "FUE+d6" as a document has it."""
    return _IN_SPANISH.sub(lambda word: "Str" if word[1] else "Limbs", text)


def worded_dice(text: str) -> str:
    """Return damage such as "Str+d6" as the reader writes it."""
    # Translators: short for Strength. Typed damage is read by the words in `OWN_DICE_WORDS`.
    own = {"Str": pgettext("damage", "Str"), "Limbs": pgettext("kaiju", "Limbs")}
    return re.sub(r"\b(?:Str|Limbs)\b", lambda word: own[word[0]], text)


def read_damage(text: str, strength: Damage = _NOTHING, limbs: Damage = _NOTHING) -> Damage:
    """Read a sum of dice, in which the words "Str" and "Limbs" stand for the attacker's own."""
    plain = "".join(in_english_dice(text).lower().split())
    plain = re.sub("[−–—‐‑]", "-", plain).replace("strength", "str")
    plain = re.sub(r"\d", lambda digit: str(int(digit[0])), plain)  # the digits of any script
    terms = re.split("[-+]", plain)
    is_short = len(terms) <= _MOST_TERMS and not re.search(rf"\d{{{_MOST_DIGITS + 1}}}", plain)
    try:
        found = flat_sum(_BANG.sub(r"\1", _OWN_DICE.sub("0", plain)))
    except Refusal:
        found = None
    if not (found and is_short and all(terms) and all(n in SIDES for _count, n in found.dice)):
        raise ValueError(
            _(
                "Write damage like “4d10”, “Str+2d6” or “Limbs+d4”, not {text}. "
                "The dice are {dice}.",
                text=quoted(text),
                dice=listed(f"d{sides}" for sides in SIDES),
            )
        )
    dice = tuple(sides for count, sides in found.dice for _die in range(count))
    if len(dice) > DICE_LIMIT:
        raise ValueError(
            _("That is {count} dice. Use {most} at the most.", count=len(dice), most=DICE_LIMIT)
        )
    own = (strength if word == "str" else limbs for word in _OWN_DICE.findall(plain))
    return sum((Damage(dice, found.bonus), *own), _NOTHING)


def read_loose_damage(text: str, ap: int, *, heavy: bool) -> Damage:
    """Read damage that comes from no kaiju, and so has no Strength or limbs to add."""
    if re.search("str|limbs", in_english_dice(text), re.IGNORECASE):
        raise ValueError(_("Write out its Strength as dice, like “d12+4+2d6”."))
    return replace(read_damage(text), ap=ap, heavy=heavy)
