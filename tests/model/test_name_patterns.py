"""The patterns of `instregex`."""

import re
import shutil
from pathlib import Path

import pytest

from tgbuild.model.scheduling.name_patterns import NameIndex

NAMES = ["VADDrr", "ADD", "ADD8", "ADD16", "ADD16_REV", "ADDADD", "SUB", "SUB_REV", "A.B", "d"]


def matched(pattern):
    return [NAMES[place] for place in NameIndex(NAMES).matches(pattern)]


@pytest.mark.parametrize(
    "pattern",
    [
        "",
        "ADD",
        "ADD$",
        "^ADD(8|16)$",
        "V?ADD(rr|$)",
        "(ADD|SUB)(16)?_REV",
        "ADD[0-9]+$",
        "ADD[^0-9]",
        "(ADD){2}",
        "A(D){1,2}.{0,1}$",
        "A[D]{2,}1",
        ".*_REV$",
        ".*D.*D$",
        ".+[BV]$",
        "(A*)*D",
        "A\\.B",
        "[]A-]..$",
        "SUB|ADD1",
        "ADD$$",
        "(S)^UB",
        "MUL",
    ],
)
def test_agrees_with_re(pattern):
    assert matched(pattern) == [name for name in NAMES if re.match(pattern, name)]


@pytest.mark.parametrize(
    ("pattern", "names"),
    [
        ("ADD[[:digit:]]$", ["ADD8"]),
        ("\\d", ["d"]),
        ("^A(D)\\1$", ["ADD"]),
        ("A(D)\\2$", ["ADD"]),
        ("A(D)\\1$", []),
        ("AD{2}", []),
        ("S^UB$", ["SUB"]),
        ("^ADD8|REV", ["ADD8", "ADD16_REV", "SUB_REV"]),
    ],
)
def test_where_posix_and_llvm_differ_from_re(pattern, names):
    assert matched(pattern) == names


@pytest.mark.parametrize("pattern", ["(ADD", "ADD)", "(ADD|)", "ADD*?", "[A", "[Z-A]", "A{2,1}"])
def test_malformed_pattern_matches_nothing(pattern):
    assert matched(pattern) == []


def subtarget_input(project, pattern):
    shutil.copy(Path(__file__).with_name("instregex.td"), project.folder)
    names = 'include "instregex.td"\ndef ADDrr : Named;\ndef ADDr1 : Named;\n'
    project.write("x.td", f'{names}defm M : Selecting<"{pattern}">;\n')
    return "-gen-subtarget", "x.td"


@pytest.mark.parametrize(
    ("name", "pattern"), [("back-reference", r"^ADD(r)\\1"), ("count-after-prefix", "ADDr{2}")]
)
def test_selection_through_the_program(project, golden, name, pattern):
    def classes(result):
        return "".join(re.findall(r".*ADDr.*\n", result.stdout)) + result.stderr

    path = Path(__file__).with_name(f"instregex-{name}.txt")
    golden.check(path, *subtarget_input(project, pattern), view=classes)


def test_runaway_matching_is_stopped(project):
    result = project.tblgen(*subtarget_input(project, "(" * 9 + "A*" + "){200}" * 9))
    assert result.returncode == 1
    assert "more than the limit" in result.stderr
