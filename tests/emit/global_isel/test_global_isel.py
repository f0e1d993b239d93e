"""-gen-global-isel against llvm-tblgen's output, and what it redoes after an edit."""

import re
import shutil
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ACTION = "-gen-global-isel"
SECTION_END = b"\xff" * 8


def stored(name):
    return (HERE / name).read_text()


@pytest.fixture
def pipit(project):
    for path in HERE.glob("*.td"):
        shutil.copy(path, project.folder)
    return project


@pytest.mark.parametrize("target", ["Wren", "Heron"])
def test_sample(project, target):
    project.add_sample(target)
    result = project.tblgen(ACTION, "-I", target, f"{target}/{target}.td")
    assert result.stdout == project.golden(target, f"{target}GenGlobalISel.inc")


@pytest.mark.parametrize(
    "name", ["sources", "results", "groups", "skips", "captures", "opcodes", "numbers"]
)
def test_table(pipit, golden, name):
    assert golden.check(HERE / f"{name}.inc", ACTION, f"{name}.td").stderr == ""


def test_plain_instrumented_table(pipit, golden):
    flags = ["-optimize-match-table=false", "-instrument-gisel-coverage"]
    golden.check(HERE / "groups-plain.inc", ACTION, "groups.td", *flags)


def test_target_without_patterns(pipit):
    table = "{\n     /* 0 */ GIM_Reject,\n     /* 1 */ }; // Size: 1 bytes\n"
    assert table in pipit.tblgen(ACTION, "Pipit.td").stdout


def test_warnings_are_replayed_with_current_lines(pipit, golden):
    arguments = [ACTION, "skips.td", "-warn-on-skipped-patterns"]
    expected = golden.check(HERE / "skips.err", *arguments, view=lambda run: run.stderr).stderr
    assert pipit.tblgen(*arguments).stderr == expected
    pipit.write("skips.td", "\n" + stored("skips.td"))
    shifted = re.sub(r"skips.td:(\d+)", lambda line: f"skips.td:{int(line[1]) + 1}", expected)
    assert pipit.tblgen(*arguments).stderr == shifted


def section(target, *ids):
    return target + b"\0" + b"".join(number.to_bytes(8, sys.byteorder) for number in ids)


def uncovered_lines(pipit, data):
    pipit.write("rules.cov", data)
    result = pipit.tblgen(ACTION, "skips.td", "-gisel-coverage-file=rules.cov")
    assert result.stdout == stored("skips.inc")
    return re.findall(r"skips.td:(\d+):1: warning: Pattern is not covered by a test", result.stderr)


def test_coverage_file_names_the_rules_that_never_ran(pipit):
    assert uncovered_lines(pipit, b"") == ["5", "52"]
    assert uncovered_lines(pipit, section(b"Pipit", 0)) == ["52"]
    data = section(b"Other", 0) + SECTION_END + section(b"Pipit", 17) + SECTION_END
    assert uncovered_lines(pipit, data) == ["5"]


@pytest.mark.parametrize("data", [None, b"Pipit\0", b"Pipit\0abc"])
def test_useless_coverage_file(pipit, data):
    if data is not None:
        pipit.write("rules.cov", data)
    result = pipit.tblgen(ACTION, "skips.td", "-gisel-coverage-file=rules.cov")
    problem = "Missing" if data is None else "Ignoring invalid or missing"
    assert result.returncode == 0
    assert result.stderr == f"<unknown>:0: warning: {problem} rule coverage data\n"


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("(i32 timm:$a), (CONST timm:$a)", "Operand a"),
        ("(sub GPR:$a, timm:$b), (WITH GPR:$a, (Negated timm:$b))", "Instruction b"),
    ],
)
def test_result_names_what_was_not_matched(pipit, pattern, message):
    mapping = "def : GINodeEquiv<G_CONSTANT, timm>;"
    pipit.write("wrong.td", f'include "Pipit.td"\n{mapping}\ndef : Pat<{pattern}>;\n')
    result = pipit.tblgen(ACTION, "wrong.td")
    assert result.returncode == 1
    assert result.stderr.startswith(f"wrong.td:3:1: error: {message} was not declared in matcher\n")


def test_sequence_with_an_index_that_its_class_lacks(pipit):
    pattern = "def : Pat<(ctpop GPR:$a), (REG_SEQUENCE GPR, GPR:$a, low, GPR:$a, high)>;"
    pipit.write("lacking.td", f'include "Pipit.td"\n{pattern}\n')
    result = pipit.tblgen(ACTION, "lacking.td", "-warn-on-skipped-patterns")
    assert result.returncode == 0
    assert result.stderr.startswith(
        "lacking.td:2:1: warning: Skipped pattern: REG_SEQUENCE uses the sub-register index low, "
        "but no register of the class GPR has that sub-register\n"
    )
    assert "Rule ID" not in result.stdout


