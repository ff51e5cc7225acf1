import os
import re
import shutil
import subprocess
import sys

import polib
import pytest

from tests.site import CHECKOUT

CATALOGUE = "locale/fr/LC_MESSAGES/django.po"


def blanks(text):
    return set(re.findall(r"%\(\w+\)[sd]", text))


def test_each_french_sentence_has_the_blanks_of_the_english_one():
    for entry in polib.pofile(CHECKOUT / CATALOGUE):
        for french in entry.msgstr_plural.values() or [entry.msgstr]:
            assert blanks(french) == blanks(entry.msgid), entry.msgid


@pytest.mark.skipif(
    not (shutil.which("xgettext") or os.environ.get("CI")),
    reason="Finding the strings needs gettext.",
)
def test_every_string_in_the_source_is_translated(tmp_path):
    copy = tmp_path / "checkout"
    shutil.copytree(CHECKOUT, copy, ignore=shutil.ignore_patterns(".*", "__pycache__", "docs"))
    subprocess.run([sys.executable, "manage.py", "makemessages", "-l", "fr"], cwd=copy, check=True)
    found = polib.pofile(copy / CATALOGUE)
    assert len(found) > 500
    assert [entry.msgid for entry in found if not (entry.obsolete or entry.translated())] == []
