"""The built-in catalogue, with a kaiju's or a table's own entries laid over it."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TypeVar

from webapp.games.savage_kaiju.document import HouseRules, Kaiju, Pick
from webapp.games.savage_kaiju.rules.entries import Catalogue, Entry, Kind, Listing, Weight, key_of
from webapp.games.savage_kaiju.rules.words import catalogue_data

L = TypeVar("L", bound=Listing)

_ASIDE_MARK = re.compile(r"\(|: ")
_WEIGHT = re.compile(r"\b(minor|major)\b[\s,;:–—-]*", re.IGNORECASE)


@cache
def built_in() -> Catalogue:
    """Return the catalogue that comes with the game."""
    data = catalogue_data()
    return Catalogue.read({key: [{"source": "core"} | each for each in data[key]] for key in data})


def laid_over(under: tuple[L, ...], over: tuple[L, ...]) -> tuple[L, ...]:
    """Join two lists. A correction takes the place of its namesake, and what is new is last."""
    return tuple({key_of(each.name): each for each in (*under, *over)}.values())


def named_in(listings: tuple[L, ...], name: str) -> L | None:
    """Return the listing that has this name as its own."""
    return next((each for each in listings if key_of(each.name) == key_of(name)), None)


class Index:
    """One list of a catalogue, to look names up in."""

    def __init__(self, entries: tuple[Entry, ...]) -> None:
        self.entries = entries
        self._by_key = {key_of(name): entry for entry in entries for name in entry.also}
        self._by_key |= {key_of(entry.name): entry for entry in entries}

    def get(self, name: str) -> Entry | None:
        """Return the entry that goes by this name, its own or another."""
        return self._by_key.get(key_of(name))

    def resolve(self, pick: Pick) -> tuple[Pick, Entry | None]:
        """Return the pick with anything such as "(Major)" out of its name, and its entry."""
        if entry := self.get(pick.name):
            return pick, entry
        splits = list(_splits(pick.name))
        for name, words in splits:
            if entry := self.get(name):
                return _with_aside(pick, name, words, entry.options), entry
        weighed = (_with_aside(pick, *split) for split in splits if _WEIGHT.search(split[1]))
        return next(weighed, pick), None


def _splits(label: str) -> Iterator[tuple[str, str]]:
    """Each way to cut it into a name and an aside. A name may have one, so the longest is first."""
    for mark in reversed(list(_ASIDE_MARK.finditer(label, 1))):
        name, words = label[: mark.start()].strip(), label[mark.end() :]
        if name.count("(") > name.count(")"):
            continue  # this mark is inside the aside
        if mark[0] != "(":
            yield name, words
        elif words.endswith(")"):
            yield name, words[:-1]


def _with_aside(pick: Pick, name: str, words: str, options: tuple[str, ...] = ()) -> Pick:
    weight = None if words in options else _WEIGHT.search(words)
    return pick.changed(
        name=name,
        severity=pick.severity or (Weight(weight[1].lower()) if weight else None),
        choice=pick.choice or (_WEIGHT.sub("", words, 1) if weight else words).strip(" ,;"),
    )


def index_of(kind: Kind, own: Catalogue | None = None) -> Index:
    """Return one built-in list, with any of someone's own entries laid over it."""
    if not (own and own.of(kind)):
        return _built_in_index(kind)
    return Index(laid_over(built_in().of(kind), own.of(kind)))


def shared_with(kaiju: Kaiju, table: Catalogue) -> Catalogue:
    """Return all that a kaiju may pick at a table, where only the host corrects the built-in."""
    lists = {}
    for part in Catalogue.model_fields:
        usual, mine = getattr(built_in(), part), getattr(kaiju.catalogue, part)
        own = tuple(each for each in mine if not named_in(usual, each.name))
        shared = getattr(table, part)
        lists[part] = laid_over(shared, mine) if kaiju.npc else laid_over(own, shared)
    return kaiju.catalogue.changed(**lists)


def at_table(kaiju: Kaiju, rules: HouseRules) -> Kaiju:
    """Return the kaiju with a copy of the table's buildings, and of the entries that it uses."""
    shared = shared_with(kaiju, rules.catalogue)
    lists = {}
    for kind in Kind:
        index = index_of(kind, shared)
        used = [index.resolve(pick)[1] for pick in kaiju.picks(kind)]
        theirs = rules.catalogue.of(kind)
        lists[kind.value] = [each for each in shared.of(kind) if each in used or each not in theirs]
    advances = kaiju.advances if rules.advances is None or kaiju.npc else rules.advances
    return kaiju.changed(catalogue=shared.changed(**lists), advances=advances)


@cache
def _built_in_index(kind: Kind) -> Index:
    return Index(built_in().of(kind))
