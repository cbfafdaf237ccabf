"""A made-up language, for finding words that were never marked and boxes that are too tight.

It is English with every vowel accented, and 40% longer. It goes by the code of Greek, so that the
words which Babel supplies, such as "and" and "ago", don't look like English either.
"""

import re
import sys
from math import ceil
from pathlib import Path

from babel.messages.catalog import Catalog

from translating.catalogues import forms, save
from translating.extraction import extracted, sources
from webapp.i18n.languages import CATALOGUE

CODE = "el"
GROWTH = 0.4

_MARKED = str.maketrans("aeiouAEIOU", "áéíóúÁÉÍÓÚ")
_NOT_WORDS = re.compile(r"({[^{}]*}|%\(\w+\)\w|</?[a-z][^<>]*>|&\w+;)")
_WORD = re.compile(r"[^\W\d_]+")


def made_up(text: str) -> str:
    """Return a message in the made-up language, with its placeholders and tags as they were."""
    pieces = _NOT_WORDS.split(text)
    owed = 0.0

    def stretched(word: re.Match[str]) -> str:
        nonlocal owed
        if not re.search("[aeiou]", word[0], re.IGNORECASE):  # such as the d of 3d6
            return word[0]
        owed += (len(word[0]) + 1) * GROWTH
        added = ceil(owed)
        owed -= added
        return word[0].translate(_MARKED) + "ñü"[added % 2] * added

    pieces[::2] = (_WORD.sub(stretched, each) for each in pieces[::2])
    return "".join(pieces)


def unmarked_words(text: str) -> set[str]:
    """Return the words that can't have come from the made-up language."""
    return {word for word in _WORD.findall(text) if re.search("[aeiouAEIOU]", word)}


def write_catalogue(wanted: Catalog, folder: Path) -> None:
    """Put its catalogue in a folder that `STOMPSHEET_LOCALES` can name."""
    catalogue = Catalog(locale=CODE, fuzzy=False)
    for message in filter(lambda each: each.id, wanted):
        texts = tuple(map(made_up, forms(message.id)))
        catalogue.add(
            message.id, texts if message.pluralizable else texts[0], context=message.context
        )
    save(catalogue, folder / CODE / CATALOGUE)


if __name__ == "__main__":
    match sys.argv[1:]:
        case [name] if not name.startswith("-"):
            write_catalogue(extracted(sources()), Path(name))
        case _:
            sys.exit("Usage: python -m translating.pseudo FOLDER")
