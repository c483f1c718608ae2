"""Re-encodes a picture for a page. It passes the same checks as a portrait, and keeps its shape."""

from io import BytesIO
from typing import Annotated

from pydantic import AfterValidator, Base64Bytes

from characters.pictures import checked_picture, webp_from

LONGEST_SIDE = 2048  # Enough to read a letter or a map on the TV.
MOST_BYTES = 700_000  # In base64, this fits the longest text that an archive may hold.
ALLOWANCE_MEGABYTES = 40  # For each campaign, after re-encoding. An archive must hold it all.
JOURNAL_MEGABYTES = 10  # For each journal, apart from the campaign's, since no GM can free it.


def page_picture_from(upload: bytes) -> bytes:
    """A WebP. Encoding is slow, so call this before the campaign is locked."""
    picture = checked_picture(upload, LONGEST_SIDE // 2)  # This is the shorter side.
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    while len(webp := webp_from(picture)) > MOST_BYTES:
        picture.thumbnail((max(picture.size) * 3 // 4,) * 2)
    return webp


def dimensions(webp: bytes) -> tuple[int, int]:
    from PIL import Image  # Not sooner, as in `characters.pictures`.

    return Image.open(BytesIO(webp), formats=["WEBP"]).size


# A picture in a request, which is re-encoded as the request is read.
PagePicture = Annotated[Base64Bytes, AfterValidator(page_picture_from)]
