"""A fork's value types, read from a ValueTypes.td of our own."""

import pytest

from tgbuild.build.caching.summaries import Reader
from tgbuild.build.llvm_tblgen.tree_value_types import value_types_of
from tgbuild.records.state import ACTIVE
from tgbuild.releases.constants import UNUSED_NUMBER, TypeEntry, TypeKind
from tgbuild.releases.known import release_named
from tgbuild.store.files import Store
from tgbuild.syntax.sources import Sources

CLASSES = """
class ValueType<int number, int size = 0> {
  string LLVMName = NAME;
  int Value = number;
  int Size = size;
  int nElem = 0;
  ValueType ElementType = ?;
  bit isInteger = 0;
  bit isFP = 0;
  bit isVector = 0;
  bit isScalable = 0;
  bit isRISCVVecTuple = 0;
  bit isCheriCapability = 0;
  bit isNormalValueType = 1;
}
class Whole<int number, int size> : ValueType<number, size> { let isInteger = 1; }
class Real<int number, int size> : ValueType<number, size> { let isFP = 1; }
class Row<int number, int count, ValueType of> : ValueType<number, !mul(count, of.Size)> {
  let isVector = 1;
  let nElem = count;
  let ElementType = of;
  let isInteger = of.isInteger;
  let isFP = of.isFP;
}
class Open<int number> : ValueType<number> { let isNormalValueType = 0; }
"""
TYPES = """
def Other : ValueType<1>;
def i24 : Whole<2, 24>;
def i32 : Whole<3, 32>;
def f32 : Real<4, 32>;
def v3i24 : Row<5, 3, i24>;
def v2f32 : Row<6, 2, f32>;
let isScalable = 1 in def nxv2i24 : Row<7, 2, i24>;
let isRISCVVecTuple = 1 in def pair : ValueType<8, 16>;
"""
EXPECTED = [
    TypeEntry("INVALID_SIMPLE_VALUE_TYPE", 0),
    TypeEntry("Other", 0),
    TypeEntry("i24", 24, TypeKind.INTEGER),
    TypeEntry("i32", 32, TypeKind.INTEGER),
    TypeEntry("f32", 32, TypeKind.FLOAT),
    TypeEntry("v3i24", 72, TypeKind.INTEGER, "i24", 3),
    TypeEntry("v2f32", 64, TypeKind.FLOAT, "f32", 2),
    TypeEntry("nxv2i24", 48, TypeKind.INTEGER, "i24", 2, is_scalable=True),
    TypeEntry("pair", 16, is_scalable=True),
]
PATH = "include/llvm/CodeGen/ValueTypes.td"


def placeholders(release):
    entries = release_named(release).value_types
    return [each for each in entries if each.name and each.kind is TypeKind.PLACEHOLDER]


def text_for(release):
    names = [each.name for each in placeholders(release)]
    defs = [f"def {name} : Open<{number}>;\n" for number, name in enumerate(names, 20)]
    return CLASSES + TYPES + "".join(defs)


def read(project, release, text):
    project.write(PATH, text)
    reader = Reader(Store(str(project.folder / "cache")), Sources(str(project.folder)))
    return value_types_of(reader, PATH, release_named(release))


@pytest.mark.parametrize(("release", "gap"), [("22.1", 0), ("21.1", 11)])
def test_types_are_counted_or_numbered(project, release, gap):
    active = ACTIVE.state
    expected = EXPECTED + [UNUSED_NUMBER] * gap + placeholders(release)
    assert read(project, release, text_for(release)) == expected
    assert ACTIVE.state is active


@pytest.mark.parametrize(
    ("release", "old", "new"),
    [
        ("22.1", "def v3i24", "def i48 : Whole<0, 48>; def v3i24"),
        ("22.1", "def v2f32", "def handle : ValueType<0>; def v2f32"),
        ("22.1", "let isScalable", "def v2i32 : Row<0, 2, i32>; let isScalable"),
        ("22.1", "def iPTR", "def late : ValueType<0>; def iPTR"),
        ("22.1", "def iPTR", "def xAny : Open<0>; def iPTR"),
        ("22.1", "def i32", "let isFP = 1 in def i32"),
        ("22.1", "def f32", "let isScalable = 1 in def f32"),
        ("22.1", "def i32", 'let LLVMName = "i24" in def i32'),
        ("22.1", "def i24", 'let LLVMName = "int24" in def i24'),
        ("22.1", "def i32", "let Size = ? in def i32"),
        ("22.1", "def i32", "def def i32"),
        ("22.1", "def i32", 'include "Empty.td"\ndef i32'),
        ("22.1", "def i24", "foreach n = 0...511 in def t#n : ValueType<0>; def i24"),
        ("21.1", "ValueType<8,", "ValueType<9,"),
        ("21.1", "ValueType<8,", "ValueType<7,"),
        ("21.1", "Open<27>", "Open<512>"),
    ],
)
def test_a_list_that_could_behave_otherwise_is_refused(project, release, old, new):
    project.write("Empty.td", "")
    text = text_for(release)
    assert old in text
    assert read(project, release, text.replace(old, new)) is None


def test_a_fork_s_type_reaches_the_output(project):
    project.edit("include/Prelude.td", "[1, 8, 16,", "[1, 8, 16, 24,")
    project.write(
        "x.td",
        'include "Prelude.td"\ndef T : Target;\ndef A : Register<"a">;\n'
        'def C : RegisterClass<"T", [i24], 8, (add A)>;\n',
    )
    for size in (24, 25):  # The second run must not keep the first one's list.
        project.write(PATH, text_for("22.1").replace("Whole<2, 24>", f"Whole<2, {size}>"))
        result = project.tblgen("-gen-register-info", "x.td", TGBUILD_RELEASE="22.1")
        assert f"{{ {size}, {size}, 8, /*VTLists+*/0 }}" in result.stdout, result.stderr
