"""Markup as a mischievous player would type it, and whether a page let it through."""

from html.parser import HTMLParser

# It leaves an attribute, a text area or a title, and fits the 40 characters of a name.
TYPED = "\"'></title></textarea><x-typed x-typed>"
SHORT = '"><x-typed x-typed>'


class Document(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.typed, self.inline = [], []
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        named = dict(attrs)
        if tag == "x-typed" or any(name.startswith("x-typed") for name in named):
            self.typed.append(self.get_starttag_text())
        is_data = named.get("type") == "application/json"
        if (
            tag == "style"
            or (tag == "script" and not ("src" in named or is_data))
            or any(name == "style" or name.startswith(("on", "hx-on")) for name in named)
            or (named.get("href") or "").startswith("javascript:")
            or "//" in (named.get("href" if tag == "link" else "src") or "")
        ):
            self.inline.append(self.get_starttag_text())
