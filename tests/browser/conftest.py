import pytest

from tests.site import Site


@pytest.fixture
def site(tmp_path):
    """A fresh install, being served. Its console is shown when the test fails."""
    with Site(tmp_path) as site:
        yield site
    print(site.console)
