"""Finds a game's pages and actions as people do, by links and buttons, so new ones are covered.

Each request is handed to an experiment at the moment when it is valid, and is then really sent,
which opens the pages that follow from it. Every answer is checked on the way.
"""

import random
import re
import signal
import traceback
from collections import Counter, deque
from contextlib import contextmanager
from dataclasses import dataclass, replace
from urllib.parse import parse_qs, urlsplit

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.urls import resolve

from benchmarks.filling import fill, picture
from benchmarks.markup import Markup
from benchmarks.routes import label_of, route_of
from pages.keys import new_key
from play.demo.sample import sample_of
from tests.conftest import Person
from tests.guards.markup import SHORT, TYPED, Document

PASSES = 3
ADDRESSES_PER_PAGE = 2
PRESSES_OF_A_REFUSING_BUTTON = 4
BUTTONS_OF_THE_FRAME = 2
HANG_SECONDS = 20  # Of processor time.
AVOIDED = re.compile(r"^/(admin|sample)/|/(logout|language)/$")
# These would shut the crawl out or stop play, so they are always rolled back.
NEVER_KEPT = re.compile(
    r"/(pause|view-as|archive|retire|role|hand-over|leave|remove|delete|abandon|password)/$"
)
# These end something that other buttons need, so they are kept in the last passes only.
ENDINGS = re.compile(r"/(close|end|revoke|stop|approve|confirm|undo/save)/$")
TOKENS = ("csrfmiddlewaretoken", "key")


class Hang(BaseException):
    pass


@dataclass(frozen=True)
class Request:
    person: Person
    method: str
    path: str
    fields: dict  # Lists of values.
    page: str  # Where it was found.
    files: tuple = ()
    by_htmx: bool = False
    odd: tuple = ()  # The fields that were changed, which a report names first.

    def but(self, fields=(), **parts):
        return replace(self, fields=self.fields | dict(fields), odd=tuple(fields), **parts)


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@contextmanager
def watched():
    def give_up(*_):
        raise Hang

    signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, HANG_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def table():
    rows = f"Nom;Prix;Poids\nCorde de soie;2;1\n{SHORT[1:]};3;1\n"
    return SimpleUploadedFile(f"{SHORT}.csv", rows.encode())


def lived_in(game, gm, player):
    """The sample campaign, between two people."""
    people = Person(gm), Person(player)
    campaign = sample_of(game)(people[0].user, [people[1].user]).play()
    campaign.refresh_from_db()
    return *people, campaign


