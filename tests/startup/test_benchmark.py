import random
from types import SimpleNamespace

import pytest

from benchmarks.cases import assets_of
from benchmarks.filling import fill
from benchmarks.markup import Markup
from benchmarks.servers import floor_server
from benchmarks.timing import medians
from benchmarks.visitor import Unexpected, Visitor


def test_both_sides_run_in_alternating_tens_and_the_warm_up_is_not_counted():
    calls = []

    def side(name, warm):
        def request():
            calls.append(name)
            return SimpleNamespace(seconds=warm if calls.count(name) > 20 else 99)

        return request

    assert medians(side("ours", 6), side("floor", 2), blocks=1) == (6, 2)
    assert calls == (["ours"] * 10 + ["floor"] * 10) * 3


def test_the_floor_does_its_work_and_a_redirect_is_never_timed_as_a_page(tmp_path):
    with floor_server(tmp_path) as port:
        visitor = Visitor(port)
        with pytest.raises(Unexpected, match="302"):
            visitor.get("/page")
        visitor.get("/login")
        assert visitor.get("/page").body.count(b">Oui</button>") == 60
        assert [visitor.post("/write", {}).body for _ in range(2)] == [b"1", b"2"]
        visitor.connection.close()


def test_scripts_and_styles_are_weighed_and_other_links_are_not():
    page = """<link href="/a.css" rel="stylesheet"><link rel="icon" href="/b.svg">
        <script defer src="/c.js"></script>"""
    assert assets_of(page) == {"/a.css", "/c.js"}


def test_a_button_sends_its_own_form_with_the_values_handed_down_to_it():
    page = Markup(
        "/campaigns/1/",
        """<a href="log/#top">Log</a><form method="get"><button>Search</button></form>
        <div hx-vals='{"round": "2"}'><form id="f" hx-post="fight/roll/">
        <select name="who"><option value="1"><option value="2" selected></select>
        <input type="checkbox" name="secret"><textarea name="note">Mist</textarea>
        <button name="all" value="1">Roll</button><button disabled>No</button></form></div>
        <input form="f" name="bonus" value="5"><input name="elsewhere" value="9">""",
    )
    [button] = page.buttons()
    assert (page.links, button.address) == (["/campaigns/1/log/"], "/campaigns/1/fight/roll/")
    assert fill(button, random.Random(0), boldness=0) == {
        "who": ["2"],
        "note": ["Mist"],
        "bonus": ["5"],
        "round": ["2"],
        "all": ["1"],
    }
