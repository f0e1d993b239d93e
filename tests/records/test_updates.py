"""An edit evaluates the statements that it reaches, and no others."""

from pathlib import Path

import pytest

LANGUAGE = (Path(__file__).parent / "language.td").read_text()


@pytest.mark.parametrize(
    ("old", "new", "statements"),
    [
        ("def : Box<1>;\ndef :", "def : Box<1>; // A comment.\n\ndef :", 0),
        ("Byte B = 5;", "Byte B = 6;", 1),
        # It reaches those that read both `tree` and a `Weight`, but not `link`, which names it.
        ("!add(leaf0.Weight, base)", "!add(leaf0.Weight, base, 1)", 5),
        # It renumbers every later anonymous def.
        ("def link :", "def : Tag<99>;\ndef link :", 1),
        # It takes Tag<9> over from a later statement.
        ("def link :", "def early { Tag T = Tag<9>; }\ndef link :", 2),
        ("def member0 : Node;", "def member0 : Node; def member2 : Node;", 3),
        ("let Weight = 7 in {", "let Weight = 8 in {", 8),
        ("class Named { string Self = NAME; }", "class Named { string Me = NAME; }", 6),
    ],
)
def test_statements_that_an_edit_reaches(project, evaluations, old, new, statements):
    project.write("x.td", LANGUAGE)
    before = evaluations.incremental("x.td")
    project.edit("x.td", old, new)
    after = evaluations.incremental("x.td")
    assert evaluations.statements == statements
    assert after == evaluations.from_nothing("x.td")
    assert (after.defs == before.defs) == (statements == 0)


def test_a_second_root_starts_from_the_first(project, evaluations):
    project.write("x.td", LANGUAGE)
    project.write("more.td", 'include "x.td"\ndef more : Box<50>;')
    evaluations.incremental("x.td")
    updated = evaluations.incremental("more.td")
    assert evaluations.statements == 1
    assert updated == evaluations.from_nothing("more.td")


@pytest.mark.parametrize(
    "use",
    [
        "def u { int N = !size(!cast<string>(Tag<1>)); }",
        'def u { Tag T = !cast<Tag>("anonymous_" # 10); }',
        "def anonymous_10;",
        "def u { list<Tag> All = !instances<Tag>(); }",
    ],
)
def test_input_that_looks_inside_a_numbered_name(project, evaluations, use):
    for count in (9, 10, 11):
        unnamed = "def : Tag<0>;\n" * count
        project.write("x.td", f"class Tag<int n> {{ int N = n; }}\n{unnamed}{use}")
        assert evaluations.incremental("x.td") == evaluations.from_nothing("x.td")


def test_a_class_that_gets_another_parent(project, evaluations):
    text = (
        "class Base; class Other; class Kind : Base; def k : Kind; def holder { Kind K = k; }\n"
        "def test { bit IsOther = !isa<Other>(holder.K); }"
    )
    project.write("x.td", text)
    assert "IsOther = 0" in evaluations.incremental("x.td").defs
    project.edit("x.td", "Kind : Base", "Kind : Base, Other")
    assert "IsOther = 1" in evaluations.incremental("x.td").defs


def test_warnings_come_again_with_todays_lines(project):
    project.write("x.td", "class A<int x>;\n")
    assert project.tblgen("-null-backend", "x.td").stderr.startswith("x.td:1:13: warning: unused")
    project.write("x.td", "\n\nclass A< int x>;\n")
    for _ in range(2):
        assert project.tblgen("-null-backend", "x.td").stderr.startswith("x.td:3:14: warning")
    assert project.tblgen("-null-backend", "x.td", "-no-warn-on-unused-template-args").stderr == ""
