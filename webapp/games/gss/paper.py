"""GSS on paper, as data: a record sheet for each role, and the encounter page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import ceil

from webapp.core.paper import Printables, Roster
from webapp.core.report import Severity, Stat, labelled
from webapp.games.gss.document import SHORT_NAMES, STAT_LABELS, Entry, GssMonster, Role
from webapp.games.gss.rules.checks import notices_for, problems_of
from webapp.games.gss.rules.glossary import SHELVES, glossary_of
from webapp.games.gss.rules.hordes import SHELTERING, HordeRules
from webapp.games.gss.rules.line import Pair, StatLine, legend, legend_for, line_of
from webapp.games.gss.rules.profile import HEADLINE, scores_of, stats_of
from webapp.games.gss.rules.roles import (
    ROLES,
    TIERS,
    Spending,
    actions_of,
    in_play,
    price_of,
    tier_of,
)
from webapp.i18n import _, lazy

LINES_TO_A_PAGE = 20
# The most lines that leave room for big pictures, and for each monster's specials.
_ROOMY, _WITH_SPECIALS = 8, 12
# About how much room the words below the lines take.
_LETTERS_IN_A_LINE, _HEADING_LINES, _FOOTNOTE_LINES = 62, 1.4, 2.3
_STYLES = ("games/gss-print.css",)


@dataclass(frozen=True)
class Sheet:
    """All that a record sheet says. A blank one has no `played`."""

    facts: tuple[Pair, ...]
    scores: tuple[Pair, ...]
    stats: tuple[Stat, ...]
    rules: tuple[Pair, ...]
    tactics: tuple[Pair, ...]
    legend: tuple[Pair, ...]
    played: GssMonster | None = None  # the monster as its role has it
    line: StatLine | None = None
    actions: int = 0  # its reactions or special actions each round
    spends: Spending | None = None
    abilities: tuple[tuple[Entry, str], ...] = ()  # each with its price
    bands: tuple[Pair, ...] = ()
    roles: tuple[tuple[str, int], ...] = tuple((role.label, 1) for role in Role)  # a box for each


@dataclass(frozen=True)
class Encounter:
    """One page of lines, with the words that they use."""

    rows: tuple[tuple[GssMonster, StatLine, bool], ...]  # the last is whether it is legal
    roomy: bool
    legend: tuple[Pair, ...]
    lists: dict[str, list[Pair]]  # by heading
    footnote: str
    notices: tuple[str, ...]
    columns: tuple[str, ...] = tuple(SHORT_NAMES.values())

    @property
    def word_columns(self) -> list[list[tuple[str, str, str]]]:
        """`lists` in three columns of about the same height, as (heading, label, text).

        Only the first entry of a list has its heading.
        """
        entries = [
            ("" if index else heading, label, text)
            for heading, pairs in self.lists.items()
            for index, (label, text) in enumerate(pairs)
        ]
        heights = [
            _HEADING_LINES * bool(heading) + ceil(len(f"{label} {text}") / _LETTERS_IN_A_LINE)
            for heading, label, text in entries
        ]
        total = sum(heights) + _FOOTNOTE_LINES * bool(self.footnote)
        columns: list[list[tuple[str, str, str]]] = [[], [], []]
        for entry, height, end in zip(entries, heights, accumulate(heights), strict=True):
            columns[int(len(columns) * (end - height / 2) / total)].append(entry)
        return columns


def sheet_of(monster: GssMonster) -> Sheet:
    """Return a monster's sheet."""
    monster = in_play(monster)
    line, role, tier = line_of(monster), monster.role, tier_of(monster)
    facts = {
        _("Category"): monster.category.label if monster.category else "",
        _("Role"): role.label,
    }
    facts[_("Intelligence")] = tier.label if tier else ""
    rules = [(role.label, ROLES[role].rule)]
    if role is Role.HORDE:
        rules += [(_("Shelter"), SHELTERING), (_("Hurting it"), HordeRules.of(monster).rulings)]
    return Sheet(
        facts=tuple(fact for fact in facts.items() if fact[1]),
        # The narrator's own may be many, or wordy, so they are only on the line.
        scores=tuple(each for each in scores_of(monster) if each[0] not in monster.stats.own),
        stats=labelled(stats_of(monster)),
        rules=tuple(rules),
        tactics=((tier.label, tier.hint),) if tier else (),
        legend=tuple(legend_for([line])),
        played=monster,
        line=line,
        actions=actions_of(monster),
        spends=ROLES[role].spends,
        abilities=tuple((each, price_of(monster, each.cost)) for each in monster.abilities),
        bands=tuple(_bands(monster)),
    )


