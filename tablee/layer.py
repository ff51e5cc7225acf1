import time

from channels.layers import InMemoryChannelLayer

SECONDS_BETWEEN_SWEEPS = 10


class OneProcessLayer(InMemoryChannelLayer):  # type: ignore[misc]
    """Channels' own walks every open socket at each message sent and at each one received."""

    _next_sweep = 0.0

    def _clean_expired(self) -> None:
        if time.monotonic() >= self._next_sweep:
            self._next_sweep = time.monotonic() + SECONDS_BETWEEN_SWEEPS
            super()._clean_expired()
