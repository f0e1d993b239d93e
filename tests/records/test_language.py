"""The language, against what llvm-tblgen 22.1 printed for the inputs in cases/."""

from pathlib import Path

import pytest

CASES = Path(__file__).parent / "cases"


def transcript(result):
    """Without the statistics of llvm-tblgen's own memory, which end the detailed records."""
    printed = result.stdout.partition(f"\n{'-' * 20} Memory Allocation Stats")[0]
    return printed + (result.stderr and f"stderr:\n{result.stderr}")


@pytest.mark.parametrize("case", sorted(CASES.glob("*.td")), ids=lambda path: path.stem)
def test_case(project, golden, evaluations, case):
    project.write(case.name, case.read_bytes())
    action = case.read_text().splitlines()[0].removeprefix("// args: ")
    result = golden.check(case.with_suffix(".out"), action, case.name, view=transcript)
    assert result.returncode == int("error:" in result.stderr)
    assert evaluations.incremental(case.name) == evaluations.from_nothing(case.name)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("def a { int X = 1 }", "1:19: error: expected ';' after declaration"),
        ("def a : B;", "1:9: error: Couldn't find class 'B'"),
        ('def a { int X = "s"; }', "1:17: error: Field 'X' of type 'int' is incompatible"),
        ("def a; def a;", "1:12: error: def already exists: a"),
        ("let X = 1 in {\ndef a {", "2:8: error: Unknown token when expecting a type"),
        ("let X = 1 in {", "1:15: error: expected '}' at end of top level let command"),
        ("}", "1:1: error: Unexpected token at top level"),
        ('def a { string S = "open; }', "1:21: error: end of file in string literal"),
        ('include "x.td"', "error: 'x.td' includes itself"),
        ('include "gone.td"', "1:9: error: could not find include file 'gone.td'"),
        ("#ifdef A\ndef a;", "error: reached EOF without matching #endif"),
        # llvm-tblgen crashes, hangs or names no place on these.
        ("defvar x = !div(1, 0);", "1:1: error: Illegal operation: division by zero"),
        ('defvar x = !subst("", "a", "b");', "1:1: error: !subst cannot replace the empty string"),
        ("class A<list<int> l> { int H = !head(l); } def a : A<[]>;", "!head of an empty list"),
        ("class A { bits<2> B; let B{5} = 1; }", "1:26: error: Cannot set bit #5 of 'B'"),
        ("class A; class B : A; class A : B;", "error: Class 'A' derives from itself"),
        ('defvar x = !match("a", "(");', "1:1: note: while evaluating this statement"),
    ],
)
def test_errors_have_a_place(project, text, message):
    project.write("x.td", text)
    result = project.tblgen("-null-backend", "x.td")
    assert result.returncode == 1
    assert message in result.stderr
    assert "^" in result.stderr


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("class Register; def a : Regster;", "Register"),
        ("def stack_pointer; defvar x = stack_ponter;", "stack_pointer"),
        ("class A { int Latency; } def a : A { let latency = 1; }", "Latency"),
        ("def a { int Size = 1; } defvar x = a.Sise;", "Size"),
        ("multiclass Loads { def a; } defm x : Load;", "Loads"),
    ],
)
def test_a_misspelt_name_gets_a_note(project, text, hint):
    project.write("x.td", text)
    assert f"note: did you mean '{hint}'?\n" in project.tblgen("x.td").stderr


def test_cond_over_open_bits_does_not_crash(project):
    project.write(
        "x.td",
        "class S<bit w> { bits<3> l; bits<3> F = !cond(w : {1, l{2}, l{0}}, true : 5); }\n"
        "def narrow : S<0>;",
    )
    assert "bits<3> F = { 1, 0, 1 };" in project.tblgen("x.td").stdout


def test_files_as_people_save_them(project):
    text = '\ufeff// é\r\ninclude "an include é.td"\r\n'
    text += 'def a {\tcode C = [{x\r\ny}]; string S = "é"; }\r\n'
    project.write("a folder/x.td", text)
    project.write("a folder/an include é.td", "\ufeff#ifndef G\r\n#define G\r\ndef b;\r\n#endif")
    printed = project.tblgen("a folder/x.td", "-I", "a folder").stdout
    assert printed.endswith('def a {\n  code C = [{x\r\ny}];\n  string S = "é";\n}\ndef b {\n}\n')


def test_directives_and_includes_may_split_a_statement(project, evaluations):
    project.write("body.td", "int Y = 2;")
    text = 'def a {\n#ifdef NO\nint X = 0;\n#else\nint X = 1;\n#endif\ninclude "body.td"\n}\n'
    project.write("x.td", text + "if 0 then def b;\n#define M\nelse def c;\n")
    assert evaluations.incremental("x.td").defs == "a {\n  int X = 1;\n  int Y = 2;\n}\nc {\n}\n"
    project.write("body.td", "int Y = 3;")
    assert "int Y = 3;" in evaluations.incremental("x.td").defs
    assert evaluations.statements == 1
