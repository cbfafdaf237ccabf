"""The built-in catalogue's words in the reader's language, and back to the English of a document.

Only what the catalogue came with is translated. Anything else is somebody's own, and stays.
"""

import json
import re
from collections.abc import Callable, Iterator
from functools import cache
from importlib.resources import files
from typing import Any

from webapp.core.words import unaccented
from webapp.games.savage_kaiju.rules.traits import TRAITS, label_of
from webapp.i18n import Lazy, cache_per_language, lazy_pgettext, pgettext, speaking
from webapp.i18n.languages import languages

CONTEXT = "kaiju"
WORDED_FIELDS = ("name", "text", "shelf", "family", "options")
TRAIT = "trait"

ORIGIN_LABELS = (
    lazy_pgettext("kaiju", "Bioweapon"),
    lazy_pgettext("kaiju", "Mesozoic superspecies"),
    lazy_pgettext("kaiju", "Walking natural disaster"),
    lazy_pgettext("kaiju", "Living god"),
)
MOTIVATION_LABELS = (
    lazy_pgettext("kaiju", "Destruction"),
    lazy_pgettext("kaiju", "Hunger"),
    lazy_pgettext("kaiju", "Nesting"),
    lazy_pgettext("kaiju", "Protection"),
)
# What an attack may breathe. The picture and the rules know these by their English.
_ELEMENT_LABELS = (
    lazy_pgettext("element", "acid"),
    lazy_pgettext("element", "cold"),
    lazy_pgettext("element", "electricity"),
    lazy_pgettext("element", "energy"),
    lazy_pgettext("element", "fire"),
    lazy_pgettext("element", "heat"),
    lazy_pgettext("element", "ice"),
    lazy_pgettext("element", "laser"),
    lazy_pgettext("element", "lava"),
    lazy_pgettext("element", "light"),
    lazy_pgettext("element", "lightning"),
    lazy_pgettext("element", "poison"),
    lazy_pgettext("element", "radiation"),
    lazy_pgettext("element", "water"),
    lazy_pgettext("element", "wind"),
)

_NAMED_IN_NEEDS = (TRAIT, "edges", "hindrances", "abilities")
_WITH_A_DIE = re.compile(r"(.*?)( d\d+(?:\+\d*)?)?\Z", re.DOTALL)


@cache
def catalogue_data() -> dict[str, list[dict[str, Any]]]:
    """Return the built-in catalogue as its file has it."""
    text = files(__package__).joinpath("catalogue.json").read_text(encoding="utf-8")
    data: dict[str, list[dict[str, Any]]] = json.loads(text)
    return data


def worded(field: str, text: str) -> str:
    """Return a text as a `Lazy` if the game has it in that field, and otherwise as it is.

    A name's field is its list, such as "edges". The others are the rest of the
    `WORDED_FIELDS`, "origin", "motivation", "element" and `TRAIT`.
    """
    return _words(field).get(text, text)


def in_english(field: str, text: str) -> str:
    """Undo `worded` for the language being spoken, whatever the capitals and accents."""
    return _english(field).get(_bare(text), text)


def from_any_language(field: str, text: str) -> str:
    """Undo `worded` for whichever language a text may be in."""
    for each in languages().values():
        with speaking(each):
            if (meant := in_english(field, text)) is not text:
                return meant
    return text


def need_worded(need: str) -> str:
    """Translate a requirement, such as "Notice d6", "Mean or Ugly" or "not Slow"."""
    return _reworded(need, worded, ("not", "or"), _little_words())


def need_in_english(need: str) -> str:
    """Undo `need_worded`."""
    return _reworded(need, in_english, _little_words(), ("not", "or"))


def _little_words() -> tuple[str, str]:
    # Translators: as in "not Slow" and "Mean or Ugly", which a game master may type too.
    return pgettext("requirement", "not"), pgettext("requirement", "or")


def _reworded(
    need: str, reword: Callable[[str, str], str], old: tuple[str, str], new: tuple[str, str]
) -> str:
    def known(words: str) -> str | None:
        name, die = _WITH_A_DIE.findall(words)[0]
        for field in _NAMED_IN_NEEDS:
            if (other := reword(field, name)) is not name:
                return f"{other}{die}"
        return None

    wanted = need.removeprefix(f"{old[0]} ")
    options = [known(wanted)] if known(wanted) else list(map(known, wanted.split(f" {old[1]} ")))
    if not any(options):
        return need
    others = zip(options, wanted.split(f" {old[1]} "), strict=False)
    either = f" {new[1]} ".join(option or typed for option, typed in others)
    return either if wanted == need else f"{new[0]} {either}"


@cache
def _words(field: str) -> dict[str, Lazy]:
    fixed = {
        "origin": ORIGIN_LABELS,
        "motivation": MOTIVATION_LABELS,
        "element": _ELEMENT_LABELS,
        TRAIT: map(label_of, TRAITS),
    }
    words = fixed.get(field) or (lazy_pgettext(CONTEXT, text) for text in _texts_in(field))
    return {word.english: word for word in words}


def _texts_in(field: str) -> Iterator[str]:
    for part, listings in catalogue_data().items():
        for listing in listings:
            found = listing.get("name" if field == part else field, ())
            yield from [found] if isinstance(found, str) else found


@cache_per_language()
def _english(field: str) -> dict[str, str]:
    translated = (word for word in _words(field).values() if str(word) != word)
    return {_bare(str(word)): word.english for word in translated}


def _bare(text: str) -> str:
    return re.sub("[−–]", "-", "".join(unaccented(text).casefold().split()))
