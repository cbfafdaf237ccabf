"""Fast Healing: what hours and days of rest do for Wounds and Fatigue."""

from dataclasses import replace

from webapp.games.savage_kaiju.rules.build import Build
from webapp.games.savage_kaiju.rules.profile import FATIGUE_PENALTY, profile_of, wound_penalty
from webapp.games.savage_kaiju.rules.roller import Roller
from webapp.games.savage_kaiju.rules.traits import TraitRoll
from webapp.i18n import lazy_pgettext

NAP, DAY = 4, 24  # in hours
_FAST_HEALER = 2
_HEALING = lazy_pgettext("kaiju", "Healing")
# The hours between a kaiju's healing rolls, where an ability makes them fewer than a day's.
_REGENERATION = {"Great Regeneration": 2, "Regeneration": NAP}


def healing_roll(build: Build) -> TraitRoll:
    """Return the roll to heal, before any penalty. A Construct has to mend itself."""
    if build.named("Construct"):
        return build.roll("repair")
    roll = replace(build.roll("vigor"), label=_HEALING)
    return roll + _FAST_HEALER * bool(build.named("Fast Healer"))


def rested(build: Build, wounds: int, fatigue: int, hours: int, roller: Roller) -> tuple[int, int]:
    """Return a kaiju's Wounds and Fatigue after a rest."""
    apart = next((n for name, n in _REGENERATION.items() if build.named(name)), DAY)
    if lifted := min(fatigue, hours // NAP):
        roller.say("sleeps-it-off", count=lifted)
    if wounds and hours < apart:
        roller.say("needs-longer")
    for hour in range(apart, hours + 1, apart):
        if not wounds:
            break
        felt = wound_penalty(wounds, build.bonus("ignore_wounds"))
        tired = FATIGUE_PENALTY * max(fatigue - hour // NAP, 0)
        rolled = roller.trait(healing_roll(build) + -(felt + tired))
        if rolled.critical and wounds < profile_of(build).wounds:
            wounds += 1
            roller.say("gets-worse", rolled.working)
        else:
            wounds -= (healed := min(rolled.successes, wounds))
            roller.say("heals" if healed else "heals-nothing", rolled.working, count=healed)
    return wounds, fatigue - lifted
