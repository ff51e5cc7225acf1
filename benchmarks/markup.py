"""What a page offers: its links, and the request that each of its buttons would send."""

import json
from collections import ChainMap
from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urldefrag, urljoin

VOID = {"area", "br", "col", "hr", "img", "input", "link", "meta", "source", "wbr"}
LINKS = {"a": "href", "img": "src"}
INHERITED = ("hx-include", "hx-vals")


@dataclass
class Field:
    name: str
    kind: str  # An input's type, or "select" or "textarea".
    value: str
    sent: bool
    required: bool
    form: str | None
    example: str
    options: list[str] = field(default_factory=list)


@dataclass
class Button:
    address: str
    values: dict[str, str]
    fields: list[Field]
    by_htmx: bool


class Markup(HTMLParser):
    def __init__(self, address: str, text: str) -> None:
        super().__init__()
        self.address = address
        self.links: list[str] = []
        self._forms: dict[str, dict[str, str]] = {}
        self._fields: list[Field] = []
        self._buttons: list[dict[str, str]] = []
        self._open: list[tuple[str, dict[str, str]]] = []
        self.feed(text)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        own = {name: value or "" for name, value in attrs}
        handed_down = {name: own[name] for name in INHERITED if name in own}
        if tag == "form":
            handed_down["form"] = own.get("id") or f"#{len(self._forms)}"
            self._forms[handed_down["form"]] = own
        seen = dict(ChainMap(own, *(each for _tag, each in reversed(self._open))))
        if tag not in VOID:
            self._open.append((tag, handed_down))
        if link := own.get("hx-get") or own.get(LINKS.get(tag, "")):
            self.links.append(urldefrag(urljoin(self.address, link)).url)
        if "disabled" in own:
            return
        if tag == "button" and (own.get("type", "submit") == "submit" or "hx-post" in own):
            self._buttons.append(seen)
        elif tag in ("input", "select", "textarea") and "name" in own:
            kind = own.get("type", "text") if tag == "input" else tag
            sent = "checked" in own or kind not in ("checkbox", "radio")
            value = own.get("value", "on" if kind == "checkbox" else "")
            required, form, example = (
                "required" in own,
                seen.get("form"),
                own.get("placeholder", ""),
            )
            self._fields.append(Field(own["name"], kind, value, sent, required, form, example))
        elif tag == "option" and self._fields and self._fields[-1].kind == "select":
            select = self._fields[-1]
            select.options.append(own.get("value", ""))
            if "selected" in own or len(select.options) == 1:
                select.value = select.options[-1]

    def handle_endtag(self, tag: str) -> None:
        if any(tag == opened for opened, _handed in self._open):
            while self._open.pop()[0] != tag:
                pass

    def handle_data(self, data: str) -> None:
        if self._open and self._open[-1][0] == "textarea" and self._fields:
            self._fields[-1].value += data

    def buttons(self) -> list[Button]:
        """Those that post."""
        by_form: dict[str | None, list[Field]] = {}
        for each in self._fields:
            by_form.setdefault(each.form if each.form in self._forms else None, []).append(each)
        found = []
        for button in self._buttons:
            form = self._forms.get(button.get("form", ""), {})
            by_htmx = button.get("hx-post") or form.get("hx-post")
            if not (by_htmx or form.get("method") == "post"):
                continue
            values = json.loads(button.get("hx-vals", "{}"))
            if "name" in button:
                values[button["name"]] = button.get("value", "")
            fields = by_form.get(button["form"], []) if form else []
            # Selectors are not read: what they name always lies outside any form.
            if button.get("hx-include", "#tokens") != "#tokens":
                fields = by_form.get(None, []) + fields
            address = urljoin(self.address, by_htmx or form.get("action", ""))
            found.append(Button(address, values, fields, bool(by_htmx)))
        return found
