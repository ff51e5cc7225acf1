"""A sent-back character, confirmed again. With 12 in everything, Fury is 50 and hit points 12."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import gear, talamh
from rules.dice import SeededDice
from rules.outcome import Outcome
from rules.talamh import creation
from sheets import ledger
from sheets.creation.rebuild import rebuild
from sheets.creation.wizard import wizard_of
from sheets.models import Roll, Status
from tests.creation.helpers import STRENGTH, begin

BOOK = talamh.load()


@pytest.fixture
def making(cast):
    making = begin(cast.owner, cast.campaign).plain()
    return making.save("skills", {"skill.singing": "50"}).save("gear", {"item.salt": "5"}).confirm()


def corrected(making, part, key, value):
    def act(sheet):
        after = talamh.correct(sheet, BOOK, part, key, value).sheet
        return Outcome("corrected", after, {"reason": "So", "changes": sheet.changes_to(after)})

    making.happens(act)


def test_what_happened_in_between_is_kept_and_the_rolls_are_the_same(cast, making):
    making.happens(lambda sheet: talamh.hurt(sheet, BOOK, 3))
    making.happens(lambda sheet: talamh.name_skill(sheet, BOOK, "Hurling", "fury"))
    making.happens(lambda sheet: gear.drop(sheet, BOOK, "salt", 2))
    corrected(making, "stats", "trait.fury", 55)
    corrected(making, "skills", "singing", 52)
    corrected(making, "skills", "dancing", None)
    making.reopened(cast.gm)
    making.save("characteristics", {STRENGTH: "14", "characteristic.power": "10"})
    making.save("skills", {"skill.singing": "40"}).save("gear", {"item.salt": "6"})
    making.save("class", do="roll_purse")
    assert 'Fury <span class="faint">54 →</span> <b>59</b>' in making.page("review")
    sheet = making.confirm().sheet
    assert [sheet.stats[key] for key in ("trait.fury", "damage", STRENGTH)] == [59, 3, 14]
    assert sheet.skills["singing"].value == 42 and "dancing" not in sheet.skills
    assert (10, "Hurling", "fury") in sheet.skills.values()
    assert sheet.items["salt"].quantity == 4
    assert making.character.status == Status.PENDING
    assert Roll.objects.count() == 1 and ledger.replay(making.character) == sheet


def test_lowering_a_spent_value_and_raising_it_again_mints_nothing(cast, making):
    corrected(making, "stats", "trait.fury", 2)
    making.happens(lambda sheet: gear.drop(sheet, BOOK, "salt", 4))
    making.happens(lambda sheet: talamh.hurt(sheet, BOOK, 11))
    before = making.sheet
    making.reopened(cast.gm).save("characteristics", {"characteristic.size": "6"})
    low = making.save("gear", {"item.salt": "0"}).confirm().sheet
    assert [low.stats[key] for key in ("trait.fury", "hit_points", "damage")] == [0, 9, 9]
    assert "salt" not in low.items
    making.reopened(cast.gm).confirm()
    making.reopened(cast.gm).save("characteristics", {"characteristic.size": "12"})
    assert making.save("gear", {"item.salt": "5"}).confirm().sheet == before


def test_a_skill_named_since_and_then_bought_counts_its_base_once(cast, making):
    making.happens(lambda sheet: talamh.name_skill(sheet, BOOK, "Hurling", "fury"))
    [key] = (key for key, skill in making.sheet.skills.items() if skill.name)
    corrected(making, "skills", key, 13)
    making.reopened(cast.gm).save("skills", do="name", name="hurling", trait="fury")
    assert making.save("skills", {f"skill.{key}": "40"}).confirm().sheet.skills[key].value == 43


def test_a_new_name_and_the_gms_change_of_class_survive(cast, making):
    fields = {"name": "Gráinne", "clan": "Domhnaill", "people": "ollmhor", "social_class": "serf"}
    assert cast.gm.act(f"{making.url}profile/", **fields).status_code < 300
    assert 'value="Gráinne"' in making.reopened(cast.gm).page("identity")
    character = making.save("skills", {"skill.singing": "55"}).confirm().character
    assert {"name": character.name, **character.profile} == fields


def built(seed):
    return creation.build(creation.complete(creation.Draft(), BOOK, SeededDice(seed)).draft, BOOK)


@given(st.integers(), st.integers(), st.integers(0, 200), st.integers(1, 30))
def test_any_other_build_and_back_again_leaves_the_numbers_as_they_were(one, two, fury, wounds):
    first, second, wizard = built(one), built(two), wizard_of("talamh")
    played = talamh.hurt(first.with_stats({"trait.fury": fury, "coin": 0}), BOOK, wounds).sheet
    assert rebuild(wizard, BOOK, first, first, second, {}) == (second, {})
    there, carry = rebuild(wizard, BOOK, played, first, second, {})
    assert min(there.stats.values()) >= 0
    assert rebuild(wizard, BOOK, there, second, first, carry) == (played, {})
