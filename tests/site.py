"""The real `tablee` command, run as a user runs it, on a data folder of its own."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
PATIENCE = 120


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Site:
    """A server at `url`, which runs inside a `with` block."""

    def __init__(self, folder, *options, command=(sys.executable, "-m", "tablee"), **variables):
        self.folder = folder
        self.data = folder / "data"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._options = options
        self._command = command
        self._log = folder / "console.log"
        self.environment = {
            **os.environ,
            "TABLEE_DATA_DIR": str(self.data),
            "LANGUAGE": "en",
            "PYTHONUTF8": "1",
            **variables,
        }
        for name in ("DJANGO_SETTINGS_MODULE", "DJANGO_ALLOW_ASYNC_UNSAFE"):
            self.environment.pop(name, None)
        if command[0] == sys.executable:
            self.environment["PYTHONPATH"] = str(CHECKOUT)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()

    @property
    def console(self):
        """All that the server has printed since it last started."""
        return self._log.read_text(encoding="utf-8")

    @property
    def setup_link(self):
        """The whole address that creates the administrator, or None if none was printed."""
        link = re.search(rf"^\s*({re.escape(self.url)}/\S+)$", self.console, re.MULTILINE)
        return link[1] if link else None

    def run(self, *arguments, check=True, stdin=subprocess.DEVNULL):
        """Run another command on the same data folder, and return the finished process."""
        done = subprocess.run(
            [*self._command, *arguments],
            cwd=self.folder,
            env=self.environment,
            stdin=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )
        assert not (check and done.returncode), done.stdout + done.stderr
        return done

    def start(self):
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [*self._command, "--port", str(self.port), *self._options],
                cwd=self.folder,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + PATIENCE
        while "Ctrl-C" not in self.console:
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.process.kill()
                raise AssertionError(f"The server did not start:\n{self.console}")
            time.sleep(0.05)

    def stop(self):
        self.process.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)
        try:
            self.process.wait(timeout=20)
        finally:
            self.process.kill()

    def restart(self):
        """Stop, then start again on the same port and data."""
        self.stop()
        self.start()
