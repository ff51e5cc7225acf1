"""The cache in which limits are counted: Redis, and this process's memory while Redis is away."""

import time
from collections.abc import Callable
from functools import cache
from typing import Any

from django.core.cache.backends.base import BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

PATIENCE_SECONDS = 0.5
SECONDS_BETWEEN_ATTEMPTS = 5


def _wherever_possible(method: str) -> Callable[..., Any]:
    def call(self: SharedCache, *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= SharedCache.next_attempt:
            try:
                return getattr(self.shared, method)(*args, **kwargs)
            except RedisError:
                SharedCache.next_attempt = time.monotonic() + SECONDS_BETWEEN_ATTEMPTS
        return getattr(self.local, method)(*args, **kwargs)

    return call


@cache
def _redis(url: str, prefix: str) -> RedisCache:
    """One pool of connections for the process, or each request would open its own."""
    timeouts = {"socket_timeout": PATIENCE_SECONDS, "socket_connect_timeout": PATIENCE_SECONDS}
    return RedisCache([url], {"KEY_PREFIX": prefix, "OPTIONS": timeouts})


class SharedCache(BaseCache):
    next_attempt = 0.0  # Of the class, as Django makes a cache for each request and socket.

    def __init__(self, url: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self.shared = _redis(url, self.key_prefix)
        self.local = LocMemCache(url, params)

    # BaseCache builds its other methods on these.
    add = _wherever_possible("add")
    get = _wherever_possible("get")
    set = _wherever_possible("set")
    touch = _wherever_possible("touch")
    incr = _wherever_possible("incr")
    delete = _wherever_possible("delete")
    clear = _wherever_possible("clear")
