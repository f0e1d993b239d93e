"""The three backends for TargetParser against llvm-tblgen, and when they run again."""

import shutil
from pathlib import Path

import pytest

HERE = Path(__file__).parent
CLASSES = HERE.parents[2] / "stress/targets/processor_classes.td"
AARCH64 = ["-gen-arm-target-def", "-DWITH_ARCHITECTURES"]
OUTPUTS = {
    "riscv.inc": ["-gen-riscv-target-def"],
    "arm.inc": ["-gen-arm-target-def"],
    "aarch64.inc": AARCH64,
    "features.inc": ["-gen-target-features"],
}


@pytest.fixture
def kite(project):
    for path in (CLASSES, HERE / "kite.td"):
        shutil.copy(path, project.folder)
    return project


@pytest.mark.parametrize("name", OUTPUTS)
def test_output(kite, golden, name):
    golden.check(HERE / name, *OUTPUTS[name], "kite.td")


def test_input_without_extensions(project, golden):
    project.write("empty.td", "")
    golden.check(HERE / "empty.inc", "-gen-riscv-target-def", "empty.td")


def test_only_edits_to_what_is_shown_run_anything(kite):
    kite.configure("kite.td", OUTPUTS)
    kite.build()
    unrelated = 'def : Predicate<"renumbers">;\ndef R0 : Register<"r0">;\n'
    kite.edit("kite.td", "def Kite", unrelated + "def Kite")
    kite.edit("include/Scheduling.td", "IssueWidth = -1", "IssueWidth = 2")
    assert kite.build()["ran"] == {}
    kite.edit("kite.td", '"xkite", 3, 0', '"xkite", 4, 0')
    assert kite.build()["ran"] == {"output": 1}
    for name in OUTPUTS:
        expected = (HERE / name).read_text().replace("xkite3", "xkite4").replace("{3, 0", "{4, 0")
        assert kite.read(f"out/{name}") == expected


WRONG = {
    "profile": 'def Odd : Architecture64<8, 1, "m">;',
    "alias of nothing": 'def : ProcessorAlias<"a", "b">;',
    "alias that is a processor": 'def : ProcessorAlias<"generic", "big">;',
    "alias twice": 'def : ProcessorAlias<"large", "generic">;',
    "no architecture": 'def : ProcessorModel<"p", [Float]>;',
    "two architectures": 'def : ProcessorModel<"p", [Later, HasV8_0aOps]>;',
    "extension twice": 'def : ProcessorModel<"p", [Later, Float, Float]>;',
    "implied but no default": 'def Odd : Architecture64<9, 3, "a", [Later], [Vector]>;\n'
    'def : ProcessorModel<"p", [Odd]>;',
    "two targets": "def Second : Target;",
    "too many features": 'foreach n = 1...384 in def F#n : Feature<"f">;',
}


def messages(result):
    lines = result.stderr.splitlines(keepends=True)
    return f"status {result.returncode}\n" + "".join(line for line in lines if "error: " in line)


@pytest.mark.parametrize("title", WRONG)
def test_wrong_input(kite, golden, tool, title):
    tool("llvm-tblgen-22")
    kite.write("case.td", f'include "kite.td"\n{WRONG[title]}\n')
    words = ["-gen-target-features"] if title in ("two targets", "too many features") else AARCH64
    result = kite.tblgen(*words, "case.td")
    assert result.returncode == 1
    assert messages(result) == messages(golden.reference(*words, "case.td"))


def test_generic_processor_without_its_architecture(kite):
    """llvm-tblgen crashes here."""
    kite.write("case.td", 'include "processor_classes.td"\ndef : ProcessorModel<"generic", []>;\n')
    assert messages(kite.tblgen(*AARCH64, "case.td")) == (
        "status 1\ncase.td:2:1: error: The processor 'generic' needs a def named 'HasV8_0aOps'\n"
    )
