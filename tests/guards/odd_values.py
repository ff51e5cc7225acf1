"""A request again, with odd values. FUZZ_DEPTH=40 tries them all."""

import os
import re

from tests.guards.crawl import rolled_back, shape

DEPTH = int(os.environ.get("FUZZ_DEPTH", 2))  # Values for each field.
FIELDS_PER_FORM = 4 * DEPTH
ODD = [
    *("", " ", "\0", "a\0b", b"\xed\xa0\x80\xff", '"\\ud800"', "\u202e\u200b", "e\u0301😀ﷺ"),
    *("0", "-1", "999", "2147483648", "9" * 19, "9" * 5000, "-" + "9" * 30, "²", "١٢", "1,5"),
    *("NaN", "inf", "1e999", "1/0", "100d1000", "1D6+", "(" * 150, "99999999 PO"),
    *("a" * 300, "é " * 60_000, "%s%(a)s{0}", "None", "../x", "a:b", "skill.", "__class__"),
    *("[]", "{}", "a\r\nb"),
]
SEPARATORS = re.compile(r"([.:/|])")


def variants(crawl, request):
    names = list({shape(name): name for name in request.fields}.values())
    for name in crawl.chance.sample(names, min(len(names), FIELDS_PER_FORM)):
        usual = request.fields[name]
        odd = crawl.chance.sample(ODD, min(DEPTH, len(ODD)))
        for values in (crawl.chance.choice([[], usual * 2]), *([value] for value in odd)):
            yield request.but({name: values})
        # Such as `skill.bow`: one part goes wrong, behind another that is right.
        if len(parts := SEPARATORS.split(usual[0] if usual else "")) > 1:
            for value in odd:
                if isinstance(value, str):
                    yield request.but({name: ["".join(parts[:-1]) + value]})
        if shape(name) != name:
            yield request.but({re.sub(r"\d+", crawl.chance.choice(["9" * 30, "²"]), name): usual})
    for value in crawl.chance.sample(ODD, 1) if len(names) > 1 else ():
        yield request.but({name: [value] for name in request.fields})


def try_odd_values(crawl, request):
    for variant in variants(crawl, request):
        with rolled_back():
            if places := crawl.aftermath(variant, crawl.send(variant)):
                crawl.look(request.person, crawl.chance.choice(places))
