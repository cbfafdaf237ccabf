"""The page on which a photo is cropped, and the views of a photo that only its owner sees."""

from dataclasses import replace

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.core.fields import read_whole
from webapp.core.framing import SMALLEST_CROP, Keep, Margins
from webapp.errors import Refusal, refused_as
from webapp.i18n import _, lazy_pgettext
from webapp.storage.monsters import Edit, Saved
from webapp.web import workers
from webapp.web.access import Right, open_saved
from webapp.web.downloads import shown_picture
from webapp.web.saving import save_change
from webapp.web.wizard.photo import SentPhoto, cut_for, original_for

blueprint = Blueprint("cropping", __name__, url_prefix="/monsters/<monster_id>/photo")

_SIDES = {
    "left": lazy_pgettext("side", "Left"),
    "top": lazy_pgettext("side", "Top"),
    "right": lazy_pgettext("side", "Right"),
    "bottom": lazy_pgettext("side", "Bottom"),
}
_WIDEST_MARGIN = 100 - SMALLEST_CROP


@blueprint.get("")
def preview(monster_id: str) -> Response:
    """Send the photo as another choice of what to `keep` would leave it, or `uncropped`."""
    from webapp.art.photo import preview_photo

    saved = open_saved(monster_id, Right.EDIT)
    original = original_for(saved) or abort(404, _("This monster has no photo."))
    framing = replace(cut_for(saved).framing, keep=request.args.get("keep", Keep.PHOTO, Keep))
    if "uncropped" in request.args:
        framing = replace(framing, crop=Margins())
    return shown_picture(*workers.run(preview_photo, original, framing))


@blueprint.get("/crop")
def show(monster_id: str) -> ResponseReturnValue:
    """Show the whole photo, with the part that is kept."""
    saved = open_saved(monster_id, Right.EDIT)
    return _page(saved, cut_for(saved).framing.seen_crop) if saved.written.picture else _back(saved)


@blueprint.post("/crop")
def crop(monster_id: str) -> ResponseReturnValue:
    """Crop the photo, and cut its monster out again."""
    saved = open_saved(monster_id, Right.EDIT)
    margins = cut_for(saved).framing.seen_crop
    try:
        margins = Margins() if "uncrop" in request.form else Margins(*map(_margin, _SIDES))
        if max(margins.left + margins.right, margins.top + margins.bottom) > _WIDEST_MARGIN:
            raise Refusal(_("That cuts off everything. Leave room for your monster."))
    except Refusal as refusal:
        return _page(saved, margins, str(refusal)), 422
    photo = SentPhoto.reframed(saved, lambda framing: framing.cropped(margins))
    if photo.trouble:
        return _page(saved, margins, photo.trouble), 422
    save_change(saved, photo.put_on, Edit(reframes=True))
    return _back(saved)


def _margin(side: str) -> int:
    with refused_as(_SIDES[side]):
        return read_whole(request.form.get(side, "0"), 0, _WIDEST_MARGIN)


def _page(saved: Saved, margins: Margins, trouble: str = "") -> str:
    return render_template(
        "pages/wizard/crop.html",
        saved=saved,
        margins=margins,
        sides=_SIDES,
        widest=_WIDEST_MARGIN,
        trouble=trouble,
    )


def _back(saved: Saved) -> ResponseReturnValue:
    return redirect(url_for("wizard.show", monster_id=saved.id, slug="looks"), 303)
