"""Beside tests/live/test_sockets.py, which has removed members and changed roles."""

from accounts.models import User
from tests.conftest import Person
from tests.guards.markup import SHORT, TYPED, Document
from tests.live.conftest import heard_so_far, host, html_of, listen  # noqa: F401
from tests.live.test_sockets import is_shut, refused

# ruff: noqa: F811


def test_the_admin_hangs_up_on_an_account_that_it_suspends_or_deletes(listen, cast):
    root, pages = Person("root"), [listen(cast.owner), listen(cast.fellow, "table/")]
    User.objects.filter(username="root").update(is_superuser=True)
    root.post(f"/admin/accounts/user/{cast.owner.user.pk}/change/", {"username": "owner"})
    root.post(f"/admin/accounts/user/{cast.fellow.user.pk}/delete/")
    assert all(map(is_shut, pages))
    assert refused(listen, cast.owner)


def test_markup_in_names_reaches_the_table_as_text(listen, cast, niamh):
    type(niamh).objects.update(name=TYPED)
    User.objects.filter(username="owner").update(username=SHORT)
    page = listen(cast.gm)
    cast.owner.act(f"{niamh.url}roll/", subject="skill.bow")
    cast.owner.act(f"{cast.campaign.get_absolute_url()}dice/", expression="2d6")
    told = html_of(*heard_so_far(cast, page))
    assert told.count("&lt;x-typed") >= 2
    assert Document(told).typed == []
