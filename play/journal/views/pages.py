from django import forms
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from accounts.access import current_user
from campaign.access import campaign_view, lock, require_unarchived
from campaign.changes import touch
from pages import fragments
from pages.actions import action, cleaned, go_to
from pages.keys import fingerprint
from pages.prose import to_html
from play.journal import access, handouts, sharing, writing
from play.journal.models import Handout, Page
from play.journal.panels import MOST_PINNED
from play.journal.views.frame import TextField, show, tell_of_conflict
from rules.refusal import Refusal, _

LISTED = 30


class PageForm(forms.Form):
    title = forms.CharField(label=gettext_lazy("Title"), max_length=120)
    text = TextField()


class RevisionForm(PageForm):
    version = forms.IntegerField(min_value=0)


@require_safe
def journal(request: HttpRequest, campaign_id: int) -> HttpResponse:
    viewer, is_archive = campaign_view(request, campaign_id), "archived" in request.GET
    pages = access.pages(viewer)
    listed = pages.filter(archived=is_archive).order_by("-pinned", "-written_at")
    listed = listed.annotate(illustrated=Exists(Handout.objects.filter(page=OuterRef("pk"))))
    columns = ("pk", "title", "shared", "pinned", "written_at", "illustrated", "author__username")
    page = Paginator(listed.values_list(*columns), LISTED).get_page(request.GET.get("page"))
    url = f"{viewer.campaign.get_absolute_url()}journal/"
    rows = [
        (f"{url}{pk}/", title, not shared, pinned and viewer.is_gm, *others)
        for pk, title, shared, pinned, *others in page
    ]
    return show(
        *(request, viewer, "journal", "journal"),
        page=page,
        rows=fragments.rows("play/journal/page_row.html", rows),
        is_archive=is_archive,
        has_archive=pages.filter(archived=True).exists(),
    )


@require_safe
def read(request: HttpRequest, campaign_id: int, page_id: int) -> HttpResponse:
    viewer, page = access.page_read(request, campaign_id, page_id)
    return show(
        *(request, viewer, "journal", "page"),
        page=page,
        html=to_html(page.text),
        handouts=page.handouts.order_by("pk"),
        can_edit=access.is_editor(viewer, page) and not viewer.campaign.archived,
    )


@require_safe
def new(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return show(request, campaign_view(request, campaign_id), "journal", "editor")


@require_safe
def edit(request: HttpRequest, campaign_id: int, page_id: int) -> HttpResponse:
    viewer, page = access.page_edit(request, campaign_id, page_id)
    return show(request, viewer, "journal", "editor", page=page)


@action
def start(request: HttpRequest, campaign_id: int) -> HttpResponse:
    require_unarchived(campaign_view(request, campaign_id).campaign)
    values, upload = cleaned(PageForm(request.POST)), request.FILES.get("picture")
    picture = handouts.encode(upload) if upload else None
    with transaction.atomic():
        lock(campaign_id)
        viewer = campaign_view(request, campaign_id)
        page = writing.start_page(
            *(current_user(request), viewer.campaign, values["title"], values["text"]),
            shared=not viewer.is_gm or bool(request.POST.get("shared")),
            key=fingerprint(request),
        )
        if picture:
            handouts.attach(page, picture, sender=current_user(request))
    return go_to(request, page.get_absolute_url())


@action
@transaction.atomic
def save(request: HttpRequest, campaign_id: int, page_id: int) -> HttpResponse:
    viewer, page = access.page_write(request, campaign_id, page_id)
    if writing.revise_page(page, **cleaned(RevisionForm(request.POST))):
        tell_of_conflict(request)
    if page.pinned:
        touch(viewer.campaign)
    return go_to(request, page.get_absolute_url())


@action
@transaction.atomic
def share(request: HttpRequest, campaign_id: int, page_id: int) -> HttpResponse:
    viewer, page = access.page_manage(request, campaign_id, page_id)
    shared = bool(request.POST.get("on"))
    if shared:
        _require_out_of_archive(page)
    sharing.set_shared(current_user(request), viewer.campaign, page, shared, fingerprint(request))
    return go_to(request, page.get_absolute_url())


@action
@transaction.atomic
def pin(request: HttpRequest, campaign_id: int, page_id: int) -> HttpResponse:
    viewer, page = access.page_manage(request, campaign_id, page_id)
    pages, pinned = viewer.campaign.pages, bool(request.POST.get("on"))
    if pinned:
        _require_out_of_archive(page)
        if pages.filter(pinned=True).exclude(pk=page.pk).count() >= MOST_PINNED:
            raise Refusal(_("At most %(limit)s pages can be pinned."), limit=MOST_PINNED)
    pages.filter(pk=page.pk).update(pinned=pinned)
    touch(viewer.campaign)
    return go_to(request, page.get_absolute_url())


@action
@transaction.atomic
def archive(request: HttpRequest, campaign_id: int, page_id: int) -> HttpResponse:
    viewer, page = access.page_write(request, campaign_id, page_id)
    archived = bool(request.POST.get("on"))
    Page.objects.filter(pk=page.pk).update(archived=archived, pinned=page.pinned and not archived)
    if page.pinned:
        touch(viewer.campaign)
    return go_to(request, page.get_absolute_url())


def _require_out_of_archive(page: Page) -> None:
    if page.archived:
        raise Refusal(_("This page is archived. Restore it first."))
