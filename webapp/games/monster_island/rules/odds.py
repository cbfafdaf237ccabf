"""The exact odds of an attack, and the same in words for a child.

A simulated fight asks for these at every choice, so it cannot wait for `webapp.dice.odds` to count
the ways to every total.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import comb

from webapp.core.likelihood import Forecast
from webapp.games.monster_island.rules.actions import SIDES, TO_HIT_DICE, Contender
from webapp.games.monster_island.rules.attack import Attack, is_immune, soak_levels
from webapp.i18n import _, cache_per_language, ngettext
from webapp.i18n.formats import number

_WORTH_A_WORD = 0.005  # a smaller chance would be shown as 0%


@dataclass(frozen=True)
class Chances:
    """The odds of a whole attack, misses included."""

    hit: float
    life: float  # the mean Life lost
    daze: float
    out: float
    hurts: bool  # False for the actions that never do damage
    harm: float  # the chance that any Life is lost

    @property
    def line(self) -> Forecast:
        """Such as "hits 5 times in 8; about 4 Life; 12% to daze"."""
        return _forecast(self)

    @property
    def damage_line(self) -> str:
        """Such as "about 4 Life; 12% to daze", of which a page shows the start."""
        if not self.hurts:
            return ""
        if not self.life:
            return _("can't hurt it")
        is_little = self.life <= 0.5
        parts = [
            _("under 1 Life")
            if is_little
            else _("about {life} Life", life=number(round(self.life)))
        ]
        if self.daze > _WORTH_A_WORD:
            parts.append(_("{chance} to daze", chance=_percent(self.daze)))
        if self.out > _WORTH_A_WORD:
            parts.append(_("{chance} to knock out", chance=_percent(self.out)))
        return Forecast("; ".join(parts), None, parts[0])


@cache_per_language(8192)
def _forecast(odds: Chances) -> Forecast:
    if not odds.hit:
        return Forecast(_("can't hit"))
    hits = (
        _("always hits") if odds.hit == 1 else _("hits {how_often}", how_often=times_in(odds.hit))
    )
    if not odds.hurts:
        return Forecast(hits, odds.hit)
    return Forecast(f"{hits}; {odds.damage_line}", odds.harm)


def chances(attack: Attack, life: int | None = None) -> Chances:
    """Return an attack's odds. Given the target's `life`, knockouts are told apart from dazes."""
    hit, element = at_least(TO_HIT_DICE, attack.needs), attack.maneuver.element
    dice, bonus = attack.damage_dice, attack.attacker.handicap.damage
    return damage_chances(attack.target, dice, life, attack.can_daze, element, hit, bonus)


def damage_chances(
    target: Contender,
    dice: int,
    life: int | None = None,
    can_daze: bool = True,
    element: str = "",
    hit: float = 1,
    bonus: int = 0,
) -> Chances:
    """Return the odds of so many dice of damage and a bonus, which by default are sure to hit."""
    stopped = target.profile.toughness
    if is_immune(target, element):
        stopped += dice * SIDES
    elif dice:
        stopped += sum(soak_levels(target, element)) - bonus
    return _chances(hit, dice, stopped, target.profile.daze if can_daze else None, life)


@lru_cache(maxsize=4096)
def at_least(dice: int, total: int) -> float:
    """Return the chance that so many dice reach a total."""
    if total > dice * SIDES:
        return 0.0
    ways: int = SIDES**dice
    return (ways - _inclusion_exclusion(dice, total - 1, dice)) / ways


@lru_cache(maxsize=4096)
def mean_over(dice: int, floor: int) -> float:
    """Return the mean of so many dice less `floor`, counting anything under it as 0."""
    if floor >= dice * SIDES:
        return 0.0
    ways: int = SIDES**dice
    shortfall = _inclusion_exclusion(dice, floor, dice + 1)
    return (ways * (dice * (SIDES + 1) - 2 * floor) + 2 * shortfall) / (2 * ways)


def beats(dice: int, other_dice: int) -> float:
    """Return the chance that so many dice roll more than the other's."""
    # Turn the other's dice over, 7 minus each, and the two rolls become one sum.
    return at_least(dice + other_dice, other_dice * (SIDES + 1) + 1)


@cache_per_language(1024)
def times_in(chance: float) -> str:
    """Return the simplest fraction that is close to a chance, such as "5 times in 8"."""
    if chance <= 1e-6:
        return _("almost never")
    if chance < 0.07:
        times, tries = 1, round(1 / chance)
    elif chance > 0.93:
        tries = round(1 / max(1 - chance, 1e-6))
        times = tries - 1
    else:
        tries = min(range(2, 13), key=lambda n: round(abs(round(chance * n) / n - chance), 9))
        times = round(chance * tries)
    return ngettext(
        "{count} time in {tries}", "{count} times in {tries}", times, tries=number(tries)
    )


def works(chance: float) -> Forecast:
    """Word the chance of anything but an attack, such as "works 3 times in 8"."""
    if chance in (0, 1):
        return Forecast(_("always works") if chance else _("can't work in one go"), chance)
    return Forecast(_("works {how_often}", how_often=times_in(chance)), chance)


@lru_cache(maxsize=8192)
def _chances(hit: float, dice: int, stopped: int, daze: int | None, life: int | None) -> Chances:
    out = 0 if life is None else hit * at_least(dice, stopped + max(life, 1))
    dazes = 0 if daze is None else hit * at_least(dice, stopped + daze + 1)
    harm = hit * at_least(dice, stopped + 1)
    return Chances(hit, hit * mean_over(dice, stopped), max(dazes - out, 0), out, dice > 0, harm)


def _inclusion_exclusion(dice: int, total: int, order: int) -> int:
    """With `order` equal to `dice`, count the rolls that come to `total` or less.

    With one more, add up how far each roll falls short of `total`.
    """
    return sum(
        (-1) ** over * comb(dice, over) * comb(total - SIDES * over, order)
        for over in range(min(dice, (total - order) // SIDES) + 1)
    )


def _percent(chance: float) -> str:
    return f"{min(chance, 0.99 if chance < 1 else 1):.0%}"
