"""The table of value types, against numbers from LLVM 22's `MVT` enum."""

import pytest

from tgbuild.model.hardware_modes import NO_ADDRESS_SPACE, TypeByMode
from tgbuild.model.value_types import value_types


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
    facts = value_types().facts[number]
    assert (facts.name, facts.size, value_types().numbers[name]) == (name, size, number)


def test_a_vector_knows_its_elements():
    facts = value_types().facts[value_types().numbers["nxv2i64"]]
    assert (facts.scalar, facts.scalar_size, facts.element_count) == (value_types().i64, 64, 2)
    assert facts.is_integer and facts.is_scalable_vector and not facts.is_floating_point


def test_a_vector_tuple_is_scalable_but_no_vector():
    number = value_types().numbers["riscv_nxv16i8x3"]
    assert value_types().facts[number].has_scalable_size
    assert not (value_types().vectors | value_types().integers) >> number & 1


def test_a_type_by_mode_falls_back_on_the_default_mode():
    word = TypeByMode(((0, value_types().i32), (2, value_types().i64)), NO_ADDRESS_SPACE)
    assert [word.in_mode(mode) for mode in range(3)] == [
        value_types().i32,
        value_types().i32,
        value_types().i64,
    ]
    assert TypeByMode(((1, value_types().i64),), NO_ADDRESS_SPACE).in_mode(0) is None
    assert (word.text(), TypeByMode(((0, value_types().i32),), NO_ADDRESS_SPACE).text()) == (
        "{(*:i32),(m2:i64)}",
        "i32",
    )
