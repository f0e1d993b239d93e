"""A made-up fork of 22.1, through the engine."""

import importlib
import re
import subprocess
import sys

import pytest

from tgbuild.emit.backends import ACTIONS, BACKENDS, OPTIONS
from tgbuild.emit.request import Request
from tgbuild.engine.memo import Engine
from tgbuild.records.loading import open_input
from tgbuild.records.state import begin_input
from tgbuild.releases.constants import TypeEntry, TypeKind
from tgbuild.releases.known import release_named
from tgbuild.store.files import Store
from tgbuild.syntax.includes import read_outline
from tgbuild.syntax.inputs import Input
from tgbuild.syntax.sources import Sources

STOCK = release_named("22.1")
TYPES, OPCODES = STOCK.value_types, STOCK.generic_opcodes
# One new type comes before `Other`, and so many before `i32` that its number needs two bytes.
FORK = STOCK.replaced(
    value_types=[
        TYPES[0],
        TypeEntry("handle", 0),
        *TYPES[1:7],
        *[TypeEntry(f"odd{n}", 24, TypeKind.INTEGER) for n in range(128)],
        *TYPES[7:],
    ],
    generic_opcodes=[OPCODES[0], "FORKED", *OPCODES[1:]],
    feature_words=7,
)
USED = ["gen-dag-isel", "gen-instr-info", "gen-subtarget", "gen-register-info", "gen-fast-isel"]


@pytest.fixture
def emitted(project):
    """Gives Wren's outputs for a release and a cache, and how much work they took."""
    project.add_sample("Wren")
    forked = "def FORKED : Producer<(ins unknown:$value)>;\n"
    project.write("Wren/Wren.td", project.read("Wren/Wren.td") + forked)

    def emit(release, cache="cache"):
        source = Input("Wren/Wren.td", ["Wren", "include"], [], True)
        store, sources = Store(str(project.folder / cache)), Sources(str(project.folder))
        outline = read_outline(store, sources, sources.file(source.root), source.folders, [])
        engine = Engine(open_input(store, sources, outline, source, release, False), "Wren", 1)
        texts = {}
        for action in USED:
            emitter = importlib.import_module(BACKENDS[action].module)
            files = emitter.emit(engine.db, Request(OPTIONS, source.root, "Wren"))
            texts[action] = b"".join(files.values()).decode()
        return texts, engine.input.evaluated + sum(engine.ran.values())

    yield emit
    begin_input(STOCK, False)  # Later tests in this process expect 22.1's types.


def numbers(pattern, text):
    return {name: int(number) for name, number in re.findall(pattern, text)}


def test_a_fork_moves_the_numbers_and_nothing_else(emitted):
    stock, fork = emitted(STOCK)[0], emitted(FORK)[0]
    uses = stock["gen-dag-isel"].count("MVT::i32,")
    assert fork["gen-dag-isel"].count("/*MVT::i32*/8|128,1/*136*/,") == uses > 0

    old, new = (numbers(r"(?m)^ +(\w+)\s+= (\d+),", t["gen-instr-info"]) for t in (stock, fork))
    assert (new["PHI"], new["FORKED"], new["ADD"]) == (0, 1, old["ADD"] + 1)
    assert "FORKED" not in old

    assert fork["gen-subtarget"] != stock["gen-subtarget"]
    assert fork["gen-subtarget"] == stock["gen-subtarget"].replace("ULL, }", "ULL, 0x0ULL, }")
    for action in ("gen-register-info", "gen-fast-isel"):
        assert fork[action] == stock[action]


def test_one_cache_serves_two_releases_in_turn(emitted):
    cold = {release: emitted(release, release.key.hex())[0] for release in (FORK, STOCK)}
    for is_first in (True, False):
        for release in (STOCK, FORK):
            texts, work = emitted(release)
            assert texts == cold[release]
            assert bool(work) == is_first


def test_the_key_follows_the_content():
    forks = [
        STOCK.replaced(value_types=FORK.value_types),
        STOCK.replaced(generic_opcodes=FORK.generic_opcodes),
        STOCK.replaced(feature_words=7),
        STOCK.replaced(native_actions=[]),
    ]
    assert len({release.key for release in [STOCK, FORK, *forks]}) == 6
    assert STOCK.replaced(value_types=TYPES, feature_words=6).key == STOCK.key


def test_the_actions_are_those_of_the_table_of_backends():
    assert STOCK.actions == set(ACTIONS)
    assert STOCK.native_actions == {action for action in ACTIONS if BACKENDS[action].package}
    assert release_named("19.1") is None


def test_a_key_is_had_without_loading_the_long_lists():
    code = "import sys; from tgbuild.releases.known import DEFAULT_RELEASE as r; r.key; "
    loaded = subprocess.check_output(
        [sys.executable, "-c", code + "print(*sys.modules)"], text=True
    )
    lists = r"releases\.(constants|llvm22_1\.(?!capabilities))"
    assert not re.search(rf"tgbuild\.({lists}|syntax|records)", loaded)
