import random
from collections import Counter
from fractions import Fraction
from itertools import accumulate
from math import comb

import pytest

from campaign.viewer import Viewer
from play.journal import luck
from play.transfer.accounts import delete_account
from rules.dice import fairness
from rules.dice.fairness import Verdict
from sheets.models import Character, Status
from tests.heroes import make_hero, words
from tests.journal.test_search import roll


@pytest.mark.parametrize(
    ("degrees", "statistic", "tail"),
    [
        (1, 3.841, 0.05),
        (2, 5.991, 0.05),
        (9, 16.919, 0.05),
        (9, 21.666, 0.01),
        (9, 27.877, 0.001),
        (10, 23.209, 0.01),
        (9, 0, 1),
    ],
)
def test_the_tail_agrees_with_the_tables_of_critical_values(degrees, statistic, tail):
    assert fairness.chi_squared_tail(statistic, degrees) == pytest.approx(tail, rel=1e-3)


@pytest.mark.parametrize("rolls", [1, 7, 50, 333])
def test_the_band_is_the_binomials_central_95_percent(rolls):
    ways = (comb(rolls, n) * 9 ** (rolls - n) for n in range(rolls + 1))
    below = [Fraction(total, 10**rolls) for total in accumulate(ways)]
    expected = [next(n for n, p in enumerate(below) if p >= Fraction(q, 40)) for q in (1, 39)]
    assert list(fairness.band(rolls, 10)) == expected


def verdicts(rolls, weights, tries):
    chance = random.Random(1)
    tallies = (Counter(chance.choices(range(10), weights, k=rolls)) for _ in range(tries))
    return Counter(fairness.verdict([tally[n] for n in range(10)]) for tally in tallies)


def test_a_fair_die_is_hardly_ever_accused_even_on_the_fewest_rolls():
    found = verdicts(50, [1] * 10, 10_000)
    assert found[Verdict.SUSPECT] <= 25
    assert found[Verdict.FAIR] >= 9850


def test_a_loaded_die_is_caught_but_never_on_a_few_rolls():
    assert verdicts(300, [3] + [1] * 9, 200)[Verdict.SUSPECT] >= 190
    assert fairness.verdict([49] + [0] * 9) == Verdict.TOO_FEW


def test_rolls_are_counted_by_person_and_source_among_those_that_the_viewer_sees(cast, url, niamh):
    def counted(person, is_gm=False):
        found = luck.tallies(Viewer(cast.campaign, person.user.pk, is_gm))
        return {(t.name, t.typed): t.counts if t.typed else t.rolls for t in found}

    for dice in ("01", "10", "11", "00", "", "55"):
        roll(cast.owner, niamh, dice)
    cast.gm.act(f"/entries/{niamh.entries.latest('pk').pk}/undo/save/")
    roll(cast.gm, make_hero(None, cast.campaign, "Wyrm", Status.NPC), "45")
    roll(cast.owner, niamh, "", secrecy="blind")
    own = {("owner", True): (2, 1, 0, 0, 0, 0, 0, 0, 0, 1), ("owner", False): 1}
    assert counted(cast.fellow) == counted(cast.owner) == own
    assert counted(cast.gm, True) == own | {("gm", True): (0, 0, 0, 0, 1, 0, 0, 0, 0, 0)}
    cast.gm.act(f"/entries/{niamh.entries.latest('pk').pk}/reveal/")
    assert counted(cast.fellow) == own | {("owner", False): 2}
    page = words(cast.fellow.get(f"{url}luck/"))
    assert "Too soon to tell. It takes 50 rolls to judge a die. 4 rolls. Average: 30.5" in page
    assert "1–10 2 0–2" in page


def rolls_seen(campaign, person):
    return {t.name: (t.rolls, t.total) for t in luck.tallies(Viewer(campaign, person.user.pk))}


def test_a_count_that_is_kept_follows_undos_and_deleted_accounts(cast, niamh):
    for dice in ("10", "20"):
        roll(cast.owner, niamh, dice)
    assert rolls_seen(cast.campaign, cast.fellow) == {"owner": (2, 30)}
    cast.gm.act(f"/entries/{niamh.entries.latest('pk').pk}/undo/save/")
    roll(cast.owner, niamh, "45")
    assert rolls_seen(cast.campaign, cast.fellow) == {"owner": (2, 55)}
    delete_account(cast.owner.user)
    assert rolls_seen(cast.campaign, cast.fellow) == {"?": (2, 55)}


def test_private_rolls_are_counted_for_the_characters_owner_of_today(cast):
    npc = make_hero(None, cast.campaign, "Wyrm", Status.NPC)
    roll(cast.gm, npc, "45")
    assert rolls_seen(cast.campaign, cast.owner) == {}
    Character.objects.filter(pk=npc.pk).update(owner=cast.owner.user)
    assert rolls_seen(cast.campaign, cast.owner) == {"gm": (1, 45)}
    assert rolls_seen(cast.campaign, cast.fellow) == {}


def test_a_count_that_is_kept_takes_a_fixed_number_of_queries(
    cast, niamh, django_assert_num_queries
):
    roll(cast.owner, niamh)
    rolls_seen(cast.campaign, cast.fellow)
    with django_assert_num_queries(5):
        assert rolls_seen(cast.campaign, cast.fellow) == {"owner": (1, 50)}
