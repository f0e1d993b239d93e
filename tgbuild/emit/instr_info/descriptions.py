"""Reads all of an `MCInstrDesc` that does not depend on other instructions."""

from typing import NamedTuple

from tgbuild.emit.instr_info.flags import declared_flags
from tgbuild.emit.instr_info.operand_rows import operand_row
from tgbuild.engine.queries import query
from tgbuild.model.instructions.flags import implicit_defs, implicit_uses
from tgbuild.model.instructions.operands import operands
from tgbuild.model.integers import known_bits
from tgbuild.model.namespaces import qualified_name
from tgbuild.model.opcode_chunks import Chunk, opcode_chunks
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Bit, Bits, Record
from tgbuild.releases.capabilities.instructions import Instructions
from tgbuild.store.codec import storable


@storable
class PlaceholderUse(NamedTuple):
    """An instruction's use of a `PointerLikeRegClass`, which the target should have replaced."""

    instruction: Record
    placeholder: Record


@storable
class Descriptions(NamedTuple):
    """Lists with an entry for each opcode, except `placeholders`.

    Where the target overrides a standard pseudo-instruction, the entry describes the override.
    """

    keys: list[str]
    slot_counts: list[int]
    sizes: list[str]  # The numbers of slots, of output slots and of bytes, as C++.
    operand_rows: list[str]
    implicit_counts: list[str]
    implicit_rows: list[str]
    # The implicit registers of the opcode's own def. An override's get no room in the table.
    listed_rows: list[str]
    listed_counts: list[int]
    flags: list[int]
    target_flags: list[str]  # Empty if a bit is not set to 0 or 1.
    placeholders: list[PlaceholderUse]


def _no_descriptions() -> Descriptions:
    return Descriptions([], [], [], [], [], [], [], [], [], [], [])


def descriptions(db: Database) -> Descriptions:
    pseudo_overrides.ref(db)
    whole = _no_descriptions()
    for ref in _describe.map(db, [(chunk,) for chunk in opcode_chunks(db).in_order()]):
        part = ref.load()
        whole.keys.extend(part.keys)
        whole.slot_counts.extend(part.slot_counts)
        whole.sizes.extend(part.sizes)
        whole.operand_rows.extend(part.operand_rows)
        whole.implicit_counts.extend(part.implicit_counts)
        whole.implicit_rows.extend(part.implicit_rows)
        whole.listed_rows.extend(part.listed_rows)
        whole.listed_counts.extend(part.listed_counts)
        whole.flags.extend(part.flags)
        whole.target_flags.extend(part.target_flags)
        whole.placeholders.extend(part.placeholders)
    return whole


@query
def pseudo_overrides(db: Database) -> dict[str, Record]:
    """The target's own versions of standard pseudo-instructions, by the key of the original."""
    overrides: dict[str, Record] = {}
    if not db.release.has(Instructions.PSEUDO_OVERRIDES):
        return overrides
    for override in db.derived("TargetSpecializedStandardPseudoInstruction"):
        original = override.record("Instruction").key
        if overrides.setdefault(original, override) is not override:
            raise fatal(override, f"multiple overrides of '{original}' defined")
    return overrides


@query
def _describe(db: Database, chunk: Chunk) -> Descriptions:
    overrides = pseudo_overrides(db)
    result = _no_descriptions()
    spelt: dict[Bits, str] = {}
    # Equal texts are made one object, which is then stored once.
    texts: dict[str, str] = {}
    for owner in chunk.load():
        instruction = overrides.get(owner.key, owner)
        listed = operands(db, instruction)
        row = operand_row(db, listed)
        uses, defs = implicit_uses(instruction), implicit_defs(instruction)
        registers = implicit_uses(owner) + implicit_defs(owner)
        size = f"{listed.slot_count()},\t{row.def_slots},\t{instruction.integer('Size')}"
        counts = f"{len(uses)},\t{len(defs)}"
        implicit, own = _register_row(uses + defs), _register_row(registers)
        bits = instruction.bits("TSFlags")
        if bits not in spelt:
            spelt[bits] = _hexadecimal(bits)
        result.keys.append(instruction.key)
        result.slot_counts.append(listed.slot_count())
        result.sizes.append(texts.setdefault(size, size))
        result.operand_rows.append(texts.setdefault(row.text, row.text))
        result.implicit_counts.append(texts.setdefault(counts, counts))
        result.implicit_rows.append(texts.setdefault(implicit, implicit))
        result.listed_rows.append(texts.setdefault(own, own))
        result.listed_counts.append(len(registers))
        result.flags.append(declared_flags(instruction, listed))
        result.target_flags.append(spelt[bits])
        result.placeholders.extend([PlaceholderUse(instruction, held) for held in row.placeholders])
    return result


def _register_row(registers: list[Record]) -> str:
    return "".join([f" {qualified_name(register)}," for register in registers])


def _hexadecimal(bits: Bits) -> str:
    return hex(known_bits(bits)) if all(isinstance(bit, Bit) for bit in bits.bits) else ""
