"""A monster that is imported again: what it would become, and how that differs from what it was."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from webapp.core.document import M, Monster
from webapp.exchange.spreadsheet.columns import Column, Holds, columns_of, heading_for_reader
from webapp.exchange.spreadsheet.rows import in_words, value_at
from webapp.games.registry import game_of
from webapp.i18n import _, language


@dataclass(frozen=True)
class Difference:
    """One thing that an update changes. An empty side means that there is no such thing."""

    label: str
    old: str
    new: str


def is_same_monster(one: Monster, other: Monster) -> bool:
    """Say whether two documents are of one monster: one game, one name, and no other player."""
    players = {each.player.casefold() for each in (one, other)} - {""}
    is_namesake = one.name and one.name.casefold() == other.name.casefold()
    return bool(is_namesake) and one.system == other.system and len(players) < 2


def updated(old: M, new: M) -> M:
    """Return the new monster, with the old one's picture, looks, player and notes if it has none.

    A roster or a stat block seldom has them, and a child's drawing must outlive a changed score.
    """
    kept = {name: getattr(old, name) for name in ("picture", "player", "notes")}
    looks = old.looks.changed(**{name: value for name, value in new.looks if value})
    return new.changed(looks=looks, **{n: v for n, v in kept.items() if v and not getattr(new, n)})


def differences(old: Monster, new: Monster) -> Iterator[Difference]:
    """Yield what has changed, in the order of a roster's columns. Of a list, only the items."""
    game = game_of(new)
    sides = [(each.to_data(), game.notation().rows.write(each)) for each in (old, new)]
    columns = [each for each in columns_of(game) if each.holds not in (Holds.DERIVED, Holds.PATCH)]
    for column in columns:
        values = [value_at(data, column) for data, _cells in sides]
        if column.path == ("picture",):
            if old.photo_key != new.photo_key:
                yield Difference(_("Photo"), "", _("A new one"))
        elif values[0] != values[1]:
            was, now = (
                _items(column, v, cells) for v, (_data, cells) in zip(values, sides, strict=True)
            )
            gone, come = _without(was, now), _without(now, was)
            come = come if gone or come else [_("Another order, or other details")]
            # A language without headings of its own may still have the word in its catalogue.
            label = language().gettext(heading_for_reader(column, game))
            yield Difference(label, "; ".join(gone), "; ".join(come))
    headed = {column.path[0] for column in columns}
    for name in sorted((sides[0][0].keys() | sides[1][0].keys()) - headed):
        if (values := [data.get(name) for data, _cells in sides])[0] != values[1]:
            yield Difference(name, *(in_words(each) if each is not None else "" for each in values))


def _items(column: Column, value: Any, cells: Mapping[str, str]) -> list[str]:
    if value in (None, ""):
        return []
    words = cells.get(column.field) or in_words(value)
    return re.split(r"; | \| |, (?![^()]*\))", words) if column.holds_several else [words]


def _without(items: list[str], others: list[str]) -> list[str]:
    return list((Counter(items) - Counter(others)).elements())
