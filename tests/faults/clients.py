"""Signed-in devices that post to a real server, many at once."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from io import BytesIO
from types import SimpleNamespace
from typing import NamedTuple
from urllib.parse import urlencode

from django.http import QueryDict
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from PIL import Image

from pages.keys import fingerprint, new_key

CSRF = "c" * 32


class Answer(NamedTuple):
    status: int
    body: bytes
    filed_as: str = ""  # The key of the entries that the action writes.

    @property
    def text(self):
        return self.body.decode()

    @property
    def is_done(self):
        return self.status in (200, 204)


class Device:
    def __init__(self, port, user_id, session):
        self.port, self.user = port, SimpleNamespace(pk=user_id)
        self.headers = {
            "Cookie": f"tablee_session={session}; tablee_csrf={CSRF}",
            "X-CSRFToken": CSRF,
            "Accept-Language": "en",
        }

    def get(self, path):
        return Answer(*self._ask("GET", path, None, {}))

    def act(self, path, **fields):
        body = urlencode({"key": new_key(), **fields})
        headers = {"HX-Request": "true", "Content-Type": "application/x-www-form-urlencoded"}
        request = SimpleNamespace(user=self.user, path=path, POST=QueryDict(body))
        return Answer(*self._ask("POST", path, body, headers), fingerprint(request))

    def upload(self, path, field, content):
        headers = {"HX-Request": "true", "Content-Type": MULTIPART_CONTENT}
        return Answer(*self._ask("POST", path, multipart(field, content), headers))

    def _ask(self, method, path, body, headers):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            connection.request(method, path, body, self.headers | headers)
            response = connection.getresponse()
            return response.status, response.read()


def multipart(field, content):
    file = BytesIO(content)
    file.name = "picture.png"
    return encode_multipart(BOUNDARY, {"key": new_key(), field: file})


def noise(seed, side=128):
    """A picture that does not compress."""
    encoded = BytesIO()
    pixels = random.Random(seed).randbytes(3 * side * side)
    Image.frombytes("RGB", (side, side), pixels).save(encoded, "PNG")
    return encoded.getvalue()


@contextmanager
def meanwhile(*steps):
    """Repeats each step in its own thread until the block ends. One that fails fails the test."""
    stopping = threading.Event()

    def repeat(step):
        while not stopping.is_set():
            step()

    with ThreadPoolExecutor(len(steps)) as pool:
        futures = [pool.submit(repeat, step) for step in steps]
        try:
            yield
        finally:
            stopping.set()
        for future in futures:
            future.result()
