"""Which language a request is answered in: the visitor's choice, or else their browser's."""

from contextlib import ExitStack
from functools import lru_cache

from flask import Flask, g, request
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from webapp.i18n import speaking
from webapp.i18n.languages import ENGLISH, Language, language_for

COOKIE = "language"


def install(app: Flask) -> None:
    """Have every request speak its visitor's language."""
    app.before_request(_begin)
    app.teardown_request(_end)


def _begin() -> None:
    chosen = language_for(request.cookies.get(COOKIE, ""))
    g.speech = speech = ExitStack()
    speech.enter_context(speaking(chosen or _preferred(request.headers.get("Accept-Language", ""))))


def _end(_error: BaseException | None) -> None:
    if speech := g.pop("speech", None):
        speech.close()


@lru_cache(64)
def _preferred(header: str) -> Language:
    """Werkzeug's `best_match` would put a late "en" before an early "es-MX"."""
    tags = (tag for tag, quality in parse_accept_header(header, LanguageAccept) if quality)
    return next(filter(None, map(language_for, tags)), ENGLISH)
