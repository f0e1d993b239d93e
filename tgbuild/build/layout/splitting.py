"""The files of the split layout, as a function of an exact output's text."""

from collections.abc import Callable

from tgbuild.build.jobs import Pieces
from tgbuild.build.layout.comments import with_steady_comments
from tgbuild.build.layout.cxx import Text
from tgbuild.build.layout.sections import find_sections


def split(
    exact: bytes, count: int, name_of: Callable[[int], bytes]
) -> tuple[Pieces, dict[int, Pieces]]:
    """The stub, and at most `count` sections by number. `name_of` gives each one's file name."""
    text = Text(exact)
    if not text.is_ordinary:
        return [exact], {}
    stub: Pieces = []
    sections = {}
    copied = 0
    for number, start, end in find_sections(text, count):
        stub += [*with_steady_comments(text, copied, start), b'#include "%s"\n' % name_of(number)]
        sections[number] = with_steady_comments(text, start, end)
        copied = end
    return stub + with_steady_comments(text, copied, len(exact)), sections
