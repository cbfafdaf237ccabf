"""A monster's earlier versions, and bringing one back."""

from flask import Blueprint, Response, abort, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from webapp.art.picture import picture_of
from webapp.core.document import Monster
from webapp.exchange.updates import differences
from webapp.i18n import _
from webapp.storage.monsters import VERSIONS_KEPT, Edit, Saved, get_version, versions_of, with_photo
from webapp.web.access import Right, db, open_saved
from webapp.web.downloads import shown_picture
from webapp.web.saving import save_change
from webapp.web.templating import tell

blueprint = Blueprint("versions", __name__, url_prefix="/monsters/<monster_id>/versions")


@blueprint.get("")
def index(monster_id: str) -> str:
    """List a monster's earlier versions."""
    saved = open_saved(monster_id, Right.EDIT)
    versions = versions_of(db(), saved.id)
    return render_template(
        "pages/versions.html",
        saved=saved,
        versions=versions,
        kept=VERSIONS_KEPT,
        differences=differences,
    )


@blueprint.get("/<int:revision>/picture")
def picture(monster_id: str, revision: int) -> Response:
    """Send an earlier version's picture."""
    saved = open_saved(monster_id, Right.EDIT)
    image = picture_of(with_photo(db(), saved.id, _version(saved, revision)))
    return shown_picture(image.data, image.media_type)


@blueprint.post("/<int:revision>")
def bring_back(monster_id: str, revision: int) -> ResponseReturnValue:
    """Make an earlier version the present one."""
    saved = open_saved(monster_id, Right.EDIT)
    monster = _version(saved, revision)
    save_change(saved, lambda _now: monster, Edit())
    tell(_("That version is back. The one that it replaced is kept under Earlier versions."))
    return redirect(url_for("monsters.show", ref=saved.id), 303)


def _version(saved: Saved, revision: int) -> Monster:
    found = get_version(db(), saved.id, revision) if revision < saved.revision else None
    return found or abort(404, _("That version is too old, and is no longer kept."))
