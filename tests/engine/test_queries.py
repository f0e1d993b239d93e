"""Each test asserts two things: the result, and which queries ran for it."""

import pytest

from tgbuild.engine.chunking import chunked
from tgbuild.engine.memo import Engine
from tgbuild.engine.positions import files_and_lines
from tgbuild.engine.queries import Ref, query, shared
from tgbuild.records.loading import open_input
from tgbuild.records.reporting import warning
from tgbuild.records.required_fields import require
from tgbuild.records.state import ACTIVE
from tgbuild.records.tracking import Reads
from tgbuild.records.values import UNSET, Record, type_of
from tgbuild.releases.known import DEFAULT_RELEASE
from tgbuild.store.files import Store
from tgbuild.syntax.diagnostics import TableGenError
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
        input = open_input(
            store, sources, outline, Input("x.td", [], [], True), DEFAULT_RELEASE, False
        )
        engine = Engine(input, "", 1)
        reads = ACTIVE.state.reads = Reads()
        result = function(input.db)
        ran = {name.partition(":")[2]: count for name, count in engine.ran.items()}
        return result, ran, input.render(engine.diagnostics(reads)).partition("\n")[0]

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


@query
def asks(db, question):
    return repr(QUESTIONS[question](db.find("a")))


# Every way to learn something from a def. Each gives another answer for `OTHER`.
QUESTIONS = {
    "bit": lambda a: a.bit("B"),
    "bits": lambda a: a.bits("Bits").text(),
    "dag": lambda a: a.dag("D").text(),
    "direct_superclasses": lambda a: a.direct_superclasses(),
    "field_index": lambda a: a.field_index("New"),
    "field_names": lambda a: a.field_names(),
    "field_values": lambda a: [value.text() for value in a.field_values()],
    "fields": lambda a: [field.code for field in a.fields()],
    "has": lambda a: a.has("New"),
    "integer": lambda a: a.integer("I"),
    "integers": lambda a: a.integers("Is"),
    "is_unset": lambda a: a.is_unset("U"),
    "isa": lambda a: a.isa("Q"),
    "items": lambda a: [item.text() for item in a.items("Is")],
    "optional_bit": lambda a: a.optional_bit("B"),
    "optional_record": lambda a: a.optional_record("R").key,
    "optional_string": lambda a: a.optional_string("S"),
    "record": lambda a: a.record("R").key,
    "records": lambda a: [each.key for each in a.records("Rs")],
    "string": lambda a: a.string("S"),
    "strings": lambda a: a.strings("Ss"),
    "superclasses": lambda a: a.superclasses(),
    "type": lambda a: (a.type.text, type_of(a).text),
    "value": lambda a: a.value("I").text(),
}
FIELDS = """class P; class Q; def r0 : P; def r1 : P;
class F<int n> { bit B = n; bits<1> Bits = n; dag D = (r0 n); int I = n; list<int> Is = [n];
  string S = "" # n; list<string> Ss = [S]; P R = !cast<P>("r" # n); list<P> Rs = [R]; }
"""
ONE = FIELDS + "def a : F<0> { int U; }"
OTHER = FIELDS + "def a : F<1>, Q { int U = 1; int New; }"


@pytest.mark.parametrize("question", QUESTIONS)
def test_every_read_of_a_def_is_noted(ask, question):
    before, after = [ask(lambda db: asks(db, question), text) for text in (ONE, OTHER)]
    assert after[1] == {"asks": 1}
    assert after[0] != before[0]


def test_nothing_else_is_public(ask):
    def public_names(db):
        return [{name for name in dir(each) if name[0] != "_"} for each in (db, db.find("a"))]

    of_database, of_record = ask(public_names, ONE)[0]
    assert not of_database & {"store", "snapshot", "outline", "folder", "load", "answer"}
    about_the_name = {"key", "key_hash", "name", "is_anonymous"}
    assert of_record - set(dir(UNSET)) - about_the_name == set(QUESTIONS) - {"type"}


@query
def sound_ones(db):
    for record in db.derived("A"):
        require(record, Record.integer, ["Y"])
    return len(db.derived("A"))


def test_a_new_field_does_not_concern_a_demand_for_another(ask):
    ask(sound_ones, INPUT)
    assert ask(sound_ones, INPUT.replace("int X = x;", "bit New; int X = x;")) == (2, {}, "")
    for broken in ("int Y;", "string Y = [{0}];", ""):
        with pytest.raises(TableGenError):
            ask(sound_ones, INPUT.replace("int Y = 0;", broken))


