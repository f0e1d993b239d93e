"""Backends of one's own."""

import shutil
from pathlib import Path

import pytest

import tgbuild

BACKEND = """\
from wording import TITLE
from tgbuild.api import fatal

def sizes(db, request):
    for each in db.derived("A"):
        if each.integer("Size") < 0:
            raise fatal(each, "negative size")
    sizes = [f" {a.key}={a.integer('Size')}{a.string('Unit')}" for a in db.derived("A")]
    return TITLE + "".join(sizes)
"""


@pytest.fixture
def custom(project):
    project.write("x.td", 'class A { int Size = 1; string Unit = "µ"; int Unread = 0; } def : A;')
    project.write("tools/mine.py", BACKEND)
    project.write("tools/wording.py", 'TITLE = "Größe →"')
    outputs = '"sizes.txt" = { backend = "tools/mine.py:sizes", td = "x.td" }'
    project.write("tgbuild.toml", f"[target.T.outputs]\n{outputs}\n")
    return project


def built(project):
    return project.build()["outputs"]["sizes.txt"], project.read("sizes.txt")


def test_it_reruns_for_what_it_read_and_for_its_own_code(custom):
    assert built(custom) == ("ran", "Größe → anonymous_0=1µ")
    custom.edit("x.td", "Unread = 0", "Unread = 1")
    assert built(custom)[0] == "current"
    custom.edit("x.td", "Size = 1", "Size = 2")
    assert built(custom) == ("ran", "Größe → anonymous_0=2µ")
    custom.edit("tools/mine.py", "}={", "}:{")
    assert built(custom) == ("ran", "Größe → anonymous_0:2µ")
    custom.edit("tools/wording.py", "Größe", "Grüße")
    assert built(custom) == ("ran", "Grüße → anonymous_0:2µ")


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("x.td", "Size = 1", "Size = -1", "x.td:1:64: error: negative size"),
        ("tools/mine.py", "return TITLE", "return TITEL", "mine.py:9: note: in sizes"),
        ("tgbuild.toml", "mine.py", "gone.py", "there is no file tools/gone.py"),
        ("tools/mine.py", "return TITLE", "raise SystemExit(0); TITLE", "failed: SystemExit"),
    ],
)
def test_errors(custom, file, old, new, message):
    custom.edit(file, old, new)
    result = custom.run("tgbuild", "build")
    assert result.returncode == 1
    assert message in result.stderr


def test_it_reruns_when_the_code_that_encodes_its_text_changes(custom):
    shutil.copytree(Path(tgbuild.__file__).parent, custom.folder / "installed/tgbuild")
    path = str(custom.folder / "installed")
    custom.build(PYTHONPATH=path)
    custom.edit("installed/tgbuild/build/native/plugins.py", "text).encode()", "text * 2).encode()")
    assert "output" in custom.build(PYTHONPATH=path)["ran"]
    assert custom.read("sizes.txt") == "Größe → anonymous_0=1µ" * 2


def test_an_entry_point_makes_it_an_action(custom):
    custom.write("tools/mine-1.dist-info/METADATA", "Name: mine\nVersion: 1\n")
    custom.write(
        "tools/mine-1.dist-info/entry_points.txt", "[tgbuild.backends]\ngen-sizes = mine:sizes"
    )
    path = ":".join(filter(None, ["tools", custom.environment().get("PYTHONPATH")]))
    assert custom.tblgen("-gen-sizes", "x.td", PYTHONPATH=path).stdout == "Größe → anonymous_0=1µ"


def test_a_copy_of_the_project_runs_its_own_code(custom):
    built(custom)
    for name in ("x.td", "tgbuild.toml", "tools/mine.py"):
        custom.write(f"copy/{name}", custom.read(name))
    custom.write("copy/tools/wording.py", 'TITLE = "Copy"')
    custom.build("-f", "copy/tgbuild.toml")
    assert custom.read("copy/sizes.txt").startswith("Copy")


def test_a_module_that_dodo_imported_first_is_tracked(custom):
    loader = "from tgbuild.build.tasks import TableGenTasks\ntablegen = TableGenTasks()\n"
    custom.write("dodo.py", f"import sys\nsys.path.append('tools')\nimport wording\n{loader}")
    for title in ("One", "Second"):
        custom.write("tools/wording.py", f'TITLE = "{title}"')
        custom.run("doit")
        assert custom.read("sizes.txt").startswith(title)


def test_an_output_cannot_be_an_input_of_the_same_build(custom):
    custom.write("y.td", 'include "sizes.txt"')
    custom.write("tgbuild.toml", custom.read("tgbuild.toml") + 'y = { args = [], td = "y.td" }')
    assert "which is an output of the same build" in custom.run("tgbuild", "build").stderr
