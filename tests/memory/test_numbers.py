import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import given
from hypothesis import strategies as st

from pages.keys import new_key
from rules.outcome import Outcome
from rules.sheet import Sheet
from sheets import ledger, lifecycle
from sheets.memory import charts, past
from sheets.memory.numbers import Number
from sheets.models import Status
from tests.heroes import end_scenario, make_hero, words


def steps(response):
    """Each step's move, if it has one, and the value that it leaves. Latest first."""
    cells = re.findall(r'<p class="number">(.*?)</p>', response.text)
    return [re.sub(r"<[^>]+>", "", cell) for cell in cells]


def panel(response):
    return words(response).split("At the table")[0]


def set_fury(cast, hero, value, **filing):
    facts = {"reason": "a curse", "changes": []}
    act = lambda sheet: Outcome("corrected", sheet.with_stat("trait.fury", value), facts)  # noqa: E731
    ledger.write(cast.gm.user, hero, new_key(), act, **filing)


def test_a_trait_tells_where_it_started_and_each_change_since(cast, niamh):
    cast.owner.act(f"{niamh.url}roll/", subject="skill.bow", dice="03")
    cast.owner.act(f"{niamh.url}roll/", subject="skill.bow", dice="50")
    end_scenario(cast, niamh, prowess=4)
    cast.owner.act(f"{niamh.url}talamh/raise-skill/", skill="bow")
    page = cast.fellow.get(f"{niamh.url}growth/stats/trait.prowess/")
    assert steps(page) == ["−1 69", "+4 70", "+5 66", "61"]
    assert "At first 61 Since then +8 Today 69" in words(page)
    assert "Bow 72 03 Critical" in panel(page)


def test_an_undone_change_stays_and_is_marked(cast, niamh):
    cast.owner.act(f"{niamh.url}talamh/hurt/", amount=3)
    cast.gm.act(f"/entries/{niamh.entries.latest('pk').pk}/undo/save/")
    page = cast.owner.get(f"{niamh.url}growth/stats/health/")
    assert steps(page) == ["+3 12", "−3 9", "12"]
    assert re.search(r'id="change-\d+" class="undone"', page.text)


def test_coin_and_gear_explain_themselves(cast, niamh):
    cast.owner.act(f"{niamh.url}gear/pay/", coin="3 PA")
    cast.owner.act(f"{niamh.url}gear/drop/", item="bronze_arrow", quantity=4)
    assert steps(cast.owner.get(f"{niamh.url}growth/items/bronze_arrow/")) == ["−4 6", "10"]
    paid, _start = steps(cast.owner.get(f"{niamh.url}growth/stats/coin/"))
    assert re.findall(r"−?\d+", paid) == ["−3", "1", "7"]


def test_every_link_of_the_sheet_and_of_the_list_opens(cast, niamh):
    linked = lambda url: set(re.findall(r'href="([^"]+/growth/[^"]+)"', cast.owner.get(url).text))  # noqa: E731
    vitals, listed = linked(niamh.url), linked(f"{niamh.url}growth/")
    assert len(vitals) == 5
    assert vitals < listed
    assert {cast.owner.get(url).status_code for url in listed} == {200}
    assert cast.owner.get(f"{niamh.url}growth/skills/nothing/").status_code == 404


def test_hidden_changes_are_one_anonymous_step_that_adds_up(cast, niamh):
    set_fury(cast, niamh, 90, visibility="private")
    set_fury(cast, niamh, 45, visibility="private")
    url = f"{niamh.url}growth/stats/trait.fury/"
    assert steps(cast.owner.get(url)) == ["−45 45", "+52 90", "38"]
    page = cast.fellow.get(url)
    assert steps(page) == ["+7 45", "38"]
    assert "curse" not in page.text


def test_a_held_critical_leaves_no_trace(cast, niamh):
    url = f"{niamh.url}growth/stats/trait.prowess/"
    before = words(cast.owner.get(url))
    cast.gm.act(f"{niamh.url}roll/", subject="skill.bow", secrecy="blind", dice="03")
    assert words(cast.owner.get(url)) == before


