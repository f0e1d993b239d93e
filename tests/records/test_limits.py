"""Input on both sides of each limit, with little memory, CPU time and stack."""

import os
import re
import resource
import subprocess
from pathlib import Path

import pytest

from tgbuild.cli.process import is_compiled
from tgbuild.syntax import limits

CAPS = {
    resource.RLIMIT_AS: 2 << 30,
    resource.RLIMIT_STACK: 8 << 20,
    resource.RLIMIT_CPU: 15 if is_compiled() else 200,
}


def set_caps():
    for kind, most in CAPS.items():
        resource.setrlimit(kind, (most, most))


def capped(project, program, *arguments):
    return subprocess.run(
        [*project.command(program), *arguments],
        cwd=project.folder,
        env=project.environment(),
        preexec_fn=set_caps,
        capture_output=True,
        encoding="latin-1",
        timeout=600,
    )


def nest(opener, middle, closer, depth):
    return opener * depth + middle + closer * depth


def each(form, count):
    """`form` for N from 1 to `count`. P stands for N - 1."""
    return "".join(form.replace("N", str(n)).replace("P", str(n - 1)) for n in range(1, count + 1))


def doubled(start, form, times):
    return f"defvar v0 = {start};\n" + each(f"defvar vN = {form};\n", times)


def deep_dag(depth):
    return f"!foldl((op), !range({depth}), d, i, (op d))"


def diamonds(count):
    diamond = "class lN : cP; class rN : cP; class cN : lN, rN;\n"
    return "class c0;" + each(diamond, count)


def multiclasses(body, count):
    chain = each(f"multiclass mN<int n> {{ {body} }}\n", count)
    return f"multiclass m0<int n> {{ def x {{ int X = n; }} }}\n{chain}defm a : m{count}<7>;"


def field_chain(count):
    return f"def a {{ int f0 = 7; {each('int fN = fP;', count)} int X = f{count}; }}"


def backward_field_chain(count):
    lets = each("let fP = fN;", count)
    return f"def a {{ int X; int f0; {each('int fN = 7;', count)} {lets} let X = f0; }}"


def parameters(count):
    return f"class c<int p0 = 7 {each(', int pN = pP', count - 1)}> {{ int X = p{count - 1}; }}"


COUNTER = "class c<int n> { int X = !if(n, c<!sub(n, 1)>.X, 7); }"
MILLION = "defvar l = !listsplat(0, 1000000);"
SYNTAX = "this nests deeper than the limit of 1000"
BLOCKS = "limit of 1000 nested blocks"
RECURSION = "evaluation recurses deeper than the limit of 5000"
LENGTH = "longer than the limit of 1000000 items"
SIZE = "larger than the limit of 16777216 bytes"
WIDTH = "from 0 to the limit of 100000"
SUPERCLASSES = "limit of 1000 superclasses"
STEPS = "steps"

