"""The routes for programs. They store nothing, so they need no token."""

import json
from itertools import accumulate

from flask import Blueprint, Response, jsonify, request

from webapp.art.likeness import with_fitting_body
from webapp.errors import Refusal
from webapp.exchange.limits import FILE_BYTES
from webapp.exchange.reading import read_with_remarks
from webapp.games.registry import report_on
from webapp.i18n import _, ngettext
from webapp.i18n.languages import language_asked_for
from webapp.printing.options import PrintOptions
from webapp.web import workers
from webapp.web.access import db
from webapp.web.downloads import download
from webapp.web.guards.security import csrf
from webapp.web.guards.sizes import is_slow_to_read, takes_files
from webapp.web.pages.printing import job_of, pdf_of

blueprint = Blueprint("api", __name__)
csrf.exempt(blueprint)

_NOTES_BYTES = 2_000


@blueprint.before_request
def _refuse_unknown_language() -> None:
    """The request already speaks the language that `lang` names, if there is one."""
    if tag := request.args.get("lang"):
        language_asked_for(tag, "lang")


@blueprint.post("/api/v1/check")
@takes_files(FILE_BYTES)
def check() -> Response:
    """Answer with the reports on a file's monsters."""
    file = _sent_file()
    reports, remarks = (
        workers.run(_reports_on, file) if is_slow_to_read(file) else _reports_on(file)
    )
    return _with_remarks(jsonify(reports), remarks)


@blueprint.post("/api/v1/print")
@takes_files(FILE_BYTES)
def print_monsters() -> Response:
    """Answer with a file's monsters as a PDF."""
    options, file = _asked_options(), _sent_file()
    with workers.job() as spread:
        ((monsters, remarks),) = spread(read_with_remarks, [file])
        job = job_of(list(map(with_fitting_body, monsters)), options, spread)
        printed = pdf_of(job.carrying(monsters), spread)
    response = download(printed.pdf, monsters[0].title if len(monsters) == 1 else "monsters", "pdf")
    if printed.warnings:
        response.headers["Stompsheet-Warnings"] = json.dumps(printed.warnings)
    return _with_remarks(response, remarks)


@blueprint.get("/healthz")
def health() -> Response:
    """Say whether the database answers."""
    db().ping()
    return jsonify(status="ok")


def _asked_options() -> PrintOptions:
    """A misspelled argument is refused, or it would print the wrong thing without a word."""
    asked = {name.replace("-", "_"): value for name, value in request.args.items()}
    asked.pop("lang", None)
    if unknown := sorted(asked.keys() - PrintOptions.model_fields.keys()):
        known = ", ".join([*PrintOptions.model_fields, "lang"])
        raise Refusal(_("There is no such argument. Use these: {known}.", known=known), unknown[0])
    return PrintOptions.read({name: value for name, value in asked.items() if value})


def _sent_file() -> bytes:
    """The request's body, or the first file of a multipart form."""
    if request.mimetype == "multipart/form-data" and request.files:
        return next(iter(request.files.values())).stream.read()
    return request.get_data()


def _reports_on(file: bytes) -> tuple[list[object], list[str]]:
    monsters, remarks = read_with_remarks(file)
    return [report_on(monster).to_data() for monster in monsters], remarks


def _with_remarks(response: Response, remarks: list[str]) -> Response:
    """Say how a file was read, in a header that is short enough for any proxy."""
    sizes = accumulate(len(json.dumps(remark)) + 2 for remark in remarks)
    shown = [remark for remark, size in zip(remarks, sizes, strict=True) if size <= _NOTES_BYTES]
    if more := len(remarks) - len(shown):
        shown.append(
            ngettext(
                "To see {count} more note, use “stompsheet check”.",
                "To see {count} more notes, use “stompsheet check”.",
                more,
            )
        )
    if shown:
        response.headers["Stompsheet-Notes"] = json.dumps(shown)
    return response
