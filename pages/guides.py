"""The guides of docs/guides/<language>/, as pages that need no sign-in."""

from functools import cache
from typing import NamedTuple

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from pages.prose import MARKDOWN
from pages.wording import language

FOLDER = settings.BASE_DIR / "docs" / "guides"
NAMES = ("player", "gm")


class Section(NamedTuple):
    anchor: str
    title: str


class Guide(NamedTuple):
    title: str
    sections: list[Section]
    html: SafeString


@login_not_required
@require_safe
def page(request: HttpRequest, guide: str) -> HttpResponse:
    if guide not in NAMES:
        raise Http404
    return render(request, "guides/guide.html", {"name": guide, "guide": load(language(), guide)})


@cache
def load(code: str, name: str) -> Guide:
    """A file opens on its title. Its links and anchors are those that work in the repository."""
    heading, _, text = (FOLDER / code / f"{name}.md").read_text(encoding="utf-8").partition("\n")
    tokens, sections = MARKDOWN.parse(text), []
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            title = tokens[index + 1].content
            anchor = token.attrs["id"] = slugify(title, allow_unicode=True)
            if token.tag == "h2":
                sections.append(Section(anchor, title))
        for child in token.children or ():
            if child.type == "link_open":
                child.attrs["href"] = _address(str(child.attrs["href"]))
    html = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
    return Guide(heading.removeprefix("# "), sections, mark_safe(html))


def _address(link: str) -> str:
    name, suffix, anchor = link.partition(".md")
    return reverse("guide", args=[name]) + anchor if suffix else link
