"""A monster's picture: its player's own if there is one, or else the one drawn for it."""

from base64 import b64decode, b64encode
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from math import hypot

from webapp.art.drawing import Ink, drawing_of
from webapp.core.document import Monster
from webapp.errors import Refusal
from webapp.games.registry import game_of
from webapp.i18n import _

SVG = "image/svg+xml"

# Any page may have to decode one, so it must be quick. An upload is far smaller once cleaned.
STORED_MEGAPIXEL_LIMIT = 4

_KEY_LENGTH = 12
_PHOTOS_KEPT = 200  # a full table, whose every phone asks for each one

TOKEN_SIDE = 560  # pixels: twice the 280 that virtual tabletops ask for
# On a square of 100. A picture's corners are mostly empty, so its box may overhang the disc.
_DIAGONAL = 98
_LONGEST = 80
_TOKEN = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<clipPath id="disc"><circle cx="50" cy="50" r="45"/></clipPath>
<circle cx="50" cy="50" r="49.5" fill="#1b1714"/>
<circle cx="50" cy="50" r="46.5" fill="#fbf3df" stroke="#d3261b" stroke-width="3"/>
<image href="{uri}" x="{x}" y="{y}" width="{width}" height="{height}" clip-path="url(#disc)"/>
</svg>"""


@dataclass(frozen=True)
class Picture:
    """An image that stands upright on its lower edge. Only the ratio of its sides matters."""

    data: bytes
    media_type: str
    width: float
    height: float

    @property
    def uri(self) -> str:
        """The image as a “data:” address."""
        return f"data:{self.media_type};base64,{b64encode(self.data).decode()}"


def picture_of(monster: Monster, ink: Ink = Ink.COLOUR) -> Picture:
    """Return a monster's photo, or else draw it."""
    if monster.picture:
        return _unpacked(monster.picture, ink)
    drawing = drawing_of(monster, ink)
    return Picture(drawing.svg.encode(), SVG, drawing.width, drawing.height)


def picture_key(monster: Monster) -> str:
    """Return a short name that changes when the picture does, without drawing anything."""
    if monster.picture:
        return monster.photo_key[:_KEY_LENGTH]
    looks = tuple(map(str, vars(monster.looks).values()))  # far quicker than a model's own repr
    source = repr((monster.name, looks, game_of(monster).features(monster)))
    return sha256(source.encode()).hexdigest()[:_KEY_LENGTH]


def check_picture(uri: str) -> None:
    """Refuse a document's picture if it is damaged or too large. No picture is fine."""
    if uri:
        _unpacked(uri, Ink.COLOUR)


def _unpacked(uri: str, ink: Ink) -> Picture:
    kept = _place_for(sha256(uri.encode()).digest(), ink)
    if not kept:
        kept.append(_tidied(uri, ink))
    return kept[0]


@lru_cache(_PHOTOS_KEPT)
def _place_for(_digest: bytes, _ink: Ink) -> list[Picture]:
    """Keyed by a digest, so that the cache holds only the tidied photo, and not its source too."""
    return []


def _tidied(uri: str, ink: Ink) -> Picture:
    """A file may have been written by hand, so its picture is set upright and trimmed too."""
    # Loaded late: most monsters have no photo, and Pillow would slow down every command.
    from webapp.art.photo.files import decoded, encoded, trimmed
    from webapp.art.photo.tones import as_lines

    try:
        data = b64decode(uri.partition(",")[2])
    except ValueError:
        raise Refusal(_("Part of this picture is missing. Add it again."), "picture") from None
    image = trimmed(decoded(data, megapixels=STORED_MEGAPIXEL_LIMIT))
    if ink is Ink.LINES:
        image = as_lines(image)
    return Picture(*encoded(image), *image.size)


def token_png(monster: Monster) -> bytes:
    """Return the picture as a PNG token for virtual tabletops: a ringed disc, clear outside."""
    from resvg_py import svg_to_bytes

    picture = picture_of(monster)
    sides = picture.width, picture.height
    scale = min(_DIAGONAL / hypot(*sides), _LONGEST / max(sides))
    width, height = (side * scale for side in sides)
    svg = _TOKEN.format(
        uri=picture.uri, x=50 - width / 2, y=50 - height / 2, width=width, height=height
    )
    return svg_to_bytes(svg, width=TOKEN_SIDE, height=TOKEN_SIDE, skip_system_fonts=True)
