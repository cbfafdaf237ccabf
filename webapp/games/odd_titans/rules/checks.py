"""What is wrong or odd about a titan. There is no budget, so little is forbidden."""

import re
from collections.abc import Iterator

from webapp.core.report import Problem, Severity
from webapp.core.words import quoted
from webapp.games.odd_titans.document import Attack, Place, Titan, Unit
from webapp.games.odd_titans.rules.combat import HIGHEST_ARMOUR, HIGHEST_SCORE, LOWEST_SCORE
from webapp.games.odd_titans.rules.effects import lost_weapon
from webapp.i18n import _

_SHOOTS = re.compile(
    r"\b(?:gun|cannon|rifle|missile|rocket|laser|beam|blaster|bow"
    r"|pistola|cañ[oó]ne?|fusile?|misile?|cohete|lásere?|rayo|arco)s?\b",
    re.IGNORECASE,
)


def problems_of(titan: Titan) -> Iterator[Problem]:
    """Yield its errors, warnings and hints, in the order of the wizard's steps."""
    if not titan.kind:
        message = _("Is it a mecha or a monster? Until you choose, it heals like a monster.")
        yield Problem(Severity.HINT, "kind", message)
    for place in Place:
        if not titan.npc:
            yield from _beyond_limits(place, titan.unit(place))
        yield from _unit_problems(place, titan.unit(place))
    if not titan.attacks:
        message = _("This titan has no attacks. Give it one, or all it can do is stomp.")
        yield Problem(Severity.WARNING, "units.limbs.attacks", message)
    yield from _manoeuvre_problems(titan)


def _beyond_limits(place: Place, unit: Unit) -> Iterator[Problem]:
    path = f"units.{place}"
    for score, value in unit.scores.items():
        if not LOWEST_SCORE <= value <= HIGHEST_SCORE:
            message = _(
                "{unit} {score} is {value}. Make it {least} to {most}.",
                unit=place.label,
                score=score.label,
                value=value,
                least=LOWEST_SCORE,
                most=HIGHEST_SCORE,
            )
            yield Problem(Severity.ERROR, f"{path}.{score}", message)
    if unit.armour > HIGHEST_ARMOUR:
        message = _(
            "{unit} Armour is {armour}. It usually stops at {most}, so ask your game master.",
            unit=place.label,
            armour=unit.armour,
            most=HIGHEST_ARMOUR,
        )
        yield Problem(Severity.WARNING, f"{path}.armour", message)


def _unit_problems(place: Place, unit: Unit) -> Iterator[Problem]:
    path = f"units.{place}"
    if not unit.hp:
        message = _("With 0 HP, any damage to the {unit} goes straight to STR.", unit=place.label)
        yield Problem(Severity.HINT, f"{path}.hp", message)
    for index, attack in enumerate(unit.attacks):
        yield from _attack_problems(place, attack, f"{path}.attacks[{index}]")


def _attack_problems(place: Place, attack: Attack, path: str) -> Iterator[Problem]:
    name = quoted(str(attack.title))
    if not attack.die and not attack.effect:
        message = _("{name} does nothing yet. Pick a die, or write an effect.", name=name)
        yield Problem(Severity.WARNING, f"{path}.die", message)
    # Range matters only to the Limbs, which cannot shoot as they move.
    if place is Place.LIMBS and not attack.ranged and _SHOOTS.search(attack.name):
        message = _(
            "Does {name} shoot? Then mark it as ranged: moving Limbs can't shoot.", name=name
        )
        yield Problem(Severity.HINT, f"{path}.ranged", message)


def _manoeuvre_problems(titan: Titan) -> Iterator[Problem]:
    for index, manoeuvre in enumerate(titan.manoeuvres):
        path, name = f"manoeuvres[{index}]", quoted(str(manoeuvre.title))
        if not manoeuvre.needs:
            message = _("Which units does {name} need working? Pick at least one.", name=name)
            yield Problem(Severity.WARNING, f"{path}.needs", message)
        if not manoeuvre.effect:
            yield Problem(Severity.HINT, f"{path}.effect", _("Say what {name} does.", name=name))
        elif weapon := lost_weapon(manoeuvre, titan):
            message = _(
                "{name} uses {weapon}, but no attack with a die has that name.",
                name=name,
                weapon=quoted(weapon),
            )
            yield Problem(Severity.HINT, f"{path}.effect", message)
