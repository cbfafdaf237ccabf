"""Words in the reader's language: gettext's functions, and the language being spoken now.

A request, a command or a worker's task says once which language it is `speaking`. All the code
below it, the rules too, only marks its words. Outside such a block, the language is English.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar

from webapp.i18n.languages import ENGLISH, Language

P = ParamSpec("P")
T = TypeVar("T")

_SPOKEN = ContextVar("language", default=ENGLISH)


def language() -> Language:
    """Return the language that is being spoken."""
    return _SPOKEN.get()


@contextmanager
def speaking(spoken: Language) -> Iterator[None]:
    """Put all the words that are made inside this block into a language."""
    token = _SPOKEN.set(spoken)
    try:
        yield
    finally:
        _SPOKEN.reset(token)


def spoken_in(spoken: Language, function: Callable[..., T], /, *arguments: object) -> T:
    """Call a function in a language, as another thread or process must."""
    with speaking(spoken):
        return function(*arguments)


def gettext(message: str, /, **values: object) -> str:
    """Translate a message, and fill in its `{placeholders}`."""
    text = _SPOKEN.get().gettext(message)
    return text.format(**values) if values else text


_ = gettext


def pgettext(context: str, message: str, /, **values: object) -> str:
    """Translate a message whose English has other meanings elsewhere, such as "Move"."""
    text = _SPOKEN.get().pgettext(context, message)
    return text.format(**values) if values else text


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Translate a message in the form that suits a count, which it may show as `{count}`."""
    spoken = _SPOKEN.get()
    return spoken.ngettext(singular, plural, count).format(count=spoken.number(count), **values)


class Lazy(str):
    """Words that are made before anyone reads them, as in a table of powers.

    To `str()`, a format or a template, it is its translation. To all else it is its English, so it
    can be a key, be compared, be stored and be cached for readers of every language.
    """

    _say: Callable[..., str]
    _arguments: tuple[object, ...]
    _values: dict[str, object]
    _said: dict[Language, str]  # since a page may read the same label dozens of times

    def __str__(self) -> str:
        spoken = _SPOKEN.get()
        if spoken not in self._said:
            self._said[spoken] = self._say(*self._arguments, **self._values)
        return self._said[spoken]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __reduce__(self) -> tuple[object, ...]:
        return _later, (self._say, self._arguments, self._values)

    @property
    def english(self) -> str:
        """Its English, as a plain string."""
        return str.__str__(self)

    @property
    def marked(self) -> tuple[tuple[object, ...], dict[str, object]]:
        """The arguments and values that it was marked with, or from `later`, just its English."""
        is_message = self._say in (gettext, pgettext, ngettext)
        return (self._arguments, self._values) if is_message else ((self.english,), {})


def english(words: str) -> str:
    """Return words that may be `Lazy` as a plain string, in English, to be stored."""
    return words.english if isinstance(words, Lazy) else words


def _later(
    say: Callable[..., str], arguments: tuple[object, ...], values: dict[str, object]
) -> Lazy:
    with speaking(ENGLISH):
        words = Lazy(say(*arguments, **values))
    words._say, words._arguments, words._values, words._said = say, arguments, values, {}
    return words


def later(say: Callable[..., str], /, *arguments: object, **values: object) -> Lazy:
    """Put off any call that makes words, such as `later(listed, names)`, until they are read."""
    return _later(say, arguments, values)


def lazy(message: str, /, **values: object) -> Lazy:
    """Like `gettext`, but translated only when it is read."""
    return _later(gettext, (message,), values)


def lazy_pgettext(context: str, message: str, /, **values: object) -> Lazy:
    """Like `pgettext`, but translated only when it is read."""
    return _later(pgettext, (context, message), values)


def lazy_ngettext(singular: str, plural: str, count: int, /, **values: object) -> Lazy:
    """Like `ngettext`, but translated only when it is read."""
    return _later(ngettext, (singular, plural, count), values)


def cache_per_language(size: int | None = 128) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Like `lru_cache`, for a function whose result holds translated words."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        call: Callable[..., T] = function

        @lru_cache(size)
        def kept(_language: Language, /, *arguments: Hashable, **named: Hashable) -> T:
            return call(*arguments, **named)

        look_up: Callable[..., T] = kept

        @wraps(function)
        def cached(*arguments: P.args, **named: P.kwargs) -> T:
            return look_up(_SPOKEN.get(), *arguments, **named)

        return cached

    return decorate
