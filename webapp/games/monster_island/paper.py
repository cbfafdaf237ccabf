"""Monster Island on paper, as data: the record sheet, the rules in brief, and the battlefield."""

from collections.abc import Iterator
from dataclasses import dataclass

from webapp.core.paper import HEX_MAT, Piece, Printables
from webapp.core.report import Stat, labelled
from webapp.core.words import signed
from webapp.games.monster_island.document import Attributes, GiantMonster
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
from webapp.games.monster_island.rules.terrain import QUICKSAND_GRIP, TERRAIN
from webapp.i18n.formats import listed

_STYLES = ("games/monster-island-print.css",)
_RANGE_BANDS = 5  # on a sheet
_FACTS = ("Origin", "First seen", "Threat", "Points")
_CONDITIONS = (("Dazed", 1), ("Down", 1), ("Held", 1), ("Trapped", 1))
_RECHARGE = ("Blast recharging", 1)
_BLANK_LIFE, _BLANK_ENERGY = 50, 5
_RULER_INCHES = 30
_EASY_TO_HIT = f"Foes\u00a0get\u00a0{signed(ADVANTAGE)}."  # kept on one line

Pairs = tuple[tuple[str, str], ...]
Ticks = tuple[tuple[str, int], ...]  # what to tick in a fight, and how many boxes it takes
Reminders = dict[str, str]  # the first words of each rule, which are bold, and the rest

# The rules in brief

_TIE = {"A tie?": "The higher Mind goes first."}
_HITTING = {
    "To hit,": f"roll the foe's Evade or more. Be within {REACH_INCHES}″, unless the action has "
    f"a *. Only flyers and {FLYING_HEIGHT}″ leapers get that close to a flyer.",
    f"{signed(ADVANTAGE)} to hit for each:": "from behind; by surprise; after a turn of showing "
    "off; the foe is dazed, down, trapped or in quicksand.",
}
_HARM = {
    "Hit?": "Take your Toughness off the damage. The rest comes off your Life.",
    "Dazed.": "Lose more Life than your Daze to one hit, and you miss a turn. Flyers fall, unhurt.",
    "Down.": "Getting up takes a move or attack.",
    "Held.": "You can only try to get free. You both roll Damage: beat the holder.",
    "Trapped.": "You can only hit or Blast the trap, until damage equals its strength.",
    "Rest.": "Do nothing for a turn, and get your Health back in Life.",
    "Allies.": f"Talk for a turn. Each must roll {ALLIANCE_TARGET} or more on {ALLIANCE_DICE}d6 + "
    "Mind, or attack the others.",
    "Out.": "At 0 Life you are beaten. The winner spends a turn cheering.",
}
# The least that one can play from, for a half page.
_BRIEF = {
    "To hit,": "roll the foe's Evade or more.",
    "Hit?": "Take your Toughness off the damage. Lose more than your Daze: miss a turn.",
}
_REMINDERS = {"tie": _TIE, "hitting": _HITTING, "harm": _HARM, "brief": _BRIEF}

# Each band of range: where it starts and ends, and what it adds to a roll.
_BANDS = [
    (end - RANGE_BAND_INCHES, end, -range_penalty(end))
    for end in range(RANGE_BAND_INCHES, _RULER_INCHES + 1, RANGE_BAND_INCHES)
]
_RANGES = tuple(
    (f"{start + bool(start)}–{end}″", signed(modifier) if modifier else "0")
    for start, end, modifier in _BANDS[:_RANGE_BANDS]
)

# The record sheet


@dataclass(frozen=True)
class ActionRow:
    """A line of the table of actions."""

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
    turn: Reminders
    moves: tuple[tuple[str, int, str], ...] = ()  # each a verb, its inches and a note
    powers: tuple[Power, ...] = ()
    prose: Pairs = ()

    reminders = _REMINDERS
    ranges = _RANGES
    range_note = f"And so on. {signed(-ACROSS_AIR_PENALTY)} more between ground and air."


def sheet_of(monster: GiantMonster) -> Sheet:
    """Return a monster's record sheet."""
    scores, profile = monster.attributes.scores, profile_of(monster)
    return Sheet(
        facts=_facts(monster),
        attributes=tuple((name.title(), str(score)) for name, score in scores.items()),
        stats=labelled(stats_of(monster)),
        life=profile.life,
        conditions=(*_CONDITIONS, _RECHARGE) if monster.amount(Kind.BLAST) else _CONDITIONS,
        energy=tuple(_energy(monster)),
        actions=tuple(map(_action, maneuvers_of(monster))),
        moves=tuple(_moves(monster)),
        powers=monster.powers,
        turn=_turn_reminder(monster.attributes.mind, profile.heads),
        prose=(("History", monster.history), ("Notes", monster.notes)),
    )


def blank_sheet() -> Sheet:
    """Return a sheet to fill in by hand."""
    return Sheet(
        facts=tuple((label, "") for label in _FACTS),
        attributes=tuple((name.title(), "") for name in Attributes.model_fields),
        stats=labelled(Stat(k, f.label, "", f.in_general, f.meaning) for k, f in FORMULAS.items()),
        life=_BLANK_LIFE,
        conditions=(*_CONDITIONS, _RECHARGE),
        energy=(("Stored energy", _BLANK_ENERGY),),
        actions=tuple(map(_blank_action, Action)),
        turn=_turn_reminder("Mind", heads=1),
    )


