"""The docs hold the public surface, and their examples run."""

import doctest
import inspect
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import paddlestar
from paddlestar.cli.main import main
from paddlestar.files import read_record, read_rules
from paddlestar.games.shelf import game_names

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

# Names may join this list. None may ever leave it.
PUBLIC = {
    "paddlestar": "new_game from_record load_rules new_bot "
    "PaddlestarError RulesError IllegalMove RecordError",
    "game": "name players settings is_over is_chance winners to_move legal_moves all_moves "
    "chance_outcomes sample_chance play view copy imagine record",
    "bot": "choose",
    "rules": "game settings",
    "error": "code",
}


def examples(language, page="*"):
    block = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [
        pytest.param(code, id=each.name)
        for each in PAGES
        if each.match(page)
        for code in block.findall(each.read_text("utf-8"))
    ]


def documented():
    """Each (owner, name, parameters) in the first column of the Python page's tables."""
    cells = re.findall(r"^\| (`.*?) \|", (ROOT / "docs/python.md").read_text("utf-8"), re.MULTILINE)
    return re.findall(r"`(\w+)\.(\w+)(\(.*?\))?`", " ".join(cells))


def test_the_docs_list_exactly_the_public_surface():
    public = {(owner, name) for owner, names in PUBLIC.items() for name in names.split()}
    assert {(owner, name) for owner, name, _ in documented()} == public
    assert sorted(paddlestar.__all__) == sorted(PUBLIC["paddlestar"].split())


@pytest.mark.parametrize("game", game_names())
def test_every_public_name_is_there_with_its_documented_parameters(game):
    owners = {
        "paddlestar": paddlestar,
        "game": paddlestar.new_game(game, 3),
        "bot": paddlestar.new_bot("normal"),
        "rules": read_rules(f'game = "{game}"'.encode()),
        "error": paddlestar.RulesError("game_over"),
    }
    for owner, name, parameters in documented():
        member = getattr(owners[owner], name)
        if parameters:
            names = list(inspect.signature(member).parameters)
            assert names == re.findall(r"[( ](\w+)", parameters), name


def test_importing_the_package_loads_nothing_heavy():
    script = "import sys, paddlestar; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60).split()
    assert "paddlestar" in loaded
    assert not {"fastapi", "uvicorn", "sqlalchemy", "sqlite3", "numpy", "typer"} & set(loaded)


@pytest.mark.parametrize("code", examples("python", "python.md"))
def test_the_example_plays_a_game_to_its_end(code):
    names = {}
    exec(code, names)
    assert names["game"].winners


@pytest.mark.parametrize("session", examples("pycon"))
def test_a_python_session_goes_as_shown(session):
    test = doctest.DocTestParser().get_doctest(session, {}, "docs", None, 0)
    result = doctest.DocTestRunner().run(test)
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize("lines", examples("sh", "commands.md"))
def test_a_command_runs(lines):
    for line in lines.splitlines():
        with pytest.raises(SystemExit, match=r"^0$"):
            main(shlex.split(line)[1:])


@pytest.mark.parametrize("text", examples("toml", "files.md"))
def test_a_rule_set_is_read(text):
    assert read_rules(text.encode()).settings["casino.every"] == 3


@pytest.mark.parametrize("text", examples("json", "files.md"))
def test_a_record_replays(text):
    assert len(paddlestar.from_record(read_record(text.encode())).record()["moves"]) == 4


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
