"""Delegation, releases and forks, with a stand-in for llvm-tblgen that logs its calls."""

import os

import pytest

INPUT = """\
class ProcWriteResources { int Latency = 1; }
class Instruction { int Size = 4; }
def : ProcWriteResources { let Latency = 3; }
def ADD : Instruction;
"""
OUTPUTS = {
    "decoder": ["-gen-disassembler"],
    "packets": ["-gen-dfa-packetizer"],
    "tags": ["-gen-ctags"],
}


def declare(project, release):
    major, minor = release.split(".")
    header = f"#define LLVM_VERSION_MAJOR {major}\n#define LLVM_VERSION_MINOR {minor}\n"
    project.write("include/llvm/Config/llvm-config.h", header)


@pytest.fixture
def real(project):
    project.write("x.td", INPUT)
    return {
        "TGBUILD_LLVM_TBLGEN": project.install("bin/tblgen", "22.1"),
        "TGBUILD_VERIFY": "never",
    }


@pytest.fixture
def older(project, real):
    """LLVM 21.1, whose disassembler is delegated and keyed on records."""
    return {**real, "TGBUILD_LLVM_TBLGEN": project.install("bin/older", "21.1")}


@pytest.mark.parametrize(
    ("old", "new", "actions"),
    [
        ("Instruction;", "Instruction; // A comment.", ["-gen-ctags"]),
        ("Latency = 3", "Latency = 5", ["-gen-ctags", "-gen-dfa-packetizer"]),
        (
            "3; }",
            '3; string DecoderMethod = "d"; }',
            ["-gen-ctags", "-gen-dfa-packetizer", "-gen-disassembler"],
        ),
        ("Size = 4", "Size = 2", ["-gen-ctags", "-gen-dfa-packetizer", "-gen-disassembler"]),
    ],
)
def test_an_edit_reruns_the_backends_that_can_see_it(project, older, old, new, actions):
    project.configure("x.td", OUTPUTS)
    assert set(project.build(**older)["outputs"].values()) == {"delegated"}
    assert project.read("out/decoder") == "by 21.1\n"
    project.calls()
    project.edit("x.td", old, new)
    project.build(**older)
    assert project.calls() == actions


@pytest.mark.parametrize(
    ("old", "new", "count"),
    [("IIT_RetNumbers", "renamed", 1), ("[0]", "[0, 1]", 1), ("other = 1", "other = 2", 0)],
)
def test_the_disassembler_sees_one_global_variable(project, older, old, new, count):
    project.write("x.td", INPUT + "defvar IIT_RetNumbers = [0]; defvar other = 1;")
    project.tblgen("-gen-disassembler", "x.td", **older)
    project.calls()
    project.edit("x.td", old, new)
    project.tblgen("-gen-disassembler", "x.td", **older)
    assert len(project.calls()) == count


@pytest.mark.parametrize(("printed", "count"), [("by", 1), ("anonymous_1", 2)])
def test_numbers_count_for_the_disassembler_only_if_it_prints_one(project, older, printed, count):
    project.edit("bin/older", '"by ', f'"{printed} ')
    project.write("x.td", INPUT + "def : Instruction;")
    project.tblgen("-gen-disassembler", "x.td", **older)
    project.edit("x.td", "def ADD", "def : ProcWriteResources;\ndef ADD")
    project.tblgen("-gen-disassembler", "x.td", **older)
    assert len(project.calls()) == count


@pytest.mark.parametrize(("extra", "state"), [("", "current"), ("bit StackBased;", "delegated")])
def test_a_mnemonic_reaches_the_disassembler_of_a_stack_machine_only(project, older, extra, state):
    project.edit("x.td", "int Size = 4;", f'string AsmString = "add"; {extra}')
    project.configure("x.td", {"decoder": OUTPUTS["decoder"]})
    project.build(**older)
    project.edit("x.td", '"add"', '"plus"')
    assert project.build(**older)["outputs"] == {"decoder": state}


def test_why_names_what_a_delegated_backend_saw(project, older):
    project.configure("x.td", OUTPUTS)
    project.build(**older)
    project.edit("x.td", "Size = 4", "Size = 2")
    project.build(**older)
    assert "x.td:4: ADD.Size: 4 -> 2" in project.run("tgbuild", "why", "decoder", **older).stdout
    project.edit("x.td", "def ADD", "\ndef ADD")
    project.build(**older)
    assert "x.td changed" in project.run("tgbuild", "why", "tags", **older).stdout


def test_an_edit_after_an_undo_is_compared_with_the_undone_state(project, older):
    project.configure("x.td", {"decoder": OUTPUTS["decoder"]})
    for text in (INPUT, INPUT.replace("Size = 4", "Size = 2"), INPUT):
        project.write("x.td", text)
        project.build(**older)
    project.calls()
    project.edit("x.td", "Latency = 3", "Latency = 5")
    assert (project.build(**older)["outputs"], project.calls()) == ({"decoder": "current"}, [])


