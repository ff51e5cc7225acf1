"""Open every page, then roll at a set rate, whether or not the server keeps up."""

import asyncio
import gc
import math
import random
import time
from pathlib import Path
from typing import NamedTuple

from benchmarks.load.page import Page, Record
from benchmarks.visitor import Unexpected

SECONDS_TO_SETTLE = 30
OPENED_AT_ONCE = 4


class Outcome(NamedTuple):
    sockets: int
    delays: list[float]  # From the moment a roll was due until its whole table had the line.
    record: Record
    cpu_seconds: float  # The server's, from the first roll until all is quiet.
    megabytes: float


async def play(port: int, pid: int, plan: list[list[dict]], rate: int, seconds: int) -> Outcome:
    record, chance, due = Record(), random.Random(1), {}

    async def roll(page: Page, moment: float) -> None:
        try:
            due[await page.roll()] = moment
        except Unexpected as error:
            record.errors[str(error)] += 1

    async with asyncio.TaskGroup() as tasks:
        pages = [Page(port, record, tasks, **seat) for table in plan for seat in table]
        for first in range(0, len(pages), OPENED_AT_ONCE):
            await asyncio.gather(*(page.open() for page in pages[first : first + OPENED_AT_ONCE]))
        gc.freeze()  # This process's pauses would be counted against the server.
        players, rolls = [page for page in pages if page.character], []
        start, used = time.perf_counter(), cpu_seconds(pid)
        # Tables do not take turns: rolls come in bunches, at random moments.
        for moment in sorted(start + chance.uniform(0, seconds) for _ in range(rate * seconds)):
            await asyncio.sleep(moment - time.perf_counter())
            rolls.append(tasks.create_task(roll(chance.choice(players), moment)))
        await asyncio.gather(*rolls)
        seats, deadline = len(plan[0]), time.perf_counter() + SECONDS_TO_SETTLE
        while time.perf_counter() < deadline and (
            any(len(record.heard[entry]) < seats for entry in due)
            or any(page.fetching for page in pages)
        ):
            await asyncio.sleep(0.1)
        used, megabytes = cpu_seconds(pid) - used, peak_megabytes(pid)
        await asyncio.gather(*(page.close() for page in pages))
    told = [entry for entry in due if len(record.heard[entry]) == seats]
    record.errors["a roll did not reach each page once"] += len(due) - len(told)
    delays = [max(record.heard[entry]) - due[entry] for entry in told]
    return Outcome(len(pages), delays, record, used, megabytes)


def percentile(values: list[float], share: int) -> float:
    """By nearest rank."""
    return sorted(values)[math.ceil(len(values) * share / 100) - 1] if values else math.nan


def family(pid: int) -> list[Path]:
    """The server and its workers, in Linux's /proc."""
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [Path(f"/proc/{each}") for each in (pid, *children)]


def cpu_seconds(pid: int) -> float:
    stats = [(each / "stat").read_text().rpartition(")")[2].split() for each in family(pid)]
    return sum(int(fields[11]) + int(fields[12]) for fields in stats) / 100


def peak_megabytes(pid: int) -> float:
    statuses = [(each / "status").read_text() for each in family(pid)]
    return sum(int(text.split("VmHWM:")[1].split()[0]) for text in statuses) * 1024 / 1e6
