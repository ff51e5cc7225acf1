"""The live table, with the GM on a laptop and a plain player on a phone, in French."""

import re
import time
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed

from benchmarks.screens import open_screen
from benchmarks.visitor import Visitor
from pages.keys import new_key
from tests.browser.test_creation import CAST, sign_in
from tests.conftest import PASSWORD
from tests.site import Site

HERO = """
from tests.heroes import make_hero
make_hero(player, player.memberships.get().campaign)
"""
HOME, SHEET = "/campaigns/1/", "/characters/1/"
PATIENCE = {"timeout": 20_000}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("live")) as site:
        site.run("shell", "-c", CAST + HERO)
        yield site
        assert "Traceback" not in site.console


@pytest.fixture
def table(browser, site):
    player = sign_in(browser, site, "player", 360, locale="fr")
    gm = sign_in(browser, site, "gm", 1440, locale="en")
    errors = []
    for page in (player, gm):
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line))
    yield SimpleNamespace(player=player, gm=gm)
    player.context.close()
    gm.context.close()
    assert not errors


def visit(page, path):
    """Open a page, and wait until its socket is up and it has caught up."""
    page.goto("about:blank")
    with page.expect_response(lambda response: "live-stamp" in response.request.headers):
        page.goto(path)
    expect(page.locator("body[data-connected]")).to_be_attached()


def act(page, path, **fields):
    """As that person, from another tab."""
    [token] = (c["value"] for c in page.context.cookies() if c["name"] == "tablee_csrf")
    form = {"csrfmiddlewaretoken": token, "key": new_key(), **fields}
    assert page.request.post(path, form=form, headers={"HX-Request": "true"}).ok


def fetches(page):
    seen = []
    page.on("request", lambda request: request.resource_type == "fetch" and seen.append(request))
    return seen


def log_ids(page):
    return page.locator("#log > li").evaluate_all("lines => lines.map(line => line.id)")


def is_in_step(page):
    """The log is the one that a reload would give."""
    fresh = page.request.get(page.url).text().split('id="log"')[1]
    return log_ids(page) == re.findall(r'<li id="(entry-\d+)"', fresh)


def top_line(page):
    return page.locator("#log > li").first


def test_a_roll_reaches_each_screen_in_its_language_and_nothing_polls(table):
    table.player.clock.install()
    visit(table.player, SHEET)
    visit(table.gm, HOME)
    screen = table.gm.context.new_page()
    visit(screen, f"{HOME}table/")
    asked = fetches(table.player), fetches(table.gm)
    table.player.click("#adjust summary")
    table.player.fill("#roller [name=dice]", "42")
    table.player.click("[value='skill.bow']")
    expect(top_line(table.gm)).to_contain_text("Bow 72 42 Success")
    expect(top_line(table.gm).locator(".undo")).to_be_visible()
    expect(screen.locator(".spotlight .dice")).to_have_text("42")
    act(table.gm, f"{HOME}dice/", expression="d1+76", secrecy="gm")
    expect(table.gm.locator("#held")).to_be_visible()
    assert len(asked[1]) == 1  # For the held roll alone.
    table.player.clock.run_for(10_000)
    assert not asked[0]
    assert "1D1+76" not in screen.content() + table.player.content()
    top_line(table.gm).get_by_role("button", name="Reveal").click()
    expect(screen.locator(".spotlight .total")).to_have_text("77")
    expect(top_line(table.player)).to_contain_text("révélé")
    assert all(map(is_in_step, (table.player, table.gm, screen)))


@pytest.mark.parametrize("gm_rolls_too", [False, True])
def test_a_line_that_outruns_its_answer_has_the_sheet_fetched_only_if_it_is_anothers(
    table, gm_rolls_too
):
    page, held = table.player, []
    visit(page, SHEET)
    asked, before = fetches(page), log_ids(page)
    page.route("**/roll/", lambda route: held.append((route, route.fetch())))
    page.click("#adjust summary")
    page.fill("#roller [name=dice]", "42")  # A critical would change the sheet.
    page.click("[value='skill.bow']")
    if gm_rolls_too:
        act(table.gm, f"{SHEET}roll/", subject="skill.notice", dice="50")
    deadline = time.monotonic() + 20
    while not held or len(set(log_ids(page)) - set(before)) < 1 + gm_rolls_too:
        assert time.monotonic() < deadline
        page.wait_for_timeout(20)
    [(route, answer)] = held
    route.fulfill(response=answer)
    expect(page.locator(".htmx-request")).to_have_count(0)
    page.wait_for_timeout(200)
    assert len(asked) == gm_rolls_too


