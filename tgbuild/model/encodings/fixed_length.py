"""Takes a fixed-length `Inst` apart into constant bits and runs of operand bits."""

from typing import NamedTuple, final

from tgbuild.engine.queries import query
from tgbuild.model.target import instruction_set
from tgbuild.records.database import Database
from tgbuild.records.evaluate.conversions import is_complete
from tgbuild.records.evaluate.expressions import BIT_OF, Operation, Variable
from tgbuild.records.evaluate.printing import record_text
from tgbuild.records.values import ONE_BIT, Int, Record, Value, make_bits
from tgbuild.releases.constants import GENERIC_NAMESPACE


@final
class Run:
    """Adjacent bits of a field that are adjacent in the instruction too."""

    def __init__(self, position: int, source: int, is_lone_bit: bool) -> None:
        self.position: int = position  # Where its lowest bit is in the instruction.
        self.source: int = source  # Where that bit is in the field.
        self.length: int = 1
        self.is_lone_bit: bool = is_lone_bit  # The field is a `bit`, and not `bits`.


class OperandField(NamedTuple):
    """A field of the encoding's record that is filled in from the operand of the same name."""

    name: str
    runs: list[Run]  # From the highest position in the instruction to the lowest.


@final
class FixedEncoding:
    """The `Inst` of an instruction or an `InstructionEncoding`.

    `little_endian` is the result of `is_little_endian` for the target.
    """

    def __init__(self, record: Record, little_endian: bool) -> None:
        written = record.bits("Inst").bits
        self.record: Record = record
        self.width: int = len(written)
        # Least significant first. Each is 0, 1, unset, or a reference to a bit of a field.
        self.bits: list[Value] = (
            written[::-1] if little_endian and _is_reversible(record) else written
        )

    def constant(self) -> int:
        """The instruction's bits if all operands and unset bits are zero."""
        return constant_bits(self.bits)

    def operand_fields(self) -> list[OperandField]:
        """The fields that operands fill in, in the order of their declaration.

        A field stands for an operand if it has unset bits, unless it is declared with `field`.
        """
        record = self.record
        runs = runs_by_field(self.bits)
        fields = record.fields()
        found: list[OperandField] = []
        for slot in sorted([record.field_index(name) for name in runs if record.has(name)]):
            field = fields[slot]
            if not field.may_stay_open and not is_complete(record.value(field.name)):
                found.append(OperandField(field.name, runs[field.name]))
        return found

    def dump(self) -> str:
        """The record as a diagnostic prints it, with `Inst` in the order in which it is encoded."""
        written, used = self.record.bits("Inst"), make_bits(self.bits)
        text = record_text(self.record)
        return text.replace(f" Inst = {written.text()}", f" Inst = {used.text()}")


@query
def is_little_endian(db: Database) -> bool:
    """Whether the target writes `Inst` backwards, with the most significant bit as bit 0.

    If so, every encoding that would be reversed must have `bits`, even one that is never used.
    """
    if not instruction_set(db).bit("isLittleEndianEncoding"):
        return False
    for encoding in db.derived("InstructionEncoding"):
        if _is_reversible(encoding):
            encoding.bits("Inst")
    return True


def _is_reversible(encoding: Record) -> bool:
    return (
        encoding.isa("InstructionEncoding")
        and encoding.string("Namespace") != GENERIC_NAMESPACE
        and not encoding.bit("isPseudo")
    )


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


def runs_by_field(bits: list[Value]) -> dict[str, list[Run]]:
    """The runs of each field that the bits refer to, from the highest position to the lowest."""
    runs: dict[str, list[Run]] = {}
    run = Run(-1, -1, False)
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
            run = Run(position, source, variable is bits[position])
            runs.setdefault(variable.name.value, []).append(run)
    return runs
