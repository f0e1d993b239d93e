"""Numbers what aliases have in common, and lays them out in the tables of `matchAliasPatterns`."""

from typing import final

from tgbuild.emit.asm_writer.aliases import UNKNOWN_SLOT, Alias, Condition, PrintMethod
from tgbuild.records.values import Record


@final
class AliasTables:
    """Takes the aliases in the order of their definition. The lists hold rows of C++."""

    def __init__(self, aliases: list[Alias], opcode_numbers: dict[str, int]) -> None:
        self.print_methods: list[PrintMethod] = []  # A method's number is its position.
        self._method_numbers: dict[str, int] = {}
        self.predicates: dict[Record, int] = {}  # Operand types, numbered from 1.
        self.opcodes: list[str] = []
        self.patterns: list[str] = []
        self.conditions: list[str] = []
        self.string_offsets: dict[str, int] = {}
        self._pattern_count = 0
        self._condition_count = 0
        self._string_size = 0

        # Methods and predicates are numbered in order of opcode name, but rows go by opcode value.
        groups: dict[int, list[Alias]] = {}
        for alias in sorted(aliases, key=_numbering_order):
            self._number_parts(alias)
            groups.setdefault(opcode_numbers.get(alias.instruction.key, -1), []).append(alias)
        for number in sorted(groups):
            if number >= 0:
                self._add_group(_unambiguous(groups[number]))

    def _number_parts(self, alias: Alias) -> None:
        for method in alias.print_methods:
            if method.name not in self._method_numbers:
                self._method_numbers[method.name] = len(self.print_methods)
                self.print_methods.append(method)
        for condition in alias.conditions:
            if isinstance(condition, Record):
                self.predicates.setdefault(condition, len(self.predicates) + 1)

    def _add_group(self, aliases: list[Alias]) -> None:
        if not aliases:
            return
        opcode, start = aliases[0].opcode, self._pattern_count
        self.opcodes.append(f"    {{{opcode}, {start}, {len(aliases)} }},\n")
        self.patterns.append(f"    // {opcode} - {start}\n")
        self._pattern_count += len(aliases)
        for alias in aliases:
            first, count = self._condition_count, len(alias.conditions)
            offset = self._string_offset(alias)
            self.patterns.append(f"    {{{offset}, {first}, {alias.slot_count}, {count} }},\n")
            self.conditions.append(f"    // {alias.result} - {first}\n")
            self.conditions += [self._condition_row(each) for each in alias.conditions]
            self._condition_count += count

    def _condition_row(self, condition: Condition) -> str:
        if isinstance(condition, Record):
            return f"    {{AliasPatternCond::K_Custom, {self.predicates[condition]}}},\n"
        return f"    {{AliasPatternCond::{condition}}},\n"

    def _string_offset(self, alias: Alias) -> int:
        literal = alias.texts[0]
        size = len(literal) + 1
        for index, (slot, method) in enumerate(alias.references):
            codes = self._reference_codes(slot, method)
            text = alias.texts[index + 1]
            literal += "$" + "".join([f"\\x{code:02X}" for code in codes]) + text
            size += 1 + len(codes) + len(text)
        if literal not in self.string_offsets:
            self.string_offsets[literal] = self._string_size
            self._string_size += size
        return self.string_offsets[literal]

    def _reference_codes(self, slot: int, method: str) -> list[int]:
        """The bytes after a `$`. They count from 1, because 0 ends the string."""
        if slot == UNKNOWN_SLOT:
            return [0xFF, 1, 1]  # llvm-tblgen silently takes slot 0 and print method 0.
        return [0xFF, slot + 1, self._method_numbers[method] + 1] if method else [slot + 1]


def _numbering_order(alias: Alias) -> tuple[str, int]:
    return alias.opcode, -alias.priority


def _unambiguous(aliases: list[Alias]) -> list[Alias]:
    """Aliases of one instruction that have the same conditions are all dropped."""
    alike: dict[tuple[Condition, ...], list[Alias]] = {}
    for alias in aliases:
        alike.setdefault(tuple(alias.conditions), []).append(alias)
    return [group[0] for group in alike.values() if len(group) == 1]
