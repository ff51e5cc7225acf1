"""Links that are opened on somebody else's device."""

from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext


def origin(request: HttpRequest) -> str:
    return (settings.PUBLIC_URL or request.build_absolute_uri("/")).rstrip("/")


@dataclass(frozen=True)
class SharedLink:
    """What accounts/share.html shows."""

    url: str

    def qr_code(self) -> SafeString:
        code = segno.make_qr(self.url)
        return mark_safe(code.svg_inline(omitsize=True, title=gettext("QR code of the link")))

    def is_loopback(self) -> bool:
        host = urlsplit(self.url).hostname or ""
        try:
            return ip_address(host).is_loopback
        except ValueError:
            return host.rpartition(".")[2] == "localhost"


def shared_link(request: HttpRequest, path: str) -> SharedLink:
    return SharedLink(origin(request) + path)
