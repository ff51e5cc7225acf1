import select
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest
from django.test.client import MULTIPART_CONTENT

from tests.faults.clients import multipart, noise
from tests.faults.installs import DATABASES

pytestmark = pytest.mark.slow

STALLED = 40  # More than twice the threads of two workers.


def half_sent(device, path, body):
    connection = HTTPConnection("127.0.0.1", device.port, timeout=120)
    headers = {"Content-Type": MULTIPART_CONTENT, "Content-Length": str(len(body))}
    connection.request("POST", path, body[: len(body) // 2], device.headers | headers)
    return connection


@pytest.mark.parametrize("database", DATABASES)
def test_stalled_uploads_hold_nobody_up_are_told_so_and_save_nothing(install, database):
    table = install(database, workers=True).seed()
    hero = table.heroes[0]
    device, url = table.player_of(hero), f"/characters/{hero}/"
    save, body = f"{url}portrait/save/", multipart("portrait", noise(1))
    with table, ExitStack() as stack:
        *waiting, leaving = (
            stack.enter_context(closing(half_sent(device, save, body))) for _ in range(STALLED)
        )
        leaving.close()
        assert device.act(f"{url}gear/earn/", coin="5 cp").is_done
        # The same character was played while every one of them was still unanswered.
        assert not select.select([connection.sock for connection in waiting], [], [], 0)[0]

        for connection in waiting:
            response = connection.getresponse()
            assert response.status == 408
            assert "Sending took too long, and nothing was saved" in response.read().decode()
        assert table.files() == {}
        assert device.get(f"{url}portrait/").status == 404

        assert device.upload(save, "portrait", noise(1)).is_done
        assert list(table.files().values()) == [device.get(f"{url}portrait/").body]
    assert "Traceback" not in table.console
