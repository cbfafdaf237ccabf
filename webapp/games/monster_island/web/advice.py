"""What the wizard says of a build: what each next point buys, and its odds against a starter."""

from dataclasses import dataclass
from functools import cache
from statistics import fmean, pstdev

from webapp.core.game import Starter
from webapp.errors import Refusal
from webapp.games.monster_island import GAME
from webapp.games.monster_island.document import GiantMonster
from webapp.games.monster_island.rules.actions import Action, Contender
from webapp.games.monster_island.rules.attack import Attack
from webapp.games.monster_island.rules.odds import Chances, chances
from webapp.games.monster_island.rules.profile import Profile, highest_score, profile_of
from webapp.i18n.formats import listed

_GOOD_FOR = {
    "strength": "Hit harder and shrug off more damage.",
    "reflexes": "Hit more often, dodge more often and move faster.",
    "health": "Last longer. It helps Life, Toughness, Daze and Move.",
    "mind": "Go first more often, and stay clear-headed when you are hit.",
}

# The profile's numbers that are halves, which a single point raises only when it rounds up.
_HALVED = {"damage_dice": "damage die", "toughness": "Toughness", "move": "Move"}
_WHOLE = {"life": "Life", "evade": "Evade", "daze": "Daze"}

_TELLING_NUMBERS = ("life", "evade", "toughness", "daze", "damage_dice")


@dataclass(frozen=True)
class Advice:
    """What an attribute is good for, and what one more point of it buys."""

    good_for: str
    highest: int
    next_point: str
    bargain: bool = False


def advice_on(monster: GiantMonster) -> dict[str, Advice]:
    """Return the advice on each attribute, by its name."""
    now = profile_of(monster)
    return {name: _advice(monster, now, name) for name in monster.attributes.scores}


def _advice(monster: GiantMonster, now: Profile, attribute: str) -> Advice:
    good_for, highest = _GOOD_FOR[attribute], highest_score(monster, attribute)
    score = monster.attributes.scores[attribute]
    if score >= highest:
        return Advice(good_for, highest, "It can't go any higher.")
    raised = monster.attributes.model_copy(update={attribute: score + 1})
    then = profile_of(monster.model_copy(update={"attributes": raised}))
    if gains := _gains(now, then, _HALVED):
        return Advice(good_for, highest, f"Bargain! One more point rounds up to {gains}.", True)
    if gains := _gains(now, then, _WHOLE):
        return Advice(good_for, highest, f"One more point gives {gains}.")
    return Advice(good_for, highest, "One more point changes nothing by itself. Two more will.")


def _gains(now: Profile, then: Profile, words: dict[str, str]) -> str:
    changes = {word: getattr(then, key) - getattr(now, key) for key, word in words.items()}
    return listed(f"+{change} {word}" for word, change in changes.items() if change)


@dataclass(frozen=True)
class Sparring:
    """A monster's odds against its partner, and the partner's against it."""

    partner: str
    strike: Chances
    blast: Chances | None  # its best, if it has any
    struck: Chances


@cache
def typical_starter() -> Starter[GiantMonster]:
    """Return the one whose fighting numbers are nearest to the average of them all."""
    profiles = [profile_of(starter.monster) for starter in GAME.starters]
    oddness = [0.0] * len(profiles)
    for name in _TELLING_NUMBERS:
        values = [getattr(profile, name) for profile in profiles]
        for index, value in enumerate(values):
            oddness[index] += ((value - fmean(values)) / pstdev(values)) ** 2
    return GAME.starters[oddness.index(min(oddness))]


def spar(monster: GiantMonster) -> Sparring | None:
    """Return its odds against the typical starter, or None if it is too big to fight at all."""
    try:
        me, partner = Contender(monster), _partner()
    except Refusal:
        return None
    blasts = [
        chances(Attack(me, partner, maneuver))
        for maneuver in me.maneuvers.values()
        if maneuver.action is Action.BLAST
    ]
    return Sparring(
        partner.name,
        strike=chances(Attack(me, partner, me.maneuvers[Action.STRIKE])),
        blast=max(blasts, key=lambda odds: odds.life, default=None),
        struck=chances(Attack(partner, me, partner.maneuvers[Action.STRIKE])),
    )


@cache
def _partner() -> Contender:
    return Contender(typical_starter().monster)
