"""One run of the benchmark: a fresh demo and server for each game and size."""

import argparse
from collections import defaultdict
from functools import partial
from pathlib import Path

from benchmarks import browser, bulk
from benchmarks.cases import ASSETS_TARGET, Case, Table, sign_in
from benchmarks.report import Column, print_costs, print_tours, verdict
from benchmarks.servers import PASSWORD, TABLEE, floor_server, free_port, running
from benchmarks.timing import medians
from benchmarks.tour import Tour
from benchmarks.visitor import Visitor
from rules.games import NAMES

SECONDS_TO_START = 2


class Run:
    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self.options, self.folder = options, folder
        self.tours: dict[Column, Tour] = {}
        self.costs: dict[str, dict[str, bulk.Cost]] = defaultdict(dict)

    def measure(self) -> None:
        with floor_server(self.folder) as port:
            self.floor = Visitor(port)
            self.floor.get("/login")
            for game in self.options.game:
                for size in self.options.size:
                    print(f"\n{NAMES[game]}, {size}", flush=True)
                    self._campaign(game, size, self.folder / f"{game}-{size}")
        if self.tours:
            print_tours(self.tours)
        if self.costs:
            print_costs(self.costs)

    def _campaign(self, game: str, size: str, folder: Path) -> None:
        parts, seed = self.options.part, self.options.seed
        demo = ["--password", PASSWORD, "--game", game, "--size", size, "--seed", str(seed)]
        made = bulk.command(folder, "demo", *demo)
        port = free_port()
        with running([*TABLEE, "--port", str(port)], port, folder) as server:
            table = Table(sign_in(port), NAMES[game])
            if "bulk" in parts:
                costs = [("demo", made), *bulk.command_costs(folder)]
                costs += bulk.table_costs(table, game, folder, server, large=size == "large")
                for name, cost in costs:
                    self.costs[f"{NAMES[game]}: {name}"][size] = cost
            if "headline" in parts:
                self._headline(table)
            if "browser" in parts and size == self.options.size[0]:
                print("On a slow phone")
                for name, value, target, unit in browser.measure(port, PASSWORD):
                    figures = f"{value:6.3g} {unit:<2}{target:22} {unit:<2}"
                    print(f"{name:<22}{figures}  {verdict(value, target)}", flush=True)
            if "tour" in parts:  # Last, as it ends by sending the players away.
                self.tours[game, size] = Tour(table, self.floor, self.options.samples, seed)
                self.tours[game, size].run()
        if "headline" in parts:
            seconds = bulk.seconds_to_start(folder)
            figures = f"{seconds:8.2f} s{SECONDS_TO_START:25} s"
            print(f"{'A second start':<20}{figures}  {verdict(seconds, SECONDS_TO_START)}")

    def _headline(self, table: Table) -> None:
        print(f"{'':<20}{'Tablée':>10}{'floor':>11}   ratio  target")
        for case in table.cases():
            self._time(case)
        for scene in (table.watched, table.fighting):
            with scene() as cases:
                for case in cases:
                    self._time(case)
        weight = table.asset_bytes()
        figures = f"{weight / 1000:7.1f} KB{ASSETS_TARGET // 1000:24} KB"
        print(f"{'Scripts and styles':<20}{figures}  {verdict(weight, ASSETS_TARGET)}")

    def _time(self, case: Case) -> None:
        write, page = partial(self.floor.post, "/write", {}), partial(self.floor.get, "/page")
        ours, theirs = medians(case.request, write if case.writes else page, self.options.blocks)
        ratio = ours / theirs
        figures = f"{ours * 1000:7.2f} ms{theirs * 1000:8.2f} ms{ratio:7.2f}×{case.target:7.1f}×"
        print(f"{case.name:<20}{figures}  {verdict(ratio, case.target)}", flush=True)
