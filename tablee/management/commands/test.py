import subprocess
import sys
from importlib.util import find_spec

from django.conf import settings
from django.core.management.base import BaseCommand


class Command(BaseCommand):
    help = "Runs pytest, with the same arguments."

    def run_from_argv(self, argv: list[str]) -> None:
        if not (find_spec("pytest") and (settings.BASE_DIR / "tests").is_dir()):
            sys.exit("The tests run from a checkout, with: python3 start.py test")
        # A new process, because this one has already loaded the real data folder's settings.
        sys.exit(
            subprocess.call([sys.executable, "-m", "pytest", *argv[2:]], cwd=settings.BASE_DIR)
        )
