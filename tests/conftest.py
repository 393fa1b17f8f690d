"""Options for the whole suite. Each folder keeps its own helpers."""

from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

import paddlestar

COMPILED_PACKAGES = ("engine", "games", "bots")


def pytest_addoption(parser):
    parser.addoption(
        "--build",
        choices=["plain", "compiled"],
        help="stop unless the engine, the games and the bots are all of this build",
    )
    parser.addoption("--wheel", type=Path, help="a built wheel, for the tests of installing")


def pytest_configure(config):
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
