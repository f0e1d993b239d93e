"""The patterns of `instregex`."""

import re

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
        "AD{1,2}.{0,1}$",
        "AD{2,}1",
        ".*_REV$",
        ".*D.*D$",
        ".+[BV]$",
        "(A*)*D",
        "A\\.B",
        "[]A-]..$",
        "SUB|ADD1",
        "ADD$$",
        "S^UB",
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
        ("^ADD8|REV", ["ADD8", "ADD16_REV", "SUB_REV"]),
    ],
)
def test_where_posix_and_llvm_differ_from_re(pattern, names):
    assert matched(pattern) == names


@pytest.mark.parametrize("pattern", ["(ADD", "ADD)", "(ADD|)", "ADD*?", "[A", "[Z-A]", "A{2,1}"])
def test_malformed_pattern_matches_nothing(pattern):
    assert matched(pattern) == []
