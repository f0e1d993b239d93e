"""Where a decoder finds the value of each operand, and which function it hands the value to."""

from typing import NamedTuple, final

from tgbuild.engine.queries import shared
from tgbuild.model.encodings.fixed_length import FixedEncoding, Run, runs_by_field
from tgbuild.model.encodings.operand_slots import segment_slot
from tgbuild.model.encodings.variable_length import VariableEncoding
from tgbuild.model.instructions.operand_list import Operand, OperandList
from tgbuild.model.instructions.operands import operands
from tgbuild.model.integers import known_bits
from tgbuild.records.database import Database
from tgbuild.records.reporting import error, fatal, note
from tgbuild.records.values import ZERO_BIT, Bit, Bits, Record, Str


class Piece(NamedTuple):
    """Adjacent bits of the instruction that are adjacent in an operand too."""

    position: int  # Where its lowest bit is in the instruction.
    length: int
    source: int  # Where that bit is in the operand.


@final
class OperandKind:
    """What the def of an operand says about decoding it."""

    def __init__(self, record: Record) -> None:
        self.record: Record = record
        self.decoder: str = decoder_method(record)
        # If its decoder fails, no other encoding is tried.
        self.is_complete: bool = not (
            record.has("hasCompleteDecoder") and record.value("hasCompleteDecoder") is ZERO_BIT
        )


@final
class OperandSource:
    """An operand's value is its constant bits and its pieces. With neither, it takes no bits."""

    def __init__(self, name: str, kind: OperandKind) -> None:
        self.name: str = name
        self.decoder: str = kind.decoder  # If empty, the value is an immediate.
        self.is_complete: bool = kind.is_complete
        self.constant: int | None = None
        self.pieces: list[Piece] = []
        self.is_missing: bool = False  # The encoding does not say where it is.


def own_decoder_method(kind: Record) -> str:
    """The `DecoderMethod` that an operand's def or the class that it wraps names, or ""."""
    method = kind.value("DecoderMethod") if kind.has("DecoderMethod") else None
    if isinstance(method, Str) and method.value:
        return method.value
    return own_decoder_method(kind.record("RegClass")) if kind.isa("RegisterOperand") else ""


def decoder_method(kind: Record) -> str:
    """The function that decodes an operand, or "". Registers have one that is named after them."""
    method = own_decoder_method(kind)
    if method:
        return method
    if kind.isa("RegisterOperand"):
        return decoder_method(kind.record("RegClass"))
    for family in ("RegisterClass", "RegClassByHwMode"):
        if kind.isa(family):
            return f"Decode{kind.key}{family}"
    return ""


@shared
def _kind(db: Database, record: Record) -> OperandKind:
    return OperandKind(record)


def _slot_kinds(db: Database, instruction: Record, operand: Operand) -> list[OperandKind]:
    if operand.parts is None or not operand.parts.args:
        return [_kind(db, operand.record)]
    kinds = [_kind(db, part) for part in operand.parts.args if isinstance(part, Record)]
    if len(kinds) != operand.slot_count:
        raise fatal(instruction, f"a sub-operand of '{operand.record.key}' is not a def")
    return kinds


def fixed_sources(
    db: Database, instruction: Record, encoding: FixedEncoding
) -> list[OperandSource]:
    """One for each operand, or for each of its parts if the instruction names them."""
    record = encoding.record
    listed = operands(db, instruction)
    fields = _Fields(record, runs_by_field(encoding.bits), _tied_names(listed))
    sources: list[OperandSource] = []
    for operand in listed.operands:
        kind = _kind(db, operand.record)
        if operand.part_names and kind.decoder:
            clash = f'has type "{operand.record.key}" with a custom DecoderMethod'
            _refuse(record, operand, f"{clash}, but also named sub-operands.")
        elif operand.part_names:
            for index, part in enumerate(_slot_kinds(db, instruction, operand)):
                sources.append(fields.source(operand.part_names[index], part))
        elif operand.parts is not None and operand.parts.args and not kind.decoder:
            _refuse(
                record, operand, "has non-empty MIOperandInfo, but doesn't have a custom decoder!"
            )
            note(None, "Dumping record for previous error:\n" + encoding.dump().removesuffix("\n"))
        else:
            sources.append(fields.source(operand.name, kind))
    return sources


