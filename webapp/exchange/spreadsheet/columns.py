"""The columns of a roster, which follow from the fields of each game's document."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, lru_cache
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from webapp.core.document import Monster
from webapp.core.game import Game
from webapp.core.labels import Vocabulary, language_and_phrase
from webapp.core.part import Part
from webapp.core.words import plain_slug, slug
from webapp.exchange import json_file
from webapp.i18n import language, speaking
from webapp.i18n.languages import ENGLISH


class Holds(Enum):
    """What a column's cells are."""

    VALUE = auto()
    NUMBER = auto()
    LIST = auto()  # of values
    PARTS = auto()  # a list of groups of fields
    PAIRS = auto()  # names of the player's choosing, with a value each
    DERIVED = auto()
    PATCH = auto()  # whatever the other columns could not say


@dataclass(frozen=True)
class Column:
    """One column, and the path of the field that it stands for."""

    path: tuple[str, ...]
    holds: Holds
    heading: str
    required: bool = False

    @property
    def field(self) -> str:
        """Its path as a refusal names it."""
        return ".".join(self.path)

    @property
    def holds_several(self) -> bool:
        """Whether a cell is a list of some kind."""
        return self.holds in (Holds.LIST, Holds.PARTS, Holds.PAIRS)


NAME = Column(("name",), Holds.VALUE, "Name", required=True)
PLAYER = Column(("player",), Holds.VALUE, "Player")
NPC = Column(("npc",), Holds.VALUE, "NPC")
GAME = Column(("system",), Holds.VALUE, "Game")
MORE = Column((), Holds.PATCH, json_file.PATCH_LABEL)
CONTINUED = "(continued)"  # the heading over more of the cell to its left

_COMMON_HEADINGS = {
    **dict.fromkeys(("monster", "monster name", "monster's name", "character", "creature"), "name"),
    **dict.fromkeys(("owner", "your name", "player name", "player's name", "played by"), "player"),
    "note": "notes",
    **dict.fromkeys(("es:nombre", "es:monstruo", "es:nombre del monstruo", "es:criatura"), "name"),
    **dict.fromkeys(
        ("es:jugador", "es:jugadora", "es:tu nombre", "es:dueño", "es:dueña"), "player"
    ),
    "es:juego": "system",
    "es:notas": "notes",
    "es:PNJ": "npc",
}
# These count only as a guess, in a question or a longer heading.
_HINTS = {
    **dict.fromkeys(("called", "call"), NAME),
    **dict.fromkeys(("first name", "who are you", "child", "pupil", "student", "creator"), PLAYER),
    **dict.fromkeys(("child's name", "pupil name", "student name", "your nickname"), PLAYER),
    "kid": PLAYER,
    "es:se llama": NAME,
    **dict.fromkeys(("es:te llamas", "es:alumno", "es:alumna", "es:niño", "es:niña"), PLAYER),
}
_IN_PASSING = (
    "monster",
    "character",
    "creature",
    "monstruo",
    "criatura",
)  # as in "How strong is your monster?"
_QUESTION = re.compile(r"\?|^(?:choose|describe|enter|give|how|list|pick|type|what|where|which)\b")
_RANGE = re.compile(r"\([^()]*\)|\d+ ?(?:-|–|to|a) ?\d+|out of \d+")
_ASIDE = re.compile(r"\(([^()]+)\)")
_FEW_WORDS = 4
_AROUND_A_DETAIL = frozenset(
    "a did do does for is it its how many much of s that the what which your".split()
)


@cache
def columns_of(game: Game[Any]) -> tuple[Column, ...]:
    """Return a game's columns as exports order them: name, fields, derived values, the rest."""
    fields = [each for each in _fields(game.document) if each[0] not in (NAME.path, GAME.path)]
    paths = [NAME.path, GAME.path, *(path for path, _, _ in fields)]
    stored = [Column(path, holds, _heading(path, paths), needed) for path, holds, needed in fields]
    taken = {slug(column.heading) for column in stored}
    with speaking(ENGLISH):
        labels = {key: str(each[0]) for key, each in game.report(game.blank("")).figures.items()}
    derived = [
        Column((key,), Holds.DERIVED, label)
        for key, label in labels.items()
        if slug(label) not in taken
    ]
    common = [column for column in stored if column.path[0] in Monster.model_fields]
    own = [column for column in stored if column not in common]
    return (NAME, PLAYER, GAME, *own, *derived, NPC, *common, MORE)


@lru_cache(maxsize=4096)
def column_under(heading: str, game: Game[Any]) -> Column | None:
    """Return the column that a heading means, as in "STR", "Strength (1–10)" or "Power 2"."""
    known = headings_of(game)
    if column := known.get(plain_slug(heading)) or known.get(
        plain_slug(re.split(r"[(\[]", heading)[0])
    ):
        # "Powers [Blast]" is one row of a form's grid, and says more than "Powers".
        is_group = column.holds_several or column.holds is Holds.DERIVED
        return None if is_group and "[" in heading else column
    column = known.get(plain_slug(heading).rstrip("0123456789-"))
    return column if column and column.holds_several else None


