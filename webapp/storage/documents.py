"""A monster as the texts in its row: its document, and the words by which it is found."""

import json
import re
import unicodedata

from sqlalchemy import ColumnElement, Connection, and_, bindparam, func, or_, select, update

from webapp.core.document import Monster
from webapp.errors import Refusal
from webapp.games.registry import DEFAULT_GAME, game_named, game_of, read_monster
from webapp.i18n import _, cache_per_language, language, speaking
from webapp.i18n.languages import ENGLISH
from webapp.storage.schema import monsters


def packed(monster: Monster) -> str:
    """Return a monster as the text that is stored."""
    return json.dumps(monster.to_data(), ensure_ascii=False, separators=(",", ":"))


def unpacked(text: str) -> Monster:
    """Return the monster in stored text, or refuse if that is damaged."""
    if monster := readable(text):
        return monster
    raise Refusal(_("A monster's record is damaged. Restoring a backup may bring it back."))


def readable(text: str) -> Monster | None:
    """Return the monster in stored text, or None if that is damaged."""
    try:
        return read_monster(parsed(text))
    except Refusal:
        return None


def parsed(text: str | bytes) -> object:
    """Stored JSON. Spoiled text gives None, which every reader refuses."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def stand_in() -> Monster:
    """What is shown in the place of a monster that can't be read, so that its list still opens."""
    monster: Monster = game_named(DEFAULT_GAME).blank(_("Damaged record"))
    return monster.changed(
        notes=_(
            "We can't read this monster, so these are not its numbers. Bring it back from "
            "Earlier versions, or restore a backup."
        )
    )


_INDEXED_LETTERS = 400  # PostgreSQL refuses a long entry in an index
_ROWS_AT_ONCE = 200
_LABEL = re.compile(r"[A-Za-z-]{3,}( [A-Za-z-]+){0,3}")  # such as "Blast", and never a sentence
_LABELS_TRIED = 24  # for a whole search
_SHORTEST_BEGINNING = 3  # letters


def folded(text: str) -> str:
    """Return text without case or accents, so that "nandu" finds "Ñandú"."""
    if text.isascii() and text.isprintable():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(
        each for each in letters if each.isprintable() and not unicodedata.combining(each)
    )


def search_columns(monster: Monster) -> dict[str, str]:
    """Return what a monster's row holds for searching. The game's own words are in English."""
    with speaking(ENGLISH):
        words = folded(" ".join(game_of(monster).search_words(monster))).split()
    text = " ".join(dict.fromkeys(words))
    return {
        "search_text": text[:_INDEXED_LETTERS],
        "more_search_text": text if len(text) > _INDEXED_LETTERS else "",
    }


def matching(search: str) -> list[ColumnElement[bool]]:
    """Return a condition for each word, which may be part of a label in the reader's language."""
    words = folded(search).split()
    return [
        or_(_holds(word), *(and_(*map(_holds, label)) for label in _in_english(word, words)))
        for word in words
    ]


def _holds(word: str) -> ColumnElement[bool]:
    """Only a row that overflows the index has to be read."""
    indexed, more = monsters.c.search_text, monsters.c.more_search_text
    is_full = func.length(indexed) == _INDEXED_LETTERS
    return indexed.contains(word, autoescape=True) | (
        is_full & more.contains(word, autoescape=True)
    )


def _in_english(word: str, search: list[str]) -> list[list[str]]:
    """The words of the labels that this may be part of. Those most like the whole search lead."""
    found = [(ours, theirs) for ours, theirs in _labels() if _begins_any(word, theirs)]
    found.sort(key=lambda it: (-sum(_begins_any(each, it[1]) for each in search), len(it[1])))
    return [ours for ours, _theirs in found[: _LABELS_TRIED // len(search)]]


def _begins_any(typed: str, words: list[str]) -> bool:
    return typed in words or (
        len(typed) >= _SHORTEST_BEGINNING and any(each.startswith(typed) for each in words)
    )


@cache_per_language()
def _labels() -> list[tuple[list[str], list[str]]]:
    """The words of each label, in English and in the reader's language."""
    return [
        (folded(english).split(), folded(translation).split())
        for english, translation in language().translations()
        if _LABEL.fullmatch(english)
    ]


def reindex(connection: Connection) -> None:
    """Give every readable monster the words that today's rules give it."""
    ids = connection.scalars(select(monsters.c.id)).all()
    for start in range(0, len(ids), _ROWS_AT_ONCE):
        some = monsters.c.id.in_(ids[start : start + _ROWS_AT_ONCE])
        rows = connection.execute(select(monsters.c.id, monsters.c.document).where(some)).all()
        words = [
            {"wanted": row.id, **search_columns(monster)}
            for row in rows
            if (monster := readable(row.document))
        ]
        if words:
            connection.execute(update(monsters).where(monsters.c.id == bindparam("wanted")), words)
