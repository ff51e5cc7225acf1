"""The headline figures: what a table does all evening, each with its own target."""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from urllib.parse import urljoin

from benchmarks.screens import open_screen, wait_for_line
from benchmarks.servers import PASSWORD
from benchmarks.visitor import Answer, Unexpected, Visitor

PLAYER, GM = "joueur1", "mj"
# Who is watching, and in which language: the line is drawn three ways.
SCREENS = {GM: "fr", **{f"joueur{number}": "fr" for number in range(1, 5)}, "joueur5": "en"}
ROLL_TARGET = 2.5
SCREENS_TARGET = 5
ASSETS_TARGET = 150_000


@dataclass(frozen=True)
class Case:
    name: str
    request: Callable[[], Answer]
    target: float
    writes: bool = False


def sign_in(port: int) -> dict[str, Visitor]:
    people = {name: Visitor(port) for name in SCREENS}
    for name, visitor in people.items():
        visitor.sign_in(name, PASSWORD)
    return people


class Table:
    """One game's sample campaign, with its GM and five players signed in."""

    def __init__(self, people: dict[str, Visitor], game: str) -> None:
        self.people, self.player = people, people[PLAYER]
        self.campaign = (
            people[GM].get("/").find(rf'href="(/campaigns/\d+/)">\s*<p[^>]*>{re.escape(game)} ')
        )
        self.sheet = self.player.get(self.campaign).find(
            r'(?s)id="mine".*?href="(/characters/\d+/)"'
        )
        page = self.player.get(self.sheet)
        self.form = {
            "csrfmiddlewaretoken": page.field("csrfmiddlewaretoken"),
            "key": page.field("key"),
            "subject": page.find(r'name="subject" value="([^"]+)"'),
        }

    def cases(self) -> list[Case]:
        return [
            Case("Sheet", partial(self.player.get, self.sheet), 2),
            Case("Roll", self.roll, ROLL_TARGET, writes=True),
            Case("Dashboard", partial(self.people[GM].get, self.campaign), 3),
        ]

    def roll(self) -> Answer:
        answer = self.player.post(f"{self.sheet}roll/", self.form, htmx=True)
        answer.find('class="result')
        # The same key again would replay the first roll, and write nothing.
        if answer.headers["Next-Key"] in (None, self.form["key"]):
            raise Unexpected("the roll gave no new key")
        self.form["key"] = answer.headers["Next-Key"]
        return answer

    def search(self) -> None:
        """A long log is indexed by its first search, whose page asks again until that is done."""
        while b'id="reading"' in self.player.get(f"{self.campaign}search/?q=arc").body:
            pass

    @contextmanager
    def watched(self) -> Iterator[list[Case]]:
        """The cases that need six members to have a page open."""
        with ExitStack() as stack:
            screens = [
                stack.enter_context(open_screen(self.people[name], self.campaign, language))
                for name, language in SCREENS.items()
            ]

            def roll_and_watch() -> tuple[Answer, float]:
                start = time.perf_counter()
                answer = self.roll()
                entry_id = answer.find(r'id="entry-(\d+)"')
                for screen in screens:
                    wait_for_line(screen, entry_id)
                return answer, time.perf_counter() - start

            def until_last_screen() -> Answer:
                answer, seconds = roll_and_watch()
                return replace(answer, seconds=seconds)

            yield [
                Case("Roll, six watching", lambda: roll_and_watch()[0], ROLL_TARGET, writes=True),
                Case("Roll to six screens", until_last_screen, SCREENS_TARGET, writes=True),
            ]

    @contextmanager
    def fighting(self) -> Iterator[list[Case]]:
        """Start a fight of all who are there. Each page is then asked for just after a roll, as
        the first screen to refresh asks for it: nothing of the fight is remembered."""
        gm, tracker = self.people[GM], f"{self.campaign}fight/"
        page = gm.get(tracker)
        text = page.body.decode()
        fields = {
            "fighter": re.findall(r'name="fighter" value="(\d+)" checked', text),
            **dict(re.findall(r'name="(side-\d+)".*?value="(\w+)" selected', text)),
            **{name: page.field(name) for name in ("csrfmiddlewaretoken", "key")},
            "show": "on",
        }
        gm.post(f"{tracker}start/", fields, htmx=True, expect=204)

        def after_a_roll(reader: Visitor, address: str) -> Answer:
            self.roll()
            return reader.get(address)

        yield [
            Case("Sheet in a fight", partial(after_a_roll, self.player, self.sheet), 2),
            Case("Dashboard, a fight", partial(after_a_roll, gm, self.campaign), 3),
            Case("Fight tracker", partial(after_a_roll, gm, tracker), 3),
        ]
        gm.post(f"{tracker}end/", {"round": "1", **gm.tokens()}, htmx=True)

    def asset_bytes(self) -> int:
        """The uncompressed size of the scripts and styles that the sheet loads."""
        addresses = assets_of(self.player.get(self.sheet).body.decode())
        if not addresses:
            raise Unexpected("the sheet loads no script and no style")
        return sum(len(self.player.get(urljoin(self.sheet, each)).body) for each in addresses)


def assets_of(page: str) -> set[str]:
    scripts = re.findall(r'<script[^>]*\ssrc="([^"]+)"', page)
    styles = re.findall(r'<link(?=[^>]*\srel="stylesheet")[^>]*\shref="([^"]+)"', page)
    return {*scripts, *styles}
