import csv
import shutil
import subprocess
from io import StringIO
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from play.transfer.out.tables import inert
from tests.heroes import end_scenario, make_hero
from tests.transfer.files import download

DANGEROUS = ("=", "+", "-", "@")


def table(person, address, delimiter=","):
    content = download(person, address)
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(StringIO(content.decode("utf-8-sig")), delimiter=delimiter))


def test_a_roll_is_a_row_with_its_figures(cast, niamh):
    cast.owner.act(f"{niamh.url}roll/", subject="skill.bow", dice="57")
    [row] = table(cast.fellow, f"{cast.campaign.get_absolute_url()}rolls.csv")
    told = [row[name] for name in ("Character", "Played by", "Scenario", "Outcome", "Typed in")]
    assert told == ["Niamh", "owner", "1", "Success", "yes"]
    assert (row["Die result"], row["Score"]) == ("57", "72")


def test_in_french_the_separator_is_a_semicolon(cast, niamh):
    cast.owner.act(f"{niamh.url}roll/", subject="skill.bow", dice="57")
    cast.owner.cookies["tablee_language"] = "fr"
    [row] = table(cast.owner, f"{niamh.url}rolls.csv", ";")
    assert (row["Personnage"], row["Action"]) == ("Niamh", "Arc 72")


def test_each_reader_gets_the_rolls_that_they_may_see(cast, niamh):
    for secrecy in ("", "gm", "blind"):
        cast.owner.act(f"{niamh.url}roll/", subject="skill.bow", secrecy=secrecy)
    for address in (cast.campaign.get_absolute_url(), niamh.url):
        people = (cast.fellow, cast.owner, cast.gm)
        assert [len(table(one, f"{address}rolls.csv")) for one in people] == [1, 2, 3]


def test_experience_adds_up_to_the_balance(cast, niamh):
    end_scenario(cast, niamh, fury=4)
    rows = table(cast.owner, f"{niamh.url}experience.csv")
    fury = [(row["Gain or loss"], row["Balance"]) for row in rows if row["Experience"] == "Fury"]
    assert fury == [("38", "38"), ("4", "42")]


@given(st.text('=+-@,;\t\r\n "a1', max_size=12), st.sampled_from(",;"), st.sampled_from(",;\t"))
def test_no_cell_is_a_formula_even_if_read_with_another_separator(text, written, read):
    file = StringIO(newline="")
    csv.writer(file, delimiter=written).writerow(["2027", inert(text), "end"])
    cells = [
        cell for row in csv.reader(StringIO(file.getvalue(), ""), delimiter=read) for cell in row
    ]
    assert not [cell for cell in cells if cell.lstrip(" ").startswith(DANGEROUS)]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_a_spreadsheet_reads_a_name_as_text(cast, tmp_path):
    hero = make_hero(cast.owner.user, cast.campaign, "=6*7,=Éire")
    cast.owner.act(f"{hero.url}roll/", subject="skill.bow", dice="57")
    (tmp_path / "rolls.csv").write_bytes(download(cast.owner, f"{hero.url}rolls.csv"))
    command = ["soffice", f"-env:UserInstallation={tmp_path.as_uri()}/profile", "--headless"]
    command.append("--infilter=CSV:44,34,76")  # Commas, double quotes, UTF-8.
    subprocess.run([*command, "--convert-to", "ods", "rolls.csv"], cwd=tmp_path, check=True)
    with ZipFile(tmp_path / "rolls.ods") as book:
        content = book.read("content.xml").decode()
    assert "table:formula" not in content
    assert "=Éire" in content
    assert 'office:value="57"' in content
