"""Making and answering calls as the pages do.

Everyone has Bow 72, Notice 55, Oratory 85, Prowess 61 and 12 in each characteristic.
"""

import html
import re

from campaign.models import Campaign
from campaign.viewer import Viewer
from play.calls import panels
from play.calls.models import Call
from sheets.models import Entry, Status
from tests.heroes import make_hero, words


def send(cast, **fields):
    return cast.gm.act(f"{cast.campaign.get_absolute_url()}calls/send/", **fields)


def request_fields(*heroes, **fields):
    who = [hero.pk for hero in heroes]
    return {"kind": "request", "who": who, "subject": "skill.notice"} | fields


def contest_fields(kind, first, second, **fields):
    """Bow against Notice. A side is a character, or a name and a percentage."""
    fields = {"kind": kind, "first-subject": "skill.bow", "second-subject": "skill.notice"} | {
        name.replace("_", "-"): value for name, value in fields.items()
    }
    for side, who in (("first", first), ("second", second)):
        if isinstance(who, tuple):
            fields |= {f"{side}-who": "typed", f"{side}-name": who[0], f"{side}-percentage": who[1]}
        else:
            fields[f"{side}-who"] = who.pk
    return fields


def made(cast, fields):
    """The new call's address."""
    response = send(cast, **fields)
    assert response.status_code == 200, response.text
    return f"{cast.campaign.get_absolute_url()}calls/{Call.objects.latest('pk').pk}/"


def ask(cast, *heroes, **fields):
    return made(cast, request_fields(*heroes, **fields))


def contest(cast, *sides, **fields):
    return made(cast, contest_fields(*sides, **fields))


def labour(cast, target, *heroes, **fields):
    return ask(cast, *heroes, kind="long", title="Mend the coracle", target=target, **fields)


def roll(person, call, hero, dice="", key=None):
    """From the card on a sheet."""
    fields = {"dice": dice, "key": key or f"after-{Entry.objects.count()}"}
    headers = {"HX-Request": "true", "HX-Target": "result"}
    return person.post(f"{call}characters/{hero.pk}/roll/", fields, headers=headers)


def improve(person, hero, dice):
    """Add a heroic roll of Prowess to the latest test."""
    test = hero.entries.filter(kind="test").latest("pk").pk
    url = f"{hero.url}talamh/second-roll/"
    return person.act(url, test=test, second="heroic:prowess", dice=dice)


def undo(cast, kind, **filters):
    """The latest such entry and all that depends on it. Returns the page that listed them."""
    entries = Entry.objects.filter(kind=kind, **filters).exclude(state="undone")
    url = f"/entries/{entries.exclude(visibility='players').latest('pk').pk}/undo/"
    page = cast.gm.get(url)
    plan = re.search(r'name="plan" value="([^"]*)"', page.text)[1]
    assert cast.gm.act(f"{url}save/", plan=plan).status_code == 200
    return words(page)


def npc(cast, name="Sentry", shown=True):
    character = make_hero(None, cast.campaign, name, status=Status.NPC)
    character.shown = shown
    character.save()
    return character


def _cards(markup):
    cards = " ".join(re.findall(r'<section class="card call .*?</section>', markup, re.DOTALL))
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", cards)).split())


def cards(person, page):
    """What the cards say on a campaign's or a character's page."""
    response = person.get(page if isinstance(page, str) else page.get_absolute_url())
    assert response.status_code == 200
    return _cards(response.text)


def screen_html(cast):
    return panels.dashboard(None, Viewer(Campaign.objects.get(pk=cast.campaign.pk))).top


def screen(cast):
    return _cards(screen_html(cast))


def preview(cast, fields):
    return words(cast.gm.get(f"{cast.campaign.get_absolute_url()}calls/odds/", fields))


def log(person, cast):
    return words(person.get(f"{cast.campaign.get_absolute_url()}log/"))
