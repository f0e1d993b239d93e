"""The three -gen-x86-* backends against llvm-tblgen's output, and what they redo after an edit."""

import re
from pathlib import Path

import pytest

HERE = Path(__file__).parent
FOLD_LISTS = "utils/TableGen/X86ManualFoldTables.def"
MAPPING_LISTS = "utils/TableGen/X86ManualInstrMapping.def"
FOLD = ["-gen-x86-fold-tables", "folding.td"]
MAPPING = ["-gen-x86-instr-mapping", "mapping.td"]


def section(macro, parameters, *calls):
    lines = [f"#ifndef {macro}", f"#define {macro}({parameters})", "#endif"]
    return "\n".join([*lines, *[f"{macro}({call})" for call in calls], f"#undef {macro}\n"])


def changed_rows(name, text):
    """The lines that a golden file has lost, and those that it has gained."""
    old, new = (HERE / name).read_text().splitlines(), text.splitlines()
    return [row for row in old if row not in new], [row for row in new if row not in old]


@pytest.mark.parametrize("writer", [0, 1])
def test_mnemonics(golden, writer):
    arguments = ["-gen-x86-mnemonic-tables", f"-asmwriternum={writer}", "mnemonics.td"]
    golden.check(HERE / f"mnemonics-{writer}.inc", *arguments)


def test_mapping(golden):
    golden.check(HERE / "mapping.inc", *MAPPING)


@pytest.mark.parametrize("writer", [0, 1])
def test_folding(project, golden, checkouts, writer):
    if golden.regenerates:
        # llvm-tblgen crashes without the instructions in its list. These blank ones get no row.
        checkout = checkouts.get(golden.release) or pytest.skip("needs --llvm")
        pairs = re.findall(r"(?m)^ENTRY\((\w+), *(\w+)", Path(checkout, FOLD_LISTS).read_text())
        names = sorted({name for pair in pairs for name in pair})
        project.write("Listed.td", "".join(f"def {name} : Instruction;\n" for name in names))
    golden.check(HERE / f"folding-{writer}.inc", *FOLD, f"-asmwriternum={writer}")


def test_listed_folds_are_barred_added_and_replaced(project):
    entries = [
        "PARTrr, WHOLErm, 0",
        "PAIRa,\n  PAIRm2, TB_ALIGN_32 | /* why */ TB_NO_FORWARD",
        "SHOWr, SHOWm, TB_NO_REVERSE",
        "BUMPr, PAIRm1, 0",  # No table is for such a pair.
    ]
    lists = "// Ours.\n" + section("NOFOLD", "I", "PAIRm1") + section("ENTRY", "R, M, F", *entries)
    project.write(FOLD_LISTS, lists.replace("\n", "\r\n"))
    assert changed_rows("folding-0.inc", project.tblgen(*FOLD).stdout) == (
        ["  {X86::PARTrr, X86::PARTrm, TB_NO_REVERSE},", "  {X86::PAIRb, X86::PAIRm1, 0},"],
        [
            "  {X86::SHOWr, X86::SHOWm, TB_FOLDED_LOAD|TB_NO_REVERSE},",
            "  {X86::PARTrr, X86::WHOLErm, 0},",
            "  {X86::PAIRa, X86::PAIRm2, TB_NO_FORWARD|TB_ALIGN_32},",
            "  {X86::PAIRb, X86::PAIRm2, 0},",
        ],
    )


def test_listed_mappings_are_barred_added_and_replaced(project):
    lists = [
        section("NOCOMP", "I", "VMIXB", "SUM_EVEX"),
        section("ENTRY", "A, B", "VMIXZw, VMIX", "VMIXZw, VMIXC", "VMIXZk, VMIX", "GONE, LOST"),
        section("NOCOMP_ND", "I", "SUM_NF_ND"),
        section("ENTRY_ND", "A, B", "SUMm_ND, SUMm"),
        section("ENTRY_SSE2AVX", "A, B", "MIX, VMIXC"),
    ]
    project.write(MAPPING_LISTS, "".join(lists))
    changes = changed_rows("mapping.inc", project.tblgen(*MAPPING).stdout)
    lost, gained = [re.findall(r"X86::(\w+), X86::(\w+)", "".join(rows)) for rows in changes]
    assert lost == [
        ("SUM_EVEX", "SUM"),
        ("VMIXZ", "VMIXB"),
        ("SUM_NF_ND", "SUM_NF"),
        ("MIX", "VMIX"),
    ]
    assert gained == [("VMIXZ", "VMIXC"), ("VMIXZw", "VMIX"), ("SUMm_ND", "SUMm"), ("MIX", "VMIXC")]


