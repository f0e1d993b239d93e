"""`STIPredicate` functions: tests of an instruction that depend on the processor."""

from decimal import Decimal
from typing import Final, NamedTuple

from tgbuild.emit.predicate_expansion.conditions import Dialect, condition
from tgbuild.model.integers import signed, unsigned
from tgbuild.model.scheduling.processors import model_numbers, owner_of
from tgbuild.records.database import Database
from tgbuild.records.reporting import error, fatal, fatal_note
from tgbuild.records.values import Record

_WIDEST_MASK: Final = 1 << 16  # No instruction can have more operands.


class OperandMask(NamedTuple):
    """A set of operand numbers. It is just wide enough for the highest."""

    bits: int
    width: int

    def statement(self) -> str:
        """llvm-tblgen prints the mask as a signed number, so the highest operand is the sign."""
        if not self.bits:
            return "Mask.clearAllBits();"
        # Python refuses to print an `int` of thousands of digits, but not a `Decimal`.
        return f"Mask = {Decimal(signed(self.bits, self.width))};"


class Answer(NamedTuple):
    """What a function does for one opcode on one processor."""

    predicate: Record
    mask: OperandMask


class Branch(NamedTuple):
    answer: Answer
    processors: list[int]  # Ascending.


class OpcodeGroup(NamedTuple):
    opcodes: list[Record]
    branches: list[Branch]


class Function(NamedTuple):
    declaration: Record
    groups: list[OpcodeGroup]


def check_predicates(db: Database) -> None:
    """Diagnose clashing `TIIPredicate`s and `STIPredicateDecl`s, and wrong classes of opcodes."""
    clash = _first_clash(db.derived("TIIPredicate"), "FunctionName")
    if clash is not None:
        name, first, second = clash
        error(second, f"TIIPredicate {name} is multiply defined.")
        raise fatal_note(first, f" Previous definition of {name} was here.")
    clash = _first_clash(db.derived("STIPredicateDecl"), "Name")
    if clash is not None:
        name, first, second = clash
        error(second, f"STIPredicate {name} multiply declared.")
        raise fatal_note(first, "Previous declaration was here.")
    for record in db.derived("InstructionEquivalenceClass"):
        if not record.records("Opcodes"):
            raise fatal(
                record, "Invalid InstructionEquivalenceClass defined with an empty opcode list."
            )
    functions(db)


def _first_clash(records: list[Record], field: str) -> tuple[str, Record, Record] | None:
    owners: dict[str, Record] = {}
    for record in records:
        name = record.string(field)
        if owners.setdefault(name, record) is not record:
            return name, owners[name], record
    return None


def functions(db: Database) -> list[Function]:
    """A function for each `STIPredicateDecl` that some `STIPredicate` defines."""
    by_declaration: dict[Record, list[Record]] = {}
    for record in db.derived("STIPredicate"):
        by_declaration.setdefault(record.record("Declaration"), []).append(record)
    return [
        Function(declaration, _groups(_answers(records, model_numbers(db))))
        for declaration, records in by_declaration.items()
    ]


def _answers(
    records: list[Record], processor_numbers: dict[Record, int]
) -> dict[Record, dict[int, Answer]]:
    """The answers by opcode and processor. Opcodes come in the order of their `case` labels."""
    answers: dict[Record, dict[int, Answer]] = {}
    ranks: dict[Record, int] = {}
    for record in records:
        processor = owner_of(processor_numbers, record)
        for equivalence in record.records("Classes"):
            predicate = equivalence.record("Predicate")
            ranks.setdefault(predicate, len(ranks))
            answer = Answer(predicate, _operand_mask(equivalence))
            for opcode in equivalence.records("Opcodes"):
                known = answers.setdefault(opcode, {})
                if processor in known:
                    raise fatal(
                        equivalence,
                        f"Opcode {opcode.key} used by multiple "
                        "InstructionEquivalenceClass definitions.",
                    )
                known[processor] = answer
    return dict(sorted(answers.items(), key=lambda item: _label_order(item[1], ranks)))


def _label_order(answers: dict[int, Answer], ranks: dict[Record, int]) -> tuple[int, int, int, int]:
    """Opcodes sort by their number of processors, the last of those, and likewise by predicates."""
    predicates = {ranks[answer.predicate] for answer in answers.values()}
    return len(answers), max(answers), len(predicates), max(predicates)


