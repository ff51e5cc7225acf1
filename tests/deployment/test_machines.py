"""Two servers with a data folder each, as on two machines, and one server with two workers."""

import json
import secrets
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest
from redis import Redis as Client
from websockets.exceptions import ConnectionClosed, InvalidStatus

from benchmarks.servers import listening
from tests.deployment.tools import (
    CATCH_UP,
    eventually,
    hear_line,
    hear_until,
    line_of,
    listen,
    roll,
)
from tests.faults.clients import noise
from tests.faults.installs import DATABASES, Install
from tests.services import Redis

pytestmark = pytest.mark.slow


@pytest.fixture
def redis():
    with Redis() as redis:
        yield redis


@pytest.fixture
def machines(request, tmp_path, redis):
    @contextmanager
    def start(database="postgresql", **variables):
        url = f"sqlite:///{tmp_path}/shared.sqlite3"
        if database == "postgresql":
            url = request.getfixturevalue("own_postgresql").new_database(secrets.token_hex(4))
        variables |= {"TABLEE_SECRET_KEY": secrets.token_urlsafe(50), "REDIS_URL": redis.url()}
        one, other = (Install(tmp_path / name, url) for name in "ab")
        for site in (one, other):
            site.environment |= variables
        if database == "sqlite":
            one.run("migrate")
        with ExitStack() as stack, ThreadPoolExecutor() as threads:
            # Together, so that both find a PostgreSQL database empty and set out to migrate it.
            list(threads.map(stack.enter_context, (one, other)))
            one.seed()
            other.cast, other.campaign = one.cast, one.campaign
            yield one, other
        assert "Traceback" not in one.console + other.console

    return start


def test_a_roll_made_in_one_process_reaches_a_socket_held_by_another(machines):
    with machines() as (one, other):
        hero, fellow = one.heroes[:2]
        with listen(other, other.gm()) as gm, listen(other, other.player_of(fellow)) as player:
            secret = line_of(roll(one.player_of(hero), hero, secrecy="gm"))
            public = line_of(roll(one.player_of(hero), hero))
            assert [secret in line for line in hear_line(gm, public)] == [True, False]
            assert len(hear_line(player, public)) == 1

            removal = f"{one.campaign}members/{one.player_of(fellow).user.pk}/remove/"
            assert one.gm().act(removal).status < 400
            after = line_of(roll(one.player_of(hero), hero))
            with pytest.raises(ConnectionClosed):
                hear_line(player, after)


def test_machines_share_their_limits_and_their_uploads(machines, tmp_path):
    with machines(
        TABLEE_RATE_LIMITS="0.05",
        TABLEE_STORAGE="tests.deployment.storage.Bucket",
        TABLEE_STORAGE_OPTIONS=json.dumps({"bucket": str(tmp_path / "bucket")}),
    ) as (one, other):
        hero = one.heroes[0]
        portrait = f"/characters/{hero}/portrait/"
        assert one.player_of(hero).upload(f"{portrait}save/", "portrait", noise(1)).is_done
        assert other.player_of(hero).get(portrait).body[8:12] == b"WEBP"
        assert one.files() == other.files() == {}

        # A twentieth of 600 actions a minute: the other machine refuses before it has had any.
        def both_refuse():
            while roll(one.gm(), hero).status != 429:
                pass
            return roll(other.gm(), hero).status == 429

        assert both_refuse() or both_refuse()  # The minute may turn between two requests.


def test_machines_share_an_accounts_fifty_sockets_over_a_few_connections(machines, redis):
    with machines("sqlite", TABLEE_RATE_LIMITS="1") as (one, other), ExitStack() as stack:
        first, *_rest = [stack.enter_context(listen(s, s.gm())) for s in [one, other] * 25]
        with pytest.raises(InvalidStatus):
            stack.enter_context(listen(other, other.gm()))

        def is_let_in():
            with suppress(InvalidStatus), listen(other, other.gm()):
                return True

        first.close()
        eventually(is_let_in)
        for _ in range(30):
            line_of(roll(one.gm(), one.heroes[0]))
        with Client.from_url(redis.url()) as client:
            assert client.info()["total_connections_received"] < 20


@pytest.mark.parametrize("database", DATABASES)
@pytest.mark.parametrize("fault", ["restarted", "frozen"])
def test_play_goes_on_without_redis_and_pages_catch_up(machines, redis, database, fault):
    with machines(database, TABLEE_RATE_LIMITS="1") as (one, other):
        hero = one.heroes[0]
        player = one.player_of(hero)
        with listen(one, one.gm()) as near, listen(other, other.gm()) as far:
            hear_line(far, line_of(roll(player, hero)))
            if fault == "restarted":
                redis.stop()
            else:
                redis.process.send_signal(signal.SIGSTOP)
            try:
                missed = line_of(roll(player, hero))
                hear_line(near, missed)
                eventually(lambda: all("Redis is away" in s.console for s in (one, other)))
                for _round in range(3):  # They go on for as long as it is away.
                    hear_until(far, CATCH_UP.__eq__)
                assert missed in other.gm().get(other.campaign).text
            finally:
                if fault == "restarted":
                    redis.start()
                else:
                    redis.process.send_signal(signal.SIGCONT)
            eventually(lambda: all("Redis is back" in s.console for s in (one, other)))
            hear_line(far, line_of(roll(player, hero)))


def test_two_workers_tell_every_socket_once_and_end_with_their_supervisor(install):
    site = install("postgresql", workers=True).seed()
    hero = site.heroes[0]
    with site, ExitStack() as stack:
        children = Path(f"/proc/{site.process.pid}/task/{site.process.pid}/children")

        def workers():
            commands = (Path(f"/proc/{pid}/cmdline") for pid in children.read_text().split())
            return [each for each in commands if "spawn_main" in each.read_text()]

        eventually(lambda: len(workers()) == 2)
        pages = [stack.enter_context(listen(site, site.gm())) for _ in range(20)]
        lines = [line_of(roll(site.player_of(hero), hero)) for _ in range(10)]
        for page in pages:
            heard = []
            while len(heard) < len(lines):
                heard += hear_until(page, lambda news: news["lines"])[-1]["lines"]
            assert all(any(line in each["html"] for each in heard) for line in lines)
        site.process.kill()
        eventually(lambda: not listening(site.port))
