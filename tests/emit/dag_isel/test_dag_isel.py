"""-gen-dag-isel against llvm-tblgen's output, and what it redoes after an edit."""

import shutil
from pathlib import Path

import pytest

HERE = Path(__file__).parent
OUTPUT = "out/T.inc"


@pytest.fixture
def finch(project):
    for source in HERE.glob("*.td"):
        shutil.copy(source, project.folder)
    return project


def select(project, patterns, *options):
    project.write("input.td", f'include "Finch.td"\n{patterns}\n')
    return project.tblgen("-gen-dag-isel", *options, "input.td")


def table(result):
    return result.stdout.partition("MatcherTable[] = {\n")[2].partition("  }; //")[0]


def uncached(project, *arguments):
    """The output of a run that can reuse nothing."""
    cache = str(project.folder / "empty-cache")
    return project.tblgen("-gen-dag-isel", *arguments, TGBUILD_CACHE_DIR=cache).stdout


@pytest.mark.parametrize("target", ["Wren", "Heron"])
def test_sample(project, target):
    project.add_sample(target)
    result = project.tblgen("-gen-dag-isel", "-I", target, f"{target}/{target}.td")
    assert result.stdout == project.golden(target, f"{target}GenDAGISel.inc")


@pytest.mark.parametrize(
    ("source", "options", "expected"),
    [
        ("sources.td", [], "sources.inc"),
        ("results.td", [], "results.inc"),
        ("results.td", ["-omit-comments"], "results-bare.inc"),
        ("order.td", ["-omit-comments"], "order.inc"),
        ("coverage.td", ["-instrument-coverage"], "coverage.inc"),
    ],
)
def test_corners(finch, golden, source, options, expected):
    golden.check(HERE / expected, "-gen-dag-isel", *options, source)


@pytest.mark.parametrize(("options", "expected"), [([], "split"), (["-DTYPED"], "typed")])
def test_large_branch(finch, golden, options, expected):
    path = HERE / f"intrinsics-{expected}.inc"
    golden.check(path, "-gen-dag-isel", "-omit-comments", *options, "intrinsics.td", view=table)


def test_no_patterns(finch):
    empty = "MatcherTable[] = {\n    0\n  }; // Total Array size is 1 bytes\n"
    assert empty in select(finch, "").stdout


def test_root_without_an_opcode(finch):
    patterns = "def : Pat<(i32 GPR:$a), (ONE $a)>; def : Pat<(ctpop GPR:$a), (ONE $a)>;"
    start = "= {\n OPC_CheckTypeI32,\n OPC_Scope, 7,\n  OPC_RecordNode,\n"
    assert start in select(finch, patterns, "-omit-comments").stdout


def test_first_unnamed_complex_pattern_by_priority_is_reported(finch):
    result = select(
        finch,
        """
        def Short : ComplexPattern<i32, 1, "selectShort">;
        def Long : ComplexPattern<i32, 2, "selectLong">;
        def : Pat<(sub GPR:$a, Short), (ONE $a)>;
        def : Pat<(sub GPR:$a, Long), (ONE $a)>;
        """,
    )
    assert result.returncode == 1
    assert (
        result.stderr == "error: We expect complex pattern uses to have names: Long:{ *:[i32] }\n"
    )


def test_unknown_result_node(finch):
    result = select(finch, "def : Pat<(ctpop GPR:$a), (ANY $a, (i32 imm))>;")
    assert result.returncode == 1
    assert result.stderr == (
        "Unknown result node to emit code for: (imm:{ *:[i32] })\n"
        "error: Unknown node in result pattern!\n"
    )


def test_unhandled_result_leaf_is_dropped(finch):
    result = select(finch, "def : Pat<(ctpop GPR:$a), (ANY $a, SETEQ)>;", "-omit-comments")
    assert result.stderr == "unhandled leaf node:\nSETEQ:{ *:[Other] }"
    assert " MVT::i32, 1, 0,\n" in result.stdout


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("(sub GPR:$a, i32imm:$b), (TWO $a, $b)", "Unknown leaf kind: i32imm:{ *:[i32] }:$b"),
        ("(ctpop GPR:$a), (TWO $a, i32imm)", "'TWO' has too few operand values"),
    ],
)
def test_located_error_where_llvm_tblgen_crashes(finch, pattern, message):
    result = select(finch, f"def : Pat<{pattern}>;")
    assert result.returncode == 1
    assert f"input.td:2:1: error: {message}\n" in result.stderr


def test_operand_of_a_predicate_that_is_never_recorded(finch):
    result = select(
        finch,
        """let PredicateCodeUsesOperands = true in
        def f : PatFrag<(ops node:$x, node:$y), (ctpop (and node:$x, node:$y)), [{ return g(); }]>;
        def : Pat<(f GPR:$a, 255), (ONE $a)>;
        """,
    )
    assert result.returncode == 1
    assert "input.td:4:9: error: operand $y of 'f' is needed, but the matcher" in result.stderr


