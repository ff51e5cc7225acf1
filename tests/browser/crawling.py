"""Following links as a visitor does, and saying what is wrong with each page on the way."""

import re
from collections import deque

from axe_playwright_python.base import AXE_SCRIPT

from benchmarks.routes import label_of, route_of

# The administration site is Django's own, and a file is not a page.
NOT_OURS = re.compile(r"^/admin/|\.\w+(\?|$)")
LINKS = """links => links
    .filter(link => link.origin === location.origin)
    .map(link => link.pathname + link.search)"""
# Each kind of element, with what it lies in. Pages that have the same kinds get the same audit.
KINDS = """() => {
    const kind = each => [each.tagName, each.className, ...each.getAttributeNames()].join(" ");
    const nested = each => `${kind(each.parentElement)} > ${kind(each)}`;
    return [...new Set([...document.body.querySelectorAll("*:not(svg *)")].map(nested))].sort();
}"""
AUDIT = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)}`);
}"""


def crawl(page, start, within, opened):
    """Opens the first address of each route that is not in `opened`, and yields the route."""
    waiting = deque([start])
    while waiting:
        address = waiting.popleft()
        if not re.match(within, address) or NOT_OURS.search(address) or route_of(address) is None:
            continue
        if (label := label_of(address)) not in opened:
            opened.add(label)
            page.goto(address)
            waiting += page.locator("a[href]:not([download])").evaluate_all(LINKS)
            yield label


def faults_of(page, passed):
    """Any sideways scroll, and what axe-core finds unless the page's twin is in `passed`."""
    page.evaluate("document.querySelectorAll('details').forEach(each => { each.open = true })")
    kinds, faults = tuple(page.evaluate(KINDS)), []
    if kinds not in passed:
        page.evaluate(AXE_SCRIPT)
        if not (faults := page.evaluate(AUDIT)):
            passed.add(kinds)
    excess = page.evaluate("document.documentElement.scrollWidth") - page.viewport_size["width"]
    return [*faults, f"scrolls sideways by {excess} px"] if excess > 0 else faults
