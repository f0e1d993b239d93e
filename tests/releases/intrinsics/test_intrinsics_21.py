"""The backends for intrinsics and for TargetParser against llvm-tblgen 21.1."""

import shutil
from pathlib import Path

import pytest

HERE = Path(__file__).parent
CLASSES = HERE.parents[2] / "stress/targets"
PROCESSORS = HERE.parents[1] / "emit/target_parser"
ENUMS, IMPLEMENTATION = "-gen-intrinsic-enums", "-gen-intrinsic-impl"
OUTPUTS = {
    "general.inc": [ENUMS],
    "kite.inc": [ENUMS, "-intrinsic-prefix=kite"],
    "implementation.inc": [IMPLEMENTATION],
}


@pytest.fixture
def kite(project):
    for path in (CLASSES / "intrinsic_classes.td", HERE / "kite.td"):
        shutil.copy(path, project.folder)
    return project


@pytest.fixture
def with_llvm(tool):
    binary = tool("llvm-tblgen-21")
    return {"TGBUILD_LLVM_TBLGEN": binary, "TGBUILD_VERIFY": "never", "TGBUILD_RELEASE": "21.1"}


@pytest.mark.parametrize("name", ["general.inc", "kite.inc"])
def test_enums(kite, golden_21, name):
    assert golden_21.check(HERE / name, *OUTPUTS[name], "kite.td").stderr == ""


def test_edits_redo_only_what_they_reach(kite, golden_21, with_llvm):
    def rebuild():
        report = kite.build(**with_llvm)
        assert "delegated" not in report["outputs"].values()
        for name, words in OUTPUTS.items():
            assert kite.read(f"out/{name}") == golden_21.reference(*words, "kite.td").stdout
        return report

    kite.configure("kite.td", OUTPUTS)
    assert set(rebuild()["outputs"].values()) == {"ran"}
    kite.edit("kite.td", "Align<1, 16>", "Align<1, 2>")
    ran = rebuild()["ran"]
    assert (ran.get("output"), ran.get("intrinsic_columns")) == (1, 1)
    assert ran.among("attribute_switch", "function_name_table", "_run") == {"attribute_switch"}
    kite.edit("kite.td", "def int_stop", "\ndef int_stop")
    assert rebuild()["ran"] == {}


WRONG = {
    "later flag": 'def int_z : Intrinsic<"", [IntrNoCreateUndefOrPoison]>;',
    "later location": 'def int_z : Intrinsic<"", [IntrRead<[TargetMem0]>]>;',
    "printer": 'def int_z : Intrinsic<"", [ArgInfo<1, []>]>;',
    "too many cases": 'foreach n = 1...256 in def int_z#n : Intrinsic<"", [Align<1, n>]>;',
    "too many sets": "defvar flags = [IntrNoSync, IntrNoFree, IntrCold, IntrNoMerge, IntrStrictFP,"
    "IntrConvergent, IntrNoCallback, IntrNoDuplicate]; foreach n = 0...255 in def int_z#n : "
    'Intrinsic<"", flags[!filter(at, !range(8), !and(n, !shl(1, at)))]>;',
}


@pytest.mark.parametrize("title", WRONG)
def test_wrong_input(kite, golden_21, with_llvm, title):
    kite.write("case.td", f'include "kite.td"\n{WRONG[title]}\n')
    result = kite.tblgen(IMPLEMENTATION, "case.td", **with_llvm)
    assert result.returncode == 1
    assert result.stderr == golden_21.reference(IMPLEMENTATION, "case.td").stderr


@pytest.mark.parametrize(
    ("path", "words"),
    [
        (PROCESSORS / "riscv.inc", ["-gen-riscv-target-def"]),
        (HERE / "aarch64.inc", ["-gen-arm-target-def", "-DWITH_ARCHITECTURES"]),
        (HERE / "features.inc", ["-gen-target-features"]),
    ],
    ids=["the same as in 22.1", "aarch64", "features"],
)
def test_target_parser(project, golden_21, path, words):
    for source in (CLASSES / "processor_classes.td", PROCESSORS / "kite.td"):
        shutil.copy(source, project.folder)
    golden_21.check(path, *words, "kite.td")


def test_results_are_limited_by_a_global_list(kite):
    def build():
        return kite.run("tgbuild", "build", TGBUILD_RELEASE="21.1")

    three = 'def t : LLVMType; def int_z : Intrinsic<""> { let RetTypes = [t, t, t]; }\n'
    kite.write("case.td", f'include "kite.td"\n{three}')
    kite.configure("case.td", {"general.inc": [ENUMS]})
    assert "can only return upto 2 values, 'int_z' returns 3 values" in build().stderr
    kite.edit("intrinsic_classes.td", "!range(3)", "!range(4)")
    assert build().returncode == 0
    assert "// llvm.z\n" in kite.read("out/general.inc")
    kite.edit("intrinsic_classes.td", "!range(4)", "!range(2)")
    assert "can only return upto 1 values" in build().stderr
    kite.edit("intrinsic_classes.td", "!range(2)", "2")
    assert "error: unable to find 'IIT_RetNumbers' list" in build().stderr
