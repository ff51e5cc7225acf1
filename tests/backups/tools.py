import hashlib
import json
from io import StringIO
from pathlib import Path
from zipfile import ZipFile

from django.core.management import call_command

from tests.faults.installs import plain_rows

# The three sample campaigns and a portrait, as version 0.1 wrote them.
FIRST_VERSION = Path(__file__).with_name("version-0.1.zip")


def run(*arguments):
    printed = StringIO()
    call_command(*map(str, arguments), stdout=printed, stderr=printed)
    return printed.getvalue()


def manifest_of(path):
    with ZipFile(path) as archive:
        return json.loads(archive.read("manifest.json"))


def tables_of(path):
    """Read as docs/backups.md describes the file, and shaped as `Install.contents`."""
    with ZipFile(path) as archive:
        return {
            name: plain_rows(
                table["columns"], map(json.loads, archive.open(f"tables/{name}.jsonl"))
            )
            for name, table in manifest_of(path)["tables"].items()
        }


def files_of(path):
    with ZipFile(path) as archive:
        names = [name for name in archive.namelist() if name.startswith("uploads/")]
        return {name.removeprefix("uploads/"): archive.read(name) for name in names}


def rewrite(source, target, changes):
    """A backup with other members, and the right checksum for them."""
    with ZipFile(source) as old, ZipFile(target, "w") as new:
        for name in old.namelist():
            new.writestr(name, changes.get(name, bytes)(old.read(name)))
        new.comment = bytes(64)
    body = target.read_bytes()[:-64]
    target.write_bytes(body + hashlib.sha256(body).hexdigest().encode())
    return target


def assert_holds(contents, saved):
    """Every saved row is there with its values, whatever columns and tables came since."""
    for name, rows in saved.items():
        kept = {
            json.dumps({column: row[column] for column in rows[0]}, sort_keys=True)
            for row in (contents[name] if rows else [])
        }
        assert kept >= {json.dumps(row, sort_keys=True) for row in rows}, name
        if name not in ("auth_permission", "django_content_type"):  # New models add to these.
            assert len(contents[name]) == len(rows), name
