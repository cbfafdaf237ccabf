"""The words that someone has typed into a document, and the document with some held back.

A text counts as typed if its field would take any other, so dice and choices never do.
"""

import json
from collections.abc import Callable, Collection, Iterator
from typing import TypeVar
from zlib import crc32

from webapp.core.document import Monster
from webapp.core.part import Part
from webapp.errors import Refusal

P = TypeVar("P", bound=Part)

_NOT_WORDING = ("system", "name", "picture")  # of a monster. A host approves those two apart.


def texts_in(part: Part) -> Iterator[str]:
    """Yield every text in a part's fields, however deep."""
    for value in vars(part).values():
        for item in value if isinstance(value, tuple) else (value,):
            if isinstance(item, Part):
                yield from texts_in(item)
            elif isinstance(item, str):
                yield item
    yield from _unknown_texts(part).values()


def typed_in(monster: Monster, own_words: Collection[str]) -> list[str]:
    """Return what was typed into a monster beside its name, apart from the game's `own_words`."""
    found: list[str] = []

    def note(text: str) -> bool:
        found.append(text)
        return False

    _masked(monster, lambda text: text.casefold() not in own_words, note)
    return list(dict.fromkeys(found))


def without_words(monster: Monster, words: Collection[str]) -> Monster:
    """Return a monster with a stand-in for each of some texts that `typed_in` found."""
    return _masked(monster, words.__contains__, lambda _: True) if words else monster


def _stand_in(text: str) -> str:
    """Equal texts get the same one, so that a Blast still meets an Immunity to it.

    It has no word, since fights store it for readers of any language.
    """
    return f"??? {crc32(text.casefold().encode()) % 9_000 + 1_000}"


def _masked(part: P, matters: Callable[[str], bool], hides: Callable[[str], bool]) -> P:
    """Of the typed texts that matter, replace those that it `hides`. Unknown fields go whole."""

    def mask(field: str, value: object) -> object:
        if isinstance(value, Part):
            return _masked(value, matters, hides)
        if isinstance(value, tuple):
            return tuple(mask(field, item) for item in value)
        if type(value) is str and value and matters(value) and _is_free(part, field):
            return _stand_in(value) if hides(value) else value
        return value

    skipped = _NOT_WORDING if isinstance(part, Monster) else ()
    fields = {name: mask(name, value) for name, value in vars(part).items() if name not in skipped}
    copy = part.model_copy(update=fields)
    for name, text in _unknown_texts(part).items():
        if copy.model_extra and matters(text) and hides(text):
            del copy.model_extra[name]
    return copy


def _unknown_texts(part: Part) -> dict[str, str]:
    """Someone typed an unknown field's name too, so that is part of its text."""
    return {
        name: f"{name}: {json.dumps(value, ensure_ascii=False)}"
        for name, value in (part.model_extra or {}).items()
        if name.casefold() not in part.later_fields or part.why_unread(name)
    }


def _is_free(part: Part, field: str) -> bool:
    other = _stand_in("")
    try:
        part.changed(**{field: (other,) if isinstance(getattr(part, field), tuple) else other})
    except Refusal:
        return False
    return True
