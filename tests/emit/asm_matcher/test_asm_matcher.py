"""`-gen-asm-matcher`. Its output holds LLVM's routines, so llvm-tblgen itself is the reference."""

import re
import shutil
from pathlib import Path

import pytest

from tgbuild.releases.known import DEFAULT_RELEASE

HERE = Path(__file__).parent
CLASSES = HERE.parents[2] / "stress" / "targets" / "Assembly.td"
ACTION = "-gen-asm-matcher"
OWN_QUERIES = [
    name
    for path in (HERE.parents[2] / "tgbuild" / "emit" / "asm_matcher").glob("*.py")
    for name in re.findall(r"(?m)^@query\ndef (\w+)", path.read_text())
]


def source(text="", parser="", variants="Plain"):
    opcodes = "".join(f"def {name} : GenericOpcode;\n" for name in DEFAULT_RELEASE.generic_opcodes)
    return f"""\
include "Assembly.td"
{opcodes}{(HERE / "Finch.td").read_text()}{text}
def Parser : AsmParser {{ {parser} }}
def Second : AsmParser {{ let AsmParserClassName = ""; let HasMnemonicFirst = false; }}
def Finch : ParsedTarget<[Parser, Second], [{variants}]>;
"""


@pytest.fixture(autouse=True)
def classes(project):
    shutil.copy(CLASSES, project.folder / "include")


@pytest.fixture
def settings(tool):
    return {"TGBUILD_LLVM_TBLGEN": tool("llvm-tblgen-22"), "TGBUILD_VERIFY": "never"}


@pytest.fixture
def build(project, golden, settings):
    """Builds T.td natively, compares the output with llvm-tblgen's, and gives what ran."""

    def run(*options):
        project.configure("T.td", {"T.inc": [ACTION, *options]})
        report = project.build(**settings)
        assert "delegated" not in str(report["outputs"])
        expected = golden.reference(ACTION, *options, "T.td")
        assert expected.returncode == 0, expected.stderr
        output = (project.folder / "out/T.inc").read_bytes()
        assert output.decode(errors="surrogateescape") == expected.stdout
        return report["ran"]

    return run


