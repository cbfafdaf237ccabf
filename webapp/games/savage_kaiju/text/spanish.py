"""The words of a Spanish stat block, put into the English that the reader goes on with."""

import re

from webapp.core.words import plain_slug
from webapp.games.savage_kaiju.rules.catalogue import index_of
from webapp.games.savage_kaiju.rules.entries import Kind
from webapp.games.savage_kaiju.rules.traits import Rank
from webapp.games.savage_kaiju.rules.words import TRAIT, from_any_language

ATTRIBUTES = {
    "agility": "agilidad",
    "smarts": "astucia",
    "spirit": "espíritu",
    "strength": "fuerza",
}
SKILLS = {
    "academics": "humanidades", "athletics": "atletismo", "battle": "tácticas",
    "boating": "navegar", "common_knowledge": "conocimientos generales", "driving": "conducir",
    "electronics": "electrónica", "fighting": "pelear", "gambling": "apostar",
    "hacking": "informática", "healing": "medicina", "intimidation": "intimidar",
    "language": "idioma", "notice": "notar", "occult": "ocultismo", "performance": "interpretar",
    "persuasion": "persuadir", "piloting": "pilotar", "repair": "reparar",
    "research": "investigar", "riding": "cabalgar", "science": "ciencias", "shooting": "disparar",
    "stealth": "sigilo", "survival": "supervivencia", "taunt": "provocar", "thievery": "latrocinio",
}  # fmt: skip
NOTHING = ("ninguna", "ninguno", "nada")

# Our own names guess no gender, but books and people write these. Each is cut before its o or a.
_USUAL_NAMES = {
    Kind.ABILITIES: {
        "acuatic": "Aquatic", "semiacuatic": "Semi-Aquatic", "robust": "Hardy",
        "saltador": "Leaper", "excavador": "Burrowing", "volador": "Flight", "fragil": "Frail",
    },
    Kind.HINDRANCES: {
        "arrogante": "Arrogant", "sanguinari": "Bloodthirsty", "impulsiv": "Impulsive",
        "canall": "Mean", "despiadad": "Ruthless", "tozud": "Stubborn", "vengativ": "Vengeful",
        "curios": "Curious", "heroic": "Heroic", "leal": "Loyal", "pacifist": "Pacifist",
        "dubitativ": "Hesitant", "torpe": "Clumsy", "patos": "Clumsy", "lent": "Slow",
        "pequen": "Small", "fe": "Ugly", "buscad": "Wanted",
    },
    Kind.EDGES: {
        "fornid": "Brawny", "valiente": "Brave", "afortunad": "Luck", "rapid": "Quick",
        "amenazador": "Menacing", "maton": "Brawler", "rastreador": "Tracker",
    },
}  # fmt: skip
_RANKS = {
    "novat": Rank.NOVICE, "principiante": Rank.NOVICE,
    "experimentad": Rank.SEASONED, "experienci": Rank.SEASONED,
    "veteran": Rank.VETERAN, "veterani": Rank.VETERAN,
    "heroic": Rank.HEROIC, "heroism": Rank.HEROIC,
    "legendari": Rank.LEGENDARY, "leyend": Rank.LEGENDARY,
}  # fmt: skip
_WEIGHTS = {"menor": "Minor", "mayor": "Major"}
_NUMBERS = {
    "armadura": "Armor", "tamano": "Size", "dureza": "Toughness", "parada": "Parry",
    "paso": "Pace", "alcance": "Reach",
}  # fmt: skip
_INNATE = {
    "patas": "Limbs", "pisoton": "Stomp", "gigantesco": "Gargantuan",
    "armadura-pesada": "Heavy Armor", "armas-pesadas": "Heavy Weapons",
}  # fmt: skip
_NUMBERED = re.compile(r"([^\W\d]+)( ?[-+−–]? ?\d.*)")


def rank_named(words: str) -> Rank | None:
    """Return the Rank of a Spanish name."""
    return _RANKS.get(_stem(words))


def ability_in_english(name: str) -> str:
    """Translate the name of a bullet that gives a number, or what every kaiju is born with."""
    numbered = _NUMBERED.fullmatch(name)
    if numbered and (stat := _NUMBERS.get(plain_slug(numbered[1]))):
        return stat + re.sub(r"(?i)\(gigantesc[oa]\)", "(Gargantuan)", numbered[2])
    return _INNATE.get(plain_slug(name), name)


def pick_in_english(label: str, kind: Kind) -> str:
    """Translate a label such as "Fobia (Mayor, ratones)", but for the player's own words."""
    name, _bracket, aside = label.removesuffix(")").partition("(")
    name = name.strip()
    meant = _USUAL_NAMES[kind].get(_stem(name)) or from_any_language(kind, name)
    if meant is name or not (entry := index_of(kind).get(meant)):
        return label

    def chosen(words: str) -> str:
        if entry.has_choices:
            return from_any_language(TRAIT if entry.asks else "options", words)
        return _WEIGHTS.get(plain_slug(words), words) if kind is Kind.HINDRANCES else words

    return f"{meant} ({', '.join(map(chosen, aside.split(', ')))})" if aside else meant


def _stem(words: str) -> str:
    return re.sub("[oa]$", "", plain_slug(words))
