"""Characters that editors and web pages bring in are named, since the quoted line hides them."""

import pytest


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("def\u00a0a;", "1:4: error: unexpected character; this is U+00A0, no-break space"),
        ("defvar s = \u201ca\u201d;", "U+201C, left double quotation mark"),
        ("\x1b[32mdef a;", "U+001B, a control character"),
        ("def a;".encode("utf-16"), "this file is UTF-16, save it as UTF-8"),
        ("// A target.".encode("utf-16-le"), "this file is UTF-16, save it as UTF-8"),
        ("def a; @", "1:8: error: unexpected character\n"),
    ],
)
def test_tablegen(project, content, message):
    project.write("x.td", content)
    result = project.tblgen("x.td")
    assert result.returncode == 1
    assert message in result.stderr


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('release =\u00a0"22.1"', "1:10: error: Invalid value; this is U+00A0, no-break space"),
        ('release = "22.1"\r[target]\r', "; end lines with LF or CRLF"),
        ("[target]".encode("utf-16"), "this file is UTF-16, save it as UTF-8"),
        ("[target]".encode("utf-16-be"), "this file is UTF-16, save it as UTF-8"),
        ("a = " + "[" * 100_000, "1:1: error: this file's values nest too deeply"),
        ("a = " + "1" * 5000, "error: Exceeds the limit"),
    ],
    ids=["no-break space", "CR", "UTF-16", "UTF-16 without a mark", "nesting", "long number"],
)
def test_configuration(project, content, message):
    project.write("tgbuild.toml", content)
    result = project.run("tgbuild", "build")
    assert result.returncode == 1
    assert message in result.stderr
