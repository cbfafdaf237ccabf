"""The exact odds of Trait rolls, attacks and damage."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise

from webapp.core.likelihood import Forecast
from webapp.dice import percent
from webapp.games.savage_kaiju.rules import attacks
from webapp.games.savage_kaiju.rules.attacks import RAISE_DIE, WOUND_CAP, Attack, Target
from webapp.games.savage_kaiju.rules.damage import Damage
from webapp.games.savage_kaiju.rules.traits import RAISE, WILD_DIE, TraitRoll
from webapp.i18n import _, lazy, lazy_ngettext, pgettext

# An opposed roll has no number to fall short of. Under 1 defence in 10¹² goes beyond this.
_HIGHEST_DEFENCE = 160
# No legal kaiju needs damage dice to come near this. It keeps the work for others in bounds.
_HIGHEST_DAMAGE = 800
_HARMS = (
    lazy("No harm"),
    lazy("Shaken"),
    *(lazy_ngettext("{count} Wound", "{count} Wounds", n + 1) for n in range(WOUND_CAP)),
)


@dataclass(frozen=True)
class HarmOdds:
    """The chance of each thing that an attack may do."""

    miss: Fraction
    harms: tuple[Fraction, ...]  # of no harm, of just Shaken, then of 1 Wound up to the Wound Cap

    @property
    def rows(self) -> list[tuple[str, Fraction]]:
        """Each result with its chance."""
        miss = [(pgettext("result", "Miss"), self.miss)] * bool(self.miss)
        return [*miss, *zip(_HARMS, self.harms, strict=True)]

    @cached_property
    def _figures(self) -> tuple[float, float, float]:
        return float(1 - self.miss), float(sum(self.harms[2:])), float(sum(self.harms[1:]))

    @property
    def line(self) -> Forecast:
        """The chances to hit and to wound in a few words, with the chance to do any harm."""
        hit, wound, harm = self._figures
        figures = _("{hit} to hit; {wound} to wound", hit=percent(hit), wound=percent(wound))
        return Forecast(figures, harm)


def at_least(roll: TraitRoll, number: int) -> Fraction:
    """Return the chance of that total or more. A critical failure fails whatever is added to it."""
    needed = number - roll.modifier
    if needed <= 1:
        return 1 - _critical_failure(roll)
    wild_short = 1 - _die_at_least(WILD_DIE, needed) if roll.wild else 1
    return 1 - (1 - _die_at_least(roll.sides, needed)) * wild_short


def trait_odds(roll: TraitRoll, number: int) -> list[tuple[str, Fraction]]:
    """Return each way that a Trait roll can come out, with its chance."""
    success, one, more = (at_least(roll, number + RAISE * raises) for raises in range(3))
    return [
        (_("Critical failure"), _critical_failure(roll)),
        (_("Failure"), 1 - success - _critical_failure(roll)),
        (_("Success"), success - one),
        (_("1 raise"), one - more),
        (_("2 raises or more"), more),
    ]


def damage_odds(damage: Damage, target: Target) -> HarmOdds:
    """Return the odds of damage that has hit already."""
    toughness = attacks.toughness_against(damage, target)
    return HarmOdds(Fraction(0), _harms(damage, toughness, bool(target.wrecked_at)))


def attack_odds(attack: Attack, target: Target) -> HarmOdds:
    """Return the odds of a whole attack. A fight asks at every tap, so they are kept."""
    defence, damage = attacks.defence_against(attack, target), attack.damage
    toughness = attacks.toughness_against(damage, target)
    return _attack_odds(attack.roll, defence, damage, toughness, bool(target.wrecked_at))


@lru_cache(maxsize=2048)
def _attack_odds(
    roll: TraitRoll, defence: int | TraitRoll, damage: Damage, toughness: int | None, building: bool
) -> HarmOdds:
    hit, raised = (beats(roll, defence, margin) for margin in (0, RAISE))
    plain, better = (_harms(each, toughness, building) for each in (damage, damage + RAISE_DIE))
    harms = ((hit - raised) * a + raised * b for a, b in zip(plain, better, strict=True))
    return HarmOdds(1 - hit, tuple(harms))


def _harms(damage: Damage, toughness: int | None, building: bool) -> tuple[Fraction, ...]:
    if toughness is None:
        return tuple(Fraction(harm == _HARMS[0]) for harm in _HARMS)
    needed = [toughness + RAISE * wounds - damage.bonus for wounds in range(WOUND_CAP + 1)]
    needed = [min(max(each, 0), _HIGHEST_DAMAGE) for each in needed]
    if building:  # anything less than a Wound is no harm
        needed[0] = needed[1]
    below = _below(damage.dice, needed[-1])
    short = (Fraction(0), *(below[each] for each in needed), Fraction(1))
    return tuple(b - a for a, b in pairwise(short))


def _critical_failure(roll: TraitRoll) -> Fraction:
    return Fraction(1, roll.sides * WILD_DIE) if roll.wild else Fraction(0)


def _die_at_least(sides: int, number: int) -> Fraction:
    explosions, beyond = divmod(number - 1, sides)
    return Fraction(sides - beyond, sides ** (explosions + 1))


@lru_cache(maxsize=256)
def _below(dice: tuple[int, ...], highest: int) -> tuple[Fraction, ...]:
    """For each number up to `highest`, the chance that these exploding dice come to less."""
    exactly = [Fraction(total == 0) for total in range(highest)]
    for sides in dice:
        below, exactly = list(accumulate(exactly, initial=Fraction(0))), []
        for total in range(highest):
            stops = below[total] - below[max(total - sides + 1, 0)]
            explodes = exactly[total - sides] if total >= sides else 0
            exactly.append((stops + explodes) / sides)
    return tuple(accumulate(exactly, initial=Fraction(0)))


@lru_cache(maxsize=256)
def beats(roll: TraitRoll, defence: int | TraitRoll, margin: int) -> Fraction:
    """Return the chance to reach a number, or to win an opposed roll, by this much or more."""
    if isinstance(defence, int):
        return at_least(roll, defence + margin)
    chance = _critical_failure(defence) * at_least(roll, attacks.number_to_beat(0) + margin)
    for total in range(defence.modifier + 1, defence.modifier + _HIGHEST_DEFENCE):
        exactly = at_least(defence, total) - at_least(defence, total + 1)
        chance += exactly * at_least(roll, attacks.number_to_beat(total) + margin)
    return chance
