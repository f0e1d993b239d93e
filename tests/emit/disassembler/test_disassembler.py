"""-gen-disassembler beside the real llvm-tblgen, whose routines may not be in golden files."""

import shutil
from pathlib import Path

import pytest

HERE = Path(__file__).parent
CLASSES = HERE.parents[2] / "stress" / "targets" / "Decoding.td"
ACTION = "-gen-disassembler"
HEAD = 'include "Decoding.td"\ndef Odd : Target;\n'
SKIP = "-ignore-non-decodable-operands"
TABLE = "-use-fn-table-in-decode-to-mcinst"
WIDTHS = "-specialize-decoders-per-bitwidth"
CALLS = {
    "fixed": [
        [],
        [TABLE],
        [WIDTHS, "-ignore-fully-defined-operands"],
        [WIDTHS, TABLE],
        ["-DREVERSED"],
    ],
    "modes": [[SKIP], *[[SKIP, f"-suppress-per-hwmode-duplicates=O{n}"] for n in range(3)]],
    "variable": [[]],
    "stack": [[]],
}


def byte(name, fields, arguments=""):
    return f"def {name} : Op<(outs), (ins {arguments})> {{ let Size = 1; {fields} }}\n"


PAIR = "def pair : Operand<i32, (ops Low, Low)>"
FAULTS = {
    "conflicts": "".join(
        byte(f"X{n}", f"bits<8> Inst = {{{n // 2}, ?, 1, 0, ?, ?, ?, ?}};") for n in range(4)
    ),
    "conflict of lengths": byte("A", "dag Inst = (ascend 0b01, 0b1);")
    + byte("B", "dag Inst = (ascend 0b01);"),
    "conflict hides other faults": byte("A", "bits<8> Inst = 1;", "Low:$a")
    + byte("B", 'bits<8> Inst = 1; let Predicates = [Predicate<"", (outs R0)>];'),
    "bad predicate": byte("X", 'bits<8> Inst = 1; let Predicates = [Predicate<"", (outs R0)>];'),
    "missing operands": byte("A", "bits<8> Inst = 2;", "Low:$a")
    + byte("B", "bits<2> b; bits<8> Inst = 1;", "Low:$b"),
    "too few bits": byte("X", "bits<4> Inst = 1;"),
    "too many bits": byte("X", "bits<9> Inst = 256;"),
    "too many soft bits": byte("X", "bits<9> Inst = 0; field bits<9> SoftFail = 256;"),
    "soft fail of another type": byte("X", "bits<8> Inst = 1; int SoftFail = 0;"),
    "soft fail on an open bit": byte("X", "bits<8> Inst; let Inst{0} = 1; bits<8> SoftFail = 2;"),
    "no bits and no decoder": byte("X", "bits<0> a; bits<8> Inst = 1;", "i32imm:$a"),
    "parts without names": f"{PAIR};\n" + byte("X", "bits<8> Inst = 1;", "pair:$p"),
    "parts and a decoder": f'{PAIR}, DecodedBy<"f">;\n'
    + byte("X", "bits<8> Inst = 1;", "(pair $a, $b):$p"),
    "unknown operand": byte("X", 'dag Inst = (operand "$a", 8);'),
}


@pytest.fixture
def settings(project, tool):
    shutil.copy(CLASSES, project.folder / "include")
    return {"TGBUILD_LLVM_TBLGEN": tool("llvm-tblgen-22"), "TGBUILD_VERIFY": "never"}


@pytest.fixture
def build(project, golden, settings):
    """Builds T.td natively with each list of options, compares the outputs, and says what ran."""

    def run(calls=((),)):
        outputs = {f"{n}.inc": [ACTION, *options] for n, options in enumerate(calls)}
        project.configure("T.td", outputs)
        report = project.build(**settings)
        assert "delegated" not in str(report["outputs"])
        for name, arguments in outputs.items():
            assert project.read(f"out/{name}") == golden.reference(*arguments, "T.td").stdout
        return report["ran"]

    return run


@pytest.mark.parametrize("source", CALLS)
def test_output_is_llvm_tblgens(project, build, source):
    project.write("T.td", (HERE / f"{source}.td").read_text())
    assert build(CALLS[source])["output"] == len(CALLS[source])


