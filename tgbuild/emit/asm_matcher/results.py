"""Where each operand of the machine instruction comes from, once a statement has matched.

The numbers that llvm-tblgen takes from a tie name a slot, but it uses them as positions among the
results and among the operands. The three differ only behind an operand that has several slots.
"""

from typing import Final, final

from tgbuild.emit.asm_matcher.two_operand_rule import AliasedNames
from tgbuild.emit.asm_matcher.written_operands import WrittenOperand, position_named
from tgbuild.model.assembly.alias_arguments import (
    WHOLE_OPERAND,
    AliasArgument,
    FreeArgument,
    is_implied,
)
from tgbuild.model.assembly.aliases import InstAlias
from tgbuild.model.instructions.operand_list import Operand, OperandList
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record

_NOTHING: Final = -1


@final
class Rendered:
    """A written operand fills some slots."""

    def __init__(self, position: int, slot_count: int) -> None:
        self.position = position
        self.slot_count = slot_count


@final
class Tie:
    """A copy of an earlier slot, or of nothing. Two written operands have to be equal."""

    def __init__(self, copied: int, first: int, second: int) -> None:
        self.copied = copied
        self.first = first
        self.second = second


Result = Rendered | Tie | int | Record
"""The last two are a constant, and a fixed register or `zero_reg`."""


def instruction_results(listed: OperandList, written: list[WrittenOperand]) -> list[Result]:
    """An operand that is neither written nor tied is the constant 0."""
    results: list[Result] = []
    written_names = [each.written_name for each in written]
    for operand in listed.operands:
        tied = _tied_slot(operand)
        source = position_named(written, operand.name)
        if tied >= 0:
            original = _rendered_position(results, tied)
            if original >= 0 and operand.name in written_names:
                results.append(Tie(tied, original, written_names.index(operand.name)))
            else:
                results.append(Tie(tied, 0, 0))
        elif source < 0:
            results.append(0)
        elif written[source].part == WHOLE_OPERAND:
            results.append(Rendered(source, operand.slot_count))
        else:
            results += [Rendered(source + part, 1) for part in range(operand.slot_count)]
    return results


def with_two_operands(
    record: Record, names: AliasedNames, written: list[WrittenOperand], results: list[Result]
) -> tuple[list[WrittenOperand], list[Result]]:
    """The shorter syntax of `TwoOperandAliasConstraint`: in `$a = $b`, `$b` stands for `$a` too."""
    dropped = _aliased_position(record, written, "source", names.source)
    kept = _aliased_position(record, written, "destination", names.destination)
    moves = {dropped: kept}  # Only the first result that used the dropped operand moves.
    shorter: list[Result] = []
    for result in results:
        if isinstance(result, Rendered):
            position = moves.pop(result.position, result.position)
            shorter.append(Rendered(position - int(position > dropped), result.slot_count))
        else:
            shorter.append(result)
    return written[:dropped] + written[dropped + 1 :], shorter


def _aliased_position(record: Record, written: list[WrittenOperand], role: str, name: str) -> int:
    position = position_named(written, name)
    if position < 0:
        raise fatal(record, f"unknown {role} two-operand alias operand '{name}'.")
    return position


def _tied_slot(operand: Operand) -> int:
    """A tie of one of several slots is not the matcher's concern."""
    return operand.tied_slot() if operand.slot_count == 1 else -1


def _rendered_position(results: list[Result], index: int) -> int:
    """The written operand that a result is made from, or -1."""
    result = results[index] if index < len(results) else None
    return result.position if isinstance(result, Rendered) else -1


@final
class AliasResults:
    """An alias may write an operand again for each tie, if the matcher can check ties."""

    def __init__(self, alias: InstAlias, written: list[WrittenOperand], checks_ties: bool) -> None:
        self._record = alias.record
        self._written = written
        self._checks_ties = checks_ties
        self._last_used: dict[str, int] = {}  # By name. -1 once a tie has found no repeat.
        self.results: list[Result] = []
        listed = alias.operand_list
        for position, operand in enumerate(listed.operands):
            arguments = [each for each in alias.arguments if each.operand == position]
            tied = _tied_slot(operand)
            if is_implied(listed, operand):
                self.results.append(self._copy(tied))
            elif tied >= 0:
                self.results.append(self._comparison(tied, arguments[0]))
            self.results += [self._passed(operand, each) for each in arguments]
        for name, last in self._last_used.items():
            if last >= 0 and position_named(written, name, last) >= 0:
                raise fatal(self._record, f"Operand '{name}' can never be matched")

    def _copy(self, tied: int) -> Tie:
        original = _rendered_position(self.results, tied)
        if original < 0:
            return Tie(tied, 0, 0)
        return Tie(tied, original, self._use_repeat(original))

    def _comparison(self, tied: int, argument: AliasArgument) -> Tie:
        """A tied operand of another type is an argument of its own, and is only compared."""
        original = _rendered_position(self.results, tied)
        if original >= 0:
            self._use_repeat(original)
        else:
            original = _stray_position(self.results, tied)
        return Tie(_NOTHING, original, self._position(argument))

    def _use_repeat(self, original: int) -> int:
        """The next written operand with the same name, or else the original."""
        name = self._written[original].name
        repeat = position_named(self._written, name, self._last_used.setdefault(name, original))
        if self._checks_ties:
            self._last_used[name] = repeat
        return original if repeat < 0 else repeat

    def _position(self, argument: AliasArgument) -> int:
        value = argument.value
        name = value.name if isinstance(value, FreeArgument) else ""
        for at, each in enumerate(self._written):
            if each.name == name and each.part == argument.part:
                return at
        return -1

    def _passed(self, operand: Operand, argument: AliasArgument) -> Result:
        value = argument.value
        if not isinstance(value, FreeArgument):
            return value
        position = self._position(argument)
        if position < 0:
            raise fatal(
                self._record,
                f"Instruction '{self._record.key}' has operand '{operand.name}' "
                "that doesn't appear in asm string!",
            )
        self._last_used.setdefault(value.name, position)
        return Rendered(position, operand.slot_count if argument.part == WHOLE_OPERAND else 1)


def _stray_position(results: list[Result], index: int) -> int:
    """llvm-tblgen takes a constant for a position. For a register it prints part of an address."""
    result = results[index] if index < len(results) else None
    return result if isinstance(result, int) else 0
