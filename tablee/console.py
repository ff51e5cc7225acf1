# coding: utf-8
"""The console's language.

start.py speaks before anything is installed, and perhaps under Python 2: hence the old
syntax, and sentences given in both languages where they are said.
"""

import locale
import os


def words(english, french):
    # type: (str, str) -> str
    """The sentence that suits the system's language."""
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    # Windows sets none of those variables.
    language = next((name for name in names if name), locale.setlocale(locale.LC_CTYPE))
    return french if language.lower().startswith("fr") else english
