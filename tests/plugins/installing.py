"""Installs a plug-in into a folder. A process with that folder on its path has the plug-in."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs/plugins.md").read_text("utf-8")
DOCS_RULE = "weather-rules:rainy_day"


def block(language, number=0):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)[number]


def install_docs_plugin(folder):
    """The very text of the docs. It gives the environment variables of a process that has it."""
    return install(folder, {"weather_rules.py": block("python"), "pyproject.toml": block("toml")})


def install(folder, files):
    """Builds and installs a package with what is at hand, so nothing is fetched."""
    project, site = folder / "project", folder / "site"
    project.mkdir(parents=True)
    for name, text in files.items():
        (project / name).write_text(text, "utf-8")
    uv = [sys.executable, "-m", "uv", "pip", "install", "--python", sys.executable, "--quiet"]
    offline = ["--offline", "--no-index", "--no-cache", "--no-deps", "--no-build-isolation"]
    subprocess.run([*uv, *offline, "--target", site, project], check=True, timeout=120)
    paths = [*filter(None, [os.environ.get("PYTHONPATH")]), str(site)]
    return {"PYTHONPATH": os.pathsep.join(paths)}


def install_bots(site, module, classes):
    """Quicker, since nothing is built. It gives the folder whose removal uninstalls them."""
    about = site / f"{module.stem}-1.0.dist-info"
    about.mkdir(parents=True)
    shutil.copy(module, site)
    points = "".join(f"{name.lower()} = {module.stem}:{name}\n" for name in classes)
    (about / "entry_points.txt").write_text(f"[paddlestar.bots]\n{points}", "utf-8")
    metadata = f"Metadata-Version: 2.1\nName: {module.stem}\nVersion: 1.0\n"
    (about / "METADATA").write_text(metadata, "utf-8")
    return about
