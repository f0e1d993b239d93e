"""-gen-compress-inst-emitter against llvm-tblgen's output, and when it runs again."""

from pathlib import Path

import pytest

HERE = Path(__file__).parent
ACTION = "-gen-compress-inst-emitter"
OUTPUT = "WrenGenCompressInstEmitter.inc"


@pytest.mark.parametrize("target", ["Wren", "Heron"])
def test_sample(project, target):
    project.add_sample(target)
    result = project.tblgen(ACTION, "-I", target, f"{target}/{target}.td")
    assert result.stdout == project.golden(target, f"{target}GenCompressInstEmitter.inc")


@pytest.mark.parametrize("name", ["corners", "no-rules", "compress-only"])
def test_case(project, golden, name):
    project.add_sample("Heron")
    golden.check(HERE / f"{name}.inc", ACTION, "-I", "Heron", str(HERE / f"{name}.td"))


@pytest.mark.parametrize(
    ("number", "message"),
    [(0, "error: 'PassSubtarget' is false."), (1, "error: Target does not have an AsmWriter #1!")],
)
def test_assembly_writer_has_to_pass_the_subtarget(project, number, message):
    project.write(
        "T.td",
        'include "Prelude.td"\n'
        "def Writer : AsmWriter { let PassSubtarget = 0; }\n"
        "def T : Target { let AssemblyWriters = [Writer]; }\n",
    )
    result = project.tblgen(ACTION, f"-asmwriternum={number}", "T.td")
    assert result.returncode == 1
    assert message in result.stderr


def test_argument_of_no_known_kind_is_located(project):
    project.add_sample("Wren")
    rule = "def : CompressPat<(ADD GPR:$d, $a, ZERO), (S_MOVE GPR:$d, $a)>;"
    project.write("T.td", f'include "Wren.td"\n{rule}\n')
    result = project.tblgen(ACTION, "-I", "Wren", "T.td")
    assert result.returncode == 1
    assert "T.td:2:1: error: Error in Dag '(ADD GPR:$d, ?:$a, ZERO)'. '?' is not" in result.stderr


def test_tied_sub_operand_gets_llvm_tblgens_error_and_a_note(project):
    project.add_sample("Wren")
    project.write(
        "T.td",
        'include "Wren.td"\n'
        "def pair : Operand<i32> { let MIOperandInfo = (ops GPR:$x, GPR:$y); }\n"
        "def TIED : Instruction { let OutOperandList = (outs GPR:$d); let Size = 1;\n"
        '  let InOperandList = (ins pair:$p); let Constraints = "$p.x = $d"; }\n'
        "def : CompressPat<(ADD GPR:$d, GPR:$a, GPR:$b), (TIED GPR:$d, GPR:$a, GPR:$b)>;\n",
    )
    said = project.tblgen(ACTION, "-I", "Wren", "T.td").stderr
    assert said.startswith("T.td:5:1: error: Inst 'TIED' and Dag operand count mismatch\n")
    assert "note: Operand 'p' has a tied sub-operand" in said


def test_constant_of_type_bits_is_explained(project):
    project.add_sample("Wren")
    rule = "def : CompressPat<(ADDI GPR:$d, GPR:$a, 0b00), (S_MOVE GPR:$d, GPR:$a)>;"
    project.write("T.td", f'include "Wren.td"\n{rule}\n')
    result = project.tblgen(ACTION, "-I", "Wren", "T.td")
    assert result.returncode == 1
    assert result.stderr.startswith("T.td:2:1: error: ")
    assert "'{ 0, 0 }' is of type bit or bits, but a constant in a CompressPat" in result.stderr


@pytest.fixture
def wren(project):
    project.add_sample("Wren")
    project.configure("Wren/Wren.td", {OUTPUT: [ACTION]})
    project.build()
    return project


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("Wren/WrenInstructions.td", "InPlace<48,", "InPlace<47,"),
        ("Wren/WrenInstructions.td", '"avg"', '"mean"'),
        ("Wren/WrenPatterns.td", "// Constants.", "def : Pat<(not GPR:$a), (XORI $a, -1)>;"),
        ("Wren/WrenRegisters.td", "(trunc GPR, 7)", "(trunc GPR, 6)"),
    ],
)
def test_unrelated_edit_does_not_run_the_emitter(wren, name, old, new):
    wren.edit(name, old, new)
    assert "output" not in wren.build()["ran"]
    assert wren.read(f"out/{OUTPUT}") == wren.golden("Wren", OUTPUT)


def test_mnemonic_of_a_short_form_is_followed(wren):
    wren.edit("Wren/WrenInstructions.td", "s.move", "s.copy")
    assert wren.build()["ran"] == {"output": 1}
    assert wren.read(f"out/{OUTPUT}") == wren.golden("Wren", OUTPUT).replace("s.move", "s.copy")
