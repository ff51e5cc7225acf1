from io import BytesIO

import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image, PngImagePlugin

from accounts.models import Upload
from play.journal import writing
from rules.refusal import Refusal
from sheets import portraits
from tests.heroes import refusal

HOME = b"12 rue des Menhirs"


def photo(kind="JPEG", size=(64, 48), colour="teal"):
    """It says where it was taken, in every way that its format can, and again after its end."""
    exif, text, file = Image.Exif(), PngImagePlugin.PngInfo(), BytesIO()
    exif[ExifTags.Base.ImageDescription], exif[ExifTags.Base.Orientation] = HOME.decode(), 6
    text.add_text("Comment", HOME.decode())
    told = {"exif": exif, "xmp": HOME, "comment": HOME, "icc_profile": HOME, "pnginfo": text}
    Image.new("RGB", size, colour).save(file, kind, **told)
    return file.getvalue() + HOME


def upload(content):
    return SimpleUploadedFile("../photo.jpg", content, "image/jpeg")


@pytest.fixture
def page(cast):
    return writing.start_page(cast.owner.user, cast.campaign, "The ford", "", shared=True)


def add(person, page, content):
    return person.act(f"{page.get_absolute_url()}pictures/add/", picture=upload(content))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF"])
def test_a_picture_is_served_as_a_new_webp_with_no_metadata(cast, niamh, page, kind):
    cast.owner.act(f"{niamh.url}portrait/save/", portrait=upload(photo(kind)))
    add(cast.owner, page, photo(kind))
    handout = f"{page.get_absolute_url()}pictures/{page.handouts.get().pk}/"
    for url in (f"{niamh.url}portrait/", handout, f"{handout}?preview"):
        answer = cast.fellow.get(url)
        image = Image.open(BytesIO(answer.content))
        assert (image.format, answer["X-Content-Type-Options"]) == ("WEBP", "nosniff")
        assert HOME not in answer.content
        assert not {"exif", "xmp", "icc_profile"} & set(image.info)
        assert answer["Cache-Control"].startswith("private")
        assert "Cookie" in answer["Vary"]
        assert cast.stranger.get(url).status_code == 404


def test_a_stored_file_has_no_address_of_its_own(cast, niamh):
    portraits.set_portrait(niamh, b"A picture", cast.owner.user)
    for folder in ("/", "/uploads/", "/media/", "/static/", "/static/../uploads/"):
        assert cast.owner.get(folder + niamh.portrait).status_code == 404


def test_a_drawing_that_could_hold_a_script_is_not_a_picture(cast, page):
    drawing = b'<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>'
    assert "is not a JPEG" in refusal(add(cast.owner, page, drawing))


def test_a_thread_of_a_picture_is_refused_before_it_is_decoded():
    with pytest.raises(Refusal):
        portraits.encode(BytesIO(photo("PNG", (1, 70_000))))


@settings(max_examples=150)
@given(
    st.sampled_from([photo(kind) for kind in ("JPEG", "PNG", "WEBP", "GIF", "BMP")]),
    st.lists(st.tuples(st.integers(0, 300), st.integers(0, 255)), min_size=1, max_size=4),
)
@pytest.mark.filterwarnings("ignore:::PIL")
def test_a_damaged_picture_is_read_or_refused(content, damage):
    damaged = bytearray(content)
    for place, value in damage:
        damaged[place % len(damaged)] = value
    try:
        assert portraits.upright(BytesIO(damaged), 16).mode == "RGBA"
    except Refusal as refused:
        assert "damaged" in str(refused) or "megapixels" in str(refused)


def test_an_account_that_is_full_must_remove_a_picture_to_add_one(cast, niamh, page, settings):
    settings.STORAGE_PER_ACCOUNT_MB = 1
    add(cast.owner, page, photo())
    handout = page.handouts.get()
    weight = default_storage.size(handout.full) + default_storage.size(handout.preview)
    Upload.objects.create(name="earlier", sender=cast.owner.user, size=2**20 - weight - 10)
    stored = default_storage.listdir("handouts")
    assert "more than the 1 MB" in refusal(add(cast.owner, page, photo(size=(8, 8))))
    portrait = cast.owner.act(f"{niamh.url}portrait/save/", portrait=upload(photo()))
    assert "more than the 1 MB" in refusal(portrait)
    assert default_storage.listdir("handouts") == stored
    assert add(cast.gm, page, photo(colour="red")).status_code == 200
    cast.owner.act(f"{page.get_absolute_url()}pictures/{handout.pk}/remove/")
    assert add(cast.owner, page, photo()).status_code == 200


def test_a_replaced_portrait_gives_its_room_back(cast, niamh):
    for colour in ("red", "blue"):
        cast.owner.act(f"{niamh.url}portrait/save/", portrait=upload(photo(colour=colour)))
    niamh.refresh_from_db()
    assert [each.name for each in cast.owner.user.uploads.all()] == [niamh.portrait]
