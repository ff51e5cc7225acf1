import re

from pages.keys import new_key
from sheets import ledger, store
from sheets.models import Character, Draft

STRENGTH = "characteristic.strength"


def begin(person, campaign, method="guided"):
    response = person.act(
        "/characters/new/start/", method=method, campaign=campaign.pk if campaign else ""
    )
    return Making(person, int(response["HX-Redirect"].split("/")[2]))


def version_in(page):
    return re.search(r'name="version" value="(\w+)"', page)[1]


class Making:
    """One character, through its owner's browser."""

    def __init__(self, person, pk):
        self.person, self.pk, self.url = person, pk, f"/characters/{pk}/"

    @property
    def character(self):
        return Character.objects.get(pk=self.pk)

    @property
    def sheet(self):
        return store.load_sheet(self.pk)

    @property
    def choices(self):
        return Draft.objects.get(pk=self.pk).data["choices"]

    def page(self, step):
        response = self.person.get(f"{self.url}create/{step}/")
        assert response.status_code == 200
        return response.text

    def send(self, step, fields=None, **more):
        return self.person.act(f"{self.url}create/{step}/save/", **(fields or {}), **more)

    def save(self, step, fields=None, **more):
        response = self.send(step, fields, **more)
        assert response.status_code < 300, response.text
        return self

    def refusal(self, step, fields=None, **more):
        response = self.send(step, fields, **more)
        assert response.status_code == 422
        return response.text

    def plain(self, people="mac_an_domhain", rank="free", name="Niamh"):
        """12 in every characteristic, and the purse rolled."""
        self.save("identity", name=name, people=people).save("characteristics", method="points")
        return self.save("class", social_class=rank, do="roll_purse")

    def confirm(self):
        response = self.person.act(f"{self.url}confirm/", version=version_in(self.page("review")))
        assert response.status_code == 200, response.text
        return self

    def happens(self, act):
        ledger.write(self.person.user, self.character, new_key(), act)

    def dossier(self, reader):
        response = reader.get(f"{self.url}approval/")
        assert response.status_code == 200
        return response.text

    def judged(self, gm, verdict, **fields):
        version = version_in(self.dossier(gm))
        response = gm.act(f"{self.url}approval/{verdict}/", version=version, **fields)
        assert response.status_code == 200, response.text
        return self

    def reopened(self, gm):
        self.judged(gm, "send-back", note="Look again.")
        assert self.person.act(f"{self.url}approval/reopen/").status_code == 200
        return self
