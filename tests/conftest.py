import os
from contextlib import closing

import pytest
from hypothesis import settings
from support import Table

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    """Every test works in an empty folder, as the same GM, and leaves no cache behind."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("NUYEN_CAMPAIGN", raising=False)
    monkeypatch.setenv("NUYEN_AUTHOR", "gm")
    monkeypatch.delenv("NUYEN_CATALOGUE", raising=False)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "user-config"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "user-cache"))


@pytest.fixture
def table(tmp_path):
    """A campaign that holds only entry 1."""
    table = Table(tmp_path / "campaign.nuyen")
    table("init Seattle --date 2055-01-01 --seed 7")
    return table


@pytest.fixture
def database():
    """The URL of a new, empty database."""
    server = os.environ.get("NUYEN_TEST_POSTGRES")
    if not server:
        pytest.skip("needs PostgreSQL: set NUYEN_TEST_POSTGRES to postgresql://USER:PASSWORD@HOST")
    psycopg2 = pytest.importorskip("psycopg2")
    name = f"nuyen_{os.urandom(6).hex()}"
    with closing(psycopg2.connect(f"{server}/postgres")) as admin:
        admin.autocommit = True
        admin.cursor().execute(f"CREATE DATABASE {name}")
        yield f"{server}/{name}"
        admin.cursor().execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return unskipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return unskipped((yield))


def unskipped(report):
    if report.skipped and os.environ.get("NUYEN_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"CI allows no skip: {report.longrepr}"
    return report
