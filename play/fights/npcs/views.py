"""The GM's library."""

from django import forms
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from campaign import access
from campaign.rulebooks import rulebook_of
from campaign.viewer import Viewer
from pages import fragments, live
from pages.actions import cleaned
from pages.fields import NumberField
from play.fights.flow import SERVER_DICE
from play.fights.games import Typed, tactics_of
from play.fights.npcs import library
from play.fights.npcs.rows import npc_rows
from play.fights.steps import Hand
from play.fights.views.acting import IdField, by_gm
from rules.refusal import Refusal, _
from rules.text import fold
from sheets import ledger, lifecycle
from sheets.access import campaign_entries
from sheets.log import feed
from sheets.models import Character

PAGE = 20
MOVES = {
    "enter": {"in_scene": True},
    "exit": {"in_scene": False},
    "show": {"shown": True},
    "hide": {"shown": False},
}


class NewForm(forms.Form):
    name = forms.CharField(label=gettext_lazy("Name"), required=False)
    copies = NumberField(label=gettext_lazy("Numbered copies"), required=False)
    in_scene = forms.BooleanField(required=False)
    calling = forms.CharField(required=False, max_length=80)
    skills = forms.CharField(label=gettext_lazy("Skills"), required=False)
    hit_points = NumberField(label=gettext_lazy("Hit points"), required=False)
    weapon = forms.CharField(label=gettext_lazy("Weapon"), required=False, max_length=200)
    armour = forms.CharField(label=gettext_lazy("Armour"), required=False, max_length=200)


class ChangeForm(forms.Form):
    npc = IdField(required=False)  # None for all those in the scene.
    change = forms.ChoiceField(choices=[(c, c) for c in (*MOVES, "retire", "restore", "copy")])
    copies = NumberField(label=gettext_lazy("Numbered copies"), required=False)


@require_safe
def npcs(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_manage(request, campaign_id)
    latest = feed.latest(campaign_entries(Viewer(campaign, is_gm=True)), campaign.game, 1)
    stamp = feed.stamp_of(latest, campaign)
    if live.is_current(request, stamp):
        return live.unchanged()
    asked, retired = request.GET.get("q", "")[:200], "retired" in request.GET
    everyone = list(library.npcs_of(campaign).values_list("pk", "name", "in_scene", "retired"))
    words = fold(asked).split()
    found = sorted(
        (not in_scene, library.in_order(name), pk)
        for pk, name, in_scene, is_retired in everyone
        if is_retired == retired and all(word in fold(name) for word in words)
    )
    page = Paginator([pk for *_order, pk in found], PAGE).get_page(request.GET.get("page"))
    shown = Character.objects.in_bulk(page.object_list)
    context = {
        "campaign": campaign,
        "url": campaign.get_absolute_url(),
        "is_gm": True,
        "tab": "npcs",
        "stamp": stamp,
        "asked": asked,
        "retired": retired,
        "has_retired": any(is_retired for *_rest, is_retired in everyone),
        "page": page,
        "rows": fragments.rows(
            "play/fights/npcs/library_row.html", npc_rows(campaign, [shown[pk] for pk in page])
        ),
        "ready": tactics_of(campaign.game).ready_npcs(rulebook_of(campaign)),
        "callings": tactics_of(campaign.game).callings(rulebook_of(campaign)),
    }
    return render(request, "play/fights/npcs/library.html", context)


@by_gm
def new_npc(request: HttpRequest, hand: Hand) -> None:
    values = cleaned(NewForm(request.POST))
    tactics, book = tactics_of(hand.campaign.game), rulebook_of(hand.campaign)
    if "generate" in request.POST:
        made = tactics.random_npc(book, SERVER_DICE, values["calling"])
    else:
        made = tactics.quick_npc(book, Typed(*(values[name] for name in Typed._fields)))
    library.create(hand, values["name"], made, values["in_scene"], values["copies"] or 0)


@by_gm
def change_npc(request: HttpRequest, hand: Hand) -> None:
    values = cleaned(ChangeForm(request.POST))
    change, chosen = values["change"], library.npcs_of(hand.campaign)
    if values["npc"] or change not in MOVES:
        chosen = chosen.filter(pk=values["npc"])
    else:
        chosen = library.npcs_in_scene(hand.campaign)
    ledger.lock(chosen.values_list("pk", flat=True))
    if not chosen:
        raise Refusal(_("That NPC is no longer there. Reload the page."))
    for npc in chosen:
        if change in MOVES:
            library.place(hand, npc, **MOVES[change])
        elif change == "copy":
            library.copy(hand, npc, values["copies"] or 0)
        else:
            lifecycle.set_retired(hand.user, npc, change == "retire")
