"""The table of value types, against numbers from LLVM 22's `MVT` enum."""

import pytest

from tgbuild.model import value_types
from tgbuild.model.hardware_modes import NO_ADDRESS_SPACE, TypeByMode
from tgbuild.model.value_types import I32, I64, TYPE_NUMBERS, VALUE_TYPES


@pytest.mark.parametrize(
    ("name", "number", "size"),
    [
        ("Other", 1, 0),
        ("i32", 7, 32),
        ("ppcf128", 18, 128),
        ("v4i32", 73, 128),
        ("v256f64", 158, 16384),
        ("nxv2i64", 186, 128),
        ("riscv_nxv16i8x3", 241, 384),
        ("Untyped", 247, 8),
        ("c128", 259, 128),
        ("Any", 268, 0),
    ],
)
def test_numbers_and_sizes(name, number, size):
    facts = VALUE_TYPES[number]
    assert (facts.name, facts.size, TYPE_NUMBERS[name]) == (name, size, number)


def test_a_vector_knows_its_elements():
    facts = VALUE_TYPES[TYPE_NUMBERS["nxv2i64"]]
    assert (facts.scalar, facts.scalar_size, facts.element_count) == (I64, 64, 2)
    assert facts.is_integer and facts.is_scalable_vector and not facts.is_floating_point


def test_a_vector_tuple_is_scalable_but_no_vector():
    number = TYPE_NUMBERS["riscv_nxv16i8x3"]
    assert VALUE_TYPES[number].has_scalable_size
    assert not (value_types.VECTOR_TYPES | value_types.INTEGER_TYPES) >> number & 1


def test_a_type_by_mode_falls_back_on_the_default_mode():
    word = TypeByMode(((0, I32), (2, I64)), NO_ADDRESS_SPACE)
    assert [word.in_mode(mode) for mode in range(3)] == [I32, I32, I64]
    assert TypeByMode(((1, I64),), NO_ADDRESS_SPACE).in_mode(0) is None
    assert (word.text(), TypeByMode(((0, I32),), NO_ADDRESS_SPACE).text()) == (
        "{(*:i32),(m2:i64)}",
        "i32",
    )
