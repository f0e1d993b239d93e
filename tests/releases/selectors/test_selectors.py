"""The instruction selectors against llvm-tblgen 21, and what they redo after an edit."""

import shutil
from pathlib import Path

import pytest

HERE = Path(__file__).parent
TESTS = HERE.parent.parent
RELEASE = {"TGBUILD_RELEASE": "21.1"}


@pytest.fixture
def targets(golden_21):
    shared = [TESTS / "emit/dag_isel/Finch.td", TESTS / "model/patterns/Plover.td"]
    for source in [*shared, *HERE.glob("*.td")]:
        shutil.copy(source, golden_21.project.folder)
    return golden_21.project


def table(result):
    """From the table's declaration to the end of the histogram."""
    return result.stdout.partition("  static const ")[2].partition("  #undef")[0]


def diagnostics(result):
    """Without the last line, which has the program's name."""
    return "".join(result.stderr.splitlines(keepends=True)[:-1])


@pytest.mark.parametrize(
    ("source", "options", "expected"),
    [
        ("table.td", [], "table.inc"),
        ("table.td", ["-omit-comments"], "table-bare.inc"),
        ("pointers.td", [], "pointers.inc"),
    ],
)
def test_matcher_table(targets, golden_21, source, options, expected):
    result = golden_21.check(HERE / expected, "-gen-dag-isel", *options, source, view=table)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("action", "source", "expected"),
    [
        ("-gen-fast-isel", "pointers.td", "pointers-fast.inc"),
        ("-gen-fast-isel", "narrow.td", "narrow.inc"),
        ("-gen-sd-node-info", "nodes.td", "nodes.inc"),
        ("-gen-sd-node-info", "Plover.td", "no-nodes.inc"),
    ],
)
def test_whole_output(targets, golden_21, action, source, expected):
    assert golden_21.check(HERE / expected, action, source).returncode == 0


MISTAKES = {
    "stray-set": "def P : Pat<(set R1, (ctpop R:$a)), (ONE $a)>;",
    "wide-default": "def wide : OperandWithDefaultOps<i8, (ops (i32 1), (i8 256))>;",
}


@pytest.mark.parametrize("name", MISTAKES)
def test_diagnostics(targets, golden_21, name):
    targets.write("case.td", f'include "Plover.td"\n{MISTAKES[name]}\n')
    result = golden_21.check(HERE / f"{name}.txt", "-gen-fast-isel", "case.td", view=diagnostics)
    assert result.returncode == 1


def rebuild(project, old, new):
    """Edit table.td between two builds, check the bytes, and give what ran in the second."""
    project.configure("table.td", {"T.inc": ["-gen-dag-isel"]})
    project.build(**RELEASE)
    project.edit("table.td", old, new)
    ran = project.build(**RELEASE)["ran"]
    cache = str(project.folder / "empty-cache")
    uncached = project.tblgen("-gen-dag-isel", "table.td", TGBUILD_CACHE_DIR=cache, **RELEASE)
    assert project.read("out/T.inc") == uncached.stdout
    return ran


def test_edited_pattern_leaves_the_other_branches_cached(targets):
    ran = rebuild(targets, "-65", "-66")
    assert (ran["chunk_matchers"], ran["factored_branches"]) == (1, 1)
    assert "OPC_CheckChild1Integer, 5|128,1/*133*/, \n" in targets.read("out/T.inc")


def test_matchers_do_not_depend_on_the_values_of_named_enumerators(targets):
    targets.edit("table.td", "Only229))", "Only201))")
    targets.edit("table.td", "Only229)", "Only202)")
    ran = rebuild(targets, "n = 100...229", "n = 110...229")
    assert not ran.among("chunk_matchers", "factored_branches")


def test_enumerator_that_becomes_small_gets_its_name(targets):
    rebuild(targets, "n = 100...229", "n = 110...229")
    assert "OPC_EmitStringInteger32, Finch::Only229RegClassID," in targets.read("out/T.inc")
