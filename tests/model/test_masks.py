"""Sets of numbers as integer masks."""

from random import Random

import pytest

from tgbuild.model.masks import bits_of, flags_of, holders_of, lowest_bit, mask_of
from tgbuild.model.registers.families import overlapping_groups


@pytest.mark.parametrize("numbers", [[], [0], [7, 8, 64], list(range(3, 20000, 7))])
def test_round_trip(numbers):
    mask = mask_of(numbers[::-1] + numbers[:1])
    assert mask == sum(1 << number for number in numbers)
    assert bits_of(mask) == numbers
    assert lowest_bit(mask) == min(numbers, default=-1)
    assert [number for number, flag in enumerate(flags_of(mask, 20000)) if flag] == numbers


def test_holders():
    assert holders_of([0b101, 0, 0b110]) == {0: [0], 1: [2], 2: [0, 2]}


@pytest.mark.parametrize("seed", range(20))
def test_groups_are_the_unions_of_overlapping_masks(seed):
    random = Random(seed)
    masks = [mask_of(random.sample(range(90), random.randrange(4))) for _ in range(45)]
    grown = masks
    for _ in masks:
        grown = [
            mask | mask_of([n for m in masks if m & mask for n in bits_of(m)]) for mask in grown
        ]
    assert sorted(overlapping_groups(masks)) == sorted(set(grown) - {0})
