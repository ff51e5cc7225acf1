"""Marsh fever has a delay of a day and a potency of 50. Ysolde's Resilience is 50."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.rulebooks import rulebook_of
from rules.clock import DAY, HOUR
from sheets import ledger, store
from sheets.models import Roll
from tests.houserules.editor import Editor
from tests.ogl.heroes import make_hero
from tests.ogl_adventure.steps import do, inflict, let_pass, log, stat, told, undo, words

START = 8 * HOUR  # Of a new campaign's clock.
WINS, LOSES = "40 90", "90 20"
POX = {"name.en": "Pox", "kind": "disease", "vector": "touch", "potency": "60 %", "delay": "6 h"}
POX |= {"damage": "1d3", "location": "head", "drain.0.key": "strength", "drain.0.value": "2"}


def seen_by_players(table, hero):
    pages = ["", "history/", "combat/", "growth/", "ogl/adventure/"]
    found = [words(p.get(hero.url + page)) for p in (table.owner, table.fellow) for page in pages]
    found += [words(table.owner.get(table.url + page)) for page in ("", "log/", "search/?q=fever")]
    found.append(words(table.owner.get(f"{hero.url}ogl/adventure/medicine/")))
    return found


def save(table, entry="new", of="afflictions", **fields):
    return Editor(table).save(f"{of}/{entry}", fields)


def own(table, kind="afflictions"):
    found = getattr(rulebook_of(table.campaign), kind)
    return {key: entry for key, entry in found.items() if key.startswith("house_")}


def test_a_disease_strikes_worsens_and_passes_and_its_damage_then_heals(table, ysolde):
    inflict(table, "marsh_fever", ysolde)
    let_pass(table, 2 * DAY, LOSES, LOSES)
    assert stat(ysolde, "damage.head") == 2
    assert "Applied 2 times" in words(table.owner.get(f"{ysolde.url}ogl/adventure/"))
    case = f"{ysolde.pk}:nurse:marsh_fever"
    assert "+7 to the next" in told(table.owner, ysolde, "medicine", case=case, dice="30 1")
    let_pass(table, 5 * DAY, "57 90")
    story = log(table.fellow, table)
    steps = ["takes effect", "worsens", "the worst is over", "Is rid of", "Head +1, now at 5"]
    places = [story.index(step) for step in steps]
    assert places == sorted(places, reverse=True) and "−1 to every location" in story
    assert stat(ysolde, "damage.head") == 0 and ledger.replay(ysolde) == store.load_sheet(ysolde.pk)


def test_players_see_nothing_of_an_incubation_or_of_its_cure(table, ysolde):
    before = seen_by_players(table, ysolde)
    inflict(table, "marsh_fever", ysolde)
    assert seen_by_players(table, ysolde) == before
    for page in (table.url, f"{table.url}ogl/", f"{ysolde.url}ogl/adventure/"):
        assert "Marsh fever Incubating" in words(table.gm.get(page))
    assert do(table.gm, ysolde, "cure", affliction="marsh_fever").status_code == 204
    assert seen_by_players(table, ysolde) == before


def test_a_disease_shrugged_off_stays_unknown_even_when_the_day_is_undone(table):
    hero = make_hero(
        table.owner.user, table.campaign, stats={"damage.head": 1, "due.healing": START + DAY}
    )
    inflict(table, "marsh_fever", hero)
    let_pass(table, DAY, WINS)
    assert "Marsh fever: no effect" in log(table.gm, table) and not Roll.objects.exists()
    undo(table, table.campaign.entries.get(kind="time_passes"))
    assert stat(hero, "affliction.marsh_fever.stage") == 1
    assert not [page for page in seen_by_players(table, hero) if re.search("(?i)marsh|affli", page)]


@pytest.mark.parametrize(
    ("stats", "start", "minutes", "dice", "expected"),
    [
        ({"damage.head": 6}, {}, DAY, ["10"], "Head +1, now at 0"),
        ({"damage.head": 11, "bleeding.head": 5, "due.bleeding.head": 1}, {}, 5, [], "to death"),
        ({"fatigue": 2}, {"activity": {"activity": "rest"}}, 120, [], "fatigue: Winded"),
        ({}, {"activity": {"activity": "run"}}, 24, ["90"], "Running · Athletics 60 +20 = 80"),
        ({}, {"want": {"need": "shelter", "climate": 0}}, 12 * HOUR, [], "Suffers: Exposure"),
        ({}, {"want": {"need": "food", "climate": 2}}, DAY, ["03"], "Finds what is needed"),
        ({"taming.tame": 9}, {}, 9, ["90"], "It needs another week"),
        ({"magic_spent": 2, "due.magic": 9}, {}, 9, [], "Regains 2 magic points"),
        ({"unconscious": 1, "due.waking": 9}, {}, 9, [], "No longer: Unconscious"),
    ],
)
def test_the_log_tells_all_that_time_brings(table, stats, start, minutes, dice, expected):
    hero = make_hero(table.owner.user, table.campaign, stats=stats)
    for procedure, fields in start.items():
        assert do(table.owner, hero, procedure, **fields).status_code == 204
    let_pass(table, minutes, *dice)
    assert expected in log(table.fellow, table)


def test_several_are_infected_at_once_or_not_at_all(table, ysolde, borel):
    inflict(table, "grey_cough", borel)
    assert "Borel already has it" in words(inflict(table, "grey_cough", ysolde, borel))
    assert not stat(ysolde, "affliction.grey_cough.stage")
    for _ in range(2):
        assert inflict(table, "marsh_fever", ysolde, borel, key="same").status_code == 204
    assert [stat(one, "affliction.marsh_fever.due") for one in (ysolde, borel)] == [START + DAY] * 2
    assert "Choose at least one" in words(inflict(table, "rat_blight"))


def test_the_gm_defines_a_disease_inflicts_it_and_edits_it(table, ysolde):
    save(table, **POX)
    [key] = own(table)
    inflict(table, key, ysolde)
    let_pass(table, 6 * HOUR, f"{LOSES} 2")
    assert "Pox takes effect" in log(table.owner, table) and "STR −2" in log(table.owner, table)
    assert (stat(ysolde, "damage.head"), stat(ysolde, "damage.chest")) == (2, 0)
    save(table, key, **{"name.en": "Red pox", "drain.0.key": "", "damage": ""})
    pox = own(table)[key]
    assert (pox.delay, pox.potency, pox.damage, pox.drain) == (360, 60, None, {})
    page = words(table.owner.get(f"{ysolde.url}ogl/adventure/"))
    assert "Red pox In effect Next test" in page and "Pox takes effect" in page


def test_an_edited_stock_disease_keeps_its_translation(table):
    save(table, "marsh_fever", potency=60)
    fever = rulebook_of(table.campaign).afflictions["marsh_fever"]
    assert (fever.name.fr, fever.potency) == ("Fièvre des marais", 60)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"potency": 120}, "Only magic"),
        ({"potency": 5}, "from 10 to 500, not 5"),
        ({"delay": 0}, "A disease needs a delay"),
        ({"delay": 10**9}, "from 0 to 5256000"),
        ({"damage": "lots"}, "Cannot read"),
        ({"damage": "99D100"}, "Stay within 0 to 1000"),
        ({"name.en": "grey COUGH"}, "already has this name"),
    ],
)
def test_a_disease_that_cannot_be_played_is_refused(table, change, complaint):
    assert complaint in words(save(table, **POX | change))
    assert own(table) == {}


def test_a_poison_with_no_delay_is_resisted_at_once(table, ysolde):
    save(table, **POX | {"kind": "poison", "vector": "inhaled", "delay": 0})
    inflict(table, *own(table), ysolde)
    assert ysolde.entries.last().kind == "resisted" and "Pox" in log(table.owner, table)


def test_the_gm_writes_a_spell_that_can_be_taught(table, ysolde):
    save(table, of="spells", skill="persistence", cost=2, **{"name.en": "<b>Spark</b>"})
    [key] = own(table, "spells")
    assert table.gm.act(f"{ysolde.url}ogl/do/learn-spell/", spell=key).status_code == 204
    for page in (
        f"{ysolde.url}combat/",
        f"{table.url}ogl/",
        f"{table.url}house-rules/spells/{key}/",
    ):
        assert b"&lt;b&gt;Spark" in table.gm.get(page).content


def test_the_party_travels_at_its_slowest_pace(table, ysolde):
    slow = make_hero(table.fellow.user, table.campaign, "Borel", stats={"movement": 2})
    trip = {"travellers": [ysolde.pk, slow.pk], "terrain": "moderate", "kilometres": 14}
    page = table.gm.get(f"{table.url}ogl/travel/", trip)
    # 1.4 km an hour, halved: 20 hours of walking, and a night of 12 between.
    assert "Borel sets the pace" in words(page) and "1 day 8 h" in words(page)
    table.gm.act(f"{table.url}ogl/set-off/", minutes=page.context["journey"]["minutes"])
    table.campaign.refresh_from_db()
    assert table.campaign.clock == START + 32 * HOUR


def test_another_game_has_no_such_page(cast):
    url = cast.campaign.get_absolute_url()
    assert cast.gm.get(f"{url}ogl/").status_code == 404
    assert b'id="desk"' not in cast.gm.get(url).content


def test_a_character_can_leave_with_the_gms_own_disease(table, ysolde):
    save(table, **POX)
    inflict(table, *own(table), ysolde)
    let_pass(table, 6 * HOUR, f"{LOSES} 2")
    table.owner.act(f"{ysolde.url}leave/")
    ysolde.refresh_from_db()
    assert ysolde.campaign is None
    for page in ("", "history/", "ogl/adventure/"):
        assert "Pox takes effect" in words(table.owner.get(ysolde.url + page))


def test_the_pages_cost_no_more_queries_for_a_larger_and_sicker_party(table, ysolde, borel):
    def counts():
        found = []
        own = [f"{ysolde.url}ogl/adventure/{page}" for page in ("", "first-aid/")]
        for url in (*own, table.url, f"{table.url}ogl/"):
            with CaptureQueriesContext(connection) as queries:
                assert table.gm.get(url).status_code == 200
            found.append(len(queries))
        return found

    make_hero(None, table.campaign, "Garin", stats={"damage.head": 2})
    counts()
    before = counts()
    more = [make_hero(None, table.campaign, name, stats={"damage.head": 2}) for name in "ABCD"]
    inflict(table, "marsh_fever", ysolde, borel, *more)
    assert counts() == before
