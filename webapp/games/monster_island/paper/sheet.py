"""The record sheet, and the rules in brief that are on it."""

from collections.abc import Iterator
from dataclasses import dataclass

from webapp.core.report import Stat, labelled
from webapp.core.words import signed
from webapp.games.monster_island.document import SCORE_LABELS, GiantMonster
from webapp.games.monster_island.rules import elements
from webapp.games.monster_island.rules.actions import (
    ACTIONS,
    ADVANTAGE,
    ALLIANCE_DICE,
    ALLIANCE_TARGET,
    INITIATIVE_DICE,
    POWERED_ACTIONS,
    RANGE_BAND_INCHES,
    REACH_INCHES,
    TO_HIT_DICE,
    Action,
    Maneuver,
    maneuvers_of,
    range_penalty,
    travel_of,
)
from webapp.games.monster_island.rules.attack import ACROSS_AIR_PENALTY
from webapp.games.monster_island.rules.powers import FLYING_HEIGHT, MOVEMENTS, WALKING, Kind, Power
from webapp.games.monster_island.rules.profile import (
    FORMULAS,
    SHOVE_INCHES,
    points,
    profile_of,
    stats_of,
)
from webapp.i18n import _, lazy, ngettext, pgettext

FACTS = (lazy("Origin"), lazy("First seen"), lazy("Threat"), lazy("Points"))
# By the keys of their pictures.
CONDITIONS = {
    "dazed": lazy("Dazed"),
    "down": lazy("Down"),
    "held": lazy("Held"),
    "entangled": lazy("Trapped"),
}

_RANGE_BANDS = 5
_RECHARGE, _ENERGY = lazy("Blast recharging"), lazy("Stored energy")
_BLANK_LIFE, _BLANK_ENERGY = 50, 5

Pairs = tuple[tuple[str, str], ...]
Ticks = tuple[tuple[str, int], ...]  # what to tick in a fight, and how many boxes it takes

# The rules in brief. Each has its first words in bold, and none has a player's own words.

_TIE = (lazy("<b>A tie?</b> The higher Mind goes first."),)
_HITTING = (
    lazy(
        "<b>To hit,</b> roll the foe's Evade or more. Be within {reach}″, unless the action has "
        "a *. Only flyers and {height}″ leapers get that close to a flyer.",
        reach=REACH_INCHES,
        height=FLYING_HEIGHT,
    ),
    lazy(
        "<b>{bonus} to hit for each:</b> from behind; by surprise; after a turn of showing "
        "off; the foe is dazed, down, trapped or in quicksand.",
        bonus=signed(ADVANTAGE),
    ),
)
_HARM = (
    lazy("<b>Hit?</b> Take your Toughness off the damage. The rest comes off your Life."),
    lazy(
        "<b>Dazed.</b> Lose more Life than your Daze to one hit, and you miss a turn. "
        "Flyers fall, unhurt."
    ),
    lazy("<b>Down.</b> Getting up takes a move or attack."),
    lazy("<b>Held.</b> You can only try to get free. You both roll Damage: beat the holder."),
    lazy("<b>Trapped.</b> You can only hit or Blast the trap, until damage equals its strength."),
    lazy("<b>Rest.</b> Do nothing for a turn, and get your Health back in Life."),
    lazy(
        "<b>Allies.</b> Talk for a turn. Each must roll {target} or more on {dice}d6 + Mind, "
        "or attack the others.",
        target=ALLIANCE_TARGET,
        dice=ALLIANCE_DICE,
    ),
    lazy("<b>Out.</b> At 0 Life you are beaten. The winner spends a turn cheering."),
)
# The least that one can play from, for a half page.
_BRIEF = (
    lazy("<b>To hit,</b> roll the foe's Evade or more."),
    lazy("<b>Hit?</b> Take your Toughness off the damage. Lose more than your Daze: miss a turn."),
)
REMINDERS = {"tie": _TIE, "hitting": _HITTING, "harm": _HARM, "brief": _BRIEF}


def range_bands(inches: int) -> list[tuple[int, int, int]]:
    """Return where each band of range starts and ends, and what it adds to a roll."""
    ends = range(RANGE_BAND_INCHES, inches + 1, RANGE_BAND_INCHES)
    return [(end - RANGE_BAND_INCHES, end, -range_penalty(end)) for end in ends]


_RANGES = tuple(
    (f"{start + bool(start)}–{end}″", signed(modifier) if modifier else "0")
    for start, end, modifier in range_bands(_RANGE_BANDS * RANGE_BAND_INCHES)
)


@dataclass(frozen=True)
class ActionRow:
    """A line of the table of actions."""

    action: Action
    label: str
    to_hit: str
    damage: str
    result: str
    ranged: bool
    special: bool  # it comes from a power


@dataclass(frozen=True)
class Sheet:
    """The record sheet. On a blank one, whatever the player is to write in is empty."""

    facts: Pairs
    attributes: Pairs
    stats: tuple[Stat, ...]
    life: int
    conditions: Ticks
    energy: Ticks
    actions: tuple[ActionRow, ...]
    turn: str
    moves: tuple[tuple[str, str, int, str], ...] = ()  # each a form, its verb, inches and a note
    powers: tuple[Power, ...] = ()
    prose: Pairs = ()

    reminders = REMINDERS
    ranges = _RANGES
    range_note = lazy(
        "And so on. {penalty} more between ground and air.", penalty=signed(-ACROSS_AIR_PENALTY)
    )


