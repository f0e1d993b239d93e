"""Gives the new registers and the numbers of applied patterns the types of matched operands.

A generic instruction declares which of its operands have the same type. Over a whole rule, that
sorts the operands' names into *classes*. An operand without a type takes that of a matched member
of its class.
"""

from typing import Final, final

from tgbuild.emit.combiner.dump import pattern_text
from tgbuild.emit.combiner.patterns import InstructionPattern, OperandType, Operation, TypeOf
from tgbuild.emit.combiner.rules import CombineRule
from tgbuild.emit.combiner.scopes import assign_types, share_types
from tgbuild.model.instructions.operands import is_register_class
from tgbuild.records.database import Database
from tgbuild.records.values import Record

_TYPE_VARIABLE: Final = "OPERAND_GENERIC_"  # And one more character.
_UNDECLARED: Final = "undeclared"


def settle_types(db: Database, rule: CombineRule, logs: bool) -> None:
    """Share the stated types, then infer the missing ones. `logs` tells each step on stderr."""
    share_types(rule.matched, rule.applied.operations(), rule.reporter)
    if logs or not rule.applies_code():
        inference = _Inference(db, rule)
        inference.run()
        if logs:
            rule.reporter.log("".join(inference.log))
    for pattern in rule.matched.operations():
        notes = [
            pattern.type_note(position, operand.type)
            for position, operand in enumerate(pattern.operands)
            if isinstance(operand.type, TypeOf)
        ]
        rule.reporter.reject_each("GITypeOf is not supported in 'match' patterns", notes)


@final
class _Inference:
    def __init__(self, db: Database, rule: CombineRule) -> None:
        self._db: Database = db
        self.log: list[str] = []
        self._rule: CombineRule = rule
        # By first mention. The members of a class share one list, whose order decides ties.
        self._classes: dict[str, list[str]] = {}

    def run(self) -> None:
        rule = self._rule
        applied = rule.applied.operations()
        self.log.append(f"Rule Operand Type Equivalence Classes for {rule.record.key}:\n")
        for pattern in rule.matched.operations() + applied:
            if isinstance(pattern, InstructionPattern) and pattern.intrinsic is None:
                self._join_classes(pattern)
        classes = [members for name, members in self._classes.items() if members[0] == name]
        self.log.append(f"Final Type Equivalence Classes: {_bracketed(classes)}\n")
        if self._infer(applied):
            self.log.append(f"Apply patterns for rule {rule.record.key} after inference:\n")
            self.log.extend([f"  {pattern_text(each, True, True)}\n" for each in applied])
            self.log.append("\n")

    def _join_classes(self, pattern: InstructionPattern) -> None:
        groups: dict[str, list[str]] = {}
        for position, declared in enumerate(_declared_types(self._db, pattern)):
            if declared[:-1].endswith(_TYPE_VARIABLE):
                group = groups.setdefault(declared, [])
                if pattern.operands[position].name:
                    group.append(pattern.operands[position].name)
        self.log.append(f"\tGroups for {pattern.name}:\t{_bracketed(list(groups.values()))}\n")
        for group in groups.values():
            for name in group:
                theirs = self._classes.setdefault(name, [name])
                ours = self._classes[group[0]]
                if theirs is not ours:
                    ours.extend(theirs)
                    self._classes.update(dict.fromkeys(theirs, ours))

    def _infer(self, applied: list[Operation]) -> bool:
        """Whether any type was found."""
        by_name: dict[str, OperandType] = {}
        found_any = False
        for pattern in applied:
            for position, operand in enumerate(pattern.operands):
                inferred = self._type_at(pattern, position) if operand.type is None else None
                if inferred is not None:
                    self.log.append(f"INFER: {operand.description()} -> {inferred.text}\n")
                    operand.type, found_any = inferred, True
                    if operand.name:
                        by_name[operand.name] = inferred
        assign_types(applied, by_name)
        return found_any

    def _type_at(self, pattern: Operation, position: int) -> TypeOf | None:
        operand = pattern.operands[position]
        if operand.is_def or operand.is_named_immediate():
            is_new = operand.name not in self._rule.matched.definitions
            return self._type_of_class(operand.name) if is_new else None
        if operand.value is None or not isinstance(pattern, InstructionPattern):
            return None
        declared = _declared_types(self._db, pattern) if pattern.intrinsic is None else []
        for other in range(len(declared)):
            if declared[other] == declared[position]:
                found = self._type_of_class(pattern.operands[other].name)
                if found is not None:
                    return found
        return None

    def _type_of_class(self, name: str) -> TypeOf | None:
        """A def is preferred to a live-in, since it is sure to be a register."""
        definitions = self._rule.matched.definitions
        matched = [each for each in self._classes.get(name, []) if each in definitions]
        candidates = [each for each in matched if definitions[each] is not None] or matched
        return TypeOf(candidates[0]) if candidates else None


def _declared_types(db: Database, pattern: InstructionPattern) -> list[str]:
    """The `OperandType` that the instruction declares for each of the pattern's operands."""
    declared = [_declared_type(db, operand.record) for operand in pattern.listed.operands]
    further = len(pattern.operands) - len(declared)
    if further:
        opcode = pattern.opcode
        kind = (
            opcode.optional_record("variadicOpsType") if opcode.isa("GenericInstruction") else None
        )
        name = _UNDECLARED if kind is None else "MCOI::" + kind.string("OperandType")
        start = pattern.declared_defs if pattern.has_variadic_defs else len(declared)
        declared = declared[:start] + [name] * further + declared[start:]
    return declared


def _declared_type(db: Database, kind: Record) -> str:
    if kind.isa("Operand") or kind.isa("RegisterOperand"):
        return f"{kind.string('OperandNamespace')}::{kind.string('OperandType')}"
    return "MCOI::OPERAND_REGISTER" if is_register_class(db, kind) else "MCOI::OPERAND_UNKNOWN"


def _bracketed(groups: list[list[str]]) -> str:
    return "".join([f"[{', '.join(group)}] " for group in groups])
