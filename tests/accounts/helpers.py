import re
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.contrib.auth import get_user
from django.db import connection

from tests.conftest import PASSWORD


def sign_in(client, name, password=PASSWORD, **extra):
    return client.post("/accounts/login/", {"username": name, "password": password}, **extra)


def signed_in_as(client):
    return get_user(client).username or None


def link_on(page):
    return re.search(r'id="shared-link" readonly value="([^"]+)"', page.text)[1]


def at_once(*jobs):
    """Run each job in a thread of its own, all starting together."""
    start = Barrier(len(jobs))

    def run(job):
        start.wait()
        try:
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))
