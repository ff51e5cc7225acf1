import re

import pytest

from rules.outcome import Outcome
from rules.sheet import Sheet
from sheets import ledger
from sheets.models import Character, Entry
from tests.calls.helpers import (
    ask,
    cards,
    contest,
    labour,
    log,
    npc,
    roll,
    screen,
    screen_html,
    undo,
)
from tests.heroes import refusal, sheet_of, words
from tests.worlds import passing_world

CHANGING = re.compile(r'name="(csrfmiddlewaretoken|key)" value="\w+"|<time.*?</time>')


@pytest.fixture
def received(cast, niamh, conn, monkeypatch):
    """Plays a story with the server's dice all showing one face, and takes it back.

    Returns all that those people and the shared screen got.
    """

    def play(story, face, people=("owner", "fellow")):
        monkeypatch.setattr("rules.dice.ServerDice.roll", lambda self, sides: face)
        with passing_world():
            got = [(r.status_code, r.text) for r in story() or []] + [(200, screen_html(cast))]
            home = cast.campaign.get_absolute_url()
            for url in (home, f"{home}log/", niamh.url, conn.url, f"{niamh.url}history/"):
                got += [(200, getattr(cast, person).get(url).text) for person in people]
        return [(status, CHANGING.sub("", text)) for status, text in got]

    return play


@pytest.mark.parametrize("then", ["wait", "close", "ask again"])
@pytest.mark.parametrize("kind", ["request", "opposed", "passive", "long", "typed", "unseen"])
def test_players_get_the_same_whichever_way_held_rolls_fell(
    cast, niamh, conn, received, kind, then
):
    sentry = npc(cast, shown=False)
    calls = {
        "request": lambda: ask(cast, niamh, conn, secrecy="blind"),
        "opposed": lambda: contest(cast, "opposed", niamh, conn, secrecy="blind"),
        "passive": lambda: contest(cast, "passive", niamh, conn, secrecy="blind"),
        "long": lambda: labour(cast, 5, niamh, conn, secrecy="blind"),
        "typed": lambda: contest(cast, "passive", niamh, ("Guard", 50), secrecy="gm"),
        "unseen": lambda: contest(cast, "passive", niamh, sentry),
    }

    def story():
        call = calls[kind]()
        if kind == "typed":
            cast.gm.act(f"{call}opponent/roll/")
        else:
            roll(cast.gm, call, sentry if kind == "unseen" else conn)
        got = [cast.owner.get(niamh.url), roll(cast.owner, call, niamh)]
        assert "Rolled blind" in words(got[1])
        got.append(roll(cast.owner, call, niamh))
        cast.gm.act(f"{call}roll/")
        if then == "close":
            cast.gm.act(f"{call}close/")
        elif then == "ask again":
            ask(cast, conn)
        return got

    assert received(story, 3) == received(story, 48) == received(story, 100)
    assert received(story, 3, ["gm"]) != received(story, 100, ["gm"])


def test_a_gm_only_roll_shows_to_its_roller_and_moves_no_bar(cast, niamh, conn, received):
    def story():
        roll(cast.owner, labour(cast, 5, niamh, conn, secrecy="gm"), niamh)
        assert "0 so far" in (own := cards(cast.owner, niamh)) and ", held" in own

    assert received(story, 48, ["fellow"]) == received(story, 99, ["fellow"])


@pytest.mark.parametrize("kind", ["opposed", "passive"])
def test_players_get_the_same_whatever_an_opponents_score(cast, niamh, received, kind):
    sentry = npc(cast)

    def story(score, typed, rolled):
        def rescored(sheet):
            skills = {key: skill._replace(value=score) for key, skill in sheet.skills.items()}
            return Outcome("corrected", Sheet(sheet.stats, skills, sheet.items))

        ledger.write(cast.gm.user, sentry, "rescored", rescored)
        call = contest(cast, kind, niamh, ("Guard", score) if typed else sentry)
        if rolled:
            cast.gm.act(f"{call}roll/"), cast.gm.act(f"{call}close/")

    for case in [(False, False), (False, True), (True, False), (True, True)]:
        low, high = (received(lambda s=s, case=case: story(s, *case), 23) for s in (41, 87))
        assert low == high


