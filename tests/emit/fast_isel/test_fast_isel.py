"""-gen-fast-isel against llvm-tblgen's output, and what it redoes after an edit."""

from pathlib import Path

import pytest

HERE = Path(__file__).parent
OUTPUT = "WrenGenFastISel.inc"
SUBTRACT = "  return fastEmitInst_rr(Wren::SUB, &Wren::GPRRegClass, Op0, Op1);\n"


@pytest.mark.parametrize("target", ["Wren", "Heron"])
def test_sample(project, target):
    project.add_sample(target)
    result = project.tblgen("-gen-fast-isel", "-I", target, f"{target}/{target}.td")
    assert result.stdout == project.golden(target, f"{target}GenFastISel.inc")


def test_corners(project, golden):
    project.add_sample("Heron")
    golden.check(HERE / "corners.inc", "-gen-fast-isel", "-I", "Heron", str(HERE / "corners.td"))


@pytest.fixture
def wren(project):
    project.add_sample("Wren")
    project.configure("Wren/Wren.td", {OUTPUT: ["-gen-fast-isel"]})
    project.build()
    return project


@pytest.mark.parametrize("changed", ['Binary<44, "sub"', 'Binary<14, "minus"'])
def test_encoding_and_mnemonic_are_not_read(wren, changed):
    wren.edit("Wren/WrenInstructions.td", 'Binary<14, "sub"', changed)
    report = wren.build()
    assert report["outputs"] == {OUTPUT: "current"}
    assert report["ran"] == {}
    assert wren.read(f"out/{OUTPUT}") == wren.golden("Wren", OUTPUT)


def test_edit_to_a_refused_pattern_stops_at_its_chunk(wren):
    wren.edit("Wren/WrenPatterns.td", "(SHLI $value, 24), 24)", "(SHLI $value, 23), 23)")
    ran = wren.build()["ran"]
    assert ran["examine_chunk"] == 1
    assert "output" not in ran
    assert wren.read(f"out/{OUTPUT}") == wren.golden("Wren", OUTPUT)


def test_new_pattern_is_one_chunk_of_work(wren):
    pattern = "let Predicates = [HasShort] in def : Pat<(sub GPR:$a, GPR:$b), (XOR $a, $b)>;\n"
    wren.edit("Wren/WrenPatterns.td", "// Constants.\n", pattern)
    assert wren.build()["ran"]["examine_chunk"] == 1
    attempt = f"  if ((Subtarget->hasShort())) {{\n  {SUBTRACT.replace('SUB', 'XOR')}  }}\n"
    expected = wren.golden("Wren", OUTPUT).replace(SUBTRACT, attempt + SUBTRACT)
    assert wren.read(f"out/{OUTPUT}") == expected


def test_range_check_follows_its_code(wren):
    wren.edit("Wren/WrenInstructions.td", "isUInt<5>", "isUInt<4>")
    assert "examine_chunk" in wren.build()["ran"]
    expected = wren.golden("Wren", OUTPUT).replace("isUInt<5>", "isUInt<4>")
    assert wren.read(f"out/{OUTPUT}") == expected


def test_duplicate_of_a_cached_pattern_is_located(wren):
    duplicate = "def : Pat<(sub GPR:$a, GPR:$b), (XOR $a, $b)>;\n"
    wren.edit("Wren/WrenPatterns.td", "// Constants.\n", duplicate)
    failed = wren.run("tgbuild", "build", "-j1")
    assert failed.returncode != 0
    assert "WrenPatterns.td:3:1: error: Duplicate predicate in FastISel table!" in failed.stderr
    wren.edit("Wren/WrenPatterns.td", duplicate, "")
    wren.build()
    assert wren.read(f"out/{OUTPUT}") == wren.golden("Wren", OUTPUT)


def test_new_error_is_reported_although_it_changes_no_choice(wren):
    pattern = "def P : Pat<(set R1, (load GPR:$a)), (LDW $a, 0)>;"
    wren.edit("Wren/WrenPatterns.td", "// Constants.", pattern)
    failed = wren.run("tgbuild", "build", "-j1")
    assert failed.returncode != 0
    assert "WrenPatterns.td:3:5: error: In P: unknown node type 'set'" in failed.stderr
