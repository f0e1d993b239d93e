"""-gen-macro-fusion-pred against llvm-tblgen's output, and when it runs again."""

from pathlib import Path

import pytest

HERE = Path(__file__).parent
ACTION = "-gen-macro-fusion-pred"
OUTPUT = "WrenGenMacroFusion.inc"
ROOT = "Wren/WrenInstrInfo.td"


def test_tests_of_either_side(project, golden):
    project.add_sample("Wren")
    golden.check(HERE / "sides.inc", ACTION, "-I", "Wren", str(HERE / "sides.td"))


@pytest.fixture
def wren(project):
    return project.with_built_sample(ROOT, {OUTPUT: [ACTION]})


def test_unrelated_edit_runs_nothing(wren):
    wren.edit(ROOT, "CheckImmOperand<2, 0>", "CheckImmOperand<2, 1>")
    assert wren.build()["ran"] == {}
    assert wren.read(f"out/{OUTPUT}") == wren.golden("Wren", OUTPUT)


def test_changed_condition_is_followed(wren):
    wren.edit(ROOT, "CheckImmOperandLT<2, 4>", "CheckImmOperandLT<2, 5>")
    assert wren.build()["ran"] == {"output": 1}
    assert wren.read(f"out/{OUTPUT}") == wren.golden("Wren", OUTPUT).replace("< 4", "< 5")