# Each is a function, so that only the test that needs a large text builds it.
TOO_MUCH = {
    "lists": (SYNTAX, lambda: f"defvar x = {nest('[', '1', ']', 100_000)};"),
    "dags": (SYNTAX, lambda: f"defvar x = {nest('(op ', '1', ')', 100_000)};"),
    "bits": (SYNTAX, lambda: f"defvar x = {nest('{', '1', '}', 100_000)};"),
    "operators": (SYNTAX, lambda: f"defvar x = {nest('!not(', '1', ')', 100_000)};"),
    "instances": (SYNTAX, lambda: f"defvar x = {nest('c<', '1', '>', 100_000)};"),
    "types": (SYNTAX, lambda: f"def a {{ {nest('list<', 'int', '>', 100_000)} X; }}"),
    "pastes": (SYNTAX, lambda: f"def a{'#b' * 100_000};"),
    "suffixes": (SYNTAX, lambda: f"defvar x = 1{'{0}' * 100_000};"),
    "fields": (SYNTAX, lambda: f"defvar x = op{'.f' * 100_000};"),
    "lets": (SYNTAX, lambda: "let X = 1 in " * 100_000 + "def a;"),
    "loops": (SYNTAX, lambda: nest("foreach i = [1] in {", "", "}", 50_000)),
    "ifs": (SYNTAX, lambda: "if 0 then {} else " * 100_000 + "def a;"),
    "let blocks": (BLOCKS, lambda: nest("let X = 1 in {", "", "}", 100_000)),
    "defsets": (BLOCKS, lambda: "class c;" + each("defset list<c> sN = {", 50_000) + "}" * 50_000),
    "aliases": ("a type nests", lambda: "deftype t0 = int;" + each("deftype tN = list<tP>;", 5000)),
    "tokens": ("limit of 1000000 tokens", lambda: f"defvar x = [{'1,' * 2_000_000}];"),
    "statements": ("limit of 500000 statements", lambda: "def;" * 1_000_000),
    "directives": ("limit of 100000 directives", lambda: "#define A\n" * 1_000_000),
    "nulls": ("limit of 100 NUL", lambda: "\0" * 10_000_000),
    "recursion": (RECURSION, lambda: f"{COUNTER} def a : c<-1>;"),
    "field chain": (RECURSION, lambda: backward_field_chain(20_000)),
    "deep value": ("a value nests", lambda: f"defvar x = {deep_dag(100_000)};"),
    "operands": ("a value nests", lambda: f"class c<int n> {{ int X = !add({'n,' * 9000}n); }}"),
    "class chain": (SUPERCLASSES, lambda: "class c0;" + each("class cN : cP;", 20_000)),
    "diamonds": (SUPERCLASSES, lambda: diamonds(60)),
    "late parents": (
        SUPERCLASSES,
        lambda: "class c0;" + each("class cN; class dN : cN; class cP : dN;", 3000),
    ),
    "parameters": ("limit of 1000 template arguments", lambda: parameters(1001)),
    "range": (LENGTH, lambda: "defvar x = !range(1000001);"),
    "splat": (LENGTH, lambda: "defvar x = !listsplat(1, 1000000000000);"),
    "slice": (LENGTH, lambda: "defvar x = [1][0...4000000000];"),
    "loop range": (LENGTH, lambda: "foreach i = 0...4000000000 in def a#i;"),
    "many ranges": (LENGTH, lambda: f"foreach i = {{{'0-900000,' * 1000}1}} in def a#i;"),
    "long list": (LENGTH, lambda: doubled("[1]", "vP # vP", 60)),
    "long dag": (LENGTH, lambda: doubled("(op 1)", "!con(vP, vP)", 60)),
    "flattened": (SIZE, lambda: f"{MILLION} defvar x = !listflatten(!listsplat(l, 1000));"),
    "long string": (SIZE, lambda: doubled('"ab"', "!strconcat(vP, vP)", 60)),
    "subst": (SIZE, lambda: doubled('"aa"', '!subst("a", vP, vP)', 9)),
    "interleave": (SIZE, lambda: doubled('"ab"', "!interleave(!range(10000), vP)", 9)),
    "repr": (SIZE, lambda: doubled('"ab"', "!repr([vP, vP])", 60)),
    "shared lists": (SIZE, lambda: doubled("[1]", "[vP, vP]", 60)),
    "shared dags": (SIZE, lambda: doubled("(op)", "(op vP, vP)", 60)),
    "shared terms": (
        STEPS,
        lambda: f"class c<int n> {{ {doubled('n', '!add(vP, vP)', 60)} int X = v60; }}",
    ),
    "width": (WIDTH, lambda: "def a { bits<4000000000> B; }"),
    "wide bits": (WIDTH, lambda: doubled("0b1", "{vP, vP}", 60)),
    "wide slice": (WIDTH, lambda: f"defvar x = 1{{{'0-63,' * 2000}0}};"),
    "regex": ("a regex nests", lambda: f'defvar x = !match("a", "{nest("(", "a", ")", 9000)}");'),
    "repeats": (STEPS, lambda: f'defvar x = !match("a", "{nest("(", "a*", "){200}", 9)}");'),
    "many defs": (STEPS, lambda: each("foreach iN = 0...999 in ", 4) + "def;"),
    "idle loops": (STEPS, lambda: each("foreach iN = 0...999 in ", 4) + "{}"),
    "idle operators": (
        STEPS,
        lambda: (
            f"{MILLION} defvar x = !foldl(0, l, a, i, !foldl(a, !if(i, l, l), b, j, !add(b, j)));"
        ),
    ),
    "multiclasses": (STEPS, lambda: multiclasses("defm l : mP<n>; defm r : mP<n>;", 60)),
    "branching classes": (
        STEPS,
        lambda: (
            "class c<int d, int n> { int X = !if(d, !add(c<!sub(d, 1), !mul(n, 2)>.X, "
            "c<!sub(d, 1), !add(n, n, 1)>.X), 1); } def a : c<60, 0>;"
        ),
    ),
    "growing list": (STEPS, lambda: "defvar x = !foldl([0], !range(900000), l, i, l # [i]);"),
    "growing string": (STEPS, lambda: 'defvar x = !foldl("", !range(900000), s, i, s # i);'),
    "many large defs": (STEPS, lambda: MILLION + each("def aN { list<int> X = l; }", 1000)),
    "many large lists": (STEPS, lambda: each("defvar vN = !range(N000000, N900000);", 300)),
    "many wide fields": (
        STEPS,
        lambda: each("class cN<bits<100000> b> { bits<100000> X = b; }", 300),
    ),
    "many parents": (
        STEPS,
        lambda: each("class cN { int fN; }", 20_000) + f"def a : {each('cN, ', 19_999)}c20000;",
    ),
    "many errors": (STEPS, lambda: 'foreach i = 0...999999 in assert 0, "no";' + " " * 1_000_000),
}


