"""The cookie that names a browser's collection, and those that other sites left in that browser.

Browsers send a host's cookies to all of its ports. So each site's cookie is named after its secret
key, and no site ever writes over one that it can't read.
"""

from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from typing import Any

from flask import Flask, Request, Response, current_app, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadSignature, URLSafeTimedSerializer

from webapp.storage.database import Database
from webapp.storage.instance import fingerprint_of
from webapp.storage.links import known_keys

# The first release gave every site's cookie this name. We read it, and never write it.
_PLAIN_NAME = "stompsheet"
_COOKIES_REMEMBERED = 8


class _Sessions(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        assert app.secret_key
        keys = (*(app.config["SECRET_KEY_FALLBACKS"] or ()), app.secret_key)
        names = (self.get_cookie_name(app), _PLAIN_NAME, *map(_name_for, keys[:-1]))
        for name in names:
            if name in request.cookies and (data := _read(request.cookies[name], keys)) is not None:
                opened = self.session_class(data)
                opened.modified = name != names[0]
                return opened
        return self.session_class()

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        super().save_session(app, session, response)
        if request.method == "POST":
            # Only Back ever reuses this answer, and it must do so though the cookie has changed.
            response.vary.discard("cookie")  # in any other case, Werkzeug leaves it in the header


def install(app: Flask) -> None:
    """Name the site's cookie after its key, unless the settings name it."""
    assert app.secret_key
    app.config["SESSION_COOKIE_NAME"] = app.config["SESSION_COOKIE_NAME"] or _name_for(
        app.secret_key
    )
    app.session_interface = _Sessions()


def former_sessions(db: Database) -> Iterator[dict[str, Any]]:
    """Yield, once each, this browser's sessions with the sites whose backups were restored here."""
    met: list[str] = session.get("met", [])
    others = {
        mark: value
        for name, value in request.cookies.items()
        if name.startswith(_PLAIN_NAME)
        and name != current_app.config["SESSION_COOKIE_NAME"]
        and (mark := sha256(value.encode()).hexdigest()[:8]) not in met
    }
    keys = tuple(key for key in known_keys(db) if key != current_app.secret_key) if others else ()
    for mark, value in others.items():
        if keys and (data := _read(value, keys)):
            session["met"] = met = [*met, mark][-_COOKIES_REMEMBERED:]
            yield data


def _name_for(key: str | bytes) -> str:
    return f"{_PLAIN_NAME}-{fingerprint_of(key)}"


def _read(value: str, keys: tuple[str | bytes, ...]) -> dict[str, Any] | None:
    """A cookie's age is left to the browser: a server with a wrong clock must not refuse it."""
    try:
        data: dict[str, Any] = _serializer(keys).loads(value)
    except BadSignature:
        return None
    return data


@lru_cache(maxsize=16)
def _serializer(keys: tuple[Any, ...]) -> URLSafeTimedSerializer:
    flask = SecureCookieSessionInterface()
    signing = {"key_derivation": flask.key_derivation, "digest_method": flask.digest_method}
    return URLSafeTimedSerializer(keys, flask.salt, flask.serializer, signer_kwargs=signing)
