"""Reads the pixels of an uploaded picture, or refuses it."""

from io import BytesIO

from PIL import ExifTags, Image, UnidentifiedImageError

from dice.refusals import Invalid, TooLarge

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF")
MOST_PIXELS = 4096 * 4096
# For each EXIF orientation but the upright one, what turns the picture upright.
TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def decoded(upload: bytes, side: int) -> Image.Image:
    try:
        return _pixels(Image.open(BytesIO(upload), formats=FORMATS), side)
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except UnidentifiedImageError:
        message = "That is not a JPEG, PNG, WebP, GIF or AVIF picture."
        raise Invalid(message, field="picture") from None
    except TooLarge:
        raise
    except Exception:  # Pillow has no one error for a damaged file: it lets out whatever arose.
        raise Invalid("That picture is damaged or cut short.", field="picture") from None


def _pixels(picture: Image.Image, side: int) -> Image.Image:
    # Nothing is decoded yet. A JPEG can be decoded small, so a phone's large photo passes.
    picture.draft("RGB", (side, side))
    if picture.width * picture.height > MOST_PIXELS:
        raise _too_many_pixels()
    upright = _upright(picture)
    if upright.mode == "I;16":  # Converting 16-bit grey would clip it to white, not scale it.
        upright = upright.point(lambda level: level / 257)
    return upright.convert("RGBA")


def _upright(picture: Image.Image) -> Image.Image:
    """Not `ImageOps.exif_transpose`, which rewrites every EXIF tag and fails on a mistyped one."""
    picture.load()  # First, so that damaged pixels are not taken for damaged EXIF data.
    try:
        turn = TURNS[picture.getexif()[ExifTags.Base.Orientation]]
    except Exception:  # The tag is missing, unreadable or upright. The pixels are good regardless.
        return picture
    return picture.transpose(turn)


def _too_many_pixels() -> TooLarge:
    message = "That picture has too many pixels. Shrink it to 4,096 by 4,096 or less."
    return TooLarge(message, field="picture")
