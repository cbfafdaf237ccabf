"""The monsters that a visitor can choose from, a page at a time, and those that are chosen."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeVar
from urllib.parse import urlencode

from flask import request

from webapp.core.document import Monster
from webapp.errors import Refusal
from webapp.games.registry import all_games
from webapp.i18n import _
from webapp.i18n.formats import number
from webapp.storage.monsters import Saved, monsters_at, with_photo
from webapp.units import MEGABYTE
from webapp.web.access import db, open_monster, open_table, starter_ref, visitor
from webapp.web.guards.sizes import hold_big_place

T = TypeVar("T")

_LAST_PAGE = 100_000


@dataclass(frozen=True)
class Pages:
    """The addresses of the pages beside this one. Each is empty where there is none."""

    newer: str
    older: str


def paged(find: Callable[..., list[T]], size: int) -> tuple[list[T], Pages]:
    """Return the page that the request asks for, of what `find(limit=, offset=)` gives."""
    page = min(max(request.args.get("page", 1, type=int), 1), _LAST_PAGE)
    found = find(limit=size + 1, offset=(page - 1) * size)
    newer = _address_of(page - 1) if page > 1 else ""
    return found[:size], Pages(newer, _address_of(page + 1) if len(found) > size else "")


def _address_of(page: int) -> str:
    kept = [pair for pair in request.args.items(multi=True) if pair[0] != "page"]
    return f"{request.script_root}{request.path}?{urlencode([*kept, ('page', page)])}"


MONSTERS_AT_ONCE = 1_000
PHOTO_MEGABYTES_AT_ONCE = 50
MANY_MONSTERS = 40  # more than this make a request a big one


@dataclass(frozen=True)
class Choices:
    """Labelled groups of monsters by ref. The visitor's own come a thousand to a page."""

    groups: list[tuple[str, dict[str, Monster]]]
    pages: Pages


def own_monsters(search: str = "", system: str | None = None) -> tuple[list[Saved], Pages]:
    """Return the page of the visitor's monsters that the request asks for, to choose from."""
    return paged(partial(visitor().monsters, search, system=system), MONSTERS_AT_ONCE)


def monster_choices(chosen: Mapping[str, Monster], system: str | None = None) -> Choices:
    """Return the monsters of one game, or of all. Each is listed once, `chosen` too."""
    own, pages = own_monsters(system=system)
    saved = [(_("My monsters"), own)]
    if not visitor().sees_everything:
        saved += [(table.name, visitor().monsters_at(table.id)) for table in visitor().tables()]
    groups = [(label, {each.id: each.monster for each in found}) for label, found in saved]
    for game in all_games():
        starters = {starter_ref(game.key, each.key): each.monster for each in game.starters}
        groups.append((_("{game} starters", game=game.title), starters))
    choices = Choices([], pages)
    listed: set[str] = set()
    for label, group in (*groups, (_("Chosen"), dict(chosen))):
        fresh = {
            ref: monster
            for ref, monster in group.items()
            if ref not in listed and system in (None, monster.system)
        }
        listed.update(fresh)
        if fresh:
            choices.groups.append((label, fresh))
    return choices


def chosen_monsters() -> list[tuple[str, Monster]]:
    """Return the refs and monsters that the request names, by `monster` values or else a `table`.

    They only refer to their photos, which `with_photos` loads. A host who asks for them
    `for_players` gets just what the players would.
    """
    refs = [ref for ref in request.values.getlist("monster") if ref]
    if len(refs) > MONSTERS_AT_ONCE:
        raise Refusal(
            _(
                "Choose {count} monsters at the most.",
                count=number(MONSTERS_AT_ONCE),
            ),
            "monster",
        )
    table_id = None if refs else request.values.get("table")
    public = "for_players" in request.values
    find = partial(monsters_at, db()) if public else visitor().monsters_at
    seated = find(open_table(table_id).id) if table_id else []
    if len(refs or seated) > MANY_MONSTERS:
        hold_big_place()
    chosen = [(saved.id, saved.monster) for saved in seated]
    chosen += [(ref, open_monster(ref, public=public)) for ref in refs]
    return chosen


def with_photos(chosen: Iterable[tuple[str, Monster]]) -> list[tuple[str, Monster]]:
    """Return chosen monsters with their photos loaded, unless those are too big together."""
    whole, room = [], PHOTO_MEGABYTES_AT_ONCE * MEGABYTE
    for ref, listed in chosen:
        monster = with_photo(db(), ref, listed)
        if (room := room - len(monster.picture)) < 0:
            too_much = _(
                "Their photos come to over {megabytes} MB. Choose fewer.",
                megabytes=PHOTO_MEGABYTES_AT_ONCE,
            )
            raise Refusal(too_much, "monster")
        whole.append((ref, monster))
    return whole
