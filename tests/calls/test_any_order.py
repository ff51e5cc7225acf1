import pytest
from django.db import transaction
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from play.calls.models import Attempt, Call
from sheets import ledger
from sheets.models import Entry
from tests.calls.helpers import ask, cards, contest, improve, labour, roll, undo
from tests.heroes import NIAMH, sheet_of

VERBS = ["roll"] * 3 + ["improve", "improve", "reveal/", "close/", "undo", "undo"]
MOVES = st.tuples(st.sampled_from(VERBS), st.integers(0, 11), st.sampled_from(["02", "48", "77"]))


@pytest.mark.parametrize("kind", ["request", "opposed", "passive", "long"])
@settings(
    max_examples=8,
    phases=[Phase.generate],
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(secrecy=st.sampled_from(["", "gm"]), moves=st.lists(MOVES, min_size=8, max_size=14))
def test_after_any_moves_undoing_the_call_leaves_no_trace(cast, niamh, conn, kind, secrecy, moves):
    with transaction.atomic():
        if kind == "request":
            call = ask(cast, niamh, conn, secrecy=secrecy)
        elif kind == "long":
            call = labour(cast, 30, niamh, conn, secrecy=secrecy)
        else:
            call = contest(cast, kind, niamh, conn, secrecy=secrecy)
        opening = Entry.objects.latest("pk").pk
        later = Entry.objects.filter(pk__gt=opening).exclude(kind="undo").exclude(state="undone")
        for verb, pick, dice in moves:
            hero = (conn, niamh)[pick % 2]
            if verb == "roll":
                assert roll(cast.gm, call, hero, dice).status_code in (200, 422)
            elif verb == "improve" and hero.entries.filter(kind="test").exists():
                assert improve(cast.gm, hero, dice).status_code in (200, 422)
            elif verb == "undo" and (entries := list(later.order_by("pk"))):
                entry = entries[pick % len(entries)]
                undo(cast, entry.kind, pk=entry.pk)
            elif verb.endswith("/"):
                assert cast.gm.act(call + verb).status_code == 204
            answers = Attempt.objects.exclude(entry__state="undone").values_list("part")
            assert kind == "long" or len(answers) == len(set(answers))
            assert bool(cards(cast.owner, cast.campaign)) == Call.objects.get().is_open
        undo(cast, "call_made")
        for hero in (niamh, conn):
            assert sheet_of(hero) == ledger.replay(hero) == NIAMH
        assert not later.exists()
        transaction.set_rollback(True)
