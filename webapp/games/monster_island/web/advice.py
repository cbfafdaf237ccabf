"""What the wizard says of a build: what each next point buys, and its odds against a starter."""

from dataclasses import dataclass
from statistics import fmean, pstdev

from webapp.core.game import Starter
from webapp.errors import Refusal
from webapp.games.monster_island import GAME
from webapp.games.monster_island.document import GiantMonster
from webapp.games.monster_island.rules.actions import Action, Contender
from webapp.games.monster_island.rules.attack import Attack
from webapp.games.monster_island.rules.odds import Chances, chances
from webapp.games.monster_island.rules.profile import FORMULAS, Profile, highest_score, profile_of
from webapp.i18n import _, cache_per_language, lazy

GOOD_FOR = {
    "strength": lazy("Hit harder and shrug off more damage."),
    "reflexes": lazy("Hit more often, dodge more often and move faster."),
    "health": lazy("Last longer. It helps Life, Toughness, Daze and Move."),
    "mind": lazy("Go first more often, and stay clear-headed when you are hit."),
}

_TELLING_NUMBERS = ("life", "evade", "toughness", "daze", "damage_dice")


@dataclass(frozen=True)
class Gain:
    """How much one derived value would rise."""

    key: str
    label: str
    amount: int


@dataclass(frozen=True)
class Advice:
    """What an attribute is good for, and what one more point of it buys."""

    good_for: str
    highest: int
    next_point: str  # its gains follow these words
    gains: tuple[Gain, ...] = ()
    bargain: bool = False


def advice_on(monster: GiantMonster) -> dict[str, Advice]:
    """Return the advice on each attribute, by its name."""
    now = profile_of(monster)
    return {name: _advice(monster, now, name) for name in monster.attributes.scores}


def _advice(monster: GiantMonster, now: Profile, attribute: str) -> Advice:
    good_for, highest = GOOD_FOR[attribute], highest_score(monster, attribute)
    score = monster.attributes.scores[attribute]
    if score >= highest:
        return Advice(good_for, highest, _("It can't go any higher."))
    raised = monster.attributes.model_copy(update={attribute: score + 1})
    then = profile_of(monster.model_copy(update={"attributes": raised}))
    gains = tuple(
        Gain(key, formula.label, change)
        for key, formula in FORMULAS.items()
        if formula.label and (change := getattr(then, key) - getattr(now, key))
    )
    # A half rises only with the point that rounds it up.
    if any(FORMULAS[gain.key].halved for gain in gains):
        return Advice(good_for, highest, _("Bargain! One more gives"), gains, bargain=True)
    if gains:
        return Advice(good_for, highest, _("One more gives"), gains)
    return Advice(good_for, highest, _("One more point changes nothing by itself. Two more will."))


@dataclass(frozen=True)
class Sparring:
    """A monster's odds against its partner, and the partner's against it."""

    partner: str
    strike: Chances
    blast: Chances | None  # its best, if it has any
    struck: Chances


@cache_per_language()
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


@cache_per_language()
def _partner() -> Contender:
    return Contender(typical_starter().monster)
