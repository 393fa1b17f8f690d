"""The docs' examples run, and their links lead somewhere."""

import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import paddlestar
from paddlestar.cli.main import main
from paddlestar.files import read_record, read_rules
from paddlestar.games.shelf import find_box

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


ON_A_SERVER = ("hosting.md", "large-servers.md")  # their commands are for Linux alone


def examples(language, page="*"):
    block = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [
        pytest.param(code, id=each.name)
        for each in PAGES
        if each.match(page)
        for code in block.findall(each.read_text("utf-8"))
    ]


@pytest.mark.parametrize("code", examples("python"))
def test_an_example_runs_or_is_quoted_from_the_source(code):
    sources = [*(ROOT / "src").rglob("*.py"), *(ROOT / "examples").rglob("*.py")]
    if not any(code in source.read_text("utf-8") for source in sources):
        assert subprocess.run([sys.executable, "-c", code], timeout=60, check=False).returncode == 0


@pytest.mark.parametrize("code", examples("python", "python.md"))
def test_the_first_example_plays_a_game_to_its_end(code):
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


@pytest.mark.parametrize("lines", [e for e in examples("(?:sh|text)") if e.id not in ON_A_SERVER])
def test_a_command_means_the_same_in_powershell(lines):
    """No line continuation, variable, redirection, `&&` or unquoted list. Hosting is for Linux."""
    for line in lines.splitlines():
        if re.match(r"(\w+=\S* )*(paddlestar|python|uv) ", line):
            unquoted = re.sub(r'"[^"$`]*"|#.*', "", line)
            assert not re.search(r"^\w+=|[\\$`<>&,;@(){}]", unquoted), line


@pytest.mark.parametrize("text", examples("toml", "files.md"))
def test_a_rule_set_is_read(text):
    assert read_rules(text.encode()).settings["casino.every"] == 3


@pytest.mark.parametrize("text", examples("json", "files.md"))
def test_a_record_replays(text):
    assert len(paddlestar.from_record(read_record(text.encode())).record()["moves"]) == 4


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', page.read_text("utf-8"))
    for file, anchor in links:
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


@pytest.mark.parametrize("game", ["star", "niagara"])
def test_every_word_of_an_invention_is_described(game):
    vocabulary = find_box(game).settings["custom"].vocabulary()
    parts = [key for word in vocabulary.words.values() for key in word.more]
    parts += [key for kind in vocabulary.kinds.values() for key in kind]
    text = (ROOT / "docs/inventions.md").read_text("utf-8")
    keys = [*vocabulary.words, *vocabulary.moments, *vocabulary.kinds, *parts]
    assert [key for key in keys if f"`{key}" not in text] == []
