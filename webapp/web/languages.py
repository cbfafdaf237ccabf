"""Which language a request is answered in: the visitor's choice, or else their browser's."""

from contextlib import ExitStack
from functools import lru_cache
from urllib.parse import urlsplit

from flask import Blueprint, Flask, Response, current_app, g, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from webapp.i18n import language, speaking
from webapp.i18n.languages import ENGLISH, Language, language_asked_for, language_for, languages
from webapp.storage.instance import fingerprint_of
from webapp.web.addresses import LINK_PATH

blueprint = Blueprint("languages", __name__)

# The picker's buttons have this name, and may send any form.
PICKED = "speak"

# An open page sends this when it asks for pieces of itself, so that they match the rest of it.
_PAGES_OWN = "Stompsheet-Language"
_DECIDERS = ("Accept-Language", "Cookie", _PAGES_OWN)
_WORDED = ("text/html", "application/json")
_LONGEST_WAY_BACK = 4_000


def install(app: Flask) -> None:
    """Have every request speak its visitor's language."""
    assert app.secret_key
    # Browsers send a host's cookies to all of its ports, where other sites may be.
    app.config["LANGUAGE_COOKIE_NAME"] = f"language-{fingerprint_of(app.secret_key)}"
    app.before_request(_begin)
    app.after_request(_declare)
    app.teardown_request(_end)
    app.jinja_env.globals.update(languages=languages, way_back=_way_back)


def choose(chosen: Language) -> None:
    """Speak a language for the rest of this request, and to this browser from now on."""
    g.speech.enter_context(speaking(chosen))
    g.chosen_language = chosen


@blueprint.before_app_request
def _heed_the_picker() -> None:
    """This comes after the guards, since it reads a form."""
    if request.method == "POST" and not _is_for_programs() and PICKED in request.form:
        choose(language_asked_for(request.form[PICKED], PICKED))


@blueprint.post("/language")
def pick() -> ResponseReturnValue:
    """Go back to the page on which a language was picked."""
    places = (request.args.get("back", ""), _page_before())
    return redirect(next(filter(_is_ours, places), url_for("home.index")), 303)


def _begin() -> None:
    g.speech = speech = ExitStack()
    speech.enter_context(speaking(_wanted()))


def _wanted() -> Language:
    if _is_for_programs():
        return language_for(request.args.get("lang", "")) or ENGLISH
    cookie = current_app.config["LANGUAGE_COOKIE_NAME"]
    tag = request.headers.get(_PAGES_OWN) or request.cookies.get(cookie)
    return (tag and language_for(tag)) or _preferred(request.headers.get("Accept-Language", ""))


@lru_cache(64)
def _preferred(header: str) -> Language:
    """Werkzeug's `best_match` would put a late "en" before an early "es-MX"."""
    tags = (tag for tag, quality in parse_accept_header(header, LanguageAccept) if quality)
    return next(filter(None, map(language_for, tags)), ENGLISH)


def _declare(response: Response) -> Response:
    """Pictures, static files and an idle poll's answer have no words, and are left alone."""
    if response.status_code != 204 and response.mimetype in _WORDED:
        response.headers["Content-Language"] = language().code
        if not _is_for_programs():
            response.vary.update(_DECIDERS)
    if chosen := g.get("chosen_language"):
        # A page that Back brings out of memory reads it, so it is not HttpOnly.
        response.set_cookie(
            current_app.config["LANGUAGE_COOKIE_NAME"],
            chosen.code,
            current_app.permanent_session_lifetime,
            secure=current_app.config["SESSION_COOKIE_SECURE"],
            samesite="Lax",
        )
    return response


def _end(_error: BaseException | None) -> None:
    if speech := g.pop("speech", None):
        speech.close()


def _is_for_programs() -> bool:
    return request.path.startswith("/api/")


def _way_back() -> str | None:
    """This page's address. A form's answer may have none, and gives that of the form's page."""
    if LINK_PATH in request.path.lower():  # its secret must get into no other address
        return None
    has_address = request.method == "GET" or any(
        rule.rule == str(request.url_rule) and "GET" in (rule.methods or ())
        for rule in current_app.url_map.iter_rules()
    )
    path = _path_of(request.url) if has_address else _page_before() or url_for("home.index")
    return path if len(path) <= _LONGEST_WAY_BACK else None  # the referrer will have to do


def _page_before() -> str:
    before = request.referrer or ""
    return _path_of(before) if before.startswith(request.host_url) else ""


def _path_of(address: str) -> str:
    return urlsplit(address)._replace(scheme="", netloc="").geturl()


def _is_ours(path: str) -> bool:
    """Browsers take "//x" and "/\\x" for another host, even with a tab or a newline between."""
    return path.startswith("/") and path[1:2] not in ("/", "\\") and path.isprintable()