def sheet_of(monster: GiantMonster) -> Sheet:
    """Return a monster's record sheet."""
    scores, profile = monster.attributes.scores, profile_of(monster)
    return Sheet(
        facts=_facts(monster),
        attributes=tuple((SCORE_LABELS[name], str(score)) for name, score in scores.items()),
        stats=labelled(stats_of(monster)),
        life=profile.life,
        conditions=_conditions(has_blast=bool(monster.amount(Kind.BLAST))),
        energy=tuple(_energy(monster)),
        actions=tuple(map(_action, maneuvers_of(monster))),
        moves=tuple(_moves(monster)),
        powers=monster.powers,
        turn=_turn_reminder(monster.attributes.mind, profile.heads),
        prose=((_("History"), monster.history), (_("Notes"), monster.notes)),
    )


def blank_sheet() -> Sheet:
    """Return a sheet to fill in by hand."""
    return Sheet(
        facts=tuple((label, "") for label in FACTS),
        attributes=tuple((label, "") for label in SCORE_LABELS.values()),
        stats=labelled(Stat(k, f.label, "", f.in_general, f.meaning) for k, f in FORMULAS.items()),
        life=_BLANK_LIFE,
        conditions=_conditions(has_blast=True),
        energy=((_ENERGY, _BLANK_ENERGY),),
        actions=tuple(map(_blank_action, Action)),
        turn=_turn_reminder(SCORE_LABELS["mind"], heads=1),
    )


def icons_of(monster: GiantMonster | None) -> dict[str, str]:
    """Return the key of the picture that goes with each label on a sheet or a card."""
    labels = {
        **SCORE_LABELS,
        **{key: formula.label for key, formula in FORMULAS.items() if formula.label},
        **CONDITIONS,
        "recharging": _RECHARGE,
    }
    powers = {str(power.title): power.kind.value for power in (monster.powers if monster else ())}
    stores = (label for label, _boxes in (_energy(monster) if monster else [(_ENERGY, 0)]))
    energy = dict.fromkeys(map(str, stores), Kind.ABSORPTION.value)
    return powers | energy | {str(label): key for key, label in labels.items()}


def _conditions(*, has_blast: bool) -> Ticks:
    return tuple((label, 1) for label in (*CONDITIONS.values(), *[_RECHARGE] * has_blast))


def _turn_reminder(mind: int | str, heads: int) -> str:
    return ngettext(
        "<b>Each turn,</b> roll {dice}d6 + {mind}. The highest goes first. On your go, "
        "move and then attack, or move twice as far.",
        "<b>Each turn,</b> roll {dice}d6 + {mind}. The highest goes first. On your go, "
        "move and then attack {count} times, or move twice as far.",
        heads,
        dice=INITIATIVE_DICE,
        mind=mind,
    )


def _facts(monster: GiantMonster) -> Pairs:
    budget, threat = points(monster), monster.threat.label if monster.threat else ""
    spent = "" if monster.npc else _("{spent} of {pool}", spent=budget.spent, pool=budget.pool)
    values = (monster.what_it_is, monster.first_appearance.text, threat, spent)
    return tuple((label, value) for label, value in zip(FACTS, values, strict=True) if value)


def _energy(monster: GiantMonster) -> Iterator[tuple[str, int]]:
    absorptions = monster.powers_of(Kind.ABSORPTION)
    for power in absorptions:
        which = f" ({power.element_label})" if power.element and len(absorptions) > 1 else ""
        yield f"{_ENERGY}{which}", power.level


def _action(maneuver: Maneuver) -> ActionRow:
    element = str(elements.label(maneuver.element))  # which stands as a sentence of its own
    return ActionRow(
        maneuver.action,
        maneuver.label,
        _sum(f"{TO_HIT_DICE}d6", maneuver.to_hit),
        f"{maneuver.dice}d6" if maneuver.dice else "",
        f"{element[:1].upper()}{element[1:]}. {maneuver.result}" if element else maneuver.result,
        maneuver.rule.ranged,
        maneuver.action in POWERED_ACTIONS,
    )


def _blank_action(action: Action) -> ActionRow:
    rule, extra = ACTIONS[action], ACTIONS[action].dice_over_strength
    damage = _("Its dice") if action in POWERED_ACTIONS else ""
    if extra is not None:
        damage = _("Yours + {dice}d6", dice=extra) if extra else pgettext("damage dice", "Yours")
    strength, reflexes = (
        pgettext("short for Strength", "Str"),
        pgettext("short for Reflexes", "Ref"),
    )
    distance = _("{sum} inches", sum=SHOVE_INCHES.written({"strength": strength}))
    result = str(rule.result).replace("{inches}″", distance)
    to_hit = _sum(f"{TO_HIT_DICE}d6 + {reflexes}", rule.modifier)
    return ActionRow(action, action.label, to_hit, damage, result, rule.ranged, special=False)


def _sum(dice: str, modifier: int) -> str:
    return f"{dice} {'+' if modifier > 0 else '−'} {abs(modifier)}" if modifier else dice


def _moves(monster: GiantMonster) -> Iterator[tuple[str, str, int, str]]:
    move = profile_of(monster).move
    note = _("Or {inches}″, if you don't attack.", inches=2 * move)
    yield WALKING, MOVEMENTS[WALKING].verb, move, note
    for form, inches in travel_of(monster).items():
        yield form, MOVEMENTS[form].verb, inches, MOVEMENTS[form].note
