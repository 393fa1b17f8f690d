"""Runs in Pyodide, whose bytecode no other Python can make. It packs /source and its own library.

What a start imports is compiled, since that would take seconds each time. The rest stays as source,
which is smaller. Of the standard library, it keeps only what those modules name.
"""

import ast
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # a header that is never compared with a source
AT_THE_START = ("browser.shell", "games.niagara.box", "games.star.box")
LATER = ("paddlestar.browser.studies", "charset_normalizer", "segno", "tomlkit")
FOUND_BY_NAME = ("encodings/cp1252", "encodings/utf_", "importlib/", "_strptime")
NEVER_CALLED = ("_pyrepl", "argparse", "doctest", "multiprocessing", "pdb", "pydoc", "unittest")
NEVER_CALLED += ("_pydatetime", "http", "tarfile", "urllib", "xml")


def pack(target: str, files: dict[str, bytes], compiled: set[str], optimize: int) -> None:
    """With no dates, so that the same source gives the same build."""
    with ZipFile(target, "w") as archive:
        for name, data in sorted(files.items()):
            if name in compiled:
                code = compile(data, name, "exec", dont_inherit=True, optimize=optimize)
                entry, content = f"{name}c", MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)
            else:
                entry, content = name, data
            archive.writestr(ZipInfo(entry), content, ZIP_DEFLATED, 9)


def loaded_from(place: str) -> set[str]:
    files = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    return {file.removeprefix(f"{place}/") for file in files if file.startswith(place)}


def named_in(source: bytes) -> set[str]:
    """The files that it may import, also inside a function."""
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [each.name for each in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names += [node.module, *(f"{node.module}.{each.name}" for each in node.names)]
    return {name.replace(".", "/") + end for name in names for end in (".py", "/__init__.py")}


sys.dont_write_bytecode = True
library = next(path for path in sys.path if path.endswith(".zip"))
sys.path.insert(0, "/source")
for module in AT_THE_START:
    import_module(f"paddlestar.{module}")
early = loaded_from("/source") | loaded_from(library)
for module in LATER:
    import_module(module)

ours = {
    file.relative_to("/source").as_posix(): file.read_bytes()
    for file in Path("/source").rglob("*")
    if file.is_file()
}
pack("/out/paddlestar.zip", ours, early, optimize=2)

with ZipFile(library) as archive:
    standard = {name: archive.read(name) for name in archive.namelist()}
used = loaded_from(library)
sources = [standard[name] for name in used] + [ours[name] for name in loaded_from("/source")]
named = set().union(*map(named_in, sources))
kept = used | {name for name in named if not name.startswith(NEVER_CALLED)}
kept |= {name for name in standard if name.startswith(FOUND_BY_NAME)}
files = {name: data for name, data in standard.items() if name in kept}
pack("/out/python_stdlib.zip", files, early, optimize=2)
