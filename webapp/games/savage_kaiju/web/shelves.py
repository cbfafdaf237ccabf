"""A long list of abilities, Hindrances or Edges, cut into shelves that a child can take in."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from webapp.games.savage_kaiju.document import Kaiju, handle_of
from webapp.games.savage_kaiju.rules.build import (
    CHOOSABLE,
    Build,
    Taken,
    choice_worded,
    missing_for,
    most_times,
)
from webapp.games.savage_kaiju.rules.catalogue import index_of, shared_with
from webapp.games.savage_kaiju.rules.editing import has_room_for
from webapp.games.savage_kaiju.rules.entries import Catalogue, Entry, Kind, Weight, key_of
from webapp.games.savage_kaiju.rules.surprise import suited_to
from webapp.games.savage_kaiju.rules.traits import label_of
from webapp.games.savage_kaiju.rules.words import worded
from webapp.i18n import _, ngettext
from webapp.i18n.formats import joined, listed

FAVOURITE_SKILLS = (
    "fighting", "athletics", "intimidation", "notice", "stealth", "taunt", "survival", "shooting",
)  # fmt: skip


@dataclass(frozen=True)
class Variant:
    """One way to take an entry, such as "Major" or "Agility". Most have one, with no label."""

    label: str
    pick: str  # the handle of what to add
    taken: tuple[Taken, ...]
    has_room: bool


@dataclass(frozen=True)
class Item:
    """An entry as it stands on a shelf."""

    entry: Entry
    title: str
    text: str
    price: str
    missing: str
    repeats: bool
    variants: tuple[Variant, ...]
    count: int  # how often it has been picked


def shelves_for(kaiju: Kaiju, kind: Kind, table: Catalogue | None) -> list[tuple[str, list[Item]]]:
    """Return each shelf with its title: first a few that suit its origin, then everything."""
    build = Build(kaiju)
    index = index_of(kind, shared_with(kaiju, table) if table else kaiju.catalogue)
    items = {
        each.name: _item(build, kind, each)
        for each in index.entries
        if not each.banned or build.npc
    }
    liked = [items[name] for name in suited_to(kaiju, kind) if name in items]
    shelves, later = {_("Good ones to start with"): liked}, list[Item]()
    for item in items.values():
        if not build.npc and item.entry.rank and item.entry.rank.number > build.rank.number:
            later.append(item)
        else:
            shelves.setdefault(str(worded("shelf", item.entry.shelf)) or _("Home-made"), []).append(
                item
            )
    return [shelf for shelf in (*shelves.items(), (_("For later Ranks"), later)) if shelf[1]]


def price_of(kind: Kind, entry: Entry) -> str:
    """Return what an entry costs or earns, in words."""
    if kind is Kind.EDGES:
        return entry.rank.label if entry.rank else ""
    if kind is Kind.HINDRANCES:
        weights = [entry.severity] if entry.severity else list(Weight)
        return _("earns {points}", points=listed((each.points for each in weights), "or"))
    if entry.cost is None:
        return _("price unknown")
    if entry.cost < 0:
        return _("gives {points} back", points=-entry.cost)
    return ngettext("{count} point", "{count} points", entry.cost)


def _item(build: Build, kind: Kind, entry: Entry) -> Item:
    mine = [each for each in build.of(kind) if each.name == entry.name]
    either_size = kind is Kind.HINDRANCES and not entry.severity
    weights: Sequence[Weight | None] = list(Weight) if either_size else [None]
    variants = []
    for choice, weight in product(_choices(build, entry) or [""], weights):
        alike = (each for each in mine if weight in (None, each.weight))
        picks = tuple(each for each in alike if not choice or key_of(each.choice) == key_of(choice))
        label = joined(filter(None, (weight and weight.label, choice_worded(entry, choice))))
        has_room = not picks or has_room_for(build, kind, entry, choice)
        variants.append(Variant(label, handle_of(entry.name, weight, choice), picks, has_room))
    missing, repeats = listed(missing_for(entry, build)), most_times(entry, build) > 1
    count = sum(len(each.taken) for each in variants)
    words = worded(kind, entry.name), worded("text", entry.text)
    return Item(entry, *words, price_of(kind, entry), missing, repeats, tuple(variants), count)


def _choices(build: Build, entry: Entry) -> list[str]:
    if not entry.asks:
        return list(entry.options)
    traits = CHOOSABLE[entry.asks]
    return [
        label_of(each).english for each in traits if each in FAVOURITE_SKILLS or build.dice[each]
    ]
