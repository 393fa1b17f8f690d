"""A real PostgreSQL and a real nginx, each started by the tests on a free port of loopback."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import pytest
from server.harness import PATIENCE, eventually
from sqlalchemy import NullPool, create_engine
from sqlalchemy.exc import OperationalError

from paddlestar.storage.database import locate

HOSTING = Path(__file__).parents[2] / "docs" / "large-servers.md"
# Neither program is meant to run as root, and PostgreSQL refuses to.
USER = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


def program(name, package, *folders):
    found = shutil.which(name, path=os.pathsep.join(map(str, [*folders, os.environ["PATH"]])))
    if found is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"This needs {name}; on Debian, `apt install {package}`.")
    return Path(found)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def own_folder():
    with tempfile.TemporaryDirectory(prefix="paddlestar-") as folder:
        if USER:
            shutil.chown(folder, USER)
        yield Path(folder)


def sql(database, statement):
    """Runs it from outside any server, and gives its rows."""
    engine = create_engine(locate(database), poolclass=NullPool, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        result = connection.exec_driver_sql(statement)
        return [tuple(row) for row in result] if result.returns_rows else None


class Postgres:
    def __init__(self, folder):
        versions = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self.programs = program("initdb", "postgresql", *versions).parent
        self.folder, self.port, self.numbers = folder, free_port(), count()
        options = "--auth=trust --username=tests --encoding=UTF8 --no-locale --no-sync"
        assert self.launch("initdb", *options.split()).wait() == 0, self.log()

    def launch(self, name, *options):
        """As a child, not a daemon, so that it ends with an interrupted run."""
        command = [self.programs / name, "-D", self.folder / "data", *options]
        with (self.folder / "log").open("a", encoding="utf-8") as log:
            return subprocess.Popen(command, cwd=self.folder, user=USER, stdout=log, stderr=log)

    def log(self):
        return (self.folder / "log").read_text("utf-8")

    def start(self):
        self.process = self.launch("postgres", "-h", "127.0.0.1", "-p", str(self.port), "-k", "")
        eventually(self.is_ready)

    def is_ready(self):
        assert self.process.poll() is None, self.log()
        with suppress(OperationalError):
            return sql(self.url("postgres"), "SELECT 1")

    def crash(self):
        """With no checkpoint, so that the next start has only the write-ahead log to go by."""
        self.launch("pg_ctl", "stop", "--mode", "immediate", "--no-wait").wait()
        self.process.wait(PATIENCE)

    def url(self, name):
        return f"postgresql://tests@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"tables_{next(self.numbers)}"
        sql(self.url("postgres"), f"CREATE DATABASE {name}")
        return self.url(name)


@pytest.fixture(scope="session")
def postgres():
    with own_folder() as folder:
        running = Postgres(folder)
        running.start()
        yield running
        running.crash()


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return tmp_path / "tables.db"
    return request.getfixturevalue("postgres").new_database()


@contextmanager
def nginx(port, server_ports):
    """Runs the configuration in docs/large-servers.md, with only its ports changed."""
    command = program("nginx", "nginx-light", "/usr/sbin")
    site = re.search(r"```nginx\n(.*?)```", HOSTING.read_text("utf-8"), re.DOTALL)[1]
    changes = {"listen 80;": f"listen 127.0.0.1:{port};"}
    changes |= {f":{8951 + n} ": f":{each} " for n, each in enumerate(server_ports)}
    for written, used in changes.items():
        assert written in site
        site = site.replace(written, used)
    with own_folder() as folder:
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        whole = f"daemon off; pid pid; events {{}} http {{ {paths}\n{site} }}"
        (folder / "nginx.conf").write_text(whole, "utf-8")
        options = ["-p", folder, "-c", "nginx.conf", "-e", "log", "-g", "error_log log;"]
        with subprocess.Popen([command, *options], user=USER) as process:
            try:
                eventually(lambda: process.poll() is not None or is_listening(port))
                assert process.poll() is None, (folder / "log").read_text("utf-8")
                yield
            finally:
                process.terminate()
