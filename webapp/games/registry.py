"""The one list of games. A game's code is loaded when it is first needed."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from webapp.core.document import Monster, read_format
from webapp.core.fields import described, read_choice, spellings
from webapp.core.game import Game
from webapp.core.report import Report
from webapp.core.words import slug
from webapp.errors import Refusal, refused_as
from webapp.i18n import _
from webapp.i18n.formats import listed


def _monster_island() -> Game[Any]:
    from webapp.games.monster_island import GAME

    return GAME


def _savage_kaiju() -> Game[Any]:
    from webapp.games.savage_kaiju import GAME

    return GAME


def _odd_titans() -> Game[Any]:
    from webapp.games.odd_titans import GAME

    return GAME


def _gss() -> Game[Any]:
    from webapp.games.gss import GAME

    return GAME


def _the_island() -> Game[Any]:
    from webapp.games.the_island import GAME

    return GAME


# By the key that a monster file has as its `system`. The main game comes first.
GAMES: dict[str, Callable[[], Game[Any]]] = {
    "monster-island": cache(_monster_island),
    "savage-kaiju": cache(_savage_kaiju),
    "odd-titans": cache(_odd_titans),
    "gss": cache(_gss),
    "the-island": cache(_the_island),
}
DEFAULT_GAME = next(iter(GAMES))


def game_named(system: object) -> Game[Any]:
    """Return the game with that key, however it is spelled."""
    with refused_as("system"):
        return GAMES[read_choice(system, spellings(GAMES))]()


def all_games() -> list[Game[Any]]:
    """Return every game, the main one first."""
    return [load() for load in GAMES.values()]


def game_of(monster: Monster) -> Game[Any]:
    """Return the game that a monster was made for."""
    return GAMES[monster.system]()


def game_of_all(monsters: Sequence[Monster]) -> Game[Any]:
    """Return the one game of a line-up, or refuse monsters that can't fight each other."""
    if not monsters:
        raise Refusal(_("Nobody is here to fight. Pick some monsters."), "monsters")
    game, *others = dict.fromkeys(map(game_of, monsters))
    if others:
        titles = listed(each.title for each in (game, *others))
        raise Refusal(
            _("These monsters are from {games}. Pick from one game.", games=titles), "monsters"
        )
    return game


def report_on(monster: Monster) -> Report:
    """Check a monster against the rules of its own game."""
    return game_of(monster).report(monster)


def notices_for(monsters: Sequence[Monster]) -> list[str]:
    """What a table should know before these monsters, of any games, are used together."""
    return [
        notice
        for key in dict.fromkeys(monster.system for monster in monsters)
        for notice in game_named(key).notices([each for each in monsters if each.system == key])
    ]


def read_monster(data: object) -> Monster:
    """Turn one monster's JSON-like data into the document of the game that it names."""
    if not isinstance(data, dict):
        raise Refusal(
            _(
                "A monster is a group of fields in {braces}, not {found}.",
                braces="{ }",
                found=described(data),
            )
        )
    keys = {slug(str(key)): key for key in data}
    # The format comes first: a newer file may hold a game or fields that we have never seen.
    if data.get(keys.get("format")) is not None:
        with refused_as("format"):
            read_format(data[keys["format"]])
    if "system" not in keys:
        example = f'"system": "{DEFAULT_GAME}"'
        raise Refusal(_("This is missing. Name the game: {example}.", example=example), "system")
    game = game_named(data[keys["system"]])
    monster: Monster = game.document.read(data | {keys["system"]: game.key})
    return monster
