"""`-DCMAKE_PROJECT_INCLUDE=$(tgbuild cmake)`, with LLVM's own TableGen.cmake."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

LISTS = """\
cmake_minimum_required(VERSION 3.23)
project(toy C)
list(APPEND CMAKE_MODULE_PATH "${MODULES}")
include(TableGen)
include_directories(include Wren ${CMAKE_BINARY_DIR})
set(LLVM_TABLEGEN_EXE llvm-tblgen)
set(LLVM_TARGET_DEFINITIONS Wren/WrenInstrInfo.td)
tablegen(LLVM Info.inc -gen-instr-info)
tablegen(LLVM Tags.inc -gen-ctags)
find_program(CLANG_TABLEGEN_EXE llvm-tblgen-22)
tablegen(CLANG Other.inc -print-enums -class=Register)
add_custom_command(OUTPUT odd COMMAND printf "[%s]" "a;b" "" VERBATIM)
add_executable(llvm-tblgen tblgen.c)
add_custom_target(generated DEPENDS ${TABLEGEN_OUTPUT})
add_library(units OBJECT ENUM.c MC_DESC.c)
add_dependencies(units generated)
target_compile_options(units PRIVATE -E -P)
"""
TBLGEN = """\
#include <stdio.h>
#include <string.h>
#include <unistd.h>
int main(int count, char **words) {
  if (!strcmp(words[1], "-gen-ctags")) puts("first build of TableGen");
  fflush(stdout);
  execvp("llvm-tblgen-22", words);
}
"""
INSTRUCTIONS = "my tree/Wren/WrenInstructions.td"


class Build:
    def __init__(self, project, tool, generator):
        self.project, self.generator, self.cmake = project, generator, tool("cmake")
        self.tree = project.folder / "my tree"
        self.folder = self.tree / "build"
        project.add_sample("Wren")
        self.tree.mkdir()
        for name in ("Wren", "include"):
            shutil.move(project.folder / name, self.tree)
        modules = subprocess.check_output([tool("llvm-config-22"), "--cmakedir"], text=True).strip()
        shutil.copytree(modules, project.folder / "modules")
        project.write("my tree/CMakeLists.txt", LISTS)
        project.write("my tree/tblgen.c", TBLGEN)
        for name in ("ENUM", "MC_DESC"):
            project.write(f"my tree/{name}.c", f'#define GET_INSTRINFO_{name}\n#include "Info.inc"')
        program = shlex.join(project.command("tgbuild-tblgen"))
        project.write("my bin/tgbuild-tblgen", f'#!/bin/sh\nexec {program} "$@"\n')
        os.chmod(project.folder / "my bin/tgbuild-tblgen", 0o755)
        self.module = project.run("tgbuild", "cmake").stdout.removesuffix("\n")
        self.times = {}

    def run(self, *command):
        environment = self.project.environment(TGBUILD_VERIFY="never")
        result = subprocess.run(
            command, cwd=self.tree, env=environment, capture_output=True, text=True
        )
        assert result.returncode == 0, result.stdout + result.stderr
        return " ".join((result.stdout + result.stderr).split())

    def configure(self, *words, is_on=True):
        settings = {
            "MODULES": self.project.folder / "modules",
            "TGBUILD_TBLGEN": self.project.folder / "my bin/tgbuild-tblgen",
        }
        words = [*[f"-D{name}={value}" for name, value in settings.items()], *words]
        switch = f"-DCMAKE_PROJECT_INCLUDE={self.module}" if is_on else "-UCMAKE_PROJECT_INCLUDE"
        return self.run(self.cmake, "-B", "build", "-G", self.generator, switch, *words)

    def update(self):
        """Builds once, and gives the units that were compiled."""
        self.said = self.run(self.cmake, "--build", "build")
        before, self.times = self.times, {n: p.stat().st_mtime_ns for n, p in self.units().items()}
        return {name for name in self.times if self.times[name] != before.get(name)}

    def units(self):
        return {path.name[:-4]: path for path in self.folder.glob("CMakeFiles/units.dir/*.c.o")}

    def tokens(self):
        return {name: path.read_text().split() for name, path in self.units().items()}

    def tgbuild(self, *words):
        return self.run(*self.project.command("tgbuild"), *words)


@pytest.fixture(params=["Ninja", "Unix Makefiles"])
def build(project, tool, request):
    return Build(project, tool, request.param)


@pytest.fixture
def ninja(project, tool):
    return Build(project, tool, "Ninja")


def test_one_build_compiles_what_an_edit_changes_and_no_more(project, build):
    assert "Warning" not in build.configure()
    assert [build.update(), build.update()] == [{"ENUM", "MC_DESC"}, set()]
    project.edit(INSTRUCTIONS, "def SUB ", "// A new line.\ndef SUB ")
    assert build.update() == set()
    project.edit(INSTRUCTIONS, "def SUB ", "let isCommutable = 1 in def SUB ")
    assert [build.update(), build.update()] == [{"MC_DESC"}, set()]
    project.edit("my tree/tblgen.c", "first build", "second build")
    assert (build.update(), "second build of TableGen" in build.said) == (set(), True)
    split = build.tokens()
    build.configure(is_on=False)
    assert (build.update(), build.tokens()) == ({"ENUM", "MC_DESC"}, split)
    assert "GET_INSTRINFO_ENUM\n#undef" in (build.folder / "Info.inc").read_text()
    project.edit(INSTRUCTIONS, "let isCommutable = 1 in def SUB ", "def SUB ")
    build.update()
    exact = build.tokens()
    build.configure()
    assert (build.update(), build.tokens()) == ({"ENUM", "MC_DESC"}, exact)
    assert (exact != split, build.update()) == (True, set())


def rules(ninja):
    return set((ninja.folder / "build.ninja").read_text().split("\n\n"))


def test_other_rules_stay_as_they_are(ninja):
    ninja.configure(is_on=False)
    plain = rules(ninja)
    ninja.configure("-DTGBUILD_LAYOUT=exact")
    changed = [
        rule for rule in rules(ninja) - plain if "RERUN_CMAKE" not in rule and "COMMAND" in rule
    ]
    assert sorted(rule.partition("DESC = ")[2].split()[1] for rule in changed) == [
        "Info.inc...",
        "Tags.inc...",
    ]
    ninja.update()
    assert not list(ninja.folder.glob("Info.inc.*.inc"))


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (
            "COMMAND ${tablegen_exe} ",
            "COMMAND ${LLVM_TABLEGEN_EXE} ",
            "not written as tgbuild expects",
        ),
        ("tablegen_depends", "other_name", "it recognised no rule of tablegen()"),
    ],
)
def test_an_unknown_tablegen_cmake_is_left_alone(project, ninja, old, new, reason):
    project.write(
        "modules/TableGen.cmake", project.read("modules/TableGen.cmake").replace(old, new)
    )
    assert ninja.configure().count(reason) == 1
    assert "--tgbuild" not in (ninja.folder / "build.ninja").read_text()


def test_the_projects_policies_stay_as_they_are(project, ninja):
    probe = 'cmake_policy(GET CMP0140 state)\nmessage("policy <${state}>")\n'
    project.write("my tree/CMakeLists.txt", LISTS + probe)
    assert "policy <>" in ninja.configure()


def test_a_program_that_does_not_run(ninja):
    assert "tgbuild-tblgen does not run" in ninja.configure("-DTGBUILD_TBLGEN=/nowhere")
    assert "--tgbuild" not in (ninja.folder / "build.ninja").read_text()


def test_why_needs_no_configuration(project, build):
    build.configure()
    build.update()
    project.edit(INSTRUCTIONS, "def SUB ", "let isCommutable = 1 in def SUB ")
    assert "build/Info.inc has to run because: " in build.tgbuild("why", "Info.inc")
    build.update()
    said = build.tgbuild("why", "build/Info.inc")
    assert "It last ran because: " in said
    assert said.endswith("SUB.isCommutable: 0 -> 1")


def test_tgbuild_and_the_build_share_their_outputs(project, build):
    build.configure()
    build.update()
    build.tgbuild("init", "--from-build", "build")
    assert "1 current, 1 ran, 1 restored in " in build.tgbuild("build")  # One prints, one is new.
    project.edit(INSTRUCTIONS, "def SUB ", "let isCommutable = 1 in def SUB ")
    build.run(*project.command("doit"))
    times = {path: path.stat().st_mtime_ns for path in build.folder.glob("*.inc")}
    assert [build.update(), build.update()] == [{"MC_DESC"}, set()]
    assert times == {path: path.stat().st_mtime_ns for path in times}


def test_the_module_is_installed(project):
    assert (
        Path(project.run("tgbuild", "cmake").stdout[:-1]).read_text().startswith("# Puts tgbuild")
    )
