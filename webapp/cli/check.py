"""`stompsheet check`: are these monsters legal, and what are their numbers?"""

import json
from collections.abc import Iterator
from contextlib import suppress

import click

from webapp.cli.files import examine_all
from webapp.cli.languages import lang_option
from webapp.cli.terminal import say
from webapp.core.document import Monster
from webapp.core.report import Budget, Report, Severity
from webapp.exchange.findings import monsters_in, refuse_obstacles
from webapp.games.registry import game_of, report_on
from webapp.i18n import _, lazy
from webapp.i18n.formats import number

RULES_BROKEN = 1

_SEVERITIES = {
    Severity.ERROR: (lazy("error:"), "red"),
    Severity.WARNING: (lazy("warning:"), "yellow"),
    Severity.HINT: (lazy("hint:"), "cyan"),
}


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--json", "as_json", is_flag=True, help="Print a list of reports, for programs.")
@lang_option
def command(files: tuple[str, ...], as_json: bool) -> None:
    """Check monsters against the rules and work out their numbers.

    FILE is a monster file, a Stompsheet PDF, a CSV or XLSX roster, a text of stat blocks, a
    folder of these, or - for standard input.

    Exits with 0 if all are legal, 1 if one breaks a rule, and 2 if something can't be read.
    """
    findings = examine_all(files)
    monsters = monsters_in(findings)
    reports = [report_on(monster) for monster in monsters]
    with suppress(BrokenPipeError):  # the exit status is the verdict, however much was read
        if reports and as_json:
            say(json.dumps([report.to_data() for report in reports], indent=2))
        elif reports:
            say("\n\n".join(_paragraphs(monsters, reports)))
    refuse_obstacles(findings)
    if not all(report.legal for report in reports):
        raise click.exceptions.Exit(RULES_BROKEN)


def _paragraphs(monsters: list[Monster], reports: list[Report]) -> Iterator[str]:
    for monster, report in zip(monsters, reports, strict=True):
        yield "\n  ".join(_lines(monster, report))
    if len(reports) > 1:
        legal = sum(report.legal for report in reports)
        counts = {"all": number(len(reports)), "legal": number(legal)}
        if to_mend := len(reports) - legal:
            yield _(
                "{all} monsters: {legal} legal, {rest} to mend.", rest=number(to_mend), **counts
            )
        else:
            yield _("{all} monsters: {legal} legal.", **counts)


def _lines(monster: Monster, report: Report) -> Iterator[str]:
    verdict, colour = (_("legal"), "green") if report.legal else (_("breaks the rules"), "red")
    title = click.style(monster.title, bold=True)
    yield f"{title} ({game_of(monster).title}): {click.style(verdict, colour, bold=True)}"
    if report.budgets:
        yield "   ".join(map(_spending, report.budgets))
    if report.headline:
        yield "   ".join(f"{stat.label} {stat.shown}" for stat in report.headline)
    for problem in report.problems:
        label, colour = _SEVERITIES[problem.severity]
        severity = click.style(str(label), colour)
        yield f"{severity} {problem.message} {click.style(f'({problem.field})', dim=True)}"


def _spending(budget: Budget) -> str:
    sums = {"budget": budget.label, "spent": budget.spent, "pool": budget.pool}
    if budget.left > 0:
        return _("{budget}: {spent} of {pool} spent, {left} left", left=budget.left, **sums)
    if budget.left < 0:
        return _("{budget}: {spent} of {pool} spent, {over} over", over=-budget.left, **sums)
    return _("{budget}: {spent} of {pool} spent", **sums)
