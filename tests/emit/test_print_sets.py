"""Set expressions, as `-print-sets` shows them. The expectations are llvm-tblgen's."""

import pytest

PREAMBLE = """\
class Set<dag elements> { dag Elements = elements; }
foreach name = ["add", "sub", "and", "shl", "trunc", "rotl", "rotr", "decimate", "interleave",
                "sequence", "a", "b", "c", "d", "r0", "r1", "r2", "r3", "h0a", "h0b"] in
  def "" # name;
"""

VALUES = {
    "(add)": "",
    "(add c, a, [b, c], (add d, a))": "c a b d",
    "(sub (add a, b, c, d), b, (add d))": "a c",
    "(and (add a, b, c), (add c, d, a))": "a c",
    "(shl (add a, b, c), 1)": "b c",
    "(shl (add a, b, c), 9)": "",
    "(trunc (add a, b, c), 2)": "a b",
    "(rotl (add a, b, c), 4)": "b c a",
    "(rotl (add a, b, c), -1)": "c a b",
    "(rotr (add a, b, c), 1)": "c a b",
    "(rotr (add), 1)": "",
    "(decimate (add a, b, c, d), 3)": "a d",
    "(interleave (add a, b, c), (add d), (add r0, a))": "a d r0 b c",
    '(sequence "r%u", 3, 1)': "r3 r2 r1",
    '(sequence "r%d", 0, 3, 2)': "r0 r2",
    '(sequence "r%u", 3, 0, 2)': "r3 r1",
    '(sequence "h%02x", 10, 11)': "h0a h0b",
    '(sequence "a", 0, 2)': "a",
    '(sequence "S%u", 1, 1)': "c a b d",
    "(add S2, S0, r0)": "a c r0",
}

# The expression is appended to each message.
ERRORS = {
    "(a b)": "Unknown set operator",
    "(sub a)": "Set difference needs at least two arguments",
    "(and a)": "Set intersection requires two arguments",
    "(shl a)": "Operator requires (Op Set, Int) arguments",
    "(rotl a, b)": "Second argument must be an integer",
    "(shl a, -1)": "Positive shift required",
    "(trunc a, -1)": "Positive length required",
    "(decimate a, 0)": "Positive stride required",
    '(sequence "r%u", 0, 1, 1, 1)': 'Bad args to (sequence "Format", From, To)',
    '(sequence "r%u", 0, 1, a)': "Stride must be an integer",
    "(sequence a, 0, 1)": "Format must be a string",
    '(sequence "r%u", a, 1)': "From must be an integer",
    '(sequence "r%u", 0, a)': "To must be an integer",
    '(sequence "r%u", 3, 4)': "No def named 'r4'",
}
OTHER_ERRORS = {
    "(add 1)": "Invalid set element: 1",
    '(sequence "r%u", -1, 1)': "From out of range",
    '(sequence "r%u", 0, 1073741824)': "To out of range",
    # llvm-tblgen crashes on these, or never ends.
    '(sequence "r%u", 0, 1, 0)': 'Stride must not be zero: (sequence "r%u", 0, 1, 0)',
    '(sequence "r%s", 0, 1)': "No def named 'r%s': (sequence \"r%s\", 0, 1)",
}


def print_sets(project, expressions):
    sets = [f"def S{number} : Set<{text}>;\n" for number, text in enumerate(expressions)]
    project.write("t.td", PREAMBLE + "".join(sets))
    return project.tblgen("-print-sets", "t.td")


def test_operators(project):
    expected = [
        " ".join([f"S{number}", "=", "[", *elements.split(), "]"])
        for number, elements in enumerate(VALUES.values())
    ]
    assert print_sets(project, VALUES).stdout.splitlines() == expected


def test_a_set_that_mentions_itself_finds_nothing_there(project):
    assert print_sets(project, ['(add a, (sequence "S%u", 0, 0), b)']).stdout == "S0 = [ a b ]\n"


@pytest.mark.parametrize(
    ("expression", "message"),
    [(text, f"{reason}: {text}") for text, reason in ERRORS.items()] + list(OTHER_ERRORS.items()),
)
def test_errors(project, expression, message):
    result = print_sets(project, [expression])
    assert result.returncode == 1
    assert result.stderr.splitlines()[0] == f"t.td:5:5: error: {message}"