def _refuse(record: Record, operand: Operand, complaint: str) -> None:
    error(record, f'DecoderEmitter: operand "{operand.name}" {complaint}')


def _tied_names(listed: OperandList) -> dict[str, str]:
    """Each side of a tie leads to the other. If a name is in several ties, the last one counts."""
    partners: dict[str, str] = {}
    for operand in listed.operands:
        for part, output in enumerate(operand.constraints):
            if output >= 0:
                one, other = (
                    _slot_name(listed, operand.first_slot + part),
                    _slot_name(listed, output),
                )
                partners[one], partners[other] = other, one
    return partners


def _slot_name(listed: OperandList, slot: int) -> str:
    index, part = listed.slot_owner(slot)
    operand = listed.operands[index]
    return operand.part_names[part] if operand.part_names else operand.name


@final
class _Fields:
    """The fields of a fixed-length encoding's record, which are named after operands."""

    def __init__(self, record: Record, runs: dict[str, list[Run]], ties: dict[str, str]) -> None:
        self._record = record
        self._runs = runs
        self._ties = ties

    def source(self, name: str, kind: OperandKind) -> OperandSource:
        """An operand without a field of its own uses that of the one that it is tied to."""
        record = self._record
        source = OperandSource(name, kind)
        partner = self._ties.get(name, name)
        field = name if record.has(name) else partner
        if not record.has(field):
            source.is_missing = True
            return source
        value = record.value(field)
        if isinstance(value, Bit):
            source.constant = value.value
        elif isinstance(value, Bits) and not value.bits:
            if not kind.decoder:
                subject = f"operand '{name}' of type '{kind.record.key}'"
                error(record, f"{subject} must have a decoder method")
        else:
            if isinstance(value, Bits) and any(isinstance(bit, Bit) for bit in value.bits):
                source.constant = known_bits(value)
            source.pieces = _joined(self._ascending_runs(name, partner))
            source.is_missing = source.constant is None and not source.pieces
        return source

    def _ascending_runs(self, name: str, partner: str) -> list[Run]:
        runs = self._runs.get(name, [])
        if partner != name and partner in self._runs:
            return sorted(runs + self._runs[partner], key=_run_position)
        return runs[::-1]


def _run_position(run: Run) -> int:
    return run.position


def _joined(runs: list[Run]) -> list[Piece]:
    """A run extends the piece right below it if its source follows on, or if it is a lone bit."""
    pieces: list[Piece] = []
    for run in runs:
        if pieces:
            position, length, source = pieces[-1]
            follows_on = run.is_lone_bit or run.source == source + length
            if follows_on and run.position == position + length:
                pieces[-1] = Piece(position, length + run.length, source)
                continue
        pieces.append(Piece(run.position, run.length, run.source))
    return pieces


def variable_sources(
    db: Database, instruction: Record, encoding: VariableEncoding
) -> list[OperandSource]:
    """One for each slot. A segment fills its own slot, and that of a tied operand too."""
    listed = operands(db, instruction)
    sources = [
        OperandSource(operand.name, kind)
        for operand in listed.operands
        for kind in _slot_kinds(db, instruction, operand)
    ]
    partners = _tied_operands(listed)
    for segment in encoding.segments:
        if not segment.reference:
            continue
        piece = Piece(segment.position, segment.length, segment.source)
        slot = segment_slot(instruction, listed, segment.reference)
        sources[slot].pieces.append(piece)
        sources[slot].decoder = segment.decoder or sources[slot].decoder
        index, part = listed.slot_owner(slot)
        if index in partners:
            tied_slot = listed.operands[partners[index]].first_slot + part
            if tied_slot < len(sources):
                sources[tied_slot].pieces.append(piece)
    return sources


def _tied_operands(listed: OperandList) -> dict[int, int]:
    """By position in the list. llvm-tblgen takes the slot of the output for its position."""
    partners: dict[int, int] = {}
    for index, operand in enumerate(listed.operands):
        output = operand.tied_slot()
        if 0 <= output <= index:
            partners[index], partners[output] = output, index
    return partners
