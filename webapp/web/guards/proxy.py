"""Behind a reverse proxy: the site's public address, and whose word to take for a visitor's."""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from webapp.core.fields import read_whole
from webapp.errors import Refusal, refused_as
from webapp.i18n import _

SENT_HOST = "stompsheet.sent_host"  # in the environ: the Host header as it came

_MOST_PROXIES = 9
_ORIGIN = re.compile(r"(https?)://([a-z0-9._-]+|\[[0-9a-f:.]+\])(:\d{1,5})?/*")
_USUAL_PORTS = {"http": ":80", "https": ":443"}


def install(app: Flask) -> None:
    """Take the site's address from its settings, and visitors' from trusted proxies."""
    public = app.config["PUBLIC_URL"] = _read_origin(app.config["PUBLIC_URL"])
    proxies = _read_count(app.config["PROXIES"])
    if not app.config["SHARED"]:
        return
    site: WSGIApplication = app.wsgi_app
    if public:
        site = _known_as(public, site)
        app.config["SESSION_COOKIE_SECURE"] = public.startswith("https:")
    if proxies:
        site = ProxyFix(site, x_for=proxies, x_proto=0)
    app.wsgi_app = site  # type: ignore[method-assign, assignment]


def _known_as(origin: str, site: WSGIApplication) -> WSGIApplication:
    """The setting says what the browser asked for, so no forwarded header has to be believed."""
    scheme, _, host = origin.partition("://")

    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ[SENT_HOST] = environ.get("HTTP_HOST", host)
        environ["HTTP_HOST"], environ["wsgi.url_scheme"] = host, scheme
        return site(environ, start_response)

    return answer


def _read_origin(typed: str) -> str:
    """The address as a browser would write it in an Origin header."""
    if not typed.strip():
        return ""
    if not (found := _ORIGIN.fullmatch(typed.strip().lower())):
        message = _("Use an address such as https://monsters.example, with nothing after its name.")
        raise Refusal(message, "STOMPSHEET_URL")
    scheme, name, port = found.groups("")
    return f"{scheme}://{name}{'' if port == _USUAL_PORTS[scheme] else port}"


def _read_count(typed: object) -> int:
    with refused_as("STOMPSHEET_PROXIES"):
        return read_whole(typed or 0, 0, _MOST_PROXIES)
