"""Numbers a target's instructions, and diagnoses the malformed ones."""

from typing import NamedTuple

from tgbuild.engine.chunking import chunked
from tgbuild.engine.queries import Ref, query, shared
from tgbuild.model.instructions.operands import checked_operands
from tgbuild.records.anonymous import has_placeholder
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.registers import Registers
from tgbuild.releases.constants import GENERIC_NAMESPACE
from tgbuild.store.codec import storable


@storable
class OwnOpcodes(NamedTuple):
    """The keys of the instructions in a chunk that get an opcode after the generic ones."""

    pseudos: list[str]
    real: list[str]


@query
def check_instructions(db: Database) -> None:
    """Diagnose the first malformed instruction, whether or not the caller's output uses it."""
    _surveys(db)


@shared
def _surveys(db: Database) -> list[Ref[OwnOpcodes]]:
    instructions = db.derived("Instruction")
    if len(instructions) <= 2:
        raise fatal(None, "No 'Instruction' subclasses defined!")
    return _survey.map(db, [(chunk,) for chunk in chunked(instructions, 512)])


@query
def _survey(db: Database, instructions: list[Record]) -> OwnOpcodes:
    """Diagnose some instructions, and sort them into pseudo-instructions and real ones."""
    pseudos: list[str] = []
    real: list[str] = []
    specializes = db.release.has(Registers.SPECIALIZED_PSEUDOS)
    for instruction in instructions:
        checked_operands(db, instruction)
        if _has_own_opcode(instruction, specializes):
            (pseudos if instruction.bit("isPseudo") else real).append(instruction.key)
    return OwnOpcodes(pseudos, real)


def _has_own_opcode(instruction: Record, specializes: bool) -> bool:
    return instruction.string("Namespace") != GENERIC_NAMESPACE and not (
        specializes and instruction.isa("TargetSpecializedStandardPseudoInstruction")
    )


@query
def _opcode_keys(db: Database) -> list[str]:
    """The generic opcodes come first, then pseudos by name, then real instructions by name."""
    surveys = [ref.load() for ref in _surveys(db)]
    for name in db.release.generic_opcodes:
        instruction_named(db, name)
    pseudos = [key for survey in surveys for key in survey.pseudos]
    real = [key for survey in surveys for key in survey.real]
    return db.release.generic_opcodes + _by_name(db, pseudos) + _by_name(db, real)


def _by_name(db: Database, keys: list[str]) -> list[str]:
    """Names compare as bytes here, unlike in `Database.derived`."""
    return sorted(keys, key=db.spell) if has_placeholder("".join(keys)) else sorted(keys)


def instruction_named(db: Database, key: str) -> Record:
    """The instruction with this key, such as a generic opcode. It is an error if there is none."""
    record = db.find(key)
    if record is None or not record.isa("Instruction"):
        raise fatal(None, f"Could not find '{key}' instruction!")
    return record


def instruction_order(db: Database) -> list[Record]:
    """The instructions by enum value."""
    by_key = {record.key: record for record in db.derived("Instruction")}
    return [by_key[key] for key in _opcode_keys(db)]


@shared
def opcode_numbers(db: Database) -> dict[str, int]:
    """The enum value of each instruction, by key. Any new instruction changes the result."""
    return {key: number for number, key in enumerate(_opcode_keys(db))}


@query
def instruction_namespace(db: Database) -> str:
    """The namespace of the target's first own instruction, or "" if it has none."""
    keys = _opcode_keys(db)
    if len(keys) == len(db.release.generic_opcodes):
        return ""
    return instruction_named(db, keys[len(db.release.generic_opcodes)]).string("Namespace")
