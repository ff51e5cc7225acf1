"""Every request that a crawl finds, with one id swapped for another campaign's."""

import re
from functools import cache

import pytest
from django.apps import apps
from django.db.models import Max, Q

from campaign.models import Campaign, Scenario
from play.calls.models import Call, Part
from play.journal import handouts
from play.journal.models import Page
from rules.games import NAMES
from sheets.models import Character, Status
from tests.guards.crawl import Crawl, ids_in, lived_in, rolled_back, shape

SECRET = "Zanzibar"
OUR_APPS = ("accounts", "campaign", "sheets", "play")
NAMED_IN_FORMS = ("user", "campaign", "scenario", "character", "entry", "page", "call", "handout")


class Rivals:
    """Another table of the same game. It is made first, so its rows are all that there is."""

    def __init__(self, game):
        _gm, _player, campaign = lived_in(game, f"{SECRET} GM", f"{SECRET} player")
        hero = campaign.characters.filter(status=Status.ACTIVE).first()
        call = Call.objects.create(campaign=campaign, kind="request")
        Part.objects.create(call=call, character=hero, subject="skill.any")
        handouts.attach(campaign.pages.first(), handouts.Picture(*[SECRET.encode()] * 2, (4, 3)))
        for model, field in [(Campaign, "name"), (Character, "name")]:
            model.objects.update(**{field: SECRET})
        for model in (Scenario, Page):
            model.objects.update(title=SECRET)
        self.npc = campaign.characters.filter(status=Status.NPC).first()
        self.last = {
            model: model.objects.aggregate(last=Max("pk"))["last"]
            for model in apps.get_models()
            if model.__module__.startswith(OUR_APPS) and model.objects.exists()
        }
        self.ids = {
            model: [last] for model, last in self.last.items() if _name(model) in NAMED_IN_FORMS
        }
        self.ids[Character] = [hero.pk, self.npc.pk]
        self.before = self.rows()

    def rows(self):
        """Theirs, and any that points to one of theirs."""
        found = {}
        for model in apps.get_models():
            theirs = Q(pk__lte=self.last[model]) if model in self.last else Q(pk__in=[])
            for field in model._meta.concrete_fields:
                if field.related_model in self.ids:
                    theirs |= Q(**{f"{field.name}__lte": self.last[field.related_model]})
            found[model] = list(model.objects.filter(theirs).order_by("pk").values_list())
        return found


def _name(model):
    return model._meta.model_name


def variants(rivals, request):
    @cache
    def foreign(number):
        """Their ids, of each kind of which we have a row with this number."""
        return {
            str(pk)
            for model, ids in rivals.ids.items()
            if int(number) > rivals.last[model] and model.objects.filter(pk=number).exists()
            for pk in ids
        }

    def swaps(text):
        for found in list(re.finditer(r"(?<!\w)\d{1,9}(?!\w)", text))[:3]:
            for pk in sorted(foreign(found[0])):
                yield text[: found.start()] + pk + text[found.end() :]

    if ids_in(request.path):
        yield from (request.but(path=path) for path in swaps(request.path))
    for name in {shape(name): name for name in request.fields}.values():
        values = request.fields[name]
        yield from (request.but({other: values, name: []}) for other in swaps(name))
        for other in swaps(values[0]) if values else ():
            yield request.but({name: [other]})
            yield request.but({name: [*values, other]})


@pytest.mark.slow
@pytest.mark.parametrize("game", NAMES)
def test_an_id_from_another_campaign_neither_shows_nor_changes_anything(db, game):
    rivals, tried = Rivals(game), []

    def attempt(crawl, request, what):
        response = crawl.send(request)
        answers = [response, *crawl.aftermath(request, response)] if response else []
        if any(not page.streaming and SECRET.encode() in page.content for page in answers):
            crawl.fault(f"{shape(request.path)} names {what}", request)
        return len(answers) > 1

    def try_foreign_ids(crawl, request):
        for variant in variants(rivals, request):
            tried.append(variant)
            with rolled_back():
                if attempt(crawl, variant, "another table") and rivals.rows() != rivals.before:
                    crawl.fault(f"{shape(request.path)} changes another table", variant)
            if request.person is crawl.player and str(rivals.npc.pk) in str(variant):
                with rolled_back():
                    hidden = {"campaign": crawl.campaign, "shown": False, "in_scene": True}
                    Character.objects.filter(pk=rivals.npc.pk).update(**hidden)
                    attempt(crawl, variant, "a hidden NPC")

    crawl = Crawl(game, try_foreign_ids).run()
    print(f"{len(tried)} requests with a foreign id")
    assert not crawl.faults, "\n".join(f"{what}\n  {how}" for what, how in crawl.faults.items())
    assert len(tried) > 200
    assert rivals.rows() == rivals.before
