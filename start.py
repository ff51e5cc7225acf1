#!/usr/bin/env python3
# coding: utf-8
"""Install what Tablée needs into .venv, then run the `tablee` command with the same arguments.

`test` runs pytest and `bench` the benchmark. This file uses the standard library alone, and
syntax that Python 2 can read, so that an old Python gets a sentence and not a traceback.
"""

from __future__ import print_function

import os
import signal
import subprocess
import sys

from tablee.console import words

if sys.version_info < (3, 15):
    sys.exit(
        words(
            "Tablée needs Python 3.15 or newer and this is %d.%d: get it from python.org.",
            "Tablée demande Python 3.15 ou plus récent, pas %d.%d : voyez python.org.",
        )
        % sys.version_info[:2]
    )

import sqlite3
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

from tablee.options import listen, serving_options

CHECKOUT = Path(__file__).resolve().parent
VENV = CHECKOUT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
UNFINISHED = CHECKOUT / ".venv.unfinished"


def main(arguments):
    # Ctrl-C ends this script without a traceback; the next start repairs what it cut short.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    command = arguments[0] if arguments else None
    options = serving_options(arguments)
    module = {"test": ["pytest", "-n", "auto"], "bench": ["benchmarks"]}.get(command)
    requirements = ["requirements.txt"] + (["requirements-dev.txt"] if module else [])
    if not is_installed(requirements):
        if options:
            listen(options).close()
        # The standard library's only portable file lock: two terminals must not install at once.
        with closing(sqlite3.connect(CHECKOUT / ".venv.lock", timeout=3600)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            if not is_installed(requirements):
                install(requirements)

    if module:
        os.chdir(CHECKOUT)
        run(module + arguments[1:])
    else:
        run(["tablee"] + arguments)


def wanted(name):
    """What a stamp holds once that requirements file is installed for this Python."""
    return str(sys.version_info[:2]).encode() + (CHECKOUT / name).read_bytes()


def stamp(name):
    return VENV / ("installed-" + name)


def is_installed(requirements):
    return (
        PYTHON.exists()
        and not UNFINISHED.exists()
        and all(stamp(n).exists() and stamp(n).read_bytes() == wanted(n) for n in requirements)
    )


def install(requirements):
    from_scratch = UNFINISHED.exists() or not venv_is_fit()
    if from_scratch:
        require_venv_module()
    note = words(
        "Installing what Tablée needs, which takes a minute…",
        "Installation de ce qu'il faut à Tablée, comptez une minute…",
    )
    print(note, file=sys.stderr)
    UNFINISHED.touch()
    if from_scratch and subprocess.call([sys.executable, "-I", "-m", "venv", "--clear", VENV]):
        sys.exit(1)
    pip = [PYTHON, "-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    status = subprocess.call(pip + ["--requirement=" + str(CHECKOUT / n) for n in requirements])
    if status < 0:
        sys.exit(words("The installation was interrupted.", "L'installation a été interrompue."))
    # pip undoes what it cannot finish, so that what worked before still works offline.
    UNFINISHED.unlink()
    if status:
        sys.exit(
            words(
                "The installation failed (see above): check your connection and try again.",
                "L'installation a échoué (voir plus haut) : vérifiez la connexion et réessayez.",
            )
        )
    for name in requirements:
        stamp(name).write_bytes(wanted(name))


def venv_is_fit():
    """It has a pip that works, and was not made by another version of Python."""
    probe = [PYTHON, "-I", "-m", "pip", "--version"]
    this_python = ("(python %d.%d)" % sys.version_info[:2]).encode()
    return PYTHON.exists() and this_python in subprocess.run(probe, capture_output=True).stdout


def require_venv_module():
    # Debian and Ubuntu ship venv without the ensurepip that it needs.
    if not (find_spec("venv") and find_spec("ensurepip")):
        sys.exit(
            words(
                "Python's venv module is missing: install it (sudo apt install python3-venv).",
                "Le module venv de Python manque : installez-le (sudo apt install python3-venv).",
            )
        )


def run(module_and_arguments):
    # -P: a folder named `rules` in the current directory must not hide ours.
    command = [str(PYTHON), "-P", "-m"] + module_and_arguments
    os.environ["PYTHONPATH"] = str(CHECKOUT)
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl-C reaches the child too, which decides when to end.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except (OSError, sqlite3.OperationalError) as error:
        sys.exit(
            words(
                "Tablée cannot install into %s: %s", "Tablée ne peut pas s'installer dans %s : %s"
            )
            % (VENV, error)
        )