@pytest.mark.parametrize(
    ("arguments", "file", "lists"),
    [
        (FOLD, FOLD_LISTS, section("ENTRY", "R, M, F", "PARTrr, GR8, 0")),
        (MAPPING, MAPPING_LISTS, section("ENTRY", "A, B", "VMIXZ, GR8")),
    ],
)
def test_listed_name_that_is_no_instruction_is_an_error(project, arguments, file, lists):
    project.write(file, lists)
    result = project.tblgen(*arguments)
    assert result.returncode == 1
    assert re.search(rf"Shrike.td:\d+:5: error: {file} names 'GR8', which is not", result.stderr)


BARRING = section("NOFOLD", "I", "PARTrr")
UNSURE = {
    "no file": None,
    "conditional": f"#if 0\n{BARRING}#endif\n",
    "include": BARRING + '#include "More.def"\n',
    "second section": BARRING + BARRING,
    "macro with a body": BARRING.replace("(I)", "(I) I"),
    "macro left defined": BARRING.replace("#undef NOFOLD", ""),
    "unknown macro": section("OTHER", "I", "PARTrr"),
    "continued comment": BARRING.replace("#endif", "#endif // on \\"),
    "call in a directive": BARRING.replace("#endif\n", "#endif "),
    "open comment": BARRING + "/*",
    "too many arguments": section("NOFOLD", "I", "PARTrr, PARTrm"),
    "two words": section("NOFOLD", "I", "PART rr"),
    "unknown flag": section("ENTRY", "R, M, F", "PARTrr, PARTrm, 8"),
}


@pytest.mark.parametrize("lists", UNSURE.values(), ids=UNSURE)
def test_list_that_is_not_understood_is_left_to_llvm_tblgen(project, lists):
    if lists is None:
        (project.folder / FOLD_LISTS).unlink()
    else:
        project.write(FOLD_LISTS, lists)
    result = project.tblgen(*FOLD, TGBUILD_LLVM_TBLGEN=project.install("real", "22.1"))
    assert result.stdout == "by 22.1\n"
    reason = re.fullmatch("note: (.+), so llvm-tblgen makes -gen-x86-fold-tables\n", result.stderr)[
        1
    ]
    assert f"error: {reason}, so" in project.tblgen(*FOLD, TGBUILD_LLVM_TBLGEN="none").stderr


OUTPUTS = {
    "fold.inc": ["-gen-x86-fold-tables"],
    "mapping.inc": ["-gen-x86-instr-mapping"],
    "mnemonics.inc": ["-gen-x86-mnemonic-tables"],
}


def rebuilt(project, file, old, new):
    """Builds before and after an edit, and gives the second report."""
    project.configure("folding.td", OUTPUTS)
    project.build()
    project.edit(file, old, new)
    return project.build()


def test_other_fields_are_not_read(project):
    report = rebuilt(project, "folding.td", "def BUMPr", "let isCommutable = true in def BUMPr")
    assert report["ran"] == {}
    assert project.read("out/fold.inc") == (HERE / "folding-0.inc").read_text()


def test_mnemonic_is_read_once_and_leaves_the_encodings_alone(project):
    report = rebuilt(project, "folding.td", '"show{q}"', '"show{l}"')
    assert report["outputs"]["mapping.inc"] == "current"
    assert report["ran"]["chunk_mnemonics"] == 1
    assert "chunk_encodings" not in report["ran"]
    gained = ["  {X86::SHOWr, X86::SHOWm, TB_FOLDED_LOAD},"]
    assert changed_rows("folding-0.inc", project.read("out/fold.inc")) == ([], gained)
    assert "isSHOWQ" not in project.read("out/mnemonics.inc")


def test_opcode_is_read_once_and_reaches_only_the_folds(project):
    report = rebuilt(project, "folding.td", "BUMPm : X86Inst<12", "BUMPm : X86Inst<99")
    assert report["ran"]["chunk_encodings"] == 1
    assert not report["ran"].among("chunk_mnemonics", "compressions", "namesakes")
    assert report["ran"]["output"] == 1
    lost = ["  {X86::BUMPr, X86::BUMPm, TB_NO_REVERSE},"]
    assert changed_rows("folding-0.inc", project.read("out/fold.inc")) == (lost, [])


def test_edit_to_a_list_surveys_nothing_again(project):
    project.write(FOLD_LISTS, BARRING.replace("PARTrr", "GONE"))
    report = rebuilt(project, FOLD_LISTS, "GONE", "PARTrr")
    assert "survey_forms" not in report["ran"]
    lost = ["  {X86::PARTrr, X86::PARTrm, TB_NO_REVERSE},"]
    assert changed_rows("folding-0.inc", project.read("out/fold.inc")) == (lost, [])
