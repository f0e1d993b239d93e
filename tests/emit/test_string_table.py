"""The offsets and the two spellings of a table of strings."""

from tgbuild.emit.string_table import OffsetTable
from tgbuild.releases.known import DEFAULT_RELEASE


def test_each_string_is_stored_once():
    table = OffsetTable(DEFAULT_RELEASE)
    assert [table.add(text) for text in ["ab", "", 'c"', "ab"]] == [1, 0, 4, 1]
    assert 'NStorage[] =\n  "\\0"\n  "ab\\0"\n  "c\\"\\0"\n  ;\n' in table.definition("N", False)


def test_long_table_is_spelled_in_characters_on_request():
    table = OffsetTable(DEFAULT_RELEASE)
    table.add("a" * 65535)
    characters = "{\n  '\\0',\n  " + "'a', " * 65535 + "'\\0',\n};\n"
    assert characters in table.definition("N", False)
    assert '"' + "a" * 65535 + '\\0"' in table.definition("N", True)
