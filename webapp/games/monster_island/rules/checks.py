"""What is wrong with a build, or probably unmeant, and the cure for it."""

from collections.abc import Iterator

from webapp.core.report import Problem, Severity
from webapp.games.monster_island.document import (
    HIGHEST_SCORE,
    LOWEST_SCORE,
    SCORE_LABELS,
    GiantMonster,
)
from webapp.games.monster_island.rules import elements
from webapp.games.monster_island.rules.powers import FLYING_HEIGHT, Feeds, Kind, Power
from webapp.games.monster_island.rules.profile import highest_score, points
from webapp.games.monster_island.rules.terrain import DROWNING
from webapp.i18n import _, ngettext

# A problem with one power: its severity, the power's field, and the message.
_Finding = tuple[Severity, str, str]


def problems_of(monster: GiantMonster) -> Iterator[Problem]:
    """Yield each error, warning and hint."""
    if not monster.npc:
        yield from _points(monster)
        yield from _attributes(monster)
    for index, power in enumerate(monster.powers):
        limits = () if monster.npc else _limits(power)
        findings = (*_choices(power), *limits, *_unmeant(monster, index))
        for severity, field, message in findings:
            yield Problem(severity, f"powers[{index}].{field}", message)


def _points(monster: GiantMonster) -> Iterator[Problem]:
    left = points(monster).left
    if left < 0:
        message = ngettext(
            "You are {count} point over. Lower an attribute or a power.",
            "You are {count} points over. Lower an attribute or a power.",
            -left,
        )
        yield Problem(Severity.ERROR, "points", message)
    elif left:
        message = ngettext(
            "You have {count} point left. Raise an attribute or add a power.",
            "You have {count} points left. Raise an attribute or add a power.",
            left,
        )
        yield Problem(Severity.WARNING, "points", message)


def _attributes(monster: GiantMonster) -> Iterator[Problem]:
    for name, score in monster.attributes.scores.items():
        highest, label = highest_score(monster, name), SCORE_LABELS[name]
        if score < LOWEST_SCORE:
            message = _(
                "Too low! {score} must be at least {lowest}.", score=label, lowest=LOWEST_SCORE
            )
        elif score <= highest:
            continue
        elif highest == HIGHEST_SCORE:
            message = _("Too much! {score} stops at {highest}.", score=label, highest=highest)
        elif monster.reflexes_cap:
            message = _("Too fast! Reflexes stops at {highest} at this table.", highest=highest)
        else:
            message = _(
                "Too fast! Reflexes stops at {highest} in a {pool}-point game.",
                highest=highest,
                pool=monster.pool,
            )
        yield Problem(Severity.ERROR, f"attributes.{name}", message)


def _choices(power: Power) -> Iterator[_Finding]:
    rule = power.kind.rule
    for field in ("element", "action", "feeds"):
        choice, chosen = rule.choices.get(field), getattr(power, field)
        if choice and not chosen:
            yield Severity.WARNING, field, str(choice.reminder)
        elif chosen and not choice:
            message = _(
                "{power} has no use for “{field}”. Leave it out.", power=rule.label, field=field
            )
            yield Severity.WARNING, field, message


def _limits(power: Power) -> Iterator[_Finding]:
    rule = power.kind.rule
    if power.level > 1 and not rule.has_levels:
        message = _("{power} has no levels. Set its level to 1.", power=rule.label)
        yield Severity.ERROR, "level", message
    for field, choice in rule.choices.items():
        if not choice.allows(getattr(power, field)):
            yield Severity.ERROR, field, str(choice.refusal).format(element=power.element_label)


def _unmeant(monster: GiantMonster, index: int) -> Iterator[_Finding]:
    power = monster.powers[index]
    match power.kind:
        case Kind.ABSORPTION if power.feeds is Feeds.BLAST and not monster.amount(Kind.BLAST):
            yield Severity.WARNING, "feeds", _("You have no Blast. Add one, or feed Strength.")
        case Kind.IMMUNITY if _immune(monster.powers[:index], power.element):
            message = _(
                "You are already immune to {element}. Pick something else.",
                element=power.element_label,
            )
            yield Severity.WARNING, "element", message
        case Kind.LEAPING if monster.amount(Kind.LEAPING) < FLYING_HEIGHT:
            message = _(
                "Flyers are {inches} inches up. With one more level you reach them.",
                inches=FLYING_HEIGHT,
            )
            yield Severity.HINT, "level", message
        case Kind.SWIMMING if not _immune(monster.powers, DROWNING.element):
            message = _("Swimmers still need air. Only Immunity to drowning lets you stay under.")
            yield Severity.HINT, "level", message


def _immune(powers: tuple[Power, ...], element: str) -> bool:
    return any(
        power.kind is Kind.IMMUNITY and elements.stops(power.element, element) for power in powers
    )