SYNTAX = r"""
def Dotted : AsmParserVariant<1, "dotted"> {
  let BreakCharacters = ".";
  let RegisterPrefix = "$";
  let TokenizingCharacters = "[]#";
}
def A : Op<"Mov.w R1,r2.x r3[flags] \\{r0\\} #$$1 é<-> $ r1">;
def B : Op<"mov.w ${d}r1 {%|$r1}", (outs Any:$d)>;
def Repeats : Op<"twice $d, $d, r3", (outs Any:$d)>;
def Converted : Op<"twice $d, $d", (outs Any:$d)> { let AsmMatchConverter = "cvt<2>"; }
def Only : Op<"only"> { let AsmVariantName = "dotted"; string ComplexDeprecationPredicate = "X"; }
def : TokenAlias<".W", ".w">;
def : TokenAlias<".wide", ".W">;
def : MnemonicAlias<"Plus", "ADD">;
def : MnemonicAlias<"plus", "nop", "", [HasFast]>;
def : MnemonicAlias<"fetch", "load", "dotted">;
"""
OPERANDS = """
def Wide : HwMode;
def Pointers : RegClassByHwMode<[Wide], [High]>;
def lo : SubRegIndex<32, 0>;
def hi : SubRegIndex<32, 32>;
def Pairs : RegisterTuples<[lo, hi], [(add R2, R0), (add R3, R1)], ["p1", "p0"]>;
def Double : RegisterClass<(add Pairs)>;
def Shift : AsmOperandClass<"Shift"> { let IsOptional = true; let ParserMethod = "parseShift"; }
def shift : Parsed<Shift>;
def checked : ParsedRegister<Any, Small>;
// The second anonymous number has more digits than the first, and so sorts before it.
def first : Parsed<AsmOperandClass<"First">>;
foreach unused = 0...6 in def : Diagnosed;
def second : Parsed<AsmOperandClass<"Second">>;
foreach unused = 0...1 in def : Diagnosed;
def third : Parsed<AsmOperandClass<"Third">>;
def A : Op<"op $s, $p, $t, p0", (outs Pointers:$p), (ins shift:$s, shift:$t, number:$unwritten)>;
def B : Op<"op $c, $f", (outs), (ins checked:$c, second:$f)>;
def C : Op<"op $c, $f", (outs), (ins checked:$c, third:$f)>;
def D : Op<"widen $d, $a", (outs Any:$d), (ins Low:$a)> { let Constraints = "$a = $d"; }
def : Alias<"inc $d, $d", (ADDI Low:$d, -1)>;
def : Alias<"clear $d", (ADD Any:$d, R0, zero_reg)>;
def : Alias<"pop $d, $n", (LOAD High:$d, (address R3, number:$n))>;
def : Alias<"wide $x, $y", (D Any:$x, Low:$y)>;
"""
# Some rivals go by their position and some by their features, which is no weak order.
RIVALS = """
foreach n = 0...29 in def Rival#!mul(!add(n, 7), 13) : Op<"same"> {
  let HasPositionOrder = !ne(!and(n, 3), 1);
  let Predicates = !listsplat(HasFast, !and(!mul(n, 5), 3));
  let Size = !lt(n, 5);
}
"""
ORDERED = 'foreach n = [3, 1, 2] in def Rival#n : Op<"same"> { let HasPositionOrder = true; }'
WIDE = """
foreach n = 0...251 in {
  def Class#n : AsmOperandClass<"Class"#n> { let ParserMethod = "parse"; }
  def type#n : Parsed<!cast<AsmOperandClass>("Class"#n)>;
  def Wide#n : Op<"wide"#n#" ! ! ! ! ! ! ! ! $x", (outs), (ins !cast<Parsed>("type"#n):$x)>;
}
"""
SWITCHES = """let ReportMultipleNearMisses = true; let PreferSmallerInstructions = true;
let CallCustomParserForAllOperands = true; let ShouldEmitMatchRegisterAltName = true;
let AsmParserInstCleanup = "tidy"; let OperandParserMethod = "parseAny";"""

INPUTS = {
    "syntax": (source(SYNTAX, variants="Plain, Dotted"), []),
    "operands": (source(OPERANDS), []),
    "mnemonic is an operand": (source(OPERANDS), ["-asmparsernum=1"]),
    "switches": (source(RIVALS, SWITCHES), []),
    "position order": (source(ORDERED), []),
    "wide numbers": (source(WIDE), []),
    "prefix": (source(SYNTAX), ["-match-prefix=ADD"]),
    "nothing matches": (source(), ["-match-prefix=Z"]),
    "no variant": (source(variants=""), []),
}


@pytest.mark.parametrize("name", INPUTS)
def test_output_is_llvm_tblgens(project, build, name):
    text, options = INPUTS[name]
    project.write("T.td", text)
    assert "match_tables" in build(*options)


def shortened(rule):
    return f'def X : Op<"x $d", (outs Any:$d)> {{ let TwoOperandAliasConstraint = "{rule}"; }}'


