"""One-use keys, so that a request sent twice has one effect."""

import hashlib
import json
import secrets

from django.http import HttpRequest

from rules.refusal import Refusal, _


def new_key() -> str:
    return secrets.token_hex(12)


def fingerprint(request: HttpRequest) -> str:
    """The same for the same key and input. Other input under one key is another action."""
    if not request.POST.get("key"):
        raise Refusal(_("This form is incomplete. Reload the page and try again."))
    fields = sorted(pair for pair in request.POST.lists() if pair[0] != "csrfmiddlewaretoken")
    sent = json.dumps([request.user.pk, request.path, fields])
    return hashlib.blake2b(sent.encode(), digest_size=16).hexdigest()
