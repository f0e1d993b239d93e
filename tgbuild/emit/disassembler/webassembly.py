"""WebAssembly's form: for each prefix byte, a table with an entry for each opcode byte."""

from typing import Final, NamedTuple, final

from tgbuild.engine.queries import query
from tgbuild.model.instructions.operands import operands
from tgbuild.model.integers import known_bits, unsigned
from tgbuild.model.opcode_chunks import Chunk, opcode_chunks
from tgbuild.model.opcodes import opcode_numbers
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Bit, Record
from tgbuild.store.codec import storable

_NO_ENCODING: Final = 0xFFFFFFFF
_ENTRIES_PER_TABLE: Final = 256
_DECLARATIONS: Final = """
#include "MCTargetDesc/WebAssemblyMCTargetDesc.h"

namespace {
enum EntryType : uint8_t { ET_Unused, ET_Prefix, ET_Instruction };

struct WebAssemblyInstruction {
  uint16_t Opcode;
  EntryType ET;
  uint8_t NumOperands;
  uint16_t OperandStart;
};
} // end anonymous namespace

"""


@storable
class Claim(NamedTuple):
    """A stack-based instruction that has some encoding. Several may have the same."""

    prefix: int  # 0 if it has none.
    code: int
    instruction: Record
    syntax: str
    operand_types: list[str]


@storable
class Claims(NamedTuple):
    prefixes: list[int]  # Of all instructions. Each gets a table, even if that stays empty.
    stack_based: list[Claim]


@query
def webassembly_tables(db: Database) -> str:
    """All that follows the banner."""
    tables = _chosen_claims(db)
    opcodes, types = opcode_numbers(db), _OperandTypes()
    text = [_DECLARATIONS]
    for prefix in sorted(tables):
        text.append(f"constexpr WebAssemblyInstruction InstructionTable{prefix}[] = {{\n")
        for code in range(_ENTRIES_PER_TABLE):
            claim = tables[prefix].get(code)
            if claim is None:
                kind = "ET_Prefix" if code and not prefix and code in tables else "ET_Unused"
                text.append(f"  {{ 0, {kind}, 0, 0  }},\n")
                continue
            listed = f"{len(claim.operand_types)}, {types.start_of(claim.operand_types)}"
            text.append(f"  // {hex(code)}: {claim.syntax}\n")
            text.append(f"  {{ {opcodes[claim.instruction.key]}, ET_Instruction, {listed}  }},\n")
        text.append("};\n\n")
    type_rows = [f"  {name},\n" for name in types.names]
    prefix_rows = [f"  {{ {each}, InstructionTable{each} }},\n" for each in sorted(tables) if each]
    return f"""\
{"".join(text)}constexpr uint8_t OperandTable[] = {{
{"".join(type_rows)}}};


constexpr struct {{
  uint8_t Prefix;
  const WebAssemblyInstruction *Table;
}} PrefixTable[] = {{
{"".join(prefix_rows)}}};
"""


def _chosen_claims(db: Database) -> dict[int, dict[int, Claim]]:
    """By prefix and code."""
    tables: dict[int, dict[int, Claim]] = {}
    for part in _read_claims.map(db, [(chunk,) for chunk in opcode_chunks(db).in_order()]):
        prefixes, claims = part.load()
        for prefix in prefixes:
            tables.setdefault(prefix, {})
        for claim in claims:
            holder = tables[claim.prefix].get(claim.code)
            if holder is None or _displaces(db, claim, holder):
                tables[claim.prefix][claim.code] = claim
    return tables


def _displaces(db: Database, claim: Claim, holder: Claim) -> bool:
    """The first canonical instruction wins, or else the first with the shortest syntax."""
    if holder.instruction.bit("IsCanonical"):
        return False
    is_shorter = len(db.spell(claim.syntax)) < len(db.spell(holder.syntax))
    return claim.instruction.bit("IsCanonical") or is_shorter


@query
def _read_claims(db: Database, chunk: Chunk) -> Claims:
    prefixes: set[int] = set()
    claims: list[Claim] = []
    for instruction in chunk.load():
        value = _encoding(instruction)
        if value == _NO_ENCODING:
            continue
        prefix, code = divmod(value, 1 << 16 if value >> 16 else 1 << 8)
        prefixes.add(prefix)
        if instruction.bit("StackBased"):
            types = [_operand_type(each.record) for each in operands(db, instruction).operands]
            claims.append(Claim(prefix, code, instruction, instruction.string("AsmString"), types))
    return Claims(sorted(prefixes), claims)


def _encoding(instruction: Record) -> int:
    if not instruction.has("Inst"):
        return _NO_ENCODING
    inst = instruction.bits("Inst")
    if not all(isinstance(bit, Bit) for bit in inst.bits):
        raise fatal(instruction, f"every bit of Inst in '{instruction.key}' has to be 0 or 1")
    return unsigned(known_bits(inst), 32)


def _operand_type(kind: Record) -> str:
    if kind.isa("RegisterOperand") or kind.isa("Operand"):
        return f"{kind.string('OperandNamespace')}::{kind.string('OperandType')}"
    return "MCOI::OPERAND_REGISTER" if kind.isa("RegisterClassLike") else "MCOI::OPERAND_UNKNOWN"


@final
class _OperandTypes:
    """One list that holds every instruction's operand types as a run."""

    def __init__(self) -> None:
        self.names: list[str] = []
        self._letters: dict[str, str] = {}
        self._spelling = ""  # A letter for each of `names`, so that a run is a substring.

    def start_of(self, names: list[str]) -> int:
        """Where the run first occurs. It is appended whole if it does not."""
        letters = self._letters
        run = "".join([letters.setdefault(name, chr(len(letters))) for name in names])
        if run not in self._spelling:
            start = len(self.names)
            self.names += names
            self._spelling += run
            return start
        return self._spelling.index(run)
