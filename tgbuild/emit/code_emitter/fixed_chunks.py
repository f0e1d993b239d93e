"""The table rows and `switch` cases of one chunk of fixed-length instructions."""

from typing import Final, NamedTuple, final

from tgbuild.emit.code_emitter.cases import Cases, add_case, render_cases
from tgbuild.emit.code_emitter.merges import narrow_merge, wide_merge
from tgbuild.emit.code_emitter.words import word_count, word_literals
from tgbuild.engine.queries import query
from tgbuild.model.encodings.fixed_length import FixedEncoding, Run
from tgbuild.model.encodings.operand_slots import encoder_method, field_slot
from tgbuild.model.encodings.selection import EVERY_MODE, encoding_records
from tgbuild.model.hardware_modes import DEFAULT_MODE, mode_name
from tgbuild.model.instructions.operands import operands
from tgbuild.model.instructions.unencoded import unencoded_slots
from tgbuild.model.namespaces import enumerator
from tgbuild.model.opcode_chunks import Chunk
from tgbuild.records.database import Database
from tgbuild.records.reporting import error, note
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.instructions import Instructions
from tgbuild.store.codec import storable

_READ_MODE: Final = "      unsigned HwMode = STI.getHwMode(MCSubtargetInfo::HwMode_EncodingInfo);\n"


@storable
class Format(NamedTuple):
    """What all instructions of the target have in common."""

    width: int  # The number of bits in the longest encoding.
    modes: list[int]  # The modes that get a table of constant bits, the default mode first.
    is_reversed: bool

    def is_wide(self) -> bool:
        """Whether the C++ computes with `APInt` instead of `uint64_t`."""
        return self.width > 64


@storable
class EncodedChunk(NamedTuple):
    rows: list[str]  # The chunk's part of the table of each of `Format.modes`.
    merges: Cases  # The code that merges operands into the constant bits.
    offsets: Cases  # The code that tells where an operand starts.


def table_name(db: Database, mode: int) -> str:
    return "InstBits" if mode == DEFAULT_MODE else f"InstBits_{mode_name(db, mode)}"


def row_variable(db: Database) -> str:
    """The C++ variable that has the instruction's position in the tables."""
    return "TableIndex" if db.release.has(Instructions.ENCODINGS_SKIP_PSEUDOS) else "opcode"


@query
def encode_chunk(db: Database, chunk: Chunk, form: Format) -> EncodedChunk:
    encoder = _Encoder(db, form)
    rows: list[list[str]] = [[] for _ in form.modes]
    merges: Cases = {}
    offsets: Cases = {}
    for instruction in chunk.load():
        by_mode = {
            mode: FixedEncoding(record, form.is_reversed)
            for mode, record in encoding_records(db, instruction).items()
        }
        for index, mode in enumerate(form.modes):
            rows[index].append(encoder.row(instruction, by_mode.get(mode, by_mode.get(EVERY_MODE))))
        if EVERY_MODE in by_mode:
            merge, offset = encoder.bodies(instruction, by_mode[EVERY_MODE])
        else:
            merge, offset = encoder.bodies_by_mode(instruction, by_mode)
        label = enumerator(instruction)
        add_case(merges, merge, label)
        add_case(offsets, offset, label)
    return EncodedChunk(["".join(table) for table in rows], merges, offsets)


@final
class _Encoder:
    def __init__(self, db: Database, form: Format) -> None:
        self.db = db
        self.width = form.width
        self.is_wide = form.is_wide()
        self.is_reversed = form.is_reversed
        self.is_uniform = db.release.has(Instructions.UNIFORM_OPERAND_MERGES)
        self.encodes_all = db.release.has(Instructions.EVERY_OPERAND_ENCODABLE)
        self.shares_cases = db.release.has(Instructions.SHARED_MODE_CASES)
        self.row_variable = row_variable(db)

    def row(self, instruction: Record, encoding: FixedEncoding | None) -> str:
        value = 0 if encoding is None else encoding.constant()
        return f"    {', '.join(word_literals(value, self.width))},\t// {instruction.key}\n"

    def bodies(self, instruction: Record, encoding: FixedEncoding) -> tuple[str, str]:
        """The code that merges in the operands, and the code that gives their offsets."""
        operand_list = operands(self.db, instruction)
        unencoded = [] if self.encodes_all else unencoded_slots(instruction, operand_list)
        merge: list[str] = []
        offsets: list[str] = []
        is_faulty = False
        for name, runs in encoding.operand_fields():
            slot = field_slot(operand_list, name)
            if slot is None:
                error(instruction, f"No operand named {name} in record {instruction.key}")
                is_faulty = True
                continue
            if slot in unencoded:
                error(instruction, f"Operand {name} used but also marked as not emitted!")
                is_faulty = True
                continue
            merge.append(self._merge(name, slot, encoder_method(operand_list, slot), runs))
            start = runs[-1].position
            offsets.append(f"      case {slot}:\n        // op: {name}\n        return {start};\n")
        if is_faulty:
            dump = FixedEncoding(instruction, self.is_reversed).dump()
            note(None, f"Dumping record for previous error:\n{dump}")
        finisher = instruction.string("PostEncoderMethod")
        if finisher:
            merge.append(f"      Value = {finisher}(MI, Value, STI);\n")
        switch = f"      switch (OpNum) {{\n{''.join(offsets)}      }}\n" if offsets else ""
        return "".join(merge), switch

    def bodies_by_mode(
        self, instruction: Record, by_mode: dict[int, FixedEncoding]
    ) -> tuple[str, str]:
        merges: dict[int, str] = {}
        offsets: dict[int, str] = {}
        for mode, encoding in by_mode.items():
            merges[mode], offsets[mode] = self.bodies(instruction, encoding)
        return (
            _READ_MODE + self._table_choice(list(by_mode)) + self._mode_switch(merges),
            _READ_MODE + self._mode_switch(offsets),
        )

    def _mode_switch(self, bodies: dict[int, str]) -> str:
        if self.shares_cases:
            cases: Cases = {}
            for mode, body in bodies.items():
                add_case(cases, body, str(mode))
            blocks = [render_cases(cases)]
        else:
            blocks = [
                f"      case {mode}: {{\n{body}      break;\n      }}\n"
                for mode, body in bodies.items()
            ]
        return f"""\
      switch (HwMode) {{
      default: llvm_unreachable("Unhandled HwMode");
{"".join(blocks)}      }}
"""

    def _merge(self, name: str, slot: int, method: str, runs: list[Run]) -> str:
        call = f"{method}(MI, {slot}" if method else f"getMachineOpValue(MI, MI.getOperand({slot})"
        if self.is_wide:
            return wide_merge(name, call, runs, self.is_uniform)
        return narrow_merge(name, call, runs, self.is_uniform)

    def _table_choice(self, modes: list[int]) -> str:
        cases = [
            f"      case {mode}: InstBitsByHw = {table_name(self.db, mode)}; break;\n"
            for mode in modes
        ]
        words = word_count(self.width)
        load = f"      Value = InstBitsByHw[{self.row_variable}];\n"
        if self.is_wide:
            load = f"""\
      Inst = APInt({self.width}, ArrayRef(InstBitsByHw + {self.row_variable} * {words}, {words}));
      Value = Inst;
"""
        return f"""\
      switch (HwMode) {{
      default: llvm_unreachable("Unknown hardware mode!"); break;
{"".join(cases)}      }};
{load}"""
