"""The ground that monsters fight on."""

from dataclasses import dataclass

from webapp.games.monster_island.rules.powers import MOVEMENTS, Kind
from webapp.i18n import Lazy, later, lazy
from webapp.i18n.formats import listed

GEYSER_ERUPTS_UP_TO = 3
QUICKSAND_GRIP = 15
SWAMP_COST = 2
WAYS_OUT_OF_QUICKSAND = [form for form, each in MOVEMENTS.items() if each.leaves_quicksand]


@dataclass(frozen=True)
class Hazard:
    """Terrain that does damage."""

    label: Lazy
    dice: int
    element: str
    toughness_applies: bool = True


GEYSER = Hazard(lazy("Geyser"), 6, "geyser")
LAVA = Hazard(lazy("Lava"), 4, "lava")
DROWNING = Hazard(lazy("Drowning"), 2, "drowning", toughness_applies=False)

# Each kind of ground's rule, by its label.
TERRAIN = {
    GEYSER.label: lazy(
        "Cross it and roll a d6. On 1 to {up_to} it erupts for {dice}d6 damage, even on flyers.",
        up_to=GEYSER_ERUPTS_UP_TO,
        dice=GEYSER.dice,
    ),
    LAVA.label: lazy(
        "{dice}d6 damage when you touch it, and again each time you end a turn in it.",
        dice=LAVA.dice,
    ),
    lazy("Ocean"): lazy(
        "Stay under for more turns than your Health, and you take {dice}d6 a turn. "
        "Toughness is no help.",
        dice=DROWNING.dice,
    ),
    lazy("Quicksand"): lazy(
        "You are stuck, but can attack. Get out by {ways}, or with a Strength damage roll "
        "over {grip}.",
        ways=later(
            listed, [each.rule.label for each in Kind if each in WAYS_OUT_OF_QUICKSAND], "or"
        ),
        grip=QUICKSAND_GRIP,
    ),
    lazy("Swamp"): lazy("Each inch that you walk costs {cost}.", cost=SWAMP_COST),
}
