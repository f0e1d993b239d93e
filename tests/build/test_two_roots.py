"""A target whose outputs come from two root files, one of which includes the other."""

import json

import pytest

COUNT = 300


@pytest.fixture
def two(project):
    defs = "".join(f"def d{number} : A;\n" for number in range(COUNT))
    project.write("x.td", f"class A {{ int X = 0; }}\n{defs}")
    project.write("y.td", 'include "x.td"\ndef more : A;\n')
    outputs = [
        f'"{name}" = {{ args = ["-print-enums", "-class=A"], td = "{root}" }}'
        for name, root in [("x1", "x.td"), ("y1", "y.td"), ("x2", "x.td"), ("y2", "y.td")]
    ]
    head = '[target.T]\ntd = "x.td"\ninclude = ["."]\nout = "out"\n[target.T.outputs]\n'
    project.write("tgbuild.toml", head + "\n".join(outputs))
    return project


def test_each_root_is_opened_once(two):
    two.build("--trace", "trace.json")
    assert [span["name"] for span in json.loads(two.read("trace.json"))].count("evaluate") == 2
    assert ("more" in two.read("out/x2"), "more" in two.read("out/y2")) == (False, True)


def test_a_far_reaching_edit_is_evaluated_once(two):
    two.build()
    two.edit("x.td", "int X = 0;", "int X = 0; bit New = 0;")
    assert two.build()["statements"] == 1 + COUNT + 1
