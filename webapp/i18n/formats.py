"""Lists, numbers and times, as the reader's language writes them."""

import re
from collections.abc import Iterable
from datetime import timedelta
from typing import Literal

from webapp.i18n import _, language

_LIST_STYLES: dict[str, Literal["standard", "or"]] = {"and": "standard", "or": "or"}
# Babel doesn't know that Spanish says "Rex e Igor" and "siete u ocho", for the sake of the sound.
_BY_SOUND = {
    ("es", "and"): (re.compile(r"\W*(?:[ií]|h[ií](?![aeoáéó]))", re.IGNORECASE), " y ", " e "),
    ("es", "or"): (re.compile(r"\W*(?:h?[oó]|8|11\b)", re.IGNORECASE), " o ", " u "),
}
_MINUTE = 60
_UNITS_OF_TIME: tuple[tuple[Literal["day", "hour", "minute"], int], ...] = (
    ("day", 86_400),
    ("hour", 3_600),
    ("minute", _MINUTE),
)


def listed(words: Iterable[object], joiner: str = "and") -> str:
    """Word a list, such as "fire, lava and acid". The `joiner` is "and" or "or"."""
    items = [str(each) for each in words]
    if len(items) < 2:
        return "".join(items)
    from babel.lists import format_list

    locale, last = language().locale, items[-1]
    text = format_list(items, _LIST_STYLES[joiner], locale)
    if rule := _BY_SOUND.get((locale.language, joiner)):
        sound, usual, other = rule
        if sound.match(last):
            return text.removesuffix(usual + last) + other + last
    return text


def joined(words: Iterable[object], between: str = ", ") -> str:
    """Like `str.join`, which would leave `Lazy` words in English."""
    return between.join(map(str, words))


def number(value: float, places: int = 0) -> str:
    """Write a number with so many decimal places, such as "12,000" or "1.5"."""
    return language().number(value, places)


def ago(seconds: float) -> str:
    """Word the time since something happened, such as "3 minutes ago"."""
    from babel.dates import format_timedelta

    for unit, length in _UNITS_OF_TIME:
        if seconds >= length:
            whole = timedelta(seconds=-(seconds // length) * length)
            # Without the threshold, ten days would become one week.
            threshold = float("inf")
            return format_timedelta(whole, unit, threshold, True, locale=language().locale)
    return _("just now")
