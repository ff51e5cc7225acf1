import os

import pytest
from django.test.signals import template_rendered

from rules.games import NAMES
from tests.guards.crawl import Crawl
from tests.guards.foreign_ids import Rivals, try_foreign_ids
from tests.guards.odd_values import try_odd_values


@pytest.mark.slow
@pytest.mark.parametrize("game", NAMES)
def test_no_odd_value_foreign_id_or_typed_markup_gets_anywhere(db, game, monkeypatch):
    # The test client would copy the context of every template.
    monkeypatch.setattr(template_rendered, "send", lambda **told: None)
    rivals, foreign = Rivals(game), []

    def experiment(crawl, request):
        foreign.append(try_foreign_ids(crawl, request, rivals))
        try_odd_values(crawl, request)

    crawl = Crawl(game, experiment, seed=int(os.environ.get("FUZZ_SEED", 0))).run()
    print(f"{len(crawl.read)} pages, {len(crawl.offered)} actions, {crawl.sent} requests,")
    print(f"{sum(foreign)} with a foreign id. Never accepted:", *sorted(crawl.offered - crawl.done))
    assert crawl.faults == {}
    assert rivals.rows() == rivals.before
    # The crawl got as far as it should.
    assert len(crawl.read) > 40
    assert sum(foreign) > 200
    assert {"/characters/*/roll/", "/campaigns/*/fight/start/"} <= crawl.offered
    assert len(crawl.done) > 0.8 * len(crawl.offered)
