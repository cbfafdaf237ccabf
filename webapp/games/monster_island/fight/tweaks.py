"""Every way to spend one spare point, or to move one point from here to there."""

from collections.abc import Iterator
from functools import cache

from webapp.core.fight.referee import Tweak
from webapp.core.report import Severity
from webapp.games.monster_island.document import (
    LOWEST_SCORE,
    POWER_LIMIT,
    SCORE_LABELS,
    GiantMonster,
)
from webapp.games.monster_island.rules.checks import problems_of
from webapp.games.monster_island.rules.powers import LEVEL_LIMIT, CloseAction, Kind, Power
from webapp.games.monster_island.rules.profile import highest_score, points
from webapp.i18n import _, english, lazy

_LIKELY_ACTIONS = (CloseAction.STRIKE, CloseAction.GRAB)

# What was changed, by name, and the monster afterwards.
_Change = tuple[str, GiantMonster]


def tweaks_of(monster: GiantMonster) -> Iterator[Tweak[GiantMonster]]:
    """Yield each change of one point that leaves it legal."""
    for tweak in _changes(monster):
        if not any(problem.severity is Severity.ERROR for problem in problems_of(tweak.monster)):
            yield tweak


def _changes(monster: GiantMonster) -> Iterator[Tweak[GiantMonster]]:
    left = 0 if monster.npc else points(monster).left
    if left > 0:
        for name, more in _raised(monster):
            yield Tweak(_("Spend a point on {name}", name=name), more, (f"+{english(name)}",))
    elif not left:
        choices = _choices(monster)
        for source, less in _lowered(monster):
            for name, more in _raised(less):
                if _choices(more) != choices:
                    text = _("Move a point from {source} to {name}", source=source, name=name)
                    yield Tweak(text, more, (f"-{english(source)}", f"+{english(name)}"))


def _raised(monster: GiantMonster) -> Iterator[_Change]:
    for name, score in monster.attributes.scores.items():
        if score < highest_score(monster, name):
            yield SCORE_LABELS[name], _with_score(monster, name, score + 1)
    for index, power in enumerate(monster.powers):
        if power.kind.rule.cost == 1 and power.level < LEVEL_LIMIT:
            yield power.title, _with_level(monster, index, power.level + 1)
    owned = {(power.kind, power.strengthens) for power in monster.powers}
    for name, power in _new_powers().items():
        if (power.kind, power.strengthens) not in owned and len(monster.powers) < POWER_LIMIT:
            yield name, monster.model_copy(update={"powers": (*monster.powers, power)})


@cache
def _new_powers() -> dict[str, Power]:
    """The powers that are any use at their first level, and cost one point."""
    kinds = [kind for kind in Kind if kind.rule.is_a_tip and kind.rule.cost == 1]
    plain: dict[str, Power] = {
        kind.rule.label: Power(kind=kind) for kind in kinds if not kind.rule.choices
    }
    return plain | {
        lazy("{power} ({action})", power=kind.rule.label, action=action.label): Power(
            kind=kind, action=action
        )
        for kind in kinds
        for action in _LIKELY_ACTIONS
        if "action" in kind.rule.choices
    }


def _lowered(monster: GiantMonster) -> Iterator[_Change]:
    for name, score in monster.attributes.scores.items():
        if score > LOWEST_SCORE:
            yield SCORE_LABELS[name], _with_score(monster, name, score - 1)
    for index, power in enumerate(monster.powers):
        if power.kind.rule.cost == 1:
            yield power.title, _with_level(monster, index, power.level - 1)


def _with_score(monster: GiantMonster, name: str, score: int) -> GiantMonster:
    attributes = monster.attributes.model_copy(update={name: score})
    return monster.model_copy(update={"attributes": attributes})


def _with_level(monster: GiantMonster, index: int, level: int) -> GiantMonster:
    powers = list(monster.powers)
    powers[index] = powers[index].model_copy(update={"level": level})
    return monster.model_copy(update={"powers": tuple(each for each in powers if each.level)})


def _choices(monster: GiantMonster) -> object:
    """The build without its names or its order, to spot a point that is moved back."""
    powers = sorted((p.kind, p.level, p.element, p.strengthens) for p in monster.powers)
    return monster.attributes.scores, powers