def test_a_long_story_is_paged(cast, niamh):
    for value in range(100, 130):
        set_fury(cast, niamh, value)
    url = f"{niamh.url}growth/stats/trait.fury/"
    found = steps(cast.owner.get(url)) + steps(cast.owner.get(f"{url}?page=2"))
    assert [int(step.split()[-1]) for step in found] == [*range(129, 99, -1), 38]


@given(st.lists(st.tuples(st.integers(0, 5), st.booleans()), min_size=1))
def test_the_steps_add_up_whatever_is_hidden(values):
    sheet, changed = Sheet(), []
    for pk, (value, visible) in enumerate(values, start=1):
        after = sheet.with_stat("fury", value)
        changed.append(past.Changed(pk, visible, sheet.changes_to(after)))
        sheet = after
    found = past.steps(changed, Number("stats", "fury", "Fury", "", (("fury", 1),)))
    assert sum(step.by for step in found) == values[-1][0]
    assert all(values[step.entry_id - 1][1] for step in found if step.entry_id)
    assert "??" not in "".join("." if step.entry_id else "?" for step in found)


@pytest.fixture
def two_scenarios(cast, niamh):
    """Fury is 38 at first, 40 at the first end, 43 at the second and 49 today."""
    first = cast.campaign.scenario_id
    set_fury(cast, niamh, 40)
    end_scenario(cast, niamh, fury=3)
    end_scenario(cast, niamh, fury=6)
    cast.owner.act(f"{niamh.url}gear/drop/", item="bow", quantity=1)
    return first


def test_a_past_sheet_shows_what_differs_from_today(cast, niamh, two_scenarios):
    page = cast.fellow.get(f"{niamh.url}past/{two_scenarios}/")
    assert "as it stood when scenario 1 ended" in words(page)
    assert "Fury today 49 40" in words(page)
    assert "Bow today 0 1" in words(page)
    assert page.text.count('class="differs"') == 2
    assert "hx-post" not in page.text


def test_the_chart_has_its_figures_as_text(cast, niamh, two_scenarios):
    page = cast.owner.get(f"{niamh.url}growth/")
    assert "Start 55 52 61 38 1 55 52 61 40 2 55 52 61 43 Today 55 52 61 49" in words(page)
    assert "style=" not in page.text
    french = cast.owner.get(f"{niamh.url}growth/", headers={"Accept-Language": "fr"})
    assert not re.search(r'"\d+,\d+%"', french.text)


def test_there_is_no_past_sheet_of_a_scenario_under_way_or_from_before_joining(cast, two_scenarios):
    late = make_hero(cast.owner.user, cast.campaign, "Late")
    assert "had not joined" in words(cast.owner.get(f"{late.url}past/{two_scenarios}/"))
    cast.campaign.refresh_from_db()
    assert cast.owner.get(f"{late.url}past/{cast.campaign.scenario_id}/").status_code == 404


def test_the_table_never_sees_a_sheet_as_it_was_in_the_gms_reserve(cast):
    first, ready = cast.campaign.scenario_id, make_hero(None, cast.campaign, status=Status.READY)
    set_fury(cast, ready, 987)
    end_scenario(cast)
    set_fury(cast, ready, 50)
    lifecycle.hand_over(cast.gm.user, ready, cast.owner.user, "")
    for path in ("growth/", "growth/stats/trait.fury/", f"past/{first}/"):
        assert "987" in words(cast.gm.get(ready.url + path))
        assert "987" not in words(cast.fellow.get(ready.url + path))


@pytest.mark.parametrize("path", ["growth/", "growth/stats/trait.fury/", "past/{}/"])
def test_more_history_takes_no_more_queries(cast, niamh, two_scenarios, path):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            cast.owner.get(niamh.url + path.format(two_scenarios))
        return len(captured)

    before = queries()
    for _scenario in range(3):
        end_scenario(cast, niamh, fury=1)
    assert queries() == before


@given(st.integers(0, 10**6), st.integers(0, 10**6))
def test_a_scale_covers_its_values_in_a_few_steps(low, span):
    scale = charts.round_scale(low, low + span)
    assert scale[0] <= low <= low + span <= scale[-1]
    assert 2 <= len(scale) <= 7
