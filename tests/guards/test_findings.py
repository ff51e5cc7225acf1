"""Odd requests that the crawl cannot make, and what it has found."""

import pytest
from django.test import Client

from tests.accounts.helpers import sign_in
from tests.guards.markup import Document


def test_a_nul_pasted_with_a_text_is_dropped(cast, niamh):
    cast.owner.act(f"{niamh.url}story/save/", text="Une \0lle du clan", version=0)
    assert niamh.writings.get().text == "Une lle du clan"


def test_a_nul_in_an_address_or_a_cookie_names_nothing(cast, niamh):
    assert cast.owner.get(f"{niamh.url}growth/skills/b%00w/").status_code == 404
    page = Client().get("/", headers={"Cookie": r'tablee_session="abcdefgh\000"'})
    assert page.url.startswith("/accounts/login/")


def test_another_charset_cannot_bring_in_a_lone_surrogate(cast, niamh):
    fields = {"key": "k", "version": "0", "text": "a+2AA-"}
    parts = [
        f'--B\r\nContent-Disposition: form-data; name="{n}"\r\n\r\n{v}\r\n'
        for n, v in fields.items()
    ]
    body, kind = "".join(parts) + "--B--\r\n", "multipart/form-data; boundary=B; charset=utf-7"
    cast.owner.generic("POST", f"{niamh.url}story/save/", body, kind)
    assert niamh.writings.get().text == "a+2AA-"


def test_a_name_that_grows_when_it_is_normalised_fits_the_count_of_failures(db):
    assert sign_in(Client(), "ﷺ" * 40, "guess").status_code == 200


@pytest.mark.parametrize("status", [400, 403, 404, 500])
def test_an_error_page_is_under_the_policy_and_needs_nothing_inline(cast, monkeypatch, status):
    monkeypatch.setattr("play.views.home.current_user", lambda request: 1 / 0)
    browser = Client(enforce_csrf_checks=True, raise_request_exception=False)
    browser.cookies = cast.gm.cookies
    page = {
        400: lambda: browser.get("/", headers={"Host": "elsewhere.example"}),
        403: lambda: browser.post("/sample/"),
        404: lambda: browser.get("/nowhere/"),
        500: lambda: browser.get("/"),
    }[status]()
    assert (page.status_code, Document(page.text).inline) == (status, [])
    assert "default-src 'self'" in page["Content-Security-Policy"]


@pytest.mark.parametrize(
    "tag", ["<p style=a>", "<script>", "<a onclick=a>", "<b x-typed>", '<img src="//a">']
)
def test_the_check_of_pages_notices_what_it_is_for(tag):
    document = Document(tag)
    assert document.inline + document.typed == [tag]
