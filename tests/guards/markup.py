"""Markup as a mischievous player would type it, and whether a page let it through."""

import re

# It leaves an attribute, a text area or a title, and fits the 40 characters of a name.
TYPED = "\"'></title></textarea><x-typed x-typed>"
SHORT = '"><x-typed x-typed>'

# Patterns rather than a parser, which would take most of a crawl's time. Escaped text has no `<`.
_TAG = re.compile(r"<[a-zA-Z][^<>]*>")
_VALUE = re.compile(r"""="[^"]*"|='[^']*'""")
_INLINE = re.compile(r"<style|<script(?![^>]*\ssrc)|\s(style|on[a-z]+|hx-on\S*)[\s=>]")
_ELSEWHERE = re.compile(r'href="javascript:|(\ssrc|^<link.*href)="(\w+:)?//')


class Document:
    def __init__(self, text):
        tags = {tag: _VALUE.sub("", tag) for tag in dict.fromkeys(_TAG.findall(text))}
        self.typed = [tag for tag, bare in tags.items() if "x-typed" in bare]
        self.inline = [
            tag
            for tag, bare in tags.items()
            if (_INLINE.search(bare) or _ELSEWHERE.search(tag)) and "application/json" not in tag
        ]
