"""What a monster can do: the ten actions with its own numbers, and the rolls that they call for."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from webapp.core.fight.handicaps import NO_HANDICAP, Handicap
from webapp.core.report import NamedRoll
from webapp.core.words import with_bonus
from webapp.errors import Refusal
from webapp.games.monster_island.document import POOL_LIMIT, GiantMonster
from webapp.games.monster_island.rules import terrain
from webapp.games.monster_island.rules.powers import CLOSE_ACTION_LABELS, Feeds, Kind
from webapp.games.monster_island.rules.profile import points, profile_of
from webapp.i18n import _, lazy
from webapp.i18n.formats import number

SIDES = 6
TO_HIT_DICE = 3
REACH_INCHES = 1  # of a hand-to-hand attack
ADVANTAGE = 2
RANGE_BAND_INCHES = 5
RAM_RUN_UP_INCHES = 3
KNOCK_BACK_PENALTY = 2

INITIATIVE_DICE = 1
ALLIANCE_DICE = 3
ALLIANCE_TARGET = 14

POINT_LIMIT = 2 * POOL_LIMIT  # leaves room to overspend even the biggest pool


class Action(StrEnum):
    """The ten actions."""

    STRIKE = "strike"
    GRAB = "grab"
    PILEDRIVER = "piledriver"
    RAM = "ram"
    SHOVE = "shove"
    TRIP = "trip"
    THROW = "throw"
    BLAST = "blast"
    ENTANGLE = "entangle"
    BLOCK = "block"

    @property
    def label(self) -> str:
        """Such as "Strike"."""
        return _LABELS[self]


_LABELS: dict[Action, str] = {
    Action(close): label for close, label in CLOSE_ACTION_LABELS.items()
} | {
    Action.SHOVE: lazy("Shove"),
    Action.TRIP: lazy("Trip"),
    Action.THROW: lazy("Throw"),
    Action.BLAST: Kind.BLAST.rule.label,
    Action.ENTANGLE: Kind.ENTANGLE.rule.label,
    Action.BLOCK: lazy("Block"),
}


@dataclass(frozen=True)
class ActionRule:
    """One action. Its `result` may mention {inches}: how far a monster shoves and tosses."""

    modifier: int
    result: str
    dice_over_strength: int | None = None  # None where it does no Strength damage
    ranged: bool = False
    knocks_down: bool = False
    physical: bool = True  # only these can be blocked
    traps: bool = False  # its dice are a trap's strength, and no damage


ACTIONS = {
    Action.STRIKE: ActionRule(0, lazy("A punch, bite or tail swipe."), 0),
    Action.GRAB: ActionRule(-2, lazy("Hold on. Squeeze, or toss it {inches}″ and down."), 0),
    Action.PILEDRIVER: ActionRule(-2, lazy("It is knocked down."), 1, knocks_down=True),
    Action.RAM: ActionRule(-2, lazy("Run or fly at least {run}″ first.", run=RAM_RUN_UP_INCHES), 1),
    Action.SHOVE: ActionRule(
        -2, lazy("It is pushed {inches}″ and knocked down."), knocks_down=True
    ),
    Action.TRIP: ActionRule(0, lazy("It is knocked down."), knocks_down=True),
    Action.THROW: ActionRule(
        0, lazy("Hurl a tree, a boulder or a beaten monster."), 0, ranged=True
    ),
    Action.BLAST: ActionRule(
        0, lazy("Every other turn. Can't be blocked."), ranged=True, physical=False
    ),
    Action.ENTANGLE: ActionRule(
        0,
        lazy("Roll for the trap's strength. Can't be blocked."),
        ranged=True,
        physical=False,
        traps=True,
    ),
    Action.BLOCK: ActionRule(2, lazy("Beat a physical attack's total. Uses up an attack.")),
}
POWERED_ACTIONS = {Action.BLAST: Kind.BLAST, Action.ENTANGLE: Kind.ENTANGLE}


@dataclass(frozen=True, slots=True)
class Maneuver:
    """One action as this monster does it. Each Blast or Entangle that it owns is one of these."""

    key: str  # unique for its monster: "strike", "blast", "blast-2"
    action: Action
    rule: ActionRule
    to_hit: int  # added to the to-hit dice, before range and advantages
    dice: int  # d6s of damage, or of the trap's strength; 0 where there are none
    inches: int  # how far its owner shoves and tosses
    element: str = ""
    name: str = ""  # its owner's name for the power, if any

    @property
    def label(self) -> str:
        """Such as "Strike" or "Blast: Acid Spit"."""
        return f"{self.action.label}: {self.name}" if self.name else str(self.action.label)

    @property
    def result(self) -> str:
        """What a hit does, beside any damage."""
        return str(self.rule.result).format(inches=self.inches)


class Contender:
    """All that never changes about a monster in a fight. One that is far too big is refused."""

    def __init__(
        self, monster: GiantMonster, name: str = "", handicap: Handicap = NO_HANDICAP
    ) -> None:
        if (spent := points(monster).spent) > POINT_LIMIT:
            raise Refusal(
                _(
                    "{name} costs {spent} points, and fights stop at {limit}. "
                    "Lower an attribute or a power.",
                    name=monster.title,
                    spent=number(spent),
                    limit=number(POINT_LIMIT),
                ),
                "monsters",
            )
        self.name, scores = name or monster.title, monster.attributes
        self.reflexes, self.health, self.mind = scores.reflexes, scores.health, scores.mind
        profile, self.handicap = profile_of(monster), handicap
        self.profile = replace(profile, life=profile.life + handicap.life)
        self.travel = travel_of(monster)
        self.maneuvers = {maneuver.key: maneuver for maneuver in maneuvers_of(monster)}
        self.regeneration = monster.amount(Kind.REGENERATION)
        self.immunities = [power.element for power in monster.powers_of(Kind.IMMUNITY)]
        self.npc = monster.npc
        self.absorptions = monster.powers_of(Kind.ABSORPTION)

    def feeders(self, maneuver: Maneuver) -> list[int]:
        """Return which of its Absorptions feed this attack."""
        if maneuver.action is Action.BLAST:
            fed = Feeds.BLAST
        elif maneuver.rule.dice_over_strength is not None:
            fed = Feeds.STRENGTH
        else:
            return []
        return [index for index, power in enumerate(self.absorptions) if power.charges is fed]

    def most_boost(self, maneuver: Maneuver) -> int:
        """Return the most dice that Absorption can store up for this attack."""
        return sum(self.absorptions[index].level for index in self.feeders(maneuver))


def range_penalty(inches: float) -> int:
    """Return 1 for each band of range after the first, or part of one."""
    return max(0, int(-(-inches // RANGE_BAND_INCHES)) - 1)


def travel_of(monster: GiantMonster) -> dict[str, int]:
    """Return the inches of each form of movement that it has, apart from walking."""
    owned = {power.kind for power in monster.powers if power.kind.rule.movement}
    return {kind.value: monster.amount(kind) for kind in Kind if kind in owned}


def maneuvers_of(monster: GiantMonster) -> Iterator[Maneuver]:
    """Yield each action with this monster's numbers."""
    profile = profile_of(monster)
    inches = profile.shove_inches
    for action, rule in ACTIONS.items():
        to_hit = monster.attributes.reflexes + rule.modifier
        if action in POWERED_ACTIONS:
            for place, power in enumerate(monster.powers_of(POWERED_ACTIONS[action]), 1):
                key = action.value if place == 1 else f"{action}-{place}"
                element = "" if rule.traps else power.element
                yield Maneuver(key, action, rule, to_hit, power.amount, inches, element, power.name)
            continue
        dice = 0
        if rule.dice_over_strength is not None:
            dice = profile.damage_dice + rule.dice_over_strength + _claw_dice(monster, action)
        yield Maneuver(action.value, action, rule, to_hit, dice, inches)


