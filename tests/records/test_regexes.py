"""Generated regular expressions mean what they mean to llvm-tblgen, or are refused as it does.

An invalid pattern ends a run, so the reference gets each of those alone, and the rest together.
"""

import os
import random
import re
import shutil
from pathlib import Path

import pytest

from tgbuild.model.scheduling.name_patterns import NameIndex
from tgbuild.records.regex_syntax import MalformedRegexError
from tgbuild.records.regexes import Regex

SEEDS = range(int(os.environ.get("REGEX_SEEDS", "1")))
TEXTS = "a b ab ba aa aab abab abb a-b a_b b.a a]b a{1 ab1 -a 1 aaab ba_ a=b bab".split()
ATOMS = [*"aaabbb1_-.]},=", "\\.", "\\a", "\\{", "()"]
ASSERTIONS = ["^", "$", "[[:<:]]", "[[:>:]]"]
MEMBERS = """a b 1 _ - ] ^ [ . a-b b-a +-- --a [:alpha:] [:digit:] [:punct:] [:word:] [.-.] [.a.]-b
    [.].] [.hyphen.] [.one.] [.low-line.] [.ab.] [=b=] [=-=] [=period=] [=a=]-b
    \\ [. [= [:""".split()
REPEATS = "* + ? * + ? {2} {0,1} {1,} {1,2} {0} {02} {2,1} {256} {,2} {1".split()
# llvm-tblgen may miss the second of two assertions at one offset, depending on the pattern's size.
UNRELIABLE = re.compile(r"[$^<>].*\)\{|:[<>]:.*:[<>]:")


def expression(rng, depth=0):
    terms = []
    for _ in range(rng.randint(1, 3)):
        kind = rng.random()
        if kind < 0.12:
            terms.append(rng.choice(ASSERTIONS))
            continue
        if kind < 0.3:
            members = "".join(rng.choices(MEMBERS, k=rng.randint(1, 2)))
            term = f"[{rng.choice(['', '', '^'])}{members}]"
        elif kind < 0.45 and depth < 2:
            term = f"({expression(rng, depth + 1)})"
        else:
            term = rng.choice(ATOMS)
        terms.append(term + (rng.choice(REPEATS) if rng.random() < 0.3 else ""))
    return "".join(terms) + (f"|{expression(rng, depth + 1)}" if rng.random() < 0.2 else "")


def pattern(rng):
    if rng.random() < 0.1:
        group = rng.choice(["a", ".", "a|b", "a+", "ab?", "[ab]*b"])
        start, between = rng.choice(["", "^", "a", "^a"]), rng.choice(["", "b", ".", "_?"])
        return f"{start}({group}){between}\\{rng.choice('112')}{rng.choice(['', '$', 'b'])}"
    text = rng.choice(["", "", "", "^", "a", "ab", "^a"]) + expression(rng)
    if rng.random() < 0.1:
        at = rng.randint(0, len(text))
        text = text[:at] + rng.choice("()[]{}|*+?^$") + text[at:]
    return text


def patterns(seed, count):
    rng = random.Random(seed)
    made = dict.fromkeys(pattern(rng) for _ in range(count))
    return [each for each in made if not UNRELIABLE.search(each)]


def quoted(text):
    return '"' + text.replace("\\", "\\\\") + '"'


def is_valid(source):
    try:
        Regex(source)
    except MalformedRegexError:
        return False
    return True


@pytest.fixture
def reference(tool, project, request):
    tool("llvm-tblgen-22")
    return request.getfixturevalue("golden").reference


@pytest.mark.parametrize("seed", SEEDS)
def test_match_and_instances(project, reference, seed):
    lines = ["class T;", *[f"def {quoted(text)} : T;" for text in TEXTS]]
    lines.append(f"defvar texts = [{', '.join(map(quoted, ['', 'a b', *TEXTS]))}];")
    refused = 0
    for source in patterns(seed, 250):
        regex = quoted(source)
        if is_valid(source):
            lines.append(
                f"def : U<{regex}, !foreach(t, texts, !match(t, {regex})), !instances<T>({regex})>;"
            )
        else:
            use = f"!instances<T>({regex})" if refused % 2 else f'!match("a", {regex})'
            project.write("x.td", f"class T; defvar x = {use};")
            assert f"invalid regex '{source}'" in reference("x.td").stderr
            refused += 1
    lines.insert(1, "class U<string r, list<bit> m, list<T> i> { dag D = (? r, m, i); }")
    project.write("x.td", "\n".join(lines))
    expected = reference("x.td")
    assert expected.stderr == ""
    assert project.tblgen("x.td").stdout.splitlines() == expected.stdout.splitlines()
    assert 20 < refused < 150


@pytest.mark.parametrize("seed", SEEDS)
def test_instregex(project, reference, seed):
    shutil.copy(Path(__file__).parents[1] / "model" / "instregex.td", project.folder)
    start = ['include "instregex.td"', *[f"def {quoted(text)} : Named;" for text in TEXTS]]
    index, lines = NameIndex(TEXTS), []
    for number, source in enumerate(patterns(seed, 80)):
        line = f"defm M{number} : Selecting<{quoted(source)}>;"
        if index.matches(source):
            lines.append(line)
            continue
        project.write("x.td", "\n".join([*start, line]))
        if "instregex has no matches" not in reference("-gen-subtarget", "x.td").stderr:
            lines.append(line)  # It may match a generic opcode. If not, the outputs differ.
    project.write("x.td", "\n".join(start + lines))
    expected, result = reference("-gen-subtarget", "x.td"), project.tblgen("-gen-subtarget", "x.td")
    assert (expected.stderr, result.stderr) == ("", "")
    assert result.stdout.splitlines() == expected.stdout.splitlines()
    assert len(lines) > 10
