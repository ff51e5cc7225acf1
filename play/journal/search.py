"""One search over what a viewer may see. Counts come from the same lists as results."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Q
from django.utils.translation import gettext as _

from campaign.viewer import Viewer
from play.journal import access, glosses
from play.journal.models import Recap
from play.journal.words import excerpt, folded, has, having
from play.scenarios import played
from sheets.access import campaign_entries, characters_in
from sheets.log import feed
from sheets.models import Entry, Status, Writing

SHOWN = 30
LINES_SHOWN = 10
MOST_COUNTED = 1000


class Hit(NamedTuple):
    url: str
    title: str
    badge: str
    excerpt: str


class Found(NamedTuple):
    total: int
    hits: list[Hit]  # The first few.


def characters(viewer: Viewer, words: Sequence[str]) -> Found:
    # The GM runs every sheet, the NPCs' too.
    visible = viewer.campaign.characters.all() if viewer.is_gm else characters_in(viewer)
    readable = Q(author=None)
    if not viewer.borrowed:
        runs = Q() if viewer.is_gm else Q(character__owner=viewer.user_id or 0)
        readable |= Q(runs, author=viewer.user_id or 0)
    texts: dict[int, str] = defaultdict(str)
    writings = Writing.objects.filter(readable, character__in=visible).order_by("pk")
    for pk, text in writings.values_list("character", "text"):
        texts[pk] += f" {text}"
    found = sorted(
        (not has(name, words), folded(name), pk)
        for pk, name in visible.values_list("pk", "name")
        if has(f"{name} {texts[pk]}", words)
    )
    ids = [pk for *_order, pk in found[:SHOWN]]
    hits = []
    for character in sorted(visible.filter(pk__in=ids), key=lambda one: ids.index(one.pk)):
        is_named = has(character.name, words)
        badge = "" if character.status == Status.ACTIVE else character.get_status_display()
        hits.append(
            Hit(
                url=character.get_absolute_url() + ("" if is_named else "story/"),
                title=str(character),
                badge=_("Retired") if character.retired else badge,
                excerpt=excerpt(texts[character.pk], words),
            )
        )
    return Found(len(found), hits)


def journal(viewer: Viewer, words: Sequence[str]) -> Found:
    pages = access.pages(viewer)
    titles = pages.filter(having(words)).order_by("archived", "-pk").values_list("pk", "title")
    ids = [pk for pk, _title in sorted(titles, key=lambda row: not has(row[1], words))]
    hits = []
    for page in sorted(pages.filter(pk__in=ids[:SHOWN]), key=lambda page: ids.index(page.pk)):
        badge = _("Archived") if page.archived else "" if page.shared else _("GM only")
        hits.append(Hit(page.get_absolute_url(), page.title, badge, excerpt(page.text, words)))
    return Found(len(ids), hits)


def scenarios(viewer: Viewer, words: Sequence[str]) -> Found:
    """By their titles, and the recaps that the GM wrote."""
    recaps = Recap.objects.filter(scenario__campaign=viewer.campaign, in_use=True)
    written = dict(recaps.values_list("scenario", "folded"))
    newest_first = played(viewer.campaign).order_by("-number")
    found = [
        pk
        for pk, title in newest_first.values_list("pk", "title")
        if all(word in folded(title) or word in written.get(pk, "") for word in words)
    ]
    texts = dict(recaps.filter(scenario__in=found[:SHOWN]).values_list("scenario", "text"))
    url = f"{viewer.campaign.get_absolute_url()}scenarios/"
    hits = [
        Hit(f"{url}{scenario.pk}/", str(scenario), "", excerpt(texts.get(scenario.pk, ""), words))
        for scenario in newest_first.filter(pk__in=found[:SHOWN])
    ]
    return Found(len(found), hits)


def log(viewer: Viewer, words: Sequence[str]) -> tuple[int, str]:
    """How many lines match, up to one more than MOST_COUNTED, and the latest of them."""
    ids = glosses.saying(viewer.campaign, words, campaign_entries(viewer), MOST_COUNTED + 1)
    latest = Entry.objects.filter(pk__in=ids[:LINES_SHOWN])
    return len(ids), feed.draw(feed.latest(latest, viewer.campaign.game))