def _operand_mask(equivalence: Record) -> OperandMask:
    """Operand numbers are cut to 32 bits. In a mask of one word they also wrap around at 64."""
    indices = equivalence.integers("OperandIndices")
    if not indices:
        return OperandMask(0, 0)
    width = unsigned(max(indices) + 1, 32)
    positions = {unsigned(index, 6 if width <= 64 else 32) for index in indices}
    if not 0 < width <= _WIDEST_MASK or max(positions) >= max(width, 64):
        raise fatal(equivalence, "Invalid operand index in InstructionEquivalenceClass.")
    return OperandMask(sum([1 << position for position in positions]), width)


def _groups(answers: dict[Record, dict[int, Answer]]) -> list[OpcodeGroup]:
    """Neighbouring opcodes with the same answers share their code."""
    groups: list[OpcodeGroup] = []
    for opcode, by_processor in answers.items():
        processors: dict[Answer, list[int]] = {}
        for processor, answer in by_processor.items():
            processors.setdefault(answer, []).append(processor)
        listed = [Branch(answer, sorted(numbers)) for answer, numbers in processors.items()]
        if not groups or groups[-1].branches != listed:
            groups.append(OpcodeGroup([], listed))
        groups[-1].opcodes.append(opcode)
    return groups


def declarations(dialect: Dialect, members: list[Function], depth: int) -> str:
    """The functions as members of a class."""
    lines: list[str] = []
    for function in _offered(dialect, members):
        declaration = function.declaration
        override = "override" if declaration.bit("OverridesBaseClassMember") else ""
        lines.append(f"{'  ' * depth}bool {_signature(dialect, declaration)} {override};\n")
    return "".join(lines)


def definitions(dialect: Dialect, members: list[Function], class_name: str) -> str:
    return "".join(
        [_definition(dialect, function, class_name) for function in _offered(dialect, members)]
    )


def _offered(dialect: Dialect, members: list[Function]) -> list[Function]:
    return [each for each in members if not dialect.for_mc or each.declaration.bit("ExpandForMC")]


def _signature(dialect: Dialect, declaration: Record) -> str:
    kind = "MCInst" if dialect.for_mc else "MachineInstr"
    access = "&" if dialect.by_reference else "*"
    mask = ", APInt &Mask" if declaration.bit("UpdatesOpcodeMask") else ""
    processor = ", unsigned ProcessorID" if dialect.for_mc else ""
    return f"{declaration.string('Name')}(const {kind} {access}MI{mask}{processor}) const"


def _definition(dialect: Dialect, function: Function, class_name: str) -> str:
    declaration = function.declaration
    sets_mask = declaration.bit("UpdatesOpcodeMask")
    arguments = "MI" + (", Mask" if sets_mask else "") + (", ProcessorID" if dialect.for_mc else "")
    start = [
        f"  if ({delegate.string('Name')}({arguments}))\n    return true;\n\n"
        for delegate in declaration.records("Delegates")
    ]
    if not dialect.for_mc:
        start.append("  unsigned ProcessorID = getSchedModel().getProcessorID();\n")
    cases = [_case(dialect, group, sets_mask) for group in function.groups]
    return f"""\
bool {class_name}::{_signature(dialect, declaration)} {{
{"".join(start)}  switch({dialect.member}getOpcode()) {{
  default:
    break;{"".join(cases)}  }}

  return {condition(dialect, declaration.record("DefaultReturnValue"), 1)};
}} // {class_name}::{declaration.string("Name")}

"""


def _case(dialect: Dialect, group: OpcodeGroup, sets_mask: bool) -> str:
    lines = [""] + [f"  case {dialect.target}::{opcode.key}:" for opcode in group.opcodes]
    for (predicate, mask), processors in group.branches:
        tests = " || ".join([f"ProcessorID == {number}" for number in processors])
        lines.append(f"    if ({tests}) {{")
        if sets_mask:
            lines.append(f"      {mask.statement()}")
        lines += [f"      return {condition(dialect, predicate, 3)};", "    }"]
    return "\n".join(lines) + "\n    break;\n"