def test_target_without_encodings(project, build):
    project.write("T.td", HEAD)
    assert build([[], [WIDTHS]])["output"] == 2


def assert_same_refusal(project, golden, settings, *options):
    ours = project.tblgen(ACTION, *options, "T.td", **settings)
    theirs = golden.reference(ACTION, *options, "T.td")
    assert (ours.returncode, theirs.returncode) == (1, 1)
    assert ours.stderr.replace("tgbuild-tblgen", "llvm-tblgen-22") == theirs.stderr


@pytest.mark.parametrize("fault", FAULTS)
def test_diagnostic_is_llvm_tblgens(project, golden, settings, fault):
    project.write("T.td", HEAD + FAULTS[fault])
    assert_same_refusal(project, golden, settings)


def test_variable_lengths_cannot_be_specialised(project, golden, settings):
    project.write("T.td", (HERE / "variable.td").read_text())
    assert_same_refusal(project, golden, settings, WIDTHS)


def test_unknown_level_of_suppression_is_refused(project, settings):
    project.write("T.td", HEAD)
    result = project.tblgen(ACTION, "-suppress-per-hwmode-duplicates=O3", "T.td", **settings)
    assert result.returncode == 1
    assert "Cannot find option named 'O3'" in result.stderr


def test_open_bit_in_a_stack_instruction_is_an_error(project, settings):
    project.write("T.td", (HERE / "stack.td").read_text() + byte("X", "bits<8> Inst;"))
    result = project.tblgen(ACTION, "T.td", **settings)
    assert result.returncode == 1
    assert ": error: every bit of Inst in 'X' has to be 0 or 1" in result.stderr


def test_missing_binary_is_an_error_that_names_the_setting(project):
    shutil.copy(CLASSES, project.folder / "include")
    project.write("T.td", HEAD)
    result = project.tblgen(ACTION, "T.td")
    assert result.returncode == 1
    assert "TGBUILD_LLVM_TBLGEN" in result.stderr


def test_unexpected_output_for_the_stub_delegates_the_job(project, settings):
    renaming = f'{settings["TGBUILD_LLVM_TBLGEN"]} "$@" | sed s/OPC_Scope/OPC_Try/'
    project.write("forked", f"#!/bin/sh\n{renaming}\n")
    (project.folder / "forked").chmod(0o755)
    project.write("T.td", HEAD)
    project.configure("T.td", {"T.inc": [ACTION]})
    report = project.build(**settings | {"TGBUILD_LLVM_TBLGEN": str(project.folder / "forked")})
    assert "delegated" in str(report["outputs"])


MANY = """
class Word<bits<2> major, bits<10> minor, string space> : Op<(outs), (ins)> {
  let Size = 3;
  let DecoderNamespace = space;
  bits<24> Inst;
  let Inst{16...15, 13...12, 10...9, 7...6, 4...3, 1...0} = {minor, major};
}
foreach n = 0...1199 in def OP#n : Word<!and(n, 3), !srl(n, 2), "">;
def SPARE : Word<1, 700, ""> { let DecoderMethod = "decodeSpare"; }
def ZZ : Word<0, 0, "Other">;
"""
STEPS = ["_read_instructions", "grow_branch", "table_text", "_run"]


def test_edits_redo_only_what_they_reach(project, build):
    def steps_after(old, new):
        project.edit("T.td", old, new)
        ran = build()
        return [ran.get(step, 0) for step in STEPS]

    project.write("T.td", HEAD + MANY)
    cold = build()
    assert cold["_read_instructions"] > 1
    assert cold["grow_branch"] == 6  # Two roots, and a branch for each major opcode.
    assert steps_after("let Size = 3;", 'let Size = 3; let AsmString = "op";') == [0, 0, 0, 0]
    assert steps_after("decodeSpare", "decodeOther") == [1, 0, 0, 0]
    assert steps_after("<1, 700,", "<1, 701,") == [1, 2, 1, 0]
    # A new instruction is in one branch, but it shifts opcodes in both tables.
    assert steps_after("def ZZ", 'def OP5X : Word<2, 900, "">;\ndef ZZ') == [1, 2, 2, 0]