@lru_cache(maxsize=4096)
def column_like(heading: str, game: Game[Any]) -> Column | None:
    """Return the column that a heading means, or else one that a slip or a question may mean."""
    if column := column_under(heading, game):
        return column
    words = _RANGE.sub("", heading).casefold()
    is_short = len(words.split()) <= _FEW_WORDS
    if detail_under(heading, game) or game.notation().rows.knows(heading, ""):
        return None
    asides = (column_under(aside, game) for aside in _ASIDE.findall(heading))
    if column := next((each for each in asides if each and each.required), None):
        return column  # as in "How fast is it? (Reflexes)"
    labels = [each for each in _vocabulary_of(game).find(words) if each.phrase not in _IN_PASSING]
    meant = {label.meaning for label in labels if label.exact} or {each.meaning for each in labels}
    if len(meant) != 1 or not (is_short or _QUESTION.search(words)):
        return None
    (column,) = meant
    return column if column.holds_several or not re.search(r"\d|: \w", words) else None


@lru_cache(maxsize=4096)
def detail_under(heading: str, game: Game[Any]) -> str:
    """Return how a column such as "Level 2" or "Power 2 name" joins its item, if it is one."""
    if column_under(heading, game):
        return ""
    lists = {word for word, column in headings_of(game).items() if column.holds_several}
    words = [each for each in plain_slug(_RANGE.sub("", heading)).split("-") if each.isalpha()]
    rest = [word for word in words if word not in _AROUND_A_DETAIL]
    own = " ".join(word for word in rest if word not in (*lists, "first", "second", "third"))
    is_the_monsters = own in ("name", "called") and len(rest) == 1 and not re.search(r"\d", heading)
    details = _details_of(game)
    found = details.match(" ".join(words)) or (None if is_the_monsters else details.match(own))
    return found.meaning if found else ""


@cache
def _details_of(game: Game[Any]) -> Vocabulary[str]:
    return Vocabulary(game.notation().rows.details)


@cache
def _vocabulary_of(game: Game[Any]) -> Vocabulary[Column]:
    """A picture or a look is never guessed at: its column takes only our own words."""
    known = {word.replace("-", " "): each for word, each in _english_headings(game).items()}
    known |= _foreign_headings(game)
    unsafe = ("picture", "looks", "format", "system")
    safe = {word: each for word, each in known.items() if each.path and each.path[0] not in unsafe}
    return Vocabulary(safe | _HINTS)


@cache
def headings_of(game: Game[Any]) -> dict[str, Column]:
    """Return every heading that a game knows, by its `plain_slug`."""
    foreign = {
        plain_slug(language_and_phrase(written)[1]): column
        for written, column in _foreign_headings(game).items()
    }
    several = {
        word[:cut]: each
        for word, each in foreign.items()
        if each.holds_several and word.endswith("s")
        for cut in (-1, -2)
    }  # "poder" for "poderes"
    return several | foreign | _english_headings(game)


def heading_for_reader(column: Column, game: Game[Any]) -> str:
    """Return a heading that means this column, in the reader's language if one does."""
    for written, each in _foreign_headings(game).items():
        code, phrase = language_and_phrase(written)
        if each == column and code == language().code:
            return phrase[0].upper() + phrase[1:]
    return column.heading


def _other_names(game: Game[Any]) -> dict[str, Column]:
    columns = sorted(columns_of(game), key=lambda each: each.holds is not Holds.DERIVED)
    by_field = {each.field: each for each in columns}
    names = _COMMON_HEADINGS | dict(game.notation().rows.headings)
    return {word: by_field[path] for word, path in names.items()}


@cache
def _foreign_headings(game: Game[Any]) -> dict[str, Column]:
    return {word: each for word, each in _other_names(game).items() if language_and_phrase(word)[0]}


def _english_headings(game: Game[Any]) -> dict[str, Column]:
    """Of two that clash, the later wins."""
    columns, foreign = columns_of(game), _foreign_headings(game)
    return (
        {slug(each.heading).removesuffix("s"): each for each in columns if each.holds_several}
        | {slug(each.field): each for each in columns if each.path}
        | {slug(word): each for word, each in _other_names(game).items() if word not in foreign}
        | {slug(each.heading): each for each in columns}
    )


def _fields(
    part: type[Part], above: tuple[str, ...] = (), required: bool = True
) -> Iterator[tuple[tuple[str, ...], Holds, bool]]:
    for name, field in part.model_fields.items():
        kind, needed = _bare(field.annotation), required and field.is_required()
        if _is_part(kind):
            yield from _fields(kind, (*above, name), needed)
        elif get_origin(kind) in (tuple, list):
            item = _bare(get_args(kind)[0])
            yield (*above, name), Holds.PARTS if _is_part(item) else Holds.LIST, needed
        elif get_origin(kind) is dict:
            yield (*above, name), Holds.PAIRS, needed
        else:
            yield (*above, name), Holds.NUMBER if kind is int else Holds.VALUE, needed


def _bare(annotation: Any) -> Any:
    """A type without its annotations and its `| None`."""
    while get_origin(annotation) in (Annotated, Union, UnionType):
        annotation = get_args(annotation)[0]
    return annotation


def _is_part(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Part)


def _heading(path: tuple[str, ...], paths: list[tuple[str, ...]]) -> str:
    """The shortest end of a path that no other shares, such as "Strength" or "Head hp"."""
    ends = (path[-length:] for length in range(1, len(path) + 1))
    unique = (end for end in ends if sum(other[-len(end) :] == end for other in paths) == 1)
    return " ".join(next(unique, path)).replace("_", " ").capitalize()
