"""Re-encodes an uploaded picture as a portrait, so that no uploaded bytes are ever served.

Pillow is imported with the first upload, so a worker that gets none spends no memory on it.
"""

from io import BytesIO
from typing import TYPE_CHECKING, Annotated

from pydantic import AfterValidator, Base64Bytes

from dice.refusals import TooLarge

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_MEGABYTES = 10
BASE64_MEGABYTES = 14  # A request that holds the largest picture.
SIDE = 512


def portrait_from(upload: bytes) -> bytes:
    """A square WebP that holds the pixels and nothing else, so no location or script survives."""
    from PIL import ImageOps

    picture = checked_picture(upload, SIDE)
    side = min(SIDE, *picture.size)
    # In a tall picture, the face is nearer the top.
    return webp_from(ImageOps.fit(picture, (side, side), centering=(0.5, 0.25)))


def checked_picture(upload: bytes, side: int) -> "Image":
    """The upload's pixels, upright, or a refusal. A JPEG may be shrunk, to no less than `side`."""
    if len(upload) > MOST_MEGABYTES * 2**20:
        raise TooLarge(f"A picture can be at most {MOST_MEGABYTES} MB.", field="picture")
    from characters.picture_decoding import decoded

    return decoded(upload, side)


def webp_from(picture: "Image") -> bytes:
    encoded = BytesIO()
    picture.save(encoded, "WEBP", quality=82)
    return encoded.getvalue()


# A picture in a request. It is re-encoded as the request is read, before the campaign is locked.
Picture = Annotated[Base64Bytes, AfterValidator(portrait_from)]
