"""Every page and action of one campaign, found as people find them: by links and buttons."""

import random
import re
from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field
from statistics import median

from benchmarks.cases import GM, PLAYER, Table
from benchmarks.filling import fill, picture
from benchmarks.markup import Button, Markup
from benchmarks.routes import label_of, route_of
from benchmarks.visitor import Answer, Unexpected, Visitor

PASSES = 6
TRIES_IN_A_ROW = 4  # A form that refuses is filled in more boldly each time.
TIMED_PER_PAGE = 2  # Two sheets, two journal pages…
OPENED_PER_PAGE = 20  # The others count only if they offer a new action, as a draft may.
# What people reach by typing, or what the browser asks for by itself.
UNLINKED = [
    "{}find/?q=bri",
    "{}search/?q=arc",
    "{}rules/?q=epee",
    "/healthz",
    "/service-worker.js",
    "/tablee.fr.webmanifest",
]
# These would keep the tour from going on, so each is taken back at once, by the button named.
TAKEN_BACK = {
    "/campaigns/*/pause/": "/campaigns/*/pause/",
    "/campaigns/*/view-as/": "/campaigns/*/view-as/",
    "/campaigns/*/archive/": "/campaigns/*/reopen/",
    "/characters/*/retire/": "/characters/*/retire/",
}
# These end something that other buttons need, so they are pressed in every other pass only.
ENDINGS = re.compile(r"/(close|end|leave|remove|revoke|stop|approve|confirm)/$")
# These shut a visitor out of the sheet or the campaign, so they come last.
FAREWELLS = re.compile(r"/(abandon|role|hand-over)/$|^/\w+/\*/leave/$|/members/\*/remove/$")
BULK = re.compile(r"\.(pdf|csv|zip)$|/import/.*(send|confirm|template.*)/?$")  # See bulk.py.
AVOIDED = re.compile(rf"^/(admin|sample)/|/(logout|language|delete)/$|{BULK.pattern}")
REFUSED = re.compile(rb'class="refusal|aria-invalid="true"')


@dataclass
class Timing:
    ours: list[float] = field(default_factory=list)
    floor: list[float] = field(default_factory=list)
    size: int = 0

    @property
    def ratio(self) -> float:
        # The first request of its kind also compiles templates, once in the server's life.
        return median(self.ours[1:] or self.ours) / median(self.floor)


