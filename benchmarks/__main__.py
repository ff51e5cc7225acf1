"""Time Tablée over HTTP beside the floor, and print each figure beside its target."""

import argparse
import os
import platform
import secrets
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import django

from benchmarks.load import command as load
from benchmarks.servers import environment
from benchmarks.visitor import Unexpected
from rules.games import NAMES

SIZES = ["small", "large"]
PARTS = ["headline", "bulk", "browser", "tour"]


def main() -> None:
    if sys.argv[1:2] == ["load"]:
        return load.main(sys.argv[2:])
    epilog = "`bench load` measures many tables at once."
    parser = argparse.ArgumentParser(prog="start.py bench", description=__doc__, epilog=epilog)
    parser.add_argument("--size", choices=SIZES, nargs="+", default=SIZES)
    parser.add_argument("--game", choices=NAMES, nargs="+", default=list(NAMES))
    parser.add_argument("--part", choices=PARTS, nargs="+", default=PARTS)
    parser.add_argument(
        "--blocks",
        type=load.positive,
        default=10,
        help="tens of requests for a headline figure (10)",
    )
    parser.add_argument(
        "--samples", type=load.positive, default=6, help="requests for each figure of the tour (6)"
    )
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6), help="(a new one)")
    options = parser.parse_args()
    machine = f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, seed {options.seed}")
    with TemporaryDirectory(prefix="tablee-bench-") as folder:
        # The tour names addresses by the site's own routes.
        settings = environment(Path(folder)) | {"DJANGO_SETTINGS_MODULE": "tablee.settings"}
        os.environ.clear()
        os.environ.update(settings)
        django.setup()
        from benchmarks.run import Run

        try:
            Run(options, Path(folder)).measure()
        except Unexpected as error:
            sys.exit(f"The benchmark stopped: {error}")


main()
