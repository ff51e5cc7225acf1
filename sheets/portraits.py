"""Portraits are re-encoded, which crops them, turns them upright and drops their metadata."""

import secrets
from io import BytesIO
from typing import IO

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction
from PIL import Image, ImageOps

from rules.refusal import Refusal, _
from sheets.models import Character

SIDE = 512
MAX_MEGAPIXELS = 70  # Above what phone cameras save by default.
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP")


def encode(upload: IO[bytes]) -> bytes:
    # Faces are near the top of a standing figure.
    return to_webp(ImageOps.fit(upright(upload, SIDE), (SIDE, SIDE), centering=(0.5, 0.2)))


def upright(upload: IO[bytes], side: int) -> Image.Image:
    """The picture, decoded with no more detail than `side` pixels each way call for."""
    too_large = Refusal(_("This picture has more than %(limit)s megapixels."), limit=MAX_MEGAPIXELS)
    try:
        image = Image.open(upload, formats=FORMATS)
        if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
            raise too_large
        image.draft("RGB", (side, side))
        return ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError):  # Pillow raises the second for a damaged PNG.
        raise Refusal(
            _("This file is damaged or is not a JPEG, PNG, WebP or GIF picture.")
        ) from None


def to_webp(image: Image.Image) -> bytes:
    encoded = BytesIO()
    image.save(encoded, "WEBP", quality=85)
    return encoded.getvalue()


def set_portrait(character: Character, encoded: bytes | None) -> None:
    """Each picture gets a new name, so that browsers can keep it for good."""
    old, character.portrait = character.portrait, ""
    if encoded:
        name = f"portraits/{secrets.token_hex(12)}.webp"
        character.portrait = default_storage.save(name, ContentFile(encoded))
    character.save(update_fields=["portrait"])
    if old:
        transaction.on_commit(lambda: default_storage.delete(old))
