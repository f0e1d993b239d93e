"""Each test asserts two things: the result, and which queries ran for it."""

import pytest

from tgbuild.engine.chunking import chunked
from tgbuild.engine.memo import CURRENT, Engine
from tgbuild.engine.queries import query, shared
from tgbuild.records.loading import open_database
from tgbuild.records.reporting import warning
from tgbuild.records.tracking import TRACKER, Reads
from tgbuild.store.files import Store
from tgbuild.syntax.includes import read_outline
from tgbuild.syntax.inputs import Input
from tgbuild.syntax.sources import Sources

INPUT = "class A<int x> { int X = x; int Y = 0; }\ndef a : A<1>;\ndef b : A<2>;\n"


@shared
def x_of(db, record):
    return record.integer("X")


@query
def parity(db, record):
    if x_of(db, record) > 100:
        warning(record, "large")
    return x_of(db, record) % 2


@query
def odd_ones(db):
    return [record.key for record in db.derived("A") if parity(db, record)]


@query
def has_c(db):
    return db.find("c") is not None


@query
def sums(db, records):
    return sum(x_of(db, record) for record in records)


@query
def total(db):
    return sum(
        ref.load() for ref in sums.map(db, [(each,) for each in chunked(db.derived("A"), 8)])
    )


@pytest.fixture
def ask(project):
    def ask(function, text):
        project.write("x.td", text)
        store, sources = Store(str(project.cache)), Sources(str(project.folder))
        outline = read_outline(store, sources, sources.file("x.td"), [], [])
        db = open_database(store, sources, outline, Input("x.td", [], [], True), False)
        engine = CURRENT.engine = Engine(db, "", 1)
        reads = TRACKER.current = Reads()
        result = function(db)
        ran = {name.partition(":")[2]: count for name, count in engine.ran.items()}
        return result, ran, db.render(engine.diagnostics(reads)).partition("\n")[0]

    return ask


def test_a_field_that_was_not_read_runs_nothing(ask):
    assert ask(odd_ones, INPUT) == (["a"], {"odd_ones": 1, "parity": 2}, "")
    assert ask(odd_ones, INPUT.replace("Y = 0", "Y = 5")) == (["a"], {}, "")


def test_an_equal_result_stops_the_change(ask):
    ask(odd_ones, INPUT)
    assert ask(odd_ones, INPUT.replace("A<1>", "A<3>")) == (["a"], {"parity": 1}, "")
    assert ask(odd_ones, INPUT.replace("A<1>", "A<4>")) == ([], {"parity": 1, "odd_ones": 1}, "")


def test_an_undo_runs_nothing(ask):
    ask(odd_ones, INPUT)
    ask(odd_ones, INPUT.replace("A<1>", "A<4>"))
    assert ask(odd_ones, INPUT) == (["a"], {}, "")


def test_a_lookup_that_found_nothing_counts(ask):
    assert ask(has_c, INPUT) == (False, {"has_c": 1}, "")
    assert ask(has_c, INPUT + "def d;") == (False, {}, "")
    assert ask(has_c, INPUT + "def c;") == (True, {"has_c": 1}, "")


def test_a_new_warning_behind_an_equal_result_is_shown_and_replayed(ask):
    ask(odd_ones, INPUT)
    large = INPUT.replace("A<1>", "A<101>")
    assert ask(odd_ones, large)[2] == "x.td:2:5: warning: large"
    assert ask(odd_ones, "\n" + large) == (["a"], {}, "x.td:3:5: warning: large")
    assert ask(odd_ones, INPUT.replace("A<1>", "A<5>"))[2] == ""


def test_a_new_anonymous_def_is_one_chunks_work(ask):
    defs = [f"def : A<{number}>;\n" for number in range(200)]
    assert ask(total, INPUT + "".join(defs))[1]["sums"] > 10
    result, ran, _ = ask(total, INPUT + "def : A<1000>;\n" + "".join(defs))
    assert result == 3 + 1000 + sum(range(200))
    assert ran["sums"] <= 2
