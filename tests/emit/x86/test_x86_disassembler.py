"""X86's form of -gen-disassembler against llvm-tblgen's output, and what it redoes."""

import itertools
import re
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ARGUMENTS = ["-gen-disassembler", "decoding.td"]
# Empty entries and the table of contexts make up nearly all of an output, so goldens lack them.
FILLER = re.compile(
    r"  IC\w*, // \d+\n|  /\*0x..\*/\{MODRM_ONEENTRY, 0\},?\n| /\*IC\w*\*/ \{\},\n"
    r"|  \{ /\* \d+ \*/\n    0,\n    /\*  \*/\n  \},\n|    \{ ENCODING_NONE, TYPE_NONE \},\n"
)


@pytest.fixture
def binary():
    """This form of the disassembler holds none of LLVM's routines."""
    return {"TGBUILD_LLVM_TBLGEN": "none"}


def write_case(project, text):
    project.write("case.td", f'include "Shrike.td"\n{text}\n')
    return ["-gen-disassembler", "case.td"]


def test_tables(golden, binary):
    golden.check(
        HERE / "decoding.inc", *ARGUMENTS, view=lambda run: FILLER.sub("", run.stdout), **binary
    )


def test_every_kind_of_prefix_reaches_llvm_tblgens_contexts(project, golden, tool, binary):
    tool("llvm-tblgen-22")
    legacy = {
        "OpPrefixBits": range(5),
        "OpSizeBits": range(2),
        "AdSizeBits": range(4),
        "hasREX_W": range(2),
        "explicitOpPrefixBits": range(2),
        "Predicates": ["[HasAVXIFMA]", "[In64BitMode]", "[Not64BitMode]"],
    }
    switches = ["hasREX_W", "IgnoresW", "hasVEX_L", "ignoresVEX_L", "hasEVEX_B", "hasEVEX_NF"]
    vector = {"OpEncBits": [1, 3], "OpPrefixBits": [1, 3, 4]} | dict.fromkeys(switches, range(2))
    lets = [
        ", ".join(f"{field} = {value}" for field, value in zip(fields, values, strict=True))
        for fields in [legacy, vector]
        for values in itertools.product(*fields.values())
    ]
    lines = [
        f'let OpMapBits = {at // 256}, {let} in def I{at} : X86Inst<{at % 256}, Raw, "">;'
        for at, let in enumerate(lets)
    ]
    arguments = write_case(project, "\n".join(lines))
    expected = golden.reference(*arguments)
    assert expected.returncode == 0
    assert project.tblgen(*arguments, **binary).stdout.splitlines() == expected.stdout.splitlines()


def test_conflicts(project, golden, binary):
    text = """\
let OpEncBits = 1, OpPrefixBits = 4, IgnoresW = true in {
  def A : X86Inst<7, !add(FixedModRM, 9), "">;
  def B : X86Inst<7, !add(FixedModRM, 8), "">;
  def C : X86Inst<7, !add(ExtendedRegister, 1), "">;
  def D : X86Inst<3, FixedModRM, "">;
  def E : X86Inst<3, Raw, "">;
}"""
    result = golden.check(
        HERE / "conflicts.err",
        *write_case(project, text),
        view=lambda run: re.sub(r"(?m)^\S*tblgen\S*: ", "", run.stderr),
        **binary,
    )
    assert result.returncode == 1


SEVEN = ", ".join(f"GR8:$r{number}" for number in range(7))
# llvm-tblgen crashes on these, or goes on with undefined values.
FAULTS = {
    "Unhandled reg/opcode register encoding GR8_NOREX": (
        'X86Inst<0, 21, "", (outs GR8_NOREX:$a)>;'
    ),
    "Unhandled memory encoding GR8": 'X86Inst<0, ExtendedMemory, "", (outs GR8:$a)>;',
    "Instruction does not use a prefix: BAD": 'X86Inst<0, Raw, ""> { let OpEncBits = 1; }',
    "Don't support VEX.L if EVEX_L2 is enabled: BAD": (
        'X86Inst<0, Raw, ""> { let OpEncBits = 3; let hasVEX_L = 1; let hasEVEX_L2 = 1; }'
    ),
    "'BAD' has too few operands for its form": 'X86Inst<0, FromRegister, "", (outs GR8:$a)>;',
    "The disassembler takes at most 6 operands": f'X86Inst<0, 21, "", (outs {SEVEN})>;',
    "'BAD' has the unknown form 11": 'X86Inst<0, 11, "">;',
    "'BAD' has the unknown opcode map 12": 'X86Inst<0, Raw, ""> { let OpMapBits = 12; }',
}


@pytest.mark.parametrize("message", FAULTS)
def test_instruction_that_cannot_be_decoded_is_located(project, binary, message):
    result = project.tblgen(*write_case(project, "def BAD : " + FAULTS[message]), **binary)
    assert result.returncode == 1
    assert f"case.td:2:5: error: {message}\n" in result.stderr


def test_edits_redo_only_the_blocks_that_they_touch(project, binary):
    project.configure("decoding.td", {"tables.inc": ["-gen-disassembler"]})
    assert project.build(**binary)["ran"]["decide_block"] > 2
    original = project.read("out/tables.inc")

    project.edit("decoding.td", '"exact"', '"precise"')
    assert project.build(**binary)["ran"] == {}

    project.edit("decoding.td", "def NEAR : X86Inst<0x22", "def NEAR : X86Inst<0x2F")
    ran = project.build(**binary)["ran"]
    assert (ran["chunk_claims"], ran["decide_block"]) == (1, 1)
    assert "context_table" not in ran
    row = re.search(r"/\*IC_EVEX_XD_ADSIZE\*/ \{ /.*?0x22\*/(\{.*?\})", original, re.DOTALL)[1]
    empty = "{MODRM_ONEENTRY, 0}"
    moved = re.sub(
        rf"(0x22\*/){re.escape(row)}(.*?0x2f\*/){re.escape(empty)}",
        rf"\1{empty}\2{row}",
        original,
        flags=re.DOTALL,
    )
    assert moved != original
    assert project.read("out/tables.inc").splitlines() == moved.splitlines()

    # It takes the number of ALL, and so shifts those of all others.
    project.edit("decoding.td", "def NUDGE :", 'def AHEAD : X86Inst<0x70, Raw, "">;\ndef NUDGE :')
    assert project.build(**binary)["ran"]["decide_block"] == 1
    number = int(re.search(r"0x(\w+), /\*ALL\*/", original)[1], 16)
    assert f"{number:#x}, /*AHEAD*/" in project.read("out/tables.inc")
    assert f"{number + 1:#x}, /*ALL*/" in project.read("out/tables.inc")
