"""What an edit makes the model type again, on a target with several chunks of patterns."""

import pytest

TARGET = """\
include "Plover.td"
def small : ImmLeaf<i32, [{ return Imm < 8; }]>;
def Commuting : Pat<(add R:$a, (ctpop R:$b)), (TWO $a, $b)>;
def Fragment : Pat<(udiv R:$a, small:$b), (IMM $a, imm:$b)>;
foreach n = 0...1499 in
  def Middle#n : Pat<(sub R:$a, n), (IMM $a, n)>;
def : Pat<(sdiv R:$a, R:$b), (TWO $a, $b)>;
let mayLoad = true in
def Load : Inst<(outs R:$d), (ins R:$p), [(set R:$d, (load R:$p))]>;
def Tail : Pat<(ctpop R:$a), (ONE $a)>;
"""
LAST = "def Tail"


@pytest.fixture
def built(plover):
    plover.write("case.td", TARGET)
    plover.configure("case.td", {"DAGISel.inc": ["-gen-dag-isel"]})
    assert plover.build()["ran"]["type_patterns"] > 3
    return plover


def rebuild(project):
    """How many chunks of patterns and of instructions were typed. The output has to be right."""
    ran = project.build()["ran"]
    cold = project.tblgen("-gen-dag-isel", "case.td", TGBUILD_CACHE_DIR=str(project.folder / "c"))
    assert project.read("out/DAGISel.inc") == cold.stdout
    return ran.get("type_patterns", 0), ran.get("type_instructions", 0)


@pytest.mark.parametrize(
    ("file_name", "old", "new", "typed"),
    [
        ("case.td", "(ctpop R:$a), (ONE $a)", "(ctpop R:$a), (TWO $a, $a)", (1, 0)),
        ("case.td", LAST, "def New : Pat<(srl R:$a, R:$b), (TWO $a, $b)>;\n" + LAST, (1, 0)),
        ("case.td", "def small", 'def : Predicate<"renumbers">;\ndef small', (0, 0)),
        ("case.td", "def small", "def int_a : Intrinsic<[], []>;\ndef small", (0, 0)),
        ("case.td", "Imm < 8", "Imm < 9", (1, 0)),
        ("case.td", "(load R:$p)", "(zextloadi8 R:$p)", (0, 1)),
        ("case.td", "let mayLoad = true", 'let mayLoad = true, AsmString = "ld", Size = 4', (0, 0)),
        ("Plover.td", "(add R0, R1)", "(add R0, R1, FLAGS)", (0, 0)),
    ],
    ids=[
        "edited pattern",
        "new pattern",
        "anonymous def",
        "new intrinsic",
        "predicate code",
        "instruction's pattern",
        "mnemonic and size",
        "class members",
    ],
)
def test_edit_types_only_what_it_reaches(built, file_name, old, new, typed):
    built.edit(file_name, old, new)
    assert rebuild(built) == typed


def test_pattern_in_another_chunk_displaces_a_variant(built):
    variant = "Src: (add:{ *:[i32] } (ctpop:{ *:[i32] } R:{ *:[i32] }:$b), R:{ *:[i32] }:$a)"
    assert variant in built.read("out/DAGISel.inc")
    built.edit("case.td", LAST, "def Z : Pat<(add (ctpop R:$x), R:$y), (TWO $x, $y)>;\n" + LAST)
    assert rebuild(built) == (1, 0)
    assert variant not in built.read("out/DAGISel.inc")


def test_error_among_cached_neighbours_and_its_fix(built):
    before = built.read("out/DAGISel.inc")
    built.edit("case.td", "(ctpop R:$a), (ONE $a)", "(sra R:$a, R:$b), (ONE $a)")
    for line in (10, 11):
        result = built.run("tgbuild", "build")
        assert result.returncode == 1
        assert (
            f"case.td:{line}:5: error: In Tail: Pattern has dead named input: $b" in result.stderr
        )
        built.edit("case.td", LAST, "\n" + LAST)
    built.edit("case.td", "(sra R:$a, R:$b), (ONE $a)", "(ctpop R:$a), (ONE $a)")
    assert rebuild(built) == (0, 0)
    assert built.read("out/DAGISel.inc") == before


def test_flags_are_checked_against_cached_patterns(built):
    built.edit("case.td", LAST, "def Z : Pat<(sextloadi8 R:$a), (IMM $a, 0)>;\n" + LAST)
    result = built.run("tgbuild", "build")
    assert result.returncode == 1
    assert "case.td:10:5: error: pattern may load, but mayLoad isn't set" in result.stderr
    assert "case.td:4:5: error: inferred from pattern" in result.stderr


def test_new_error_in_a_fragment_that_nothing_uses(built):
    built.edit("case.td", LAST, "def unused : PatFrag<(ops node:$x), (i32 1)>;\n" + LAST)
    result = built.run("tgbuild", "build")
    assert result.returncode == 1
    assert "case.td:10:5: error: In unused: 'x' does not occur in pattern" in result.stderr


def test_new_warning_about_a_pattern_that_adds_nothing(built):
    built.edit("case.td", LAST, "def Never : Pat<(add 1, R:$a), (ONE $a)>;\n" + LAST)
    assert "case.td:10:5: warning: Pattern can never match" in built.build()["stderr"]
