"""Runs `paddlestar` for scripts/run: compiled if a build of today's source is ready, else plain.

A build lies in .venv/builds, named by a digest of all that went into it, so an edit leaves it
unused. It holds only the compiled packages: the rest, the page too, is always read from src.
"""

import fcntl
import hashlib
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
import zipfile
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILDS = ROOT / ".venv/builds"
LOG = BUILDS / "log"
FAILED = BUILDS / "failed"  # names the build that last failed
RECIPE = ("setup.py", "pyproject.toml", "constraints.txt", "scripts/launch.py")
COMPILED = ("engine", "games", "bots")
IMPORTED = ("errors.py", "texts")  # by those, and mypyc copies constants
RETRY_SECONDS = 24 * 3600  # what failed may have been the network
MOST_SECONDS = 3600

# A build's `paddlestar/__init__.py`. It works in worker processes too, since they inherit the path.
SIGNPOST = """\
import sys
from importlib.util import module_from_spec, spec_from_file_location

spec = spec_from_file_location(
    __name__, {source!r} + "/__init__.py", submodule_search_locations=[*__path__, {source!r}]
)
sys.modules[__name__] = package = module_from_spec(spec)
spec.loader.exec_module(package)
"""


def digest(root):
    """The name of the build that this checkout, or a copy of it, would give."""
    package = root / "src/paddlestar"
    parts = [package / name for name in COMPILED + IMPORTED]
    files = [file for part in parts for file in (part, *part.rglob("*")) if is_source(file)]
    summary = hashlib.sha256(os.fsencode(f"{ROOT} {sys.version}"))
    for file in sorted([*files, *(root / name for name in RECIPE)]):
        summary.update(os.fsencode(file.relative_to(root)))
        summary.update(hashlib.sha256(file.read_bytes()).digest())
    return summary.hexdigest()[:16]


def is_source(file):
    """Texts are not: they are read from src."""
    return file.is_file() and file.suffix not in (".pyc", ".toml") and file.name[0] != "."


def has_compiler():
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")[0]
    if sys.platform == "darwin":  # where `cc` may be only an offer to install one
        tools = subprocess.run(["/usr/bin/xcode-select", "-p"], capture_output=True, check=False)
        if tools.returncode:
            return False
    return bool(shutil.which(compiler)) and Path(sysconfig.get_path("include"), "Python.h").exists()


def lock(path, how):
    """A descriptor that holds the lock until it is closed or its process ends, or else None."""
    try:
        descriptor = os.open(path, os.O_RDONLY)
    except FileNotFoundError:
        return None
    try:
        fcntl.flock(descriptor, how)
    except OSError:
        os.close(descriptor)
        return None
    return descriptor


def has_just_failed(name):
    with suppress(FileNotFoundError):
        return FAILED.read_text("utf-8") == name and (
            time.time() - FAILED.stat().st_mtime < RETRY_SECONDS
        )
    return False


def start_compiling():
    """Hands the one builder's lock to a process that outlives this one and its Ctrl+C."""
    BUILDS.mkdir(parents=True, exist_ok=True)
    turn = lock(BUILDS, fcntl.LOCK_EX | fcntl.LOCK_NB)
    if turn is None:
        return
    print("Compiling in the background. A later start will have faster bots.", file=sys.stderr)
    with LOG.open("wb") as log:
        subprocess.Popen(
            [sys.executable, __file__, "--compile-in-turn"],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            pass_fds=[turn],
            process_group=0,  # not a session, which Linux would give its own share of the CPU
        )
    os.close(turn)


def compile_now():
    if not has_compiler():
        sys.exit("Compiling needs a C compiler and Python's headers. Paddlestar runs without.")
    print("Compiling takes a few minutes.", file=sys.stderr)
    BUILDS.mkdir(parents=True, exist_ok=True)
    lock(BUILDS, fcntl.LOCK_EX)
    compile_in_turn()


def compile_in_turn():
    """Works on a copy, which no edit can reach, and shows nothing until all of it is there."""
    clear_away()
    if (BUILDS / digest(ROOT)).exists():
        return
    with tempfile.TemporaryDirectory(dir=BUILDS) as folder:
        copy, build = Path(folder, "copy"), Path(folder, "build")
        copy_checkout(copy)
        name = digest(copy)
        try:
            unpack(make_wheel(copy), build)
        except (OSError, RuntimeError, subprocess.SubprocessError) as error:
            FAILED.write_text(name, "utf-8")
            sys.exit(f"Compiling failed, so Paddlestar runs as plain Python: {error}")
        build.rename(BUILDS / name)
    FAILED.unlink(missing_ok=True)


def clear_away():
    """Removes old builds that nothing is running, and what an interrupted builder left."""
    current = BUILDS / digest(ROOT)
    for folder in [each for each in BUILDS.iterdir() if each.is_dir() and each != current]:
        if (unused := lock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)) is not None:
            # Renamed first, so that half of a build is never found under its name.
            shutil.rmtree(folder.rename(f"{folder}-old"), ignore_errors=True)
            os.close(unused)


def copy_checkout(copy):
    litter = shutil.ignore_patterns(".*", "__pycache__")
    shutil.copytree(ROOT / "src/paddlestar", copy / "src/paddlestar", ignore=litter)
    (copy / "scripts").mkdir()
    for name in (*RECIPE, "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy / name)


def make_wheel(copy):
    pins = (copy / "constraints.txt").as_uri()
    subprocess.run(
        [sys.executable, "-m", "pip", "wheel", "--verbose", "--no-input", "--no-deps", "."],
        cwd=copy,
        env=os.environ | {"PIP_CONSTRAINT": pins, "PIP_BUILD_CONSTRAINT": pins},
        timeout=MOST_SECONDS,
        check=True,
    )
    return next(copy.glob("*.whl"))


def unpack(wheel, build):
    packages = tuple(f"paddlestar/{name}/" for name in COMPILED)
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        if not any(name.endswith(".so") for name in names):
            raise RuntimeError("the wheel came out uncompiled")
        archive.extractall(build, [n for n in names if n.endswith(".so") or n.startswith(packages)])
    signpost = SIGNPOST.format(source=str(ROOT / "src/paddlestar"))
    (build / "paddlestar/__init__.py").write_text(signpost, "utf-8")


def choose_build():
    name = digest(ROOT)
    build = BUILDS / name
    in_use = lock(build, fcntl.LOCK_SH | fcntl.LOCK_NB)
    if in_use is not None and build.exists():
        os.set_inheritable(in_use, True)  # so that `clear_away` spares it while it runs
        paths = [str(build), os.environ.get("PYTHONPATH")]
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    elif has_compiler() and not has_just_failed(name):
        start_compiling()


def main(arguments):
    if arguments == ["--compile"]:
        compile_now()
    elif arguments == ["--compile-in-turn"]:
        os.nice(19)
        compile_in_turn()
    else:
        if os.environ.get("PADDLESTAR_BUILD") != "plain":
            with suppress(OSError):  # such as a full disk, which need not stop a game
                choose_build()
        os.environ["PADDLESTAR_SCRIPTS_RUN"] = "1"  # for the advice about a missing extra
        os.execv(sys.executable, [sys.executable, "-P", "-m", "paddlestar", *arguments])


if __name__ == "__main__":
    main(sys.argv[1:])
