"""-gen-subtarget against llvm-tblgen's output, and what it redoes after an edit."""

import re
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ACTION = "-gen-subtarget"
OUTPUT = "WrenGenSubtargetInfo.inc"
ROOT = "Wren/WrenScheduling.td"


def run_on_tit(project, text):
    project.write("Tit.td", (HERE / "Tit.td").read_text())
    project.write("T.td", f'include "Tit.td"\n{text}')
    return project.tblgen(ACTION, "T.td")


@pytest.mark.parametrize("name", ["costs", "variants", "itineraries", "features", "wide"])
def test_case(golden, name):
    golden.check(HERE / f"{name}.inc", ACTION, "-I", str(HERE), str(HERE / f"{name}.td"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "let SchedModel = SchedMachineModel<> in def : WriteRes<W, []>;",
            "Undefined SchedMachineModel anonymous_\\d+: no processor uses it",
        ),
        (
            "let SchedModel = Big in "
            "{ def X : SchedWriteRes<[]>; def : SchedAlias<W, WriteSequence<[W]>>; }",
            "is defined in terms of itself",
        ),
        (
            "def B : Op<[W, SchedReadVariant<[SchedVar<Otherwise, [W]>]>]>;",
            "mixes reads and writes",
        ),
        ("def B : Op<[WriteSequence<[W], 0x7FFFFFFF>]>;", "Repeat of .* is 2147483647"),
        (
            "let SchedModel = Big in { def P : ProcResource<0x100000000>; "
            "def : ProcResGroup<[P]>; def : WriteRes<W, []>; }",
            "NumUnits of P is 4294967296",
        ),
    ],
)
def test_input_that_llvm_tblgen_cannot_survive_is_located(project, text, message):
    result = run_on_tit(project, f"def W : SchedWrite; def A : Op<[W]>; {text}\n")
    assert result.returncode == 1
    assert re.search(f"T.td:2:\\d+: error: .*{message}", result.stderr)


@pytest.fixture
def wren(project):
    project.add_sample("Wren")
    project.configure(ROOT, {OUTPUT: [ACTION]})
    project.build()
    assert project.read(f"out/{OUTPUT}") == project.golden("Wren", OUTPUT)
    return project


def afresh(project):
    return project.tblgen(ACTION, "-I", "Wren", ROOT, TGBUILD_CACHE_DIR="other").stdout


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("Wren/WrenInstructions.td", "InPlace<48,", "InPlace<47,"),
        ("Wren/WrenPatterns.td", "// Constants.", "def : Pat<(not GPR:$a), (XORI $a, -1)>;"),
    ],
)
def test_unrelated_edit_does_not_run_the_emitter(wren, name, old, new):
    wren.edit(name, old, new)
    ran = wren.build()["ran"]
    assert set(ran) == ran.among("_survey", "_opcode_keys")
    assert wren.read(f"out/{OUTPUT}") == wren.golden("Wren", OUTPUT)


def test_latency_redoes_one_model(wren):
    wren.edit(ROOT, "[NestlingPipe], 17>", "[NestlingPipe], 19>")
    ran = wren.build()["ran"]
    assert ran["descriptors"] == 1
    assert not ran.among("_partition", "inference", "inventory", "closing")
    assert wren.read(f"out/{OUTPUT}") == wren.golden("Wren", OUTPUT).replace("{17,", "{19,")


def test_feature_leaves_the_models_alone(wren):
    wren.edit(ROOT, "[FeatureShort]>", "[FeatureMultiply]>")
    ran = wren.build()["ran"]
    assert ran["processor_table"] == 1
    assert not ran.among("_partition", "_resources", "descriptors", "model_definitions")
    assert wren.read(f"out/{OUTPUT}") == afresh(wren) != wren.golden("Wren", OUTPUT)


def test_new_instruction_joins_the_class_that_its_name_matches(wren):
    wren.edit(ROOT, "def WriteLoad", 'def LDBX : Load<29, "ldbx", load>;\ndef WriteLoad')
    wren.build()
    assert "LDB_LDBU_LDBX_LDW" in wren.read(f"out/{OUTPUT}")
    assert wren.read(f"out/{OUTPUT}") == afresh(wren)
