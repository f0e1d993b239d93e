"""Sets of numbers as integer masks."""

import pytest

from tgbuild.model.masks import bits_of, flags_of, lowest_bit, mask_of


@pytest.mark.parametrize("numbers", [[], [0], [7, 8, 64], list(range(3, 20000, 7))])
def test_round_trip(numbers):
    mask = mask_of(numbers[::-1] + numbers[:1])
    assert mask == sum(1 << number for number in numbers)
    assert bits_of(mask) == numbers
    assert lowest_bit(mask) == min(numbers, default=-1)
    assert [number for number, flag in enumerate(flags_of(mask, 20000)) if flag] == numbers
