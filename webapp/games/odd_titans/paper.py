"""Titans on paper, as data: the rules in brief, the record sheet and the game master's page."""

from dataclasses import dataclass

from webapp.core.paper import Piece, Printables
from webapp.games.odd_titans.document import Attack, Kind, Manoeuvre, Place, Score, Titan, Unit
from webapp.games.odd_titans.rules.combat import (
    COVER_TURNS,
    CRUSH_DIE,
    ENHANCED_DIE,
    HIGHEST_SCORE,
    IMPAIRED_DIE,
    SAVE_DIE,
)
from webapp.games.odd_titans.rules.effects import SpecialAttack, braces_of, workings_of
from webapp.games.odd_titans.rules.profile import ROLES, damage_text
from webapp.i18n.formats import listed

Reminder = tuple[str, str]  # a topic, and its rule

DUTIES = {
    Place.HEAD: "If it goes down, the titan falls. The Heart or Limbs can shield it on a DEX save.",
    Place.HEART: "As its action, it can give any amount of its STR to another unit.",
    Place.LIMBS: (
        f"Only they move. All in the path: DEX save or d{CRUSH_DIE} blast. "
        "They can't shoot as they move."
    ),
}
RECOVERY = {
    Kind.MECHA: "A mecha that spends a turn in water gets back all its HP.",
    Kind.MONSTER: "A monster that does nothing for a turn gets back one unit's HP.",
}
COMMON_MANOEUVRES: tuple[Reminder, ...] = (
    ("Move twice", "The Limbs must be one of the two units."),
    ("Hard cover", f"Attacks on it are impaired for {COVER_TURNS} turns."),
)

SAVE = ("Save", f"Roll a d{SAVE_DIE}, at or under the score.")
HIT = ("Attacks", "always hit. Roll the die, less Armour. It comes off HP, then STR.")
CRITICAL = ("Lost STR?", "Save on the STR that is left, or go down. STR 0 is down too.")
TOPICS: dict[str, tuple[Reminder, ...]] = {
    "Your turn": (
        ("Titans go last.", "Each unit acts once, in any order."),
        SAVE,
        (
            "Titan against titan",
            "Each picks a unit to act first, and makes its DEX save. A pass beats a fail, "
            "then the lower roll wins. Ties act at once.",
        ),
    ),
    "Attack": (
        HIT,
        ("Blast", "hits all in the area."),
        (
            "Ordinary creatures",
            f"take d{ENHANCED_DIE} blast from a unit (enhanced). They hit back with "
            f"d{IMPAIRED_DIE} (impaired), unless it is blast.",
        ),
    ),
    "Ouch!": (
        CRITICAL,
        ("A unit is down?", "It can't act, and the titan can't move. A pilot may try to escape."),
        ("Head down?", f"It falls away from the blow: d{CRUSH_DIE} blast to all beneath."),
    ),
}


def manoeuvre_cost(titan: Titan | None) -> str:
    """Return what any manoeuvre costs, with the titan's own number if there is one."""
    target = f" ({titan.units.head.wil} or under)" if titan else ""
    return f"Two units act. Then the Head makes a WIL save{target}, or all HP drops to 0."


@dataclass(frozen=True)
class Entry:
    """An attack or a manoeuvre, as the sheet lists it."""

    name: str
    damage: str
    words: str


@dataclass(frozen=True)
class Panel:
    """One unit's part of the sheet."""

    place: Place
    role: str
    duty: str
    numbers: tuple[tuple[str, str], ...]  # with empty values on a blank sheet
    hp: int
    strength: int
    attacks: tuple[Entry, ...] = ()


@dataclass(frozen=True)
class Sheet:
    """All that a titan's record sheet says."""

    kind: Kind | None
    panels: tuple[Panel, ...]
    conditions: tuple[tuple[str, int], ...]  # each with its number of boxes
    recovery: str
    manoeuvre_cost: str
    manoeuvres: tuple[Entry, ...] = ()
    notes: str = ""
    common_manoeuvres: tuple[Reminder, ...] = COMMON_MANOEUVRES
    topics: tuple[tuple[str, tuple[Reminder, ...]], ...] = tuple(TOPICS.items())
    brief: tuple[Reminder, ...] = (HIT, CRITICAL, SAVE)


def sheet_of(titan: Titan) -> Sheet:
    """Return a titan's sheet."""
    return Sheet(
        kind=titan.kind,
        panels=tuple(_panel(place, titan.unit(place)) for place in Place),
        conditions=(
            ("Hard cover", COVER_TURNS),
            *((f"+{more} Armour", 1) for more in braces_of(titan)),
        ),
        recovery=RECOVERY[titan.plays_as],
        manoeuvre_cost=manoeuvre_cost(titan),
        manoeuvres=tuple(_manoeuvre(each, titan) for each in titan.manoeuvres),
        notes=titan.notes,
    )


def blank_sheet() -> Sheet:
    """Return a sheet to fill in by hand."""
    return Sheet(
        kind=None,
        panels=tuple(_panel(place, None) for place in Place),
        conditions=(("Hard cover", COVER_TURNS),),
        recovery=" ".join(RECOVERY.values()),
        manoeuvre_cost=manoeuvre_cost(None),
    )


def _panel(place: Place, unit: Unit | None) -> Panel:
    labels = {"hp": "HP", "armour": "Armour"} | {score.value: score.label for score in Score}
    return Panel(
        place=place,
        role=ROLES[place],
        duty=DUTIES[place],
        numbers=tuple((label, str(getattr(unit, key, ""))) for key, label in labels.items()),
        hp=unit.hp if unit else HIGHEST_SCORE,
        strength=unit.str if unit else HIGHEST_SCORE,
        attacks=tuple(map(_attack, unit.attacks)) if unit else (),
    )


def _attack(attack: Attack) -> Entry:
    words = filter(None, ("ranged" if attack.ranged else "", attack.effect))
    return Entry(attack.title, damage_text(attack), ": ".join(words))


def _manoeuvre(manoeuvre: Manoeuvre, titan: Titan) -> Entry:
    workings, labels = workings_of(manoeuvre, titan), [place.label for place in manoeuvre.needs]
    die = str(workings.attack.die) if isinstance(workings, SpecialAttack) else ""
    effect = f"{manoeuvre.effect.rstrip('.')}." if manoeuvre.effect else ""
    units = "all three" if len(labels) == len(Place) else listed(labels)
    needs = f"Needs {units}." if units else ""
    return Entry(manoeuvre.title, "" if die in effect else die, f"{effect} {needs}".strip())


_ALL_TOPICS = TOPICS | {
    "The three units": tuple((place.label, duty) for place, duty in DUTIES.items()),
    "Manoeuvres": (("The cost", manoeuvre_cost(None)), *COMMON_MANOEUVRES),
    "Recovery": tuple((kind.capitalize(), rule) for kind, rule in RECOVERY.items()),
}
_RULES_PAGE = Piece(
    "rules",
    "Rules on one page",
    "The titan rules in brief, with a list for the ordinary creatures.",
    "games/odd_titans/rules.html",
    tuple(_ALL_TOPICS.items()),
)
_STYLES = ("games/odd-titans-print.css",)
PRINTABLES = Printables(
    "games/odd_titans/sheet.html", sheet_of, blank_sheet, _STYLES, (_RULES_PAGE,), _STYLES
)
