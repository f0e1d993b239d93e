"""The encoder of a target whose `Inst` fields are dags."""

from typing import Final, NamedTuple

from tgbuild.emit.code_emitter.cases import Cases, add_case, render_cases
from tgbuild.emit.code_emitter.fixed_length import encoder_head
from tgbuild.emit.code_emitter.unsupported import end_of_opcode_switch
from tgbuild.emit.code_emitter.words import word_count, word_literals
from tgbuild.engine.queries import query
from tgbuild.model.encodings.operand_slots import encoder_method, segment_slot
from tgbuild.model.encodings.selection import EVERY_MODE, encoding_modes, encoding_records
from tgbuild.model.encodings.variable_length import Segment, VariableEncoding
from tgbuild.model.hardware_modes import mode_name
from tgbuild.model.instructions.operands import operands
from tgbuild.model.integers import unsigned
from tgbuild.model.opcode_chunks import Chunk, OpcodeChunks
from tgbuild.records.anonymous import name_order
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record
from tgbuild.store.codec import storable

_NO_BITS: Final = "    {/*NumBits*/0, /*Index*/0}"


@storable
class Constant(NamedTuple):
    """An encoding with zeros for all operands."""

    width: int
    value: int


@storable
class Encoded(NamedTuple):
    """One instruction's entries in the tables, and its case in the `switch`."""

    name: str
    namespace: str
    constants: dict[int, Constant]  # By mode.
    body: str


def variable_length_encoder(db: Database, target: str, chunks: OpcodeChunks) -> str:
    modes = encoding_modes(db, chunks.real) or [EVERY_MODE]
    parts = _encode_dags.map(db, [(chunk, modes) for chunk in chunks.real])
    instructions = [each for part in parts for each in part.load()]

    text = [encoder_head(target, True)]
    for mode in modes:
        text.append(_tables(_suffix(db, mode), mode, chunks.first_real_opcode, instructions))
    if len(modes) > 1:
        text.append("  unsigned Mode = STI.getHwMode();\n")
    text += [_table_reader(_suffix(db, mode)) for mode in modes]
    cases: Cases = {}
    for each in sorted(instructions, key=_label_order):
        add_case(cases, each.body, f"{each.namespace}::{each.name}")
    text.append(f"""\
  const unsigned opcode = MI.getOpcode();
  switch (opcode) {{
{render_cases(cases)}{end_of_opcode_switch(db)}}}

""")
    return "".join(text)


def _label_order(instruction: Encoded) -> str:
    """Unlike in opcode order, runs of digits compare as numbers."""
    return name_order(instruction.name)


def _suffix(db: Database, mode: int) -> str:
    return "" if mode == EVERY_MODE else f"_{mode_name(db, mode)}"


@query
def _encode_dags(db: Database, chunk: Chunk, modes: list[int]) -> list[Encoded]:
    encoded: list[Encoded] = []
    for instruction in chunk.load():
        by_mode = {
            mode: VariableEncoding(each) for mode, each in encoding_records(db, instruction).items()
        }
        if not by_mode:
            raise fatal(instruction, "VarLenInst not found for this record")
        constants = {mode: Constant(each.width, each.constant) for mode, each in by_mode.items()}
        body = _body(db, instruction, by_mode, modes)
        encoded.append(Encoded(instruction.name, instruction.string("Namespace"), constants, body))
    return encoded


def _body(
    db: Database, instruction: Record, by_mode: dict[int, VariableEncoding], modes: list[int]
) -> str:
    if EVERY_MODE in by_mode:
        statements = _statements(db, instruction, by_mode[EVERY_MODE], modes[0])
        return "".join([f"      {line}\n" for line in statements])
    lines = ["switch (Mode) {", 'default: llvm_unreachable("Unhandled Mode");']
    for mode in modes:
        statements = ['llvm_unreachable("Undefined encoding in this mode");']
        if mode in by_mode:
            statements = _statements(db, instruction, by_mode[mode], mode)
        lines += [f"case {mode}: {{", *[f"  {line}" for line in statements], "  break;", "}"]
    return "".join([f"      {line}\n" for line in [*lines, "}"]])


def _statements(
    db: Database, instruction: Record, encoding: VariableEncoding, mode: int
) -> list[str]:
    lines: list[str] = []
    if encoding.segments and encoding.width:
        width = max([unsigned(each.source + each.length, 32) for each in encoding.segments])
        lines.append(f"if (Scratch.getBitWidth() < {width}) {{ Scratch = Scratch.zext({width}); }}")
    lines.append(f"Inst = getInstBits{_suffix(db, mode)}(opcode);")
    operand_list = operands(db, instruction)
    for segment in encoding.segments:
        slot = segment_slot(instruction, operand_list, segment.reference)
        lines += _insertion(segment, slot, segment.encoder or encoder_method(operand_list, slot))
    finisher = instruction.string("PostEncoderMethod")
    if finisher:
        lines.append(f"Inst = {finisher}(MI, Inst, STI);")
    return lines


def _insertion(segment: Segment, slot: int, method: str) -> list[str]:
    call = f"getMachineOpValue(MI, MI.getOperand({slot})"
    if method:
        call = f"{method}(MI, /*OpIdx=*/{slot}"
    extracted = f"Scratch.extractBits({segment.length}, {segment.source})"
    return [
        "Scratch.clearAllBits();",
        f"// op: {segment.reference[1:]}",
        f"{call}, /*Pos=*/{segment.position}, Scratch, Fixups, STI);",
        f"Inst.insertBits({extracted}, {segment.position});",
    ]


def _tables(suffix: str, mode: int, pseudo_count: int, instructions: list[Encoded]) -> str:
    """An index with each opcode's width and first word, followed by the array of words."""
    index = [f"{_NO_BITS},\n"] * pseudo_count
    words: list[str] = []
    used = 0
    for each in instructions:
        constant = each.constants.get(mode, each.constants.get(EVERY_MODE))
        if constant is None:
            index.append(f"{_NO_BITS},\t// {each.name} no encoding\n")
            continue
        width, value = constant
        start = used if width else 0
        index.append(f"    {{/*NumBits*/{width}, /*Index*/{start}}},\t// {each.name}\n")
        if width:
            words.append(f"    {','.join(word_literals(value, width))},\t// {each.name}\n")
            used += word_count(width)
    return f"""\
  static const unsigned Index{suffix}[][2] = {{
{"".join(index)}{_NO_BITS}
  }};
  static const uint64_t InstBits{suffix}[] = {{
{"".join(words)}    UINT64_C(0)
  }};
"""


def _table_reader(suffix: str) -> str:
    return f"""\
  auto getInstBits{suffix} = [&](unsigned Opcode) -> APInt {{
    unsigned NumBits = Index{suffix}[Opcode][0];
    if (!NumBits)
      return APInt::getZeroWidth();
    unsigned Idx = Index{suffix}[Opcode][1];
    ArrayRef<uint64_t> Data(&InstBits{suffix}[Idx], APInt::getNumWords(NumBits));
    return APInt(NumBits, Data);
  }};
"""
