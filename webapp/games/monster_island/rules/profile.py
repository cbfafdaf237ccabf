"""The numbers that follow from a build: its points and caps, its derived values, and its looks."""

from collections.abc import Mapping
from dataclasses import dataclass

from webapp.core.looks import Body, Features
from webapp.core.report import AS_GIVEN, Budget, Stat
from webapp.games.monster_island.document import (
    HIGHEST_SCORE,
    POOL_LIMIT,
    SCORE_LABELS,
    STANDARD_POOL,
    GiantMonster,
    Origin,
)
from webapp.games.monster_island.rules.powers import Kind, heads_with
from webapp.i18n import _, lazy

SCORE_COST = 1
STANDARD_REFLEXES_CAP = 6

_POINTS = lazy("Points")


@dataclass(frozen=True)
class Formula:
    """A derived value: some scores added up, then halved, multiplied or added to."""

    label: str  # those without one are not shown among the derived values
    scores: tuple[str, ...]
    meaning: str = ""
    halved: bool = False  # which always rounds up
    times: int = 1
    plus: int = 0
    power: Kind | None = None  # which adds its amount
    is_dice: bool = False

    def value(self, monster: GiantMonster) -> int:
        """Work it out for a monster."""
        bonus = monster.amount(self.power) if self.power else 0
        return self.before_powers(monster.attributes.__dict__) + bonus

    def before_powers(self, scores: Mapping[str, int]) -> int:
        """Work it out from the scores alone."""
        total = sum(scores[name] for name in self.scores)
        total = (total + 1) // 2 if self.halved else total
        return total * self.times + self.plus

    def written(self, words: Mapping[str, str]) -> str:
        """Write it out, apart from its power, with these words for the scores."""
        text = " + ".join(str(words[name]) for name in self.scores)
        if self.halved:
            text = f"({text}) ÷ 2" if len(self.scores) > 1 else f"{text} ÷ 2"
        return text + f" × {self.times}" * (self.times != 1) + f" + {self.plus}" * bool(self.plus)

    def working(self, monster: GiantMonster) -> str:
        """Write it out with a monster's numbers, such as "Health 8 × 5"."""
        scores = monster.attributes.scores
        text = self.written({name: f"{SCORE_LABELS[name]} {scores[name]}" for name in self.scores})
        if not (self.power and (bonus := monster.amount(self.power))):
            return text
        base = self.value(monster) - bonus
        return _(
            "{base} + {bonus} {power}; {base} is {sum}",
            base=base,
            bonus=bonus,
            power=self.power.rule.label,
            sum=text,
        )

    @property
    def in_general(self) -> str:
        """As a blank sheet has it, such as "Health × 5"."""
        text = self.written(SCORE_LABELS)
        text = _("{sum} dice", sum=text) if self.is_dice else text
        return f"{text} + {self.power.rule.label}" if self.power else text


# fmt: off
FORMULAS = {
    "life": Formula(lazy("Life"), ("health",), lazy("When it runs out, you are beaten."), times=5),
    "evade": Formula(
        lazy("Evade"), ("reflexes",), lazy("Foes must roll this much to hit you."), plus=10
    ),
    "toughness": Formula(
        lazy("Toughness"), ("strength", "health"), lazy("Take this off the damage of every hit."),
        halved=True, power=Kind.ARMOR,
    ),
    "daze": Formula(
        lazy("Daze"), ("health", "mind"),
        lazy("Lose more Life than this to one hit, and you miss a turn."),
    ),
    "move": Formula(
        lazy("Move"), ("reflexes", "health"), lazy("The inches that you can walk in a turn."),
        halved=True, power=Kind.RUNNING,
    ),
    "damage_dice": Formula(
        lazy("Damage"), ("strength",), lazy("Roll these dice when you Strike."),
        halved=True, is_dice=True,
    ),
    "action_system_strength": Formula("", ("strength",), times=3, plus=20),
}
# fmt: on
SHOVE_INCHES = Formula("", ("strength",), halved=True)  # and those of a toss


@dataclass(frozen=True, slots=True)
class Profile:
    """One monster's value for each formula."""

    life: int
    evade: int
    toughness: int
    daze: int
    move: int
    damage_dice: int
    action_system_strength: int
    shove_inches: int
    heads: int


def points(monster: GiantMonster) -> Budget:
    """Return what it has to spend, and has spent."""
    scores = SCORE_COST * sum(monster.attributes.scores.values())
    return Budget("points", _POINTS, monster.pool, scores + sum(p.cost for p in monster.powers))


def highest_score(monster: GiantMonster, attribute: str) -> int:
    """Return the most that the rules allow it in an attribute."""
    if monster.npc:
        return POOL_LIMIT
    if attribute != "reflexes":
        return HIGHEST_SCORE
    usual = STANDARD_REFLEXES_CAP if monster.pool <= STANDARD_POOL else HIGHEST_SCORE
    return monster.reflexes_cap or usual


def _values_of(monster: GiantMonster) -> dict[str, int]:
    """Those that an NPC was given stand."""
    return {**{key: formula.value(monster) for key, formula in FORMULAS.items()}, **monster.given}


def profile_of(monster: GiantMonster) -> Profile:
    """Work out its derived values."""
    return Profile(
        **_values_of(monster),
        shove_inches=SHOVE_INCHES.value(monster),
        heads=heads_with(monster.amount(Kind.EXTRA_HEADS)),
    )


def stats_of(monster: GiantMonster) -> tuple[Stat, ...]:
    """Return its derived values as people read them, each with its sum."""
    stats, given = [], monster.given
    for key, value in _values_of(monster).items():
        formula = FORMULAS[key]
        working = AS_GIVEN if key in given else formula.working(monster)
        text = f"{value}d6" if formula.is_dice else ""
        stats.append(Stat(key, formula.label, value, working, formula.meaning, text))
    return tuple(stats)


def features_of(monster: GiantMonster) -> Features:
    """Return what its build shows in its picture."""
    features = Features(
        bulk=min(monster.attributes.strength, HIGHEST_SCORE) / HIGHEST_SCORE,
        likely_body=Body.ROBOT if Origin.ROBOT in monster.origins else None,
    )
    for kind in dict.fromkeys(power.kind for power in monster.powers):
        features = kind.rule.drawn(features, monster.powers_of(kind))
    return features
