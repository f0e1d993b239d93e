"""The split layout through the programs."""

import os
import resource
import shlex
import subprocess

import pytest

from tgbuild.build.project.scaffold import DODO

INFO = "out/WrenGenInstrInfo.inc"
CALL = ["-gen-instr-info", "Wren/WrenInstrInfo.td", "-IWren", "--write-if-changed", "-o", INFO]
FLAG = ("Wren/WrenInstructions.td", "def SUB ", "let isCommutable = 1 in def SUB ")
SHIFT = ("Wren/WrenInstructions.td", "def SUB ", "// A new line.\ndef SUB ")


@pytest.fixture
def split(project):
    project.add_sample("Wren")
    project.configure("Wren/WrenInstrInfo.td", {"WrenGenInstrInfo.inc": ["-gen-instr-info"]})
    project.edit("tgbuild.toml", "[target.T]", 'layout = "split"\n[target.T]')
    project.build()
    for path in project.folder.glob("out/*"):
        os.utime(path, (1000, 1000))
    return project


def texts(project):
    return {path.name: path.read_bytes() for path in project.folder.glob("out/*")}


def touched(project):
    return {path.name for path in project.folder.glob("out/*") if path.stat().st_mtime != 1000}


def test_moved_lines_touch_nothing_and_a_flag_touches_one_section(split):
    assert len(texts(split)) > 10
    split.edit(*SHIFT)
    split.build()
    split.tblgen(*CALL)
    assert touched(split) == set()
    split.edit(*FLAG)
    split.build()
    (name,) = touched(split)
    assert "#undef GET_INSTRINFO_MC_DESC" in split.read(f"out/{name}")


@pytest.mark.parametrize(("words", "count"), [([], 2), (["--tgbuild-declared=32"], 1)])
def test_the_stub_is_touched_unless_the_sections_are_declared(split, words, count):
    before = texts(split)
    split.edit(*FLAG)
    split.tblgen(*CALL, *words)
    assert len(touched(split) & before.keys()) == count
    assert len(texts(split)) == (33 if words else len(before))


def test_the_stub_is_touched_after_a_call_that_was_killed_before_it_could(split):
    split.edit(*FLAG)
    split.build()  # It writes the section alone.
    split.tblgen(*CALL)
    assert "WrenGenInstrInfo.inc" in touched(split)


def test_a_deleted_section_is_restored_and_doit_cleans_them_all(split):
    before = texts(split)
    (split.folder / "out" / max(before)).unlink()
    assert split.build()["outputs"] == {"WrenGenInstrInfo.inc": "restored"}
    assert texts(split) == before
    split.write("dodo.py", DODO)
    split.run("doit", "clean")
    assert texts(split) == {}


def test_a_failed_run_leaves_all_files_as_they_were(split):
    before = texts(split)
    split.edit(
        "Wren/WrenInstructions.td", "def SUB ", 'def NEW : Binary<45, "new", sub>;\ndef SUB '
    )
    limit = max(map(len, before.values()))
    result = split.tblgen(
        *CALL, before=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit,) * 2)
    )
    assert "cannot write" in result.stderr
    assert (texts(split), touched(split)) == (before, set())


def test_the_exact_layout_comes_back_and_other_text_is_never_split(split):
    split.build(TGBUILD_LAYOUT="exact")
    assert split.read(INFO) == split.golden("Wren", "WrenGenInstrInfo.inc")
    split.write("x.td", "class A;\ndef : A;")
    split.tblgen("x.td", "-o", "x.inc")
    assert "def anonymous_0 {" in split.read("x.inc")


def test_a_delegated_output_of_another_release_is_split_too(project):
    new = {"TGBUILD_LLVM_TBLGEN": project.install("bin/new", "23.1"), "TGBUILD_LAYOUT": "split"}
    project.edit("bin/new", '"by 23.1"', r'"#ifdef GET_A\na, // x.td:1\n#endif"')
    project.write("x.td", "def X;")
    project.tblgen("-gen-future", "x.td", "-o", "x.inc", **new)
    (section,) = project.folder.glob("x.inc.*.inc")
    assert project.read("x.inc") == f'#ifdef GET_A\n#include "{section.name}"\n#endif\n'
    assert section.read_text() == "a,\n"


def test_one_make_is_enough_and_ccache_spares_the_other_units(split, tool):
    for macro in ("ENUM", "MC_DESC"):
        split.write(f"{macro}.cpp", f'#define GET_INSTRINFO_{macro}\n#include "{INFO}"\n')
    # The descriptors need LLVM's headers, so that unit is only preprocessed.
    split.write(
        "Makefile",
        f"all: ENUM.o MC_DESC.i\n"
        f"ENUM.o: {INFO}\n\t{tool('ccache')} c++ -include cstdint -c ENUM.cpp\n"
        f"MC_DESC.i: {INFO}\n\tc++ -E MC_DESC.cpp -o $@\n"
        f"{INFO}: {FLAG[0]}\n\t{shlex.join([*split.command('tgbuild-tblgen'), *CALL])} -Iinclude\n",
    )
    environment = split.environment(CCACHE_DIR=str(split.folder / "ccache"))

    def run(*command):
        return subprocess.check_output(command, cwd=split.folder, env=environment, text=True)

    run(tool("make"))
    before = split.read("MC_DESC.i")
    split.edit(*FLAG)
    assert "ccache" in run("make")
    assert split.read("MC_DESC.i").count("Commutable") == before.count("Commutable") + 1
    counts = dict(line.split() for line in run("ccache", "--print-stats").splitlines())
    hits = int(counts["direct_cache_hit"]) + int(counts["preprocessed_cache_hit"])
    assert (counts["cache_miss"], hits) == ("1", 1)
