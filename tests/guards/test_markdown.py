from html import unescape

import pytest
from django.utils.html import strip_tags

from pages.prose import to_html
from play.printing.story import blocks_of
from sheets.writings import MAX_LENGTH

HOLLOW_TABLE = "|a" * 250 + "\n" + "|-" * 250 + "\n" + "a\n" * 260 + "\n"
COSTLY = {"brackets": "[", "marks": "*_", "tables": HOLLOW_TABLE, "quotes": "> "}


@pytest.mark.parametrize("kind", COSTLY)
def test_a_text_that_would_take_seconds_is_shown_and_printed_as_it_was_typed(kind):
    text = (COSTLY[kind] * MAX_LENGTH)[: MAX_LENGTH - 6] + "<b>end"
    html = to_html(text)
    assert html.startswith("<pre>")
    assert unescape(strip_tags(html)) == f"{text}\n"
    assert "".join(run.text for block in blocks_of(text) for run in block.runs) == text


def test_the_longest_real_text_keeps_its_markup():
    chapter = (
        "## Winter\n\nShe **walked** north, past the half-ruined [inn](https://example.org).\n\n"
        "- Rope: 10 m\n  - *frayed*\n\n| Day | Miles |\n|---|---|\n| 1 | 12 |\n\n"
    )
    count = MAX_LENGTH // len(chapter)
    html = to_html(chapter * count)
    assert [html.count(tag) for tag in ("<strong>", "<table>", "<a ")] == [count] * 3


def test_a_reference_stays_text_and_is_not_repeated():
    text = "[a]: /" + "x" * 1000 + "\n\n" + "[a] " * 1000
    assert to_html(text).count("x" * 1000) == 1
