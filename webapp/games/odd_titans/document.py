"""The monster file for a titan, and the text that may stand for its attacks and manoeuvres."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import StrEnum
from functools import partial
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from webapp.core.document import Monster
from webapp.core.fields import Name, at_most, described, line, one_of, read_text, whole
from webapp.core.part import Named, Part
from webapp.core.text import BULLET, Data, unwrapped
from webapp.core.words import slug
from webapp.dice import flat_sum
from webapp.errors import Refusal
from webapp.i18n import _, lazy
from webapp.i18n.formats import listed

NUMBER_LIMIT = 999
ATTACK_LIMIT = 6  # for each unit
MANOEUVRE_LIMIT = 8
EFFECT_LIMIT = 300
_TEXT_LIMIT = 1_000  # for one text that stands for items of a list
UNNAMED_ATTACK, UNNAMED_MANOEUVRE = lazy("Attack"), lazy("Special manoeuvre")


class Kind(StrEnum):
    """What a titan is, which decides how it recovers and whether it has a pilot."""

    MECHA = "mecha"
    MONSTER = "monster"

    @property
    def label(self) -> str:
        """Its name, such as "Mecha"."""
        return _LABELS[self]


class Place(StrEnum):
    """Which of a titan's three units."""

    HEAD = "head"
    HEART = "heart"
    LIMBS = "limbs"

    @property
    def label(self) -> str:
        """Its name, such as "Head"."""
        return _LABELS[self]


class Score(StrEnum):
    """The three numbers that saves are made on."""

    STR = "str"
    DEX = "dex"
    WIL = "wil"

    @property
    def label(self) -> str:
        """Its name, such as "DEX"."""
        return _LABELS[self]


class Die(StrEnum):
    """The dice that an attack may roll."""

    D4 = "d4"
    D6 = "d6"
    D8 = "d8"
    D10 = "d10"
    D12 = "d12"
    D20 = "d20"

    @property
    def sides(self) -> int:
        """Its number of sides."""
        return int(self[1:])


HP, ARMOUR = lazy("HP"), lazy("Armour")
_LABELS: dict[str, str] = {
    Kind.MECHA: lazy("Mecha"),
    Kind.MONSTER: lazy("Monster"),
    Place.HEAD: lazy("Head"),
    Place.HEART: lazy("Heart"),
    Place.LIMBS: lazy("Limbs"),
    Score.STR: lazy("STR"),
    Score.DEX: lazy("DEX"),
    Score.WIL: lazy("WIL"),
}

NUMBER_LABELS = {"hp": HP, "armour": ARMOUR} | {score.value: score.label for score in Score}
KIND_SYNONYMS = {"mech": Kind.MECHA, "robot": Kind.MECHA, "kaiju": Kind.MONSTER}
PLACE_SYNONYMS = {"arms": Place.LIMBS, "legs": Place.LIMBS, "limb": Place.LIMBS}
SPANISH_PLACES = {
    "cabeza": Place.HEAD,
    **dict.fromkeys(("corazón", "corazon"), Place.HEART),
    **dict.fromkeys(("extremidades", "brazos", "piernas", "patas"), Place.LIMBS),
}
PLACE_WORDS = {place.value: place for place in Place} | PLACE_SYNONYMS | SPANISH_PLACES
FIELD_SYNONYMS = {
    "armor": "armour",
    "strength": "str",
    "dexterity": "dex",
    "maneuvers": "manoeuvres",
    "damage": "die",
    **dict.fromkeys(("will", "willpower"), "wil"),
    **dict.fromkeys(("units", "requires"), "needs"),
    **dict.fromkeys(("text", "description"), "effect"),
    **PLACE_SYNONYMS,
}

