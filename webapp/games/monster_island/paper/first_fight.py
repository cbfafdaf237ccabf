"""The numbers on the page of rules for a first fight, with one turn worked out."""

from dataclasses import dataclass

from webapp.games.monster_island.paper.sheet import range_bands
from webapp.games.monster_island.rules.actions import (
    INITIATIVE_DICE,
    RANGE_BAND_INCHES,
    REACH_INCHES,
    TO_HIT_DICE,
)
from webapp.games.monster_island.rules.profile import FORMULAS

_FACES = (4, 3, 5, 2, 6)  # what the example's dice show
_SCORES = {"strength": 6, "reflexes": 4, "health": 6, "mind": 2}  # of both its monsters


@dataclass(frozen=True)
class FirstFight:
    """The numbers on the page."""

    scores: dict[str, int]
    derived: dict[str, int]
    initiative: tuple[int, ...]
    to_hit: tuple[int, ...]
    damage: tuple[int, ...]

    reach = REACH_INCHES
    bands = tuple(range_bands(3 * RANGE_BAND_INCHES))


def first_fight() -> FirstFight:
    """Return the page's numbers."""
    values = {key: formula.before_powers(_SCORES) for key, formula in FORMULAS.items()}
    return FirstFight(
        _SCORES,
        values,
        initiative=_FACES[:INITIATIVE_DICE],
        to_hit=_FACES[:TO_HIT_DICE],
        damage=_FACES[-values["damage_dice"] :],
    )
