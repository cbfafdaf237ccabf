"""Pictures and fonts: a monster's own, samples of looks, and tokens."""

from dataclasses import replace
from io import BytesIO

from flask import Blueprint, Response, abort, request, send_file

from webapp.art.drawing import draw
from webapp.art.picture import SVG, picture_key, picture_of, token_png
from webapp.assets import FONTS
from webapp.core.document import Monster
from webapp.core.looks import Features, Looks
from webapp.i18n import _
from webapp.storage.monsters import with_photo
from webapp.web import workers
from webapp.web.access import Right, db, is_starter, open_monster, open_saved, visitor
from webapp.web.downloads import A_DAY, download, shown_picture

blueprint = Blueprint("pictures", __name__)


@blueprint.get("/monsters/<ref>/picture")
def picture(ref: str) -> Response:
    """Send a monster's photo, or else its drawing."""
    image = picture_of(_as_asked(ref))
    return shown_picture(image.data, image.media_type)


@blueprint.get("/looks.svg")
def sample() -> Response:
    """A plain monster with some choices of looks, for the wizard's pickers."""
    looks = Looks.read({name: request.args.get(name) for name in Looks.model_fields})
    return shown_picture(draw(looks, Features(), "sample").svg, SVG)


@blueprint.get("/monsters/<ref>/token.png")
def token(ref: str) -> Response:
    """Send a monster's picture as a round token."""
    monster = open_monster(ref, photo=True)
    return download(workers.run(token_png, monster), _("{name} token", name=monster.title), "png")


@blueprint.get("/static/fonts/<name>")
def font(name: str) -> Response:
    """Send one of our fonts."""
    if name not in FONTS:
        abort(404)
    return send_file(BytesIO(FONTS[name].content), mimetype="font/ttf", max_age=A_DAY)


def _as_asked(ref: str) -> Monster:
    """A picture that waits for approval has its own address, for those who may change it."""
    if is_starter(ref):
        return open_monster(ref)
    saved = replace(open_saved(ref), revealed=False)
    is_wanted = saved.waits and request.args.get("v") == picture_key(saved.written)
    is_revealed = is_wanted and visitor().right_to(saved) >= Right.EDIT
    return with_photo(db(), saved.id, saved.written if is_revealed else saved.monster)
