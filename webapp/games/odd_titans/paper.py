"""Titans on paper, as data: the rules in brief, the record sheet and the game master's page."""

from dataclasses import dataclass

from webapp.core.paper import Piece, Printables
from webapp.games.odd_titans.document import (
    NUMBER_LABELS,
    Attack,
    Kind,
    Manoeuvre,
    Place,
    Titan,
    Unit,
)
from webapp.games.odd_titans.rules.combat import (
    COVER_TURNS,
    CRUSH_DIE,
    ENHANCED_DIE,
    HIGHEST_SCORE,
    IMPAIRED_DIE,
    SAVE_DIE,
)
from webapp.games.odd_titans.rules.effects import SpecialAttack, braces_of, workings_of
from webapp.games.odd_titans.rules.profile import (
    HARD_COVER,
    MANOEUVRES,
    MOVE_TWICE,
    RANGED,
    ROLES,
    damage_text,
)
from webapp.i18n import _, lazy, lazy_pgettext
from webapp.i18n.formats import joined, listed

Reminder = tuple[str, str]  # a topic, and its rule

DUTIES = {
    Place.HEAD: lazy(
        "If it goes down, the titan falls. The Heart or Limbs can shield it on a DEX save."
    ),
    Place.HEART: lazy("As its action, it can give any amount of its STR to another unit."),
    Place.LIMBS: (
        lazy(
            "Only they move. All in the path: DEX save or d{crush_die} blast. They can't "
            "shoot as they move.",
            crush_die=CRUSH_DIE,
        )
    ),
}
RECOVERY = {
    Kind.MECHA: lazy("A mecha that spends a turn in water gets back all its HP."),
    Kind.MONSTER: lazy("A monster that does nothing for a turn gets back one unit's HP."),
}
COMMON_MANOEUVRES: tuple[Reminder, ...] = (
    (MOVE_TWICE, lazy("The Limbs must be one of the two units.")),
    (
        HARD_COVER,
        lazy("Attacks on it are impaired for {cover_turns} turns.", cover_turns=COVER_TURNS),
    ),
)

SAVE = (
    lazy_pgettext("roll", "Save"),
    lazy("Roll a d{save_die}, at or under the score.", save_die=SAVE_DIE),
)
HIT = (lazy("Attacks"), lazy("always hit. Roll the die, less Armour. It comes off HP, then STR."))
CRITICAL = (lazy("Lost STR?"), lazy("Save on the STR that is left, or go down. STR 0 is down too."))
TOPICS: dict[str, tuple[Reminder, ...]] = {
    lazy("Your turn"): (
        (lazy("Titans go last."), lazy("Each unit acts once, in any order.")),
        SAVE,
        (
            lazy("Titan against titan"),
            lazy(
                "Each picks a unit to act first, and makes its DEX save. A pass beats a fail, "
                "then the lower roll wins. Ties act at once."
            ),
        ),
    ),
    lazy("Attack"): (
        HIT,
        (lazy_pgettext("tag", "Blast"), lazy("hits all in the area.")),
        (
            lazy("Ordinary creatures"),
            lazy(
                "take d{enhanced_die} blast from a unit (enhanced). They hit back with "
                "d{impaired_die} (impaired), unless it is blast.",
                enhanced_die=ENHANCED_DIE,
                impaired_die=IMPAIRED_DIE,
            ),
        ),
    ),
    lazy("Ouch!"): (
        CRITICAL,
        (
            lazy("A unit is down?"),
            lazy("It can't act, and the titan can't move. A pilot may try to escape."),
        ),
        (
            lazy("Head down?"),
            lazy(
                "It falls away from the blow: d{crush_die} blast to all beneath.",
                crush_die=CRUSH_DIE,
            ),
        ),
    ),
}
_COST = lazy("Two units act. Then the Head makes a WIL save, or all HP drops to 0.")


def manoeuvre_cost(titan: Titan | None) -> str:
    """Return what any manoeuvre costs, with the titan's own number if there is one."""
    if not titan:
        return _COST
    return _(
        "Two units act. Then the Head makes a WIL save ({target} or under), or all HP drops to 0.",
        target=titan.units.head.wil,
    )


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
    numbers: tuple[tuple[str, str, str], ...]  # a key, a label and a value, which may be empty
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
            (HARD_COVER, COVER_TURNS),
            *((_("+{armour} Armour", armour=more), 1) for more in braces_of(titan)),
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
        conditions=((HARD_COVER, COVER_TURNS),),
        recovery=joined(RECOVERY.values(), " "),
        manoeuvre_cost=manoeuvre_cost(None),
    )


def _panel(place: Place, unit: Unit | None) -> Panel:
    return Panel(
        place=place,
        role=ROLES[place],
        duty=DUTIES[place],
        numbers=tuple(
            (key, label, str(getattr(unit, key, ""))) for key, label in NUMBER_LABELS.items()
        ),
        hp=unit.hp if unit else HIGHEST_SCORE,
        strength=unit.str if unit else HIGHEST_SCORE,
        attacks=tuple(map(_attack, unit.attacks)) if unit else (),
    )


def _attack(attack: Attack) -> Entry:
    words = filter(None, (RANGED if attack.ranged else "", attack.effect))
    return Entry(attack.title, damage_text(attack), joined(words, ": "))


def _manoeuvre(manoeuvre: Manoeuvre, titan: Titan) -> Entry:
    workings, labels = workings_of(manoeuvre, titan), [place.label for place in manoeuvre.needs]
    die = str(workings.attack.die) if isinstance(workings, SpecialAttack) else ""
    effect = f"{manoeuvre.effect.rstrip('.')}." if manoeuvre.effect else ""
    needs = _("Needs {units}.", units=listed(labels)) if labels else ""
    if len(labels) == len(Place):
        needs = _("Needs all three.")
    return Entry(manoeuvre.title, "" if die in effect else die, f"{effect} {needs}".strip())


_ALL_TOPICS = TOPICS | {
    lazy("The three units"): tuple((place.label, duty) for place, duty in DUTIES.items()),
    MANOEUVRES: ((lazy("The cost"), _COST), *COMMON_MANOEUVRES),
    lazy("Recovery"): tuple((kind.label, rule) for kind, rule in RECOVERY.items()),
}
_RULES_PAGE = Piece(
    "rules",
    lazy("Rules on one page"),
    lazy("The titan rules in brief, with a list for the ordinary creatures."),
    "games/odd_titans/rules.html",
    tuple(_ALL_TOPICS.items()),
)
_STYLES = ("games/odd-titans-print.css",)
PRINTABLES = Printables(
    "games/odd_titans/sheet.html", sheet_of, blank_sheet, _STYLES, (_RULES_PAGE,), _STYLES
)
