"""What the depfile makes the real Make and Ninja do."""

import os
import shlex
import subprocess

import pytest

NINJA = """\
rule tblgen
  command = {program} {words} --write-if-changed -o $out -d $out.d
  depfile = $out.d
  deps = gcc
  restat = 1
  description = again
build x.inc: tblgen
"""
MAKE = "x.inc:\n\t@echo again; {program} {words} -o $@ -d $@.d\n-include x.inc.d\n"


@pytest.fixture(params=["ninja", "make"])
def build(project, tool, request):
    """Builds `x.inc` in a folder, and says whether it was made again."""

    def build(words, folder="build", more="", **settings):
        is_ninja = request.param == "ninja"
        program = shlex.join(project.command("tgbuild-tblgen"))
        rules = (NINJA if is_ninja else MAKE).format(program=program, words=words)
        project.write(
            f"{folder}/{'build.ninja' if is_ninja else 'Makefile'}", rules + more * is_ninja
        )
        result = subprocess.run(
            [tool(request.param), "x.inc"],
            cwd=project.folder / folder,
            env=project.environment(**settings),
            capture_output=True,
            text=True,
        )
        assert (result.returncode, result.stderr) == (0, ""), result.stdout
        return "again" in result.stdout

    project.write("src/x.td", 'include "deep/y.td"\n')
    project.write("src/first/README", "")
    project.write("src/second/deep/y.td", "def Old;\n")
    return build


WORDS = "-I generated -I ../src -I ../src/first -I ../src/second ../src/x.td"


def test_a_new_file_that_shadows_an_include(project, build):
    assert [build(WORDS), build(WORDS)] == [True, False]
    project.write("src/first/deep/y.td", "def New;\n")
    assert [build(WORDS), build(WORDS)] == [True, False]
    assert "def New" in project.read("build/x.inc")


def test_a_swap_file_beside_an_input_reruns_nothing(project, build):
    build(WORDS)
    project.write("src/.x.td.swp", "")
    project.write("src/second/deep/.y.td.swp", "")
    assert not build(WORDS)


def test_a_folder_is_no_alias_and_meets_no_implicit_rule(project, build):
    project.write("src/first.c", "#error Make would compile this into `first`.\n")
    words, alias = "-I first -I second x.td", "build first: phony x.inc\n"
    assert [build(words, "src", alias), build(words, "src", alias)] == [True, False]


def test_a_listed_folder_or_file_that_is_removed(project, build):
    project.write("src/second/llvm/Config/llvm-config.h", "")
    build(WORDS)
    assert (
        "llvm-config.h" in project.tblgen("src/x.td", "-Isrc/second", "-o", "y", "-d", "-").stdout
    )
    for path in ("src/second/llvm/Config/llvm-config.h", "src/first/README"):
        (project.folder / path).unlink()
    (project.folder / "src/first").rmdir()
    assert [build(WORDS), build(WORDS)] == [True, False]


def test_a_linked_include_folder(project, build):
    project.write("src/CMakeLists.txt", "set(LLVM_VERSION_MAJOR 22)\nset(LLVM_VERSION_MINOR 1)\n")
    (project.folder / "link").symlink_to("src/second")
    assert [build("-I ../link ../src/x.td") for _ in "12"] == [True, False]


def test_another_binary_in_the_settings(project, build):
    for name in ("old", "new"):
        project.install(f"bin/{name}", "22.1")
        project.edit(f"bin/{name}", "by 22.1", name)
        os.utime(project.folder / f"bin/{name}", (1, 1))
    for name in ("old", "new"):
        project.write("tgbuild.toml", f'llvm_tblgen = "bin/{name}"')
        assert build(f"-gen-ctags {WORDS}", TGBUILD_LLVM_TBLGEN=None)
        assert project.read("build/x.inc") == f"{name}\n"
