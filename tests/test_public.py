"""The public surface. Names may join these lists, and none may ever leave them."""

import inspect
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from typer.main import get_command

import paddlestar
from paddlestar.cli.main import app
from paddlestar.files import read_rules
from paddlestar.games.shelf import game_names
from paddlestar.server.app import create_app

ROOT = Path(__file__).parent.parent

PUBLIC = {
    "paddlestar": "new_game from_record load_rules new_bot "
    "PaddlestarError RulesError IllegalMove RecordError",
    "game": "name players settings is_over is_chance winners to_move legal_moves all_moves "
    "chance_outcomes sample_chance play view copy imagine record",
    "bot": "choose",
    "rules": "game settings",
    "error": "code",
}
MODULES = {
    "lab": "run compare ablate tune duel Result LabError",
    "plugin": "Bot StarRule NiagaraRule Event Note SPACE setting pounds switch face pay receive "
    "award_gem forfeit_gem",
    "bots": "hint chances review",
    "gymnasium": "env",
    "pettingzoo": "env",
    "openspiel": "",
}
COMMANDS = {
    "serve": "--port --db --share --public-url --password --owner-key --bot --metrics --alerts"
    " --backups --no-browser",
    "play": "--set --player -p --bot -b --continue -c --save --language --pause --plain --seed",
    "rules": "--set --json",
    "schema": "",
    "replay": "--json",
    "backup": "--db",
    "copy": "--db",
    "lab run": "--set --players --games --bots --pick --seed --workers --scheduler --out "
    "--record --json",
    "lab compare": "--set --set-b --players --games --bots --pick --seed --workers --scheduler "
    "--out --record --json",
    "lab ablate": "--set --only --players --games --bots --pick --seed --workers --scheduler "
    "--out --record --json",
    "lab tune": "--set --even --rounds --vary --trials --games --confirm --players --bots "
    "--seed --workers --scheduler --out --record --json",
    "lab duel": "--set --bots --players --games --pick --seed --workers --scheduler --out "
    "--record --json",
}
ROUTES = [
    "GET /healthz",
    "POST /api/tables",
    "POST /api/tables/{id}/seats/{seat}",
    "POST /api/tables/{id}/start",
    "GET /api/tables/{id}",
    "GET /api/tables/{id}/events",
    "POST /api/tables/{id}/moves",
    "GET /api/tables/{id}/record",
]


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def documented():
    """Each (owner, name, parameters) in the first column of the Python page's tables."""
    cells = re.findall(r"^\| (`.*?) \|", page("python.md"), re.MULTILINE)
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


@pytest.mark.parametrize("module", MODULES)
def test_a_module_has_the_names_that_the_docs_list(module):
    row = re.search(rf"^\| \[`paddlestar\.{module}`\].*? \| (.*)", page("python.md"), re.MULTILINE)
    names = MODULES[module].split()
    assert re.findall(r"`(\w+)`", row[1]) == names
    assert set(names) <= set(dir(import_module(f"paddlestar.{module}")))


def flags_of(command, name=""):
    if hasattr(command, "commands"):
        for each, inner in command.commands.items():
            yield from flags_of(inner, f"{name} {each}".strip())
    else:
        yield name, {flag for each in command.params for flag in each.opts if flag[0] == "-"}


def test_the_commands_and_their_flags_are_those_listed_and_documented():
    listed = {name: set(flags.split()) for name, flags in COMMANDS.items()}
    assert dict(flags_of(get_command(app))) == listed
    for name, flags in listed.items():
        text = page("lab.md" if name.startswith("lab") else "commands.md")
        assert name in text
        assert [flag for flag in flags if not re.search(rf"(?<![\w-]){flag}\b", text)] == []


def test_the_public_routes_are_documented_and_served(tmp_path):
    public = page("http.md").partition("## Public routes")[2].partition("\n#")[0]
    assert re.findall(r"^\| `([A-Z]+ [^`?]+)", public, re.MULTILINE) == ROUTES
    paths = create_app(tmp_path / "tables.db").openapi()["paths"]
    served = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    assert {route.replace("{id}", "{table_id}") for route in ROUTES} <= served
