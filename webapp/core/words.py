"""Small helpers for reading and writing words as people do."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

_QUOTE_LIMIT = 40
_WORD = re.compile(r"[^\W_]+")


def slug(text: str) -> str:
    """Fold case, spaces and punctuation: "Hand to Hand" becomes "hand-to-hand"."""
    return "-".join(_WORD.findall(text.casefold()))


def unaccented(text: str) -> str:
    """Take the marks off letters, since people often type "regeneracion" for "regeneración"."""
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


def plain_slug(text: str) -> str:
    """Fold accents as well: "Fósil Viviente" becomes "fosil-viviente"."""
    return slug(unaccented(text))


def nearest(word: str, known: Iterable[str]) -> str | None:
    """Return the known word that `word` is most likely a slip for, if any."""
    by_slug = {slug(each): each for each in known}
    matches = get_close_matches(slug(word[:100]), by_slug, n=1, cutoff=0.7)
    return by_slug[matches[0]] if matches else None


def quoted(text: str, limit: int = _QUOTE_LIMIT) -> str:
    """Put someone's text in quotes, short enough for a message."""
    return f"“{text if len(text) <= limit else text[:limit] + '…'}”"


def with_bonus(dice: str, bonus: int) -> str:
    """Write dice and a bonus as the roller reads them, such as "2d6-1", or just the number."""
    return f"{dice}{bonus:+}" if dice and bonus else dice or str(bonus)


def signed(number: int) -> str:
    """Write a number with its sign, such as "+2" or "−2", with a real minus."""
    return f"{number:+}".replace("-", "−")
