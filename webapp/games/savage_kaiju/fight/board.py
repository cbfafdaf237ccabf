"""Each seat as the scoreboard shows it."""

from collections.abc import Iterator
from dataclasses import replace

from webapp.core.fight.view import Condition, Fighter, Gauge
from webapp.games.savage_kaiju.fight.arena import DISTRACTED_PENALTY, VULNERABLE_BONUS, Arena
from webapp.games.savage_kaiju.fight.rounds import card_label
from webapp.games.savage_kaiju.rules.entries import EFFECTS
from webapp.games.savage_kaiju.rules.profile import FATIGUE_LEVELS
from webapp.games.savage_kaiju.rules.words import worded
from webapp.i18n import _, lazy, ngettext

_MOST_BENNIES = 20
# Overrulings store these labels, and the scoreboard is drawn at every tap.
FATIGUE = lazy("Fatigue")
_SHAKEN = Condition("shaken", lazy("Shaken"), False, lazy("It can only move."))
_DISTRACTED = Condition(
    "distracted",
    lazy("Distracted"),
    False,
    lazy("−{penalty} on its rolls, until its next turn ends.", penalty=DISTRACTED_PENALTY),
)
_VULNERABLE = Condition(
    "vulnerable",
    lazy("Vulnerable"),
    False,
    lazy("Foes have +{bonus} against it, until its next turn ends.", bonus=VULNERABLE_BONUS),
)
_AUTOMATIC = Condition(
    "automatic",
    lazy("Computer"),
    False,
    lazy("It picks its own targets, and so does its squad."),
    welcome=True,
)
_TOOL = Condition("tool", lazy("Has a tool"), False, lazy("It hits harder with it."))
_BLOODLUST = Condition(
    "bloodlust", worded("hindrances", "Bloodlust"), False, lazy("It can only attack.")
)
_RAGE = Condition(
    "rage",
    worded("edges", "Berserk"),
    False,
    lazy("It is stronger and tougher, and all its blows are Wild Attacks."),
)
_GRIEVING = Condition(
    "grieving",
    lazy("Grieving"),
    False,
    lazy("Its ward is lost. It has one Benny at the most, until it has its revenge."),
)


def fighter(fight: Arena, seat: int) -> Fighter:
    """Return a seat's numbers and conditions."""
    health, prop, target = fight.health(seat), fight.prop(seat), fight.target(seat)
    out_at = fight.most_wounds(seat) + 1
    gauges = [Gauge("wounds", EFFECTS["wounds"], health.wounds, out_at, bar=False)]
    toughness = f"{target.toughness} ({target.armor})" if target.armor else target.toughness
    notes = [
        _("Toughness {toughness}", toughness=toughness),
        ngettext("Out at {count} Wound", "Out at {count} Wounds", out_at),
    ]
    if fight.is_building(seat):
        return Fighter(tuple(gauges), (), " · ".join(notes))
    if not prop:
        bennies = fight.state.seats[seat].bennies
        gauges.append(
            Gauge("bennies", EFFECTS["bennies"], bennies, max(bennies, _MOST_BENNIES), bar=False)
        )
    if not prop or prop.fatigue:
        gauges.append(Gauge("fatigue", FATIGUE, health.fatigue, FATIGUE_LEVELS + 1, bar=False))
    if prop and prop.weapon:
        notes.append(str(prop.weapon))
    if prop and prop.guardian is not None:
        notes.append(_("{name}'s ward", name=fight.name(prop.guardian)))
    if prop and prop.is_preset:
        notes.append(_("Home-made"))
    note = " · ".join([_("Parry {parry}", parry=target.parry), *notes])
    return Fighter(tuple(gauges), tuple(_conditions(fight, seat)), note)


def _conditions(fight: Arena, seat: int) -> Iterator[Condition]:
    health, prop = fight.health(seat), fight.prop(seat)
    yield _turned(_SHAKEN, health.shaken)
    yield _turned(_DISTRACTED, health.distracted)
    yield _turned(_VULNERABLE, health.vulnerable)
    if prop and prop.weapon:
        yield _turned(_AUTOMATIC, prop.automatic)
    if not prop:
        me = fight.state.seats[seat]
        yield _turned(_TOOL, me.tool)
        yield _turned(_BLOODLUST, me.bloodlust)
        if fight.has(seat, "Berserk"):
            yield _turned(_RAGE, me.rage)
        if fight.has(seat, "Dependent"):
            yield _turned(_GRIEVING, me.grieving)
        for edge in me.borrowed:
            label = worded("edges", edge)
            meaning = _("High Adventure lends it this Edge until its next turn.")
            yield Condition(f"edge-{edge}", label, True, meaning, settable=False, welcome=True)
    if fight.squad(seat)[:1] == [seat]:  # one card stands for a whole squad
        label = card_label(health.card) if health.card else _("No card")
        yield Condition("card", label, bool(health.card), settable=False, welcome=True)


def _turned(off: Condition, on: object) -> Condition:
    return replace(off, on=True) if on else off
