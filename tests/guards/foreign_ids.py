"""A request again, with one id swapped for another campaign's."""

import re
from functools import cache

from django.apps import apps
from django.db import connection
from django.db.models import Max, Q

from campaign.models import Campaign, Scenario
from play.calls.models import Call, Part
from play.journal import handouts
from play.journal.models import Page
from sheets.models import Character, Status
from tests.guards.crawl import ids_in, lived_in, rolled_back, shape

SECRET = "Zanzibar"
FIELDS_PER_FORM = 25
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
        _skip_small_ids(self.ids)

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


def _skip_small_ids(models):
    """So that an id of ours is told from a quantity, and from an id of another kind."""
    with connection.cursor() as cursor:
        for number, model in enumerate(models, start=1):
            sql = "UPDATE sqlite_sequence SET seq = %s WHERE name = %s"
            values = [number * 100_000, model._meta.db_table]
            if connection.vendor == "postgresql":
                sql = "SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)"
                values.reverse()
            cursor.execute(sql, values)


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
    for name in list({shape(name): name for name in request.fields}.values())[:FIELDS_PER_FORM]:
        values = request.fields[name]
        yield from (request.but({other: values, name: []}) for other in swaps(name))
        for other in swaps(values[0]) if values else ():
            yield request.but({name: [other]})
            yield request.but({name: [*values, other]})


def try_foreign_ids(crawl, request, rivals):
    """Returns how many requests it made."""
    tried = list(variants(rivals, request))
    for variant in tried:
        with rolled_back():
            if _attempt(crawl, variant, "another table") and rivals.rows() != rivals.before:
                crawl.fault(f"{shape(request.path)} changes another table", variant)
        numbers = re.findall(r"\d+", f"{variant.path} {variant.fields}")
        if request.person is crawl.player and str(rivals.npc.pk) in numbers:
            with rolled_back():
                hidden = {"campaign": crawl.campaign, "shown": False, "in_scene": True}
                Character.objects.filter(pk=rivals.npc.pk).update(**hidden)
                _attempt(crawl, variant, "a hidden NPC")
    return len(tried)


def _attempt(crawl, request, what):
    """Whether it was accepted as a change."""
    response = crawl.send(request)
    places = crawl.aftermath(request, response)
    for page in [response, *(crawl.look(request.person, place) for place in places)]:
        if page and SECRET.encode() in page.getvalue():
            crawl.fault(f"{shape(request.path)} names {what}", request)
    return bool(places)
