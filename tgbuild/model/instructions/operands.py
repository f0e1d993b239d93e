"""Reads an instruction's `OutOperandList`, `InOperandList` and `Constraints`."""

from tgbuild.engine.queries import shared
from tgbuild.model.instructions.constraints import apply_constraints
from tgbuild.model.instructions.flags import check_fields
from tgbuild.model.instructions.operand_list import (
    INSTRUCTION,
    MalformedOperands,
    Operand,
    OperandList,
)
from tgbuild.model.instructions.unencoded import unencoded_slots
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.required_fields import require_fields_of
from tgbuild.records.values import UNSET, Dag, Record, Value
from tgbuild.releases.capabilities.instructions import Instructions


def checked_operands(db: Database, instruction: Record) -> OperandList:
    """The operands of an instruction whose other fields are sound too."""
    listed = operands(db, instruction)
    check_fields(instruction, listed)
    if not db.release.has(Instructions.EVERY_OPERAND_ENCODABLE):
        unencoded_slots(instruction, listed)
    return listed


def operands(db: Database, instruction: Record) -> OperandList:
    """The operands of an instruction, with their constraints."""
    result = _operands_or_complaint(
        db,
        instruction.dag("OutOperandList"),
        instruction.dag("InOperandList"),
        instruction.string("Constraints"),
    )
    if isinstance(result, str):
        raise fatal(instruction, result.replace(INSTRUCTION, instruction.key))
    return result


def unwrapped(kind: Record) -> Record:
    """The class that a `RegisterOperand` wraps. Any other def stands for itself."""
    return kind.record("RegClass") if kind.isa("RegisterOperand") else kind


def is_register_class(db: Database, kind: Record) -> bool:
    """Whether the def is a class of registers, even one that depends on the hardware mode."""
    by_mode = db.release.has(Instructions.OPERAND_CLASSES_BY_MODE)
    return kind.isa("RegisterClassLike" if by_mode else "RegisterClass")


def slot_records(operand: Operand) -> list[Record]:
    """The def that describes each of an operand's slots."""
    if operand.parts is None or not operand.parts.args:
        return [operand.record]
    records = [part for part in operand.parts.args if isinstance(part, Record)]
    if len(records) != operand.slot_count:
        message = f"Bad value for MIOperandInfo in operand '{operand.record.key}'\n"
        raise fatal(operand.record, message)
    return records


@shared
def _operands_or_complaint(
    db: Database, outs: Dag, ins: Dag, constraints: str
) -> OperandList | str:
    """It is memoised by the lists rather than the instruction, since few of them are distinct."""
    try:
        result = _read_lists(db, outs, ins)
        apply_constraints(result, constraints)
    except MalformedOperands as complaint:
        return str(complaint)
    return result


def _read_lists(db: Database, outs: Dag, ins: Dag) -> OperandList:
    _check_operator(outs, "output", "outs")
    _check_operator(ins, "input", "ins")
    result = OperandList([], len(outs.args), False)
    names = outs.names + ins.names
    taken: set[str] = set()
    for position, entry in enumerate(outs.args + ins.args):
        record = _operand_record(entry)
        if record.key == "variable_ops":
            result.is_variadic = True
            if position < len(outs.args):
                result.def_count = len(outs.args) - 1
            continue
        operand = Operand(record, names[position] or "", result.slot_count(), _parts(db, record))
        _claim_name(operand.name, taken, position, "")
        if isinstance(entry, Dag):
            _name_parts(db, operand, entry, taken, position)
        result.operands.append(operand)
        if operand.parts is not None and record.isa("PredicateOp"):
            result.has_predicate = True
        elif operand.parts is not None and record.isa("OptionalDefOperand"):
            result.has_optional_def = True
    return result


def _check_operator(operand_list: Dag, role: str, expected: str) -> None:
    operator = operand_list.operator
    if not isinstance(operator, Record):
        raise MalformedOperands(f"{INSTRUCTION}: invalid {role} list: use '{expected}'")
    if operator.key != expected:
        raise MalformedOperands(
            f"{INSTRUCTION}: invalid def name for {role} list: use '{expected}'"
        )


def _operand_record(entry: Value) -> Record:
    record = entry.operator if isinstance(entry, Dag) else entry
    if not isinstance(record, Record):
        raise MalformedOperands(f"Illegal operand for the '{INSTRUCTION}' instruction!")
    return record


def _parts(db: Database, record: Record) -> Dag | None:
    if record.isa("RegisterOperand") or record.isa("Operand"):
        require_fields_of(record, "Operand")
    if record.isa("RegisterOperand"):
        return None
    if record.isa("Operand"):
        parts = record.dag("MIOperandInfo")
        operator = parts.operator
        if not isinstance(operator, Record) or operator.key != "ops":
            raise MalformedOperands(f"Bad value for MIOperandInfo in operand '{record.key}'\n")
        return parts
    if (
        is_register_class(db, record)
        or record.isa("PointerLikeRegClass")
        or record.isa("unknown_class")
    ):
        return None
    raise MalformedOperands(f"Unknown operand class '{record.key}' in '{INSTRUCTION}' instruction!")


def _bad_operand(position: int, complaint: str) -> MalformedOperands:
    return MalformedOperands(f"In instruction '{INSTRUCTION}', operand #{position} {complaint}")


def _claim_name(name: str, taken: set[str], position: int, part: str) -> None:
    if not name:
        raise _bad_operand(position, "has no name!")
    if name in taken:
        raise _bad_operand(position, f"{part}has the same name as a previous operand!")
    taken.add(name)


def _name_parts(db: Database, operand: Operand, entry: Dag, taken: set[str], position: int) -> None:
    """Take the names of `(record $a, $b)`."""
    count = len(entry.args)
    if count != operand.slot_count and not db.release.has(Instructions.PART_NAMES_NEED_PARTS):
        raise _bad_operand(position, f"has {count} sub-arg names, expected {operand.slot_count}.")
    if operand.parts is None:
        raise _bad_operand(position, f"has {count} sub-arg names, but no sub-operands")
    if count != len(operand.parts.args):
        raise _bad_operand(
            position, f"has {count} sub-arg names, expected {len(operand.parts.args)}"
        )
    for index, value in enumerate(entry.args):
        part = f"sub-arg #{index} "
        if value is not UNSET:
            raise _bad_operand(position, f"{part}has unexpected operand (expected only $name).")
        name = entry.names[index] or ""
        _claim_name(name, taken, position, part)
        operand.part_names.append(name)
