"""Reads the encodings that can be decoded, a chunk at a time. No result holds an opcode number."""

from typing import NamedTuple, final

from tgbuild.emit.disassembler.decoders import DecoderStyle, custom_decoder, generated_decoder
from tgbuild.emit.disassembler.placement import Placement
from tgbuild.emit.feature_conditions import feature_condition
from tgbuild.engine.chunking import chunked
from tgbuild.engine.queries import query, shared
from tgbuild.model.encodings.fixed_length import FixedEncoding
from tgbuild.model.encodings.operand_sources import fixed_sources, variable_sources
from tgbuild.model.encodings.patterns import SoftFail, fixed_pattern, variable_pattern
from tgbuild.model.encodings.selection import EVERY_MODE, encoding_records
from tgbuild.model.encodings.variable_length import VariableEncoding
from tgbuild.model.hardware_modes import DEFAULT_MODE
from tgbuild.model.opcode_chunks import Chunk, opcode_chunks
from tgbuild.model.subtarget_features import assembler_predicates
from tgbuild.records.database import Database
from tgbuild.records.reporting import error, fatal
from tgbuild.records.values import UNSET, Bits, Dag, Record
from tgbuild.store.codec import storable
from tgbuild.syntax.diagnostics import TableGenError


@storable
class Settings(NamedTuple):
    """What reading an encoding depends on, beside its records."""

    style: DecoderStyle
    placement: Placement
    is_reversed: bool
    is_variable_length: bool


@storable
class Table(NamedTuple):
    """Tables are printed in the order of these fields."""

    width: int  # 0 if the target's encodings vary in length, since all widths then share a table.
    namespace: str
    mode: int


@storable
class Fault(NamedTuple):
    """An encoding has missing operands or bad predicates.

    llvm-tblgen finds that out each time that it writes the encoding into a table, and so not at all
    if the table has a conflict.
    """

    record: Record
    missing_operands: list[str]


@storable
class Encodings(NamedTuple):
    """Encodings are numbered in the order of reading. They are held in columns, which load fast."""

    names: list[str]
    instructions: list[str]  # The key of the instruction that it decodes to.
    patterns: list[str]
    soft_fails: list[SoftFail | None]
    conditions: list[str]  # On the subtarget's features, or "".
    faults: list[Fault | None]
    decoders: list[int]  # A position in `decoder_texts`.

    decoder_texts: list[str]
    members: dict[Table, list[int]]  # The numbers of each table's encodings.


def _no_encodings() -> Encodings:
    return Encodings([], [], [], [], [], [], [], [], {})


def all_encodings(db: Database, settings: Settings) -> Encodings:
    """Those of the instructions in opcode order, then each `AdditionalEncoding`."""
    parts = _read_instructions.map(db, [(chunk, settings) for chunk in opcode_chunks(db).real])
    additions = chunked(db.derived("AdditionalEncoding"))
    parts += _read_additions.map(db, [(chunk, settings) for chunk in additions])
    whole = _no_encodings()
    for part in parts:
        _append(whole, part.load())
    return whole


def _append(whole: Encodings, part: Encodings) -> None:
    first, first_decoder = len(whole.names), len(whole.decoder_texts)
    whole.names.extend(part.names)
    whole.instructions.extend(part.instructions)
    whole.patterns.extend(part.patterns)
    whole.soft_fails.extend(part.soft_fails)
    whole.conditions.extend(part.conditions)
    whole.faults.extend(part.faults)
    whole.decoders.extend([first_decoder + decoder for decoder in part.decoders])
    whole.decoder_texts.extend(part.decoder_texts)
    for table, members in part.members.items():
        whole.members.setdefault(table, []).extend([first + member for member in members])


def report_fault(db: Database, fault: Fault) -> None:
    _condition(db, fault.record)
    for name in fault.missing_operands:
        error(fault.record, f"could not find field for operand '{name}'")