def _claw_dice(monster: GiantMonster, action: Action) -> int:
    claws = monster.powers_of(Kind.HAND_TO_HAND)
    return sum(power.amount for power in claws if power.strengthens.value == action.value)


def rolls_of(monster: GiantMonster) -> Iterator[NamedRoll]:
    """Yield every roll that it can make, for the dice page."""
    mind, strength = monster.attributes.mind, _d6s(profile_of(monster).damage_dice)
    yield NamedRoll(
        _("Turn"), _("Initiative"), _d6s(INITIATIVE_DICE, mind), _("The highest goes first.")
    )
    for maneuver in maneuvers_of(monster):
        yield from _rolls_for(maneuver)
    yield NamedRoll(_("Break free"), _("Escape a grab"), strength, _("Roll more than the holder."))
    yield NamedRoll(
        _("Break free"),
        _("Leave quicksand"),
        strength,
        _("Roll more than {number}.", number=terrain.QUICKSAND_GRIP),
    )
    yield NamedRoll(
        _("Make friends"),
        _("Alliance"),
        _d6s(ALLIANCE_DICE, mind),
        _("Roll {number} or more.", number=ALLIANCE_TARGET),
    )
    yield NamedRoll(
        _("Hazards"),
        _("Does the geyser erupt?"),
        _d6s(1),
        _("Yes, on 1 to {number}.", number=terrain.GEYSER_ERUPTS_UP_TO),
    )
    for hazard in (terrain.GEYSER, terrain.LAVA, terrain.DROWNING):
        note = (
            _("Take off your Toughness.")
            if hazard.toughness_applies
            else _("Toughness is no help.")
        )
        yield NamedRoll(_("Hazards"), str(hazard.label), _d6s(hazard.dice), note)


def _rolls_for(maneuver: Maneuver) -> Iterator[NamedRoll]:
    group, attempt = maneuver.label, _d6s(TO_HIT_DICE, maneuver.to_hit)
    if maneuver.action is Action.BLOCK:
        yield NamedRoll(group, group, attempt, _("Roll more than the attacker's total."))
        return
    note = (
        _("Roll the foe's Evade or more. Take off the range penalty first.")
        if maneuver.rule.ranged
        else _("Roll the foe's Evade or more.")
    )
    yield NamedRoll(group, _("To hit"), attempt, note)
    if maneuver.action is Action.ENTANGLE:
        yield NamedRoll(
            group, _("Trap strength"), _d6s(maneuver.dice), _("This much damage breaks it.")
        )
    elif maneuver.dice:
        yield NamedRoll(group, _("Damage"), _d6s(maneuver.dice), _("Take off the foe's Toughness."))


def _d6s(dice: int, modifier: int = 0) -> str:
    """Such as "3d6+5"."""
    return with_bonus(f"{dice}d6" if dice else "", modifier)
