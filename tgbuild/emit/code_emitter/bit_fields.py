"""Takes a fixed-length `Inst` apart into constant bits and runs of operand bits."""

from typing import final

from tgbuild.records.evaluate.conversions import is_complete
from tgbuild.records.evaluate.expressions import BIT_OF, Operation, Variable
from tgbuild.records.values import ONE_BIT, Int, Record, Value


@final
class Run:
    """Adjacent bits of a field that are adjacent in the instruction too."""

    def __init__(self, position: int, source: int) -> None:
        self.position: int = position  # Of its lowest bit, in the instruction.
        self.source: int = source  # Of that bit, in the field.
        self.length: int = 1


def constant_bits(bits: list[Value]) -> int:
    """The bits that are 1 whatever the operands."""
    value = 0
    for start in range(0, len(bits), 32):
        word = 0  # Small enough to stay a machine integer.
        for position in range(start, min(start + 32, len(bits))):
            if bits[position] is ONE_BIT:
                word |= 1 << (position - start)
        value |= word << start
    return value


def operand_fields(encoding: Record, bits: list[Value]) -> list[tuple[str, list[Run]]]:
    """The fields that operands fill in, in the order of declaration. Runs go from high to low.

    A field stands for an operand if it has unset bits, unless it is declared with `field`.
    """
    runs = _runs_by_field(bits)
    layout = encoding.loaded().layout
    found: list[tuple[str, list[Run]]] = []
    for slot in sorted([layout.slot(name) for name in runs if encoding.has(name)]):
        field = layout.fields[slot]
        if not field.may_stay_open and not is_complete(encoding.value(field.name)):
            found.append((field.name, runs[field.name]))
    return found


def _runs_by_field(bits: list[Value]) -> dict[str, list[Run]]:
    runs: dict[str, list[Run]] = {}
    run = Run(-1, -1)
    owner: Variable | None = None
    for position in range(len(bits) - 1, -1, -1):
        variable = bits[position]
        source = 0
        if isinstance(variable, Operation) and variable.code == BIT_OF:
            index = variable.parts[1]
            source = index.value if isinstance(index, Int) else 0
            variable = variable.parts[0]
        if not isinstance(variable, Variable):
            continue
        if variable is owner and run.position == position + 1 and run.source == source + 1:
            run.position = position
            run.source = source
            run.length += 1
        else:
            owner = variable
            run = Run(position, source)
            runs.setdefault(variable.name.value, []).append(run)
    return runs