def assert_refused(result, message):
    assert result.returncode == 1, result.stderr[-2000:]
    place = rf"^\S+\.td:\d+:\d+: error: .*{re.escape(message)}.*\n.*\n *\^"
    assert re.search(place, result.stderr[-20_000:], re.MULTILINE), result.stderr[-2000:]


@pytest.mark.parametrize("name", TOO_MUCH)
def test_input_past_a_limit_is_refused(project, name):
    message, text = TOO_MUCH[name]
    project.write("x.td", f"def op;\n{text()}")
    assert_refused(capped(project, "tgbuild-tblgen", "-null-backend", "x.td"), message)


def seven(value):
    return f"def a {{ int X = {value}; }}"


# In each of these, a def ends up with `int X = 7`.
ENOUGH = {
    "lists": lambda: f"defvar l = {nest('[', '7', ']', 990)};" + seven("!add(!size(l), 6)"),
    "dags": lambda: f"def a {{ dag D = {nest('(op ', '1', ')', 490)}; int X = 7; }}",
    "operators": lambda: seven(nest("!add(0, ", "7", ")", 990)),
    "instances": lambda: "class c<int n> { int X = n; }" + seven(nest("c<", "7", ">.X", 330)),
    "pastes": lambda: f"def a{'#b' * 990} {{ int X = 7; }}",
    "suffixes": lambda: seven("7" + "{2-0}" * 990),
    "loops": lambda: nest("foreach i = [7] in {", seven("i"), "}", 490),
    "ifs": lambda: "if 0 then {} else " * 990 + seven(7),
    "let blocks": lambda: "class c { int X; }" + nest("let X = 7 in {", "def a : c;", "}", 1000),
    "defsets": lambda: (
        f"class c; {each('defset list<c> sN = {', 1000)} def b : c; {'}' * 1000}"
        + seven("!add(!size(s1), 6)")
    ),
    "conditions": lambda: nest("#ifndef A\n", f"{seven(7)}\n", "#endif\n", 49_000),
    "comments": lambda: nest("/*", "", "*/", 1_000_000) + seven(7),
    "recursion": lambda: f"{COUNTER} def a : c<1000>;",
    "deep value": lambda: f"def a {{ dag D = {deep_dag(limits.VALUE_DEPTH - 10)}; int X = 7; }}",
    "class chain": lambda: (
        "class c0 { int X = 7; }" + each("class cN : cP;", 999) + "def a : c999;"
    ),
    "class uses": lambda: (
        "class c0 { int X = 7; }"
        + each("class cN { int X = 7; cP C = ?; }", 20_000)
        + "def a : c20000;"
    ),
    "diamonds": lambda: diamonds(7) + "def a : c7 { int X = 7; }",
    "multiclasses": lambda: multiclasses("defm y : mP<n>;", 1500),
    "variables": lambda: doubled(7, "vP", 30_000) + seven("v30000"),
    "local variables": lambda: (
        f"class c {{ int X; }} let X = 0 in {{ {doubled(7, 'vP', 30_000)}"
        "def a : c { let X = v30000; } }"
    ),
    "field chain": lambda: field_chain(30_000),
    "backward field chain": lambda: backward_field_chain(4900),
    "parameters": lambda: f"{parameters(1000)} def a : c;",
    "range": lambda: seven("!sub(!size(!range(1000000)), 999993)"),
    "removal": lambda: seven("!size(!listremove(!range(200000), !range(7, 200000)))"),
    "string": lambda: (
        doubled('"a"', "!strconcat(vP, vP)", 24) + seven("!sub(!size(v24), 16777209)")
    ),
    "width": lambda: "def a { bits<100000> B = 7; int X = B{2-0}; }",
    "regex": lambda: seven(f'!if(!match("{"a" * 5000}", "(a*)*b"), 0, 7)'),
    "many defs": lambda: "foreach i = 0...199 in foreach j = 0...199 in def { int X = 7; }",
}


