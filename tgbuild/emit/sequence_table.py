"""Arrays that hold many sequences, where one that ends another takes no room of its own."""

from collections.abc import Callable
from typing import Any, Final, NamedTuple, final

from tgbuild.emit.c_syntax import elements, escaped
from tgbuild.emit.guards import with_long_literals

# LLVM compares characters as `char`, which is signed. Flipping the top bit gives that order.
_FLIPPED: Final = bytes([byte ^ 0x80 for byte in range(256)])


class Row(NamedTuple):
    """A sequence that is stored in full, because it does not end any other."""

    offset: int
    values: list[int]


@final
class _Layout:
    """Finds each sequence's offset. A *host* is stored in full, and its *guests* are its suffixes.

    Sorting the reversed sequences puts every guest just before its host.
    """

    def __init__(self, reversals: list[Any], gap: int) -> None:
        """The reversals are all tuples or all bytes. `gap` is the room for a terminator."""
        starts = dict.fromkeys(reversals, 0)
        ordered = sorted(starts)
        self.hosts: dict[Any, int] = {}  # The offset of each host, by its reversal.
        self.size = 0
        first_guest = 0
        for position, host in enumerate(ordered):
            if position + 1 < len(ordered) and ordered[position + 1][: len(host)] == host:
                continue
            for guest in ordered[first_guest : position + 1]:
                starts[guest] = self.size + len(host) - len(guest)
            first_guest = position + 1
            self.hosts[host] = self.size
            self.size += len(host) + gap
        self.offsets = [starts[reversal] for reversal in reversals]


@final
class SequenceTable:
    """An array of integer sequences."""

    def __init__(self, sequences: list[list[int]], terminator: int | None) -> None:
        self._terminator = terminator
        gap = 0 if terminator is None else 1
        layout = _Layout([tuple(entry[::-1]) for entry in sequences], gap)
        self.rows: list[Row] = [
            Row(offset, list(host[::-1])) for host, offset in layout.hosts.items()
        ]
        self.size = layout.size
        self.offsets = layout.offsets  # Parallel to `sequences`.

    def render(self, spell: Callable[[int], str]) -> str:
        """The lines of the array's initializer."""
        return _initializer(self.rows, self.size, self._terminator, spell)


def _initializer(
    rows: list[Row],
    size: int,
    terminator: int | None,
    spell: Callable[[int], str],
) -> str:
    end = "" if terminator is None else spell(terminator) + ","
    lines = [
        f"  /* {offset} */ {elements([spell(value) for value in row])}{end}\n"
        for offset, row in rows
    ]
    if size == 0:
        lines.append(f"  /* dummy */ {spell(0)}\n")
    return "".join(lines)


@final
class StringTable:
    """An array of C strings."""

    def __init__(self, strings: list[str]) -> None:
        reversals = [text.encode("latin-1")[::-1].translate(_FLIPPED) for text in strings]
        self._layout = _Layout(reversals, 1)
        self.offsets = self._layout.offsets

    def render(self, declaration: str, as_literals: bool) -> str:
        """The array's definition: string literals, or characters for compilers that limit those."""
        hosts = self._layout.hosts
        rows = [(offset, host[::-1].translate(_FLIPPED)) for host, offset in hosts.items()]
        if not as_literals:
            codes = [Row(offset, list(row)) for offset, row in rows]
            characters = _initializer(codes, self._layout.size, 0, _character)
            return f"{declaration} = {{\n{characters}  0\n}};\n\n"
        texts = [(offset, row.decode("latin-1")) for offset, row in rows]
        lines = [f'  /* {offset} */ "{escaped(text)}\\000"\n' for offset, text in texts]
        return with_long_literals(f"{declaration} = {{\n{''.join(lines)}}};")


def _character(code: int) -> str:
    if not 32 < code < 127:
        return str(code)
    return f"'\\{chr(code)}'" if chr(code) in "\\'" else f"'{chr(code)}'"
