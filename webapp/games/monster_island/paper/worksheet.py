"""The worksheet: all the prices, limits and sums of a build, for a child with only a pencil."""

from collections.abc import Iterator
from dataclasses import dataclass

from webapp.core.paper import growth_of
from webapp.games.monster_island.document import LOWEST_SCORE, SCORE_LABELS, GiantMonster
from webapp.games.monster_island.rules.powers import CloseAction, Feeds, Kind
from webapp.games.monster_island.rules.profile import FORMULAS, SCORE_COST, Formula, highest_score
from webapp.i18n import _

# What there is to pick from for each of a power's choices. An element is written in.
OPTIONS = {"element": (), "action": tuple(CloseAction), "feeds": tuple(Feeds)}

_MOST_CIRCLES = 60
_WORDY = 1.05


@dataclass(frozen=True)
class Score:
    """An attribute, and the scores that it may have."""

    key: str
    label: str
    meaning: str
    allowed: range


@dataclass(frozen=True)
class Blank:
    """A box in a sum, for copying a number into."""

    key: str
    label: str


@dataclass(frozen=True)
class Sum:
    """How to work out a derived value. Its `terms` are boxes and the signs between them."""

    key: str
    label: str
    terms: tuple[Blank | str, ...]
    is_dice: bool


@dataclass(frozen=True)
class Worksheet:
    """All that is on the page, in its order."""

    pool: int
    scores: tuple[Score, ...]
    powers: dict[Kind, str]  # what each level gives, such as "1d6"
    sums: tuple[Sum, ...]

    score_cost = SCORE_COST
    options = OPTIONS

    @property
    def is_wordy(self) -> bool:
        """Whether its language runs so much longer than English that the page must be tighter."""
        return growth_of(kind.rule.pitch for kind in Kind) > _WORDY

    @property
    def circles(self) -> int:
        """One for each point, unless that is too many to draw."""
        return self.pool if self.pool <= _MOST_CIRCLES else 0


def worksheet_for(monster: GiantMonster) -> Worksheet:
    """Return the worksheet for monsters with this one's pool and caps."""
    meanings = {
        "strength": _("Hit harder."),
        "reflexes": _("Hit and dodge."),
        "health": _("Last longer."),
        "mind": _("Go first."),
    }
    sums = (
        Sum(key, formula.label, tuple(_terms(formula)), formula.is_dice)
        for key, formula in FORMULAS.items()
        if formula.label
    )
    return Worksheet(
        monster.pool,
        tuple(
            Score(key, label, meanings[key], range(LOWEST_SCORE, highest_score(monster, key) + 1))
            for key, label in SCORE_LABELS.items()
        ),
        {kind: _one_level(kind) for kind in Kind},
        tuple(sorted(sums, key=lambda each: len(each.terms))),  # the easy ones first
    )


def _one_level(kind: Kind) -> str:
    measure = kind.rule.measure
    sign = "+" if measure.is_bonus or measure.unit in ("", "heads") else ""
    unit = {"dice": "d6", "inches": "″"}.get(measure.unit, "")
    return f"{sign}{measure.step}{unit}" if kind.rule.has_levels else ""


def _terms(formula: Formula) -> Iterator[Blank | str]:
    """The formula as the rules write it, with a box in the place of each name."""
    words = formula.written({key: f" {key} " for key in formula.scores}).split()
    yield from (
        Blank(word, SCORE_LABELS[word]) if word in formula.scores else word for word in words
    )
    if power := formula.power:
        step, levels = power.rule.measure.step, Blank(power.value, power.rule.label)
        yield from ("+", "(", levels, "×", str(step), ")") if step > 1 else ("+", levels)
