"""People's names, as they type them on a phone."""

import unicodedata

MAX_LENGTH = 40


def tidy(name: str) -> str:
    """The name as it is shown. Pasted text often carries invisible characters."""
    visible = (c for c in name if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf"))
    return " ".join(unicodedata.normalize("NFKC", "".join(visible)).split())


def name_key(name: str) -> str:
    """The same for every way of typing one name. Phones curl apostrophes without being asked."""
    return tidy(tidy(name).casefold()).replace("’", "'")