class Crawl:
    def __init__(self, game, experiment, seed=0):
        self.gm, self.player, self.campaign = lived_in(game, f"gm{SHORT}", f"pc{SHORT}")
        self.campaign.characters.update(name=TYPED)
        self.url = self.campaign.get_absolute_url()
        self.experiment, self.chance = experiment, random.Random(seed)
        self.faults, self.sent = {}, 0
        self.read, self.done, self.offered = set(), set(), set()
        self._addresses, self._visits, self._pages = set(), Counter(), []
        self._presses = Counter()

    def run(self):
        for person in (self.player, self.gm):
            self._follow(person, [self.url, "/"])
        for number in range(PASSES):
            for person, address in self._pages:  # It grows as actions open new pages.
                self._press_buttons(person, address, number)
        return self

    def send(self, request):
        """The answer, or None after noting a server error."""
        self.sent += 1
        headers = {"HX-Request": "true"} if request.by_htmx else {}
        fields = request.fields
        if request.method == "post":
            fields = {"key": new_key(), **fields, **{name: file() for name, file in request.files}}
        try:
            with transaction.atomic(), watched():
                send = getattr(request.person, request.method)
                response = send(request.path, fields, headers=headers)
                if connection.vendor == "postgresql" and request.method == "post":
                    connection.check_constraints()  # As a commit would.
        except (Exception, Hang) as error:
            frames = traceback.extract_tb(error.__traceback__)
            ours = [frame for frame in frames if not re.search("/lib/|/tests/", frame.filename)]
            place = (ours or frames)[-1]
            self.fault(f"{type(error).__name__} at {place.filename}:{place.lineno}", request)
            return None
        self._check(request, response)
        return response

    def look(self, person, address):
        url = urlsplit(address)
        return self.send(Request(person, "get", url.path, parse_qs(url.query), address))

    def aftermath(self, request, response):
        """The addresses that would show what an action stored."""
        if request.method == "get" or not is_accepted(response):
            return []
        return sorted({f"{self.url}log/", _target(response) or request.page})

    def fault(self, what, request):
        fields = {n: [v[:30] for v in request.fields[n]] for n in (*request.odd, *request.fields)}
        if what not in self.faults:
            self.faults[what] = f"{request.method} {request.path} {str(fields)[:400]}"
            print(what, self.faults[what], sep="\n  ", flush=True)  # At once, under `-s`.

    def _check(self, request, response):
        label = route_of(request.path)
        if response.status_code >= 500:
            self.fault(f"{response.status_code} from {label}", request)
        if "unsafe" in response.get("Content-Security-Policy", "unsafe"):
            self.fault(f"No strict policy on {label}", request)
        if "public" in response.get("Cache-Control", ""):
            self.fault(f"{label} may be cached for others", request)
        if re.search(r"[<>/\\]|%(2F|5C|3C|0A)", response.get("Content-Disposition", "")):
            self.fault(f"Markup in the file name of {label}", request)
        if is_page(response):
            document = Document(response.text)
            for tag in document.typed + document.inline:
                self.fault(f"{tag[:80]} in {label}", request)

    def _follow(self, person, addresses):
        waiting = deque(addresses)
        while waiting:
            address = waiting.popleft()
            if (person, address) in self._addresses or route_of(address) is None:
                continue
            self._addresses.add((person, address))
            label, url = label_of(address), urlsplit(address)
            asked = parse_qs(url.query, keep_blank_values=True)
            kind = (person, label, *sorted(asked), *asked.get("kind", ()))
            self._visits[kind] += 1
            if AVOIDED.search(label) or self._visits[kind] > (1 if asked else ADDRESSES_PER_PAGE):
                continue
            request = Request(person, "get", url.path, asked, address)
            if not (response := self.send(request)):
                continue
            self.read.add(label)
            if self._visits[kind] == 1:
                self.experiment(self, request)
            if response.status_code == 302:
                waiting.append(response.url)
            elif response.status_code == 200 and is_page(response):
                waiting += Markup(address, response.text).links
                if (
                    response.text.count("<button") > BUTTONS_OF_THE_FRAME
                    or "<html" not in response.text
                ):
                    self._pages.append((person, address))
                self._ask(person, address, response.text)

    def _ask(self, person, address, text):
        """Searches, filters and odds, which send the fields around them in a query."""
        for form in re.findall(r"<form.*?</form>", text, re.DOTALL):
            places = re.findall(r'hx-get="([^"?]+)', form)
            if 'method="post"' not in (opening := form.partition(">")[0]):
                places += re.findall(r' action="([^"?]+)', opening) or [urlsplit(address).path]
            inside = form.partition(">")[2].removesuffix("</form>")
            (*_, button) = Markup(address, f'<form method="post">{inside}<button>').buttons()
            fields = self._filled(button, 0)
            for place in filter(route_of, places):
                kinds = [field.value for field in button.fields if field.name == "kind"]
                self._follow(person, [f"{place}?kind={kind}" for kind in kinds])
                kind = (person, label_of(place), *sorted(map(shape, fields)))
                self._visits[kind] += 1
                if self._visits[kind] == 1:
                    self.experiment(self, Request(person, "get", place, fields, address))

    def _press_buttons(self, person, address, number):
        tried = set()
        while (page := self.look(person, address)) and page.status_code == 200:
            # The OGL procedures lend their fields to another form, then include it.
            markup = Markup(address, page.text.replace(' form="inputs"', ""))
            self._follow(person, markup.links)
            buttons = [button for button in markup.buttons() if route_of(button.address)]
            self.chance.shuffle(buttons)
            for button in buttons:
                label = label_of(button.address)
                kind = (person, label, *sorted(map(shape, button.values)))
                kind += tuple(sorted({shape(field.name) for field in button.fields})[:8])
                if kind in tried or AVOIDED.search(label):
                    continue
                tried.add(kind)
                self.offered.add(label)
                is_ending = ENDINGS.search(label)
                this = (kind, number if is_ending else 0)
                self._presses[this] += 1
                if self._presses[this] > PRESSES_OF_A_REFUSING_BUTTON:
                    continue
                keep = not NEVER_KEPT.search(label) and (number > 0 or not is_ending)
                if self._press(person, address, button, kind, keep):
                    self._presses[this] = PRESSES_OF_A_REFUSING_BUTTON
                    if keep:
                        break  # The page has changed.
            else:
                return

    def _press(self, person, address, button, kind, keep):
        file = table if "/import/" in button.address else picture
        files = tuple((field.name, file) for field in button.fields if field.kind == "file")
        for boldness in (0, 0.1, 0.3, 0.3, 0.6, 1):
            fields = self._filled(button, boldness)
            request = Request(
                person, "post", button.address, fields, address, files, button.by_htmx
            )
            if is_valid := self._would_pass(request):
                break
        if (kind, is_valid) not in self._visits:
            self._visits[kind, is_valid] += 1
            self.experiment(self, request)
        if not is_valid:
            return False
        self.done.add(label_of(button.address))
        texts = [f.name for f in button.fields if f.kind in ("text", "textarea")]
        for name in list({shape(name): name for name in texts}.values())[:12]:
            if self._would_pass(marked := request.but({name: [TYPED]})):
                request = marked
        if keep and (response := self.send(request)) and _target(response):
            self._follow(person, [_target(response)])
        return True

    def _would_pass(self, request):
        with rolled_back():
            return is_accepted(self.send(request))

    def _filled(self, button, boldness):
        fields = fill(button, self.chance, boldness)
        return {name: values for name, values in fields.items() if name not in TOKENS}


def shape(name):
    return re.sub(r"\d+", "#", name)


def ids_in(path):
    return {name: v for name, v in resolve(urlsplit(path).path).kwargs.items() if type(v) is int}


def is_page(response):
    return response.get("Content-Type", "").startswith("text/html") and not response.streaming


def is_accepted(response):
    if response is None or response.status_code >= 400:
        return False
    return not (is_page(response) and re.search('class="refusal|aria-invalid="true', response.text))


def _target(response):
    target = response.get("HX-Redirect") or response.get("Location")
    return target if target and route_of(target) is not None else None
