"""The browser edition, built once and served by a plain static host."""

import pytest
from edition.host import Host, build_site
from edition.visitor import Visitor
from filelock import FileLock
from page.conftest import browser, open_device, server  # noqa: F401


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    shared = tmp_path_factory.getbasetemp()
    shared = shared if worker_id == "master" else shared.parent
    with FileLock(shared / "site.lock"):
        return shared / "site" if (shared / "site").exists() else build_site(shared / "site")


@pytest.fixture
def host(site):
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture
def visit(open_device, host):  # noqa: F811
    return lambda **options: open_device(Visitor, url=host.url, **options)
