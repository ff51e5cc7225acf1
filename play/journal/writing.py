"""Starting and revising a page. The caller holds the campaign's lock."""

from accounts.models import User
from campaign.models import Campaign
from pages.keys import new_key
from play.journal import sharing
from play.journal.models import Page
from rules.refusal import Refusal, _
from sheets import writings

MOST_PAGES = 5000


def start_page(
    author: User, campaign: Campaign, title: str, text: str, *, shared: bool, key: str = ""
) -> Page:
    if first := campaign.pages.filter(key=key).first():
        return first
    writings.check_length(text)
    if campaign.pages.count() >= MOST_PAGES:
        raise Refusal(_("A journal holds at most %(limit)s pages."), limit=MOST_PAGES)
    page = campaign.pages.create(author=author, key=key or new_key(), title=title, text=text)
    sharing.set_shared(author, campaign, page, shared, key)
    return page


def revise_page(page: Page, title: str, text: str, version: int) -> bool:
    """Returns whether somebody else had changed it, in which case both versions are kept."""
    if title == page.title:
        return writings.revise(page, text, version)
    if version != page.version:
        return writings.revise(page, f"# {title}\n\n{text}".strip(), version)
    writings.revise(page, text, version)
    page.title, page.version = title, version + 1
    page.save()
    return False
