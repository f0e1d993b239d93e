"""An input that is opened after another one in the same process inherits nothing from it."""

import importlib

from tgbuild.emit.backends import backend_of
from tgbuild.emit.request import Request
from tgbuild.engine.memo import Engine
from tgbuild.records.loading import open_input
from tgbuild.releases.known import DEFAULT_RELEASE
from tgbuild.store.files import Store
from tgbuild.syntax.includes import read_outline
from tgbuild.syntax.inputs import Input
from tgbuild.syntax.sources import Sources

ACTIONS = ["gen-subtarget", "gen-dag-isel"]
OPTIONS = {"long-string-literals": True, "omit-comments": False, "instrument-coverage": False}


def emitted(project, target, cache):
    source = Input(f"{target}/{target}.td", [target, "include"], [], True)
    store, sources = Store(str(project.folder / cache)), Sources(str(project.folder))
    outline = read_outline(store, sources, sources.file(source.root), source.folders, [])
    engine = Engine(open_input(store, sources, outline, source, DEFAULT_RELEASE, False), target, 1)
    request = Request(OPTIONS, source.root, "")
    emitters = [importlib.import_module(backend_of(action).module) for action in ACTIONS]
    return [b"".join(each.emit(engine.db, request).values()).decode() for each in emitters]


def test_two_targets_in_turn_give_a_cold_runs_bytes(project):
    expected = {}
    for target in ("Wren", "Heron"):
        project.add_sample(target)
        root = f"{target}/{target}.td"
        expected[target] = [project.tblgen(f"-{a}", root, "-I", target).stdout for a in ACTIONS]
    for cache in ("first", "first", "second"):
        for target in expected:
            assert emitted(project, target, cache) == expected[target]


def test_inputs_that_give_one_name_two_meanings(project, evaluations):
    project.write(
        "x.td", "class B; class A : B { int F = 1; } def a : A { bit Is = !isa<B>(A<>); }"
    )
    project.write(
        "y.td", 'class B; class A { string F = "f"; } def a : A { bit Is = !isa<B>(A<>); }'
    )
    for _ in range(2):
        for root, verdict in (("x.td", 1), ("y.td", 0)):
            assert f"bit Is = {verdict};" in evaluations.incremental(root).defs
            assert evaluations.incremental(root) == evaluations.from_nothing(root)
