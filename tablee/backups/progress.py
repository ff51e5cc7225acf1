import time

QUIET_SECONDS = 1.0


class Progress:
    """A line each second on the console, once the work has lasted that long."""

    def __init__(self, label: str, total: int) -> None:
        self.label, self.total, self.done = label, total, 0
        self.shown_at = time.monotonic()

    def step(self, count: int = 1) -> None:
        self.done += count
        if time.monotonic() - self.shown_at >= QUIET_SECONDS:
            self.shown_at = time.monotonic()
            print(self.label, f"{self.done}/{self.total}", flush=True)
