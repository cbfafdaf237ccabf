"""What the rules make of a document. Pages, PDFs, JSON and text are all made from this."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any

from webapp.i18n import lazy

AS_GIVEN = lazy("As given")  # in place of a sum, for a value that an NPC was given


class Severity(StrEnum):
    """How much a problem matters. Only an error makes a monster break the rules."""

    ERROR = "error"
    WARNING = "warning"
    HINT = "hint"


@dataclass(frozen=True)
class Problem:
    """Something to mend or to know. `field` is a path in the document, or a budget's key."""

    severity: Severity
    field: str
    message: str


@dataclass(frozen=True)
class Budget:
    """A pool of points, and how many of them are spent."""

    key: str
    label: str
    pool: int
    spent: int
    must_spend: bool = True  # whether points left over mean an unfinished monster

    @property
    def left(self) -> int:
        """The points not yet spent, or below zero if too many are."""
        return self.pool - self.spent


@dataclass(frozen=True)
class Stat:
    """A derived value. Those without a label are for programs, and pages leave them out."""

    key: str
    label: str
    value: int | str | tuple[int, ...]
    working: str = ""  # its sum, such as "Health 8 × 5"
    meaning: str = ""  # what it does, in a line for a child
    text: str = ""  # how to show it, where the bare value won't do, such as "3d6"
    aside: str = ""  # the same in other units, such as "120 yd"

    @property
    def shown(self) -> str:
        """Its value as people see it."""
        return str(self.text or self.value)


def labelled(stats: Iterable[Stat]) -> tuple[Stat, ...]:
    """Return the derived values that people see."""
    return tuple(stat for stat in stats if stat.label)


@dataclass(frozen=True)
class NamedRoll:
    """A roll that this monster can make, in dice notation. Rolls of one group stand together."""

    group: str
    label: str
    expression: str
    note: str = ""


@dataclass(frozen=True)
class Report:
    """What the rules make of one monster."""

    name: str
    system: str
    budgets: tuple[Budget, ...]
    derived: tuple[Stat, ...]
    problems: tuple[Problem, ...]
    list_rolls: Callable[[], Iterable[NamedRoll]] = field(compare=False, repr=False)
    npc: bool = False

    @cached_property
    def rolls(self) -> tuple[NamedRoll, ...]:
        """Its named rolls, worked out only on demand, since a live update shows none."""
        return tuple(self.list_rolls())

    @property
    def errors(self) -> tuple[Problem, ...]:
        """The problems that break a rule."""
        return tuple(each for each in self.problems if each.severity is Severity.ERROR)

    @property
    def legal(self) -> bool:
        """Whether it breaks no rule."""
        return not self.errors

    @property
    def headline(self) -> tuple[Stat, ...]:
        """The derived values that people see."""
        return labelled(self.derived)

    @property
    def figures(self) -> dict[str, tuple[str, int | str]]:
        """The label and the value of each budget and headline value, by key."""
        budgets = {budget.key: (budget.label, budget.spent) for budget in self.budgets}
        return {**budgets, **{stat.key: (stat.label, stat.shown) for stat in self.headline}}

    def to_data(self) -> dict[str, Any]:
        """Return the public form, as `stompsheet check --json` prints it."""
        return {
            "name": self.name,
            "system": self.system,
            "legal": self.legal,
            "budgets": {
                budget.key: {"pool": budget.pool, "spent": budget.spent, "left": budget.left}
                for budget in self.budgets
            },
            "derived": {stat.key: stat.value for stat in self.derived},
            "problems": [asdict(each) | {"message": str(each.message)} for each in self.problems],
        }


@dataclass(frozen=True)
class Summary:
    """A monster at a glance, for lists, cards and rosters of any game."""

    kind: str  # such as "Robot alien"
    scores: tuple[tuple[str, str], ...]  # such as ("Strength", "6")
    abilities: tuple[tuple[str, str], ...]  # such as ("Acid Spit", "Blast for 6d6 acid damage")
    # The rules' keys for those, in the same order, in a game that has pictures of its words.
    score_keys: tuple[str, ...] = ()
    ability_keys: tuple[str, ...] = ()