def blank_sheet() -> Sheet:
    """Return a sheet to fill in by hand, for any role."""
    headline: dict[str, str] = {name: STAT_LABELS[name] for name in HEADLINE}
    headline |= {"reactions": _("Reactions"), "dice": _("Dice"), "actions": _("Actions")}
    return Sheet(
        facts=((_("Category"), ""), (_("Tier"), "")),
        scores=tuple((STAT_LABELS[name], "") for name in SHORT_NAMES if name not in HEADLINE),
        stats=tuple(Stat(name, label, "") for name, label in headline.items()),
        rules=tuple((role.label, each.rule) for role, each in ROLES.items()),
        tactics=tuple((tier.label, tier.hint) for tier in TIERS.values()),
        legend=tuple(legend()),
    )


def pages_of(monsters: Sequence[GssMonster]) -> Iterator[Encounter]:
    """Yield as many encounter pages as these monsters need."""
    for first in range(0, len(monsters), LINES_TO_A_PAGE):
        yield _encounter(monsters[first : first + LINES_TO_A_PAGE])


def _encounter(monsters: Sequence[GssMonster]) -> Encounter:
    played, lines = list(map(in_play, monsters)), list(map(line_of, monsters))
    legal = (all(p.severity is not Severity.ERROR for p in problems_of(each)) for each in monsters)
    lists: dict[str, list[Pair]] = {
        heading: [(term.name, term.text) for term in glossary_of(played, shelf)]
        for shelf, heading in SHELVES.items()
    }
    tiers = {each.intelligence for each in played}
    lists[_("Tactics")] = [(f"T{n}", tier.hint) for n, tier in TIERS.items() if n in tiers]
    lists[_("Roles")] = list(_roles(played))
    specials = {each.title: pieces for each in played if (pieces := list(_specials(each)))}
    if explains := len(monsters) <= _WITH_SPECIALS:
        lists |= {_("Specials: {name}", name=name): pieces for name, pieces in specials.items()}
    left_out = _("Special abilities and the ways to beat a kaiju are on the record sheets.")
    return Encounter(
        tuple(zip(monsters, lines, legal, strict=True)),
        len(monsters) <= _ROOMY,
        tuple(legend_for(lines)),
        {heading: pieces for heading, pieces in lists.items() if pieces},
        left_out if specials and not explains else "",
        tuple(notices_for(monsters)),
    )


def _roles(monsters: Sequence[GssMonster]) -> Iterator[Pair]:
    """The hordes' rulings are said once if they all agree, and otherwise by name."""
    used = {monster.role for monster in monsters} - {Role.NORMAL}
    for role in filter(used.__contains__, Role):
        yield role.label, ROLES[role].rule
        if role is Role.HORDE:
            names: dict[str, list[str]] = {}
            for horde in (each for each in monsters if each.role is role):
                names.setdefault(HordeRules.of(horde).rulings, []).append(horde.title)
            for rulings, who in names.items():
                yield ", ".join(who) if len(names) > 1 else "", rulings
            yield "", SHELTERING


def _specials(monster: GssMonster) -> Iterator[Pair]:
    for ability in monster.abilities:
        yield ability.name, f"({price_of(monster, ability.cost)}) {ability.text}"
    if bands := _bands(monster):
        yield _("Dice by health"), ", ".join(_unbroken(*band) for band in bands)
    yield from ((_("Beat it"), way) for way in monster.kaiju.ways)


def _unbroken(health: str, dice: str) -> str:
    return _("{dice} at {health}", dice=dice, health=health).replace(" ", "\xa0")


def _bands(monster: GssMonster) -> list[Pair]:
    return HordeRules.of(monster).bands if monster.horde.dice and monster.stats.health else []


_ROSTER = Roster(
    lazy("Encounter page"),
    "games/gss/roster.html",
    pages_of,
    _STYLES,
    lazy("A line for each, and a glossary."),
)
PRINTABLES = Printables("games/gss/sheet.html", sheet_of, blank_sheet, _STYLES, roster=_ROSTER)
