"""What every request must pass, the headers of every response, and keeping links out of logs."""

import logging
import re
from ipaddress import ip_address
from typing import NoReturn

from flask import Flask, Response, abort, request
from flask_wtf import CSRFProtect
from flask_wtf.csrf import CSRFError

from webapp.i18n import _
from webapp.web.addresses import LINK_PATH
from webapp.web.guards.proxy import SENT_HOST

# Flask and waitress both name the path of a request that fails. Others may quote a bare token.
_SECRET = re.compile(rf"(?i:(?<={LINK_PATH})[\w%-]+)|\b[2-9A-HJ-NP-Z]{{26}}\b")
_SERVER_LOGS = ("waitress", "werkzeug", "gunicorn.error", "gunicorn.access")


def _keep_links_secret(app: Flask) -> None:
    for logger in (app.logger, *map(logging.getLogger, _SERVER_LOGS)):
        logger.addFilter(_blot_out_links)
    app.after_request(_send_no_referrer_from_links)


def _blot_out_links(record: logging.LogRecord) -> bool:
    record.msg, record.args = _SECRET.sub("…", record.getMessage()), None
    if record.exc_info:
        record.exc_text = _SECRET.sub("…", logging.Formatter().formatException(record.exc_info))
        record.exc_info = None
    return True


def _send_no_referrer_from_links(response: Response) -> Response:
    """A link that ends in an error page stays in the address bar, and that page loads styles."""
    if LINK_PATH in request.path.lower():
        response.headers["Referrer-Policy"] = "no-referrer"
    return response


csrf = CSRFProtect()

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'self'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    # Going back must show a monster as it is now, not as it was.
    "Cache-Control": "no-store",
}
_PROXY_HEADERS = tuple(
    f"HTTP_{name}"
    for name in (
        "FORWARDED", "VIA", "X_FORWARDED_FOR", "X_FORWARDED_HOST", "X_FORWARDED_PROTO", "X_REAL_IP",
    )
)  # fmt: skip
_ROW_DIGITS = 20


def install(app: Flask) -> None:
    """Check where each request comes from and its CSRF token, and add our headers."""
    _keep_links_secret(app)
    if not app.config["SHARED"]:
        app.before_request(_admit_only_this_computer)
    elif app.config["PUBLIC_URL"]:
        app.before_request(_admit_only_the_public_name)
    app.before_request(_refuse_nul)
    # Some browsers and proxies drop the Referer that this would insist on. We check the Origin.
    app.config["WTF_CSRF_SSL_STRICT"] = False
    csrf.init_app(app)
    app.before_request(_refuse_odd_row_numbers)
    app.after_request(_add_headers)


def is_loopback(host: str) -> bool:
    """Whether a name or an address can only mean this computer."""
    if host == "localhost":
        return True
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return False


def _name_in(host: str) -> str:
    name = host.lower()
    return name[1:].partition("]")[0] if name.startswith("[") else name.partition(":")[0]


def _admit_only_this_computer() -> None:
    """Its one user sees everything, so nobody else may get in, by any way round."""
    environ = request.environ
    if any(header in environ for header in _PROXY_HEADERS):
        _keep_out(403, _("This Stompsheet is private, so it won't answer a proxy."))
    if not is_loopback(_name_in(request.host)):
        _keep_out(400, _("This Stompsheet is private. Open it as localhost."))
    if not is_loopback(request.remote_addr or ""):
        _keep_out(403, _("This Stompsheet is private to the computer that runs it."))


def _keep_out(status: int, why: str) -> NoReturn:
    cure = _("To share it, start it with “stompsheet serve --lan”, or set STOMPSHEET_SHARED=1.")
    abort(status, f"{why} {cure}")


def _admit_only_the_public_name() -> None:
    """Loopback is let in too: it is what many proxies send, and the host's own browser."""
    public, sent = _name_in(request.host), _name_in(request.environ[SENT_HOST])
    if sent != public and not is_loopback(sent):
        abort(
            400,
            _(
                "This Stompsheet answers only as {public}. STOMPSHEET_URL sets that name.",
                public=public,
            ),
        )
    # A browser that hides where a form was says "null", and is left to the check of its token.
    origin = request.origin or "null"
    if request.method != "POST" or origin == "null" or request.path.startswith("/api/"):
        return
    if f"{origin}/" != request.host_url and not is_loopback(_name_in(origin.partition("://")[2])):
        raise CSRFError


def _refuse_nul() -> None:
    """Some databases fail on a NUL, and no address of ours has one."""
    if "\0" in request.path or b"%00" in request.query_string:
        abort(400, _("That address has a broken character in it. Check it, or start from home."))


def _refuse_odd_row_numbers() -> None:
    """WTForms reads the 2 of `powers-2-level` with `int`, which fails on “²” or endless digits."""
    if request.method == "POST" and not request.path.startswith("/api/"):
        numbers = filter(str.isdigit, "-".join(request.form).split("-"))
        if any(len(number) > _ROW_DIGITS or not number.isascii() for number in numbers):
            abort(
                400, _("That form was damaged on its way here. Go back, and load the page again.")
            )


def _add_headers(response: Response) -> Response:
    if request.method == "POST" and response.mimetype == "text/html":
        # With no copy of a page that answered a form, Back would ask to send the form again.
        response.headers.setdefault("Cache-Control", "private, no-cache")
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response
