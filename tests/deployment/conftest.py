from tests.faults.installs import install, own_postgresql, own_redis  # noqa: F401
