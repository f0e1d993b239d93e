"""The three -gen-x86-* backends against llvm-tblgen 21.1's output."""

import re
import shutil
from pathlib import Path

import pytest

HERE = Path(__file__).parent
FOLD_LISTS = "utils/TableGen/X86ManualFoldTables.def"
ONE_LISTED_PAIR = """\
#ifndef ENTRY
#define ENTRY(R, M, F)
#endif
ENTRY(TAILJMPr, TAILJMPm, TB_FOLDED_LOAD)
#undef ENTRY
"""


@pytest.fixture(autouse=True)
def target(project):
    shutil.copy(HERE.parent / "emit/x86/Shrike.td", project.folder)
    shutil.copy(HERE / "x86.td", project.folder)
    for empty in ["Listed.td", FOLD_LISTS, "utils/TableGen/X86ManualInstrMapping.def"]:
        project.write(empty, "")


def test_mnemonics(golden_21):
    golden_21.check(HERE / "x86-mnemonics.inc", "-gen-x86-mnemonic-tables", "x86.td")


def test_no_instruction_with_a_b_bit_is_an_exception(golden_21):
    golden_21.check(HERE / "x86-mapping.inc", "-gen-x86-instr-mapping", "x86.td")


def test_a_load_replaces_a_pointer_like_class(project, golden_21, checkouts):
    if golden_21.regenerates:
        # llvm-tblgen crashes without the instructions in its list. These blank ones get no row.
        checkout = checkouts.get(golden_21.release) or pytest.skip("needs --llvm")
        lists = Path(checkout, FOLD_LISTS).read_text()
        pairs = re.findall(r"(?m)^ENTRY\((\w+), *(\w+)", lists)
        names = sorted({name for pair in pairs for name in pair} - {"TAILJMPr", "TAILJMPm"})
        project.write("Listed.td", "".join(f"def {name} : Instruction;\n" for name in names))
    project.write(FOLD_LISTS, ONE_LISTED_PAIR)
    result = golden_21.check(HERE / "x86-folding.inc", "-gen-x86-fold-tables", "x86.td")
    assert "X86::TAILJMPm" in result.stdout