# Every command imports this module, so its patterns are compiled only when they are used.
# Each reads both English and Spanish.
PLACE = "|".join(PLACE_WORDS)
_NOTHING = ("", "none", "no-attack", "no-attacks", "ninguno", "ninguna", "sin-ataques")
_BETWEEN = r"(?:[\s,;.|•/&]|\b(?:and|or)\b|\b(?-i:[yo]) |\b(?:attack|ataque)s? ?:)*+"
_BLAST, _RANGED = r"blast|(?:en )?área|en area", r"ranged|a distancia"
_SAVE = r"(?:(?:str|dex|wil) save|salvaci[oó]n (?:de )?(?:fue|des|vol)[a-z]*)\b"
# Anything like dice is taken for the die, so that "2d6" is refused and not misread.
_DIE = r"\b\d{0,3}d ?\d{1,4}(?: ?[-−+] ?\d{0,3}d?\d{1,4})?\b"
_TAGS = r"(?:[ ,]*+(?:\((?:[ ,]*+TAG)++\)|TAG(?! ?\(?DIE)))*+".replace(
    "TAG", rf"\b(?:{_BLAST}|{_RANGED}|melee|damage|cuerpo a cuerpo|de daño)\b"
).replace("DIE", _DIE)
_BRACKETED = r"(?:[^()]|\([^()]*+\))*+"
_NEXT_ATTACK = (
    r"[,;.] (?!(?:or|and|then|takes?|deals?|(?-i:[yo])|luego|recibe|hace)\b)"
    rf"(?:[^\s,;.:()]++:? ){{1,3}}\(?{_DIE}"
)
_ATTACK = (
    rf"(?i){_BETWEEN}(?P<name>[^,;:()|•]*?) ?"
    rf"(?:(?P<hit>(?:: ?)?(?P<open>\()?(?P<die>{_DIE}){_TAGS}(?(open)\)))"
    rf"|(?=[,;:()|•]|\b{_SAVE}|$))"
    rf"(?P<before>{_TAGS}) ?"
    rf"(?:\((?P<aside>{_BRACKETED})\)(?P<after>{_TAGS})"
    rf"|(?:[:(–—]|- |(?={_SAVE}))(?P<effect>.*?)(?={_NEXT_ATTACK}|[|•]|$))?\)?"
)
_WORKING = (
    r"(?:(?:the|an?|its|both|functional|functioning|working|active|intact|las?|el|sus?) ){0,3}"
)
_UNITS = (
    rf"(?:all(?: three| 3)?(?: {_WORKING}(?:units|parts))?\b"
    r"|(?:las tres|todas(?: las)?)(?: unidades)?\b"
    rf"|(?:{_WORKING}(?:{PLACE})\b(?:[ ,+&/]|(?:and|y)\b)*+){{1,3}})"
    r"(?: ?(?:units? ?)?(?:to be )?(?:functional|working|intact))?"
)
_REQUIRES = r"\b(?:needs|requires?|required|requirements?|necesita|requiere):? "
_AFTER_NEEDS = rf"[.:;]|$|(?-i:(?=(?!{PLACE.upper()}|{PLACE.title()})[A-Z+\d]|d\d))"
_NEEDS = (
    rf"(?i) ?\((?:{_REQUIRES})?({_UNITS})\.?\)"
    rf"|[ ,;.:–—-]{{0,3}}{_REQUIRES}({_UNITS})(?:{_AFTER_NEEDS})"
)
_TITLE = r"[^\W\d_a-z][^\n:.]{0,40}"
# A bullet, a name before a colon, or a name that its needs follow.
_NEXT_MANOEUVRE = (
    rf"[|•]|\n(?!(?i:{_REQUIRES}|effect:))(?=[^\W\d_a-z][^\n:]{{0,120}}:)"
    rf"|(?<=[.\n])\n(?!(?i:{_REQUIRES}))(?={_TITLE}\s+\(?(?i:{_REQUIRES}))"
)
_LITTLE_WORDS = ("and", "the", "y", "el", "la", "las", "")
_LONGEST_TITLE = 5  # words


