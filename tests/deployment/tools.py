import json
import re
import time

from websockets.sync.client import connect

PATIENCE = 60
CATCH_UP = {"lines": [], "refresh": True}


def listen(site, device, **options):
    return connect(
        f"ws://127.0.0.1:{site.port}{site.campaign}socket/en/",
        origin=site.url,
        additional_headers={"Cookie": device.headers["Cookie"]},
        proxy=None,
        **options,
    )


def roll(device, hero, **fields):
    return device.act(f"/characters/{hero}/roll/", subject="skill.bow", **fields)


def line_of(answer):
    assert answer.status == 200, answer.text
    return re.search(r'id="entry-\d+"', answer.text)[0]


def hear_until(page, wanted):
    """All that was said, up to the first message that is `wanted`."""
    heard, deadline = [], time.monotonic() + PATIENCE
    while not (heard and wanted(heard[-1])):
        heard.append(json.loads(page.recv(timeout=deadline - time.monotonic())))
    return heard


def hear_line(page, line):
    """The lines heard, up to that one."""
    heard = hear_until(page, lambda news: any(line in each["html"] for each in news["lines"]))
    return [each["html"] for news in heard for each in news["lines"]]


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)