def _turn_reminder(mind: int | str, heads: int) -> Reminders:
    attack = f"attack {heads} times" if heads > 1 else "attack"
    return {
        "Each turn,": f"roll {INITIATIVE_DICE}d6 + {mind}. The highest goes first. On your go, "
        f"move and then {attack}, or move twice as far."
    }


def _facts(monster: GiantMonster) -> Pairs:
    budget, threat = points(monster), (monster.threat or "").title()
    origins = monster.origins_text.capitalize()
    spent = "" if monster.npc else f"{budget.spent} of {budget.pool}"
    facts = zip(_FACTS, (origins, monster.first_appearance.text, threat, spent), strict=True)
    return tuple((label, value) for label, value in facts if value)


def _energy(monster: GiantMonster) -> Iterator[tuple[str, int]]:
    absorptions = monster.powers_of(Kind.ABSORPTION)
    for power in absorptions:
        which = f" ({power.element})" if power.element and len(absorptions) > 1 else ""
        yield f"Stored energy{which}", power.level


def _action(maneuver: Maneuver) -> ActionRow:
    element = f"{maneuver.element[:1].upper()}{maneuver.element[1:]}. " if maneuver.element else ""
    return ActionRow(
        maneuver.label,
        _sum(f"{TO_HIT_DICE}d6", maneuver.to_hit),
        f"{maneuver.dice}d6" if maneuver.dice else "",
        element + maneuver.result,
        maneuver.rule.ranged,
        maneuver.action in POWERED_ACTIONS,
    )


def _blank_action(action: Action) -> ActionRow:
    rule, extra = ACTIONS[action], ACTIONS[action].dice_over_strength
    damage = "Its dice" if action in POWERED_ACTIONS else ""
    if extra is not None:
        damage = f"Yours + {extra}d6" if extra else "Yours"
    result = rule.result.replace("{inches}″", f"{SHOVE_INCHES.written({'strength': 'Str'})} inches")
    to_hit = _sum(f"{TO_HIT_DICE}d6 + Ref", rule.modifier)
    return ActionRow(action.title(), to_hit, damage, result, rule.ranged, special=False)


def _sum(dice: str, modifier: int) -> str:
    return f"{dice} {'+' if modifier > 0 else '−'} {abs(modifier)}" if modifier else dice


def _moves(monster: GiantMonster) -> Iterator[tuple[str, int, str]]:
    move = profile_of(monster).move
    yield MOVEMENTS[WALKING].verb, move, f"Or {2 * move}″, if you don't attack."
    for form, inches in travel_of(monster).items():
        yield MOVEMENTS[form].verb, inches, MOVEMENTS[form].note


# The pieces for the table

_RULER = [(start, end, f"{signed(n)} to hit" if n else "No penalty") for start, end, n in _BANDS]
_MARKERS = {
    "Dazed": f"Miss a turn. {_EASY_TO_HIT}",
    "Down": f"Get up first. {_EASY_TO_HIT}",
    "Held": "Out-roll the holder to get free.",
    "Trapped": f"Break the trap. {_EASY_TO_HIT}",
    "Stuck": f"Roll over {QUICKSAND_GRIP}. {_EASY_TO_HIT}",
    "Flying": f"You are {FLYING_HEIGHT}″ up in the air.",
    "Recharging": "No Blast this turn.",
    "Showed off": f"You get {signed(ADVANTAGE)} to hit.",
    "Cheering": "You won! Roar for a turn.",
}
_JUMPERS = listed(each.movers for each in MOVEMENTS.values() if each.jumps).capitalize()
_DIVERS = listed(each.movers for each in MOVEMENTS.values() if each.surfaces).capitalize()
# The page of rules has all that a blank sheet has, and these.
_RULES = {
    "sheet": blank_sheet(),
    "setting_up": {
        "Scatter": "trees, boulders and terrain over the table.",
        "Stand": "the monsters round the edge, equally far apart.",
        "Fight": "until one monster, or one team, is left.",
    },
    "turn": {
        "Wait,": "if you like, and go later in the turn.",
        "Extra heads": "each get an attack.",
    },
    "moving": {
        "Pick one": "way to move each turn.",
        "Flyers": f"are {FLYING_HEIGHT}″ up, over all but geysers. They must land to hit a walker "
        "up close, or Ram it.",
        _JUMPERS: "skip over terrain.",
        _DIVERS: "come up when they stop, and can surprise a foe.",
    },
    "terrain": {f"{name}.": rule for name, rule in TERRAIN.items()},
}
_PIECES = [
    Piece(key, label, blurb, f"games/monster_island/pieces/{key}.html", facts)
    for key, label, blurb, facts in (
        ("rules", "Rules", "The whole game on one page.", _RULES),
        ("ruler", "Range rulers", "They tell you what to take off a long shot.", _RULER),
        ("terrain", "Terrain", "Lava, ocean and more, each with its rule on it.", TERRAIN),
        ("scenery", "Trees and boulders", "They stand up, until a monster throws them.", None),
        ("markers", "Markers", "Show who is dazed, down or flying.", _MARKERS),
    )
]

PRINTABLES = Printables(
    "games/monster_island/sheet.html",
    sheet_of,
    blank_sheet,
    sheet_styles=_STYLES,
    pieces=(*_PIECES, HEX_MAT),
    piece_styles=_STYLES,
)