def test_an_opponents_dice_and_percentage_stay_out_of_a_revealed_entry(cast, niamh):
    call = contest(cast, "opposed", niamh, ("Guard", 777), secrecy="blind")
    cast.gm.act(f"{call}opponent/roll/", dice="89"), cast.gm.act(f"{call}reveal/")
    assert "Guard Notice Success QR 17" in (seen := cards(cast.owner, niamh))
    assert not re.search("777|89", seen + str(list(Entry.objects.values_list("facts"))[1:]))


def test_a_contest_with_a_hidden_npc_looks_like_a_request(cast, niamh):
    sentry = npc(cast, shown=False)
    call = contest(cast, "opposed", sentry, niamh, second_difficulty="easy")
    disguised = cards(cast.owner, niamh), screen(cast)
    roll(cast.gm, call, sentry, "11"), roll(cast.owner, call, niamh, "48")
    assert "Niamh wins" in cards(cast.gm, cast.campaign)
    ask(cast, niamh, difficulty="easy")
    assert disguised == (cards(cast.owner, niamh), screen(cast))
    assert not re.search("Sentry|wins|Opposed", log(cast.owner, cast))


def test_a_hidden_penalty_makes_the_test_blind_until_the_reveal(cast, niamh):
    sentry = npc(cast, shown=False)
    call = contest(cast, "passive", niamh, sentry)
    assert cards(cast.owner, niamh) == ""
    roll(cast.gm, call, sentry, "48")
    assert "Roll Niamh 59%" in cards(cast.gm, cast.campaign)
    Character.objects.filter(pk=sentry.pk).update(shown=True)
    assert (
        cards(cast.owner, niamh) == "Roll asked for Blind Bow Roll Bow 71% before anything hidden"
    )
    assert "may not see" in refusal(roll(cast.owner, call, niamh, "01"))
    roll(cast.gm, call, niamh, "59")
    assert "= 60" not in log(cast.owner, cast)
    cast.gm.act(f"{call}reveal/")
    assert "Bow 72 −12 = 60" in (text := log(cast.owner, cast)) and "Sentry" not in text


def test_revealing_all_names_the_winner_and_pays_the_criticals(cast, niamh, conn):
    call = contest(cast, "opposed", niamh, conn, secrecy="blind")
    roll(cast.gm, call, niamh, "03"), roll(cast.gm, call, conn, "11")
    assert "Reveal all" in cards(cast.gm, cast.campaign)
    assert (screen(cast), "wins" in cards(cast.owner, niamh)) == ("", False)
    for _ in range(2):
        cast.gm.act(f"{call}reveal/")
    assert ("Niamh wins" in screen(cast), sheet_of(niamh).stats["trait.prowess"]) == (True, 66)
    undo(cast, "test", character=niamh)
    assert ("wins" in screen(cast), sheet_of(niamh).stats["trait.prowess"]) == (False, 61)
    cast.gm.act(f"{call}reveal/")
    assert "Niamh wins" in screen(cast)


def test_revealing_all_passes_over_a_character_that_has_left(cast, niamh, conn):
    call = ask(cast, niamh, conn, secrecy="gm")
    cast.gm.act(f"{call}roll/"), cast.fellow.act(f"{conn.url}leave/")
    assert cast.gm.act(f"{call}reveal/").status_code == 204
    assert [hero.entries.filter(kind="test").count() for hero in (niamh, conn)] == [1, 0]
    assert "Reveal all" not in cards(cast.gm, cast.campaign)


def test_a_secret_call_reaches_only_those_asked_and_their_pages_follow_it(cast, niamh, conn):
    def stamp():
        return re.search(r'data-stamp="(.*?)"', cast.owner.get(niamh.url).text)[1]

    stamps = [stamp()]
    call = ask(cast, niamh, secrecy="blind")
    assert (cards(cast.fellow, cast.campaign), screen(cast)) == ("", "")
    assert "Notice" not in log(cast.fellow, cast)
    stamps.append(stamp())
    roll(cast.gm, call, niamh)
    stamps.append(stamp())
    undo(cast, "secret")
    assert len({*stamps, stamp()}) == 4
