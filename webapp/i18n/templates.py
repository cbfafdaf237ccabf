"""Translation in Jinja, for pages and for paper alike."""

from typing import Any

from jinja2 import Environment
from markupsafe import Markup

from webapp.i18n import cache_per_language, language
from webapp.i18n.formats import joined, listed, number


def install(environment: Environment) -> None:
    """Give templates `_()`, `{% trans %}` and the rest, with `%(name)s` for a placeholder."""
    environment.add_extension("jinja2.ext.i18n")
    environment.policies["ext.i18n.trimmed"] = True
    extended: Any = environment  # the extension has added a method
    extended.install_gettext_callables(
        gettext=lambda message: language().gettext(message),
        ngettext=lambda singular, plural, count: language().ngettext(singular, plural, count),
        pgettext=lambda context, message: language().pgettext(context, message),
        newstyle=True,
    )
    environment.globals.update(_=_gettext, gettext=_gettext, language=language)
    environment.filters.update(joined=joined, listed=listed, number=number)
    # Jinja's own would leave `Lazy` words in English.
    environment.filters.update(string=str, upper=lambda words: str(words).upper())


def _gettext(message: str, /, **values: object) -> Markup:
    """As Jinja's own, in an environment that escapes, but several times as quick."""
    return Markup(language().gettext(message)) % values if values else _plain(message)


@cache_per_language(size=8192)
def _plain(message: str) -> Markup:
    return Markup(language().gettext(message)) % {}
