import gzip

import pytest
from django.contrib.staticfiles import finders
from PIL import Image

GZIP = {"Accept-Encoding": "gzip"}


def test_the_manifest_speaks_the_language_of_the_page_that_links_it(client, db):
    page = client.get("/accounts/login/", headers={"Accept-Language": "fr"})
    assert '<link rel="manifest" href="/tablee.fr.webmanifest">' in page.text
    french, english = (client.get(f"/tablee.{code}.webmanifest").json() for code in ("fr", "en"))
    assert french["description"].startswith("Vos fiches")
    assert english["description"].startswith("Your character sheets")
    assert french["id"] == english["id"]
    assert client.get("/tablee.de.webmanifest").status_code == 404


def test_the_maskable_icon_is_opaque_and_keeps_its_emblem_in_the_safe_circle():
    with Image.open(finders.find("art/icon-maskable.png")) as file:
        icon = file.convert("RGBA")
    points = [(x, y) for x in range(0, 512, 2) for y in range(0, 512, 2)]
    outside = {
        icon.getpixel((x, y)) for x, y in points if abs(x - 256 + (y - 256) * 1j) > 0.4 * 512
    }
    assert [alpha for *_, alpha in outside] == [255]


def test_the_service_worker_is_the_same_for_everyone(cast):
    french = cast.visitor.get("/service-worker.js", headers={"Accept-Language": "fr"})
    assert french.text == cast.gm.get("/service-worker.js").text
    assert "hors de portée" in french.text
    assert "out of reach" in french.text


def test_a_page_is_compressed(cast, niamh):
    page = cast.owner.get(niamh.url, headers=GZIP | {"Sec-Fetch-Site": "same-origin"})
    assert b"Niamh" in gzip.decompress(page.content)


@pytest.mark.parametrize("origin", ["cross-site", "same-site"])
def test_a_page_that_another_site_asked_for_is_not(cast, niamh, origin):
    page = cast.owner.get(niamh.url, headers=GZIP | {"Sec-Fetch-Site": origin})
    assert "Niamh" in page.text


def test_a_download_is_left_as_it_is(cast):
    file = cast.gm.get(f"{cast.campaign.get_absolute_url()}house-rules/export/", headers=GZIP)
    assert file.status_code == 200
    assert "Content-Encoding" not in file
