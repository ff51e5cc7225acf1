"""A GM at the house rules, sending what a browser would."""

import html
import re
from html.parser import HTMLParser

from django.core.files.uploadedfile import SimpleUploadedFile

from campaign.rulebooks import overrides_of, rulebook_of


class Inputs(HTMLParser):
    """The values of a page's entry form, and its menus' options."""

    def __init__(self, page):
        super().__init__()
        self.values, self.options, self.boxes, self.confirm, self.open = {}, {}, [], None, None
        self.feed(page[page.index('<form class="entry"') :].partition("</form>")[0])

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name, value = given.get("name"), given.get("value") or ""
        if tag == "button" and name:
            self.confirm = value
        elif given.get("type") == "checkbox":
            self.boxes.append(name)
            self.values[name] = "on" if "checked" in given else ""
        elif tag == "input":
            self.values[name] = value
        elif tag in ("select", "textarea"):
            self.open, self.values[name] = (tag, name), ""
        elif tag == "option" and self.open:
            self.options.setdefault(self.open[1], []).append(value)
            if "selected" in given:
                self.values[self.open[1]] = value

    def handle_data(self, data):
        if self.open and self.open[0] == "textarea":
            self.values[self.open[1]] += data

    def handle_endtag(self, tag):
        if self.open and tag == self.open[0]:
            self.open = None


def words(response):
    text = re.sub(r"<(select|datalist).*?</\1>|<[^>]+>", " ", response.text, flags=re.S)
    return " ".join(html.unescape(text).split())


class Editor:
    def __init__(self, cast, campaign=None):
        self.gm, self.campaign = cast.gm, campaign or cast.campaign
        self.url = f"{self.campaign.get_absolute_url()}house-rules/"

    @property
    def book(self):
        self.campaign.refresh_from_db()
        return rulebook_of(self.campaign)

    @property
    def overrides(self):
        self.campaign.refresh_from_db()
        return overrides_of(self.campaign)

    def open(self, path):
        return Inputs(self.gm.get(f"{self.url}{path}/").text)

    def preview(self, path, edits, form=None):
        return self.gm.post(f"{self.url}{path}/", (form or self.open(path)).values | edits)

    def confirm(self, path, page):
        """The page itself, if it offers no Save."""
        if not (form := Inputs(page.text)).confirm:
            return page
        response = self.gm.post(f"{self.url}{path}/", form.values | {"confirm": form.confirm})
        self.campaign.refresh_from_db()
        return response

    def save(self, path, edits, form=None):
        return self.confirm(path, self.preview(path, edits, form))

    def must(self, path, edits):
        response = self.save(path, edits)
        assert response.status_code == 302, words(response)

    def ask(self, step, table="", entry="", **more):
        return self.gm.act(self.url + "change/", step=step, table=table, entry=entry, **more)

    def do(self, *what):
        return self._twice(lambda **more: self.ask(*what, **more))

    def offer(self, content, **more):
        file = SimpleUploadedFile("rules.json", content)
        return self.gm.act(self.url + "import/", file=file, **more)

    def bring_in(self, content):
        return self._twice(lambda **more: self.offer(content, **more))

    def _twice(self, send):
        response = send()
        if found := re.search(r'name="confirm" value="(.*?)"', response.text):
            response = send(confirm=found[1])
            assert "HX-Redirect" in response.headers
        self.campaign.refresh_from_db()
        return response


LUCK = {"name.en": "Luck", "short.en": "LCK", "description.en": "Fortune’s favour.", "dice": "3d6"}
