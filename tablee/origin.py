from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from tablee.console import words

USUAL_PORTS = {"http": ":80", "https": ":443"}


def public_origin(typed: str) -> str:
    """TABLEE_PUBLIC_URL as a browser writes it in `Origin`, or "" when it is not set."""
    text = typed.strip().lower().rstrip("/")
    url = urlsplit(text)
    if not text or (url.scheme in USUAL_PORTS and text == f"{url.scheme}://{url.netloc}"):
        return text.removesuffix(USUAL_PORTS.get(url.scheme, ""))
    raise ImproperlyConfigured(
        words(
            f"TABLEE_PUBLIC_URL must look like https://example.org, with no path, not {typed}",
            f"TABLEE_PUBLIC_URL doit ressembler à https://example.org, sans chemin, pas à {typed}",
        )
    )
