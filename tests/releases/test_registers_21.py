"""The register and subtarget backends of LLVM 21.1."""

from pathlib import Path

import pytest

CASES = Path(__file__).parent / "registers21"
SUBTARGET_CASES = Path(__file__).parent.parent / "emit/subtarget"
MISTAKES = {
    "claimed": (
        "-gen-subtarget",
        "let SchedModel = Model in def Again : WriteRes<Plain, []>;",
    ),
    "unset": ("-gen-subtarget", "def Dull : SubtargetFeature<?>;"),
    "combined": (
        "-gen-subtarget",
        "def Both : SchedWriteVariant<[SchedVar<FeatureSchedPredicate<Wide>, [Plain]>]>;\n"
        "let SchedModel = Model in def : InstRW<[Both], (instrs HOOT)>;",
    ),
    "unconditional": ("-gen-register-info", "def Vague : Predicate<?>; def M : HwMode<[Vague]>;"),
}


@pytest.fixture
def owl(project):
    project.write("Owl.td", (CASES / "Owl.td").read_text())
    return project


@pytest.mark.parametrize("action", ["register-info", "subtarget", "target-features"])
def test_output(owl, golden_21, action):
    assert golden_21.check(CASES / f"{action}.inc", f"-gen-{action}", "Owl.td").returncode == 0


def test_itineraries(golden_21):
    def constants(result):
        return result.stdout[result.stdout.index("// Functional") :].partition("extern")[0]

    arguments = ["-I", str(SUBTARGET_CASES), str(SUBTARGET_CASES / "itineraries.td")]
    golden_21.check(CASES / "itineraries.inc", "-gen-subtarget", *arguments, view=constants)


@pytest.mark.parametrize("name", MISTAKES)
def test_diagnostic(owl, golden_21, name):
    action, text = MISTAKES[name]
    owl.write("x.td", f'include "Owl.td"\n{text}\n')
    result = golden_21.check(CASES / f"{name}.err", action, "x.td", view=lambda run: run.stderr)
    assert result.returncode == 1


def test_a_number_that_the_enum_skips_is_a_located_error(owl, golden_21):
    text = 'let Value = 300 in def odd : ValueType<8, "i8">;\n'
    owl.write("x.td", f'include "Owl.td"\n{text}def C : RegisterClass<"", [odd], 8, (add A)>;')
    result = owl.tblgen("-gen-register-info", "x.td", TGBUILD_RELEASE="21.1")
    assert result.returncode == 1
    assert result.stderr.startswith("x.td:2:24: error: 300 is not the number of one of LLVM's")


def test_an_edit_redoes_one_table_of_the_one_file(owl, golden_21):
    owl.configure("Owl.td", {"R.inc": ["-gen-register-info"]})
    owl.build(TGBUILD_RELEASE="21.1")
    owl.edit("Owl.td", "CopyCost = 300", "CopyCost = 301")
    ran = owl.build(TGBUILD_RELEASE="21.1")["ran"]
    assert ran.among("_class_descriptors", "enums_file", "class_hierarchy") == {
        "_class_descriptors"
    }
    expected = (CASES / "register-info.inc").read_text().replace(", 300, true", ", 301, true")
    assert owl.read("out/R.inc") == expected
    assert [path.name for path in (owl.folder / "out").glob("*.inc")] == ["R.inc"]


def test_every_target_needs_the_limit_on_intrinsics_results(owl, golden_21):
    owl.edit("include/Prelude.td", "IIT_RetNumbers", "unrelated")
    arguments = ["-gen-subtarget", "Owl.td"]
    golden_21.check(CASES / "unlimited.err", *arguments, view=lambda run: run.stderr)
