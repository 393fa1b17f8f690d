"""Options for the whole suite. Each folder keeps its own helpers."""

import logging.config
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

import paddlestar

COMPILED_PACKAGES = ("engine", "games", "bots")
# What plain `scripts/test` leaves for `scripts/test --slow`, by how the tests' ids begin.
SLOW = (
    "tests/adapters/test_example.py",
    "tests/adapters/test_openspiel.py",
    "tests/bots/test_strength.py",
    "tests/browsers/",
    "tests/edition/",
    "tests/install/test_installing.py",
    "tests/lab/test_benchmark.py",
    "tests/lab/test_luck.py",
    "tests/lab/test_statistics.py",
    "tests/page/",
    "tests/server/test_any_evening.py",
    "tests/server/test_behind_nginx.py",
    "tests/server/test_fuzzing.py",
    "tests/server/test_process.py",
    "tests/server/test_several_servers.py",
    "tests/test_every_game.py",
    "tests/test_every_setting.py",
    "tests/wine/",
)
SHORT_BROWSER_RUN = (
    "tests/page/test_access.py::test_the_first_load",
    "tests/page/test_home.py",
    "tests/page/test_niagara_games.py::test_a_whole_game_by_touch",
    "tests/page/test_star_moves.py::test_a_whole_game_by_clicking",
    "tests/page/test_taps.py",
)


def pytest_addoption(parser):
    parser.addoption(
        "--build",
        choices=["plain", "compiled"],
        help="stop unless the engine, the games and the bots are all of this build",
    )
    parser.addoption("--wheel", type=Path, help="a built wheel, for the tests of installing")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(SLOW) and not item.nodeid.startswith(SHORT_BROWSER_RUN):
            item.add_marker("slow")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: left out of the quick checks")
    if wanted := config.getoption("--build"):
        others = [name for name in compilable_modules() if build_of(name) != wanted]
        if others:
            raise pytest.UsageError(f"These modules are not {wanted}: {', '.join(others)}")


@pytest.fixture(autouse=True, scope="session")
def english():
    """Commands speak the user's language, and the tests expect English."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LANGUAGE", "en")
        yield


def compilable_modules():
    package = Path(paddlestar.__file__).parent
    return [
        ".".join(source.relative_to(package.parent).with_suffix("").parts)
        for folder in COMPILED_PACKAGES
        for source in (package / folder).rglob("*.py")
        if source.name != "__init__.py"
    ]


def build_of(module):
    file = import_module(module).__file__
    return "compiled" if file.endswith(tuple(EXTENSION_SUFFIXES)) else "plain"


@pytest.fixture(scope="session", autouse=True)
def _close_the_libraries_log_handlers():
    """The first server would. OpenSpiel's would then close pytest's stderr, if under `capsys`."""
    logging.config.dictConfig({"version": 1, "disable_existing_loggers": False})