def test_standard_instruction_with_too_few_operands(pipit):
    pipit.edit("include/GenericOpcodes.td", "unknown:$value, i32imm:$registers", "unknown:$value")
    pattern = "def : Pat<(ctpop GPR:$a), (ONE (i32 (COPY_TO_REGCLASS GPR:$a)))>;"
    pipit.write("short.td", f'include "Pipit.td"\n{pattern}\n')
    result = pipit.tblgen(ACTION, "short.td", "-warn-on-skipped-patterns")
    assert result.stderr.startswith("short.td:2:1: ")
    assert "Rule ID" not in result.stdout


MANY = """\
include "Pipit.td"
def TAGGED : Op<(outs GPR:$d), (ins GPR:$a)> { let AsmString = "tag"; bits<8> Inst = 1; }
def : Pat<(ctpop GPR:$a), (TAGGED GPR:$a)>;
def : Pat<(sub GPR:$a, ImmLeaf<i32, "return true;">:$b), (WITH GPR:$a, imm:$b)>;
foreach node = [sub, udiv, sdiv, rotl] in
  foreach n = 0...399 in
    def : Pat<(node GPR:$a, (i32 n)), (WITH GPR:$a, n)>;
"""
FIRST_PATTERN = "def : Pat<(ctpop"


@pytest.fixture
def many(pipit):
    """A built target with several chunks of patterns."""
    pipit.write("many.td", MANY)
    pipit.configure("many.td", {"G.inc": [ACTION]})
    ran = pipit.build()["ran"]
    assert ran["_import_chunk"] > 3
    assert ran["grouped"] == 2  # Three of the opcodes have the same conditions, and share a plan.
    return pipit


def rebuild(project):
    """Build, check the bytes against a build without a cache, and tell what ran."""
    ran = project.build()["ran"]
    fresh = project.tblgen(ACTION, "many.td", TGBUILD_CACHE_DIR=str(project.folder / "fresh"))
    assert project.read("out/G.inc") == fresh.stdout
    return ran


@pytest.mark.parametrize(
    ("old", "new"),
    [('"tag"', '"label"'), ("Inst = 1", "Inst = 2"), (FIRST_PATTERN, "\n\n" + FIRST_PATTERN)],
)
def test_mnemonics_encodings_and_lines_are_not_read(many, old, new):
    many.edit("many.td", old, new)
    assert rebuild(many) == {}


def test_new_pattern_redoes_its_chunk_and_its_opcode(many):
    before = many.read("out/G.inc")
    added = "def : Pat<(udiv GPR:$a, GPR:$b), (TWO GPR:$a, GPR:$b)>;\n"
    many.edit("many.td", FIRST_PATTERN, added + FIRST_PATTERN)
    ran = rebuild(many)
    assert (ran["_import_chunk"], ran["grouped"]) == (1, 1)
    assert many.read("out/G.inc").count("Rule ID") == before.count("Rule ID") + 1


def test_renumbering_redoes_only_the_join(many):
    name = r"Predicate_anonymous_(\d+)\)"
    number = int(re.search(name, many.read("out/G.inc"))[1])
    many.edit("many.td", FIRST_PATTERN, "def;\n" + FIRST_PATTERN)
    ran = rebuild(many)
    assert not ran.among("_import_chunk", "grouped")
    assert int(re.search(name, many.read("out/G.inc"))[1]) == number + 1


def test_new_result_keeps_the_groups(many):
    many.edit("many.td", "(WITH GPR:$a, n)", "(WITH (ONE GPR:$a), n)")
    assert "grouped" not in rebuild(many)


def test_new_mapping_redoes_only_the_chunks_that_wanted_it(many):
    node = 'def twist : SDNode<"X", SDTypeProfile<1, 1, [SDTCisSameAs<0, 1>]>>;\n'
    pattern = "def : Pat<(twist GPR:$a), (ONE GPR:$a)>;\n"
    many.edit("many.td", FIRST_PATTERN, node + pattern + FIRST_PATTERN)
    many.build()
    assert "G_BSWAP" not in many.read("out/G.inc")
    many.edit("many.td", node, node + "def : GINodeEquiv<G_BSWAP, twist>;\n")
    assert rebuild(many)["_import_chunk"] == 1
    assert "G_BSWAP" in many.read("out/G.inc")


def test_class_members_do_not_reach_the_rules(many):
    many.edit("Pipit.td", '(sequence "R%u", 0, 5)>', '(sequence "R%u", 0, 4)>')
    assert not rebuild(many).among("_import_chunk", "output")
