import re
from io import BytesIO

from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaign.founding import found_campaign
from campaign.viewer import Viewer
from play.journal import handouts, panels
from play.journal.models import Handout, Page
from tests.heroes import refusal, words
from tests.sheets.test_story import picture


def undo_latest(cast):
    return cast.gm.act(f"/entries/{cast.campaign.entries.latest('pk').pk}/undo/save/")


def handout_of(person, page):
    return re.search(r'href="([^"]+/pictures/\d+/)"', person.get(page).text)[1]


def test_a_gms_page_does_not_exist_for_players(cast, url, write):
    before = [words(cast.owner.get(url + path)) for path in ("", "journal/", "journal/?archived")]
    page = write(cast.gm, "The traitor", picture=picture(Image.new("RGB", (9, 9))))
    cast.gm.act(f"{write(cast.gm, 'An old plot')}archive/", on=1)
    after = [words(cast.owner.get(url + path)) for path in ("", "journal/", "journal/?archived")]
    assert after == before
    for address in (page, f"{page}edit/", handout_of(cast.gm, page)):
        assert cast.owner.get(address).status_code == 404
    cast.gm.act(f"{url}view-as/", player=cast.owner.user.pk)
    assert cast.gm.get(page).status_code == 404


def test_a_page_cannot_be_reached_through_another_campaign(cast, write):
    write(cast.gm)
    own = found_campaign(cast.stranger.user, "Mine", "talamh").get_absolute_url()
    assert cast.stranger.get(f"{own}journal/{Page.objects.get().pk}/").status_code == 404


def test_sharing_tells_the_table_and_can_be_undone(cast, url, write):
    page = write(cast.gm)
    cast.gm.act(f"{page}share/", on=1, key="twice")
    assert f'<a href="{page}">Shared in the journal: The ford</a>' in cast.owner.get(url).text
    assert cast.owner.get(page).status_code == 200
    undo_latest(cast)
    cast.gm.act(f"{page}share/", on=1, key="twice")
    assert cast.owner.get(page).status_code == 404


def test_taking_a_page_back_is_quiet_and_can_be_undone(cast, url, write):
    page = write(cast.gm, shared=1)
    cast.gm.act(f"{page}share/")
    assert cast.owner.get(page).status_code == 404
    assert "No longer shared" not in cast.owner.get(f"{url}log/").text
    undo_latest(cast)
    assert cast.owner.get(page).status_code == 200


def test_a_players_page_is_shared_and_its_html_stays_text(cast, write):
    page = cast.fellow.get(write(cast.owner, "<i>Us</i>", "**We** won <script>x</script>"))
    assert "<strong>We</strong>" in page.text
    assert "<i>Us" not in page.text
    assert "<script>x" not in page.text


def test_a_double_submit_makes_one_page(cast, write):
    map_ = Image.new("RGB", (9, 9))
    assert len({write(cast.owner, key="same", picture=picture(map_)) for _ in range(2)}) == 1
    assert [rows.count() for rows in (Page.objects, Handout.objects, cast.campaign.entries)] == [
        1
    ] * 3


def test_two_editors_both_keep_their_text_and_title(cast, write):
    page = write(cast.owner, text="Draft")
    for _retry in range(2):
        cast.owner.act(f"{page}save/", title="The deep ford", text="Mine", version=0)
    for _retry in range(2):
        cast.gm.act(f"{page}save/", title="The red ford", text="The GM's", version=0)
    saved = Page.objects.get()
    assert saved.title == "The deep ford"
    assert saved.text == "Mine\n\n---\n\n# The red ford\n\nThe GM's"
    assert "Both versions" in words(cast.gm.get(page))


def test_bad_input_is_refused_by_name(cast, url):
    save = f"{url}journal/new/save/"
    assert "Title" in refusal(cast.gm.act(save, title=" ", text="Kept"))
    assert "100000" in refusal(cast.gm.act(save, title="Long", text="a" * 100_001))
    not_a_picture = SimpleUploadedFile("map.png", b"<svg/>")
    assert "JPEG" in refusal(cast.gm.act(save, title="Map", picture=not_a_picture))
    assert not Page.objects.exists()


def test_an_archived_page_is_kept_for_its_author_and_comes_back(cast, url, write):
    page = write(cast.owner)
    cast.owner.act(f"{page}archive/", on=1)
    assert cast.fellow.get(page).status_code == 404
    assert page not in cast.owner.get(f"{url}journal/").text
    assert page in cast.owner.get(f"{url}journal/?archived").text
    cast.owner.act(f"{page}archive/")
    assert page in cast.fellow.get(f"{url}journal/").text


def test_an_archived_campaigns_journal_is_read_only(cast, url, write):
    page = write(cast.owner)
    cast.campaign.archived = True
    cast.campaign.save()
    assert "archived" in refusal(cast.owner.act(f"{page}save/", title="New", version=0))
    assert "archived" in refusal(cast.owner.act(f"{url}journal/new/save/", title="New"))


def test_a_map_is_upright_uncropped_and_bare(cast, write):
    sideways = Image.new("RGB", (5000, 500), "blue")
    sideways.paste("red", (0, 0, 2500, 500))
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "A camera"  # Orientation 6: the left edge is the top.
    page = write(cast.gm, shared=1, picture=picture(sideways, exif=exif, xmp=b"<x>A place</x>"))
    served = cast.owner.get(handout_of(cast.owner, page)).content
    image = Image.open(BytesIO(served))
    assert image.size == (410, 4096)
    assert image.getpixel((200, 10))[0] > 200
    assert b"A camera" not in served
    assert b"A place" not in served


def test_a_browsers_copy_of_a_picture_is_good_only_while_the_page_is_shared(cast, write):
    page = write(cast.gm, shared=1, picture=picture(Image.new("RGB", (9, 9))))
    address = handout_of(cast.owner, page)
    kept = {"If-None-Match": cast.owner.get(address)["ETag"]}
    assert cast.owner.get(address, headers=kept).status_code == 304
    cast.gm.act(f"{page}share/")
    assert cast.owner.get(address, headers=kept).status_code == 404


def test_pictures_are_limited_and_a_deleted_one_leaves_the_disk(
    cast, write, monkeypatch, django_capture_on_commit_callbacks
):
    monkeypatch.setattr(handouts, "MOST_ON_A_PAGE", 1)
    page = write(cast.gm, picture=picture(Image.new("RGB", (9, 9))))
    another = picture(Image.new("RGB", (5, 5)))
    assert "at most 1" in refusal(cast.gm.act(f"{page}pictures/add/", picture=another))
    files = Handout.objects.values_list("full", "preview").get()
    with django_capture_on_commit_callbacks(execute=True):
        cast.gm.act(f"{handout_of(cast.gm, page)}remove/")
    assert not any(map(default_storage.exists, files))


def test_pinned_pages_are_on_the_gms_dashboard_alone(cast, write, rf, django_assert_num_queries):
    cast.gm.act(f"{write(cast.gm, text='The druid lies', shared=1)}pin/", on=1)
    with django_assert_num_queries(1):
        seen = [
            "The druid lies" in panels.dashboard(rf.get("/"), Viewer(cast.campaign, *who)).bottom
            for who in [(cast.gm.user.pk, True), (cast.owner.user.pk, False), ()]
        ]
    assert seen == [True, False, False]
