"""How big a request may be, and how many big ones a server takes on at once."""

from collections.abc import Callable
from io import BytesIO
from threading import BoundedSemaphore
from typing import IO, Any, TypeVar

from flask import Flask, Request, abort, current_app, g, request
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.formparser import FormDataParser

from webapp.exchange.reading import is_packed
from webapp.i18n import _
from webapp.i18n.formats import number
from webapp.units import MEGABYTE
from webapp.workers.pool import Busy

View = TypeVar("View", bound=Callable[..., Any])

FORM_BYTES = MEGABYTE
FORM_FIELDS = 3_000
QUERY_BYTES = 64 * 1024
QUICK_BYTES = 20_000  # a file of this size is read in a moment, in the request's own thread
BIG_AT_ONCE = 4

_ROOM_FOR_FIELDS = 64 * 1024


class _CountingParser(FormDataParser):
    """Werkzeug counts only a multipart form's fields, and cuts a chunked one short unannounced."""

    def parse(
        self,
        stream: IO[bytes],
        mimetype: str,
        content_length: int | None,
        options: dict[str, str] | None = None,
    ) -> Any:
        if mimetype == "application/x-www-form-urlencoded":
            body = stream.read()
            if content_length is None and len(body) == self.max_content_length:
                raise RequestEntityTooLarge(_too_big(len(body)))
            if body.count(b"&") >= FORM_FIELDS:
                abort(
                    413,
                    _(
                        "That is too big. A form or an address may have {count} fields.",
                        count=number(FORM_FIELDS),
                    ),
                )
            stream = BytesIO(body)
        return super().parse(stream, mimetype, content_length, options)


class _Request(Request):
    form_data_parser_class = _CountingParser
    _has_spooled = False

    def _get_file_stream(self, *args: Any, **kwargs: Any) -> IO[bytes]:
        """Only the first file may go to the disk, as dozens would use up our open files."""
        if self._has_spooled:
            return BytesIO()
        self._has_spooled = True
        return super()._get_file_stream(*args, **kwargs)


def install(app: Flask) -> None:
    """Measure each request before it is read."""
    app.request_class = _Request
    app.config["MAX_FORM_PARTS"] = FORM_FIELDS
    app.extensions["big places"] = BoundedSemaphore(BIG_AT_ONCE)
    app.before_request(_measure)
    app.teardown_request(_leave_place)


def takes_files(limit: int) -> Callable[[View], View]:
    """Let a view receive files of `limit` bytes in all. Other views get only small forms."""

    def mark(view: View) -> View:
        view.__dict__["file_bytes"] = limit
        return view

    return mark


def largest_body(app: Flask) -> int:
    """Return the most bytes that any route takes."""
    return max(map(_body_limit, app.view_functions.values()))


def is_slow_to_read(*files: bytes) -> bool:
    """Whether they are work for a worker, where it can be stopped."""
    return sum(map(len, files)) > QUICK_BYTES or any(map(is_packed, files))


def hold_big_place() -> None:
    """Count this request as a big one until it ends, so that big ones can't take every thread."""
    if "big_place" not in g:
        places: BoundedSemaphore = current_app.extensions["big places"]
        if not places.acquire(blocking=False):
            raise Busy(
                _("We are busy with other big jobs. Wait a moment, and load this page again.")
            )
        g.big_place = places


def _body_limit(view: object) -> int:
    files: int = getattr(view, "file_bytes", 0)
    return files + _ROOM_FOR_FIELDS if files else FORM_BYTES


def _too_big(limit: int) -> str:
    return _(
        "That is too big. Send at most {megabytes} MB at a time.",
        megabytes=number(limit // MEGABYTE),
    )


def _measure() -> None:
    query = request.query_string
    if len(query) > QUERY_BYTES or query.count(b"&") >= FORM_FIELDS:
        abort(414, _("That address is too long. Choose fewer things at a time."))
    if request.method != "POST":
        return
    limit = _body_limit(current_app.view_functions.get(request.endpoint or ""))
    request.max_content_length = request.max_form_memory_size = limit
    size = request.content_length
    if size and size > limit:
        abort(413, _too_big(limit))
    if limit > FORM_BYTES and (size is None or size > QUICK_BYTES):
        hold_big_place()


def _leave_place(_error: BaseException | None) -> None:
    if places := g.pop("big_place", None):
        places.release()
