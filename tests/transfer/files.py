"""Exporting, editing and importing files, as a person does."""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaign.models import Campaign
from pages.keys import new_key
from sheets.models import Character
from tests.heroes import words


def download(person, address):
    response = person.get(address)
    assert response.status_code == 200, response
    return b"".join(response.streaming_content)


def export(person, thing):
    return download(person, f"{thing.get_absolute_url()}export.zip")


def opened(content):
    """By name: the manifest, the rows of each table, and the bytes of anything else."""
    found = {}
    with ZipFile(BytesIO(content)) as archive:
        for name in archive.namelist():
            data = archive.read(name)
            if name.endswith(".jsonl"):
                found[name[:-6]] = [json.loads(line) for line in data.splitlines()]
            else:
                found[name] = json.loads(data) if name.endswith(".json") else data
    return found


def zipped(members, recount=True):
    tables = {name: rows for name, rows in members.items() if "." not in name}
    if recount:
        members["manifest.json"]["rows"] = {name: len(rows) for name, rows in tables.items()}
    target = BytesIO()
    with ZipFile(target, "w", ZIP_DEFLATED) as archive:
        for name, data in members.items():
            if name in tables:
                lines = (row if isinstance(row, str) else json.dumps(row) for row in data)
                archive.writestr(f"{name}.jsonl", "".join(f"{line}\n" for line in lines))
            else:
                archive.writestr(name, json.dumps(data) if name.endswith(".json") else data)
    return target.getvalue()


def send(person, content):
    return person.post("/import/", {"file": SimpleUploadedFile("export.zip", content)})


def confirm(person, preview, me=1):
    return person.post(f"{preview}confirm/", {"key": new_key(), "me": me}, follow=True)


def bring(person, content, me=1):
    """The campaign or the character that the file makes."""
    sent = send(person, content)
    assert sent.status_code == 302, words(sent)
    done = confirm(person, sent.url, me)
    _, kind, pk, *_ = done.redirect_chain[-1][0].split("/")
    assert kind != "import", words(done)
    thing = (Campaign if kind == "campaigns" else Character).objects.get(pk=pk)
    thing.url = thing.get_absolute_url()
    return thing


def picture(size=(600, 400), kind="PNG", **options):
    encoded = BytesIO()
    Image.new("RGB", size, "#2a6f4e").save(encoded, kind, **options)
    encoded.seek(0)
    return encoded
