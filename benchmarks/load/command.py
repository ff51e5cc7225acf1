"""Many tables rolling at once, on loopback: how soon does a roll reach its table?"""

import argparse
import asyncio
import json
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.load.evening import Outcome, percentile, play
from benchmarks.servers import TABLEE, environment, free_port, running
from tablee.options import allow_many_sockets
from tests.services import PostgreSQL, Redis

SETUPS = {"sqlite": "One process on SQLite", "postgresql": "Two workers on PostgreSQL and Redis"}
TARGET_MS, TARGET_MB = 100, 400


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="start.py bench load", description=__doc__)
    parser.add_argument("--database", choices=SETUPS, help="only this one (default: both)")
    parser.add_argument("--tables", type=positive, default=300, help="of six and a GM (300)")
    parser.add_argument("--rate", type=positive, default=50, help="rolls a second (50)")
    parser.add_argument("--seconds", type=positive, default=60, help="of rolling (60)")
    parser.add_argument("--fighting", type=int, default=0, help="tables in a fight (0)")
    options = parser.parse_args(arguments)
    if sys.platform != "linux":
        parser.error("the server's memory is read from /proc, which only Linux has")
    setups = [options.database] if options.database else list(SETUPS)
    if "postgresql" in setups and not (PostgreSQL.installed() and Redis.installed()):
        parser.error("install postgresql and redis-server, or add --database sqlite")
    allow_many_sockets()
    failed = False
    for setup in setups:
        print(f"\n{SETUPS[setup]}: seating {options.tables} tables…", flush=True)
        outcome = measure(setup, options)
        report(outcome, options)
        failed = failed or outcome.record.errors.total() > 0
    sys.exit(failed)


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def measure(setup: str, options: argparse.Namespace) -> Outcome:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="tablee-load-")))
        port, plan = free_port(), folder / "plan.json"
        # The limits are counted as on any site, since that is work too.
        variables = {"TABLEE_RATE_LIMITS": "1", "TABLEE_DAILY_BACKUPS": "off"}
        command = [*TABLEE, "--port", str(port)]
        if setup == "postgresql":
            command += ["--workers", "2"]
            variables["DATABASE_URL"] = stack.enter_context(PostgreSQL()).url()
            variables["REDIS_URL"] = stack.enter_context(Redis()).url()
        seat = f"fill({str(plan)!r}, {options.tables}, {options.fighting})"
        script = f"from benchmarks.load.hall import fill; {seat}"
        shell = [*TABLEE, "shell", "--no-imports", "--command", script]
        subprocess.run(shell, env=environment(folder) | variables, check=True)
        pid = stack.enter_context(running(command, port, folder, **variables))
        tables = json.loads(plan.read_text())
        return asyncio.run(play(port, pid, tables, options.rate, options.seconds))


def report(outcome: Outcome, options: argparse.Namespace) -> None:
    def spread(seconds: list[float]) -> str:
        return ", ".join(f"p{n} {percentile(seconds, n) * 1000:.0f} ms" for n in (50, 95, 99))

    def against(figure: float, target: int, what: str) -> str:
        return f"target {target} {what}: {'met' if figure <= target else 'MISSED'}"

    record, p95 = outcome.record, percentile(outcome.delays, 95) * 1000
    cores = outcome.cpu_seconds / options.seconds
    rows = {
        "Open sockets": f"{outcome.sockets}, with {options.fighting} tables in a fight",
        "Rolls delivered": f"{len(outcome.delays)} in {options.seconds} s",
        "Roll to table": f"{spread(outcome.delays)} ({against(p95, TARGET_MS, 'ms at p95')})",
        "Pages fetched again": f"{len(record.redraws)}, after {spread(record.redraws)}",
        "Server's CPU": f"{cores:.2f} cores, {cores / options.rate * 1000:.1f} ms for each roll",
        "Server's memory": f"{outcome.megabytes:.0f} MB at its peak "
        f"({against(outcome.megabytes, TARGET_MB, 'MB')})",
        "Errors": "; ".join(f"{n} × {what}" for what, n in (+record.errors).items()) or "none",
    }
    for name, figures in rows.items():
        print(f"{name:<21}{figures}", flush=True)
