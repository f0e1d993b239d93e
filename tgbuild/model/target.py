"""The `Target` record, and the numbering of its instructions."""

from tgbuild.engine.chunking import chunked
from tgbuild.engine.queries import query, shared
from tgbuild.model.instructions.generic_opcodes import GENERIC_NAMESPACE, GENERIC_OPCODES
from tgbuild.model.instructions.operands import operands
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record


@shared
def target_record(db: Database) -> Record:
    """The one def of class `Target`."""
    targets = db.derived("Target")
    if not targets:
        raise fatal(None, "No 'Target' subclasses defined!")
    if len(targets) > 1:
        raise fatal(None, "Multiple subclasses of Target defined!")
    return targets[0]


def target_name(db: Database) -> str:
    """The name of the `Target` def, which prefixes the generated C++ names."""
    return target_record(db).key


def instruction_set(db: Database) -> Record:
    """The target's `InstrInfo` def."""
    return target_record(db).record("InstructionSet")


def assembly_writer(db: Database, number: int) -> Record:
    """The `AsmWriter` def that `-asmwriternum` selects."""
    writers = target_record(db).records("AssemblyWriters")
    if number >= len(writers):
        raise fatal(None, f"Target does not have an AsmWriter #{number}!")
    return writers[number]


def qualified_name(record: Record) -> str:
    """`Namespace::Key`, or the key alone for a record without a namespace."""
    namespace = record.string("Namespace") if record.has("Namespace") else ""
    return f"{namespace}::{record.key}" if namespace else record.key


@query
def check_instructions(db: Database) -> None:
    """Diagnose the first malformed instruction, whether or not the caller's output uses it."""
    instructions = db.derived("Instruction")
    if len(instructions) <= 2:
        raise fatal(None, "No 'Instruction' subclasses defined!")
    for chunk in chunked(instructions, 1024):
        _check_chunk(db, chunk)


@query
def _check_chunk(db: Database, instructions: list[Record]) -> None:
    for instruction in instructions:
        operands(db, instruction)


@query
def instruction_order(db: Database) -> list[Record]:
    """Instructions by enum value: the generic opcodes, then pseudos and real ones, each by name.

    Names compare as bytes here, unlike in `Database.derived`.
    """
    check_instructions(db)
    order = [_generic_opcode(db, name) for name in GENERIC_OPCODES]
    pseudos: dict[str, Record] = {}
    real: dict[str, Record] = {}
    for instruction in db.derived("Instruction"):
        if _has_own_opcode(instruction):
            group = pseudos if instruction.bit("isPseudo") else real
            group[instruction.name] = instruction
    for group in (pseudos, real):
        order.extend([group[name] for name in sorted(group)])
    return order


def _generic_opcode(db: Database, name: str) -> Record:
    record = db.find(name)
    if record is None or not record.isa("Instruction"):
        raise fatal(None, f"Could not find '{name}' instruction!")
    return record


def _has_own_opcode(instruction: Record) -> bool:
    return instruction.string("Namespace") != GENERIC_NAMESPACE and not instruction.isa(
        "TargetSpecializedStandardPseudoInstruction"
    )


@query
def opcode_numbers(db: Database) -> dict[str, int]:
    """The enum value of each instruction, by key. Any new instruction changes the result."""
    return {record.key: number for number, record in enumerate(instruction_order(db))}


@query
def instruction_namespace(db: Database) -> str:
    """The namespace of the target's first own instruction, or "" if it has none."""
    for instruction in instruction_order(db):
        namespace = instruction.string("Namespace")
        if namespace != GENERIC_NAMESPACE:
            return namespace
    return ""
