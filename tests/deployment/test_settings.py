from pathlib import Path

import environ
import pytest
from django.core.exceptions import ImproperlyConfigured

from tablee import environment
from tablee.options import listen, serving_options
from tests.site import Site, free_port
from tests.startup.tools import ask

HERE = Path()
PUBLIC = {"TABLEE_PUBLIC_URL": "https://jeu.example.org"}
FORWARDED = {"Host": "jeu.example.org", "X_Forwarded_For": "192.0.2.1, 192.0.2.7"}


def test_several_workers_without_redis_are_refused_with_the_reason(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    with pytest.raises(SystemExit, match=r"only the pages of its own worker: set REDIS_URL"):
        serving_options(["--workers", "2"])
    monkeypatch.setenv("REDIS_URL", "redis://127.0.0.1")
    assert serving_options(["--workers", "2"]).workers == 2


def test_an_address_of_another_computer_is_refused_by_name():
    with pytest.raises(SystemExit, match="--host"):
        listen(serving_options(["--host", "192.0.2.7", "--port", str(free_port())]))


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("DATABASE_URL", lambda: environment.database("mysql://me:hunter2@db/tablee", HERE)),
        ("DATABASE_URL", lambda: environment.database("postgres://me:hunter2@db:x/t", HERE)),
        ("REDIS_URL", lambda: environment.redis_url("http://:hunter2@cache")),
        ("TABLEE_SECRET_KEY", lambda: environment.shared_key("hunter2")),
        ("TABLEE_TRUSTED_PROXIES", lambda: environment.proxies(["127.0.0.1", "nginx"])),
        ("TABLEE_STORAGE_OPTIONS", lambda: environment.uploads(environ.Env())),
    ],
)
def test_a_setting_that_cannot_work_is_named_and_its_secret_is_not(monkeypatch, name, read):
    monkeypatch.setenv("TABLEE_STORAGE_OPTIONS", "secret_key=hunter2")
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        read()
    assert "hunter2" not in str(refusal.value)


def test_addresses_are_read_as_their_providers_give_them(tmp_path):
    assert environment.redis_url(" valkeys://cache:6380/1\n") == "rediss://cache:6380/1"
    assert environment.proxies([" 10.0.0.7/24", "::1", ""]) == ["10.0.0.0/24", "::1/128"]
    found = environment.database("postgresql://me@db/t?sslmode=require&connect_timeout=9", tmp_path)
    assert (found["OPTIONS"]["sslmode"], found["OPTIONS"]["connect_timeout"]) == ("require", 9)


@pytest.mark.slow
def test_the_public_url_alone_makes_the_deployment_check_clean(tmp_path):
    check = ("check", "--deploy", "--fail-level", "WARNING")
    assert "security.W004" in Site(tmp_path).run(*check, check=False).stderr
    assert "no issues (0 silenced)" in Site(tmp_path, **PUBLIC).run(*check).stdout


@pytest.mark.slow
def test_forwarded_headers_are_ignored_until_asked_and_nobody_is_redirected_for_ever(tmp_path):
    with Site(tmp_path, TABLEE_LOG_REQUESTS="true", **PUBLIC) as site:
        for headers in ({}, {**FORWARDED, "X_Forwarded_Proto": "http"}):
            page = ask(site, "/accounts/login/", **headers)
            assert page.status == 200
            assert page.headers["Strict-Transport-Security"].startswith("max-age=31536000")
        assert site.console.count("127.0.0.1 GET /accounts/login/ 200") == 2


@pytest.mark.slow
def test_a_trusted_proxy_names_the_visitor_and_their_scheme(tmp_path):
    variables = {"TABLEE_TRUSTED_PROXIES": "127.0.0.1", "TABLEE_LOG_REQUESTS": "true", **PUBLIC}
    with Site(tmp_path, **variables) as site:
        plain = ask(site, "/accounts/login/", X_Forwarded_Proto="http", **FORWARDED)
        assert plain.headers["Location"] == "https://jeu.example.org/accounts/login/"
        assert ask(site, "/accounts/login/", **FORWARDED).status == 200
        assert "192.0.2.7 GET /accounts/login/ 200" in site.console
