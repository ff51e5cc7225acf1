"""What a PDF holds, as a reader finds it."""

from io import BytesIO

import pypdfium2
from PIL import Image

from sheets import portraits


def opened(response):
    assert (response.status_code, response["Content-Type"]) == (200, "application/pdf")
    return pypdfium2.PdfDocument(response.content)


def pages(response):
    """Each on one line. Hyphens that break a word, and places where it may break, are dropped."""
    texts = (page.get_textpage().get_text_bounded() for page in opened(response))
    return [" ".join(text.translate(dict.fromkeys([2, 0xAD, 0x200B])).split()) for text in texts]


def text(response):
    return " ".join(pages(response))


def paint(character, colour):
    portraits.set_portrait(character, portraits.to_webp(Image.new("RGB", (512, 512), colour)))


def shows_blue(response):
    """Whether the first page has a patch of pure blue, which only a test's portrait is."""
    drawn = opened(response)[0].render(scale=0.3).to_pil().convert("RGB")
    return any(blue > 240 and red + green < 30 for _, (red, green, blue) in drawn.getcolors(10**6))


def picture(response):
    return Image.open(BytesIO(response.content))