def test_typing_focus_and_scroll_survive_whatever_happens_at_the_table(table):
    def still(page, field):
        state = "f => [document.activeElement === f, f.value, f.selectionStart, scrollY]"
        return page.locator(field).evaluate(state), page.locator(field).bounding_box()

    visit(table.player, SHEET)
    visit(table.gm, HOME)
    table.player.click("#adjust summary")
    fields = [(table.player, "#roller [name=dice]", "42"), (table.gm, "#expression", "3d6")]
    for page, field, text in fields:
        page.locator(field).press_sequentially(text)
        page.locator(field).press("ArrowLeft")
    expect(table.gm.locator("#dice-shown svg")).to_be_visible()
    table.player.evaluate("scrollBy(0, 400)")
    assert table.player.evaluate("scrollY") > 0
    before = [still(page, field) for page, field, _text in fields]
    for _ in range(20):
        act(table.gm, f"{SHEET}roll/", subject="skill.bow", dice="50")
    act(table.gm, f"{SHEET}talamh/hurt/", amount=1)
    expect(table.player.locator("#vitals")).to_contain_text("11/12")
    expect(table.gm.locator("#party")).to_contain_text("11/12")
    assert [still(page, field) for page, field, _text in fields] == before
    expect(table.gm.locator("#dice-shown svg")).to_be_visible()
    top_line(table.gm).locator(".undo").focus()
    act(table.gm, f"{SHEET}talamh/heal/", amount=1)
    expect(table.gm.locator("#party")).to_contain_text("12/12")
    expect(table.gm.locator("#log > li").nth(1).locator(".undo")).to_be_focused()
    act(table.gm, f"{HOME}dice/", expression="d1+11")
    expect(top_line(table.gm)).to_contain_text("1D1+11")
    assert len(log_ids(table.gm)) == 15
    assert is_in_step(table.gm)


def test_pages_catch_up_across_a_restart(table, site):
    visit(table.player, f"{SHEET}table/")
    site.stop()
    expect(table.player.locator("body[data-connected]")).to_have_count(0)
    site.start()
    act(table.gm, f"{HOME}dice/", expression="d1+21")
    expect(table.player.locator("body[data-connected]")).to_be_attached(**PATIENCE)
    act(table.gm, f"{HOME}dice/", expression="d1+22")
    expect(top_line(table.player)).to_contain_text("1D1+22")
    expect(table.player.locator("#log > li").nth(1)).to_contain_text("1D1+21")
    expect(table.player.locator("#trouble")).to_be_hidden()
    assert is_in_step(table.player)


@pytest.mark.parametrize("noticed_by", ["waking", "silence"])
def test_a_phone_whose_socket_died_in_its_sleep_catches_up(table, noticed_by):
    page, opened = table.player, []

    def deaf_at_first(socket):
        if opened:
            socket.connect_to_server()
        opened.append(socket)

    page.clock.install()
    page.route_web_socket("**/socket/*/", deaf_at_first)
    visit(page, f"{SHEET}table/")
    before = log_ids(page)
    act(table.gm, f"{HOME}dice/", expression=f"d1+{len(noticed_by)}")
    assert log_ids(page) == before
    if noticed_by == "waking":
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    else:
        page.clock.run_for(47_000)
    expect(top_line(page)).to_contain_text(f"1D1+{len(noticed_by)}")
    expect(page.locator("body[data-connected]")).to_be_attached()
    assert len(opened) == 2
    assert is_in_step(page)


def test_where_sockets_are_blocked_the_page_polls_and_backs_off(table):
    page, attempts = table.player, []
    page.clock.install()
    # An address that the server refuses, as a proxy would refuse them all.
    page.add_init_script(
        "WebSocket = class extends WebSocket { constructor(url) { super(`${url}blocked`); } }"
    )
    page.goto(f"{SHEET}table/")
    page.on("websocket", lambda socket: attempts.append(socket))
    act(table.gm, f"{HOME}dice/", expression="d1+31")
    for _second in range(30):
        page.clock.run_for(1000)
    expect(top_line(page)).to_contain_text("1D1+31")
    assert 1 <= len(attempts) <= 6


def test_a_page_on_its_way_does_not_wipe_a_newer_line(table):
    page, held = table.gm, []
    visit(page, HOME)
    page.route(f"**{HOME}", lambda route: held.append((route, route.fetch())), times=1)
    act(page, f"{SHEET}gear/earn/", coin="1 gp")
    while not held:
        page.wait_for_timeout(20)
    act(page, f"{HOME}dice/", expression="d1+41")
    expect(top_line(page)).to_contain_text("1D1+41")
    [(route, older)] = held
    route.fulfill(response=older)
    expect(page.locator("#party")).to_contain_text("3 gp")
    assert is_in_step(page)


def test_the_dice_box_on_a_phone(table):
    page = table.player
    visit(page, f"{SHEET}table/")
    shown = page.locator("#dice-shown")
    page.locator("#expression").press_sequentially("2d6")
    expect(shown.locator("svg")).to_be_visible()
    page.check("#dice-box [value=blind]")
    page.click("#expression")
    page.keyboard.type("+1\n")
    expect(shown.locator(".total")).to_have_text("?")
    page.wait_for_timeout(600)  # The odds of the last keystroke come, and are not shown.
    expect(shown.locator(".total")).to_have_text("?")
    expect(page.locator("#dice-box [name=secrecy][value='']")).to_be_checked()
    expect(page.locator("#expression")).to_have_value("2d6+1")
    page.click("[name=quick][value=D20]")
    expect(shown.locator(".marked")).to_be_visible()
    expect(top_line(page)).to_contain_text("1D20")
    assert is_in_step(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_server_refuses_a_message_of_more_than_a_kilobyte(site):
    member = Visitor(site.port)
    member.sign_in("player", PASSWORD)
    with open_screen(member, HOME, "fr") as page, pytest.raises(ConnectionClosed) as closed:
        page.send("x" * 1025)
        page.recv(timeout=20)
    member.connection.close()
    assert closed.value.rcvd.code == 1009
