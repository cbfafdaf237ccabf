"""`stompsheet simulate`: who would win, and how often?"""

import json
import secrets
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from functools import partial
from multiprocessing import get_context
from typing import Any

import click
from rich.console import Console
from rich.progress import Progress

from webapp.cli.files import read_all
from webapp.cli.terminal import say
from webapp.core.document import Monster
from webapp.core.fight.balancing import even_out
from webapp.core.fight.handicaps import Handicap
from webapp.core.fight.maps import NEW_MAP, map_answers
from webapp.core.fight.referee import Referee
from webapp.core.fight.simulation import (
    Series,
    Tally,
    Team,
    simulate,
    tactics_by_seat,
    tactics_for,
    verdict,
)
from webapp.games.registry import all_games, game_of, game_of_all, notices_for, report_on
from webapp.i18n import ngettext
from webapp.i18n.formats import listed
from webapp.workers.pool import usable_cores

MOST_FIGHTS = 10_000_000

_MOST_CORES = 61  # all that Windows lets one pool have
_SMALLEST_BATCH, _BATCHES = 50, 400
_BAR_WIDTH = 24
_SEARCH_FIGHTS, _SEARCH_WORK = 800, 600_000  # more than a page could wait for
_MAPS = [key for game in all_games() for key in game.referee().maps]


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option(
    "--fights", type=click.IntRange(1, MOST_FIGHTS), default=1_000, help="How many. [default: 1000]"
)
@click.option("--seed", type=int, help="The same seed gives the same result.")
@click.option(
    "--tactics",
    default="",
    metavar="easy|smart|cunning|slugfest",
    help="One for all, or one for each monster in order, as in cunning,smart. The default is "
    "smart, which is all that some games have. In a slugfest they stand and Strike.",
)
@click.option(
    "--island",
    default="",
    metavar="KEY",
    help=f"The map: {', '.join(_MAPS)}, or a made-up one such as {NEW_MAP}-7. "
    "[default: any drawn one, by luck]",
)
@click.option("--even", is_flag=True, help="First find handicaps that make the fight even.")
@click.option("--cores", type=click.IntRange(1, _MOST_CORES), help="How many. [default: all]")
@click.option("--json", "as_json", is_flag=True, help="Print the counts, for programs.")
def command(
    files: tuple[str, ...],
    fights: int,
    seed: int | None,
    tactics: str,
    island: str,
    even: bool,
    cores: int | None,
    as_json: bool,
) -> None:
    """Let monsters fight many times over, and count the wins.

    All the monsters in the FILEs are in every fight. Name a file twice for a fight of twins.
    """
    monsters = read_all(files)
    for each in dict.fromkeys(map(game_of, monsters)):
        tactics_for(each)
    game = game_of_all(monsters)
    referee = game.referee()(monsters)
    by_seat = tactics_by_seat(game, tactics.lower(), len(monsters))
    tactics = ",".join(by_seat) if len(set(by_seat)) > 1 else by_seat[0]
    land = referee.land(island.lower()) if island else None
    answers = map_answers(land.key) if land else {}
    for notice in _notices(monsters):
        say(notice, err=True)
    seed = secrets.randbelow(1_000_000) if seed is None else seed

    tally = Tally([0] * len(monsters))
    handicaps: Sequence[Handicap] = ()
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        if even:
            task = progress.add_task("Finding handicaps", total=None)
            handicaps = even_out(
                Series(game, monsters, seed, tactics, answers), _SEARCH_FIGHTS, _SEARCH_WORK
            )
            progress.remove_task(task)
        play = partial(
            simulate,
            game,
            monsters,
            seed=seed,
            tactics=tactics,
            handicaps=handicaps,
            answers=answers,
        )
        task = progress.add_task("Fighting", total=fights)
        for part in _batches(play, fights, cores or usable_cores()):
            tally += part
            progress.advance(task, part.fights)

    if as_json:
        wins = [{"name": m.name, "wins": n} for m, n in zip(monsters, tally.wins, strict=True)]
        for entry, handicap in zip(wins, handicaps, strict=False):
            entry["handicap"] = asdict(handicap)
        say(json.dumps({"fights": fights, "draws": tally.draws, "monsters": wins}, indent=2))
    else:
        where = f", {land.name}" if land else ""
        played = ngettext("{count} fight", "{count} fights", fights)
        say(f"{played}, {tactics} tactics{where}, seed {seed}\n")
        if even:
            say("\n".join(_handicap_lines(referee, handicaps)) + "\n")
        say("\n".join(_lines(referee, tally, Series(game, monsters, seed).teams())))


def _notices(monsters: Sequence[Monster]) -> Iterator[str]:
    yield from notices_for(monsters)
    for monster in monsters:
        if not report_on(monster).legal:
            yield f"{monster.title} breaks the rules, but fights anyway. See “stompsheet check”."


def _batches(play: Callable[[range], Tally], fights: int, cores: int) -> Iterator[Tally]:
    """A fight's luck comes from the seed and its number, so it matters not who plays it."""
    size = max(_SMALLEST_BATCH, fights // _BATCHES)
    batches = [range(first, min(first + size, fights)) for first in range(0, fights, size)]
    workers = min(cores, len(batches), _MOST_CORES)
    if workers == 1:
        yield from map(play, batches)
        return
    # Not forked, since the progress bar has a thread. Only this process answers Ctrl+C.
    pool = ProcessPoolExecutor(
        workers, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield from pool.map(play, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _handicap_lines(referee: Referee[Any, Any], handicaps: Sequence[Handicap]) -> Iterator[str]:
    if not any(handicaps):
        yield "Nobody needs a handicap."
    for name, handicap in zip(referee.names, handicaps, strict=True):
        if handicap:
            yield f"{name} gets {listed(handicap.parts(referee.phrases))}."


def _lines(referee: Referee[Any, Any], tally: Tally, teams: Sequence[Team]) -> Iterator[str]:
    names = referee.names
    width = max(map(len, names))
    for name, share in zip(names, tally.shares, strict=True):
        bar = "#" * round(share.share * _BAR_WIDTH)
        wins = ngettext("{count} win", "{count} wins", share.wins)
        yield f"{name:<{width}}  {bar:<{_BAR_WIDTH}}  {share!s:>9}  {wins}"
    length = referee.phrases("fight-length", count=tally.usual_turns)
    draws = ngettext("{count} draw", "{count} draws", tally.draws)
    yield f"\n{draws}. A fight usually lasts {length}."
    yield verdict([team.name for team in teams], tally.by_team(teams))
