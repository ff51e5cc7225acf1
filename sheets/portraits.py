"""Portraits are re-encoded, which crops them, turns them upright and drops their metadata."""

import threading
from io import BytesIO
from typing import IO

from django.db import transaction
from PIL import Image, ImageOps

from accounts import uploads
from accounts.models import User
from rules.refusal import Refusal, _
from sheets.models import Character

SIDE = 512
MAX_MEGAPIXELS = 70  # Above what phone cameras save by default.
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP")
LONGEST_SIDE = 65_535  # JPEG's own limit. Pillow's memory also grows with the number of rows.

# The largest picture takes some 600 MB while it is decoded, from a file that may be tiny.
_one_at_a_time = threading.Lock()


def encode(upload: IO[bytes]) -> bytes:
    # Faces are near the top of a standing figure.
    return to_webp(ImageOps.fit(upright(upload, SIDE), (SIDE, SIDE), centering=(0.5, 0.2)))


def upright(upload: IO[bytes], side: int) -> Image.Image:
    """The picture, decoded with no more detail than `side` pixels each way call for."""
    try:
        with _one_at_a_time, Image.open(upload, formats=FORMATS) as image:
            if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
                raise Image.DecompressionBombError
            if max(image.size) > LONGEST_SIDE:
                raise OSError
            image.draft("RGB", (side, side))
            ImageOps.exif_transpose(image, in_place=True)
            return image.convert("RGBA").reduce(max(1, min(image.size) // side))
    except Image.DecompressionBombError:
        too_large = _("This picture has more than %(limit)s megapixels.")
        raise Refusal(too_large, limit=MAX_MEGAPIXELS) from None
    except Exception:  # Pillow's readers raise all sorts for a damaged file or damaged EXIF.
        raise Refusal(
            _("This file is damaged or is not a JPEG, PNG, WebP or GIF picture.")
        ) from None


def to_webp(image: Image.Image) -> bytes:
    encoded = BytesIO()
    image.save(encoded, "WEBP", quality=85)
    return encoded.getvalue()


@transaction.atomic
def set_portrait(character: Character, encoded: bytes | None, sender: User | None = None) -> None:
    """Each picture gets a new name, so that browsers can keep it for good."""
    if character.portrait:
        uploads.discard(character.portrait)
    character.portrait = uploads.store(sender, "portraits", encoded)[0] if encoded else ""
    character.save(update_fields=["portrait"])
