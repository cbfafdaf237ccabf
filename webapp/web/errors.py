"""Every failure, turned into a page or a JSON body that says what to do."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from errno import ENOSPC

from flask import Flask, Response, current_app, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException, SecurityError

from webapp.errors import Fault, Refusal
from webapp.i18n import _, lazy
from webapp.storage.engines import DISK_FULL, StorageTrouble
from webapp.web.access import NotNow
from webapp.web.guards.rates import TooFast
from webapp.web.guards.sizes import FORM_BYTES
from webapp.web.languages import PICKED
from webapp.workers.pool import Abandoned, Busy

# Werkzeug's own descriptions are in English, and are not written for a child.
_FOR_ANY_OTHER = lazy("We can't answer that. Go back, and load the page again.")
_IN_OUR_WORDS = {
    404: lazy("There is no page here. Something big must have stepped on it."),
    405: lazy("That address doesn't work this way. Start again from the page before."),
    413: lazy("That is too big. Go back, and send less at a time."),
    500: lazy("Something broke on our side. What you saved before is safe."),
}


def install(app: Flask) -> None:
    """Answer every failure with a page or JSON that says what to do."""
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(StorageTrouble, _storage_failed)
    app.register_error_handler(Busy, _pool_full)
    app.register_error_handler(Abandoned, _sender_left)
    app.register_error_handler(TooFast, _too_fast)
    app.register_error_handler(CSRFError, _token_expired)
    app.register_error_handler(HTTPException, http_error)


def error_data(faults: Sequence[Fault]) -> dict[str, object]:
    """The JSON body of an error."""
    named = [asdict(Fault(fault.field or "body", str(fault.message))) for fault in faults]
    return named[0] | {"errors": named}


def _refused(refusal: Refusal) -> ResponseReturnValue:
    return _answer(400, refusal.faults)


def _storage_failed(trouble: StorageTrouble) -> ResponseReturnValue:
    current_app.logger.error("%s (%s)", trouble, getattr(trouble.__cause__, "orig", ""))
    return _answer(503, trouble.faults, offer_again=True)


def _pool_full(busy: Busy) -> ResponseReturnValue:
    return *_answer(503, busy.faults, offer_again=True), {"Retry-After": "5"}


def _sender_left(_error: Abandoned) -> ResponseReturnValue:
    return _answer(
        400, [Fault("", _("We stopped, as the connection closed before we had answered."))]
    )


def _too_fast(refusal: TooFast) -> ResponseReturnValue:
    return *_answer(429, refusal.faults, offer_again=True), {"Retry-After": str(refusal.seconds)}


def _token_expired(_error: CSRFError) -> ResponseReturnValue:
    message = _("That page had gone stale, perhaps because its cookies were cleared.")
    return _answer(400, [Fault("", message)], offer_again=True)


def http_error(error: HTTPException) -> ResponseReturnValue:
    """Answer with an HTTP error, in our own words."""
    if getattr(getattr(error, "original_exception", None), "errno", None) == ENOSPC:
        return _answer(503, [Fault("", DISK_FULL)], offer_again=True)  # met by a temporary file
    status, message = error.code or 500, error.description or ""
    if message == type(error).description or isinstance(error, SecurityError):
        message = _IN_OUR_WORDS.get(status, _FOR_ANY_OTHER)
    headers = [(name, value) for name, value in error.get_headers() if name != "Content-Type"]
    table_id = error.table_id if isinstance(error, NotNow) else None
    faults, offer_again = [Fault("", message)], status in (429, 500, 503)
    return *_answer(status, faults, offer_again=offer_again, table_id=table_id), headers


def _answer(
    status: int, faults: Sequence[Fault], *, offer_again: bool = False, table_id: str | None = None
) -> tuple[Response | str, int]:
    if request.path.startswith("/api/") or request.accept_mimetypes.best == "application/json":
        return jsonify(error_data(faults)), status
    typed = _typed() if offer_again else []
    page = render_template(
        "pages/error.html",
        status=status,
        faults=faults,
        typed=typed,
        back=_page_before(),
        table_id=table_id,
    )
    return page, status


def _page_before() -> str:
    """The page of ours that led here, if any."""
    before = request.referrer or ""
    is_reload = before == request.url and request.method == "GET"
    return before if before.startswith(request.host_url) and not is_reload else ""


def _typed() -> list[tuple[str, str]]:
    """What a form of ours sent, so that one tap can send it again. Other sites get no such help."""
    if request.method != "POST" or (request.origin or "").partition("://")[2] != request.host:
        return []
    # A big form may have been refused unread, and reading it is the work that we refused.
    if "form" in vars(request) or (request.content_length or FORM_BYTES) < FORM_BYTES:
        with suppress(HTTPException):
            sent = request.form.items(multi=True)
            return [pair for pair in sent if pair[0] not in ("csrf_token", PICKED)]
    return []
