"""Everything that a player can receive is the same whichever way a hidden roll fell."""

import re
from unittest import mock

import pytest

from play.live import news
from play.live.hub import Audience
from rules.dice import ServerDice
from sheets.models import Entry
from sheets.signals import written
from tests.calls import helpers as calls
from tests.worlds import passing_world

FALLS = {"critical": 1, "success": 37, "fumble": 100}
QUERIES = ["search/?q=critical", "search/?q=fumble", "search/?q=37", "table/"]
# Of the pages that explain each number, the traits' are those that a roll could move. The rules
# read no entry. Binary files are compared in tests/printing and tests/transfer.
LEFT_OUT = re.compile(r"/growth/(?!.*trait).|/rules/.|\.(pdf|zip)\b")
CHANGING = re.compile(
    r'name="(csrfmiddlewaretoken|key)" value="\w+"|<time.*?</time>|data-draft="\w+"'
    r"|\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d"
)


def own_blind_roll(cast, niamh, conn):
    return [cast.owner.act(f"{niamh.url}roll/", subject="skill.bow", secrecy="blind")]


def gms_secret_roll(cast, niamh, conn):
    cast.gm.act(f"{niamh.url}roll/", subject="skill.forest_whisper", secrecy="blind")
    cast.gm.act(f"{calls.npc(cast).url}roll/", subject="skill.bow", secrecy="gm")
    return []


def blind_request(cast, niamh, conn):
    return [calls.roll(cast.owner, calls.ask(cast, niamh, conn, secrecy="blind"), niamh)]


def blind_long_action(cast, niamh, conn):
    call = calls.labour(cast, 12, niamh, secrecy="blind")
    return [calls.roll(cast.owner, call, niamh) for _try in range(3)]


def blind_contest(cast, niamh, conn):
    call = calls.contest(cast, "opposed", niamh, conn, secrecy="blind")
    return [calls.roll(cast.owner, call, niamh), calls.roll(cast.fellow, call, conn)]


def hidden_penalty(cast, niamh, conn):
    call = calls.contest(cast, "passive", niamh, calls.npc(cast, shown=False), secrecy="blind")
    cast.gm.act(f"{call}roll/")
    return []


def pages_of(person, campaign):
    seen, waiting = {}, {"/", *(campaign.get_absolute_url() + query for query in QUERIES)}
    while waiting:
        page = person.get(url := waiting.pop(), follow=True)
        text = page.getvalue().decode()  # A CSV is streamed.
        seen[url] = (page.status_code, CHANGING.sub("", text))
        links = set(re.findall(r'<a [^>]*href="(/(?:campaigns|characters|entries)/[^"#]*)"', text))
        waiting |= {link for link in links - set(seen) if not LEFT_OUT.search(link)}
    return seen


def received(cast, niamh, conn, scene, roll, then=None):
    messages, audience = [], Audience(language="en", is_gm=False)

    def listen(entries, **_):
        gathered = news.gather(entries, False, [audience])
        for user_id in (cast.owner.user.pk, cast.fellow.user.pk, None):
            messages.append(CHANGING.sub("", repr(news.told(gathered, audience, user_id))))

    with passing_world(), mock.patch.object(ServerDice, "roll", lambda self, sides: roll):
        written.connect(listen)
        answers = [(a.status_code, CHANGING.sub("", a.text)) for a in scene(cast, niamh, conn)]
        assert Entry.objects.filter(state="held", facts__facts__roll=roll).exists()
        if then:
            then()
        written.disconnect(listen)
        pages = [pages_of(person, cast.campaign) for person in (cast.owner, cast.fellow)]
    return answers, messages, pages


@pytest.mark.parametrize(
    "scene",
    [
        own_blind_roll,
        gms_secret_roll,
        blind_request,
        blind_long_action,
        blind_contest,
        hidden_penalty,
    ],
)
def test_answers_live_updates_and_every_page_are_the_same(cast, niamh, conn, scene):
    first, *others = (received(cast, niamh, conn, scene, roll) for roll in FALLS.values())
    assert len(first[2][0]) > 25
    assert others == [first, first]


def test_they_differ_once_the_roll_is_revealed(cast, niamh, conn):
    def reveal():
        cast.gm.act(f"/entries/{Entry.objects.get(state='held').pk}/reveal/")

    one, other = (received(cast, niamh, conn, own_blind_roll, roll, reveal) for roll in (1, 100))
    assert one[1] != other[1]
    assert one[2] != other[2]
