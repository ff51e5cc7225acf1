import subprocess
import sys

import pytest

from benchmarks.load.evening import percentile
from tests.site import CHECKOUT


def test_a_percentile_is_the_value_at_its_rank():
    assert [percentile([*range(100, 0, -1)], share) for share in (50, 95)] == [50, 95]
    assert percentile([1, 2, 3], 95) == 3


@pytest.mark.slow
def test_the_load_benchmark_delivers_every_roll_on_both_databases():
    small = ["--tables", "3", "--fighting", "1", "--rate", "10", "--seconds", "2"]
    command = [sys.executable, "-m", "benchmarks", "load", *small]
    done = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.count("20 in 2 s") == done.stdout.count("Open sockets         21,") == 2
