"""What a Blast is made of, and what Absorption and Immunity work against."""

import re
from functools import lru_cache

from webapp.core.words import plain_slug, slug, unaccented
from webapp.i18n import lazy_pgettext

BLASTS = (
    "fire", "electricity", "acid", "radiation", "cold", "lava",
    "laser", "light", "plasma", "poison", "wind",
)  # fmt: skip
ABSORBED = ("heat", "cold", "radiation", "electricity", "light", "acid", "poison", "pollutants")
IMMUNITIES = ("lava", "fire", "electricity", "radiation", "acid", "poison", "drowning")

_LABELS = {
    each.english: each
    for each in (
        lazy_pgettext("element", "acid"),
        lazy_pgettext("element", "cold"),
        lazy_pgettext("element", "drowning"),
        lazy_pgettext("element", "electricity"),
        lazy_pgettext("element", "energy"),
        lazy_pgettext("element", "fire"),
        lazy_pgettext("element", "heat"),
        lazy_pgettext("element", "laser"),
        lazy_pgettext("element", "lava"),
        lazy_pgettext("element", "light"),
        lazy_pgettext("element", "plasma"),
        lazy_pgettext("element", "poison"),
        lazy_pgettext("element", "pollutants"),
        lazy_pgettext("element", "radiation"),
        lazy_pgettext("element", "wind"),
    )
}

_PHYSICAL, _ENERGY, _EVERYTHING = "physical", "energy", "everything"
_NEVER_ABSORBED = frozenset({_PHYSICAL, _ENERGY, _EVERYTHING})
_TOO_WIDE_FOR_IMMUNITY = _NEVER_ABSORBED | {"heat", "cold"}

_OTHER_WORDS = {
    "acid": "acids",
    "cold": "ice frost freeze freezing",
    "drowning": "drown",
    "electricity": "lightning electric electrical shock",
    _ENERGY: "all-energy energy-attacks",
    _EVERYTHING: "all anything damage all-damage",
    "fire": "flame flames",
    "heat": "hot",
    "laser": "lasers",
    "lava": "magma",
    _PHYSICAL: "physical-attack physical-attacks physical-damage melee hand-to-hand punch punches "
    "kick kicks bite bites claws strike strikes",
    "poison": "poisons venom toxin toxins",
    "pollutants": "pollutant pollution smog",
    "radiation": "radioactive radioactivity atomic nuclear",
    "wind": "air gust",
}
# Without accents. The rules know these whoever is reading, so that a fight goes the same for all.
_SPANISH_WORDS = {
    "acid": "acido acida acidos",
    "cold": "frio hielo escarcha helado helada",
    "drowning": "ahogo ahogamiento ahogarse",
    "electricity": "electricidad electrico electrica relampago relampagos",
    _ENERGY: "energia",
    _EVERYTHING: "todo",
    "fire": "fuego llamarada llamaradas",
    "heat": "calor",
    "light": "luz",
    _PHYSICAL: "fisico fisicos golpe golpes punetazos patadas mordiscos garras cuerpo-a-cuerpo",
    "poison": "veneno venenos venenoso venenosa toxina toxinas",
    "pollutants": "contaminacion contaminantes",
    "radiation": "radiacion radiactivo radiactiva radiactividad radioactivo atomico atomica",
    "wind": "viento aire",
}
_FROM_SPANISH = {word: name for name, words in _SPANISH_WORDS.items() for word in words.split()}
_KNOWN = (
    {name: name for name in (*BLASTS, *ABSORBED, *IMMUNITIES, *_OTHER_WORDS)}
    | {word: name for name, words in _OTHER_WORDS.items() for word in words.split()}
    | _FROM_SPANISH
)

# In a phrase, these count too. Alone in a stat block, they are more likely a power's name.
_IN_A_PHRASE = (
    _KNOWN
    | dict.fromkeys(("energies", "elements", "elemental"), _ENERGY)
    | dict.fromkeys(("temperature", "temperatures", "warmth"), "heat")
    | dict.fromkeys(
        "kinetic blunt blow blows hand claw teeth fangs horns grab grabs piledriver piledrivers "
        "ram rams shove shoves throw throws thrown punched punching cuerpo".split(),
        _PHYSICAL,
    )
)
# Words that make a thing no narrower.
_PADDING = frozenset(
    "a all an any anything attack attacks based beam beams being blast blasts both damage each "
    "every everything extreme extremes form forms from getting great harm high hit hits hurt "
    "intense is kind kinds low of ranged ray rays really sort sorts stuff super that the thing "
    "things to type types very weapon weapons weather "
    "al ataque ataques cualquier dano de del el la las los rayo rayos tipo toda todas todo "
    "todos".split()
)
_BETWEEN_THINGS = re.compile(r"[,;/&+|]|\b(?:and|or|nor|plus)\b| (?:y|e|o|ni) ")
_ALL_BUT = frozenset({"but", "except", "non", "not", "excepto", "menos", "salvo"})


