"""Turns an uploaded picture into a portrait of our own making."""

from io import BytesIO
from typing import Annotated

from PIL import Image, ImageOps, UnidentifiedImageError
from pydantic import AfterValidator, Base64Bytes

from dice.refusals import Invalid, TooLarge

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF")
MOST_MEGABYTES = 10
MOST_PIXELS = 4096 * 4096
SIDE = 512


def portrait_from(upload: bytes) -> bytes:
    """A square WebP that holds the pixels and nothing else, so no location or script survives."""
    if len(upload) > MOST_MEGABYTES * 2**20:
        raise TooLarge(f"A portrait can be at most {MOST_MEGABYTES} MB.", field="picture")
    try:
        square = _square(Image.open(BytesIO(upload), formats=FORMATS))
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except UnidentifiedImageError:
        message = "That is not a JPEG, PNG, WebP, GIF or AVIF picture."
        raise Invalid(message, field="picture") from None
    except (OSError, RuntimeError, SyntaxError, ValueError):  # Each decoder has its own.
        raise Invalid("That picture is damaged or cut short.", field="picture") from None
    encoded = BytesIO()
    square.save(encoded, "WEBP", quality=82)
    return encoded.getvalue()


# A picture in a request. It is re-encoded as the request is read, before the campaign is locked.
Picture = Annotated[Base64Bytes, AfterValidator(portrait_from)]


def _square(picture: Image.Image) -> Image.Image:
    # Nothing is decoded yet. A JPEG can be decoded small, so a phone's large photo passes.
    picture.draft("RGB", (SIDE, SIDE))
    if picture.width * picture.height > MOST_PIXELS:
        raise _too_many_pixels()
    upright = ImageOps.exif_transpose(picture)
    if upright.mode == "I;16":  # Converting 16-bit grey would clip it to white, not scale it.
        upright = upright.point(lambda level: level / 257)
    upright = upright.convert("RGBA")
    side = min(SIDE, *upright.size)
    # In a tall picture, the face is nearer the top.
    return ImageOps.fit(upright, (side, side), centering=(0.5, 0.25))


def _too_many_pixels() -> TooLarge:
    message = "That picture has too many pixels. Shrink it to 4,096 by 4,096 or less."
    return TooLarge(message, field="picture")
