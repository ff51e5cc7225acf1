"""Large files: their cost, their snapshot, and the gateway's cap."""

import threading

from django.db import connection
from django.test.utils import CaptureQueriesContext

from play.transfer import ticket
from play.transfer.out.packer import Packer
from rules.dice import SeededDice
from sheets import ledger
from sheets.games import Asked, game_of
from tablee import gateway
from tests.heroes import BOOK
from tests.transfer.files import bring, export, opened


def roll_many(cast, hero, count):
    dice = SeededDice(count)
    test = lambda sheet: game_of("talamh").test(sheet, BOOK, Asked("skill.bow"), dice, {})  # noqa: E731
    ledger.write_series(cast.owner.user, hero, [test] * count)


def test_queries_go_by_the_batch_and_not_by_the_row(cast, niamh):
    counts = []
    for more in (1, 1000):
        roll_many(cast, niamh, more)
        with CaptureQueriesContext(connection) as out:
            content = export(cast.gm, cast.campaign)
        exporting = len(out)
        with CaptureQueriesContext(connection) as back:
            copy = bring(cast.gm, content)
        counts.append((exporting, len(back)))
    assert copy.entries.count() == 1002
    assert counts[1][0] <= counts[0][0]
    assert counts[1][1] < counts[0][1] + 60


def test_play_goes_on_during_an_export_which_sees_none_of_it(
    transactional_db, cast, niamh, monkeypatch
):
    write, statuses = Packer.write, []

    def play():
        statuses.append(cast.owner.act(f"{niamh.url}roll/", subject="skill.bow").status_code)
        connection.close()

    def interrupted(packer, table, rows):
        write(packer, table, rows)
        if table.name in ("characters", "entries"):
            player = threading.Thread(target=play)
            player.start()
            player.join()

    monkeypatch.setattr(Packer, "write", interrupted)
    found = opened(export(cast.gm, cast.campaign))
    assert (statuses, niamh.entries.count()) == ([200, 200], 3)
    assert (len(found["entries"]), found["rolls"]) == (1, [])


def test_only_the_import_of_a_signed_in_person_may_be_large(cast):
    def megabytes(path, cookie):
        scope = {"path": path, "headers": [(b"cookie", f"{ticket.COOKIE}={cookie}".encode())]}
        return gateway.largest_body(scope) // gateway.MEGABYTE

    assert ticket.COOKIE not in cast.visitor.get("/import/").cookies
    given = cast.owner.get("/import/").cookies[ticket.COOKIE].value
    assert megabytes("/import/", given) == 1024
    assert megabytes("/import/", given[:-1]) == megabytes("/accounts/login/", given) == 16
