import re
from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from play.live import dice_box, throws
from play.live.chart import chart_of
from rules import dice
from sheets.models import Entry
from tests.heroes import make_hero, refusal, words


@pytest.fixture
def url(cast):
    return cast.campaign.get_absolute_url()


@pytest.fixture
def load(monkeypatch):
    """Have the server's dice show these faces."""
    return lambda *faces: monkeypatch.setattr(dice_box, "ServerDice", lambda: dice.TypedDice(faces))


def bars(response, kind=""):
    return re.search(rf'<path {kind}d="([^"]+)"', response.text)[1].split("z")[:-1]


def test_a_roll_shows_what_was_understood_each_die_and_its_odds(cast, url, load):
    load(3, 6)
    response = cast.owner.act(f"{url}dice/", expression=" 2 d6 + 1")
    assert words(response).startswith("10 2D6+1 3 6")
    # 9 or more on two dice: 4 + 3 + 2 + 1 ways in 36.
    assert "From 3 to 13, 8 on average. Chance of 10 or more: 27.8%." in words(response)
    assert bars(response, 'class="marked" ') == [bars(response)[7]]
    assert "style" not in response.text
    assert re.search(r"owner .* 2D6\+1 10 3, 6", words(cast.fellow.get(f"{url}log/")))


def test_dropped_dice_are_shown_as_such(cast, url, load):
    load(2, 5, 2, 6, 9, 4)
    response = cast.owner.act(f"{url}dice/", expression="4d6kh3-2d10kl1")
    assert words(response).startswith("9 4D6kh3-2D10kl1 2 5 2 dropped 6 9 dropped 4")


def test_a_quick_button_rolls_its_own_dice_whatever_is_typed(cast, url, load):
    load(17)
    response = cast.owner.act(f"{url}dice/", expression="2d", quick="D20")
    assert words(response).startswith("17 1D20 17")


@pytest.mark.parametrize("secrecy", ["", "gm", "blind"])
def test_a_retry_returns_the_same_dice(cast, url, secrecy):
    fields = {"key": "once", "expression": "20d100", "secrecy": secrecy}
    first, again = (cast.gm.act(f"{url}dice/", **fields).text for _ in range(2))
    assert first == again
    assert Entry.objects.count() == 1


def test_a_blind_roll_reads_the_same_however_it_fell_until_it_is_revealed(cast, url, load):
    seen = []
    for face in (111, 987):
        load(face)
        seen.append(cast.owner.act(f"{url}dice/", expression="d1000", secrecy="blind").text)
    assert seen[0] == seen[1]
    assert "1D1000" not in cast.owner.get(url).text
    assert "1D1000 987" in words(cast.gm.get(url))
    cast.gm.act(f"/entries/{Entry.objects.latest('pk').pk}/reveal/")
    assert "1D1000 987 revealed" in words(cast.fellow.get(url))


def test_a_roll_for_the_gm_is_seen_by_its_roller_too_and_by_nobody_else(cast, url, load):
    load(987)
    assert "987" in words(cast.owner.act(f"{url}dice/", expression="d1000", secrecy="gm"))
    seen = ["1D1000" in person.get(url).text for person in (cast.gm, cast.owner, cast.fellow)]
    assert seen == [True, True, False]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("2d6 <b>", "“<b>”"), ("101d6", "limit is 100"), ("20", "no dice"), ("d6" * 200, "200")],
)
def test_what_cannot_be_rolled_is_refused_by_name_and_as_it_is_typed(cast, url, typed, reason):
    assert reason in refusal(cast.owner.act(f"{url}dice/", expression=typed))
    assert reason in words(cast.owner.get(f"{url}dice/odds/", {"expression": typed}))
    assert not Entry.objects.exists()


def test_an_expression_too_large_for_odds_still_rolls(cast, url, load):
    load(*[7] * 100)
    shown = words(cast.owner.act(f"{url}dice/", expression="100d100"))
    assert shown.startswith("700 100D100")
    assert "From 100 to 10000. 100D100 has too many outcomes" in shown


@pytest.mark.parametrize(("face", "chance"), [(1, "10 or more: 100%"), (6, "60 or more: < 0.1%")])
def test_rounding_never_makes_a_total_look_impossible(cast, url, load, face, chance):
    load(*[face] * 10)
    assert chance in words(cast.owner.act(f"{url}dice/", expression="10d6"))


@pytest.mark.parametrize(
    ("typed", "count", "text"),
    [
        ("3D6x10", 16, "From 30 to 180, 105 on average."),
        ("d%", 100, "From 1 to 100, 50.5 on average."),
        ("d1000", 100, "500.5 on average. Each bar groups several totals."),
        ("d4-d6", 9, "From −5 to 3, −1 on average."),
        ("4d6kh3", 16, "12.24 on average."),
        ("d1", 1, "From 1 to 1, 1 on average."),
    ],
)
def test_the_odds_are_drawn_as_one_types(cast, url, typed, count, text):
    response = cast.owner.get(f"{url}dice/odds/", {"expression": typed})
    assert len(bars(response)) == count
    assert words(response).endswith(text)


def test_a_flat_distribution_stays_flat_when_its_last_bar_is_narrower():
    assert set(re.findall(r"v-([\d.]+)", chart_of(dice.parse("d997")).path())) == {"60.0"}


@given(st.integers(1, 3), st.integers(2, 8), st.integers(1, 60), st.integers(1, 12))
def test_the_bars_are_what_counting_every_throw_gives(count, sides, times, other):
    throws_ = list(product(*[range(1, sides + 1)] * count, range(1, other + 1)))
    ways = Counter(sum(faces) * times - last for *faces, last in throws_)
    chart = chart_of(dice.parse(f"{count}d{sides}x{times}-d{other}"))

    def share(low, high):
        return pytest.approx(sum(n for t, n in ways.items() if low <= t <= high) / len(throws_))

    assert len(chart.bars) <= 100
    assert sum(bar.chance for bar in chart.bars) == pytest.approx(1)
    assert all(bar.chance == share(bar.low, bar.high) for bar in chart.bars)
    assert all(chart.at_least(total) == share(total, max(ways)) for total in ways)


@given(st.integers(1, 8), st.integers(1, 8), st.sampled_from("hl"), st.integers())
def test_the_kept_dice_add_up_to_the_total(kept, dropped, end, seed):
    facts = throws.throw(dice.parse(f"{kept + dropped}d6k{end}{kept}"), dice.SeededDice(seed))
    faces = [die.face for die in throws.dice_of(facts) if die.kept]
    assert (len(faces), sum(faces)) == (kept, facts["total"])


def test_the_box_works_while_paused_and_not_once_archived(cast, url, niamh):
    cast.gm.act(f"{url}pause/", paused=1)
    assert cast.owner.act(f"{url}dice/", quick="D6").status_code == 200
    pages = (url, niamh.url, f"{niamh.url}table/")
    assert all('id="dice-box"' in cast.fellow.get(page).text for page in pages)
    cast.campaign.archived = True
    cast.campaign.save()
    assert "archived" in refusal(cast.owner.act(f"{url}dice/", quick="D6"))
    assert not any('id="dice-box"' in cast.fellow.get(page).text for page in pages)


def test_a_character_with_no_campaign_has_no_box_and_no_socket(cast):
    page = cast.owner.get(make_hero(cast.owner.user, None).url).text
    assert "data-alone" in page
    assert "dice-box" not in page
    assert "data-socket" not in page
