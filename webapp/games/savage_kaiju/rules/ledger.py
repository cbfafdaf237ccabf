"""The budgets, and what paid for each thing that its own budget could not."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import astuple, dataclass
from itertools import compress
from math import ceil

from webapp.core.report import Budget
from webapp.games.savage_kaiju.rules.build import Build
from webapp.games.savage_kaiju.rules.entries import Kind
from webapp.games.savage_kaiju.rules.traits import ATTRIBUTES, SKILLS, Die, Rank, attribute_raises
from webapp.i18n import _, ngettext
from webapp.i18n.formats import listed

ABILITY_POINTS = 15
MOST_HINDRANCE_POINTS = 4
ATTRIBUTE_POINTS = 5
SKILL_POINTS = 12
EDGE_PRICE = 2  # in Hindrance points. An attribute step costs the same.
STEP_PRICE, HIGH_STEP_PRICE = 1, 2  # of a skill's step up to its attribute, and above it
SKILL_POINTS_TO_AN_ADVANCE = 2


@dataclass(frozen=True)
class Purchases:
    """What Hindrance points, or Advances, have paid for."""

    edges: int
    attribute_steps: int
    skill_points: int

    def __str__(self) -> str:
        words = (
            ngettext("{count} Edge", "{count} Edges", self.edges),
            ngettext("{count} attribute step", "{count} attribute steps", self.attribute_steps),
            ngettext("{count} skill point", "{count} skill points", self.skill_points),
        )
        return listed(compress(words, astuple(self)))


@dataclass(frozen=True)
class Ledger:
    """A kaiju's budgets, and how the others were helped out by Hindrances and Advances."""

    abilities: Budget
    hindrances: Budget
    attributes: Budget
    skills: Budget
    advances: Budget
    by_hindrances: Purchases
    by_advances: Purchases

    @property
    def budgets(self) -> tuple[Budget, ...]:
        """The budgets to show, which include Advances only if it has any."""
        four = (self.abilities, self.hindrances, self.attributes, self.skills)
        return (*four, self.advances) if self.advances.pool else four

    @property
    def edges_to_pick(self) -> int:
        """How many more Edges it can pay for."""
        return max(self.hindrances.left, 0) // EDGE_PRICE + max(self.advances.left, 0)


def step_price(build: Build, skill: str, die: Die) -> int:
    """Return what a skill's step up to this die costs."""
    return STEP_PRICE if die <= build.dice[SKILLS[skill]] else HIGH_STEP_PRICE


def skill_cost(build: Build, skill: str) -> int:
    """Return the points that have gone into a skill."""
    steps = range(build.starts[skill].step + 1, build.dice[skill].step + 1)
    return sum(step_price(build, skill, Die(step)) for step in steps)


def hindrance_points(build: Build) -> int:
    """Return all that its Hindrances are worth, before the limit."""
    return sum(each.weight.points for each in build.taken if each.weight)


def edge_ranks(build: Build) -> Iterator[Rank]:
    """Yield the earliest Rank at which each of its Edges could have been taken."""
    earlier: Counter[str] = Counter()
    for edge in build.of(Kind.EDGES):
        first = edge.entry.rank or Rank.NOVICE
        yield list(Rank)[min(first.number + earlier[edge.name], Rank.LEGENDARY.number)]
        earlier[edge.name] += bool(edge.entry.once_per_rank)


def ledger_of(build: Build) -> Ledger:
    """Work out the budgets. Hindrance points go before Advances, and Edges are paid first."""
    advances = build.kaiju.advances
    earned = min(hindrance_points(build), MOST_HINDRANCE_POINTS)
    steps = sum(max(build.dice[each] - build.starts[each], 0) for each in ATTRIBUTES)
    skills = sum(skill_cost(build, each) for each in SKILLS)
    edges = len(build.kaiju.edges)
    ranked = min(sum(rank is not Rank.NOVICE for rank in edge_ranks(build)), advances)

    buys, spare = earned // EDGE_PRICE, advances - ranked
    novice_edges = min(edges - ranked, buys + spare)
    affordable_steps = buys + min(spare - novice_edges, attribute_raises(advances))
    extra_steps = min(max(steps - ATTRIBUTE_POINTS, 0), affordable_steps)
    first_steps = min(extra_steps, buys)
    first_edges = min(novice_edges, buys - first_steps)
    extra_skills = max(skills - SKILL_POINTS, 0)
    first_skills = min(extra_skills, earned - EDGE_PRICE * (first_steps + first_edges))
    first = Purchases(first_edges, first_steps, first_skills)

    later_edges, later_steps = ranked + novice_edges - first_edges, extra_steps - first_steps
    wanted = ceil((extra_skills - first_skills) / SKILL_POINTS_TO_AN_ADVANCE)
    skill_advances = min(wanted, advances - later_edges - later_steps)
    later = Purchases(later_edges, later_steps, skill_advances * SKILL_POINTS_TO_AN_ADVANCE)

    unpaid = edges - first.edges - later.edges
    spent = EDGE_PRICE * (first_edges + first_steps + (0 if advances else unpaid)) + first_skills
    skill_pool = SKILL_POINTS + first.skill_points + later.skill_points
    used = later.edges + later.attribute_steps + skill_advances + (unpaid if advances else 0)
    return Ledger(
        abilities=_abilities(build),
        hindrances=Budget("hindrances", _("Hindrance points"), earned, spent),
        attributes=Budget(
            "attributes", _("Attribute points"), ATTRIBUTE_POINTS + extra_steps, steps
        ),
        skills=Budget("skills", _("Skill points"), skill_pool, skills),
        advances=Budget("advances", _("Advances"), advances, used),
        by_hindrances=first,
        by_advances=later,
    )


def _abilities(build: Build) -> Budget:
    spent = sum(each.entry.cost or 0 for each in build.of(Kind.ABILITIES))
    # Points from a Mutation may be saved up.
    pool, unfinished = ABILITY_POINTS + build.bonus("ability_points"), spent < ABILITY_POINTS
    return Budget("abilities", _("Ability points"), pool, spent, must_spend=unfinished)