@pytest.mark.parametrize("action", ["-gen-dfa-packetizer", "-gen-ctags"])
def test_a_delegated_backends_error_keeps_the_hint(project, tool, action):
    project.write("x.td", "def Left;\ndef X { list<int> L = [Lfet]; }\n")
    said = project.tblgen(action, "x.td", TGBUILD_LLVM_TBLGEN=tool("llvm-tblgen-22")).stderr
    assert (said.count("not defined"), said.count("did you mean 'Left'?")) == (1, 1)


@pytest.mark.parametrize(("word", "message"), [("fail", "it failed"), ("crash", "status -6")])
def test_a_failure_is_passed_on_and_not_cached(project, real, word, message):
    project.write("x.td", f"def {word};")
    for _ in range(2):
        result = project.tblgen("-gen-ctags", "x.td", "-o", "tags", **real)
        assert (result.returncode, project.calls()) == (1, ["-gen-ctags"])
        assert message in result.stderr
    assert not (project.folder / "tags").exists()


def test_warnings_are_replayed_on_the_same_bytes_only(project, real):
    project.write("x.td", "def warn;")
    for expected in (["-gen-ctags"], []):
        assert project.tblgen("-gen-ctags", "x.td", **real).stderr == "warning: take care\n"
        assert project.calls() == expected
    project.write("x.td", " def warn;")
    project.tblgen("-gen-ctags", "x.td", **real)
    assert project.calls() == ["-gen-ctags"]


def test_a_file_saved_during_the_run_caches_nothing(project, real):
    for _ in range(2):
        project.write("x.td", "def racy;")
        project.tblgen("-gen-ctags", "x.td", **real)
        assert project.calls() == ["-gen-ctags"]


def test_a_replaced_binary_runs_again_and_is_in_the_depfile(project, real):
    for _ in range(2):
        project.tblgen("-gen-ctags", "x.td", "-o", "tags", "-d", "tags.d", **real)
        assert project.calls() == ["-gen-ctags"]
        project.write("bin/tblgen", project.read("bin/tblgen") + "# A new build.\n")
    assert real["TGBUILD_LLVM_TBLGEN"] in project.read("tags.d")


def test_a_missing_binary_names_the_setting(project, real):
    for binary in ("none", "nowhere"):
        result = project.tblgen("-gen-ctags", "x.td", TGBUILD_LLVM_TBLGEN=binary)
        assert result.returncode == 1
        assert "TGBUILD_LLVM_TBLGEN" in result.stderr


def test_path_is_searched_for_the_trees_release(project, real):
    project.install("old/llvm-tblgen", "19.1")
    project.write("own/tgbuild-tblgen", "#!/bin/sh\necho LLVM version 22.1")
    os.chmod(project.folder / "own/tgbuild-tblgen", 0o755)
    os.symlink("tgbuild-tblgen", project.folder / "own/llvm-tblgen")
    search = {"TGBUILD_LLVM_TBLGEN": None, "PATH": "own:old:new"}
    assert project.tblgen("-gen-ctags", "x.td", **search).returncode == 1
    project.install("new/llvm-tblgen", "22.1")
    assert project.tblgen("-gen-ctags", "x.td", **search).stdout == "by 22.1\n"
    declare(project, "19.1")
    assert project.tblgen("-gen-ctags", "x.td", **search).stdout == "by 19.1\n"


def test_another_release_is_delegated_whole(project, real):
    assert "def ADD" in project.tblgen("x.td").stdout
    declare(project, "19.1")
    assert "this tree is of LLVM 19.1" in project.tblgen("x.td").stderr
    assert "is of LLVM 22.1, but this tree is of 19.1" in project.tblgen("x.td", **real).stderr
    old = {"TGBUILD_LLVM_TBLGEN": project.install("bin/old", "19.1")}
    first, second = (project.tblgen(action, "x.td", **old) for action in ("-dump-json", "-gen-new"))
    assert (first.stdout, second.stdout) == ("by 19.1\n", "by 19.1\n")
    assert (first.stderr.count("note: this tree is of LLVM 19.1"), second.stderr) == (1, "")
    assert "this tree is of LLVM 19.1" in project.tblgen("x.td", TGBUILD_RELEASE="22.1").stderr


def test_the_release_setting_stands_in_for_a_version_file(project, real):
    project.install("old/llvm-tblgen", "19.1")
    settings = {"TGBUILD_LLVM_TBLGEN": None, "PATH": "old", "TGBUILD_RELEASE": "19.1"}
    assert project.tblgen("x.td", **settings).stdout == "by 19.1\n"


