"""The split layout as a function of text. The compiler has the last word on what is the same."""

import itertools
import random
import re
import subprocess

import pytest

from tgbuild.build.layout.splitting import split


def files_of(text, count=8):
    stub, sections = split(text.encode(), count, lambda number: b"x.%d.inc" % number)
    texts = {f"x.{number}.inc": pieces for number, pieces in sections.items()}
    return {name: b"".join(pieces).decode() for name, pieces in {"x.inc": stub, **texts}.items()}


def sections_of(text, count=8):
    return [text for name, text in files_of(text, count).items() if name != "x.inc"]


@pytest.mark.parametrize(
    ("text", "steady"),
    [
        ("A = 1, // Toy.td:12\n", "A = 1,\n"),
        ("f(); // From dir/Toy.td:12:3 on\n", "f(); // From on\n"),
        ("/* anonymous_12_x\n Toy.td:3 */ anonymous_12", "/* anonymous_x\n */ anonymous_12"),
        ('"// Toy.td:1 anonymous_2" /*anonymous_3*/', '"// Toy.td:1 anonymous_2" /*anonymous*/'),
        ("'\"' // anonymous_1\n1'0 // anonymous_2\n", "'\"' // anonymous\n1'0 // anonymous\n"),
        ('"/*"\nanonymous_1; // */', None),
        ('R"x(\nA, // Toy.td:1\n)" // anonymous_1\n)x"', None),
        ("// \\\nanonymous_1\nanonymous_2", "// \\\nanonymous\nanonymous_2"),
        ("// \\ Toy.td:1\nA", None),
        ("/* * Toy.td:1/ */", None),
        ("/\\\n/ anonymous_1", None),
    ],
)
def test_comments(text, steady):
    assert files_of(text) == {"x.inc": steady or text}


def test_each_branch_at_the_top_level_gets_a_file():
    text = "#ifndef GET_A\na\n#if B\nb\n#endif\n#else // GET_A\nc\n#endif\nd\n"
    files = files_of(text)
    first, second = re.findall(r'#include "(.*)"', files["x.inc"])
    stub = f'#ifndef GET_A\n#include "{first}"\n#else // GET_A\n#include "{second}"\n#endif\nd\n'
    assert files == {"x.inc": stub, first: "a\n#if B\nb\n#endif\n", second: "c\n"}


@pytest.mark.parametrize(
    "text",
    [
        "#ifndef GUARD\n#define GUARD\na\n#endif\n",
        "#ifndef NDEBUG\na\n#endif\n#ifdef __GNUC__\nb\n#endif\n",
        "#ifdef GET_A\n#undef GET_A\n#endif\n",
        "#ifdef GET_A\na\n",
        "#endif\n#ifdef GET_A\na\n#endif\n",
        "/*\n#ifdef GET_A\na\n#endif\n*/",
        "CALL(\n#ifdef GET_A\na\n#endif\n)",
        "#ifdef GET_A\n__LINE__\n#endif\n",
        "#ifdef GET_A\n#pragma once\na\n#endif\n",
        "#ifdef GET_A\na\n/**/ #else\nb\n#endif\n",
        "#ifdef GET_A\na\n%:else\nb\n#endif\n",
        "#ifdef GET_A\na\n#el\\\nse\nb\n#endif\n",
    ],
)
def test_text_that_stays_whole(text):
    assert files_of(text) == {"x.inc": text}


def test_a_new_section_moves_no_other_and_one_too_many_stays_in_the_stub():
    parts = [f"#ifdef GET_{name}\n{name}\n#endif\n" for name in "ABCD"]
    before, after = files_of("".join(parts[1:]), 64), files_of("".join(parts), 64)
    assert before.items() - after.items() == {("x.inc", before["x.inc"])}
    assert sorted(sections_of("".join(parts), 3)) == ["A\n", "B\n", "C\n"]
    assert files_of("".join(parts), 3)["x.inc"].endswith(parts[3])


def test_a_sign_on_the_border_between_two_blocks():
    for shift in range(12):
        text = f"{' ' * ((1 << 18) - 20 + shift)}//anonymous_1\n#if A\na\n#endif\n"
        assert sections_of(text) == ["a\n"]
        assert "//anonymous\n" in files_of(text)["x.inc"]


LINES = [
    "x, // Toy.td:7",
    "anonymous_1 /* anonymous_2 */ y",
    '"/*" anonymous_3',
    '"Toy.td:1 \\" //" z',
    "'\"' 1'000 // Toy.td:3 '",
    "/* Toy.td:4\n#endif\n*/ w",
    "// anonymous_5 \\\n#else",
    "// /* anonymous_6",
    'R"(\n#endif\n, // Toy.td:8\n)"',
    "#define M(a) a \\\n  #a",
    "#undef B",
    "M(\n#ifdef A\n1\n#endif\n)",
]
CONDITIONS = ["#ifdef A", "#ifndef B", "  #  if defined(A) || \\\n defined(B)", "#if A /*\n*/ && B"]


def random_text(rng, depth=0):
    parts = []
    for _ in range(rng.randrange(1, 6)):
        if depth < 2 and rng.random() < 0.5:
            branches = rng.choice([[], ["#else"], ["#elif B", "#else // A"]])
            for directive in [rng.choice(CONDITIONS), *branches]:
                parts += [directive, random_text(rng, depth + 1)]
            parts.append("#endif")
        else:
            parts.append(rng.choice(LINES[:8] if rng.random() < 0.8 else LINES))
    return "\n".join(parts)


def test_the_compiler_sees_the_same_tokens_under_every_macro(project, tool):
    rng, moved = random.Random(0), 0
    units = {"exact": "", "split": ""}
    for case in range(150):
        text = random_text(rng) + "\n"
        files = files_of(text, 4)
        moved += len(files) - 1
        project.write(f"exact/{case}/x.inc", text)
        for name, content in files.items():
            project.write(f"split/{case}/{name}", content)
        for layout, chosen in itertools.product(units, ["", "A", "B", "AB"]):
            macros = "".join(f"#define {name} 1\n" for name in chosen)
            units[layout] += f'#undef A\n#undef B\n#undef M\n{macros}#include "{case}/x.inc"\n'
    tokens = []
    for layout, unit in units.items():
        project.write(f"{layout}/unit.cpp", unit)
        command = [tool("c++"), "-E", "-P", "-w", project.folder / layout / "unit.cpp"]
        tokens.append(subprocess.check_output(command, text=True).split())
    assert tokens[0] == tokens[1]
    assert moved > 200
