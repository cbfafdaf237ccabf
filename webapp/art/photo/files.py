"""Turns image files into upright pixels of a modest size, and pixels into small, bare files."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from threading import Lock

from PIL import Image, ImageChops, ImageCms, ImageFile, ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from webapp.errors import Refusal
from webapp.i18n import _, lazy
from webapp.units import MEGABYTE

BYTE_LIMIT = 20 * MEGABYTE
MEGAPIXEL_LIMIT = 50
SIDE = 1000  # pixels: a sharp print of the largest figure

_FORMATS = ("PNG", "JPEG", "WEBP", "HEIF")
_PLAIN_MODES = ("L", "RGB", "CMYK")  # Pillow resizes these smoothly, and without a copy
_FAINT = 24  # of 255: a pixel that differs less from its margin is part of the margin
_DAMAGED = lazy("This picture is damaged, so we can't open it. Save it again, or use another one.")

# A 50-megapixel file takes hundreds of megabytes to decode, so they wait in line.
_decoding = Lock()

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


def decoded(data: bytes, side: int = SIDE, megapixels: int = MEGAPIXEL_LIMIT) -> Image.Image:
    """Open a file as upright sRGB with alpha, at most `side` long, without metadata."""
    if len(data) > BYTE_LIMIT:
        raise _refusal(
            _(
                "This file is over {megabytes} MB. Use a smaller picture.",
                megabytes=BYTE_LIMIT // MEGABYTE,
            )
        )
    try:
        _check_size(_webp_size(data), megapixels)
        with _decoding, _whole_files_only(), Image.open(BytesIO(data), formats=_FORMATS) as image:
            _check_size(image.size, megapixels)
            return _in_srgb(_upright(_scaled_down(image, side)))
    except Image.DecompressionBombError:
        message = _(
            "This picture is over {megapixels} megapixels. Use a smaller one.",
            megapixels=megapixels,
        )
        raise _refusal(message) from None
    except UnidentifiedImageError:
        raise _refusal(
            _("We can't see a picture in this. Use a PNG, JPEG, WebP or HEIC.")
        ) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error) as error:
        raise _refusal(_DAMAGED) from error


def trimmed(image: Image.Image) -> Image.Image:
    """Cut off a picture's margins, whether they are clear or of one flat colour."""
    if is_cut_out(image):
        content = image.getchannel("A")
    elif image.getpixel((0, 0)) != image.getpixel((-1, -1)):
        return image
    else:
        margin = image.crop((0, 0, 1, 1)).resize(image.size)
        red, green, blue, _ = ImageChops.difference(image, margin).split()
        content = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return image.crop(content.point(lambda level: 255 * (level > _FAINT)).getbbox())


def is_cut_out(image: Image.Image) -> bool:
    """Return whether some of a picture is see-through."""
    return any(image.getchannel("A").histogram()[:_FAINT])


def encoded(image: Image.Image) -> tuple[bytes, str]:
    """Return a small file of the picture, and its media type."""
    file = BytesIO()
    if is_cut_out(image):
        image.save(file, "WEBP", quality=88, method=2)
        return file.getvalue(), "image/webp"
    image.convert("RGB").save(file, "JPEG", quality=85, optimize=True)
    return file.getvalue(), "image/jpeg"


def _check_size(size: tuple[int, int], megapixels: int) -> None:
    # Cameras round down too: their “50 megapixels” are 8192 × 6144.
    if size[0] * size[1] // 10**6 > megapixels:
        raise Image.DecompressionBombError


def _webp_size(data: bytes) -> tuple[int, int]:
    """From its header, or (0, 0): Pillow claims all of a WebP's memory just to open it."""

    def bits(start: int, skip: int, count: int) -> int:
        return int.from_bytes(data[start : start + 4], "little") >> skip & (1 << count) - 1

    match data[8:16]:
        case b"WEBPVP8X":
            return bits(24, 0, 24) + 1, bits(27, 0, 24) + 1
        case b"WEBPVP8L":
            return bits(21, 0, 14) + 1, bits(21, 14, 14) + 1
        case b"WEBPVP8 ":
            return bits(26, 0, 14), bits(28, 0, 14)
    return 0, 0


@contextmanager
def _whole_files_only() -> Iterator[None]:
    """Importing WeasyPrint tells Pillow to accept files that are cut short, for everyone."""
    lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        yield
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = lenient


def _scaled_down(image: Image.Image, side: int) -> Image.Image:
    """Shrinks before anything makes a copy at full size."""
    image.draft(None, (side, side))
    image.load()
    if image.mode not in _PLAIN_MODES or "transparency" in image.info:
        image.thumbnail((3 * side, 3 * side), Image.Resampling.NEAREST, reducing_gap=None)
        if image.mode.startswith("I"):
            image = image.point(lambda level: level / 257).convert("L")
        image = image.convert("RGBA")
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    return image


def _upright(image: Image.Image) -> Image.Image:
    """Broken notes from the camera are no reason to refuse a sound picture."""
    with suppress(struct.error, SyntaxError, TypeError, ValueError, ZeroDivisionError):
        return ImageOps.exif_transpose(image)
    return image


def _in_srgb(image: Image.Image) -> Image.Image:
    """Phones shoot in wider colour spaces, which look dull once their profile is dropped."""
    profile = image.info.get("icc_profile")
    image = image.convert("RGBA")
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            ImageCms.profileToProfile(image, BytesIO(profile), srgb, inPlace=True)
    image.info = {}
    return image


def _refusal(message: str) -> Refusal:
    return Refusal(message, "picture")