def read_attacks(text: str) -> list[Data]:
    """Read a list of attacks, such as "Punch d10, Gun d8 Ranged"."""
    attacks: list[Data] = []
    for found in re.finditer(_ATTACK, unwrapped(text)):
        name = found["name"].strip(" .-–—")
        effect = (found["aside"] or found["effect"] or "").strip()
        if not (found["die"] or effect):
            if slug(name) in _NOTHING:
                continue
            if attacks and not attacks[-1]["name"]:  # "d8 Blast Cannon"
                attacks[-1]["name"] = name
                continue
        tags = "".join(found[part] or "" for part in ("hit", "before", "after")).casefold()
        attack = {"name": name, "die": found["die"], "effect": effect}
        attacks.append(attack | {"blast": _has(_BLAST, tags), "ranged": _has(_RANGED, tags)})
    return attacks


def _has(tag: str, tags: str) -> bool:
    return bool(re.search(tag, tags))


def read_manoeuvres(text: str) -> list[Data]:
    """Read a list of manoeuvres, each such as "Full beam (Head, Heart): d12 to all in a line"."""
    items = text.split(BULLET) if text.startswith(BULLET) else re.split(_NEXT_MANOEUVRE, text)
    manoeuvres: list[Data] = []
    for item in (each for each in items if slug(each) not in _NOTHING):
        own, *others = item.strip().split("\n\n")
        # Its name and its needs may each have a paragraph.
        while others and (_is_a_title(own) or not _read_manoeuvre(own)["effect"]):
            own += f"\n{others.pop(0)}"
        manoeuvres += map(_read_manoeuvre, (own, *others))
    return manoeuvres


def _read_manoeuvre(lines: str) -> Data:
    """Its name is what stands before a colon, or before its needs, or on a line of its own."""
    text, needs = unwrapped(lines), list[str]()
    first_line = lines.partition("\n")[0].strip()
    titles = [first_line] if first_line.istitle() and first_line != text else []
    if found := re.search(_NEEDS, text):
        needs = re.findall(PLACE, found[1] or found[2], re.IGNORECASE) or list(Place)
        before, after = text[: found.start()], text[found.end() :]
        titles = [each for each in titles if before.startswith(each)] + [before] * bool(
            after or before.istitle()
        )
        text = f"{before}{'. ' * bool(found[2] and after and not _is_a_title(before))}{after}"
    for title in filter(_is_a_title, reversed(titles)):
        if not re.match(r" (?!Effect)[\w ]{1,20}:", text[len(title) :]):
            effect = re.sub(r"^[\s:.–—-]*(?:Effect: )?", "", text[len(title) :])
            return {"name": title, "needs": needs, "effect": effect}
    *name, effect = re.split(r":| [-–—] ", text, maxsplit=1)
    return {"name": "".join(name), "needs": needs, "effect": effect.strip()}


def _is_a_title(text: str) -> bool:
    return (
        bool(re.fullmatch(_TITLE, text))
        and len(text.split()) <= _LONGEST_TITLE
        and " - " not in text
    )


def _manoeuvres_or_name(text: str) -> Iterable[object]:
    found = read_manoeuvres(text)
    return found if any(each["name"] or each["needs"] for each in found) else [text]


def _read_needs(text: str) -> Iterable[object]:
    words = [word for word in slug(text).split("-") if word not in _LITTLE_WORDS]
    return list(Place) if " ".join(words) in ("all", "all three", "todas", "tres") else words


def _items_in(read: Callable[[str], Iterable[object]], value: object) -> list[object]:
    """A list with each text in it replaced by the things that the text describes."""
    items: list[object] = []
    for item in value if isinstance(value, list | tuple) else [value]:
        is_text = isinstance(item, str)
        items += read(read_text(item, _TEXT_LIMIT, one_line=True)) if is_text else [item]
    return items


