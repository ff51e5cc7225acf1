import re

import pytest
from django.urls import reverse

from play.fights.flow import SERVER_DICE
from rules.dice import SeededDice
from rules.gear import items_with
from sheets.creation import drafts
from sheets.creation.quick import random_character
from sheets.models import Character, Status


@pytest.fixture
def bazaar(desk):
    desk.bring("gear", "Nom;Prix\n" + "".join(f"Bibelot n{n}x;1 PC\n" for n in range(400)))
    desk.campaign.refresh_from_db()
    return desk


def wares(page):
    return re.findall(r'<li id="(?:ware|row)-[^>]*data-search="([^"]*)"', page.text)


def test_a_long_shop_shows_a_part_and_searches_the_whole(bazaar):
    hero = random_character(bazaar.gm.user, bazaar.campaign, SERVER_DICE)
    shop = reverse("shop", args=[hero.pk])
    page = bazaar.gm.get(shop)
    assert len(wares(page)) == 200
    assert "bow" in wares(page)
    assert "more items are for sale" in page.text
    assert wares(bazaar.gm.get(shop, {"q": "N399X bibé"})) == ["bibelot n399x"]


def test_the_wizards_long_shop_keeps_the_basket_in_view(bazaar):
    user, dice = bazaar.gm.user, SeededDice(1)
    draft = drafts.start(user, bazaar.campaign, "talamh", "random", "k", dice).character.draft
    draft.data["choices"] |= {"basket": {"bow": 1}}
    draft.save()
    page = bazaar.gm.get(reverse("creation_step", args=[draft.pk, "gear"]), {"q": "n399x"})
    assert sorted(wares(page)) == ["bibelot n399x", "bow"]


def test_npcs_do_not_count_against_a_persons_characters(desk, monkeypatch):
    monkeypatch.setattr(drafts, "MAX_CHARACTERS", 2)
    desk.bring("npcs", "Nom\nA\nB\nC")
    desk.bring("characters", "Nom\nD\nE")
    assert desk.preview("characters", "Nom\nF").confirm().status_code == 422
    assert Character.objects.filter(status=Status.READY).count() == 2


def test_npcs_find_their_weapons_without_going_through_the_catalogue_again(bazaar):
    bazaar.preview("npcs", "Nom;Arme\nPremier;bronze épée")
    before = items_with.cache_info()
    rows = "".join(f"Garde {n};bronze épée\n" for n in range(20))
    assert bazaar.preview("npcs", "Nom;Arme\n" + rows).verdicts == ["new"] * 20
    after = items_with.cache_info()
    assert after.misses == before.misses and after.hits >= before.hits + 20
