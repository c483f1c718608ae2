import struct
from base64 import b64encode
from io import BytesIO
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image, ImageOps

from characters.models import Character
from characters.picture_decoding import FORMATS
from characters.pictures import portrait_from
from characters.rules.monogram import Monogram
from characters.services.recruits import clone_character
from dice.refusals import Refusal


def opened(content):
    return Image.open(BytesIO(content))


def is_red(image, place):
    red, _, blue = image.convert("RGB").getpixel(place)
    return red > 200 and blue < 50


@pytest.fixture
def put(api, picture):
    def put_(member, character, content=None):
        body = {"picture": b64encode(content or picture()).decode()}
        return api(member).put(f"characters/{character.pk}/portrait/", body)

    return put_


@pytest.mark.parametrize("kind", FORMATS)
def test_every_format_becomes_a_square_webp(picture, kind):
    portrait = opened(portrait_from(picture(kind, (700, 600))))
    assert (portrait.format, portrait.size) == ("WEBP", (512, 512))
    assert (is_red(portrait, (20, 250)), is_red(portrait, (490, 250))) == (True, False)


def test_a_phones_photo_is_turned_upright_and_loses_its_metadata(picture):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "A home address"
    content = portrait_from(picture("JPEG", exif=exif))
    assert (is_red(opened(content), (50, 5)), is_red(opened(content), (5, 55))) == (True, False)
    assert b"A home address" not in content


@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_is_turned_as_pillow_turns_it(orientation):
    corners, exif = Image.new("RGB", (64, 64), "blue"), Image.Exif()
    corners.paste("red", (0, 0, 48, 16))
    exif[ExifTags.Base.Orientation] = orientation
    corners.save(file := BytesIO(), "PNG", exif=exif)
    ours, theirs = opened(portrait_from(file.getvalue())), ImageOps.exif_transpose(Image.open(file))
    places = [(x, y) for x in (8, 24, 40, 56) for y in (8, 24, 40, 56)]
    assert [is_red(ours, at) for at in places] == [is_red(theirs, at) for at in places]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_mistyped_exif_tag_does_not_stop_a_photo_being_turned(picture, kind):
    orientation = struct.pack("<HHII", ExifTags.Base.Orientation, 3, 1, 6)
    resolution_as_text = struct.pack("<HHI4s", ExifTags.Base.XResolution, 2, 4, b"big")
    exif = b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + orientation + resolution_as_text + bytes(4)
    portrait = opened(portrait_from(picture(kind, exif=exif)))
    assert (is_red(portrait, (50, 5)), is_red(portrait, (5, 55))) == (True, False)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_unreadable_exif_data_is_ignored(picture, kind):
    assert opened(portrait_from(picture(kind, exif=b"Exif\0\0nonsense"))).format == "WEBP"


@pytest.mark.filterwarnings("ignore:::PIL")
@pytest.mark.parametrize("kind", FORMATS)
def test_a_picture_with_any_byte_changed_is_taken_or_refused(picture, kind):
    exif, random, outcomes = Image.Exif(), Random(1), set()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.XResolution: 72})
    whole = picture(kind, (16, 16), exif=exif)
    for _ in range(150):
        damaged = bytearray(whole)
        damaged[random.randrange(len(whole))] = random.randrange(256)
        try:
            outcomes.add(opened(portrait_from(bytes(damaged))).format)
        except Refusal as refusal:
            outcomes.add(refusal.field)
    assert outcomes == {"WEBP", "picture"}


def test_what_is_no_picture_is_refused(picture, refused):
    for content in (b"", b"<svg xmlns='http://www.w3.org/2000/svg'/>", picture("TIFF")):
        with refused("invalid") as raised:
            portrait_from(content)
        assert "not a JPEG" in raised.value.message


@pytest.mark.parametrize("kind", FORMATS)
def test_a_picture_that_is_cut_short_is_refused(picture, refused, kind):
    whole = picture(kind, (600, 600))
    with refused("invalid") as raised:
        portrait_from(whole[: len(whole) * 9 // 10])
    assert "cut short" in raised.value.message


def test_an_avif_with_damaged_pixels_is_refused(picture, refused):
    head, box, pixels = picture("AVIF").partition(b"mdat")
    with refused("invalid") as raised:
        portrait_from(head + box + b"\xff" * len(pixels))
    assert "damaged" in raised.value.message


def test_sixteen_bit_grey_keeps_its_shade():
    Image.new("I;16", (20, 20), 0x4040).save(file := BytesIO(), "PNG")
    shade = opened(portrait_from(file.getvalue())).convert("L").getpixel((10, 10))
    assert shade == pytest.approx(0x40, abs=2)


def test_too_many_bytes_or_pixels_are_refused(picture, refused):
    with refused("too_large"):
        portrait_from(picture() + bytes(10 * 2**20))
    for side in (4097, 60_000):
        gif = picture("GIF")
        with refused("too_large"):
            portrait_from(gif[:6] + side.to_bytes(2, "little") * 2 + gif[10:])


def test_the_api_takes_a_picture_as_large_as_a_page_does(put, picture, player, hunter):
    largest = picture().ljust(10 * 2**20, b"\0")
    assert put(player, hunter, largest).status_code == 200
    refusal = put(player, hunter, largest + b"\0")
    assert (refusal.status_code, refusal.json()["field"]) == (413, "picture")


def test_a_portrait_is_served_once_the_name_is_known(
    put, client_of, gm, player, outsider, landlord
):
    put(gm, landlord)
    path = f"/characters/{landlord.pk}/portrait/"
    for reveal, status in (("hidden", 404), ("alias", 404), ("name", 200)):
        Character.objects.update(reveal=reveal)
        assert (response := client_of(player).get(path)).status_code == status
    assert opened(response.content).size == (60, 60)
    assert "private" in response["Cache-Control"]
    assert client_of(outsider).get(path).status_code == 404


def test_a_bad_upload_keeps_the_old_portrait(put, client_of, player, other_player, hunter):
    digest = put(player, hunter).json()["portrait"]
    assert put(other_player, hunter).status_code == 403
    upload = {"picture": SimpleUploadedFile("me.png", b"not a picture")}
    response = client_of(player).post(f"/characters/{hunter.pk}/portrait/upload/", upload)
    assert response.status_code == 400
    assert Character.objects.get().portrait == digest != ""


def test_undo_brings_a_portrait_back_and_a_clone_shares_it(
    put, api, picture, gm, hunter, undo_last
):
    def portrait_of(character):
        return api(gm).get(f"characters/{character.pk}/portrait/").json()["picture"]

    put(gm, hunter)
    first = portrait_of(hunter)
    put(gm, hunter, picture(size=(20, 20)))
    assert portrait_of(hunter) != first
    undo_last()
    assert portrait_of(clone_character(gm, character=hunter)) == first


@pytest.mark.parametrize(
    ("name", "letters"),
    [
        ("marisol de la vega", "MV"),
        ("The Landlord", "L"),
        ("Ghoul 12", "G12"),
        ("“Penny” E\u0301clair", "PÉ"),
        ("نور حداد", "نح"),
        ("🦇", "?"),
    ],
)
def test_monograms(name, letters):
    assert Monogram.of(name).letters == letters
