"""Numbers that are negative or too large are cut to llvm-tblgen's C++ types."""

import re
from pathlib import Path

import pytest

HERE = Path(__file__).parent
# By input: the action, and a pattern for the lines of its output that show the numbers.
CASES = {
    "asm_writer": ("-gen-asm-writer", r'/\* \d+ \*/ "|K_Imm|printAliasInstr'),
    "calling_conv": ("-gen-callingconv", "Align|Size"),
    "emitter": ("-gen-emitter", r"// [A-Z]|case |Scratch\.[ez]"),
    "exegesis": ("-gen-exegesis", r"^  \{ [A-Z]"),
    "immediate_argument": ("-gen-global-isel", "CheckLiteralInt"),
    "instr_info": ("-gen-instr-info", r"ULL \},  // WIDE|OpTypes::|    return -?\d|getOperand\("),
    "macro_fusion": ("-gen-macro-fusion-pred", "getOperand|SrcOpIdx1 ="),
    "operand_masks": ("-gen-subtarget", r"case Wren::|  Mask\b"),
    "pseudo_lowering": ("-gen-pseudo-lowering", "case |createImm"),
    "searchable_tables": ("-gen-searchable-tables", r"0x|= -?\d+,"),
}


@pytest.mark.parametrize("name", CASES)
def test_case(project, golden, name):
    action, pattern = CASES[name]

    def relevant_lines(result):
        lines = result.stdout.splitlines(keepends=True)
        found = [line for line in lines if re.search(pattern, line)]
        assert found, result.stderr
        return "".join(found)

    project.add_sample("Wren")
    stem = HERE / "numbers" / name
    arguments = [action, "-IWren", f"-I{HERE}/code_emitter", f"{stem}.td"]
    golden.check(stem.with_suffix(".inc"), *arguments, view=relevant_lines)
