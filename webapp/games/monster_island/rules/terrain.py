"""The ground that monsters fight on."""

from dataclasses import dataclass

from webapp.games.monster_island.rules.powers import MOVEMENTS
from webapp.i18n.formats import listed

GEYSER_ERUPTS_UP_TO = 3
QUICKSAND_GRIP = 15
SWAMP_COST = 2
WAYS_OUT_OF_QUICKSAND = [form for form, each in MOVEMENTS.items() if each.leaves_quicksand]


@dataclass(frozen=True)
class Hazard:
    """Terrain that does damage."""

    label: str
    dice: int
    element: str
    toughness_applies: bool = True


GEYSER = Hazard("Geyser", 6, "geyser")
LAVA = Hazard("Lava", 4, "lava")
DROWNING = Hazard("Drowning", 2, "drowning", toughness_applies=False)

TERRAIN = {
    "Geyser": f"Cross it and roll a d6. On 1 to {GEYSER_ERUPTS_UP_TO} it erupts for "
    f"{GEYSER.dice}d6 damage, even on flyers.",
    "Lava": f"{LAVA.dice}d6 damage when you touch it, and again each time you end a turn in it.",
    "Ocean": "Stay under for more turns than your Health, and you take "
    f"{DROWNING.dice}d6 a turn. Toughness is no help.",
    "Quicksand": "You are stuck, but can attack. Get out by "
    f"{listed(WAYS_OUT_OF_QUICKSAND, 'or')}, or with a Strength "
    f"damage roll over {QUICKSAND_GRIP}.",
    "Swamp": f"Each inch that you walk costs {SWAMP_COST}.",
}