def label(element: str) -> str:
    """Return one of our elements in the reader's language, and a player's own word as it is."""
    return _LABELS.get(element, element)


def in_english(element: str) -> str:
    """Return the name that files have for one of our elements, if this is its Spanish."""
    word = plain_slug(element)
    return word if word in _LABELS and not element.isascii() else _FROM_SPANISH.get(word, element)


def is_known(element: str) -> bool:
    """Say whether it is one of our elements, by any of its names."""
    return plain_slug(element) in _KNOWN


def tidied(element: str) -> str:
    """Put a known element in lower case, and leave any other as it was typed."""
    return element.lower() if is_known(element) else element


def canonical(element: str) -> str:
    """Return the one name by which the rules compare an element: lightning is electricity."""
    return " and ".join(_things_in(element))


def may_be_immune_to(element: str) -> bool:
    """Say whether it is narrow enough for an Immunity."""
    return _is_one_thing(element, _TOO_WIDE_FOR_IMMUNITY)


def may_be_absorbed(element: str) -> bool:
    """Say whether it is one energy or chemical."""
    return _is_one_thing(element, _NEVER_ABSORBED)


def stops(immunity: str, damage: str) -> bool:
    """Say whether Immunity to one element stops damage of another. Lava is not fire."""
    return (
        bool(immunity) and may_be_immune_to(immunity) and canonical(immunity) == canonical(damage)
    )


def takes_in(guard: str, damage: str) -> bool:
    """Say whether an NPC's Immunity or Absorption, which may be of any width, meets an element.

    Damage with no element is physical.
    """
    things, dealt = set(_things_in(guard) if guard else ()), canonical(damage) or _PHYSICAL
    wider = {_EVERYTHING, dealt}
    wider |= {_ENERGY} if dealt != _PHYSICAL else set()
    wider |= {"heat"} if dealt in ("fire", "lava") else set()
    return not things.isdisjoint(wider)


def element_in(words: str) -> str:
    """Return the first of our elements that some words name, if any."""
    named = (_KNOWN.get(word) for word in plain_slug(words).split("-"))
    return next((each for each in named if each in BLASTS), "")


def soaks(absorption: str, damage: str) -> bool:
    """Say whether Absorption of one element soaks damage of another. Heat covers fire and lava."""
    if not absorption or not may_be_absorbed(absorption):
        return False
    absorbed, dealt = canonical(absorption), canonical(damage)
    return absorbed == dealt or (absorbed == "heat" and dealt in ("fire", "lava"))


def _is_one_thing(element: str, too_wide: frozenset[str]) -> bool:
    things = _things_in(element)
    return len(things) <= 1 and too_wide.isdisjoint(things)


@lru_cache(maxsize=1024)
def _things_in(element: str) -> tuple[str, ...]:
    """Such as heat and cold, in "all heat or ice attacks"."""
    phrases = [slug(each).split("-") for each in _BETWEEN_THINGS.split(element.casefold())]
    if not any(map(any, phrases)):
        return (element,)
    things = (thing for words in phrases for thing in _things_named(words))
    return tuple(dict.fromkeys(things)) or (_EVERYTHING,)


def _things_named(words: list[str]) -> list[str]:
    if _ALL_BUT.intersection(words):
        return [_EVERYTHING]
    telling = [word for word in words if word and unaccented(word) not in _PADDING]
    names = list(dict.fromkeys(_IN_A_PHRASE.get(unaccented(word), word) for word in telling))
    if len(names) > 1 and _ENERGY in names:  # "atomic energy" is just radiation
        names.remove(_ENERGY)
    return names if _TOO_WIDE_FOR_IMMUNITY.issuperset(names) else ["-".join(names)]
