from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaign.access import campaign_view
from pages import fragments, limits
from play.journal import glosses, luck, search
from play.journal.views.frame import show
from play.journal.words import WordsField


class SearchForm(forms.Form):
    q = WordsField()


@limits.limited(limits.SEARCHES)
@require_safe
def find(request: HttpRequest, campaign_id: int) -> HttpResponse:
    viewer, form = campaign_view(request, campaign_id), SearchForm(request.GET)
    context: dict[str, Any] = {}
    if form.is_valid() and (words := form.cleaned_data["q"]):
        places = [
            (_("Characters"), search.characters(viewer, words)),
            (_("Journal"), search.journal(viewer, words)),
            (_("Scenarios"), search.scenarios(viewer, words)),
        ]
        context = {"asked": True, "places": [place for place in places if place[1].total]}
        if glosses.catch_up(viewer.campaign):
            total, lines = search.log(viewer, words)
            is_capped = total > search.MOST_COUNTED
            context |= {"lines": lines, "total": f"{total - 1}+" if is_capped else str(total)}
        else:
            context["is_reading"] = True
    return show(request, viewer, "search", "search", form=form, **context)


@limits.limited(limits.SEARCHES)
@require_safe
def dice(request: HttpRequest, campaign_id: int) -> HttpResponse:
    viewer = campaign_view(request, campaign_id)
    charts = fragments.rows("play/journal/tally.html", luck.tallies(viewer))
    return show(request, viewer, "log", "luck", charts=charts)
