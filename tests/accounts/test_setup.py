from functools import partial

from django.test import Client

from accounts.models import User
from accounts.setup import setup_path
from tests.accounts.helpers import at_once, signed_in_as
from tests.conftest import PASSWORD


def administrators():
    return [user.username for user in User.objects.filter(is_superuser=True)]


def use(path, name, password=PASSWORD):
    return Client().post(path, {"username": name, "password": password})


def test_the_link_makes_an_administrator_once_even_after_plain_accounts(cast):
    path = setup_path()
    assert setup_path() == path
    assert signed_in_as(use(path, "Gwen").client) == "Gwen"
    assert use(path, "Yann").status_code == 404
    assert administrators() == ["Gwen"]
    assert setup_path() is None


def test_opening_the_link_or_a_refused_password_does_not_use_it_up(db, client):
    path = setup_path()
    assert client.get(path).status_code == 200
    assert "too short" in use(path, "Gwen", "k7#").text
    assert use(path, "Gwen").status_code == 302


def test_a_mistyped_link_makes_no_account(db):
    assert use(setup_path()[:-2] + "/", "Gwen").status_code == 404
    assert not User.objects.exists()


def test_the_link_dies_when_an_administrator_is_made_another_way(db):
    path = setup_path()
    User.objects.create_superuser("Gwen")
    assert use(path, "Yann").status_code == 404


def test_an_existing_account_becomes_administrator_only_with_its_password(cast):
    use(setup_path(), "gm", "another-good-one")
    assert administrators() == []
    use(setup_path(), "gm")
    assert administrators() == ["gm"]


def test_of_six_people_using_the_link_at_once_one_gets_an_account(transactional_db):
    path = setup_path()
    responses = at_once(*(partial(use, path, f"Gwen {number}") for number in range(6)))
    assert sorted(response.status_code for response in responses) == [302] + [404] * 5
    assert User.objects.get().is_superuser
