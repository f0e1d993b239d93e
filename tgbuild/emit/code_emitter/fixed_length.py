"""The encoder of a target whose `Inst` fields are `bits`: surveys the chunks, then joins them."""

from typing import NamedTuple

from tgbuild.emit.code_emitter.cases import Cases, merged_cases, render_cases
from tgbuild.emit.code_emitter.fixed_chunks import Format, encode_chunk, row_variable, table_name
from tgbuild.emit.code_emitter.unsupported import end_of_offset_switch, end_of_opcode_switch
from tgbuild.emit.code_emitter.words import word_count, word_literals
from tgbuild.engine.queries import query
from tgbuild.model.encodings.fixed_length import FixedEncoding
from tgbuild.model.encodings.selection import EVERY_MODE, encoding_records
from tgbuild.model.hardware_modes import DEFAULT_MODE
from tgbuild.model.opcode_chunks import Chunk, OpcodeChunks
from tgbuild.records.database import Database
from tgbuild.releases.capabilities.instructions import Instructions
from tgbuild.store.codec import storable


@storable
class ChunkFormat(NamedTuple):
    """What a chunk of instructions contributes to the `Format` of the target."""

    width: int  # The number of bits in the longest encoding.
    modes: list[int]  # The modes that the encodings name.


def fixed_length_encoder(db: Database, target: str, chunks: OpcodeChunks, is_reversed: bool) -> str:
    surveys = [ref.load() for ref in _survey.map(db, [(chunk,) for chunk in chunks.real])]
    named_modes = {mode for survey in surveys for mode in survey.modes}
    width = max([0, *[survey.width for survey in surveys]])
    form = Format(width, sorted(named_modes | {DEFAULT_MODE}), is_reversed)
    parts = [ref.load() for ref in encode_chunk.map(db, [(chunk, form) for chunk in chunks.real])]

    text = [encoder_head(target, form.is_wide())]
    for index, mode in enumerate(form.modes):
        text += _table(
            db, mode, [part.rows[index] for part in parts], width, chunks.first_real_opcode
        )
    if named_modes:
        text.append("  const uint64_t *InstBitsByHw;\n")
    text.append(_table_lookup(db, form, chunks.first_real_opcode))
    text.append(_cases(db, [part.merges for part in parts]))
    text += [end_of_opcode_switch(db), _between_switches(target, form)]
    text.append(_cases(db, [part.offsets for part in parts]))
    text += [end_of_offset_switch(db), "}\n\n#endif // GET_OPERAND_BIT_OFFSET\n\n"]
    return "".join(text)


def _table(db: Database, mode: int, rows: list[str], width: int, pseudo_count: int) -> list[str]:
    if not db.release.has(Instructions.ENCODINGS_SKIP_PSEUDOS):
        zeros = f"    {', '.join(word_literals(0, width))},\n"
        rows = [zeros * pseudo_count, *rows, "    UINT64_C(0)\n"]
    return [f"  static const uint64_t {table_name(db, mode)}[] = {{\n", *rows, "  };\n"]


def _cases(db: Database, parts: list[Cases]) -> str:
    cases = merged_cases(parts)
    if not db.release.has(Instructions.CASES_IN_OPCODE_ORDER):
        ranks = {each.key: rank for rank, each in enumerate(db.derived("Instruction"))}
        for labels in cases.values():
            labels.sort(key=lambda label: ranks.get(label.rpartition("::")[2], 0))
    return render_cases(cases)


@query
def _survey(db: Database, chunk: Chunk) -> ChunkFormat:
    width = 0
    modes: set[int] = set()
    for instruction in chunk.load():
        for mode, record in encoding_records(db, instruction).items():
            width = max(width, FixedEncoding(record, False).width)
            modes.add(mode)
    return ChunkFormat(width, sorted(modes - {EVERY_MODE}))


def encoder_head(target: str, is_wide: bool) -> str:
    """The signature of `getBinaryCodeForInstr`. A wide result is passed by reference."""
    results = "    APInt &Inst,\n    APInt &Scratch,\n" if is_wide else ""
    return f"""\
{"void" if is_wide else "uint64_t"} {target}MCCodeEmitter::getBinaryCodeForInstr(const MCInst &MI,
    SmallVectorImpl<MCFixup> &Fixups,
{results}    const MCSubtargetInfo &STI) const {{
"""


def _table_lookup(db: Database, form: Format, first_opcode: int) -> str:
    width, words, row = form.width, word_count(form.width), row_variable(db)
    if form.is_wide():
        variables = f"""\
  if (Scratch.getBitWidth() != {width})
    Scratch = Scratch.zext({width});
  Inst = APInt({width}, ArrayRef(InstBits + {row} * {words}, {words}));
  APInt &Value = Inst;
  APInt &op = Scratch;
"""
    else:
        variables = f"""\
  uint64_t Value = InstBits[{row}];
  uint64_t op = 0;
  (void)op;  // suppress warning
"""
    opcode = "  const unsigned opcode = MI.getOpcode();\n"
    if db.release.has(Instructions.ENCODINGS_SKIP_PSEUDOS):
        opcode = f"""\
  constexpr unsigned FirstSupportedOpcode = {first_opcode};

{opcode}  if (opcode < FirstSupportedOpcode)
    reportUnsupportedInst(MI);
  unsigned TableIndex = opcode - FirstSupportedOpcode;
"""
    return f"{opcode}{variables}  switch (opcode) {{\n"


def _between_switches(target: str, form: Format) -> str:
    return f"""\
  {"Inst = Value" if form.is_wide() else "return Value"};
}}

#ifdef GET_OPERAND_BIT_OFFSET
#undef GET_OPERAND_BIT_OFFSET

uint32_t {target}MCCodeEmitter::getOperandBitOffset(const MCInst &MI,
    unsigned OpNum,
    const MCSubtargetInfo &STI) const {{
  switch (MI.getOpcode()) {{
"""