@pytest.mark.parametrize("name", ENOUGH)
def test_input_within_the_limits_works_and_can_be_edited(project, name):
    text = f"def op;\n{ENOUGH[name]()}\n"
    project.write("x.td", text)
    printed = capped(project, "tgbuild-tblgen", "x.td")
    assert "  int X = 7;\n" in printed.stdout.partition("- Defs -")[2], printed.stderr[-2000:]
    # The second edit is of the statement that needs all others, if there is one.
    for edited in (text, f"{text}def b2 : E;", text.replace("def a", "def z") + "def b3 : E;"):
        project.write("x.td", f"class E; def b1 : E;\n{edited}")
        result = capped(project, "tgbuild-tblgen", "-print-enums", "-class=E", "x.td")
        names = re.findall(r"def (b\d) : E", project.read("x.td"))
        assert result.stdout == f"{', '.join(names)}, \n", result.stderr[-2000:]


def test_includes_may_nest_up_to_the_limit(project):
    for level in range(limits.INCLUDE_DEPTH + 1):
        project.write(f"{level}.td", f'include "{level + 1}.td"')
    project.write(f"{limits.INCLUDE_DEPTH + 1}.td", "def last;")
    assert "def last {" in capped(project, "tgbuild-tblgen", "1.td").stdout
    assert_refused(capped(project, "tgbuild-tblgen", "0.td"), "limit of 200 nested includes")


@pytest.mark.parametrize(
    ("leaf", "message"),
    [("", "limit of 10000 includes"), (" " * 10**6, "limit of 67108864 bytes")],
    ids=["empty", "large"],
)
def test_includes_that_double_are_refused(project, leaf, message):
    for level in range(60):
        project.write(f"{level}.td", f'include "{level + 1}.td"\n' * 2)
    project.write("60.td", leaf)
    assert_refused(capped(project, "tgbuild-tblgen", "0.td"), message)


@pytest.mark.parametrize(
    ("name", "message"),
    [("/dev/zero", SIZE), ("large.td", SIZE), ("pipe.td", "a pipe that nothing writes to")],
)
def test_an_include_without_an_end_is_refused(project, name, message):
    os.mkfifo(project.folder / "pipe.td")
    project.write("large.td", " " * (limits.FILE_BYTES + 1))
    project.write("x.td", f'include "{name}"')
    assert_refused(capped(project, "tgbuild-tblgen", "x.td"), message)


def test_a_file_that_is_too_large_still_shadows_another(project):
    project.write("include/y.td", "def a;")
    project.write("x.td", 'include "y.td"')
    assert project.tblgen("x.td").returncode == 0
    project.write("y.td", " " * (limits.FILE_BYTES + 1))
    assert_refused(project.tblgen("x.td"), SIZE)


def test_a_pipe_or_an_empty_device_may_be_read(project):
    project.write("x.td", 'include "/dev/null"\ninclude "/dev/stdin"')
    assert "def piped {" in project.tblgen("x.td", stdin=b"def piped;").stdout


SETS = "class Set<dag d> { dag Elements = d; } def add; def sequence; def r0;\n"


def test_deep_values_reach_json_and_sets(project):
    depth = limits.VALUE_DEPTH - 10
    project.write("x.td", f"{SETS}def s : Set<!foldl((add r0), !range({depth}), d, i, (add d))>;")
    assert capped(project, "tgbuild-tblgen", "-print-sets", "x.td").stdout == "s = [ r0 ]\n"
    dumped = capped(project, "tgbuild-tblgen", "-dump-json", "x.td")
    assert dumped.stdout.count('"kind":"dag"') == depth + 1, dumped.stderr


@pytest.mark.parametrize(
    "elements",
    ["!foldl((add r0), !range(19), d, i, (add d, d))", '(sequence "r0", 0, 1000000000)'],
    ids=["shared", "sequence"],
)
def test_a_set_may_name_an_element_very_often(project, elements):
    project.write("x.td", f"{SETS}def s : Set<{elements}>;")
    assert capped(project, "tgbuild-tblgen", "-print-sets", "x.td").stdout == "s = [ r0 ]\n"


@pytest.mark.parametrize(
    ("count", "elements", "message"),
    [(20_000, "(add d20000)", "a set nests"), (0, '(sequence "%9999999999u", 0, 1)', "No def")],
)
def test_a_set_past_a_limit_is_refused(project, count, elements, message):
    chain = "def d0 : Set<(add r0)>;" + each("def dN : Set<(add dP)>;", count)
    project.write("x.td", f"{SETS}{chain}def a : Set<{elements}>;")
    assert_refused(capped(project, "tgbuild-tblgen", "-print-sets", "x.td"), message)


