"""Run in a site's `shell`: seats a GM and six players, and prints what a client needs."""

import json

from accounts.models import User
from campaign.founding import found_campaign
from campaign.models import Membership, Role
from play.journal.writing import start_page
from tests.conftest import Person
from tests.heroes import make_hero


def seed():
    names = ["gm", *(f"player{number}" for number in range(6))]
    # With no password, since hashing one is slow on purpose.
    gm, *players = (Person(User.objects.create_user(name).username) for name in names)
    campaign = found_campaign(gm.user, "The mists of Navel", "talamh")
    heroes = {}
    for number, player in enumerate(players):
        Membership.objects.create(campaign=campaign, user=player.user, role=Role.PLAYER)
        hero = make_hero(player.user, campaign, f"Héros {number}", stats={"trait.prowess": 3})
        heroes[hero.pk] = seat_of(player)
    page = start_page(gm.user, campaign, "Maps", "L’île d’Éire \\ \t «ici» 🎲\r\n", shared=True)
    found = {"campaign": campaign.pk, "page": page.pk, "gm": seat_of(gm), "heroes": heroes}
    print(json.dumps(found))


def seat_of(person):
    return [person.user.pk, person.session.session_key]
