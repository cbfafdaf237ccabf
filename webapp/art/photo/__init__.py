"""Turns an uploaded photo of a drawing into the clean picture that travels in a monster's file."""

from base64 import b64decode, b64encode
from typing import NamedTuple

from PIL import Image, ImageOps

from webapp.art.photo.files import SIDE, decoded, encoded, is_cut_out, trimmed
from webapp.art.photo.lifting import lifted
from webapp.art.photo.tones import is_blank
from webapp.core.document import PICTURE_LIMIT
from webapp.core.framing import Cut, Doubt, Framing, Keep, Margins
from webapp.errors import Refusal
from webapp.i18n import _

_WORKING_SIDE = 1600  # more than we keep, since the drawing is only a part of the photo
_PREVIEW_SIDE = 800


class Cleaned(NamedTuple):
    """A picture that is ready to be stored, and the photo that it can be made from again."""

    uri: str
    cut: Cut
    original: str


def clean_photo(data: bytes, keep_background: bool = False) -> Cleaned:
    """Turn a PNG, JPEG, WebP or HEIC file into an upright, trimmed picture without metadata."""
    image = decoded(data, _WORKING_SIDE)
    if is_blank(image):
        raise Refusal(_("This picture looks blank. Use one with a monster in it."), "picture")
    framing = Framing(Keep.PHOTO if keep_background else Keep.MONSTER)
    return frame_photo(_as_uri(image, _WORKING_SIDE), framing)


def frame_photo(original: str, framing: Framing) -> Cleaned:
    """Make the picture afresh, so that no number of changes wears it out."""
    image, cut = _framed(original, framing)
    if is_blank(image):
        raise Refusal(_("That part of the photo is blank. Crop it round your monster."), "picture")
    return Cleaned(_as_uri(trimmed(image), SIDE), cut, original)


def preview_photo(original: str, framing: Framing) -> tuple[bytes, str]:
    """Return a small file of what a framing would give, and its media type."""
    image, _ = _framed(original, framing)
    if framing.keep is not Keep.PHOTO:
        image = trimmed(image)
    image.thumbnail((_PREVIEW_SIDE, _PREVIEW_SIDE))
    return encoded(image)


def _framed(original: str, framing: Framing) -> tuple[Image.Image, Cut]:
    image = decoded(b64decode(original.partition(",")[2]), _WORKING_SIDE)
    has_background, image = not is_cut_out(image), _cropped(image, framing.crop)
    doubts: frozenset[Doubt] = frozenset()
    if has_background and framing.keep is not Keep.PHOTO:
        drawing = lifted(image.convert("RGB"), every_mark=framing.keep is Keep.MARKS)
        # A photo with no drawing on paper in it, of a toy perhaps, stays whole.
        image, doubts = drawing or (image, frozenset({Doubt.NO_DRAWING}))
    image = image.rotate(-90 * framing.turns, expand=True)
    image = ImageOps.mirror(image) if framing.is_flipped else image
    return image, Cut(framing, doubts, has_background)


def _cropped(image: Image.Image, crop: Margins) -> Image.Image:
    left, top, right, bottom = (
        side * margin // 100 for side, margin in zip(image.size * 2, crop, strict=True)
    )
    return image.crop((left, top, image.width - right, image.height - bottom))


def _as_uri(image: Image.Image, side: int) -> str:
    while True:
        image.thumbnail((side, side), Image.Resampling.LANCZOS)
        file, media_type = encoded(image)
        uri = f"data:{media_type};base64,{b64encode(file).decode()}"
        if len(uri) <= PICTURE_LIMIT // 4:
            return uri
        side = side * 3 // 4
