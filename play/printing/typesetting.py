"""Runs typst on a template of ours. Everything else reaches it as JSON, and so stays text."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from threading import BoundedSemaphore
from typing import Any

lazy import typst  # Most runs of the server never need its memory.

HERE = Path(__file__).parent
# Each holds one of the server's eight threads, so half of those are always left for play.
AT_ONCE, IN_LINE = 2, 2

_admitted = BoundedSemaphore(AT_ONCE + IN_LINE)
_working = BoundedSemaphore(AT_ONCE)


class Busy(Exception):
    """Too many PDFs are being made to take on another."""


def typeset(template: str, document: Callable[[], dict[str, Any]]) -> bytes:
    """`document` is called only once there is room, so a refusal costs nothing."""
    if not _admitted.acquire(blocking=False):
        raise Busy
    try:
        with _working:
            return typst.compile(
                HERE / "typst" / f"{template}.typ",
                font_paths=_fonts(),
                sys_inputs={"data": json.dumps(document(), default=vars)},
            )
    finally:
        _admitted.release()


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts(include_system_fonts=False, font_paths=[HERE / "fonts"])
