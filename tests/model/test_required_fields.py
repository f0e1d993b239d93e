"""llvm-tblgen demands fields that a backend does not use. So does tgbuild, without rerunning it."""

import pytest

INSTRUCTION = 'def X : WrenInstruction<0, "", (outs), (ins)>'
OPERAND = 'def X : Operand<i32> { %s }\ndef Y : WrenInstruction<0, "", (outs), (ins X:$a)>;'
REGISTER = 'def X : Register<"x">'
CLASS = 'def X : RegisterClass<"Wren", [i32], 32, (add R1)>'
NO_STRING = "exists but does not have a string value"
NO_LIST = "exists but does not have a list value"
NO_BIT = "does not have a bit initializer!"

# A backend that has no use for the field, a def, the field, and llvm-tblgen's complaint.
CASES = [
    ("-gen-dag-isel", INSTRUCTION, "AsmString", NO_STRING),
    ("-gen-fast-isel", INSTRUCTION, "isPredicable", NO_BIT),
    ("-gen-global-isel", OPERAND, "PrintMethod", NO_STRING),
    ("-gen-subtarget", OPERAND, "OperandType", NO_STRING),
    ("-gen-instr-info", OPERAND, "EncoderMethod", NO_STRING),
    ("-gen-register-info", REGISTER, "AsmName", NO_STRING),
    ("-gen-dag-isel", REGISTER, "Aliases", NO_LIST),
    ("-gen-callingconv", REGISTER, "CostPerUse", NO_LIST),
    ("-gen-register-bank", REGISTER, "isConstant", NO_BIT),
    ("-gen-callingconv", CLASS, "isAllocatable", NO_BIT),
    ("-gen-dag-isel", CLASS, "AltOrderSelect", NO_STRING),
    ("-gen-dag-isel", 'def X : SDNode<"X::X", SDTypeProfile<0, 0>>', "IsStrictFP", NO_BIT),
    ("-gen-compress-inst-emitter", REGISTER, "AsmName", NO_STRING),
    ("-gen-sd-node-info", "def X : HwMode<[]>", "Predicates", NO_LIST),
]
ROOTS = {"-gen-subtarget": "WrenScheduling.td", "-gen-instr-info": "WrenInstrInfo.td"}


def write_case(project, action, definition, body):
    text = definition % body if "%s" in definition else f"{definition} {{ {body} }}"
    project.write("Wren/case.td", f'include "{ROOTS.get(action, "WrenTables.td")}"\n{text}\n')


@pytest.mark.parametrize(("action", "definition", "field", "complaint"), CASES)
def test_a_field_that_becomes_unset_is_diagnosed(project, action, definition, field, complaint):
    project.add_sample("Wren")
    write_case(project, action, definition, "")
    assert project.tblgen(action, "-IWren", "Wren/case.td").returncode == 0
    write_case(project, action, definition, f"let {field} = ?;")
    result = project.tblgen(action, "-IWren", "Wren/case.td")
    assert result.returncode == 1
    assert f"case.td:2:5: error: Record `X', field `{field}' {complaint}\n" in result.stderr


@pytest.mark.parametrize(
    ("action", "definition", "body"),
    [
        ("-gen-dag-isel", INSTRUCTION, "let isUnpredicable = true; let isPredicable = ?;"),
        ("-gen-instr-info", 'def X : PatLeaf<(imm), "return true;">', "let ImmediateCode = ?;"),
    ],
)
def test_a_field_that_another_makes_moot_may_be_unset(project, action, definition, body):
    project.add_sample("Wren")
    write_case(project, action, definition, body)
    result = project.tblgen(action, "-IWren", "Wren/case.td")
    assert (result.returncode, result.stderr) == (0, "")


def test_another_value_of_a_field_that_is_only_demanded_runs_nothing(project):
    project.add_sample("Wren")
    project.configure("Wren/case.td", {"x.inc": ["-gen-dag-isel"]})
    for text in ("one", "two"):
        write_case(project, "-gen-dag-isel", INSTRUCTION, f'let AsmString = "{text}";')
        report = project.build()
    assert (report["outputs"], report["ran"]) == ({"x.inc": "current"}, {})


def test_objects_beyond_the_last_mode_are_ignored(project):
    """llvm-tblgen leaves that check to an assertion in Target.td, which the samples lack."""
    project.add_sample("Wren")
    definition = "def X : ValueTypeByHwMode<[DefaultMode], [i32, i64]>;"
    members = 'def Y : RegisterClass<"Wren", [X], 32, (add R1)>;'
    project.write("case.td", f'include "Wren.td"\n{definition}\n{members}\n')
    result = project.tblgen("-gen-register-info", "-IWren", "case.td")
    assert (result.returncode, result.stderr) == (0, "")


def test_a_target_needs_the_class_of_macro_fusions(project):
    project.add_sample("Wren")
    project.edit("include/InstructionTests.td", "class Fusion<", "class Merger<")
    result = project.tblgen("-gen-register-info", "-IWren", "Wren/Wren.td")
    assert result.returncode == 1
    assert "error: The class 'Fusion' is not defined" in result.stderr
