"""A class that is declared before it is defined has other parents at different statements."""

import pytest

START = "class B; class Other; class Yes; class C : B;\n"
DECLARATION = "class A;\n"
DEFINITION = "class A : B;\n"
HOLDER = "def h { list<A> L = []; list<C> M = []; }\n"
# Each depends on whether A derives from B, and none names A.
USES = {
    "isa": "if !isa<list<B>>(h.L) then def t1 : Yes; else def t0 : Yes;\n",
    "cast": "def u { bit X = !isa<list<B>>(!cast<list<B>>(h.L)); }\n",
    "condition": "def u { bit X = !isa<list<B>>(!if(1, h.L, h.M)); }\n",
    "common type": "def u { bit X = !isa<list<list<B>>>([h.L, h.M]); }\n",
    "concatenation": "def u { bit X = !isa<list<B>>(!listconcat(h.L, h.M)); }\n",
    "class": "class K { bit X = !isa<list<B>>(h.L); }\n",
    "multiclass": "multiclass M { def _m { bit X = !isa<list<B>>(h.L); } }\n",
    "variable": "defvar v = !isa<list<B>>(h.L);\n",
}
LAST = {
    "class": "def last : K { int N = 0; }",
    "multiclass": "foreach i = [0] in defm last#i : M;",
    "variable": "def last { int X = v; int N = 0; }",
}


def arrangements(use):
    return [
        [DECLARATION, HOLDER, DEFINITION, use],
        [DECLARATION, HOLDER, use],
        [DECLARATION, HOLDER, use, DEFINITION],
        [DECLARATION, HOLDER, "class A : Other;\n", use],
        [DECLARATION, HOLDER, "class A { int F = 1; }\n", use],
        [DEFINITION, HOLDER, use],
    ]


@pytest.mark.parametrize("kind", USES)
def test_a_definition_that_is_added_deleted_moved_or_changed(project, evaluations, kind):
    texts = [START + "".join(each) + LAST.get(kind, "") for each in arrangements(USES[kind])]
    expected = []
    for text in texts:
        project.write("x.td", text)
        expected.append(evaluations.from_nothing("x.td"))
    assert expected[0] != expected[1]
    for first, before in enumerate(texts):
        for second, after in enumerate(texts):
            # A variable of its own keeps each pair from finding the other pairs' snapshots.
            project.write("x.td", f"{before}\ndefvar pair{first}{second} = 0;")
            evaluations.incremental("x.td")
            project.write("x.td", f"{after}\ndefvar pair{first}{second} = 1;")
            assert evaluations.incremental("x.td") == expected[second], (before, after)


@pytest.mark.parametrize(
    ("early", "late"),
    [
        (USES["class"], "def last : K { int N = 0; }"),
        (USES["multiclass"], "foreach i = [0] in defm last#i : M;"),
        ("let X = !isa<list<B>>(h.L) in {\n", "def last : Flag { int N = 0; }\n}"),
    ],
)
def test_a_replay_sees_the_classes_as_they_were(project, evaluations, early, late):
    flag = "class Flag { bit X; }\n"
    project.write("x.td", START + flag + DECLARATION + HOLDER + early + "class A : B, Flag;" + late)
    evaluations.incremental("x.td")
    project.edit("x.td", "0", "1")
    updated = evaluations.incremental("x.td")
    assert evaluations.statements == 1
    assert "bit X = 0" in updated.defs
    assert updated == evaluations.from_nothing("x.td")


def test_a_deleted_definition_reaches_the_output(project):
    project.write("x.td", START + DECLARATION + HOLDER + DEFINITION + USES["isa"])
    assert project.tblgen("-print-enums", "-class=Yes", "x.td").stdout == "t1, \n"
    project.edit("x.td", DEFINITION, "")
    assert project.tblgen("-print-enums", "-class=Yes", "x.td").stdout == "t0, \n"
