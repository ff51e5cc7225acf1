"""What people do on the Adventure page and with the clock, as requests."""

import re
from html import unescape

from play.clock import passing
from sheets import store


def words(response):
    text = unescape(re.sub(r"<[^>]+>", " ", response.content.decode()))
    return " ".join(text.split())


def do(person, hero, procedure, **fields):
    return person.act(f"{hero.url}ogl/adventure/{procedure}/do/", **fields)


def told(person, hero, procedure, **fields):
    response = do(person, hero, procedure, **fields)
    assert response.status_code == 200, response.content
    return words(response)


def odds(person, hero, procedure, **fields):
    return words(person.get(f"{hero.url}ogl/adventure/{procedure}/odds/", fields))


def stat(hero, key):
    return store.load_sheet(hero.pk).stat(key)


def inflict(table, affliction, *heroes, **more):
    victims = [hero.pk for hero in heroes]
    return table.gm.act(f"{table.url}ogl/inflict/", affliction=affliction, victims=victims, **more)


def let_pass(table, minutes, *dice):
    """Each of `dice` is typed for one thing that falls due. The server rolls what is left."""
    assert table.gm.act(f"{table.url}clock/pass/", minutes=minutes).status_code == 204
    for faces in dice:
        table.campaign.refresh_from_db()
        token = passing.falling_due(table.campaign)[0].token
        response = table.gm.act(f"{table.url}clock/resolve/", next=token, dice=faces)
        assert response.status_code == 204, response.content
    table.gm.act(f"{table.url}clock/resolve/")


def log(person, table):
    return words(person.get(f"{table.url}log/"))


def undo(table, entry):
    url = f"/entries/{entry.pk}/undo/"
    table.gm.act(f"{url}save/", plan=table.gm.get(url).context["plan"])
    entry.refresh_from_db()
    assert entry.state == "undone"
