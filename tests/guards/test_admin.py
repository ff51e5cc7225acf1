import pytest
from django.test import Client

from accounts.models import User
from sheets import ledger
from tablee.admin import site
from tests.accounts.helpers import sign_in
from tests.conftest import Person
from tests.guards.markup import Document
from tests.heroes import sheet_of, words

LIST = "/admin/accounts/user/"


@pytest.fixture
def root(cast):
    person = Person("root")
    User.objects.filter(username="root").update(is_superuser=True)
    return person


def change(root, person, **fields):
    usual = {"username": person.user.username, "is_active": "on"}
    values = {name: value for name, value in (usual | fields).items() if value}
    return root.post(f"{LIST}{person.user.pk}/change/", values)


def test_the_admin_is_linked_for_administrators_alone(cast, root):
    assert 'href="/admin/"' in root.get("/accounts/").text
    assert 'href="/admin/"' not in cast.gm.get("/accounts/").text


def test_the_admin_has_no_sign_in_page_of_its_own(cast):
    assert cast.visitor.get("/admin/").url == "/accounts/login/?next=/admin/"
    assert cast.visitor.post("/admin/login/", {"username": "gm"}).status_code == 404


def test_accounts_are_all_that_the_admin_knows(root, niamh):
    assert list(site._registry) == [User]
    assert root.get(f"/admin/sheets/character/{niamh.pk}/change/").status_code == 404


def test_the_admin_has_nothing_that_the_policy_would_block(cast, root):
    one = f"{LIST}{cast.owner.user.pk}"
    for url in (LIST, f"{one}/change/", f"{one}/history/", f"{one}/delete/"):
        page = root.get(url)
        assert (page.status_code, Document(page.text).inline) == (200, [])
        assert "default-src 'self'" in page["Content-Security-Policy"]


def test_a_search_ignores_case_even_with_accents(root):
    Person("Éloïse")
    assert "Éloïse" in words(root.get(LIST, {"q": "ÉLOÏ"}))
    assert "fellow" not in words(root.get(LIST, {"q": "ÉLOÏ"}))


def test_a_renamed_person_signs_in_under_the_new_name_only(cast, root):
    change(root, cast.owner, username="  Maé  Le Goff")
    assert sign_in(Client(), "MAÉ LE GOFF").status_code == 302
    assert sign_in(Client(), "owner").status_code == 200


def test_another_spelling_of_a_taken_name_is_refused(cast, root):
    assert "Another account has that name." in words(change(root, cast.owner, username="FELLOW"))


def test_a_suspended_account_is_signed_out_and_stays_out(cast, root):
    change(root, cast.owner, is_active="")
    assert cast.owner.get("/").url.startswith("/accounts/login/")
    assert sign_in(Client(), "owner").status_code == 200


def test_a_promoted_account_gets_in_and_a_demoted_one_does_not(cast, root):
    change(root, cast.owner, is_superuser="on")
    assert cast.owner.get(LIST).status_code == 200
    change(root, cast.owner)
    assert cast.owner.get(LIST).status_code == 403


def test_an_administrator_cannot_lock_themselves_out(root):
    assert change(root, root, is_active="").status_code == 302
    assert root.post(f"{LIST}{root.user.pk}/delete/").status_code == 404
    assert root.get(LIST).status_code == 200


def test_unlocking_lets_somebody_try_again(cast, root):
    for _ in range(8):
        sign_in(cast.visitor, "owner", "not-the-password")
    assert sign_in(cast.visitor, "owner").status_code == 429
    root.post(LIST, {"action": "unlock", "_selected_action": cast.owner.user.pk})
    assert sign_in(cast.visitor, "owner").status_code == 302


def test_deleting_an_account_leaves_its_sheet_as_the_ledger_has_it(cast, root, niamh):
    before = sheet_of(niamh)
    root.post(f"{LIST}{cast.owner.user.pk}/delete/")
    assert not User.objects.filter(username="owner").exists()
    assert sheet_of(niamh) == before == ledger.replay(niamh)
    assert "?" not in words(root.get(LIST)).split()


def test_a_tables_only_gm_is_not_deleted_and_the_page_says_why(cast, root):
    page = root.post(f"{LIST}{cast.gm.user.pk}/delete/", follow=True)
    assert "gm is the only GM of “The mists of Navel”" in words(page)
    assert User.objects.filter(username="gm").exists()


def test_accounts_cannot_be_deleted_in_bulk(cast, root):
    chosen = {"_selected_action": cast.stranger.user.pk, "post": "yes"}
    root.post(LIST, {"action": "delete_selected", **chosen})
    assert User.objects.filter(username="stranger").exists()


@pytest.mark.parametrize(
    "tail",
    ["?q=%00", "?o=99.x", "?p=-1", "?password__startswith=m", "x/change/", f"{'9' * 30}/delete/"],
)
def test_an_odd_address_in_the_admin_is_no_server_error(root, tail):
    page = root.get(LIST + tail)
    assert page.status_code in (200, 302, 400, 404)
    assert "password" not in tail or page.status_code != 200
