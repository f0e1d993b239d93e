"""The samples under the real Make, Ninja and CMake, in a folder with a space in its name."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture
def tree(project):
    folder = project.folder / "my tree"
    shutil.copytree(SAMPLES, folder, ignore=shutil.ignore_patterns("build"))
    program = shlex.join(project.command("tgbuild-tblgen"))
    project.write("my bin/tgbuild-tblgen", f'#!/bin/sh\nexec {program} "$@"\n')
    os.chmod(project.folder / "my bin/tgbuild-tblgen", 0o755)
    return folder


def run(project, tree, *command):
    environment = project.environment(PATH=f"{project.folder / 'my bin'}:{os.environ['PATH']}")
    result = subprocess.run(command, cwd=tree, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def check_edits(project, tree, build):
    def times():
        return {path.name: path.stat().st_mtime_ns for path in tree.glob("build/**/*.inc")}

    def stored_bytes():
        return {path.name for path in project.entries()}

    run(project, tree, *build)
    outputs = {path.name: path.read_bytes() for path in tree.glob("build/**/*.inc")}
    goldens = {path.name: path.read_bytes() for path in SAMPLES.glob("golden/*/*")}
    assert len(outputs) == 18
    assert outputs.items() <= goldens.items()
    before, entries = times(), stored_bytes()
    project.edit("my tree/Wren/WrenRegisters.td", "13, 9))>;", "13, 9))>; // A comment.")
    run(project, tree, *build)
    assert times() == before
    # Nothing ran. These are the edited file's statements and lines, the input's summary, and a
    # result for each of five outputs.
    assert len(stored_bytes() - entries) == 2 + 1 + 5
    project.edit("my tree/Wren/WrenRegisters.td", "13, 9))", "13, 10))")
    run(project, tree, *build)
    changed = [name for name, time in times().items() if time != before[name]]
    assert changed == ["WrenGenRegisterInfoTargetDesc.inc"]


def test_make(project, tree, tool):
    check_edits(project, tree, [tool("make"), "-j4"])


@pytest.mark.parametrize(("generator", "program"), [("Ninja", "ninja"), ("Unix Makefiles", "make")])
def test_cmake(project, tree, tool, generator, program):
    tool(program)
    modules = run(project, tree, tool("llvm-config-22"), "--cmakedir").strip()
    if not Path(modules, "TableGen.cmake").exists():
        pytest.skip("LLVM's CMake modules are not installed")
    run(project, tree, tool("cmake"), "-B", "build", "-G", generator, f"-DLLVM_CMAKE_DIR={modules}")
    check_edits(project, tree, ["cmake", "--build", "build", "-j4"])
    if generator == "Ninja":
        assert "no work to do" in run(project, tree, "ninja", "-C", "build")
