"""-gen-global-isel-combiner against llvm-tblgen, and what it redoes after an edit."""

import importlib
import shutil
from pathlib import Path
from random import Random

import pytest

HERE = Path(__file__).parent
STRESS = HERE.parents[2] / "stress"
TARGET = STRESS / "targets" / "Combiners.td"
ACTION = "-gen-global-isel-combiner"
OUTPUTS = {f"{name}.inc": [ACTION, f"-combiners={name}"] for name in ("Early", "Late")}
OUR_QUERIES = ("compile_rules", "grouped", "_run", "output")
COPY = "(match (G_FLIP $d, $x)), (apply (COPY $d, $x))"


def outcome(result):
    return result.returncode, result.stdout, result.stderr


class Stilt:
    """The target, with the real llvm-tblgen at hand for the stub and for comparing."""

    def __init__(self, project, golden, binary):
        self.project = project
        self.golden = golden
        self.settings = {"TGBUILD_LLVM_TBLGEN": binary, "TGBUILD_VERIFY": "never"}
        for path in [TARGET, *HERE.glob("*.td")]:
            shutil.copy(path, project.folder)

    def write(self, text):
        self.project.write("input.td", f'include "Combiners.td"\n{text}\n')

    def run(self, *words):
        return self.project.tblgen(ACTION, *words, **self.settings)

    def compare(self, *words):
        result = self.run(*words)
        assert outcome(result) == outcome(self.golden.reference(ACTION, *words))
        return result

    def build(self, root="rules.td", outputs=OUTPUTS):
        self.project.configure(root, outputs)
        report = self.project.build(**self.settings)
        for name, words in outputs.items():
            assert self.project.read(f"out/{name}") == self.golden.reference(*words, root).stdout
        return report


@pytest.fixture
def stilt(project, golden, tool):
    return Stilt(project, golden, tool("llvm-tblgen-22"))


@pytest.mark.parametrize(
    "words",
    [
        "-combiners=Early",
        "-combiners=Empty",
        "-combiners=Late,Early,Empty",
        "-combiners=Early -gicombiner-debug-cxxpreds",
        "-combiners=Early -gicombiner-debug-typeinfer",
        "-combiners=Early -gicombiner-stop-after-parse",
    ],
)
def test_sound_rules(stilt, words):
    assert stilt.compare(*words.split(), "rules.td").returncode == 0


@pytest.mark.parametrize("combiners", ["Late,Early", "Empty"])
def test_dump_is_printed_and_leaves_the_output_file_empty(stilt, combiners):
    words = [f"-combiners={combiners}", "-gicombiner-stop-after-parse", "rules.td"]
    expected = stilt.compare(*words).stdout
    assert stilt.golden.reference(ACTION, *words, "-o", "theirs.inc").stdout == expected
    for _ in ("computed", "cached"):
        result = stilt.run(*words, "-o", "ours.inc")
        assert (result.returncode, result.stdout) == (0, expected)
        assert stilt.project.read("ours.inc") == stilt.project.read("theirs.inc") == ""


def test_every_faulty_rule_is_reported(stilt):
    assert stilt.compare("-combiners=All", "faults.td").stderr.count("error:") > 150


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("Rule<(match (G_FLIP $d, (? 2))), (apply)>", "Expected record as operator"),
        ("Rule<(match (GIBuiltinInst<>)), (apply)>", "Unimplemented GIBuiltinInst"),
        ("Listed", "does not have a field named `Defs'"),
        (
            "Rule<(match (G_FLIP $d, $x)), (apply (COPY $d, $t), (COPY i32:$t, $t2), "
            "(COPY i32:$t2, $t))>",
            "Operand t was not declared in matcher",
        ),
    ],
)
def test_fault_that_ends_the_run(stilt, rule, message):
    stilt.write(f"def bad : {rule};\ndef C : Combiner<[bad]>;")
    assert message in stilt.compare("-combiners=C", "input.td").stderr


