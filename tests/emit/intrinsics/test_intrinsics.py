"""The backends for intrinsics against llvm-tblgen, and what an edit makes them do again."""

import os
import shutil
from pathlib import Path

import pytest

HERE = Path(__file__).parent
CLASSES = HERE.parents[2] / "stress/targets/intrinsic_classes.td"
ENUMS, IMPLEMENTATION = "-gen-intrinsic-enums", "-gen-intrinsic-impl"
OUTPUTS = {
    "general.inc": [ENUMS],
    "kite.inc": [ENUMS, "-intrinsic-prefix=kite"],
    "owl.inc": [ENUMS, "-intrinsic-prefix=owl"],
    "implementation.inc": [IMPLEMENTATION],
}
TABLES = """function_name_table overload_table signature_tables attribute_tables argument_printers
builtin_tables""".split()


@pytest.fixture
def kite(project):
    for path in (CLASSES, HERE / "kite.td"):
        shutil.copy(path, project.folder)
    return project


@pytest.fixture
def with_llvm(tool):
    return {"TGBUILD_LLVM_TBLGEN": tool("llvm-tblgen-22"), "TGBUILD_VERIFY": "never"}


@pytest.fixture
def rebuild(kite, golden, with_llvm):
    """Builds outputs from `kite.td`, compares them with llvm-tblgen's, and gives the report."""

    def build(outputs=OUTPUTS):
        kite.configure("kite.td", outputs)
        report = kite.build(**with_llvm)
        assert "delegated" not in report["outputs"].values()
        for name, words in outputs.items():
            assert kite.read(f"out/{name}") == golden.reference(*words, "kite.td").stdout
        return report

    return build


@pytest.mark.parametrize("name", ["general.inc", "kite.inc"])
def test_enums(kite, golden, name):
    golden.check(HERE / name, *OUTPUTS[name], "kite.td")


@pytest.mark.parametrize(
    "text",
    [
        "",
        'def int_kite_a : Intrinsic<"kite", [Throws]>, InClang<"a">;',
        'foreach n = 1...700 in def int_kite_#n : Intrinsic<"kite"> '
        f'{{ let LLVMName = "llvm.kite.{"long" * 25}" # n; }}',
        'def int_a_a : Intrinsic<"a">; def int_a_b_a : Intrinsic<"a.b">;'
        'def int_a_c : Intrinsic<"a">;',
    ],
    ids=["none", "only a target's", "too long for a literal", "a target in two runs"],
)
def test_implementation_at_the_edges(kite, rebuild, text):
    kite.write("kite.td", f'include "{CLASSES.name}"\n{text}\n')
    report = rebuild({"implementation.inc": [IMPLEMENTATION, "-long-string-literals=0"]})
    assert list(report["outputs"].values()) == ["ran"]


def test_edits_redo_only_what_they_reach(kite, rebuild):
    assert set(rebuild()["outputs"].values()) == {"ran"}
    for old, new, table in [
        ("Align<1, 16>", "Align<1, 32>", "attribute_tables"),
        ("[200, 2, 3, 8]", "[200, 2, 3, 9]", "signature_tables"),
        ('"_Lock"', '"_Latch"', "builtin_tables"),
        ('"show"', '"print"', "argument_printers"),
    ]:
        kite.edit("kite.td", old, new)
        ran = rebuild()["ran"]
        assert (ran.get("output"), ran.get("intrinsic_columns"), ran.get(table)) == (1, 1, 1)
        assert ran.among(*TABLES, "_enum_rows", "target_runs", "_run") == {table}

    kite.edit("kite.td", "foreach", "\nforeach")
    assert rebuild()["ran"] == {"_enum_rows": 1, "output": 1}

    kite.edit("kite.td", "8...11", "8...12")
    report = rebuild()
    assert report["ran"].get("output") == 3  # All but the enums of `kite`.
    assert (report["ran"].get("_enum_rows"), report["ran"].get("intrinsic_columns")) == (1, 1)


WRONG = {
    "duplicate builtin": 'def int_kite_z : Intrinsic<"kite">, InMicrosoft<"_Lock">;',
    "duplicate name": 'def int_z : Intrinsic<""> { let LLVMName = "llvm.stop"; }',
    "needless name and wrong prefix": 'def int_z : Intrinsic<"a"> { let LLVMName = "llvm.z"; }',
    "printers": 'def int_z : Intrinsic<"", [ArgInfo<1, [ImmArgPrinter<"f">]>, ArgInfo<1, []>]>;',
    "unknown detail": 'def odd : Detail; def int_z : Intrinsic<"", [ArgInfo<1, [odd]>]>;',
    "unset property": 'def int_z : Intrinsic<"", [?]>;',
    "unknown node property": "def odd : SDNodeProperty;"
    'def int_z : Intrinsic<""> { let Properties = [odd]; }',
    "too many long signatures": "foreach n = 1...130 in "
    'def int_z#n : Intrinsic<"", [], TypeInfoGen<!listconcat(!listsplat(99, 255), [n])>>;',
}


@pytest.mark.parametrize("title", WRONG)
def test_wrong_input(kite, golden, with_llvm, title):
    kite.write("case.td", f'include "kite.td"\n{WRONG[title]}\n')
    result = kite.tblgen(IMPLEMENTATION, "case.td", **with_llvm)
    assert result.returncode == 1
    assert result.stderr == golden.reference(IMPLEMENTATION, "case.td").stderr


def test_unknown_target(kite, golden):
    words = [ENUMS, "-intrinsic-prefix=hawk", "kite.td"]
    result = golden.check(HERE / "unknown.err", *words, view=lambda result: result.stderr)
    assert result.returncode == 1


def test_type_code_that_is_no_byte(kite, with_llvm):
    """llvm-tblgen writes outside an array here."""
    kite.edit("kite.td", "IIT_Base<200>", "IIT_Base<256>")
    result = kite.tblgen(IMPLEMENTATION, "kite.td", **with_llvm)
    assert result.returncode == 1
    assert result.stderr.startswith("kite.td:7:5: error: The Number of 'IIT_Byte' is 256")


def test_implementation_needs_a_binary(kite):
    result = kite.tblgen(IMPLEMENTATION, "kite.td")
    assert result.returncode == 1
    assert "TGBUILD_LLVM_TBLGEN" in result.stderr


def test_unexpected_output_for_the_stub_delegates(kite, with_llvm):
    real = with_llvm["TGBUILD_LLVM_TBLGEN"]
    kite.write("other", f'#!/bin/sh\n"{real}" "$@" | sed s/BitSize/Width/\n')
    os.chmod(kite.folder / "other", 0o755)
    kite.configure("kite.td", {"implementation.inc": [IMPLEMENTATION]})
    report = kite.build(**with_llvm | {"TGBUILD_LLVM_TBLGEN": str(kite.folder / "other")})
    assert list(report["outputs"].values()) == ["delegated"]
    assert "llvm.kite.load" in kite.read("out/implementation.inc")
