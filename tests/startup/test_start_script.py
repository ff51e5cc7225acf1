"""start.py, with no requirements to download and a stand-in for the `tablee` command."""

import shutil
import socket
import sys

import pytest

from tests.site import CHECKOUT, Site

pytestmark = pytest.mark.slow

INSTALLING = "Installing what Tablée needs"


@pytest.fixture
def checkout(tmp_path):
    checkout = tmp_path / "ma tablée"
    (checkout / "tablee").mkdir(parents=True)
    for file in ("start.py", "tablee/__init__.py", "tablee/console.py", "tablee/options.py"):
        shutil.copy(CHECKOUT / file, checkout / file)
    (checkout / "tablee/__main__.py").write_text(
        "import os, sys; print(sys.prefix, os.getcwd(), *sys.argv[1:], sep='|'); sys.exit(7)"
    )
    (checkout / "requirements.txt").write_text("--no-index\n")
    return checkout


def start(checkout, *arguments, pretend="pass"):
    script = (
        f"import runpy, sys; sys.path[0] = {str(checkout)!r}; {pretend};"
        f"runpy.run_path({str(checkout / 'start.py')!r}, run_name='__main__')"
    )
    site = Site(checkout.parent, command=(sys.executable, "-c", script))
    return site.run(*arguments, check=False)


def test_it_installs_once_then_again_only_after_a_change_or_an_interruption(checkout):
    first = start(checkout, "demo", "--password", "a b")
    assert INSTALLING in first.stderr
    assert first.stdout == f"{checkout / '.venv'}|{checkout.parent}|demo|--password|a b\n"
    assert first.returncode == 7
    assert start(checkout, "demo").stderr == ""

    added_by_hand = checkout / ".venv/extra"
    added_by_hand.touch()
    (checkout / "requirements.txt").write_text("--no-index\n# changed\n")
    assert INSTALLING in start(checkout, "demo").stderr
    assert added_by_hand.exists()

    (checkout / "requirements-dev.txt").write_text("./no-such-folder\n")
    assert "The installation failed" in start(checkout, "test").stderr
    assert start(checkout, "demo").stderr == ""

    (checkout / ".venv.unfinished").touch()
    assert start(checkout, "demo").returncode == 7
    assert not added_by_hand.exists()


def test_an_environment_made_by_another_python_is_made_again(checkout):
    start(checkout, "demo")
    left_behind = checkout / ".venv/extra"
    left_behind.touch()
    assert start(checkout, "demo", pretend="sys.version_info = (3, 99, 0)").returncode == 7
    assert not left_behind.exists()


@pytest.mark.parametrize(
    ("pretend", "sentence"),
    [
        ("sys.version_info = (3, 9, 2)", "Tablée needs Python 3.15 or newer and this is 3.9"),
        ("sys.modules['ensurepip'] = None", "Python's venv module is missing"),
    ],
)
def test_an_unfit_python_gets_one_sentence(checkout, pretend, sentence):
    done = start(checkout, "demo", pretend=pretend)
    assert done.stderr.startswith(sentence) and done.stderr.count("\n") == 1
    assert done.returncode == 1


def test_a_busy_port_is_told_before_anything_is_installed(checkout):
    with socket.create_server(("127.0.0.1", 0)) as other:
        done = start(checkout, "--port", str(other.getsockname()[1]))
    assert "another program is using it" in done.stderr
    assert not (checkout / ".venv").exists()


@pytest.mark.parametrize("port", ["0", "70000", "eighty"])
def test_a_port_that_cannot_exist_is_refused(checkout, port):
    assert "a port is a number from 1 to 65535" in start(checkout, "--port", port).stderr
