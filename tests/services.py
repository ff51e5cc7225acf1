"""Private PostgreSQL and Redis servers on loopback, from the programs that the machine has."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg
import redis

from tests.site import free_port

# Debian keeps these programs off the PATH.
DEBIAN_FOLDERS = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
SEARCH_PATH = os.pathsep.join([os.environ["PATH"], "/usr/sbin", *DEBIAN_FOLDERS])
SECONDS_TO_START = 60


class Service:
    """Runs for the length of a `with` block, and can be stopped and started again inside it."""

    program: str
    user = None

    @classmethod
    def installed(cls):
        return shutil.which(cls.program, path=SEARCH_PATH)

    def __enter__(self):
        if not self.installed():
            import pytest  # Not at the top: the load benchmark runs these without it.

            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up(f"This test needs {self.program}: install it.")
        self.port, self.folder = free_port(), Path(tempfile.mkdtemp(prefix="tablee-service-"))
        self.prepare()
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    def prepare(self):
        pass

    def start(self):
        with (self.folder / "log").open("ab") as log:
            command = [self.installed(), *self.arguments()]
            self.process = subprocess.Popen(
                command, stdout=log, stderr=log, user=self.user, cwd=self.folder
            )
        deadline = time.monotonic() + SECONDS_TO_START
        while not self.answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError((self.folder / "log").read_text())
            time.sleep(0.05)

    def stop(self):
        # To both, SIGINT means "drop the clients and end".
        self.process.send_signal(signal.SIGINT)
        self.process.wait()


class PostgreSQL(Service):
    program = "postgres"
    # It refuses to run as root.
    user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def __init__(self, durable=True):
        self.durable = durable

    def url(self, database="postgres"):
        return f"postgres://tablee@127.0.0.1:{self.port}/{database}"

    def new_database(self, name):
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f'CREATE DATABASE "{name}"')
        return self.url(name)

    def prepare(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        initdb = Path(self.installed()).with_name("initdb")
        options = ["--username=tablee", "--auth=trust", "--encoding=UTF8", "--no-locale"]
        command = [initdb, *options, "--no-sync", "data"]
        subprocess.run(command, check=True, capture_output=True, user=self.user, cwd=self.folder)

    def arguments(self):
        fast = [] if self.durable else ["-F"]
        return ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", *fast]

    def answers(self):
        try:
            psycopg.connect(self.url()).close()
        except psycopg.OperationalError:
            return False
        return True


class Redis(Service):
    program = os.environ.get("REDIS_SERVER", "redis-server")  # Or valkey-server.

    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def arguments(self):
        return ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self):
        try:
            with redis.Redis.from_url(self.url()) as client:
                return client.ping()
        except redis.ConnectionError:
            return False
