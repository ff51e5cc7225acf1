"""Time Tablée over HTTP beside the floor, and print each figure beside its target."""

import argparse
import os
import platform
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.cases import ASSETS_TARGET, Case, Table, sign_in
from benchmarks.load import command as load
from benchmarks.servers import demo_server, floor_server
from benchmarks.timing import medians
from benchmarks.visitor import Unexpected, Visitor
from rules.games import NAMES

SIZES = {"small": [], "large": ["--size", "large"]}


def main() -> None:
    if sys.argv[1:2] == ["load"]:
        return load.main(sys.argv[2:])
    parser = argparse.ArgumentParser(prog="start.py bench", description=__doc__)
    parser.add_argument("--size", choices=SIZES, help="only this campaign (default: both)")
    parser.add_argument("--game", choices=NAMES, help="only this game (default: all)")
    parser.add_argument("--blocks", type=int, default=20, help="blocks of ten requests (20)")
    options = parser.parse_args()
    if options.blocks < 1:
        parser.error("--blocks must be at least 1")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    try:
        for size in [options.size] if options.size else SIZES:
            measure(size, [options.game] if options.game else list(NAMES), options.blocks)
    except Unexpected as error:
        sys.exit(f"The benchmark stopped: {error}")


def measure(size: str, games: list[str], blocks: int) -> None:
    with (
        TemporaryDirectory(prefix="tablee-bench-") as folder,
        demo_server(
            Path(folder), SIZES[size] + (["--game", *games] if len(games) == 1 else [])
        ) as port,
        floor_server(Path(folder)) as floor_port,
    ):
        people, floor = sign_in(port), Visitor(floor_port)
        floor.get("/login")
        for game in games:
            print(f"\n{NAMES[game] + ', ' + size:<20}{'Tablée':>10}{'floor':>11}   ratio  target")
            measure_table(Table(people, NAMES[game]), floor, blocks)


def measure_table(table: Table, floor: Visitor, blocks: int) -> None:
    for case in table.cases():
        report(case, floor, blocks)
    with table.watched() as cases:
        for case in cases:
            report(case, floor, blocks)
    for case in table.fighting():
        report(case, floor, blocks)
    weight = table.asset_bytes()
    figures = f"{weight / 1000:7.1f} KB{ASSETS_TARGET // 1000:24} KB"
    print(f"{'Scripts and styles':<20}{figures}  {verdict(weight, ASSETS_TARGET)}")


def report(case: Case, floor: Visitor, blocks: int) -> None:
    reference = partial(floor.post, "/write", {}) if case.writes else partial(floor.get, "/page")
    ours, theirs = medians(case.request, reference, blocks)
    ratio = ours / theirs
    figures = f"{ours * 1000:7.2f} ms{theirs * 1000:8.2f} ms{ratio:7.2f}×{case.target:7.1f}×"
    print(f"{case.name:<20}{figures}  {verdict(ratio, case.target)}", flush=True)


def verdict(figure: float, target: float) -> str:
    return "met" if figure <= target else "MISSED"


main()
