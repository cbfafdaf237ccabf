"""A monster of any game as the few things that a card or a roster shows."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from webapp.art.drawing import Ink
from webapp.art.picture import Picture, picture_of
from webapp.core.document import Monster
from webapp.games.registry import game_of
from webapp.printing.fonts import DISPLAY

Entry = tuple[str, str]  # a label, and its value or its meaning

# In millimetres at 8 points. Anything longer than a box is a line of text.
BOX = 18
_LONGEST_LABEL, _LONGEST_WORD = 13.5, 9.5
_MOST_SCORES, _MOST_STATS = 5, 6


@dataclass(frozen=True)
class Glance:
    """A monster at a glance, sorted by what fits in a small box."""

    name: str
    player: str
    game: str
    kind: str
    picture: Picture
    legal: bool
    scores: tuple[Entry, ...]
    stats: tuple[Entry, ...]
    facts: tuple[Entry, ...]  # the scores and stats that don't suit a small box
    abilities: tuple[Entry, ...]
    notes: str
    icons: Mapping[str, str]  # the key of the picture for each label that has one


def glance_at(monster: Monster, ink: Ink) -> Glance:
    """Gather what a card or a roster shows of a monster."""
    game = game_of(monster)
    summary, report = game.summary(monster), game.report(monster)
    headline = _worded((stat.label, stat.shown) for stat in report.headline)
    all_scores = _worded(summary.scores)
    scores, stats = _scores(all_scores), tuple(_stats(headline))
    return Glance(
        name=str(monster.title),
        player=monster.player,
        game=game.title,
        kind=str(summary.kind),
        picture=picture_of(monster, ink),
        legal=report.legal,
        scores=scores,
        stats=stats,
        facts=tuple(each for each in (*headline, *all_scores) if each not in scores + stats),
        abilities=_worded(summary.abilities),
        notes=monster.notes,
        icons=game.printables().icons_of(monster),
    )


def is_long(label: str, value: str) -> bool:
    """Return whether a stat's value must go below its label, in a box half as large again."""
    return DISPLAY.width(f"{label} {value}") > BOX


def _worded(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    return tuple((str(label), str(value)) for label, value in entries)


def _scores(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    return tuple(each for each in entries if _fits(*each, _LONGEST_WORD))[:_MOST_SCORES]


def _stats(entries: Iterable[Entry]) -> Iterator[Entry]:
    room = float(_MOST_STATS)
    for entry in entries:
        needed, longest = (1.5, _LONGEST_LABEL) if is_long(*entry) else (1, BOX)
        if needed <= room and _fits(*entry, BOX, longest):
            room -= needed
            yield entry


def _fits(label: str, value: str, room: float, longest_label: float = _LONGEST_LABEL) -> bool:
    return (
        DISPLAY.width(label) <= longest_label
        and DISPLAY.width(value) <= room
        and all(DISPLAY.width(word) <= _LONGEST_WORD for word in value.split())
    )
