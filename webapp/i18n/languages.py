"""The languages that there are catalogues for, and what Babel knows of each.

A catalogue is read from its `.po` file when its language is first spoken, so nothing is compiled
beforehand. Babel is imported late, since an English command seldom needs it.
"""

import os
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from webapp.errors import Refusal

if TYPE_CHECKING:
    from babel import Locale

LOCALES = Path(__file__).parent / "locales"
CATALOGUE = "LC_MESSAGES/messages.po"


class Language:
    """One language. There is one of each, in every process."""

    def __init__(self, code: str, catalogue: Path | None = None, locale: str = "") -> None:
        self.code = code  # as in HTML and HTTP, such as "es" or "pt-BR"
        self._catalogue = catalogue
        self._locale = locale or code.replace("-", "_")

    def __repr__(self) -> str:
        return f"<Language {self.code}>"

    def __reduce__(self) -> tuple[object, ...]:
        return language_named, (self.code,)

    @cached_property
    def locale(self) -> "Locale":
        """How it writes numbers, lists and times."""
        from babel import Locale

        return Locale.parse(self._locale)

    @cached_property
    def name(self) -> str:
        """What it calls itself, such as "Español"."""
        name = self.locale.get_language_name() or self.code
        return name[:1].upper() + name[1:]

    @cached_property
    def _translations(self) -> NullTranslations:
        if not self._catalogue:
            return NullTranslations()
        from babel.messages.mofile import write_mo
        from babel.messages.pofile import read_po

        compiled = BytesIO()
        with self._catalogue.open("rb") as file:
            write_mo(compiled, read_po(file, locale=self.locale))
        compiled.seek(0)
        return GNUTranslations(compiled)

    def translations(self) -> Iterator[tuple[str, str]]:
        """Yield each message that has no plural, with its translation."""
        # Python's gettext has no public way to list what it has read.
        for key, translation in vars(self._translations).get("_catalog", {}).items():
            if key and isinstance(key, str):
                yield key.rpartition("\x04")[2], translation

    def gettext(self, message: str) -> str:
        """Return a message's translation, or else the message."""
        # To gettext, the empty message means the catalogue's header.
        return self._translations.gettext(str.__str__(message)) if message else ""

    def pgettext(self, context: str, message: str) -> str:
        """Return the translation that a message has in a context."""
        return self._translations.pgettext(context, message)

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        """Return the form of a message that suits a count."""
        return self._translations.ngettext(singular, plural, count)

    def number(self, value: float, places: int = 0) -> str:
        """Write a number, such as "1.5" in English and "1,5" in Spanish."""
        if not self._catalogue:  # so that a limit in an English message loads no locale
            return f"{value:,.{places}f}"
        is_plain = not places and isinstance(value, int) and abs(value) < 1_000
        return str(value) if is_plain else _number(self, value, places)


@lru_cache(4_096)
def _number(language: Language, value: float, places: int) -> str:
    from babel.numbers import format_decimal

    pattern = f"#,##0.{'0' * places}" if places else "#,##0"
    return format_decimal(value, pattern, locale=language.locale)


ENGLISH = Language("en", locale="en_GB")


@cache
def languages() -> dict[str, Language]:
    """Return each language by its code. A catalogue in `STOMPSHEET_LOCALES` outranks our own."""
    found = {ENGLISH.code: ENGLISH}
    for folder in filter(None, (str(LOCALES), os.environ.get("STOMPSHEET_LOCALES"))):
        for catalogue in sorted(Path(folder).glob(f"*/{CATALOGUE}")):
            code = catalogue.parents[1].name.replace("_", "-")
            found[code] = Language(code, catalogue)
    return found


def language_for(tag: str) -> Language | None:
    """Return the language that suits a tag such as "es", "es-MX" or "ES_mx", if there is one."""
    wanted = tag.strip().replace("_", "-").casefold()
    known = {code.casefold(): each for code, each in languages().items()}
    return known.get(wanted) or known.get(wanted.partition("-")[0])


def language_asked_for(tag: str, field: str) -> Language:
    """Return the language that a flag or a parameter names, or refuse it."""
    if found := language_for(tag):
        return found
    codes = ", ".join(languages())
    raise Refusal(f"We don't speak “{tag[:20]}”. Use one of these: {codes}.", field)


def language_named(code: str) -> Language:
    """Return the language with this code, or English if its catalogue has gone."""
    return language_for(code) or ENGLISH
