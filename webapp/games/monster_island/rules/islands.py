"""The islands that monsters fight on, and where they start.

An island is drawn as one slice, which is mirrored and turned to make all twelve. So it looks the
same from every side, and no starting place is better than its like.
"""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from typing import TypeVar

from webapp.core.fight import hexes
from webapp.core.fight.maps import NEW_MAP, Land, Terrain
from webapp.errors import Refusal
from webapp.games.monster_island.rules.terrain import TERRAIN
from webapp.i18n import _, lazy, lazy_pgettext

T = TypeVar("T")

OPEN, SWAMP, LAVA, QUICKSAND = "open", "swamp", "lava", "quicksand"
OCEAN, GEYSER = "ocean", "geyser"
TREE, BOULDER = "tree", "boulder"
LAST_SEED = 999_999
START_RING = 6  # it is all open ground, with no hazard beside it

_LEGEND = (
    Terrain(OPEN, lazy("Open ground")),
    *(Terrain(label.english.lower(), label, meaning) for label, meaning in TERRAIN.items()),
)
MEANINGS = {each.key: each.meaning for each in _LEGEND}
_GROUNDS = {"~": OCEAN, "L": LAVA, "G": GEYSER, "Q": QUICKSAND, "s": SWAMP}
_THINGS = {"T": TREE, "B": BOULDER}

# A slice has a word for each ring, from the middle out. A word runs from the ring's corner to the
# middle of its side. Stored fights hold only an island's key, so a slice never changes.
_DRAWN = {
    "volcano": (
        lazy("Volcano"),
        lazy("A lake of lava, with boulders all round. Mind the edge!"),
        "L L LL L. ..B ... .... .T.~ ~~~~~",
    ),
    "lagoon": (
        lazy("Lagoon"),
        lazy("A ring of palm trees round deep water. Swimmers love it."),
        "B ~ ~~ ~~ .~~ T.~ .... ~..T ~~~~~",
    ),
    "geysers": (
        lazy("Geyser Field"),
        lazy("The ground hisses and spits. Not even flyers are safe."),
        "G . .B G. ..G .T. .... ..~~ B~~~~",
    ),
    "bog": (
        lazy("Great Bog"),
        lazy("Slow, sticky swamp, with quicksand for the careless."),
        "Q s s. .s TsQ .s. .... ~sT. ~~~~~",
    ),
    "jungle": (
        lazy("Jungle"),
        lazy("Plenty of trees to throw, and a pond in the middle."),
        "~ ~ .s T. ..T T.. .... .T.. ~~~~B",
    ),
    "cauldron": (
        lazy("Cauldron"),
        lazy("A bit of everything, and most of it hurts."),
        "G . .L .L Q.. .sB .... T.~~ .~~~~",
    ),
}
ISLANDS = tuple(_DRAWN)

# Steps round the starting ring, where even steps would not be even in inches.
_STARTS = {4: (2, 10, 20, 28), 5: (7, 14, 21, 28, 35)}

_NAMES = (
    lazy_pgettext("island's name", "Grumble"),
    lazy_pgettext("island's name", "Thunder"),
    lazy_pgettext("island's name", "Wobble"),
    lazy_pgettext("island's name", "Crunch"),
    lazy_pgettext("island's name", "Rumble"),
    lazy_pgettext("island's name", "Snaggle"),
    lazy_pgettext("island's name", "Bellow"),
    lazy_pgettext("island's name", "Fizzle"),
)
_KINDS_OF_LAND: tuple[Callable[[str], str], ...] = (
    lambda name: lazy("{name} Rock", name=name),
    lambda name: lazy("{name} Island", name=name),
    lambda name: lazy("{name} Reef", name=name),
    lambda name: lazy("{name} Key", name=name),
    lambda name: lazy("{name} Atoll", name=name),
    lambda name: lazy("{name} Isle", name=name),
)


def seeded_key(seed: int) -> str:
    """Return the key of the island that a seed makes."""
    return f"{NEW_MAP}-{seed}"


@lru_cache(maxsize=64)
def island(key: str) -> Land:
    """Return a drawn island, such as "volcano", or one from a seed, such as "new-7"."""
    if key in _DRAWN:
        name, about, words = _DRAWN[key]
        return _unfolded(key, name, about, words.split())
    if seeded := re.fullmatch(rf"{NEW_MAP}-([1-9][0-9]{{0,5}})", key):
        return _made_up(int(seeded[1]))
    raise Refusal(
        _(
            "There is no such island. Pick one of {keys}, or {first} to {last}.",
            keys=", ".join(ISLANDS),
            first=seeded_key(1),
            last=seeded_key(LAST_SEED),
        ),
        "map",
    )


def starting_places(monsters: int, turned: int = 0) -> list[int]:
    """Return places round the edge, each as far from the next, `turned` by sixths of a circle.

    The hexes don't divide by 7, 8, 10 or 11, and then some gaps are an inch wider.
    """
    ring = hexes.ring(START_RING)
    steps = _STARTS.get(monsters) or [len(ring) * each // monsters for each in range(monsters)]
    return [ring[(step + turned * START_RING) % len(ring)] for step in steps]


def _unfolded(key: str, name: str, about: str, words: Sequence[str]) -> Land:
    letters = {}
    for radius, word in enumerate(words):
        for step, place in enumerate(hexes.ring(radius)):
            along = step % max(radius, 1)
            letters[place] = word[min(along, radius - along)]
    terrain = tuple(_GROUNDS.get(letters[place], OPEN) for place in hexes.PLACES)
    things = {place: _THINGS[letters[place]] for place in hexes.PLACES if letters[place] in _THINGS}
    return Land(key, name, about, terrain, _LEGEND, things)


def _made_up(seed: int) -> Land:
    """Of a generator's methods, only `random` gives the same in every version of Python."""
    luck = Random(seed)

    def pick(options: Sequence[T]) -> T:
        return options[int(luck.random() * len(options))]

    def word(radius: int, letters: str) -> str:
        return "".join(pick(letters) for _step in range(radius // 2 + 1))

    def with_one(text: str, letter: str) -> str:
        at = int(luck.random() * len(text))
        return text[:at] + letter + text[at + 1 :]

    heart, hazard, wet = pick("LL~~s"), pick("LGQ"), pick("s~")
    words = [
        pick(heart * 2 + "GB"),
        heart,
        word(2, heart * 2 + "."),
        with_one(word(3, heart + ".."), "."),
        pick((f"{hazard}..", f"..{hazard}", f"{hazard}.{wet}", f"{wet}.{hazard}")),
        with_one(word(5, "...." + wet), pick("TB")),
        word(START_RING, "."),
        with_one(word(7, "..~"), pick("TTB")),
        word(8, "~"),
    ]
    name, about = pick(_NAMES), lazy("This is island number {seed}.", seed=seed)
    return _unfolded(seeded_key(seed), pick(_KINDS_OF_LAND)(name), about, words)
