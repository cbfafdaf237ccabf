"""A map's pictures, its stylesheet and its mat. They are the same for everyone, and are kept."""

from functools import cache, partial

from flask import Blueprint, Response, abort
from flask.typing import ResponseReturnValue

from webapp.art.maps import HEIGHT, PIECES, WIDTH, map_drawing, piece_drawing
from webapp.art.picture import SVG
from webapp.core.fight import hexes
from webapp.core.fight.maps import Land
from webapp.errors import Refusal
from webapp.games.registry import game_named
from webapp.printing.layouts import mat
from webapp.web.downloads import shown_picture
from webapp.web.fights.scene import POINTS
from webapp.web.printouts import send_printout

blueprint = Blueprint("maps", __name__, url_prefix="/maps")
blueprint.record_once(lambda site: site.app.jinja_env.globals.update(place_names=hexes.NAMES))


@blueprint.get("/<system>/<key>/picture")
def picture(system: str, key: str) -> Response:
    """Send the picture of a map's ground."""
    return shown_picture(map_drawing(_land(system, key)).svg, SVG)


@blueprint.get("/<system>/<key>/preview")
def preview(system: str, key: str) -> Response:
    """Send the picture of a map as it is before a fight."""
    return shown_picture(map_drawing(_land(system, key), with_things=True).svg, SVG)


@blueprint.get("/<system>/<key>/mat")
def print_mat(system: str, key: str) -> ResponseReturnValue:
    """Send a map at true size."""
    return send_printout(_land(system, key).name, partial(mat.sections, system, key))


@blueprint.get("/pieces/<name>")
def piece(name: str) -> Response:
    """Send the picture of a thing, or of a jet."""
    if name not in PIECES:
        abort(404)
    return shown_picture(piece_drawing(name).svg, SVG)


@blueprint.get("/places.css")
def places() -> Response:
    """Send the rules that put anything on the place that it names. Pages have no inline styles."""
    return shown_picture(_places_css(), "text/css")


@cache
def _places_css() -> str:
    shape = f".scene,.places{{aspect-ratio:{WIDTH}/{HEIGHT};--hex:{100 / WIDTH:.3f}%}}"
    return shape + "".join(
        f"[data-at={name}],.places [value={name}]{{left:{x}%;top:{y}%}}"
        for name, (x, y) in zip(hexes.NAMES, POINTS, strict=True)
    )


def _land(system: str, key: str) -> Land:
    try:
        return game_named(system).referee().land(key)
    except Refusal as refusal:
        abort(404, str(refusal.faults[0].message))
