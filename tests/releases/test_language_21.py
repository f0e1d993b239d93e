"""The language as LLVM 21.1 has it."""

from pathlib import Path

import pytest

CASES = Path(__file__).parent / "language21"


def test_operators(golden_21):
    golden_21.check(CASES / "operators.out", str(CASES / "operators.td"))


@pytest.mark.parametrize(
    ("value", "having", "lacking"),
    [
        ("!getop((op))", "21.1", "22.1"),
        ("!setop((op), op)", "21.1", "22.1"),
        ("!getdagopname((op:$a))", "22.1", "21.1"),
        ('!setdagopname((op), "a")', "22.1", "21.1"),
    ],
)
def test_one_cache_keeps_the_operators_of_two_releases_apart(project, value, having, lacking):
    project.write("x.td", f"def op;\ndefvar x = {value};\n")
    assert project.tblgen("-null-backend", "x.td", TGBUILD_RELEASE=having).returncode == 0
    result = project.tblgen("-null-backend", "x.td", TGBUILD_RELEASE=lacking)
    assert result.returncode == 1
    assert result.stderr.startswith("x.td:2:12: error: unknown operator\n")
    assert "x.td:2:12: error: Unknown or reserved token when parsing a value" in result.stderr
