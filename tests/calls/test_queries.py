from django.db import connection
from django.test.utils import CaptureQueriesContext

from sheets.models import Status
from tests.calls.helpers import ask
from tests.heroes import make_hero


def queries(request):
    with CaptureQueriesContext(connection) as captured:
        assert request().status_code < 400
    return len(captured)


def test_each_further_roll_and_reveal_adds_a_fixed_number_of_queries(
    cast, niamh, conn, monkeypatch
):
    monkeypatch.setattr("rules.dice.ServerDice.roll", lambda self, sides: 42)  # No critical.

    def counts(*heroes):
        call = ask(cast, *heroes, secrecy="blind")
        return [queries(lambda v=v: cast.gm.act(f"{call}{v}/")) for v in ("roll", "reveal")]

    two, three = counts(niamh, conn), counts(niamh, conn, make_hero(cast.owner.user, cast.campaign))
    locks = connection.features.has_select_for_update
    assert [more - fewer for more, fewer in zip(three, two, strict=True)] == [9 + locks, 8 + locks]


def test_the_library_is_read_only_for_a_contest(cast, niamh):
    shelved = make_hero(None, cast.campaign, "Wyrm", Status.NPC)
    url = f"{cast.campaign.get_absolute_url()}calls/new/"
    assert queries(lambda: cast.gm.get(url)) == 6
    form = cast.gm.get(url, {"kind": "opposed", "second-who": shelved.pk}).text
    assert f'<option value="{shelved.pk}" selected>Wyrm' in form
