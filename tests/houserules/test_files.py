import json

import pytest

from campaign.founding import found_campaign
from play.houserules import files
from tests.houserules.editor import LUCK, Editor, words


def file_of(overrides, **header):
    usual = {"format": "tablee-rulebook", "version": 1, "game": "talamh", "overrides": overrides}
    return json.dumps(usual | header).encode()


def test_another_campaign_takes_the_same_rules_after_a_preview(cast, editor):
    editor.must("characteristics/new", LUCK)
    editor.do("remove", "items", "satchel")
    content = editor.gm.get(editor.url + "export/").content
    other = Editor(cast, found_campaign(cast.gm.user, "Elsewhere", "talamh"))
    assert "Characteristics › Luck Added" in words(other.offer(content)) and other.overrides == {}
    other.bring_in(b"\xef\xbb\xbf" + content)
    assert "satchel" not in list(other.book.items)
    assert other.gm.get(other.url + "export/").content == content


def test_what_a_file_lacks_is_removed_and_not_forgotten(editor):
    editor.must("characteristics/new", LUCK)
    editor.bring_in(file_of({"items": {"rope": {"price": 1}}}))
    table = editor.book.characteristics
    assert len(table) == 7 and table["house_luck"].name.en == "Luck"


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"name;price", "not a rulebook file"),
        (b"[" * 100_000, "not a rulebook file"),
        (b" " * (files.MAX_BYTES + 1), "at most 8 MB"),
        (file_of({}, game="ogl"), "is for OGL d100, and the campaign plays Talamh"),
        (file_of({}, version=2), "newer Tablée"),
        (file_of({"items": json.loads("[" * 20 + "]" * 20)}), "nested more than 10"),
        (file_of({"items": None}), "“items” is missing or does not fit"),
        (file_of({"order": {"items": [[]]}}), "“order” is missing or does not fit"),
        (file_of({"wounds": {"light": None}}), "“light” is missing"),
        (file_of({"items": {"rope": {"price": -1}}}), "items.rope.price"),
        (file_of({"items": {"rope": {"name": {"en": "a\0"}}}}), "cannot be stored"),
        (file_of({"removed": {"items": {"bow": True}}}), "needs Bow, which is removed"),
        (file_of({"skills": {"bow": {"trait": "luck"}}}), "Skills › Bow › Heroic trait — “luck”"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_does_not_fit_changes_nothing(editor, content, complaint):
    assert complaint in words(editor.bring_in(content)) and editor.overrides == {}


@pytest.mark.parametrize("table", ["skills", "families"])
def test_an_ogl_file_with_a_misshapen_skill_is_refused(cast, table):
    editor = Editor(cast, found_campaign(cast.gm.user, "Elsewhere", "ogl"))
    assert editor.bring_in(file_of({table: {"lore": 3}}, game="ogl")).status_code == 422
