from unittest import mock

import pytest
from django.db import IntegrityError, transaction
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from pages.keys import new_key
from rules.outcome import Outcome
from sheets import ledger
from sheets.models import Entry
from tests.accounts.helpers import at_once
from tests.conftest import Person
from tests.heroes import NIAMH, end_scenario, make_hero, sheet_of

# Shrinking a failure would take minutes.
THROUGH_THE_WEB = settings(
    phases=[Phase.generate], suppress_health_check=[HealthCheck.function_scoped_fixture]
)
numbers = st.integers(1, 100)
skills = st.sampled_from(["bow", "notice", "sword", "forest_whisper"])
items = st.sampled_from(["bow", "bronze_arrow", "club"])
coins = numbers.map("{} cp".format)
ACTIONS = {
    "roll/": {"subject": skills.map("skill.{}".format), "dice": st.integers(1, 12)},
    "talamh/hurt/": {"amount": st.integers(1, 14)},
    "talamh/heal/": {"amount": st.integers(1, 14)},
    "talamh/raise-skill/": {"skill": skills, "dice": numbers},
    "talamh/raise-characteristic/": {"characteristic": st.sampled_from(["size", "power"])},
    "talamh/name-skill/": {"name": st.sampled_from(["Bees", "bées"]), "trait": st.just("fury")},
    "gear/buy/": {"item": items, "quantity": st.integers(1, 30)},
    "gear/sell/": {"item": items, "quantity": st.integers(1, 11)},
    "gear/stow/": {"item": items},
    "gear/pay/": {"coin": coins},
    "gear/give/": {"item": items | st.just(""), "coin": coins},
    "correct/save/": {"row": st.just("stats:trait.prowess"), "value": st.integers(-1, 3)},
}
steps = st.one_of(st.tuples(st.just(url), st.fixed_dictionaries(f)) for url, f in ACTIONS.items())


@settings(THROUGH_THE_WEB, max_examples=25)
@given(st.lists(steps, min_size=5, max_size=15))
def test_after_any_actions_the_entries_add_up_to_the_sheet(cast, actions):
    one, other = (make_hero(cast.owner.user, cast.campaign) for _ in range(2))
    end_scenario(cast, one, fury=3)
    for url, fields in actions:
        answer = cast.gm.act(one.url + url, to=other.pk, reason="Why", **fields)
        assert answer.status_code in (200, 204, 422)
    for hero in (one, other):
        assert ledger.replay(hero) == sheet_of(hero)
    assert cast.gm.get(f"{one.url}history/").status_code == 200


def test_a_value_and_its_entry_are_written_together_or_not_at_all(cast, niamh):
    full_disk = mock.patch.object(Entry.objects, "bulk_create", side_effect=OSError)
    with full_disk, pytest.raises(OSError):
        cast.owner.act(f"{niamh.url}roll/", subject="skill.bow", dice="01")
    assert sheet_of(niamh) == NIAMH


def test_the_database_itself_refuses_a_value_below_zero(cast, niamh):
    def overdraw(sheet):
        return Outcome("paid", sheet.adding({"coin": -201}))

    with pytest.raises(IntegrityError), transaction.atomic():
        ledger.write(cast.owner.user, niamh, new_key(), overdraw)


def test_a_request_with_no_key_changes_nothing(cast, niamh):
    assert cast.owner.act(f"{niamh.url}talamh/hurt/", amount=1, key="").status_code == 422
    assert sheet_of(niamh) == NIAMH


@pytest.mark.django_db(transaction=True)
class TestInParallel:
    def statuses(self, requests):
        people = [Person(name) for name, _url, _fields in requests]
        jobs = [
            lambda person=person, url=url, fields=fields: person.act(url, **fields).status_code
            for person, (_name, url, fields) in zip(people, requests, strict=True)
        ]
        return sorted(at_once(*jobs))

    def test_twenty_requests_against_three_points_let_three_through(self, cast):
        poor = make_hero(cast.owner.user, cast.campaign, stats={"trait.prowess": 0})
        end_scenario(cast, poor, prowess=3)
        request = ("owner", f"{poor.url}talamh/raise-skill/", {"skill": "bow"})
        assert self.statuses([request] * 20) == [204] * 3 + [422] * 17
        assert sheet_of(poor).stats["trait.prowess"] == 0
        assert ledger.replay(poor) == sheet_of(poor)

    def test_the_same_request_twenty_times_spends_one_point(self, cast, niamh):
        end_scenario(cast, niamh)
        request = ("owner", f"{niamh.url}talamh/raise-skill/", {"skill": "bow", "key": "same"})
        assert self.statuses([request] * 20) == [204] * 20
        assert sheet_of(niamh).stats["trait.prowess"] == 60

    def test_one_test_gets_one_heroic_roll(self, cast, niamh):
        cast.owner.act(f"{niamh.url}roll/", subject="skill.oratory", dice="57")
        fields = {"test": niamh.entries.latest("pk").pk, "second": "heroic:blarney", "dice": "42"}
        assert (
            self.statuses([("owner", f"{niamh.url}talamh/second-roll/", fields)] * 8)
            == [200] + [422] * 7
        )
        assert sheet_of(niamh).stats["trait.blarney"] == 49

    def test_gifts_in_both_directions_neither_make_nor_lose_a_coin(self, cast, niamh, conn):
        there = ("owner", f"{niamh.url}gear/give/", {"coin": "9 sp", "to": conn.pk})
        back = ("fellow", f"{conn.url}gear/give/", {"coin": "7 sp", "to": niamh.pk})
        assert set(self.statuses([there, back] * 8)) <= {204, 422}
        assert sheet_of(niamh).stats["coin"] + sheet_of(conn).stats["coin"] == 400

    def test_a_scenario_ended_by_several_taps_ends_and_pays_once(self, cast, niamh):
        url = f"/campaigns/{cast.campaign.pk}/scenarios/{cast.campaign.scenario_id}/award/save/"
        assert self.statuses([("gm", url, {f"{niamh.pk}-fury": 5})] * 6) == [200] * 6
        assert (sheet_of(niamh).stats["trait.fury"], cast.campaign.scenarios.count()) == (43, 2)
