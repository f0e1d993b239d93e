"""`tgbuild` and `doit`."""

import json
import os
import random
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
REGISTERS, SELECTOR = "WrenGenRegisterInfo.inc", "WrenGenDAGISel.inc"
DODO = "from tgbuild.build.tasks import TableGenTasks\n\ntablegen = TableGenTasks()\n"


def states(project):
    outputs = project.build()["outputs"]
    return outputs[REGISTERS], outputs[SELECTOR]


def test_the_checkouts_doit_builds_the_samples(project):
    shutil.copytree(
        ROOT / "samples", project.folder / "samples", ignore=shutil.ignore_patterns("build")
    )
    for name in ("dodo.py", "tgbuild.toml"):
        shutil.copy(ROOT / name, project.folder)
    assert project.run("doit", "-n", "2").returncode == 0
    for golden in (ROOT / "samples/golden").glob("*/*"):
        target = golden.parent.name
        assert project.read(f"samples/build/{target}/{golden.name}") == project.golden(
            target, golden.name
        )
    assert "| MUL | `mul $dst, $left, $right` | 4 |" in project.read(
        "samples/build/Wren/WrenInstructions.md"
    )
    assert {line[:2] for line in project.run("doit").stdout.splitlines()} == {"--"}


def test_doit_commands_beside_a_task_of_ones_own(wren):
    wren.write(
        "dodo.py", DODO + "\ndef task_mine():\n    return {'actions': ['echo done > mine']}\n"
    )
    assert f"T:{SELECTOR}" in wren.run("doit", "list", "--all").stdout
    assert wren.run("doit", f"T:{SELECTOR}").stdout == f".  T:{SELECTOR}\n"
    assert "up-to-date" in wren.run("doit", "info", f"T:{SELECTOR}").stdout
    assert wren.run("doit", "T", "mine").stdout == f".  T:{REGISTERS}\n-- T:{SELECTOR}\n.  mine\n"
    wren.run("doit", "clean", "T")
    assert list(wren.folder.glob("out/*")) == []


def test_states(wren):
    assert states(wren) == ("ran", "ran")
    assert states(wren) == ("current", "current")
    wren.write(f"out/{SELECTOR}", "edited")
    (wren.folder / "out/WrenGenRegisterInfoEnums.inc").unlink()
    assert states(wren) == ("restored", "restored")
    wren.edit("Wren/WrenRegisters.td", "[number]", "[!add(number, 1)]")
    assert states(wren) == ("ran", "current")
    wren.edit("Wren/WrenRegisters.td", "[!add(number, 1)]", "[number] /* As it was. */")
    assert states(wren) == ("restored", "current")


@pytest.mark.parametrize("program", [["doit"], ["tgbuild", "build", "-j2"]])
def test_a_broken_edit_leaves_outputs_and_cache_usable(wren, program):
    wren.write("dodo.py", DODO)
    wren.build()
    wren.edit("Wren/Wren.td", "Target;", "Target")
    result = wren.run(*program)
    assert result.returncode == 1
    assert "Wren/Wren.td:10:1: error: " in result.stderr
    assert wren.read(f"out/{SELECTOR}") == wren.golden("Wren", SELECTOR)
    wren.edit("Wren/Wren.td", "Target", "Target; ")
    assert states(wren) == ("current", "current")


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_cache_gives_right_outputs(wren, seed):
    wren.build()
    rng = random.Random(seed)
    for path in wren.entries():
        if rng.random() < 0.1 * (seed + 1):
            path.write_bytes(path.read_bytes()[: rng.randrange(40)])
    shutil.rmtree(wren.folder / "out")
    wren.edit("Wren/Wren.td", "def Wren : Target;", "def Wren : Target { int Unread = 1; }")
    if seed % 2:
        assert wren.run("tgbuild", "graph").returncode == 0
    wren.build()
    for name in (REGISTERS, SELECTOR, "WrenGenRegisterInfoMCDesc.inc"):
        assert wren.read(f"out/{name}") == wren.golden("Wren", name)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('out = "out"', "out = out", "tgbuild.toml:3:7: error: Invalid value"),
        ("include =", "includes =", "4:1: error: unknown key `includes`; did you mean 'include'?"),
        ('"out"', "3", "tgbuild.toml:3:1: error: `out` has to be a string"),
        ("-gen-dag-isel", "-gen-dagisel", "7:35: error: Unknown command line argument"),
        ('td = "Wren/Wren.td"', "", "6:2: error: this output needs `td`"),
        ("DAGISel", "RegisterInfoEnums", "7:2: error: T:WrenGenRegisterInfo.inc writes"),
        ("[target.T]", 'verify = "often"\n[target.T]', "1:1: error: `verify` has to be"),
    ],
)
@pytest.mark.parametrize("program", [["doit"], ["tgbuild", "build"]])
def test_a_wrong_config(wren, old, new, message, program):
    wren.write("dodo.py", DODO)
    wren.edit("tgbuild.toml", old, new)
    result = wren.run(*program)
    assert result.returncode == 1
    assert message in result.stderr


