"""Work that grows with its input: imports, PDFs, exports and commands."""

import csv
import io
import sqlite3
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from xlsxwriter import Workbook

from benchmarks.cases import GM, Table
from benchmarks.markup import Markup
from benchmarks.servers import TABLEE, environment, free_port, running
from benchmarks.visitor import Answer, Unexpected, Visitor

# The small run imports a tenth of these.
ROWS = {"gear": 5000, "npcs": 5000, "skills": 800, "characters": 200}
OUTSIDER = "joueur5"  # Who imports the campaign's file.


@dataclass(frozen=True)
class Cost:
    amount: int  # Of input: rows, skills or entries.
    seconds: float
    megabytes: float | None  # The process at its largest. Only Linux tells.


def table_costs(
    table: Table, game: str, folder: Path, server: int, large: bool
) -> Iterator[tuple[str, Cost]]:
    gm, campaign_id = table.people[GM], int(table.campaign.split("/")[2])
    party = (
        f"SELECT id FROM sheets_character WHERE campaign_id = {campaign_id} AND status = 'active'"
    )
    skills = count(folder, f"sheets_skill WHERE character_id IN ({party})")
    own_skills = count(folder, f"sheets_skill WHERE character_id = {table.sheet.split('/')[2]}")
    entries = count(folder, f"sheets_entry WHERE campaign_id = {campaign_id}")
    yield "First search", watched(server, entries, table.search)
    for name, amount, address in [
        ("Rolls as CSV", entries, f"{table.campaign}rolls.csv"),
        ("Experience as CSV", entries, f"{table.campaign}experience.csv"),
        ("Export a character", entries, f"{table.sheet}export.zip"),
        ("Export the campaign", entries, f"{table.campaign}export.zip"),
    ]:
        yield name, watched(server, amount, partial(gm.get, address))
    file = named("campaign.zip", gm.get(f"{table.campaign}export.zip").body)
    bring_campaign = partial(bring, table.people[OUTSIDER], "/import/", file)
    yield "Import the campaign", watched(server, entries, bring_campaign)
    for kind, write in [*((kind, as_csv) for kind in ROWS), ("gear", as_xlsx)]:
        amount = ROWS[kind] if large else ROWS[kind] // 10
        place = f"{new_campaign(gm, game)}import/{kind}/"
        file = write(rows_like(gm.get(f"{place}template.csv"), amount))
        name = f"Import {kind}, {file.name.split('.')[1].upper()}"
        yield name, watched(server, amount, partial(bring, gm, f"{place}send/", file))
    gm.get(f"{table.campaign}blank.pdf")  # It loads Typst, which then stays in memory.
    for name, amount, address in [
        ("PDF of a sheet", own_skills, f"{table.sheet}sheet.pdf"),
        ("PDF of the party", skills, f"{table.campaign}party.pdf"),
        ("PDF summary", skills, f"{table.campaign}summary.pdf"),
    ]:
        yield name, watched(server, amount, partial(gm.get, address))


def command_costs(folder: Path) -> Iterator[tuple[str, Cost]]:
    backup = str(folder / "backup.zip")
    yield "backup", command(folder, "backup", backup)
    yield "restore", command(folder / "restored", "restore", backup)
    yield "verify", command(folder, "verify")


def seconds_to_start(folder: Path) -> float:
    """From the command to the first page, on a data folder that has been served before."""
    port, start = free_port(), time.perf_counter()
    with running([*TABLEE, "--port", str(port)], port, folder):
        Visitor(port).get("/accounts/login/")
        return time.perf_counter() - start


def count(folder: Path, rows: str) -> int:
    with closing(sqlite3.connect(folder / "data" / "tablee.sqlite3")) as database:
        return int(database.execute(f"SELECT count(*) FROM {rows}").fetchone()[0])


def watched(server: int, amount: int, work: Callable[[], object]) -> Cost:
    process = Path(f"/proc/{server}")
    if process.exists():
        (process / "clear_refs").write_text("5")  # Forget the peak so far.
    start = time.perf_counter()
    work()
    return Cost(amount, time.perf_counter() - start, peak_of(server))


def peak_of(process: int) -> float | None:
    status = Path(f"/proc/{process}/status")
    lines = status.read_text().splitlines() if status.exists() else []
    return next((int(line.split()[1]) / 1024 for line in lines if line.startswith("VmHWM")), None)


def command(folder: Path, *arguments: str) -> Cost:
    start, peak = time.perf_counter(), None
    with subprocess.Popen(
        [*TABLEE, *arguments],
        env=environment(folder),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ) as process:
        while process.poll() is None:
            peak = peak_of(process.pid) or peak
            time.sleep(0.02)
    if process.returncode:
        raise Unexpected(f"the {arguments[0]} command failed")
    seconds = time.perf_counter() - start
    return Cost(count(folder, "sheets_entry"), seconds, peak)


def new_campaign(gm: Visitor, game: str) -> str:
    fields = {"name": "Imports", "game": game, **gm.tokens()}
    return (
        gm.post("/campaigns/new/", fields, expect=302).headers["Location"].removesuffix("members/")
    )


def bring(visitor: Visitor, address: str, file: io.BytesIO) -> None:
    """Send the file, read the preview, and confirm."""
    preview = visitor.post(address, {"file": file, **visitor.tokens()}, expect=302).headers[
        "Location"
    ]
    page = Markup(preview, visitor.get(preview).body.decode())
    confirm = next((b for b in page.buttons() if b.address.endswith("/confirm/")), None)
    if confirm is None:
        raise Unexpected(f"{preview} cannot be confirmed")
    fields = {field.name: field.value for field in confirm.fields if field.sent}
    visitor.post(confirm.address, fields | visitor.tokens(), expect=302)
    if visitor.was_refused():
        raise Unexpected(f"{confirm.address} was refused")


def rows_like(template: Answer, amount: int) -> list[list[str]]:
    """The template's headings, then its first row over and over under other names."""
    headings, example, *_others = csv.reader(
        io.StringIO(template.body.decode("utf-8-sig")), delimiter=";"
    )
    return [headings] + [
        [
            f"{cell} n{number}" if heading.startswith("Nom") else cell
            for heading, cell in zip(headings, example, strict=True)
        ]
        for number in range(amount)
    ]


def as_csv(rows: list[list[str]]) -> io.BytesIO:
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(rows)
    return named("list.csv", text.getvalue().encode())


def as_xlsx(rows: list[list[str]]) -> io.BytesIO:
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    return named("list.xlsx", file.getvalue())


def named(name: str, content: bytes) -> io.BytesIO:
    file = io.BytesIO(content)
    file.name = name
    return file
