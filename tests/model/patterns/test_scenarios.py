"""Small patterns, against what llvm-tblgen 22 makes of them.

A scenario is a name, the defs to add to Plover.td, and after `---` the expected lines.
"""

import re
from pathlib import Path

import pytest


def scenarios(file_name):
    text = (Path(__file__).parent / file_name).read_text()
    for scenario in re.split(r"^=== ", text, flags=re.MULTILINE)[1:]:
        name, body = scenario.split("\n", 1)
        source, expected = body.split("---\n")
        yield pytest.param(source, expected.splitlines(), id=name)


def select(plover, source):
    plover.write("case.td", 'include "Plover.td"\n' + source)
    return plover.tblgen("-gen-dag-isel", "case.td")


@pytest.mark.parametrize(("source", "expected"), list(scenarios("typing.txt")))
def test_typed_patterns(plover, source, expected):
    result = select(plover, source)
    assert (result.returncode, result.stderr) == (0, "")
    assert re.findall(r"// ((?:Src|Dst): .*)", result.stdout) == expected


@pytest.mark.parametrize(("source", "expected"), list(scenarios("diagnostics.txt")))
def test_diagnostics(plover, source, expected):
    result = select(plover, source)
    said = [
        line for line in result.stderr.splitlines() if re.search("(error|warning|note): ", line)
    ]
    assert [line.removeprefix("include/") for line in said] == expected
    assert result.returncode == any("error: " in line for line in expected)


def test_unguessed_flags_have_to_be_declared(plover):
    plover.edit("include/Instructions.td", "Properties = true", "Properties = false")
    result = select(plover, "def P : Pat<(ctpop R:$a), (ONE $a)>;\n")
    assert result.returncode == 1
    assert "Plover.td:32:5: error: Can't infer mayLoad from patterns\ndef TWO" in result.stderr
    assert "\ndef ONE" not in result.stderr


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def f : PatFrag<(ops), (f)>;", "Pattern fragment 'f' contains itself!"),
        ("def P : Pat<(i32), (ONE R0)>;", "Type cast only takes one operand!"),
        ('def P : Pat<(ctpop "x"), (ONE R0)>;', "Pattern has unexpected init kind!"),
        ("def X : Inst<(outs R:$d), (ins), [(set)]>;", "set requires operands!"),
        ("def X : Inst<(outs), (ins), [(set R:$e, 1)]>;", "'e' set but does not appear"),
    ],
)
def test_input_that_crashes_llvm_gets_a_located_error(plover, source, message):
    result = select(plover, source + "\n")
    assert result.returncode == 1
    assert re.search(r"case\.td:2:5: error: .*" + re.escape(message), result.stderr)
