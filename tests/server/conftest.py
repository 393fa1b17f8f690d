import pytest
from server.harness import Server
from server.services import database, postgres

__all__ = ["database", "postgres"]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests that need nothing but tables of their own."""
    shared = Server(tmp_path_factory.mktemp("server") / "tables.db")
    yield shared
    shared.stop()


@pytest.fixture
def start(tmp_path):
    """Starts a server of the test's own. A second one finds the first one's database."""
    started = []

    def start(where="tables.db", **options):
        started.append(Server(where if "://" in str(where) else tmp_path / where, **options))
        return started[-1]

    yield start
    for each in started:
        each.stop()
