"""Installed outside the checkout, as a user would, `paddlestar` serves a playable game."""

import os
import re
import shutil
import subprocess
import sys
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

ROOT = Path(__file__).parent.parent.parent
PATIENCE = 60  # seconds


@pytest.fixture
def wheel(request):
    given = request.config.getoption("--wheel") or pytest.skip("scripts/test runs this test")
    return request.config.invocation_params.dir / given


@pytest.fixture
def git_url(tmp_path):
    """A repository of its own, so that the working tree is tested, less what git ignores."""
    if not shutil.which("git") and not os.environ.get("CI"):
        pytest.skip("git is not installed")
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    repository = tmp_path / "paddlestar"
    run(*git, "init", repository)
    run(*git, "--git-dir", repository / ".git", "--work-tree", ROOT, "add", "--all", cwd=ROOT)
    run(*git, "commit", "--no-gpg-sign", "--message", "All of it", cwd=repository)
    return f"git+{repository.as_uri()}"


@pytest.fixture(autouse=True)
def outside_the_checkout(monkeypatch, tmp_path):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.delenv("UV", raising=False)
    monkeypatch.chdir(tmp_path)


def run(*command, **options):
    done = subprocess.run(
        command, capture_output=True, text=True, timeout=3600, check=False, **options
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def install(requirement, folder, **variables):
    """Puts it in a new environment, with only the dependencies that it declares."""
    uv = [sys.executable, "-m", "uv"]
    pins = ROOT / "constraints.txt"
    run(*uv, "venv", "--python", sys.executable, folder)
    run(
        *(*uv, "pip", "install", "--python", folder, "-c", pins, "-b", pins, requirement),
        env=os.environ | variables,
    )


@contextmanager
def serving(environment):
    log = environment / "log"
    command = [environment / "bin/paddlestar", "--no-browser", "--port", "0", "--db", "games.db"]
    with log.open("w") as output:
        server = subprocess.Popen(command, cwd=environment, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + PATIENCE
        while not (address := re.search(r"http://localhost:\d+", log.read_text())):
            assert server.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        with httpx.Client(base_url=address[0], trust_env=False, timeout=PATIENCE) as client:
            yield client
    finally:
        server.kill()
        server.wait()


def play_to_the_end(client, game):
    seats = [{"name": "Aino"}, {"bot": "normal"}, {"bot": "normal"}]
    made = client.post("/api/tables", json={"game": game, "seats": seats}).raise_for_status().json()
    table, token = f"/api/tables/{made['id']}", {"Authorization": f"Bearer {made['token']}"}
    deadline = time.monotonic() + PATIENCE
    while not (seen := client.get(table, params={"seat": 0}, headers=token).json())["over"]:
        assert time.monotonic() < deadline
        if decision := seen["decision"]:
            move = {"seat": 0, "decision": decision["id"], "move": decision["legal"][0]}
            client.post(f"{table}/moves", json=move, headers=token).raise_for_status()
    return seen


def assert_playable(environment, build):
    paddlestar = environment / "bin/paddlestar"
    assert run(paddlestar, "--version").endswith(f"({build})\n")
    loaded = run(paddlestar, "--help", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    assert "paddlestar.cli.main" in loaded
    assert not re.search(r" (paddlestar\.(server|tables|lab)|fastapi|sqlalchemy)\b", loaded)
    assert "Start in Cairo" in run(paddlestar, "play", "star:classic", "--save", "a.json", input="")
    with serving(environment) as client:
        page = client.get("/").raise_for_status().text
        for link in re.findall(r'(?:src|href)="([^"#:]+)"', page):
            client.get(link).raise_for_status()
        assert client.get("/api/texts/fi").json()["star.name"] == "Afrikan tähti"
        for game in ("niagara", "star"):
            assert play_to_the_end(client, game)["winners"]


def test_the_wheel_holds_every_file_of_the_package(wheel):
    files = [file for file in (ROOT / "src/paddlestar").rglob("*") if file.is_file()]
    wanted = {file.relative_to(ROOT / "src").as_posix() for file in files if file.suffix != ".pyc"}
    with zipfile.ZipFile(wheel) as archive:
        names = [name.rpartition(".data/purelib/")[2] for name in archive.namelist()]
    packed = {name for name in names if name.startswith("paddlestar/")}
    assert {name for name in packed if not name.endswith(".so")} == wanted
    assert "paddlestar/py.typed" in packed


def test_the_wheel_serves_a_playable_game_and_names_the_extras_that_it_lacks(wheel, tmp_path):
    environment = tmp_path / "environment"
    install(wheel, environment, CC="no-such-compiler")
    with zipfile.ZipFile(wheel) as archive:
        is_compiled = any(name.endswith(".so") for name in archive.namelist())
    assert_playable(environment, "compiled" if is_compiled else "plain")
    for extra in ("pettingzoo", "openspiel"):
        script = f"try: import paddlestar.{extra}\nexcept ImportError as error: print(error)"
        assert f'uv pip install ".[{extra}]"' in run(environment / "bin/python", "-c", script)


@pytest.mark.usefixtures("wheel")  # as slow as the wheel's tests, so it is run only with them
def test_a_git_url_serves_a_playable_game_even_with_no_compiler(git_url, tmp_path):
    install(git_url, tmp_path / "environment", CC="no-such-compiler")
    (package,) = (tmp_path / "environment").glob("lib/*/site-packages/paddlestar")
    assert list(package.rglob("*.so")) == []
    assert_playable(tmp_path / "environment", "plain")


@pytest.mark.skipif(
    not os.environ.get("TEST_GIT_COMPILED"), reason="it takes minutes: set TEST_GIT_COMPILED=1"
)
def test_a_git_url_serves_a_playable_game_compiled(git_url, tmp_path):
    install(git_url, tmp_path / "environment")
    assert_playable(tmp_path / "environment", "compiled")
