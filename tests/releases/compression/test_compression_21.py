"""-gen-compress-inst-emitter against llvm-tblgen 21.1."""

import shutil
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ACTION = "-gen-compress-inst-emitter"
WRONG = [
    "(ADD All:$d, All:$a), (ADD All:$d)",
    "(ADD All:$d, All:$a, R0), (S_ADD All:$d, All:$a, R0, R0)",
    "(SWAP All:$d, All:$e), (S_MOVE All:$d, All:$e)",
    "(ADD All:$d, All:$a, 0), (S_MOVE All:$d, All:$a)",
    "(ADD All:$d, All:$a, UP), (S_MOVE All:$d, All:$a)",
    "(ADDI All:$d, All:$a, 0:$n), (S_MOVE All:$d, All:$a)",
    "(ADDI All:$d, R0, 0:$n), (S_ADDI All:$d, 1:$n)",
]


@pytest.fixture
def lark(project):
    shutil.copy(HERE / "rules.td", project.folder)
    return project


def test_rules(lark, golden_21):
    golden_21.check(HERE / "rules.inc", ACTION, "rules.td")


def test_no_rule_left_to_uncompress(project, golden_21):
    source = HERE.parents[1] / "emit/compress_inst/compress-only.td"
    golden_21.check(HERE / "compress-only.inc", ACTION, str(source))


@pytest.mark.parametrize("number", range(len(WRONG)))
def test_wrong_rule(lark, golden_21, number):
    lark.write("case.td", f'include "rules.td"\ndef : CompressPat<{WRONG[number]}>;\n')
    result = golden_21.check(
        HERE / f"wrong-{number}.err", ACTION, "case.td", view=lambda result: result.stderr
    )
    assert result.returncode == 1


def test_only_a_spelling_that_is_looked_up_runs_the_emitter(lark, golden_21):
    lark.configure("rules.td", {"rules.inc": [ACTION]})
    lark.build(TGBUILD_RELEASE="21.1")
    lark.edit("rules.td", 'Register<"up">', 'Register<"upper">')
    assert "output" not in lark.build(TGBUILD_RELEASE="21.1")["ran"]
    assert lark.read("out/rules.inc") == (HERE / "rules.inc").read_text()
    lark.edit("rules.td", 'Register<"down">', 'Register<"lower">')
    lark.edit("rules.td", '"upper"', '"down"')
    result = lark.run("tgbuild", "build", TGBUILD_RELEASE="21.1")
    assert "Register: 'DOWN' is not in register class 'All'" in result.stderr
