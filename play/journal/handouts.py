"""A page's pictures, each kept in two sizes."""

import hashlib
from typing import IO, NamedTuple

from accounts import uploads
from accounts.models import User
from play.journal.models import Handout, Page
from rules.refusal import Refusal, _
from sheets import portraits

FULL_SIDE = 4096  # An A3 map at 250 dots an inch.
PREVIEW_SIDE = 1400
MOST_ON_A_PAGE = 30
MOST_IN_A_JOURNAL = 2000


class Picture(NamedTuple):
    full: bytes
    preview: bytes
    size: tuple[int, int]  # Of the preview.


def encode(upload: IO[bytes]) -> Picture:
    """Slow, so to be called before taking a lock."""
    image = portraits.upright(upload, FULL_SIDE)
    image.thumbnail((FULL_SIDE, FULL_SIDE))
    full = portraits.to_webp(image)
    image.thumbnail((PREVIEW_SIDE, PREVIEW_SIDE))
    return Picture(full, portraits.to_webp(image), image.size)


def attach(page: Page, picture: Picture, caption: str = "", sender: User | None = None) -> None:
    """The caller holds the campaign's lock."""
    digest = hashlib.blake2b(picture.full, digest_size=16).hexdigest()
    if page.handouts.filter(digest=digest).update(caption=caption):
        return
    if page.handouts.count() >= MOST_ON_A_PAGE:
        raise Refusal(_("A page holds at most %(limit)s pictures."), limit=MOST_ON_A_PAGE)
    if Handout.objects.filter(page__campaign=page.campaign_id).count() >= MOST_IN_A_JOURNAL:
        raise Refusal(_("A journal holds at most %(limit)s pictures."), limit=MOST_IN_A_JOURNAL)
    width, height = picture.size
    full, preview = uploads.store(sender, "handouts", picture.full, picture.preview)
    page.handouts.create(
        digest=digest, caption=caption, width=width, height=height, full=full, preview=preview
    )


def remove(handout: Handout) -> None:
    handout.delete()
    uploads.discard(handout.full, handout.preview)
