"""Compiles the hot packages with mypyc. Without a C compiler, the install is plain Python."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

# Each group is one shared library, so that they compile side by side and load only when needed.
GROUPS = [
    ["syntax", "records", "engine", "store/codec.py"],
    ["model"],
    *[[f"emit/{path.name}"] for path in sorted(Path("tgbuild/emit").glob("[a-z]*/"))],
]
# Without mypy's cache, since a group that is left stale calls the wrong functions of another.
OPTIONS = ["--config-file=", f"--cache-dir={os.devnull}"]
# A cache hit imports these, and should not have to load a large library for them.
PLAIN = {"__init__.py", "diagnostics.py", "inputs.py", "limits.py", "sources.py", "spelling.py"}


def is_compiled(path):
    return path.name not in (PLAIN if path.parent.name == "syntax" else {"__init__.py"})


def modules_of(path):
    return sorted(path.rglob("*.py")) if path.is_dir() else [path]


def has_compiler():
    """Whether a C file that includes Python.h compiles."""
    command = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")
    command += ["-I", sysconfig.get_path("include"), "-fsyntax-only", "-x", "c", "-"]
    if not shutil.which(command[0]):
        return False
    return not subprocess.run(
        command, input=b"#include <Python.h>\n", capture_output=True
    ).returncode


def extensions():
    if "editable_wheel" in sys.argv:
        return []  # A compiled module would hide edits to its source.
    if not has_compiler():
        print(
            "tgbuild: no C compiler or Python.h, so this install is plain Python", file=sys.stderr
        )
        return []
    from mypyc.build import mypycify

    groups = [
        (
            [
                str(path)
                for package in group
                for path in modules_of(Path("tgbuild", package))
                if is_compiled(path)
            ],
            f"tgbuild.compiled_{Path(group[0]).name}",
        )
        for group in GROUPS
    ]
    paths = [path for group, _ in groups for path in group]
    return mypycify([*OPTIONS, *paths], separate=groups, opt_level="2", debug_level="0")


class BuildWithDigests(build_py):
    """Digests the source and analyses the grammar once, so that no build has to."""

    def run(self):
        super().run()
        if not self.editable_mode:
            sys.path.insert(0, str(Path(__file__).parent))
            from tgbuild.store.hashing import write_installed_digests
            from tgbuild.syntax.tables import write_installed_tables

            write_installed_tables(os.path.join(self.build_lib, "tgbuild"))
            write_installed_digests(os.path.join(self.build_lib, "tgbuild"))


setup(
    ext_modules=extensions(),
    cmdclass={"build_py": BuildWithDigests},
    options={"build_ext": {"parallel": os.cpu_count()}},
)
