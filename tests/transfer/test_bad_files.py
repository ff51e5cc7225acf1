"""A file is refused with its cause, and leaves nothing behind."""

import random
from copy import deepcopy
from datetime import timedelta
from io import BytesIO
from zipfile import ZIP_BZIP2, ZipFile

import pytest
from django.core.files.storage import default_storage
from django.utils import timezone
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from PIL import Image

from campaign.models import Campaign
from pages.keys import new_key
from play.transfer import format as fmt
from play.transfer.incoming import arrivals
from play.transfer.models import Arrival, Stage, StandIn
from rules import gear
from sheets import ledger, portraits
from sheets.models import Character, Entry
from tests.heroes import BOOK, words
from tests.transfer.files import bring, confirm, export, opened, picture, send, zipped
from tests.transfer.lived import lived_in


@pytest.fixture
def members(cast, niamh):
    portraits.set_portrait(niamh, portraits.encode(picture()))
    ledger.write(cast.owner.user, niamh, new_key(), lambda sheet: gear.earn(sheet, BOOK, 3))
    cast.gm.act(f"{cast.campaign.get_absolute_url()}pause/", paused="1")
    return opened(export(cast.gm, cast.campaign))


def census():
    stored = sorted(default_storage.listdir("portraits")[1])
    return [model.objects.count() for model in (Campaign, Character, Entry)], stored


def setting(*path_and_value):
    *path, last, value = path_and_value

    def edit(members):
        for step in path:
            members = members[step]
        members[last] = value

    return edit


def nested(depth):
    return {"a": nested(depth - 1)} if depth else {}


EDITS = {
    "comes from a newer Tablée (format 2,": setting("manifest.json", "version", 2),
    "does not know the game “chess”": setting("manifest.json", "game", "chess"),
    "not a whole character or campaign file": setting("campaign", []),
    "entries.jsonl, line 2: it is not JSON": setting("entries", 1, "{oops"),
    "line 1: it is nested more than 20": setting("entries", 0, "facts", nested(30)),
    "line 2: it is nested more than 20": setting("entries", 1, "[" * 100_000),
    "missing or unknown: colour": setting("characters", 0, "colour", "red"),
    "“name” has a value": setting("characters", 0, "name", "x" * 81),
    "a character that cannot be stored": setting("characters", 0, "name", "a\0"),
    "a number that is too large": setting("entries", 0, "facts", {"a": float("nan")}),
    "“created_at” has a value": setting("entries", 0, "created_at", "yesterday"),
    "does not have before it (character 2)": setting("entries", 1, "character", 2),
    "does not have before it (entry 3)": setting("entries", 1, "about", 3),
    "adds up to, for “coin”": setting("sheets", 0, "stats", "coin", 9999),
    "“coin” does not start from": setting("entries", 1, "changes", 0, "before", 5),
    "line 2: its content cannot be read (KeyError: 'wished')": setting(
        "entries", 1, "kind", "wished"
    ),
    "line 3: “was” has a value": setting("entries", 2, "facts", "was", {"game": "ogl"}),
    "revisions.jsonl, line 1": setting("revisions", [{"id": 1, "overrides": {"coins": 3}}]),
    "../secret_key is missing": setting("characters", 0, "portrait", "../secret_key"),
    "portraits/1.webp is damaged": setting("portraits/1.webp", b"<svg/>"),
    "4096 pixels a side": setting("portraits/1.webp", picture((5000, 10)).read()),
}


@pytest.mark.parametrize("cause", EDITS)
def test_the_check_names_the_cause(cast, members, cause):
    EDITS[cause](members)
    before, response = census(), send(cast.stranger, zipped(members))
    assert response.status_code == 422
    assert cause in words(response)
    assert (census(), Arrival.objects.count()) == (before, 0)


def test_several_problems_are_listed_together(cast, members):
    members["characters"][0]["retired"] = "no"
    members["scenarios"][0]["number"] = -1
    page = words(send(cast.stranger, zipped(members)))
    assert "scenarios.jsonl, line 1: “number”" in page
    assert "characters.jsonl, line 1: “retired”" in page


