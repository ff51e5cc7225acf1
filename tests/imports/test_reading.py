import io
import unicodedata
from contextlib import suppress
from datetime import date
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from play.imports import cells
from play.imports.reading import workbook
from play.imports.reading.delimited import decode
from play.imports.reading.table import Headings, column, sheets_in, table_of
from rules import talamh
from rules.pasted_block import read_block
from rules.refusal import Refusal
from tests.imports.bringing import xlsx

HEADINGS = Headings([column("name", "Nom", "Name"), column("price", "Prix", "Price")])
LIST = "Nom;Prix\nÉpée d’été;2,5 PO\nBœuf;3 PO 5 PA\n"
fuzz = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def rows(source):
    table = table_of(sheets_in(source, HEADINGS)[0], HEADINGS, "fr")
    return [list(row.cells.values()) for row in table.rows]


def zipped(parts):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def ods(body):
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f'<office:body><table:table table:name="a">{body}</table:table>'
            "</office:body>",
        }
    )


def ods_row(cell, rows=1):
    return f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'


def ods_cell(text, columns=1, kind='"string"'):
    return (
        f'<table:table-cell table:number-columns-repeated="{columns}" office:value-type={kind}>'
        f"<text:p>{text}</text:p></table:table-cell>"
    )


def tampered(old, new):
    with ZipFile(io.BytesIO(xlsx(a=[["Nom"], ["Arc"]]))) as archive:
        return zipped({name: archive.read(name).replace(old, new) for name in archive.namelist()})


@pytest.mark.parametrize(
    "source",
    [
        LIST,
        LIST.encode("cp1252"),
        LIST.encode("utf-8-sig"),
        LIST.replace(";", "\t").encode("utf-16"),
        LIST.replace("\n", "\r"),
        LIST.replace(";", "\0;", 2).replace("Nom\0", "Nom").encode(),
        unicodedata.normalize("NFD", LIST) + "-----",
        "sep=;\r\n" + LIST,
        "Tarifs, hiver 1204\n;\n" + LIST.replace("\n", ";;\r\n;;\r\n"),
        LIST.replace("Nom;Prix", " NAME ; price : "),
        LIST + "Nom;Prix\n" + ";\n" * 30_000,
        'Nom,Prix\nÉpée d’été,"2,5 PO"\nBœuf,3 PO 5 PA',
        xlsx(a=[[], ["", "Tarifs"], *(["", *line.split(";")] for line in LIST.splitlines())]),
    ],
    ids=range(13),
)
def test_a_list_reads_the_same_however_it_was_saved(source):
    assert rows(source) == [["Épée d’été", "2,5 PO"], ["Bœuf", "3 PO 5 PA"]]


def test_an_ods_file_keeps_its_row_numbers_and_percentages():
    percent = ods_cell("45 %", 2, '"percentage" office:value="0.45"')
    blanks = ods_row('<table:table-cell table:number-columns-repeated="16384"/>', 1_048_000)
    body = ods_row("<table:table-cell/>", 3) + ods_row(ods_cell("Arc") + percent) + blanks
    assert workbook.read(ods(body))[0].rows == [(4, ["Arc", "45 %", "45 %"])]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: ods(ods_row(ods_cell("a"), 10**9)), "past row 20000"),
        (lambda: ods(ods_row(ods_cell("a", 10**9))), "more than 300 columns"),
        (lambda: ods(ods_row(ods_cell("a", 300), 20_000)), "more than 500000 cells"),
        (lambda: ods(ods_row(ods_cell("a" * 9000, 100), 1000)), "holds too much"),
        (lambda: ods(ods_row(ods_cell('<text:s text:c="2000000000"/>'))), "a cell of more"),
        (lambda: tampered(b'<c r="A2"', b'<c r="XFD1048576"'), "past row 20000"),
        (lambda: tampered(b'uniqueCount="2"', b'uniqueCount="9999999999"'), "holds too much"),
        (lambda: tampered(b"<sst ", b'<!DOCTYPE a [<!ENTITY b "c">]><sst '), "damaged"),
        (lambda: zipped({"a.xml": b" " * 41 * 2**20}), "holds too much"),
        (lambda: zipped({"a.xml": "<a>" * 100}), "holds too much"),
        (lambda: tampered(b"<sheets>", b'<sheets><sheet name="b" r:id="rId1"/>'), "holds too much"),
        (lambda: zipped({"word/document.xml": "<a/>"}), "not a spreadsheet"),
        (lambda: xlsx(a=[["Nom"]])[:900], "damaged"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "old XLS"),
        (lambda: bytes(6 * 2**20), "limit is 5 MB"),
        (lambda: "Nom\n" + "a\n" * 20_000, "past row 20000"),
        (lambda: "Nom\n" + "a" * 10_001, "Row 2 has a cell of more"),
        (lambda: 'Nom;Prix\nA;1\n"B;2\nC;3', "Row 3 has a quotation mark"),
        (lambda: "Nom;Prix;Price\nA;1;2", "head the same column"),
        (lambda: "\n\n", "nothing in this list"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(make, cause):
    with pytest.raises(Refusal, match=cause):
        rows(make())


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("45", 45),
        ("45\u202f%", 45),
        ("45,00%", 45),
        ("1 200", 1200),
        ("1.200,00", 1200),
        ("−3", -3),
    ],
)
def test_whole_numbers_as_people_type_them(cell, value):
    assert cells.whole(cell) == value


