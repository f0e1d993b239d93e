"""Small patterns, against what llvm-tblgen 22 makes of them.

A scenario is a name, the defs to add to Plover.td, and after `---` the expected lines.
"""

import re
from pathlib import Path

import pytest


class Scenario:
    """To the `golden` fixture it is a file that holds just the expected lines."""

    def __init__(self, path, name):
        self.path = path
        self.layout = re.compile(rf"(?ms)^=== {re.escape(name)}\n(.*?)^---\n(.*?)(?=^=== |\Z)")

    def source(self):
        return self.layout.search(self.path.read_text())[1]

    def read_bytes(self):
        return self.layout.search(self.path.read_text())[2].encode()

    def write_bytes(self, expected):
        text = self.path.read_text()
        start, end = self.layout.search(text).span(2)
        self.path.write_text(text[:start] + expected.decode() + text[end:])


def scenarios(file_name):
    path = Path(__file__).parent / file_name
    names = re.findall(r"(?m)^=== (.*)", path.read_text())
    return [pytest.param(Scenario(path, name), id=name) for name in names]


def select(plover, source):
    plover.write("case.td", 'include "Plover.td"\n' + source)
    return plover.tblgen("-gen-dag-isel", "case.td")


def check(golden, scenario, view):
    golden.project.write("case.td", 'include "Plover.td"\n' + scenario.source())
    return golden.check(scenario, "-gen-dag-isel", "case.td", view=view)


def typed_trees(result):
    return "".join(re.findall(r"// ((?:Src|Dst): .*\n)", result.stdout))


def diagnostics(result):
    lines = re.findall(r".*(?:error|warning|note): .*", result.stderr)
    return "".join(line.removeprefix("include/") + "\n" for line in lines)


@pytest.mark.parametrize("scenario", scenarios("typing.txt"))
def test_typed_patterns(plover, golden, scenario):
    result = check(golden, scenario, typed_trees)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("scenario", scenarios("diagnostics.txt"))
def test_diagnostics(plover, golden, scenario):
    result = check(golden, scenario, diagnostics)
    assert result.returncode == ("error: " in diagnostics(result))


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
        ('def n : SDNode<"N", SDTypeProfile<-1, 0>>; def : Pat<(n), (ONE R0)>;', "NumResults"),
        (
            'def C : ComplexPattern<i32, -1, "f">; def : Pat<(ctpop C:$a), (ONE $a)>;',
            "NumOperands of 'C' is 4294967295, more than the limit",
        ),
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
