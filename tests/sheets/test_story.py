from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from tests.heroes import refusal, words


def picture(image, kind="JPEG", **options):
    saved = BytesIO()
    image.save(saved, kind, **options)
    return SimpleUploadedFile("me.img", saved.getvalue())


def test_a_story_is_markdown_and_its_html_stays_text(cast, niamh):
    text = "Born **twice**.\r\n<script>alert(1)</script> [x](javascript:alert(1)) ![y](http://a.example/y)"
    cast.owner.act(f"{niamh.url}story/save/", text=text, version=0)
    page = cast.fellow.get(f"{niamh.url}story/")
    assert "<strong>twice</strong>" in page.text
    for live_markup in ("<script>alert", 'href="javascript', 'src="http://a.example'):
        assert live_markup not in page.text


def test_private_notes_are_their_authors_alone(cast, niamh):
    cast.owner.act(f"{niamh.url}notes/save/", text="I poisoned the mead", version=0)
    cast.gm.act(f"{niamh.url}notes/save/", text="She is the heir", version=0)
    seen = {
        who: [
            secret in getattr(cast, who).get(f"{niamh.url}story/").text
            for secret in ("mead", "heir")
        ]
        for who in ("owner", "gm", "fellow")
    }
    assert seen == {"owner": [True, False], "gm": [False, True], "fellow": [False, False]}
    assert niamh.entries.count() == 1


def test_two_editors_of_one_story_both_keep_their_text(cast, niamh):
    cast.owner.act(f"{niamh.url}story/save/", text="By the player", version=0)
    for _retry in range(2):
        cast.gm.act(f"{niamh.url}story/save/", text="By the GM", version=0)
    assert niamh.writings.get().text == "By the player\n\n---\n\nBy the GM"
    assert "Both versions" in words(cast.gm.get(f"{niamh.url}story/"))


def test_an_overlong_text_is_refused_with_the_limit(cast, niamh):
    answer = cast.owner.act(f"{niamh.url}story/save/", text="a" * 100_001, version=0)
    assert "100000" in refusal(answer)


def test_a_phone_photo_is_turned_upright_and_loses_its_metadata(cast, niamh):
    sideways = Image.new("RGB", (900, 900), "blue")
    sideways.paste("red", (0, 0, 450, 900))
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "A camera"  # Orientation 6: the left edge is the top.
    cast.owner.act(f"{niamh.url}portrait/save/", portrait=picture(sideways, exif=exif))
    served = Image.open(BytesIO(cast.fellow.get(f"{niamh.url}portrait/").content))
    assert served.size == (512, 512)
    assert served.getpixel((500, 10))[0] > 200
    assert not served.getexif()


@pytest.mark.parametrize("mode", ["P", "L", "RGBA", "1"])
def test_any_kind_of_png_is_taken(cast, niamh, mode):
    answer = cast.owner.act(
        f"{niamh.url}portrait/save/", portrait=picture(Image.new(mode, (30, 70)), "PNG")
    )
    assert answer.status_code == 200
    assert cast.owner.get(f"{niamh.url}portrait/")["Content-Type"] == "image/webp"


def test_a_bad_picture_is_refused_and_the_portrait_stays(cast, niamh):
    url, good = f"{niamh.url}portrait/save/", picture(Image.effect_noise((300, 300), 90))
    cut = SimpleUploadedFile("cut.jpg", good.file.getvalue()[:2000])
    cast.owner.act(url, portrait=good)
    kept = cast.owner.get(f"{niamh.url}portrait/").content
    assert "damaged" in refusal(cast.owner.act(url, portrait=cut))
    assert "JPEG" in refusal(cast.owner.act(url, portrait=SimpleUploadedFile("a.png", b"<svg/>")))
    assert "megapixels" in refusal(
        cast.owner.act(url, portrait=picture(Image.new("1", (9000, 9000)), "PNG"))
    )
    assert cast.owner.get(f"{niamh.url}portrait/").content == kept


def test_a_player_renames_a_character_but_only_the_gm_ennobles_it(cast, niamh):
    fields = {"name": "Niamh the Red", "clan": "", "people": "ollmhor", "social_class": "noble"}
    cast.owner.act(f"{niamh.url}profile/", **fields)
    assert "Niamh the Red Mac an Domhain · Freeman" in words(cast.owner.get(niamh.url))
    cast.gm.act(f"{niamh.url}profile/", **fields)
    assert "name" in refusal(cast.owner.act(f"{niamh.url}profile/", name="\u200b"))
    assert "Niamh the Red Ollmhór · Noble" in words(cast.owner.get(niamh.url))


def test_a_story_or_a_portrait_redraws_open_pages_and_private_notes_do_not(cast, niamh):
    def redraws(route, **fields):
        stamp = cast.fellow.get(f"{niamh.url}story/").context["stamp"]
        cast.owner.act(f"{niamh.url}{route}/save/", **fields)
        again = cast.fellow.get(f"{niamh.url}story/", headers={"Live-Stamp": stamp})
        return again.status_code == 200

    assert redraws("story", text="Born twice", version=0)
    assert redraws("portrait", portrait=picture(Image.new("RGB", (64, 64))))
    assert redraws("portrait", remove=1)
    assert not redraws("notes", text="I poisoned the mead", version=0)