@query
def _read_instructions(db: Database, chunk: Chunk, settings: Settings) -> Encodings:
    reader = _Reader(db, settings)
    for instruction in chunk.load():
        if _is_decodable(instruction):
            for mode, record in encoding_records(db, instruction).items():
                reader.read(record, instruction, mode)
    return reader.found


@query
def _read_additions(db: Database, additions: list[Record], settings: Settings) -> Encodings:
    reader = _Reader(db, settings)
    for record in additions:
        instruction = record.record("AliasOf")
        if not _is_decodable(instruction):
            continue
        if not instruction.isa("Instruction"):
            raise fatal(record, f"'{instruction.key}' is not an instruction")
        reader.read(record, instruction, DEFAULT_MODE)
    return reader.found


def _is_decodable(instruction: Record) -> bool:
    return not (instruction.bit("isAsmParserOnly") or instruction.bit("isCodeGenOnly"))


@final
class _Reader:
    def __init__(self, db: Database, settings: Settings) -> None:
        self.found: Encodings = _no_encodings()
        self._db = db
        self._settings = settings
        self._decoder_positions: dict[str, int] = {}

    def read(self, record: Record, instruction: Record, mode: int) -> None:
        """Add the encoding in a record, unless it is blank."""
        encoding = _encoding(record, self._settings.is_reversed)
        if encoding is None:
            return
        found, style = self.found, self._settings.style
        name = record.key if record is instruction else f"{record.key}:{instruction.key}"
        namespace, method = record.string("DecoderNamespace"), record.string("DecoderMethod")
        decoder = custom_decoder(method, record.bit("hasCompleteDecoder"), style) if method else ""
        soft_fail: SoftFail | None = None
        if isinstance(encoding, FixedEncoding):
            pattern, soft_fail = fixed_pattern(encoding, name)
            sources = [] if method else fixed_sources(self._db, instruction, encoding)
        else:
            pattern = variable_pattern(encoding)
            sources = [] if method else variable_sources(self._db, instruction, encoding)
        missing = [each.name for each in sources if each.is_missing and not style.skips_missing]

        self._place(len(found.names), len(pattern), namespace, mode)
        found.names.append(name)
        found.instructions.append(instruction.key)
        found.patterns.append(pattern)
        found.soft_fails.append(soft_fail)
        self._add_decoder(decoder or generated_decoder(sources, style))
        self._add_condition(record, missing)

    def _place(self, number: int, width: int, namespace: str, mode: int) -> None:
        settings = self._settings
        for each in settings.placement.modes(namespace) if mode == EVERY_MODE else [mode]:
            table = Table(0 if settings.is_variable_length else width, namespace, each)
            self.found.members.setdefault(table, []).append(number)

    def _add_decoder(self, text: str) -> None:
        texts = self.found.decoder_texts
        position = self._decoder_positions.setdefault(text, len(texts))
        if position == len(texts):
            texts.append(text)
        self.found.decoders.append(position)

    def _add_condition(self, record: Record, missing_operands: list[str]) -> None:
        condition, is_faulty = "", bool(missing_operands)
        try:
            condition = _condition(self._db, record)
        except TableGenError:
            is_faulty = True
        self.found.conditions.append(condition)
        self.found.faults.append(Fault(record, missing_operands) if is_faulty else None)


def _encoding(record: Record, is_reversed: bool) -> FixedEncoding | VariableEncoding | None:
    """None if the record has no `Inst`, no `Size` for its bits, or nothing in its `Inst`."""
    inst = record.value("Inst") if record.has("Inst") else None
    if isinstance(inst, Dag):
        encoding = VariableEncoding(record)
        return None if encoding.is_blank else encoding
    if not isinstance(inst, Bits) or not record.integer("Size"):
        return None
    return None if all(bit is UNSET for bit in inst.bits) else FixedEncoding(record, is_reversed)


def _condition(db: Database, record: Record) -> str:
    predicates = assembler_predicates(record)
    return " && ".join([_term(db, each, len(predicates) > 1) for each in predicates])


@shared
def _term(db: Database, predicate: Record, is_operand: bool) -> str:
    return feature_condition(db, predicate, is_operand)
