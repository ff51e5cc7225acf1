"""Driving the import pages as a GM does."""

import html
import io
import re

from django.core.files.uploadedfile import SimpleUploadedFile
from xlsxwriter import Workbook

from campaign.founding import found_campaign
from campaign.rulebooks import rulebook_of
from pages.wording import say


class Desk:
    def __init__(self, gm, game="talamh"):
        self.gm, self.campaign = gm, found_campaign(gm.user, "The mists of Navel", game)

    @property
    def book(self):
        self.campaign.refresh_from_db()
        return rulebook_of(self.campaign)

    def entry(self, table, name):
        [found] = (e for e in getattr(self.book, table).values() if e.name.fr == name)
        return found

    def url(self, kind):
        return f"/campaigns/{self.campaign.pk}/import/{kind}/"

    def preview(self, kind, source, **options):
        is_text = isinstance(source, str)
        sent = {"text": source} if is_text else {"file": SimpleUploadedFile("list", source)}
        answer = self.gm.act(self.url(kind) + "send/", **sent)
        assert answer.status_code == 200, answer.text
        return Preview(self.gm, answer["HX-Redirect"], options)

    def bring(self, kind, source, **options):
        preview = self.preview(kind, source, **options)
        assert not preview.problems
        answer = preview.confirm()
        assert answer.status_code == 200, answer.text
        return preview


class Preview:
    def __init__(self, gm, url, options):
        self.gm, self.url = gm, url
        page = gm.get(url, options)
        self.text, self.study = html.unescape(page.text), page.context["study"]
        self.fields = dict(re.findall(r'"hidden" name="(\w+)" value="([^"]*)"', self.text))
        self.fields["seen"] = page.context["seen"]
        self.lines = self.study.plan.lines if self.study.plan else []
        self.verdicts = [line.verdict for line in self.lines]
        self.problems = {
            line.row.number: " ".join(map(say, line.problems))
            for line in self.lines
            if line.problems
        } or say(self.study.refusal or "")

    def confirm(self):
        return self.gm.act(self.url + "confirm/", **self.fields)


def xlsx(**sheets):
    """Each sheet is a list of rows. A cell may be a pair of a value and its number format."""
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for row, cells in enumerate(rows):
                for column, cell in enumerate(cells):
                    value, shown = cell if isinstance(cell, tuple) else (cell, "General")
                    sheet.write(row, column, value, book.add_format({"num_format": shown}))
    return file.getvalue()
