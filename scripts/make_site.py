"""Writes the browser edition into a folder. `scripts/site` sets up what this needs."""

import hashlib
import json
import shutil
import subprocess
import sys
from base64 import b64encode
from importlib import import_module, metadata
from pathlib import Path
from tempfile import TemporaryDirectory

from paddlestar.server.web_files import as_sent
from paddlestar.tables.games import rules_for, shelf
from paddlestar.tables.page_parts import PARTS, page_texts
from paddlestar.tables.rules import Rules
from paddlestar.texts.catalogue import GATHERED, LANGUAGES, PACKAGE, texts_under

ROOT = Path(__file__).parents[1]
PYODIDE = ROOT / "node_modules/pyodide"
SERVICE_WORKER = "service-worker.js"
MARK = "self.SITE = "  # how that file begins, which shows that a folder is an earlier site
LIBRARIES = ("charset_normalizer", "mypy_extensions", "segno", "tomli", "tomlkit")
NOT_IN_A_BROWSER = (
    "adapters",
    "cli",
    "groups",
    "server",
    "storage",
    "web",
    "openspiel.py",
    "pettingzoo.py",
)
CLUTTER = (".*", "__pycache__", "*.toml", "*.so", "*.pyd")
COASTS = "boards/star/mapmaker/land-50m.json"  # large, and fetched only by whoever uses it
INSTEAD = "local.instead."


def write_json(file: Path, data: object) -> None:
    file.parent.mkdir(exist_ok=True)
    file.write_text(json.dumps(data, ensure_ascii=False, separators=(",", ":")), "utf-8")


def write_answers(folder: Path) -> None:
    """What `web/local/prepared.js` gives in the server's place."""
    games = shelf()
    write_json(folder / "games.json", games)
    for box in games["games"]:
        for preset in box["presets"]:
            rules = rules_for(Rules(box["name"], preset), None)
            write_json(folder / f"rules-{box['name']}-{preset}.json", rules)
    for language in LANGUAGES:
        own = page_texts(language, "local")
        for part in [None, *(PARTS.keys() - {"group", "terminal"})]:
            texts = page_texts(language, part)
            name = "-".join(filter(None, ["texts", language, part]))
            replaced = {key: own.get(INSTEAD + key, text) for key, text in texts.items()}
            write_json(folder / f"{name}.json", replaced)


def gather_python(folder: Path) -> None:
    left_out = shutil.ignore_patterns(*CLUTTER, *NOT_IN_A_BROWSER)
    shutil.copytree(PACKAGE, folder / "paddlestar", ignore=left_out)
    write_json(folder / "paddlestar" / GATHERED, texts_under(PACKAGE))
    for name in LIBRARIES:
        source = Path(import_module(name).__spec__.origin)
        if source.name.startswith("__init__."):
            shutil.copytree(source.parent, folder / name, ignore=shutil.ignore_patterns(*CLUTTER))
        else:
            shutil.copy(source, folder)


def write_python(folder: Path) -> None:
    """Hosts disagree on the type of `.mjs`, so those files are renamed."""
    folder.mkdir()
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        shutil.copyfile(PYODIDE / name, folder / name.replace(".mjs", ".js"))
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    write_json(folder / "pyodide-lock.json", lock | {"packages": {}})
    with TemporaryDirectory() as source:
        gather_python(Path(source))
        in_pyodide = [shutil.which("node"), ROOT / "scripts/in_pyodide.js"]
        places = [f"{source}=/source", f"{folder.resolve()}=/out"]
        subprocess.run([*in_pyodide, ROOT / "scripts/site_bytecode.py", *places], check=True)


def write_licences(file: Path) -> None:
    texts = {"Paddlestar": (ROOT / "LICENSE").read_text("utf-8")}
    texts["Pyodide"] = "Under the Mozilla Public License 2.0. Its source is at pyodide.org.\n"
    texts["Python"] = "Under the Python Software Foundation's licence, at python.org.\n"
    for name in LIBRARIES:
        found = [each for each in metadata.files(name) if each.name.startswith("LICEN")]
        texts[name] = "\n".join(each.read_text("utf-8") for each in found)
    file.write_text("\n".join(f"# {name}\n\n{text}" for name, text in texts.items()), "utf-8")


def mark_the_floor(file: Path) -> None:
    """Pyodide's script needs a later Safari than the page does. `boot.js` checks for it."""
    page = file.read_text("utf-8").replace("<html ", "<html data-build ")
    file.write_text(page.replace("Safari 16 (iOS 16)", "Safari 16.4 (iOS 16.4)"), "utf-8")


def hashes(site: Path) -> dict[str, str]:
    files = sorted(
        file for file in site.rglob("*") if file.is_file() and file != site / SERVICE_WORKER
    )
    digests = {file: b64encode(hashlib.sha256(file.read_bytes()).digest()) for file in files}
    return {
        file.relative_to(site).as_posix(): f"sha256-{digest.decode()}"
        for file, digest in digests.items()
    }


def seal(site: Path) -> None:
    """Names the build after its content, in the page and in the service worker."""
    build = hashlib.sha256(json.dumps(hashes(site)).encode()).hexdigest()[:12]
    counted = [file for file in (site / "python").iterdir() if file.suffix != ".js"]
    size = sum(file.stat().st_size for file in counted)
    page = (PACKAGE / "web/index.html").read_text("utf-8")
    page = page.replace("<html ", f'<html data-build="{build}" data-python-bytes="{size}" ')
    page = page.replace('src="main.js"', 'src="local/start.js"')
    page = page.replace("</head>", '  <link rel="stylesheet" href="local/local.css" />\n  </head>')
    (site / "index.html").write_text(page, "utf-8")
    stored = {file: digest for file, digest in hashes(site).items() if file != COASTS}
    listed = json.dumps({"build": build, "files": stored})
    script = (PACKAGE / "web/local" / SERVICE_WORKER).read_text("utf-8")
    (site / SERVICE_WORKER).write_text(f"{MARK}{listed};\n{script}", "utf-8")


def write_site(site: Path) -> None:
    if site.is_file():
        sys.exit(f"{site} is a file. Name a folder.")
    older = [each for each in site.glob("[!.]*") if each.name != "CNAME"]
    script = site / SERVICE_WORKER
    if older and not (script.is_file() and script.read_bytes().startswith(MARK.encode())):
        sys.exit(f"{site} has files that are not from an earlier site. Name an empty folder.")
    with TemporaryDirectory() as folder:
        fresh = Path(folder)
        of_a_server = ("group", "unreachable.*", SERVICE_WORKER)
        left_out = shutil.ignore_patterns(*CLUTTER, "*.d.ts", *of_a_server)
        shutil.copytree(PACKAGE / "web", fresh, ignore=left_out, dirs_exist_ok=True)
        for file in fresh.rglob("*.js"):
            file.write_bytes(as_sent(file))
        write_answers(fresh / "answers")
        write_python(fresh / "python")
        write_licences(fresh / "licences.txt")
        mark_the_floor(fresh / "too-old.html")
        seal(fresh)
        for each in older:
            shutil.rmtree(each) if each.is_dir() else each.unlink()
        shutil.copytree(fresh, site, dirs_exist_ok=True, copy_function=shutil.copyfile)
        site.chmod(0o755)  # it was given a temporary folder's mode


if __name__ == "__main__":
    write_site(Path(sys.argv[1]))
    print(f"The site is in {sys.argv[1]}. Put it on any static host that has HTTPS.")
