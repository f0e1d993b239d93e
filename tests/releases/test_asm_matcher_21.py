"""`-gen-asm-matcher` for 21.1. The output holds LLVM's routines, so it is compared live."""

from pathlib import Path

import pytest

from tgbuild.releases.llvm21_1 import LLVM_21_1

ROOT = Path(__file__).parents[2]
ACTION = "-gen-asm-matcher"
OLDER_FIELDS = {
    "string LLVMName = NAME;": "int Value = !if(!eq(bitCount, 32), 7, 8);",
    "class HwMode {": 'class HwMode { string Features = "";',
    "class Intrinsic;": "class Intrinsic; defvar IIT_RetNumbers = [0];",
}


def source(text, parser=""):
    opcodes = "".join(f"def {name} : GenericOpcode;\n" for name in LLVM_21_1.generic_opcodes)
    return f"""\
#define LLVM_21
include "Assembly.td"
{opcodes}{(ROOT / "tests/emit/asm_matcher/Finch.td").read_text()}{text}
def Parser : AsmParser {{ {parser} }}
def Finch : ParsedTarget<[Parser], [Plain]>;
"""


@pytest.fixture
def settings(project, tool):
    classes = (ROOT / "stress/targets/Assembly.td").read_text()
    for newer, older in OLDER_FIELDS.items():
        classes = classes.replace(newer, older)
    project.write("include/Assembly.td", classes)
    binary = tool("llvm-tblgen-21")
    return {"TGBUILD_LLVM_TBLGEN": binary, "TGBUILD_VERIFY": "never", "TGBUILD_RELEASE": "21.1"}


@pytest.fixture
def build(project, golden_21, settings):
    """Builds T.td natively, compares the output with llvm-tblgen's, and gives what ran."""

    def run():
        project.configure("T.td", {"T.inc": [ACTION]})
        report = project.build(**settings)
        assert "delegated" not in str(report["outputs"])
        assert project.read("out/T.inc") == golden_21.reference(ACTION, "T.td").stdout
        return report["ran"]

    return run


def shortened(rule):
    return f"""def X : Op<"x $d, $src", (outs Any:$d), (ins Any:$src)> {{
  let TwoOperandAliasConstraint = "{rule}";
}}"""


ALIASES = """
def Whole : AsmOperandClass<"Whole"> { let ParserMethod = "parseWhole"; let IsOptional = true; }
def whole : Parsed<Whole, (ops Any:$base, small:$offset)>;
def STORE : Op<"store $at", (outs), (ins whole:$at)> { string ComplexDeprecationPredicate = "X"; }
def : Alias<"pop $d, $n", (LOAD High:$d, R3, number:$n)>;
def : Alias<"get $d, ${at.offset}, ${at.base}", (LOAD High:$d, address:$at)>;
def : Alias<"put $at", (STORE whole:$at)>;
def : Alias<"push $r", (STORE Low:$r, 0b11)>;
"""
INPUTS = {
    "aliases with parts in line": source(ALIASES),
    "near misses": source(ALIASES, "let ReportMultipleNearMisses = true;"),
    "a class by mode is no class": source("def P : RegClassByHwMode<[DefaultMode], [High]>;"),
    "text before the names": source(shortened("from $src = to $d")),
}


@pytest.mark.parametrize("name", INPUTS)
def test_output_is_llvm_tblgens(project, build, name):
    project.write("T.td", INPUTS[name])
    assert "match_tables" in build()


WRONG = {
    "no $": shortened("$src = d"),
    "two blanks after the source": shortened("$src  = $d"),
    "a blank after the destination": shortened("$src = $d "),
    "nested parts": 'def : Alias<"pop $d", (LOAD High:$d, (address R3, 0))>;',
    "wrapped class by mode": """def P : RegClassByHwMode<[DefaultMode], [High]>;
def wrapped : ParsedRegister<P>;
def X : Op<"x $d", (outs wrapped:$d)>;""",
}


@pytest.mark.parametrize("name", WRONG)
def test_wrong_input_gets_llvm_tblgens_diagnostic(project, golden_21, settings, name):
    project.write("T.td", source(WRONG[name]))
    golden_21.check_refusal(ACTION, "T.td", **settings)


def test_edits_redo_only_what_they_reach(project, build):
    project.write("T.td", source(ALIASES))
    build()
    project.edit("T.td", "Inst = 1", "Inst = 2")
    assert not build().among("_chunk_matchables", "match_tables", "class_tables")
    project.edit("T.td", 'Op<"nop">', 'Op<"idle">')
    ran = build()
    assert ran["_chunk_matchables"] == 1
    assert not ran.among("class_tables", "_run")