class Tour:
    def __init__(self, table: Table, floor: Visitor, samples: int, seed: int) -> None:
        self.table, self.floor, self.samples = table, floor, samples
        self.chance = random.Random(seed)
        self.pages: dict[str, Timing] = {}
        self.actions: dict[str, Timing] = defaultdict(Timing)
        self.routes: set[str | None] = set()
        self._known: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._with_buttons: list[tuple[str, str]] = []
        self._pressed: Counter[str] = Counter()
        self._offered: set[tuple[str, str]] = set()
        self._may_crawl = True

    def run(self) -> None:
        self.table.search()  # The first one is bulk work.
        for number in range(PASSES):
            for name in (PLAYER, GM):
                starts = [self.table.sheet, self.table.campaign, "/"]
                starts += [path.format(self.table.campaign) for path in UNLINKED]
                self._crawl(name, starts + self._links(name, self.table.campaign))
            kept_back = [AVOIDED, FAREWELLS] + ([] if number % 2 else [ENDINGS])
            for name, address in self._with_buttons:  # It grows as actions open new pages.
                self._press_buttons(name, address, kept_back)
        self._may_crawl = False
        for name, address in sorted(self._with_buttons, key=lambda each: each[0] == GM):
            self._press_buttons(name, address, [AVOIDED])

    def _crawl(self, name: str, addresses: list[str]) -> None:
        waiting = deque(addresses)
        while waiting and self._may_crawl:
            address = waiting.popleft()
            if not (rank := self._rank(name, address)):
                continue
            answer = self.table.people[name].get(address, expect=None)
            if answer.status == 302:
                self.routes.add(route_of(address))
                waiting.append(answer.headers["Location"])
            if answer.status != 200:
                continue
            if rank <= TIMED_PER_PAGE:
                self._time_page(name, address, len(answer.body))
            if answer.headers.get_content_type() == "text/html":
                page = Markup(address, answer.body.decode())
                offered = {(name, label) for label in _by_label(page)}
                if rank <= TIMED_PER_PAGE or offered - self._offered:
                    self._offered |= offered
                    self._with_buttons.append((name, address))
                    waiting += _links_of(page)

    def _rank(self, name: str, address: str) -> int:
        """1 for the first address of its route, and so on; 0 for one that is not to be opened."""
        foreign = re.match(r"/campaigns/\d+/", address) and self.table.campaign not in address
        if foreign or route_of(address) is None or AVOIDED.search(label_of(address)):
            return 0
        known = self._known[name, label_of(address)]
        if address in known or len(known) >= OPENED_PER_PAGE:
            return 0
        known.append(address)
        return len(known)

    def _time_page(self, name: str, address: str, size: int) -> None:
        timing = Timing(size=size)
        for _sample in range(self.samples):
            self.table.roll()  # What is remembered until the next change must not count.
            timing.ours.append(self.table.people[name].get(address).seconds)
            timing.floor.append(self.floor.get("/page").seconds)
        self.routes.add(route_of(address))
        label = label_of(address)
        self.pages[label] = max(timing, self.pages.get(label, timing), key=lambda each: each.ratio)

    def _press_buttons(self, name: str, address: str, kept_back: list[re.Pattern[str]]) -> None:
        refusals: Counter[str] = Counter()
        while (page := self._open(name, address)) is not None:
            offered = _by_label(page)
            wanted = [
                label
                for label in offered
                if self._count(label) < self.samples
                and refusals[label] < TRIES_IN_A_ROW
                and not any(pattern.search(label) for pattern in kept_back)
            ]
            if not wanted:
                return
            label = min(wanted, key=lambda each: (bool(ENDINGS.search(each)), self._count(each)))
            button = min(offered[label], key=self._familiarity)
            self._pressed[str(button.values)] += 1
            answer = self._press(name, button, boldness=refusals[label] / (TRIES_IN_A_ROW - 1))
            if answer is None:
                refusals[label] += 1
            elif label in TAKEN_BACK:
                self._take_back(name, address, TAKEN_BACK[label])
            else:
                self._follow(name, address, answer)

    def _familiarity(self, button: Button) -> tuple[int, float]:
        return self._pressed[str(button.values)], self.chance.random()

    def _open(self, name: str, address: str) -> Markup | None:
        answer = self.table.people[name].get(address, expect=None)
        return Markup(address, answer.body.decode()) if answer.status == 200 else None

    def _count(self, label: str) -> int:
        return len(self.actions[label].ours) if label in self.actions else 0

    def _press(self, name: str, button: Button, boldness: float) -> Answer | None:
        """None if it was refused: a refusal is quick, and must not pass for the action."""
        visitor = self.table.people[name]
        fields = fill(button, self.chance, boldness) | visitor.tokens()
        files = {each.name: picture() for each in button.fields if each.kind == "file"}
        answer = visitor.post(button.address, fields | files, htmx=button.by_htmx, expect=None)
        if answer.status >= 500:
            raise Unexpected(f"POST {button.address} answered {answer.status}")
        if answer.status >= 400 or REFUSED.search(answer.body) or visitor.was_refused():
            return None
        timing = self.actions[label_of(button.address)]
        timing.ours.append(answer.seconds)
        timing.floor.append(self.floor.post("/write", {}).seconds)
        self.routes.add(route_of(button.address))
        return answer

    def _take_back(self, name: str, address: str, label: str) -> None:
        page = self._open(name, address) or self._open(name, self.table.campaign)
        buttons = _by_label(page)[label] if page else []
        if not (buttons and self._press(name, buttons[0], boldness=0)):
            raise Unexpected(f"{address} offered no way back through {label}")

    def _follow(self, name: str, address: str, answer: Answer) -> None:
        target = answer.headers["HX-Redirect"] or answer.headers["Location"]
        self._crawl(name, [*filter(None, [target]), *self._links(name, address)])

    def _links(self, name: str, address: str) -> list[str]:
        page = self._open(name, address)
        return _links_of(page) if page else []


def _links_of(page: Markup) -> list[str]:
    # The home page leads to the other games' campaigns and characters.
    return [link for link in page.links if page.address != "/" or not re.search(r"\d", link)]


def _by_label(page: Markup) -> dict[str, list[Button]]:
    offered = defaultdict(list)
    for button in page.buttons():
        if route_of(button.address) is not None:
            offered[label_of(button.address)].append(button)
    return offered