@pytest.mark.parametrize("cell", ["1.234", "1,000", "0,45", "1/2", "12,5", "1 2", "4%5", "%"])
def test_a_doubtful_number_is_refused(cell):
    with pytest.raises(Refusal):
        cells.whole(cell)


def test_dates_and_errors_are_named_for_what_they_are(desk):
    sheet = [["Nom", "Prix (PO)"], ["A", (date(2027, 2, 1), "d/m")], ["B", "1.234"], ["C", 1.25]]
    problems = desk.preview("gear", xlsx(a=sheet)).problems
    assert list(problems) == [2, 3]
    assert "into a date" in problems[2]
    assert "thousands or decimals" in problems[3]
    broken = tampered(b't="s"><v>1</v>', b't="e"><v>#REF!</v>')
    assert "the error #REF!" in desk.preview("gear", broken).problems[2]


@pytest.mark.parametrize("value", [-1, -1e15, 0, 0.5, 60, 3e6, 1e15, 1e300])
@pytest.mark.parametrize("shown", ["d/m/yy", "[h]:mm"])
def test_no_date_however_odd_passes_for_a_number(desk, value, shown):
    assert desk.preview("gear", xlsx(a=[["Nom", "Prix"], ["A", (value, shown)]])).problems


def test_among_several_sheets_the_list_is_found_or_asked_for(desk):
    one, two = ([["Nom", "Prix"], ["Arc", price]] for price in ("1 PO", "5 PO"))
    assert desk.preview("gear", xlsx(Intro=[["Bonjour"]], Tarifs=one)).study.sheet == "Tarifs"
    assert "Several sheets" in desk.preview("gear", xlsx(Tara=one, Emain=two)).problems
    desk.bring("gear", xlsx(Tara=one, Emain=two), sheet="Emain")
    assert desk.book.items["bow"].price == 500


def jumble(*bits):
    return st.lists(st.sampled_from(bits) | st.text(max_size=3), max_size=25).map("".join)


@fuzz
@given(
    st.binary(max_size=60) | jumble("Nom", "Prix", ";", ",", '"', "\n", "\r", "\t", "sep=", "\0")
)
def test_any_text_is_read_or_refused(source):
    with suppress(Refusal):
        assert all(rows(source))


@fuzz
@given(
    st.sampled_from([b'r="A2"', b't="s"', b"<v>1</v>", b'r="2"', b"<sheetData>", b'r:id="rId1"']),
    jumble('r="', 't="', "A", "0", "-1", "9" * 12, '"', "<v>", "</v>", "e", "d", " ", "<c>", "NaN"),
)
def test_any_damage_to_a_workbook_is_read_or_refused(old, new):
    with suppress(Refusal):
        assert all(rows(tampered(old, new.encode())))


@fuzz
@given(jumble("1", "000", ",", ".", " ", "%", "PO", "FOR", "x", "d", "(", ")", "-", "/", "²", "٣"))
def test_any_cell_is_read_or_refused(cell):
    book = talamh.load()
    for form in (cells.count(0, 99), cells.DICE, cells.price(book, "PO"), cells.arithmetic(book)):
        with suppress(Refusal):
            value = form.read(cell)
            assert not value or form.read(form.write(value)) == value


@fuzz
@given(
    jumble("FOR", "Arc", " 13", "%", "\n", "-\n", ",", "(1D6)", "Armes :", "Nom :", "1H ", " ", "/")
)
def test_any_block_gives_only_figures_that_the_rulebook_knows(text):
    block = read_block(text, [("for", "FOR"), ("arc", "Arc")], lambda name: name == "Arc")
    assert {figure.name for figure in block.figures} <= {"FOR", "Arc"}


WORDS = ["ÉPÉE", "DÉGÂTS", "Œil", "Épée runique", "Fléau d’armes", "1D6+4", "3\u00a0PO", "×2", "½"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@given(cells=st.lists(st.sampled_from(WORDS), min_size=1, max_size=6))
@example(cells=["DÉGÂTS", "PARADE", "Épée runique", "1D6+4"])
def test_a_short_list_of_capitals_and_dice_is_decoded_as_it_was_written(encoding, cells):
    text = "NOM;" + ";".join(cells)
    assert decode(text.encode(encoding)) == text
