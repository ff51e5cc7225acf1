"""Names each address by its route, so that a tour can tell what it has and has not timed."""

import re
from collections.abc import Iterator
from functools import cache
from urllib.parse import urlsplit

from django.urls import Resolver404, URLResolver, get_resolver, resolve

# One route serves a family of different pages or actions, told apart by these parameters.
FAMILIES = {"verb", "step", "deed", "what", "procedure", "kind"}
PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")


@cache
def route_of(address: str) -> str | None:
    """None for what is not a page of the site."""
    url = urlsplit(address)
    try:
        return None if url.netloc else resolve(url.path).route
    except Resolver404:
        return None


@cache
def label_of(address: str) -> str:
    match = resolve(urlsplit(address).path)
    kept = {name: value for name, value in match.kwargs.items() if name in FAMILIES}
    return readable(match.route, kept)


def readable(route: str, values: dict[str, str] | None = None) -> str:
    return "/" + PARAMETER.sub(lambda found: (values or {}).get(found[1], "*"), route)


def all_routes(resolver: URLResolver | None = None, prefix: str = "") -> Iterator[str]:
    for pattern in (resolver or get_resolver()).url_patterns:
        if isinstance(pattern, URLResolver):
            yield from all_routes(pattern, prefix + str(pattern.pattern))
        else:
            yield prefix + str(pattern.pattern)
