"""The layout of shared sequence tables."""

import random

from tgbuild.emit.sequence_table import SequenceTable, StringTable


def test_a_suffix_is_stored_inside_its_host():
    table = SequenceTable([[2, 3], [1, 2, 3], [], [5, 1], [2, 3]], 0)
    assert table.render(str) == "  /* 0 */ 5, 1, 0,\n  /* 3 */ 1, 2, 3, 0,\n"
    assert (table.offsets, table.size) == ([4, 3, 2, 0, 4], 7)


def test_an_empty_array_gets_an_element():
    assert SequenceTable([[]], None).render(str) == "  /* 0 */ \n  /* dummy */ 0\n"


def test_every_sequence_is_found_at_its_offset():
    chance = random.Random(1)
    sequences = [chance.choices([-1, 1, 2], k=chance.randrange(6)) for _ in range(200)]
    table = SequenceTable(sequences, 0)
    array = [value for _, row in table.rows for value in [*row, 0]]
    for sequence, offset in zip(sequences, table.offsets, strict=True):
        assert array[offset : array.index(0, offset)] == sequence


def test_strings_sort_as_signed_characters_and_are_escaped():
    text = StringTable(['a"', "\xe9"]).render("char s[]", True)
    assert '  /* 0 */ "\\351\\000"\n  /* 2 */ "a\\"\\000"\n' in text