def test_what_is_not_a_whole_zip_is_refused(cast, members):
    content, other = zipped(members), BytesIO()
    with ZipFile(other, "w", ZIP_BZIP2) as archive:
        archive.writestr("manifest.json", "{}")
    for bad in (b"Nom;FOR\n", content[: len(content) // 2], other.getvalue()):
        assert "not a whole character or campaign file" in words(send(cast.stranger, bad))
    at = content.index(b"entries.jsonl") + 40
    flipped = content[:at] + bytes([content[at] ^ 255]) + content[at + 1 :]
    assert "damaged" in words(send(cast.stranger, flipped))


@pytest.mark.parametrize(
    ("limit", "cause"),
    [("LARGEST_FILE", "This file is larger"), ("LARGEST_UNPACKED", "Unpacked, this file")],
)
def test_a_file_past_a_limit_of_size_is_refused(cast, members, monkeypatch, limit, cause):
    monkeypatch.setattr(fmt, limit, 1000)
    assert cause in words(send(cast.stranger, zipped(members)))


@pytest.mark.parametrize(
    ("count", "cause"), [(1_000_001, "more than the limit of 1000000"), (2, "number of lines")]
)
def test_the_manifests_count_is_checked(cast, members, count, cause):
    members["manifest.json"]["rows"]["entries"] = count
    assert cause in words(send(cast.stranger, zipped(members, recount=False)))


LATE = {
    "two lines for the same thing": lambda m: m["scenarios"].append(m["scenarios"][0] | {"id": 2}),
    "The pages of “Niamh” cannot be drawn": setting(
        "drafts", [{"id": 1, "character": 1, "data": {}, "built": []}]
    ),
}


@pytest.mark.parametrize("cause", LATE)
def test_a_problem_found_while_writing_leaves_nothing(cast, members, cause):
    LATE[cause](members)
    before = census()
    assert cause in words(confirm(cast.stranger, send(cast.stranger, zipped(members)).url))
    assert census()[0] == before[0]
    assert not cast.stranger.user.memberships.exists()
    assert set(StandIn.objects.values_list("name", flat=True)) <= {"?"}


def test_a_failed_import_spares_the_names_that_sign_an_earlier_one(cast, members):
    copy = bring(cast.fellow, zipped(members))
    signed = list(copy.entries.values_list("actor__username", flat=True))
    LATE["The pages of “Niamh” cannot be drawn"](members)
    confirm(cast.stranger, send(cast.stranger, zipped(members)).url)
    assert "owner (import)" in signed
    assert list(copy.entries.values_list("actor__username", flat=True)) == signed


def test_a_preview_writes_nothing_and_can_be_cancelled(cast, members):
    before, preview = census(), send(cast.stranger, zipped(members)).url
    page = words(cast.stranger.get(preview))
    assert "The mists of Navel" in page
    assert "Niamh owner" in page
    stored = Arrival.objects.get().file
    cast.stranger.act(f"{preview}cancel/")
    assert (census(), Arrival.objects.count(), default_storage.exists(stored)) == (before, 0, False)


def test_a_second_submit_and_a_second_import_make_no_duplicate(cast, members):
    preview = send(cast.stranger, zipped(members)).url
    first, second = (confirm(cast.stranger, preview).redirect_chain[-1][0] for _twice in range(2))
    again = send(cast.stranger, zipped(dict(reversed(members.items()))))
    assert first == second == again.url
    assert Campaign.objects.count() == 2


def test_what_a_stopped_server_left_is_cleared_and_the_import_can_be_tried_again(
    cast, members, monkeypatch
):
    def stop(*_):
        raise KeyboardInterrupt

    preview = send(cast.stranger, zipped(members)).url
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(arrivals, "_hand_over", stop)
        arrivals.carry_out(Arrival.objects.get(), cast.stranger.user, 1)
    assert "Importing" in words(confirm(cast.stranger, preview))
    assert "The mists" not in words(cast.stranger.get("/"))
    Arrival.objects.update(touched_at=timezone.now() - timedelta(minutes=11))
    cast.stranger.get(preview)
    assert (Campaign.objects.count(), Arrival.objects.get().stage) == (1, Stage.CHECKED)
    confirm(cast.stranger, preview)
    assert "The mists" in words(cast.stranger.get("/"))


def test_a_picture_is_encoded_again(cast, members):
    members["portraits/1.webp"] = picture(kind="JPEG", comment=b"<script>").read()
    portrait = bring(cast.stranger, zipped(members)).characters.get().portrait
    with default_storage.open(portrait) as stored:
        assert b"<script>" not in stored.read()
        assert Image.open(stored).format == "WEBP"


def places(value, path=()):
    inner = value.items() if isinstance(value, dict) else enumerate(value)
    for key, held in inner:
        yield (*path, key)
        if isinstance(held, dict | list):
            yield from places(held, (*path, key))


@pytest.mark.slow
@pytest.mark.parametrize("game", ["talamh", "ogl", "redon"])
def test_any_damage_is_refused_or_leaves_pages_that_open(db, game):
    gm, _players, campaign = lived_in(game)
    sound = opened(export(gm, campaign))
    tables = [name for name, rows in sound.items() if "." not in name and rows]

    @settings(max_examples=25, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(st.integers().map(random.Random))
    def damage(chance):
        members, table = deepcopy(sound), chance.choice([*tables, *["entries", "steps"] * 6])
        path = chance.choice(list(places(members[table])))
        setting(table, *path, chance.choice([None, "x", -1, 0, 3, 10**9, [], {}, True]))(members)
        sent = send(gm, zipped(members))
        assert sent.status_code in (302, 422)
        if sent.status_code == 302 and sent.url.startswith("/import/"):
            address = confirm(gm, sent.url).redirect_chain[-1][0]
            for page in ("log/?q=e", "fight/", "table/") * address.startswith("/campaigns/"):
                assert gm.get(address + page).status_code == 200

    damage()
