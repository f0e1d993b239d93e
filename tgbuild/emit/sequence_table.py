"""Arrays that hold many sequences, where one that ends another takes no room of its own."""

from collections.abc import Callable
from typing import final

from tgbuild.emit.c_syntax import elements, escaped


@final
class SequenceTable:
    """Lays sequences out in the order of their reversals, so each suffix is next to its host."""

    def __init__(self, sequences: list[list[int]], terminator: int | None) -> None:
        self._terminator = terminator
        numbers: dict[tuple[int, ...], int] = {}
        number_of = [numbers.setdefault(tuple(entry[::-1]), len(numbers)) for entry in sequences]
        ordered = sorted(numbers)
        starts = [0] * len(ordered)
        self.rows: list[tuple[int, list[int]]] = []  # Each stored sequence, after its offset.
        self.size = 0
        first_guest = 0
        for position, host in enumerate(ordered):
            if position + 1 < len(ordered) and ordered[position + 1][: len(host)] == host:
                continue
            for guest in ordered[first_guest : position + 1]:
                starts[numbers[guest]] = self.size + len(host) - len(guest)
            first_guest = position + 1
            self.rows.append((self.size, list(host[::-1])))
            self.size += len(host) + (0 if terminator is None else 1)
        self.offsets = [starts[number] for number in number_of]  # Parallel to `sequences`.

    def render(self, spell: Callable[[int], str]) -> str:
        """The lines of the array's initializer."""
        end = "" if self._terminator is None else spell(self._terminator) + ","
        lines = [
            f"  /* {offset} */ {elements([spell(value) for value in row])}{end}\n"
            for offset, row in self.rows
        ]
        if self.size == 0:
            lines.append(f"  /* dummy */ {spell(0)}\n")
        return "".join(lines)


@final
class StringTable:
    """A `SequenceTable` of C strings."""

    def __init__(self, strings: list[str]) -> None:
        # LLVM compares them as `char`, which is signed.
        codes = [[(byte ^ 0x80) - 0x80 for byte in text.encode("latin-1")] for text in strings]
        self._table = SequenceTable(codes, 0)
        self.offsets = self._table.offsets

    def render(self, declaration: str, as_literals: bool) -> str:
        """The array's definition: string literals, or characters for compilers that limit those."""
        if not as_literals:
            return f"{declaration} = {{\n{self._table.render(_character)}  0\n}};\n\n"
        lines = []
        for offset, row in self._table.rows:
            text = bytes([code & 0xFF for code in row]).decode("latin-1")
            lines.append(f'  /* {offset} */ "{escaped(text)}\\000"\n')
        return f"""
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
{declaration} = {{
{"".join(lines)}}};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

"""


def _character(code: int) -> str:
    if not 32 < code < 127:
        return str(code & 0xFF)
    return f"'\\{chr(code)}'" if chr(code) in "\\'" else f"'{chr(code)}'"
