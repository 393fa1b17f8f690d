"""Compiles the engine, the games and the bots with mypyc. All else is in pyproject.toml.

Only a wheel is compiled: in an editable install, compiled modules would shadow every edit.
Where compiling fails, the wheel holds the same source uncompiled, and never a part of each.
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

COMPILED_PACKAGES = ("engine", "games", "bots")


def extensions():
    if "bdist_wheel" not in sys.argv:
        return []
    try:
        try_the_compiler()
    except (BaseError, CCompilerError) as error:
        say_uncompiled(error)
        return []
    from mypyc.build import mypycify

    modules = [
        module.as_posix()
        for package in COMPILED_PACKAGES
        for module in sorted(Path("src/paddlestar", package).rglob("*.py"))
        if module.name != "__init__.py"
    ]
    effort = os.environ.get("MYPYC_OPT_LEVEL", "3")
    # Only the compiled modules are judged: the libraries that others import are not here.
    arguments = ["--follow-imports=silent", *modules]
    try:
        compiled = mypycify(
            arguments,
            group_name="paddlestar.compiled",
            opt_level=effort,
            debug_level="0",
            multi_file=True,
        )
    except SystemExit:  # as when a later mypy objects to something
        say_uncompiled("mypyc refused the source")
        return []
    for extension in compiled:
        extension.include_dirs.append("build/paddlestar")  # where mypyc puts the files' header
    return compiled


def try_the_compiler():
    """Builds an empty module, so that a machine with no compiler hears of it once, and at once."""
    with TemporaryDirectory() as folder:
        source = Path(folder, "trial.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_trial(void) { return 0; }\n")
        trial = build_ext(Distribution({"ext_modules": [Extension("trial", [str(source)])]}))
        trial.build_lib = trial.build_temp = folder
        trial.ensure_finalized()
        trial.run()


class BuildAllOrNothing(build_ext):
    def run(self):
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.extensions.clear()
            say_uncompiled(error)

    def build_extensions(self):
        """The library's C files are compiled side by side, and so are the modules' loaders."""
        compile_together = self.compiler.compile
        with ThreadPoolExecutor(os.cpu_count()) as cores:

            def compile_apart(sources, **options):
                objects = cores.map(lambda one: compile_together([one], **options), sources)
                return [file for each in objects for file in each]

            self.compiler.compile = compile_apart
            self.parallel = True
            super().build_extensions()


def say_uncompiled(reason):
    print(f"warning: Paddlestar will run uncompiled, and slower: {reason}", file=sys.stderr)


setup(ext_modules=extensions(), cmdclass={"build_ext": BuildAllOrNothing})
