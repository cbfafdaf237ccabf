"""Backing up and restoring everything, for whoever runs the server."""

import time
from pathlib import Path
from tempfile import TemporaryFile

from flask import (
    Blueprint,
    Response,
    abort,
    current_app,
    redirect,
    render_template,
    request,
    send_file,
    url_for,
)
from flask.typing import ResponseReturnValue

from webapp.errors import Refusal
from webapp.i18n import _, lazy
from webapp.storage.backups.reading import Limits
from webapp.storage.backups.restoring import restore
from webapp.storage.backups.writing import write_backup
from webapp.storage.engines import StorageTrouble
from webapp.units import MEGABYTE
from webapp.web.access import db, visitor
from webapp.web.fights.access import my_fights
from webapp.web.guards.sizes import hold_big_place, takes_files
from webapp.web.templating import tell

blueprint = Blueprint("backup", __name__)

UPLOAD_MEGABYTES = 64
_LATEST_SHOWN = 6
LIMITS = Limits(
    unpacked_bytes=512 * MEGABYTE,
    rows=200_000,
    row_bytes=8 * MEGABYTE,
    cure=lazy("Use the command “stompsheet restore”, which takes a backup of any size."),
)


@blueprint.before_request
def _admit_only_whoever_runs_the_server() -> None:
    if not visitor().runs_the_server:
        abort(403, _("Only whoever runs this Stompsheet can back it up or restore it."))


@blueprint.get("/backup")
def index() -> str:
    """Show the ways to back up and restore."""
    return _page()


@blueprint.get("/backup.zip")
def download() -> Response:
    """Send a backup of everything."""
    hold_big_place()
    try:
        file = TemporaryFile()  # noqa: SIM115 (the response closes it)
        with db().snapshot() as snapshot:
            write_backup(snapshot, _folder(), file)
        size = file.tell()
        file.seek(0)
    except OSError as error:
        message = _(
            "We can't make the backup: {reason}. Make some room, and try again.",
            reason=error.strerror,
        )
        raise StorageTrouble(message) from None
    name = f"stompsheet-{time.strftime('%Y-%m-%d')}.zip"
    response = send_file(file, "application/zip", as_attachment=True, download_name=name)
    response.content_length = size
    response.cache_control.no_store = True
    return response


@blueprint.post("/backup")
@takes_files(UPLOAD_MEGABYTES * MEGABYTE)
def upload() -> ResponseReturnValue:
    """Restore a backup."""
    if not (file := request.files.get("backup")):
        return _page(_("Choose a backup first.")), 422
    try:
        tell(" ".join(restore(db(), _folder(), file.stream, LIMITS)))
    except Refusal as refusal:
        return _page(str(refusal)), 503 if isinstance(refusal, StorageTrouble) else 422
    return redirect(url_for(".restored"), 303)


@blueprint.get("/backup/restored")
def restored() -> str:
    """Show the ways to what this host now has."""
    return render_template(
        "pages/restored.html",
        tables=visitor().tables(),
        monsters=visitor().monsters(limit=_LATEST_SHOWN),
        fights=my_fights(None, _LATEST_SHOWN),
    )


def _page(fault: str = "") -> str:
    return render_template("pages/backup.html", fault=fault, megabytes=UPLOAD_MEGABYTES)


def _folder() -> Path:
    return Path(current_app.instance_path)
