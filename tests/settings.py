import os
import tempfile

os.environ["TABLEE_DATA_DIR"] = tempfile.mkdtemp(prefix="tablee-tests-")

from tablee.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
