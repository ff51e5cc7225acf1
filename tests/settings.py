"""The product's settings, on a data folder that lasts as long as the test run."""

import atexit
import os
import shutil
import tempfile

import hypothesis

from tablee.environment import database

# Each xdist worker imports this module, so each has its own folder and database.
_folder = tempfile.mkdtemp(prefix="tablee-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

# A developer's own configuration must not reach the tests, nor the servers that they start.
for _name in [name for name in os.environ if name.startswith("TABLEE_")]:
    del os.environ[_name]
for _name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL", "DEFAULT_FROM_EMAIL"):
    os.environ.pop(_name, None)
os.environ["TABLEE_DATA_DIR"] = _folder
os.environ["TABLEE_RATE_LIMITS"] = "off"

from tablee.settings import *  # noqa: E402, F403
from tablee.settings import DATA_DIR, DATABASES  # noqa: E402

if os.environ.get("TEST_DATABASE") == "postgresql":
    from tests.services import PostgreSQL

    # A server of its own for each xdist worker, ended with the run.
    _server = PostgreSQL(durable=False).__enter__()
    atexit.register(_server.__exit__)
    DATABASES["default"] = database(_server.url(), DATA_DIR)
else:
    # Django's default is in memory, where threads do not lock each other as they do in production.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}

MAILERS = {"default": {"BACKEND": "django.core.mail.backends.locmem.EmailBackend"}}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

hypothesis.settings.register_profile("quick", max_examples=50, derandomize=True, deadline=None)
hypothesis.settings.load_profile("quick")