def test_selection_summary_and_dry_run(wren):
    assert wren.run("tgbuild", "build", "-n").stdout.count("would run") == 2
    assert not (wren.folder / "out").exists()
    lines = wren.run("tgbuild", "build", SELECTOR).stdout.splitlines()
    assert lines[0].split() == ["ran", f"out/{SELECTOR}"]
    assert lines[1].startswith("1 ran in ")
    dry_run = wren.run("tgbuild", "build", "--dry-run").stdout
    assert dry_run == f"would run     out/{REGISTERS}\n1 of 2 outputs are current\n"
    assert f"did you mean '{SELECTOR}'" in wren.run("tgbuild", "build", "WrenGenDagIsel.inc").stderr


def test_trace(wren):
    wren.build()
    wren.edit("Wren/WrenRegisters.td", "13, 9))", "13, 10))")
    wren.run("tgbuild", "build", "-j2", "--trace", "trace.json")
    spans = {span["name"]: span["args"] for span in json.loads(wren.read("trace.json"))}
    assert spans["evaluate"]["misses"] == 1
    assert spans[f"emit out/{REGISTERS}"]["misses"] > 0
    assert spans[f"check out/{SELECTOR}"]["misses"] == 0


def test_graph(wren, tool):
    wren.write('a "quoted\\ name.td', "")
    wren.edit("Wren/Wren.td", "def Wren", 'include "a \\"quoted\\\\ name.td"\ndef Wren')
    wren.build()
    graph = wren.run("tgbuild", "graph", REGISTERS).stdout
    assert '"Wren/WrenRegisters.td" -> "records of Wren/Wren.td"' in graph
    assert f'-> "out/{REGISTERS}"' in graph
    drawn = subprocess.run([tool("dot"), "-Tsvg"], input=graph, text=True, capture_output=True)
    assert ">a &quot;quoted\\ name.td</text>" in drawn.stdout


def test_completion_and_version(wren):
    words = {
        "_TGBUILD_COMPLETE": "bash_complete",
        "COMP_WORDS": "tgbuild why WrenGenD",
        "COMP_CWORD": "2",
    }
    assert wren.run("tgbuild", **words).stdout == f"plain,{SELECTOR}\n"
    version = wren.run("tgbuild", "--version").stdout
    assert "(compiled with mypyc)" in version or "(plain Python)" in version


@pytest.mark.parametrize("program", [["doit", "-n3", "--continue"], ["tgbuild", "build", "-j3"]])
def test_one_typo_is_one_message(wren, program):
    wren.write("dodo.py", DODO)
    more = [f'"{name}" = {{ args = ["-gen-exegesis"], td = "Wren/{name}.td" }}' for name in "abc"]
    wren.write("tgbuild.toml", wren.read("tgbuild.toml") + "\n".join(more))
    for name in "abc":
        wren.write(f"Wren/{name}.td", 'include "Wren.td"')
    wren.edit("Wren/WrenRegisters.td", "def LR", "def LRR")
    result = wren.run(*program)
    assert result.returncode != 0
    assert (result.stderr.count("error: "), result.stderr.count("did you mean 'LRR'?")) == (1, 1)
    assert result.stderr.startswith("Included from ")
    if program[0] == "tgbuild":
        assert result.stdout.startswith(f"failed    out/{REGISTERS} and 4 more\n5 failed in ")


def test_an_error_on_a_terminal_first_clears_the_progress_line(wren):
    wren.edit("Wren/WrenRegisters.td", "def LR", "def LRR")
    reading, terminal = os.openpty()
    streams = {"stdout": terminal, "stderr": terminal, "env": wren.environment(TERM="xterm")}
    subprocess.run([*wren.command("tgbuild"), "build"], cwd=wren.folder, **streams)
    assert b"\r\033[KIncluded from " in os.read(reading, 4096)
    os.close(reading)
    os.close(terminal)
