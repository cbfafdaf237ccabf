"""A bestiary's foe, which no kaiju's budget built. Its printed numbers stand."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

from webapp.core.text import Data, Diagnostics
from webapp.core.words import quoted
from webapp.errors import Refusal
from webapp.games.savage_kaiju.document import GIVABLE
from webapp.games.savage_kaiju.rules.damage import OWN_DICE_WORDS
from webapp.games.savage_kaiju.rules.editing import read_attack
from webapp.games.savage_kaiju.rules.entries import TEXT_LIMIT, Entry
from webapp.games.savage_kaiju.rules.profile import ARMOR, SMALLEST
from webapp.games.savage_kaiju.rules.traits import ATTRIBUTES, CORE_SKILLS, STARTS, Die, label_of
from webapp.games.savage_kaiju.text import spanish
from webapp.i18n import _
from webapp.i18n.formats import listed

_WHOLE = re.compile(r"[-−–+]?\d{1,3}")
_ARMOR_IN_TOUGHNESS = re.compile(r"\((\d{1,3})")
_STAT = re.compile(r"(size|armou?r) ?\(?([-−–+]? ?\d{1,3})\b.*", re.IGNORECASE)
_DAMAGE = rf"(?:(?:{OWN_DICE_WORDS})\b|\d*d\d+)(?: ?[-+−–] ?(?:\d*d\d+|\d+))*"
_OPENS_WITH_DAMAGE = re.compile(
    rf"(?:(?:damage|daño):? )?({_DAMAGE})(?=[.,;(]| \(| damage| de daño| AP| PA\b|$)", re.I
)
_DEALS_DAMAGE = re.compile(
    rf"\b(?:for|does|doing|(?:deal|inflict)(?:s|ing)?|caus(?:es?|ing)|takes?|causa|hace|inflige)"
    rf" ({_DAMAGE}) (?:damage|de daño)",
    re.IGNORECASE,
)
_IN_AN_ASIDE = re.compile(
    rf"(?:^|[,;] ?)(?:(?:damage|daño):? )?({_DAMAGE})(?: damage| de daño)?(?=[,;]|$)", re.I
)
_IS_HURLED = re.compile(
    r"\b(?:breath|cone|spit|template|throw|aliento\b|cono\b|plantilla)", re.IGNORECASE
)
_IS_SHOT = re.compile(r"\b(?:shooting|ranged?|disparar|distancia)\b", re.IGNORECASE)
_MAY_BE_BLANK = "|".join((*ATTRIBUTES, *spanish.ATTRIBUTES.values(), "pace", "paso"))
_BLANK = re.compile(rf"\b({_MAY_BE_BLANK}):? ?(?:n/a|[-–—]{{1,2}})(?= ?[,;\n]|$)", re.IGNORECASE)
_FLYING_PACE = re.compile(r"\b(?:Pace|Paso) (?:of |de )?(\d{1,2})\b", re.IGNORECASE)


def is_foe(strength: str, printed: Mapping[str, str]) -> bool:
    """Say whether a block's own numbers are beyond what any kaiju's build could give."""
    toughness, armor = _number(printed.get("toughness", "")), _armor_in(printed)
    if toughness is None:
        return False
    with suppress(ValueError):
        if Die.read(strength) < STARTS["strength"] and toughness < ARMOR + 2 * SMALLEST:
            return True
    return toughness < ARMOR + SMALLEST or (armor is not None and armor < ARMOR)


def given_numbers(
    bullets: list[tuple[str, str]], is_wild_card: bool, diagnostics: Diagnostics
) -> Data:
    """Return the numbers that it was printed with, beside its scores and in its abilities."""
    printed = diagnostics.printed
    stated = dict(filter(None, (number_in(name) for name, _words in bullets)))
    flights = (
        _FLYING_PACE.search(words)
        for name, words in bullets
        if name.startswith(("Fl", "Vuelo", "Volador"))
    )
    numbers = {"size": 0} | stated | {key: _number(text) for key, text in printed.items()}
    numbers["armor"] = _armor_in(printed) or stated.get("armor") or 0
    numbers["flying_pace"] = next((int(each[1]) for each in flights if each), None)
    given: Data = {
        key: number
        for key, number in numbers.items()
        if key in GIVABLE and number in (GIVABLE[key].allowed or ())
    }
    diagnostics.note(
        _("It is no point-built kaiju, so it is an NPC, and its printed numbers stand.")
    )
    choices = [(_("An Extra"), False), (_("A Wild Card"), True)]
    given["wild_card"] = is_wild_card or diagnostics.suggest(
        _("Is it an Extra or a Wild Card?"),
        choices,
        _("It doesn't say Wild Card, so it is an Extra."),
    )
    given["heavy_weapons"] = given.get("size", 0) >= SMALLEST
    # Older books call smaller creatures Gargantuan, and a foe's armor may be Heavy at any Size.
    for name, words in bullets:
        if re.match(r"(?i)gargantuan", name) or re.search(r"(?i)\(gargantuan\)", name):
            given |= {"heavy_armor": True, "heavy_weapons": True}
        elif re.match(r"(?i)(?:heavy )?armou?r", name) and re.search(
            "(?i)heavy|pesada", name + words
        ):
            given["heavy_armor"] = True
    return given


def with_blanks_filled(text: str, diagnostics: Diagnostics) -> str:
    """Give the least that there is for a dash, as a ghost has for its Strength or its Pace."""

    def least(blank: re.Match[str]) -> str:
        words = "Pace: 0" if blank[1].lower() in ("pace", "paso") else f"{blank[1]} d4"
        diagnostics.note(
            _(
                "We read {typed} as “{meant}”, the least that there is.",
                typed=quoted(blank[0]),
                meant=words,
            )
        )
        return words

    return _BLANK.sub(least, text)


def own_up_to_core_skills(skills: Mapping[str, str], diagnostics: Diagnostics) -> None:
    """Say which skills a foe gains because no monster of this game can be without them."""
    if missing := [label_of(skill) for skill in CORE_SKILLS if skill not in skills]:
        diagnostics.note(
            _("It gets the d4 that every monster here has in {skills}.", skills=listed(missing))
        )


def aimed(attack: Entry, skills: Mapping[str, str], diagnostics: Diagnostics) -> Entry:
    """Damage with no Str in it is usually a shot, but not from a foe that has no Shooting."""
    words = f"{attack.name} {attack.text}"
    if attack.skill != "shooting" or "shooting" in skills or _IS_SHOT.search(words):
        return attack
    skill = "athletics" if _IS_HURLED.search(words) else "fighting"
    diagnostics.note(
        _(
            "It has no Shooting, so {name} rolls {skill}.",
            name=quoted(attack.name),
            skill=label_of(skill),
        )
    )
    return attack.changed(skill=skill)


def number_in(name: str) -> tuple[str, int | None] | None:
    """Return the key and the number of an ability that only gives its Size or its Armor."""
    stat = _STAT.fullmatch(name)
    return (stat[1].lower().replace("ou", "o"), _number(stat[2].replace(" ", ""))) if stat else None


def attack_in(name: str, words: str) -> Entry | None:
    """Return the attack in an ability such as "Claws: Str+d4.", if it is one."""
    if opening := _OPENS_WITH_DAMAGE.match(words):
        return _attack(name, opening[1], words[opening.end() :])
    dealt = _DEALS_DAMAGE.search(words)
    attack = dealt and len(words) <= TEXT_LIMIT and _attack(name, dealt[1], "")
    return attack.changed(text=words) if attack else None


def gear_in(items: list[str], diagnostics: Diagnostics) -> Iterator[Entry]:
    """Yield each weapon, such as "Boat hook (Str+d8, Reach 1)". Other gear goes in the notes."""
    others = []
    for item in items:
        name, _bracket, aside = item.strip(" .").removesuffix(")").partition("(")
        damage = _IN_AN_ASIDE.search(aside)
        name = name.strip().removeprefix("and ").removeprefix("or ").removeprefix("y ")
        if attack := damage and _attack(name, damage[1], aside.replace(damage[0], "", 1)):
            yield attack.changed(name=name[:1].upper() + name[1:])
        else:
            others.append(item.strip())
    diagnostics.keep(f"Gear: {', '.join(others)}" if others else "")


def _attack(name: str, damage: str, rest: str) -> Entry | None:
    try:
        return read_attack(
            f"Attack {damage}, {rest.removeprefix(' damage').removeprefix(' de daño')}"
        ).changed(name=name)
    except Refusal:
        return None


def _number(text: str) -> int | None:
    found = _WHOLE.match(text)
    return int(re.sub("[−–]", "-", found[0])) if found else None


def _armor_in(printed: Mapping[str, str]) -> int | None:
    found = _ARMOR_IN_TOUGHNESS.search(printed.get("toughness", ""))
    return int(found[1]) if found else None