def test_includes_count_where_our_lexer_stops(project):
    declare(project, "23.1")
    project.write("x.td", 'defvar x = !future(1);\ninclude "later.td"')
    new = {"TGBUILD_LLVM_TBLGEN": project.install("bin/new", "23.1")}
    for text, count in (("def a;", 1), ("def a;", 0), ("def b;", 1)):
        project.write("include/later.td", text)
        assert project.tblgen("-dump-json", "x.td", **new).stdout == "by 23.1\n"
        assert len(project.calls()) == count


def test_a_mismatch_switches_to_the_binary_for_good(project, real):
    checked = {**real, "TGBUILD_VERIFY": None}
    result = project.tblgen("-print-enums", "-class=Instruction", "x.td", **checked)
    assert result.stdout == "by 22.1\n"
    assert "which is used from now on" in result.stderr
    project.edit("x.td", "ADD", "SUB")
    result = project.tblgen("-print-enums", "-class=Instruction", "x.td", **checked)
    assert (result.stdout, result.stderr) == ("by 22.1\n", "")


@pytest.mark.parametrize(("mode", "count"), [("first", 1), ("always", 2), ("never", 0)])
def test_how_often_an_agreeing_binary_runs(project, real, mode, count):
    project.edit("bin/tblgen", 'print("by 22.1", ', 'print(end="", ')
    for name in ("a", "b"):
        project.write("x.td", f"def {name};")
        assert (
            project.tblgen("-null-backend", "x.td", **{**real, "TGBUILD_VERIFY": mode}).stderr == ""
        )
    assert len(project.calls()) == count


def test_verify_shows_the_first_difference(project, real):
    project.configure(
        "x.td", {"names": ["-print-enums", "-class=Instruction"], "tags": ["-gen-ctags"]}
    )
    result = project.run("tgbuild", "verify", **real)
    assert result.returncode == 1
    assert "out/names:1:\n  tgbuild:     ADD, \n  llvm-tblgen: by 22.1\n" in result.stdout
    assert "1 of 2 outputs are identical" in result.stdout


def test_verify_with_the_real_llvm_tblgen(wren, tool):
    result = wren.run("tgbuild", "verify", TGBUILD_LLVM_TBLGEN=tool("llvm-tblgen-22"))
    assert result.stdout.endswith("2 of 2 outputs are identical to llvm-tblgen's\n")


def test_a_mismatch_also_retires_results_from_before_it(project, real):
    project.edit("bin/tblgen", 'print("by 22.1", ', 'print(end="odd" * ("odd" in text), ')

    def printed(mode):
        return project.tblgen("-null-backend", "x.td", **{**real, "TGBUILD_VERIFY": mode}).stdout

    assert printed("first") == ""
    project.write("x.td", "def odd;")
    assert [printed(mode) for mode in ("first", "always", "first")] == ["", "odd", "odd"]


def test_the_real_binary_gets_pipes_and_byte_order_marks_as_plain_text(project, tool):
    real = {"TGBUILD_LLVM_TBLGEN": tool("llvm-tblgen-22")}
    assert "Q\t" in project.tblgen("-gen-ctags", "/dev/stdin", stdin=b"def Q;", **real).stdout
    root = str(project.folder / "x.td")
    project.write("x.td", '\ufeffdef A;\ninclude "b.td"')
    project.write("include/b.td", "\ufeff\ndef B;")
    tags = project.tblgen("-gen-ctags", root, **real).stdout
    assert tags.endswith(f"A\t{root}\t1\nB\tinclude/b.td\t2\n")
    result = project.tblgen("-dump-json", "x.td", **real)
    assert (result.returncode, result.stderr) == (0, "")


def test_verify_reads_the_files_on_disk(wren, tool):
    wren.build()
    wren.write("out/WrenGenDAGISel.inc", "junk")
    result = wren.run("tgbuild", "verify", TGBUILD_LLVM_TBLGEN=tool("llvm-tblgen-22"))
    assert result.returncode == 1
    assert "out/WrenGenDAGISel.inc on disk is out of date" in result.stdout


def test_side_files_keep_their_names(project, real):
    sides = 'for end in ("A.inc", "B.h", ".1.inc"): open(output[:-4] + end, "w").write(end)\n'
    project.write("bin/tblgen", project.read("bin/tblgen") + sides)
    project.tblgen("-gen-vendor", "x.td", "-o", "X.inc", **real)
    written = {path.name: path.read_text() for path in project.folder.glob("X*")}
    assert written == {"X.inc": "by 22.1\n", "XA.inc": "A.inc", "XB.h": "B.h", "X.1.inc": ".1.inc"}


def test_a_binary_with_a_vendors_version_is_taken_for_the_trees(project):
    named = {"TGBUILD_LLVM_TBLGEN": project.install("bin/vendor", "acme")}
    project.write("x.td", "def X;")
    assert project.tblgen("-gen-vt", "x.td", **named).stdout == "by acme\n"