@pytest.fixture
def wren(project):
    project.add_sample("Wren")
    project.configure("Wren/Wren.td", {"T.inc": ["-gen-dag-isel"]})
    project.first = project.build()
    return project


@pytest.mark.parametrize(
    "changed",
    [
        'def SUB : Binary<44, "sub"',
        'def SUB : Binary<14, "minus"',
        '\n\ndef SUB : Binary<14, "sub"',
    ],
    ids=["encoding", "mnemonic", "line number"],
)
def test_edit_that_reruns_no_selector(wren, changed):
    wren.edit("Wren/WrenInstructions.td", 'def SUB : Binary<14, "sub"', changed)
    report = wren.build()
    assert report["outputs"] == {"T.inc": "current"}
    assert report["ran"] == {}
    assert wren.read(OUTPUT) == wren.golden("Wren", "WrenGenDAGISel.inc")


def test_new_pattern_leaves_the_other_branches_cached(wren):
    added = "def : Pat<(sub GPR:$value, 0), (ADD $value, ZERO)>;"
    wren.edit("Wren/WrenPatterns.td", "// Constants.", added)
    ran = wren.build()["ran"]
    assert wren.first["ran"]["factored_branches"] > 10
    assert ran["chunk_matchers"] == 1
    assert ran["factored_branches"] == 1
    assert "// Src: (sub:{ *:[i32] } GPR:{ *:[i32] }:$value, 0:{ *:[i32] })" in wren.read(OUTPUT)
    assert wren.read(OUTPUT) == uncached(wren, "-I", "Wren", "Wren/Wren.td")


def rebuild(project, source, options, old, new):
    """Build, edit the source, and return what ran in a second build."""
    project.configure(source, {"T.inc": ["-gen-dag-isel", *options]})
    project.build()
    project.edit(source, old, new)
    return project.build()["ran"]


def test_new_intrinsic_pattern_leaves_the_other_intrinsics_cached(finch):
    added = "}\ndef : Pat<(int_step1 GPR:$a, GPR:$b), (TWO $a, $b)>;"
    finch.configure("intrinsics.td", {"T.inc": ["-gen-dag-isel"]})
    assert finch.build()["ran"]["factored_branches"] == 3
    finch.edit("intrinsics.td", "}", added)
    assert finch.build()["ran"]["factored_branches"] == 1
    assert finch.read(OUTPUT) == uncached(finch, "intrinsics.td")


def test_moved_def_changes_only_the_order(finch):
    zulu = "def Zulu : Pat<(sub GPR:$a, GPR:$b), (TWO $a, $b)>;\n"
    alpha = "def Alpha : Pat<(sub GPR:$a, GPR:$b), (TWO $b, $a)>;\n"
    ran = rebuild(finch, "order.td", ["-omit-comments"], zulu + alpha, alpha + zulu)
    assert "chunk_matchers" not in ran
    assert ran["factored_branches"] == 1
    assert finch.read(OUTPUT) != (HERE / "order.inc").read_text()
    assert finch.read(OUTPUT) == uncached(finch, "-omit-comments", "order.td")


def test_register_numbers_are_filled_in_late(finch):
    ran = rebuild(finch, "results.td", [], "n = 100...169", "n = 160...169")
    assert not ran.among("chunk_matchers", "factored_branches")
    assert "OPC_EmitIntegerI32, Finch::Only169RegClassID," in finch.read(OUTPUT)
    assert finch.read(OUTPUT) == uncached(finch, "results.td")


def test_coverage_lines_are_filled_in_late(finch):
    ran = rebuild(
        finch, "coverage.td", ["-instrument-coverage"], "multiclass Div", "\nmulticlass Div"
    )
    assert not ran.among("chunk_matchers", "factored_branches")
    golden = (HERE / "coverage.inc").read_text()
    assert finch.read(OUTPUT) == golden.replace("td:17", "td:18").replace("td:16", "td:17")


SAME_CODE = """
def %s : PatFrag<(ops node:$x), (ctpop node:$x), [{ return same(); }]>;
def C : PatFrag<(ops node:$x), (shl node:$x, (i32 1)), [{ return plain(); }]>;
let PredicateCodeUsesOperands = true in {
  def %s : PatFrag<(ops node:$x), (sub node:$x, 1), [{ return same(); }]>;
  def D : PatFrag<(ops node:$x), (srl node:$x, (i32 1)), [{ return other(); }]>;
}
foreach fragment = [A, B, C, D] in def : Pat<(fragment GPR:$a), (ONE $a)>;
"""


@pytest.mark.parametrize(
    ("names", "line"),
    [
        (("A", "B"), "OPC_CheckPredicateWithOperands, 1/*#Ops*/, 0, 1, // Predicate_B"),
        (("B", "A"), "OPC_CheckPredicate1, // Predicate_B"),
    ],
)
def test_one_code_with_and_without_operands_gives_a_number_past_the_end(finch, names, line):
    result = select(finch, SAME_CODE % names)
    assert (result.returncode, line in result.stdout) == (0, True)
