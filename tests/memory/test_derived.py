from pages.keys import new_key
from rules.outcome import Outcome
from rules.sheet import Skill
from sheets import ledger
from tests.heroes import words
from tests.memory.test_numbers import steps
from tests.ogl import heroes as ogl
from tests.redon import heroes as redon


def change(cast, hero, edit, **filing):
    facts = {"reason": "a curse", "changes": []}
    act = lambda sheet: Outcome("corrected", edit(sheet), facts)  # noqa: E731
    ledger.write(cast.gm.user, hero, new_key(), act, **filing)


def test_attack_tells_of_levels_and_of_a_value_typed_over_it(cast):
    ulrich = redon.make_hero(cast.owner.user, redon.redon_campaign(cast))
    typing = f"{ulrich.url}redon/do/override/"
    change(cast, ulrich, lambda sheet: sheet.with_stat("raised.attack", 1))
    change(cast, ulrich, lambda sheet: sheet.with_stat("coin", 1))
    cast.owner.act(typing, subject="attack", value="15")
    cast.owner.act(typing, subject="attack", value="15", clear=1)
    explained = lambda key: steps(cast.owner.get(f"{ulrich.url}growth/stats/{key}/"))  # noqa: E731
    assert f'href="{ulrich.url}growth/stats/attack/"' in cast.owner.get(ulrich.url).text
    assert explained("attack") == ["−3 12", "+3 15", "+1 12", "11"]
    assert [explained(key) for key in ("parry", "hit_points", "save.spells")] == [
        ["9"],
        ["26"],
        ["5"],
    ]


def test_an_aptitude_named_later_has_no_score_before(cast):
    ulrich = redon.make_hero(cast.owner.user, redon.redon_campaign(cast))
    best = Skill(len(redon.BOOK.ranks.penalties), "Juggling", "dexterity")
    change(cast, ulrich, lambda sheet: sheet.with_skill("juggling", best))
    score = 14 - redon.BOOK.ranks.penalties[-1]
    page = cast.owner.get(f"{ulrich.url}growth/stats/skill.juggling/")
    assert steps(page) == [f"+{score} {score}", "0"]
    assert "Aptitude scores" in words(cast.owner.get(f"{ulrich.url}growth/"))


def test_ogl_attributes_follow_the_characteristics(cast):
    ysolde = ogl.make_hero(cast.owner.user, ogl.ogl_cast(cast).campaign)
    change(cast, ysolde, lambda sheet: sheet.with_stat("characteristic.size", 17))
    explained = lambda key: steps(cast.owner.get(f"{ysolde.url}growth/stats/{key}/"))  # noqa: E731
    assert explained("hit_points.chest") == ["+1 8", "7"]
    assert explained("damage_modifier") == ["↑ +1D4", "+1D2"]
    assert explained("strike_rank") == ["13"]