@pytest.mark.parametrize("words", [[], ["-combiners=Late,Absent"]])
def test_wrong_selection(stilt, words):
    result, expected = (
        stilt.run(*words, "rules.td"),
        stilt.golden.reference(ACTION, *words, "rules.td"),
    )
    assert (result.returncode, result.stderr) == (1, expected.stderr)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            'def bad : Rule<(match (G_FLIP $d, untyped:$x)), (apply "go();")>;',
            "type 'untyped' cannot be used in a combine rule",
        ),
        (
            "def none : GICombinePatFrag<(outs root:$r), (ins), []>;"
            'def bad : Rule<(match (none $d)), (apply "go();")>;',
            "'none' has no alternative to match",
        ),
        (
            "def bad : Rule<(match (G_FLIP $d, $x)), (apply (G_HEAP $d, (GIVariadic<> 1)))>;",
            "a number cannot have the type 'GIVariadic<1,0>'",
        ),
        ("def bad : Listed { let Rules = [bad]; }", "combine group 'bad' contains itself"),
    ],
)
def test_input_that_llvm_tblgen_does_not_check(stilt, text, message):
    stilt.write(f"{text}\ndef C : Combiner<[bad]>;")
    result = stilt.run("-combiners=C", "input.td")
    assert result.returncode == 1
    assert result.stderr.startswith("input.td:2:") and f"error: {message}" in result.stderr


@pytest.mark.parametrize("seed", range(3))
def test_generated_rules(stilt, monkeypatch, seed):
    monkeypatch.syspath_prepend(STRESS)
    generated = importlib.import_module("targets.combiners").generate(Random(seed))
    stilt.project.write("input.td", generated.text)
    report = stilt.build("input.td", {f"{n}.inc": call for n, call in enumerate(generated.calls)})
    assert set(report["outputs"].values()) == {"ran"}


def test_combiners_share_their_rules_and_the_stub(stilt):
    stilt.build(outputs={"Early.inc": OUTPUTS["Early.inc"]})
    report = stilt.build()
    assert report["ran"].among("compile_rules", "_run", "output") == {"output"}


def test_edits_to_other_instructions_run_nothing(stilt):
    stilt.build()
    stilt.project.edit("rules.td", '"addw"; }', '"add.w"; }\ndef : GITypeOf<"$x">;')
    stilt.project.edit("rules.td", "def ADDW", "def SUBW : Generic<(ins)>;\ndef ADDW")
    assert stilt.build()["ran"].among(*OUR_QUERIES) == set()


def test_edit_to_a_rule_compiles_its_chunk_alone(stilt):
    many = f"foreach n = 0...199 in def rule#n : Rule<{COPY}>;"
    combiners = [f"def {name} : Combiner<!instances<Rule>()>;" for name in ("Early", "Late")]
    stilt.write("\n".join([many, 'def odd : Rule<(combine (COPY $d, 1), "go();")>;', *combiners]))
    assert stilt.build("input.td")["ran"].get("compile_rules") > 1
    stilt.project.edit("input.td", "go();", "stop();")
    ran = stilt.build("input.td")["ran"]
    assert ran.get("compile_rules") == 1 and ran.among("grouped", "_run") == set()


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("rules.td", "(G_MUL $r, $in, $by)", "(G_SDIV $r, $in, $by)"),
        ("rules.td", "[by_opcode, in_one,", "[in_one, by_opcode,"),
        ("rules.td", "def amount", f"def : Rule<{COPY}>;\ndef amount"),
        (
            "Combiners.td",
            "(ins same0:$a, same0:$b)>;\ndef G_SL",
            "(ins same0:$a, same1:$b)>;\ndef G_SL",
        ),
        (
            "Combiners.td",
            "def G_SINK",
            "def G_ALIEN : GenericInstruction<(outs), (ins)>;\ndef G_SINK",
        ),
        ("Combiners.td", "isFast()", "isQuick()"),
    ],
)
def test_output_follows_an_edit(stilt, name, old, new):
    stilt.build()
    stilt.project.edit(name, old, new)
    assert "_run" not in stilt.build()["ran"]


def test_missing_binary(stilt):
    result = stilt.project.tblgen(ACTION, "-combiners=Early", "rules.td")
    assert result.returncode == 1 and "TGBUILD_LLVM_TBLGEN" in result.stderr


def test_unexpected_output_for_the_stub_delegates(stilt):
    binary = stilt.settings["TGBUILD_LLVM_TBLGEN"]
    stilt.project.write(
        "fork",
        f'#!/bin/sh\ncase "$*" in *StubCombiner*) echo other;; *) exec {binary} "$@";; esac\n',
    )
    (stilt.project.folder / "fork").chmod(0o755)
    stilt.settings["TGBUILD_LLVM_TBLGEN"] = str(stilt.project.folder / "fork")
    assert set(stilt.build()["outputs"].values()) == {"delegated"}