def test_the_members_of_a_class_that_fills_many_chunks(ask):
    text = INPUT + "class B;\n" + "".join(f"def d{number} : A<0>;\n" for number in range(3000))
    assert ask(sound_ones, text)[0] == 3002
    assert ask(sound_ones, text.replace("d7 : A<0>", "d7 : A<5>")) == (3002, {}, "")
    assert ask(sound_ones, text.replace("d7 : A<0>", "d7 : B"))[0] == 3001
    assert ask(sound_ones, text.replace("def d7 ", "def e7 "))[1] == {"sound_ones": 1}


@query
def has_z(db):
    return [record.has("Z") for record in db.derived("A")]


def test_only_that_field_concerns_the_question_whether_a_def_has_it(ask):
    ask(has_z, INPUT)
    assert ask(has_z, INPUT.replace("int Y", "bit New; int Y")) == ([False, False], {}, "")
    assert ask(has_z, INPUT.replace("int Y", "bit Z; int Y"))[0] == [True, True]


def test_a_def_that_was_only_found_may_change_but_not_go(ask):
    ask(has_c, INPUT + "def c : A<1>;")
    assert ask(has_c, INPUT + "def c : A<2>;") == (True, {}, "")
    assert ask(has_c, INPUT) == (False, {"has_c": 1}, "")
    assert ask(has_c, INPUT + "def c : A<3>;") == (True, {}, "")


def test_what_became_of_an_earlier_chunk_is_not_taken_for_a_later_edit(ask):
    ask(odd_ones, INPUT)
    for _ in range(2):
        assert ask(odd_ones, INPUT.replace("Y = 0", "Y = 5"))[:2] == (["a"], {})
    assert ask(odd_ones, INPUT.replace("Y = 0", "Y = 5").replace("A<2>", "A<3>"))[0] == ["a", "b"]


@query
def mixed(db):
    return [db.find("a").integer("X"), db.find("z").integer("Y")]


def test_a_field_of_one_kind_of_def_is_not_its_namesake_in_another(ask):
    text = INPUT + "class Z { int X = 7; int Y = 8; } def z : Z;"
    ask(mixed, text)
    assert ask(mixed, text.replace("X = 7", "X = 9").replace("Y = 0", "Y = 9")) == ([1, 8], {}, "")
    assert ask(mixed, text.replace("Y = 8", "Y = 9"))[0] == [1, 9]


@query
def lines(db):
    return [int(each[5:]) for each in files_and_lines(db, Ref.of(db, db.derived("A")))]


@pytest.mark.parametrize(
    ("old", "new", "expected", "ran"),
    [
        ("def z;", "def y;\ndef z;", [2, 3, 5], {}),
        ("A<2>", "A<5>", [2, 3, 5], {}),
        ("def b", "\ndef b", [2, 4, 6], {"lines": 1}),
        ("{\ndef n : A<3>;\n", "{ def n : A<3>;\n\n", [2, 3, 4], {"lines": 1}),
        ("defm m : M;", "def mn : A<3>;", [2, 3, 7], {"lines": 1}),
    ],
)
def test_positions_depend_on_the_defs_own_statements(ask, old, new, expected, ran):
    text = INPUT + "multiclass M {\ndef n : A<3>;\n}\ndefm m : M;\ndef z;\n"
    assert ask(lines, text)[0] == [2, 3, 5]
    assert ask(lines, text.replace(old, new))[:2] == (expected, ran)


@query
def values_by_name(db):
    return [record.integer("X") for record in db.derived("A") if record.integer("X")]


def test_names_that_hold_the_numbers_of_other_chunks_follow_their_order(ask):
    padding = "".join(f"def d{number} : A<0>;\n" for number in range(3000))
    uses = (
        f'{padding}def "p" # !cast<string>(first) : A<3>; def "p" # !cast<string>(second) : A<4>;'
    )
    first, second = "defvar first = B<1>;", "defvar second = B<2>;"
    head = INPUT + "class B<int y> { int Y = y; }"
    assert ask(values_by_name, head + first + second + uses)[0] == [1, 2, 3, 4]
    assert ask(values_by_name, head + second + first + uses)[0] == [1, 2, 4, 3]
