import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

from play.printing import documents
from play.printing.blank import blank_sheet
from play.printing.story import Run, blocks_of
from play.printing.typesetting import typeset
from sheets.models import Writing
from sheets.writings import MAX_LENGTH
from tests.heroes import BOOK
from tests.printing.reading import opened, pages, text


def test_markdown_is_laid_out_and_everything_else_stays_text(cast, niamh):
    story = """# Youth
Born **in the *mist***, see [the map](https://example.org/m).

3. third
   - inner

> #read("look.typ") <b>bold</b> $x$

| Kin | Age |
|---|---|
| Aoife | 61 |
"""
    Writing.objects.create(character=niamh, text=story)
    assert (
        "Youth Born in the mist, see the map (https://example.org/m). 3. third • inner "
        '#read("look.typ") <b>bold</b> $x$ Kin Age Aoife 61'
    ) in text(cast.owner.get(f"{niamh.url}sheet.pdf"))


def test_styles_nest_and_end():
    [block] = blocks_of("a **b *c*** ~~d~~\ne")
    assert [run for run in block.runs if run.text.strip(" ")] == [
        *(Run("a ", []), Run("b ", ["bold"]), Run("c", ["bold", "italic"])),
        *(Run("d", ["struck"]), Run("\n", []), Run("e", [])),
    ]


def test_a_paragraph_of_countless_styles_is_split_and_loses_nothing():
    blocks = blocks_of("*a* b " * 1000)
    assert max(len(block.runs) for block in blocks) <= 240
    assert "".join(run.text for block in blocks for run in block.runs) == ("a b " * 1000).strip()


def test_a_story_of_too_many_pieces_stops_and_says_so(cast, niamh, monkeypatch):
    monkeypatch.setattr(documents, "PIECES", 6)
    Writing.objects.create(character=niamh, text="One.\n\nTwo.\n\nThree.\n\nFour.")
    found = text(cast.owner.get(f"{niamh.url}sheet.pdf"))
    assert "One. Two. Three. The story is too long" in found


PIECES = [
    *"\n\n\t\x00*_`#>|[]()\\$@é字🐉",
    "\n- ",
    "\n1. ",
    "\n|a|b|\n|-|-|\n",
    "\n```",
    "---",
    "  ",
]


@pytest.mark.slow
@settings(max_examples=15, derandomize=True, deadline=None, phases=[Phase.explicit, Phase.generate])
@given(st.lists(st.sampled_from(PIECES), min_size=5, max_size=60).map("".join))
@example("#\n\n-\n\n>\n\n```\n```\n\n||\n|-|\n\n[]()")
@example(">" * 200 + " a\n\n" + "*" * 300 + "a" + "*" * 300)
def test_any_story_can_be_typeset(story):
    blank = blank_sheet("talamh", BOOK)
    sheet = type(blank)("Niamh", "", blank.figures, story=story)
    made = typeset("sheets", lambda: documents.sheets("Niamh", "talamh", BOOK, "", [sheet]))
    assert made.startswith(b"%PDF")


@pytest.mark.slow
def test_the_longest_story_is_printed_to_its_last_word(cast, niamh):
    chapter = "## A chapter\n\n" + "She walked over the moor. " * 40 + "\n\n"
    story = (chapter * 200)[: MAX_LENGTH - 9] + " Finis."
    Writing.objects.create(character=niamh, text=story)
    found = pages(cast.owner.get(f"{niamh.url}sheet.pdf"))
    assert "Finis." in found[-1]
    assert " ".join(found).count("moor.") == story.count("moor.")


@pytest.mark.parametrize("sign", ["🐺", "ไ"])
def test_an_emoji_or_a_letter_that_no_font_has_leaves_a_mark(cast, niamh, sign):
    def ink(story):
        Writing.objects.update_or_create(character=niamh, defaults={"text": story})
        drawn = (page.render().to_pil() for page in opened(cast.owner.get(f"{niamh.url}sheet.pdf")))
        return sum(sum(picture.convert("L").histogram()[:200]) for picture in drawn)

    assert ink(f"A {sign * 9}") > ink("A") + 50
