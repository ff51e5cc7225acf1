import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from threading import Event, Semaphore

import pytest

from play.printing import typesetting
from tablee.gateway import THREADS
from tests.site import CHECKOUT


def test_a_rush_of_pdfs_leaves_half_the_threads_and_is_told_to_come_back(cast, niamh):
    started, release = Semaphore(0), Event()

    def stalled():
        started.release()
        release.wait(30)
        raise LookupError

    with ThreadPoolExecutor(THREADS) as pool:
        try:
            jobs = [pool.submit(typesetting.typeset, "sheets", stalled) for _ in range(THREADS)]
            done = as_completed(jobs, timeout=30)
            refused = [next(done).exception() for _ in range(THREADS // 2)]
            assert all(isinstance(error, typesetting.Busy) for error in refused)
            assert started.acquire(timeout=30) and started.acquire(timeout=30)
            assert not started.acquire(blocking=False)
            busy = cast.owner.get(f"{niamh.url}sheet.pdf")
        finally:
            release.set()
    assert (busy.status_code, busy["Retry-After"], busy["Refresh"]) == (503, "3", "3")
    assert (
        cast.owner.get(f"{niamh.url}sheet.pdf").status_code == 200
    )  # Failures freed their places.


@pytest.mark.slow
def test_typst_is_not_loaded_until_a_pdf_is_asked_for():
    code = "import sys, tablee.urls; print(*sys.modules)"
    command = [sys.executable, "manage.py", "shell", "--no-imports", "-c", code]
    ran = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True, check=True)
    loaded = ran.stdout.split()
    assert "play.printing.typesetting" in loaded and "typst" not in loaded
