"""What goes wrong, told in one sentence and with exit status 1."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import SuspiciousFileOperation
from django.db import Error


class Problem(SystemExit):
    """Like any `sys.exit` with a sentence, it shows no traceback. Transactions roll back."""


@contextmanager
def explained(consequence: str) -> Iterator[None]:
    """A disk or a database that fails is no bug: say what that means, and its own reason."""
    try:
        yield
    except (OSError, Error, SuspiciousFileOperation) as error:
        raise Problem(f"{consequence} ({str(error).strip()})") from error