WRONG = {
    "no tokens": 'def X : Op<" , ">;',
    "operand for a mnemonic": 'def X : Op<"$d", (outs Any:$d)>;',
    "two lines": r'def X : Op<"a\nb">;',
    "modifier": 'def X : Op<"x ${d:low}", (outs Any:$d)>;',
    "unknown operand": 'def X : Op<"x $e", (outs Any:$d)>;',
    "strings before operands": 'def X : Op<"x $e">;\ndef : Alias<"", (NOP)>;',
    "no operand type": 'def X : Op<"x $d", (outs unknown:$d)>;',
    "no =": shortened("$d"),
    "no $": shortened("$d = d"),
    "unknown destination": shortened("$d = $e"),
    "argument not written": 'def : Alias<"x", (ADDI Low:$d, 1)>;',
    "alias of no def": 'def : Alias<"x", (? 1)>;',
    "written too often": 'def : Alias<"x $d, $d", (ADD Any:$d, R0, R0)>;',
    "token alias of itself": 'def : TokenAlias<"a", "a">;',
    "two meanings": 'def : MnemonicAlias<"a", "add">;\ndef : MnemonicAlias<"A", "nop">;',
    "mnemonic alias of itself": 'def : MnemonicAlias<"a", "a", "", [HasFast]>;',
    "no feature": 'def P : Predicate<"p">;\ndef : MnemonicAlias<"a", "nop", "", [P]>;',
    "tie without a rule": 'def X : Op<"nop"> { let HasPositionOrder = ?; }',
    "bad condition": "def P : Feature<(add Fast)>;",
}


@pytest.mark.parametrize("name", WRONG)
def test_wrong_input_gets_llvm_tblgens_diagnostic(project, golden, settings, name):
    project.write("T.td", source(WRONG[name]))
    golden.check_refusal(ACTION, "T.td", **settings)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('def X : Op<"x ${d">;', "Missing brace in operand reference!"),
        (r'def X : Op<"x \\">;', "asm string ends in a backslash"),
        ('def : TokenAlias<"a", "b">; def : TokenAlias<"b", "a">;', "is its own superclass"),
        ('def Again : Register<"r1">;', "another register is called 'r1'"),
        (shortened("$d = $d"), "is missing from its asm string"),
    ],
)
def test_what_crashes_llvm_tblgen_gets_a_located_error(project, settings, text, message):
    project.write("T.td", source(text))
    result = project.tblgen(ACTION, "T.td", **settings)
    assert result.returncode == 1
    assert re.search(rf"T.td:\d+:\d+: error: .*{message}", result.stderr)


def test_missing_binary_is_an_error_that_names_the_setting(project):
    project.write("T.td", source())
    result = project.tblgen(ACTION, "T.td")
    assert result.returncode == 1
    assert "TGBUILD_LLVM_TBLGEN" in result.stderr


def test_unexpected_output_for_the_stub_delegates_the_job(project, settings):
    renaming = f'{settings["TGBUILD_LLVM_TBLGEN"]} "$@" | sed s/isSubclass/isWithin/'
    project.write("forked", f"#!/bin/sh\n{renaming}\n")
    (project.folder / "forked").chmod(0o755)
    project.write("T.td", source())
    project.configure("T.td", {"T.inc": [ACTION]})
    report = project.build(**settings | {"TGBUILD_LLVM_TBLGEN": str(project.folder / "forked")})
    assert "delegated" in str(report["outputs"])


MANY = 'foreach n = 0...1499 in def OP#n : Op<"op"#n#" $d", (outs Any:$d)>;'


def test_edits_redo_only_what_they_reach(project, build):
    def after(old, new):
        project.edit("T.td", old, new)
        ran = build()
        return {name: ran[name] for name in ran.among(*OWN_QUERIES, "_run")}

    project.write("T.td", source(MANY))
    assert build()["_chunk_matchables"] > 2
    one_chunk = {"_chunk_matchables": 1, "all_matchables": 1, "match_tables": 1}

    assert after("Inst = 1", "Inst = 2") == {}
    assert after("isCommutable = false", "isCommutable = true") == {}
    assert after("Pattern = []", "Pattern = [(add R0)]") == {}
    assert after('Op<"nop">', 'Op<"idle">') == one_chunk
    assert after("def Plain", 'def HALT : Op<"halt">;\ndef Plain') == one_chunk
    classes = after('"TooLarge"', '"TooBig"')
    assert "class_tables" in classes
    assert not {"_chunk_matchables", "match_tables"} & set(classes)
    assert "_chunk_matchables" not in after('Register<"flags">', 'Register<"status">')
