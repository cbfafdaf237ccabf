"""Translation in Jinja, for pages and for paper alike."""

from typing import Any

from jinja2 import Environment

from webapp.i18n import language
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
    # Jinja's own `_` looks `gettext` up at each call.
    environment.globals.update(_=environment.globals["gettext"], language=language)
    environment.filters.update(joined=joined, listed=listed, number=number)
    # Jinja's own would leave `Lazy` words in English.
    environment.filters.update(string=str, upper=lambda words: str(words).upper())
