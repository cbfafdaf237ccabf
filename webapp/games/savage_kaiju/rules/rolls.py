"""The special rolls that a kaiju makes, and the list of all its rolls for the dice page."""

from collections.abc import Iterator
from dataclasses import replace

from webapp.core.report import NamedRoll
from webapp.games.savage_kaiju.rules import traits
from webapp.games.savage_kaiju.rules.attacks import RAISE_DIE, attacks_of
from webapp.games.savage_kaiju.rules.build import Build
from webapp.games.savage_kaiju.rules.profile import profile_of
from webapp.games.savage_kaiju.rules.traits import RAISE, TARGET_NUMBER, TraitRoll
from webapp.i18n import _, lazy, lazy_pgettext, pgettext

_MAJOR_BLOODLUST = -2
_SOAK = lazy_pgettext("kaiju", "Soak")
_SUCCESS = lazy(
    "{number} succeeds, and each {more} more is a raise.", number=TARGET_NUMBER, more=RAISE
)


def soak_roll(build: Build) -> TraitRoll:
    """Return the roll to Soak Wounds."""
    return replace(build.roll("vigor"), label=_SOAK) + build.bonus("soak")


def recovery_roll(build: Build) -> TraitRoll:
    """Return the roll to stop being Shaken."""
    return build.roll("spirit") + build.bonus("recover")


def bloodlust_roll(build: Build) -> TraitRoll:
    """Return the roll to resist Bloodlust."""
    bloodlust = build.named("Bloodlust")
    return build.roll("spirit") + _MAJOR_BLOODLUST * bool(bloodlust and bloodlust.weight == "major")


def resists_poison(build: Build) -> bool:
    """Say whether poison can't touch a kaiju."""
    return bool(build.named("Construct")) or build.chose("Immune to Poison or Disease", "Poison")


def rolls_of(build: Build) -> Iterator[NamedRoll]:
    """Yield every roll that a kaiju can make, in dice notation."""
    for attack in attacks_of(build).values():
        aim = _("Roll the foe's Parry or more.")
        if attack.key == "stomp":
            aim = _("Beat the foe's Athletics roll.")
        elif attack.ranged:
            aim = _("Roll {number} or more.", number=attack.goal)
        armor = _("AP {piercing}.", piercing=attack.damage.ap)
        if attack.damage.ignores_armor:
            armor = _("Armor is no help.")
        yield NamedRoll(attack.label, _("To hit"), attack.roll.notation, aim)
        yield NamedRoll(attack.label, _("Damage"), attack.damage.notation, armor)
    yield NamedRoll(_("Hit with a raise"), _("More damage"), RAISE_DIE.notation, _("Add this on."))
    soak, recovery = soak_roll(build), recovery_roll(build)
    yield NamedRoll(_("Ouch"), _SOAK, soak.notation, _("A success and each raise stop a Wound."))
    yield NamedRoll(_("Ouch"), _("Stop being Shaken"), recovery.notation, _SUCCESS)
    if build.named("Bloodlust"):
        yield NamedRoll(_("Ouch"), _("Resist Bloodlust"), bloodlust_roll(build).notation, _SUCCESS)
    for roll in map(build.roll, traits.ATTRIBUTES):
        yield NamedRoll(_("Attributes"), roll.label, roll.notation, _SUCCESS)
    for roll in (*map(build.roll, build.skills), traits.UNTRAINED_ROLL):
        yield NamedRoll(_("Skills"), roll.label, roll.notation, _SUCCESS)
    yield NamedRoll(
        pgettext("kaiju", "Move"),
        pgettext("kaiju", "Run"),
        str(profile_of(build).running),
        _("Add this many inches."),
    )
