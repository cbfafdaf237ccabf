"""What the wizard says beside each die."""

from dataclasses import dataclass
from fractions import Fraction

from webapp.games.savage_kaiju.rules.build import Build
from webapp.games.savage_kaiju.rules.ledger import skill_cost, step_price
from webapp.games.savage_kaiju.rules.odds import at_least
from webapp.games.savage_kaiju.rules.traits import SKILLS, TARGET_NUMBER
from webapp.i18n import lazy

_GOOD_FOR = {
    "agility": lazy("Being quick. It makes Fighting and Athletics cheaper."),
    "smarts": lazy("Being clever. It makes Notice and Survival cheaper."),
    "spirit": lazy("Being brave. It rolls this to stop being Shaken."),
    "strength": lazy("Hitting hard. Each step adds 1 to its damage."),
    "vigor": lazy("Staying up. It raises Toughness, and Soaks Wounds."),
    "athletics": lazy("Stomp, climb, swim and throw."),
    "fighting": lazy("Hit things! It raises Parry too."),
    "intimidation": lazy("Roar, and watch them run."),
    "notice": lazy("Spot foes, and things to swing."),
    "shooting": lazy("Aim a breath or a ray."),
    "stealth": lazy("Hide behind a mountain."),
    "survival": lazy("Find food and follow trails."),
    "taunt": lazy("Tease a foe into a mistake."),
}


@dataclass(frozen=True)
class Tip:
    """What is shown beside one trait's die."""

    good_for: str
    chance: Fraction  # that a roll of it succeeds
    can_lower: bool
    can_raise: bool
    progress: float  # from its start, 0, to its cap, 1
    attribute: str = ""  # of a skill, such as "Agility d8"
    cost: int = 0
    next_price: int = 1


def tip_on(build: Build, trait: str) -> Tip:
    """Return what a trait is good for, and what its next step costs."""
    die, start, cap = build.dice[trait], build.floor(trait), build.cap(trait)
    linked = SKILLS.get(trait)
    return Tip(
        good_for=_GOOD_FOR.get(trait, ""),
        chance=at_least(build.roll(trait), TARGET_NUMBER),
        can_lower=die > start,
        can_raise=die < cap,
        progress=(die - start) / (cap - start) if cap > start else 1,
        attribute=build.dice_text([linked]) if linked else "",
        cost=skill_cost(build, trait) if linked else 0,
        next_price=step_price(build, trait, die + 1) if linked else 1,
    )
