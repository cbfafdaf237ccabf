"""Lists, numbers and times, as the reader's language writes them."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Literal

from webapp.i18n import _, language

_LIST_STYLES: dict[str, Literal["standard", "or"]] = {"and": "standard", "or": "or"}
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

    return format_list(items, _LIST_STYLES[joiner], language().locale)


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
