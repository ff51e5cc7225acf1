from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from campaign.access import campaign_manage, campaign_write, lock
from campaign.changes import touch
from campaign.forms import EditsForm, SettingsForm
from campaign.models import Campaign
from pages.actions import action, go_to


def campaign_settings(request: HttpRequest, campaign_id: int) -> HttpResponse:
    if request.method == "POST":
        return _save(request, campaign_id)
    campaign = campaign_manage(request, campaign_id)
    return _page(request, campaign, _form(campaign, None))


@action
@transaction.atomic
def _save(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_write(request, campaign_id)
    table = _form(campaign, request.POST)
    if not table.is_valid():
        messages.error(request, _("Nothing was saved. Correct the marked field."))
        return _page(request, campaign, table)
    Campaign.objects.filter(pk=campaign.pk).update(**table.edits())
    touch(campaign)
    messages.success(request, _("Saved."))
    return go_to(request, request.path)


@action
@transaction.atomic
def set_archived(request: HttpRequest, campaign_id: int, archived: bool) -> HttpResponse:
    lock(campaign_id)
    campaign = campaign_manage(request, campaign_id)
    campaign.archived = archived
    campaign.save(update_fields=["archived"])
    touch(campaign)
    return go_to(request, reverse("campaign_settings", args=[campaign_id]))


def _form(campaign: Campaign, data: QueryDict | None) -> EditsForm:
    table = {name: getattr(campaign, name) for name in SettingsForm.base_fields}
    return SettingsForm(data, initial=table)


def _page(request: HttpRequest, campaign: Campaign, table: EditsForm) -> HttpResponse:
    frame = {"campaign": campaign, "is_gm": True, "tab": "settings"}
    return render(request, "campaign/settings.html", {**frame, "table": table})