def _read_die(value: object) -> str | None:
    """Reads "d8", "1D8" or 8. What we have stored needs no grammar, which is slow to load."""
    text = "".join(str(value).split())
    if text in ("", *Die):
        return text or None
    with suppress(Refusal):
        match flat_sum(f"d{text}" if text.isdecimal() else text):
            case [[(1, sides)], 0] if f"d{sides}" in list(Die):
                return f"d{sides}"
    raise ValueError(
        _("Use one die, {dice}, not {value}.", dice=listed(Die, "or"), value=described(value))
    )


# A score outside the rules' range breaks a rule, but it can be read, saved and mended.
_Whole = Annotated[int, whole(0, NUMBER_LIMIT)]
_Effect = Annotated[str, line(EFFECT_LIMIT)]


class _Respelled(Part):
    other_names = FIELD_SYNONYMS


class Attack(_Respelled):
    """One of a unit's attacks: a die, an effect in words, or both."""

    name: Name = ""
    die: Annotated[Die | None, BeforeValidator(_read_die)] = None
    blast: bool = False
    ranged: bool = False
    effect: _Effect = ""

    @property
    def title(self) -> str:
        """Its name, or a word for one that has none."""
        return self.name or UNNAMED_ATTACK

    @property
    def sides(self) -> int:
        """The sides of its die, or 0 where it has none."""
        return self.die.sides if self.die else 0


class Unit(_Respelled):
    """The Head, the Heart or the Limbs."""

    hp: _Whole
    armour: _Whole = 0
    str: _Whole
    dex: _Whole
    wil: _Whole
    attacks: Annotated[
        tuple[Attack, ...],
        at_most(ATTACK_LIMIT, lazy("attacks")),
        BeforeValidator(partial(_items_in, read_attacks)),
    ] = ()

    @property
    def scores(self) -> dict[Score, int]:
        """Its STR, DEX and WIL."""
        return {Score.STR: self.str, Score.DEX: self.dex, Score.WIL: self.wil}


class Units(_Respelled):
    """All three units."""

    head: Unit
    heart: Unit
    limbs: Unit


class Manoeuvre(Named, _Respelled):
    """A titan's own special move, with the units that it needs working."""

    name: Name = ""
    needs: Annotated[
        tuple[Annotated[Place, one_of(Place, PLACE_WORDS)], ...],
        at_most(10, lazy("units")),
        BeforeValidator(partial(_items_in, _read_needs)),
        AfterValidator(lambda places: tuple(place for place in Place if place in places)),
    ] = ()
    effect: _Effect = ""
    # Which attack its effect means, where several have the name. They count from the Head down.
    namesake: Annotated[int, whole(1, len(Place) * ATTACK_LIMIT)] | None = None

    @property
    def title(self) -> str:
        """Its name, or words for one that has none."""
        return self.name or UNNAMED_MANOEUVRE


class Titan(Monster, _Respelled):
    """A mecha or a monster. One of no kind plays as a monster."""

    kind: Annotated[Kind, one_of(Kind, KIND_SYNONYMS)] | None = None
    units: Units
    manoeuvres: Annotated[
        tuple[Manoeuvre, ...],
        at_most(MANOEUVRE_LIMIT, lazy("manoeuvres")),
        BeforeValidator(partial(_items_in, _manoeuvres_or_name)),
    ] = ()

    @property
    def plays_as(self) -> Kind:
        """The kind whose rules it follows."""
        return self.kind or Kind.MONSTER

    @property
    def is_mecha(self) -> bool:
        """Whether it is a mecha."""
        return self.kind is Kind.MECHA

    @property
    def attacks(self) -> list[Attack]:
        """Every unit's attacks, from the Head down."""
        return [attack for place in Place for attack in self.unit(place).attacks]

    def unit(self, place: Place) -> Unit:
        """Return one of its units."""
        unit: Unit = getattr(self.units, place)
        return unit
