"""GlobalISel's selector and combiners as LLVM 21.1 writes them."""

import shutil
from pathlib import Path

import pytest

HERE = Path(__file__).parent / "global_isel"
EMIT = Path(__file__).parents[1] / "emit"
COMBINERS = Path(__file__).parents[2] / "stress/targets/Combiners.td"
SELECTOR = "-gen-global-isel"
COMBINER = "-gen-global-isel-combiner"


@pytest.fixture(autouse=True)
def inputs(golden_21):
    """The inputs are the tests' own, and those of the same backends' tests for 22.1."""
    shared = [COMBINERS, EMIT / "global_isel/Pipit.td", *EMIT.glob("combiner/*.td")]
    for path in [*shared, *HERE.glob("*.td")]:
        shutil.copy(path, golden_21.project.folder)


@pytest.fixture
def settings(tool):
    binary = tool("llvm-tblgen-21")
    return {"TGBUILD_RELEASE": "21.1", "TGBUILD_LLVM_TBLGEN": binary, "TGBUILD_VERIFY": "never"}


def test_selector(golden_21):
    assert golden_21.check(HERE / "selector.inc", SELECTOR, "selector.td").stderr == ""


def test_edited_pattern_is_imported_again_alone(golden_21):
    project = golden_21.project
    filler = "foreach n = 1...600 in def : Pat<(xor GPR:$a, n), (ONE GPR:$a)>;\n"
    project.write("selector.td", project.read("selector.td") + filler)
    project.configure("selector.td", {"selector.inc": [SELECTOR]})
    assert project.build(TGBUILD_RELEASE="21.1")["ran"]["_import_chunk"] > 1
    before = project.read("out/selector.inc")
    project.write("selector.td", project.read("selector.td").replace("-77", "-78"))
    assert project.build(TGBUILD_RELEASE="21.1")["ran"]["_import_chunk"] == 1
    assert project.read("out/selector.inc") == before.replace("-77", "-78") != before


@pytest.mark.parametrize(
    "words",
    [
        "rules.td -combiners=Late,Early,Empty",
        "rules.td -combiners=Early -gicombiner-debug-typeinfer -gicombiner-stop-after-parse",
        "combiner.td -combiners=Signed",
        "faults.td -combiners=All",
    ],
)
def test_combiner(golden_21, settings, words):
    ours = golden_21.project.tblgen(COMBINER, *words.split(), **settings)
    theirs = golden_21.reference(COMBINER, *words.split())
    assert ours.returncode == theirs.returncode == words.startswith("faults")
    assert (ours.stdout, ours.stderr) == (theirs.stdout, theirs.stderr)


def test_combiner_is_native_and_incremental(golden_21, settings):
    project, words = golden_21.project, [COMBINER, "-combiners=Signed"]
    project.configure("combiner.td", {"combiner.inc": words})
    assert list(project.build(**settings)["outputs"].values()) == ["ran"]
    project.write("combiner.td", project.read("combiner.td").replace("-300", "-3"))
    assert project.build(**settings)["ran"].among("compile_rules", "_run") == {"compile_rules"}
    assert project.read("out/combiner.inc") == golden_21.reference(*words, "combiner.td").stdout
