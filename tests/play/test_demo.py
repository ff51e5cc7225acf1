import itertools
import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.urls import resolve

from accounts.models import User
from campaign.models import Campaign
from sheets import ledger
from sheets.models import Character
from tests.conftest import Person
from tests.heroes import sheet_of


def demo(*args):
    printed = StringIO()
    call_command("demo", *args, stdout=printed)
    return printed.getvalue()


def test_the_demo_is_a_lived_in_campaign_of_each_game_whose_pages_all_open(db):
    password = re.search(r"Password: (\S+)", demo())[1]
    names = ["mj", *(f"joueur{n}" for n in range(1, 7)), "visiteur"]
    assert [user.username for user in User.objects.order_by("pk")] == names
    assert all(u.check_password(password) and not u.is_superuser for u in User.objects.all())
    kinds = set(Campaign.objects.earliest("pk").entries.values_list("kind", flat=True))
    assert kinds >= {"test", "heroic", "award", "skill_raised", "hurt", "scenario_ended"}
    assert all(ledger.replay(hero) == sheet_of(hero) for hero in Character.objects.all())
    for name, campaign in itertools.product(("mj", "joueur1"), Campaign.objects.all()):
        assert len(open_each_sort_of_page(Person(name), campaign.get_absolute_url())) > 20


def open_each_sort_of_page(person, start):
    """Follow links, to one page for each route."""
    routes, waiting = {"home"}, [start]
    while waiting:
        url = waiting.pop()
        if (route := resolve(url).view_name) not in routes:
            routes.add(route)
            page = person.get(url, follow=True, headers={"Accept-Language": "fr"})
            assert page.status_code == 200, url
            waiting += reversed(re.findall(r'<a [^>]*href="(/[^"?#.]*)"', page.text))
    return routes


def test_the_demo_never_takes_over_an_account(db):
    User.objects.create_user("MJ", password="my own")
    with pytest.raises(CommandError, match="MJ"):
        demo("--password", "other")
    assert User.objects.get().check_password("my own")


def test_the_button_on_an_empty_home_page_makes_one_campaign_and_no_account(db):
    person = Person("newcomer")
    assert "/sample/" in person.get("/").text
    first, second = (person.act("/sample/")["HX-Redirect"] for _ in range(2))
    assert first == second
    assert "Niamh" in person.get(first).text
    assert (User.objects.count(), Campaign.objects.count()) == (1, 1)