@pytest.mark.parametrize("command", [["tgbuild", "build", "-j2"], ["doit", "-n", "2"]])
def test_builds_take_deep_input_and_refuse_deeper(project, command):
    project.write("dodo.py", (Path(__file__).parents[2] / "dodo.py").read_text())
    project.configure("x.td", {"sets.txt": ["-print-sets"], "records.txt": ["-print-records"]})
    text = f"{SETS}def s : Set<!foldl((add r0), !range(4990), d, i, (add d))>;"
    project.write("x.td", text)
    assert capped(project, *command).returncode == 0
    assert project.read("out/sets.txt") == "s = [ r0 ]\n"
    assert project.read("out/records.txt").count("(add ") == 4991
    project.write("x.td", text.replace("4990", "5000"))
    assert_refused(capped(project, *command), "a value nests")


def test_freeing_deep_values_damages_no_memory(project):
    project.configure("x.td", {"sets.txt": ["-print-sets"], "records.txt": ["-print-records"]})
    project.write("x.td", f"{SETS}def s : Set<!foldl((add r0), !range(500), d, i, (add d, r0))>;")
    project.build(PYTHONMALLOC="debug")
    assert project.read("out/sets.txt") == "s = [ r0 ]\n"


def test_running_out_of_memory_has_a_place(project):
    """Each of many statements adds to the allowance of steps."""
    lists = each("defvar vN = !range(N000000, N900000);", 300)
    project.write("x.td", each("def dN;", 50_000) + lists)
    assert_refused(capped(project, "tgbuild-tblgen", "-null-backend", "x.td"), "out of memory")


def test_many_misspelt_names_are_reported_quickly(project):
    project.write("x.td", each("def reg_N;", 20_000) + each("def aN { int X = regN_; }\n", 2000))
    result = capped(project, "tgbuild-tblgen", "-null-backend", "x.td")
    assert result.stderr.endswith(": 2000 errors.\n")
    assert result.stderr.count("did you mean") == 10


def pattern(source, result="(XORI $x, 1)"):
    return f"def : Pat<{source}, {result}>;"


def wrapped(start, form, depth):
    return f"!foldl({start}, !range({depth}), d, i, {form})"


def fragments(body, count, first="[(sub node:$a, (i32 1))]"):
    chain = each(f"def gN : Unary<[{body}]>;", count)
    unary = "class Unary<list<dag> trees> : PatFrags<(ops node:$a), trees>;"
    return f"{unary} def g0 : Unary<{first}>; {chain} {pattern(f'(g{count} GPR:$x)')}"


@pytest.mark.parametrize("action", ["-gen-dag-isel", "-gen-fast-isel", "-gen-global-isel"])
def test_selectors_take_deep_patterns(wren, action):
    depth = limits.PATTERN_DEPTH - 5
    source = wrapped("(xor GPR:$x, 1)", "(sub d, (i32 3))", depth)
    result = wrapped("(XORI $x, 1)", "(XORI d, 3)", depth)
    wren.write("x.td", f'include "Wren.td"\n{pattern(source, result)}')
    run = capped(wren, "tgbuild-tblgen", action, "x.td", "-IWren", "-Iinclude")
    assert run.returncode == 0, run.stderr[-2000:]
    # FastISel takes no nested patterns.
    assert action == "-gen-fast-isel" or run.stdout.count("Wren::XORI") > depth


TOO_MUCH_PATTERN = {
    "deep": ("nests deeper", pattern(wrapped("(xor GPR:$x, 1)", "(sub d, (i32 3))", 4990))),
    "doubling fragments": ("nests deeper", fragments("(gP (gP node:$a))", 30)),
    "wide fragments": ("1000000 nodes", fragments("(sub (gP node:$a), (gP node:$a))", 30)),
    "alternatives": (
        "10000 alternatives",
        fragments("(sub (gP node:$a), (gP node:$a))", 30, "[(sub node:$a, 1), (sub node:$a, 2)]"),
    ),
    "variants": (
        "100000 variants",
        pattern(wrapped("(xor GPR:$x, 1)", "(add d, (sub (i32 3), (i32 4)))", 40)),
    ),
}


@pytest.mark.parametrize("name", TOO_MUCH_PATTERN)
def test_a_pattern_past_a_limit_is_refused(wren, name):
    message, text = TOO_MUCH_PATTERN[name]
    wren.write("x.td", f'include "Wren.td"\n{text}')
    run = capped(wren, "tgbuild-tblgen", "-gen-dag-isel", "x.td", "-IWren", "-Iinclude")
    assert_refused(run, message)
