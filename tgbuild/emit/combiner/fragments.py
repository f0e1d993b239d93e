"""Reads and checks `GICombinePatFrag` defs."""

from typing import Final, final

from tgbuild.emit.combiner.operand_reading import operator_of
from tgbuild.emit.combiner.patterns import (
    IMMEDIATE,
    MACHINE_OPERAND,
    ROOT,
    AnyOpcode,
    Builtin,
    FixedType,
    Fragment,
    FragmentUse,
    InstructionPattern,
    Parameter,
    Pattern,
    Scope,
)
from tgbuild.emit.combiner.reading import read_patterns
from tgbuild.emit.combiner.remarks import Rejected, Reporter
from tgbuild.emit.combiner.scopes import find_definitions, share_types
from tgbuild.records.database import Database
from tgbuild.records.values import UNSET, Dag, Record

_KINDS: Final = {"root": ROOT, "gi_mo": MACHINE_OPERAND, "gi_imm": IMMEDIATE}
_NESTED: Final = "nested GICombinePatFrag are not supported"


@final
class Fragments:
    """The fragments of one rule."""

    def __init__(self, db: Database) -> None:
        self.used: dict[Record, Fragment] = {}  # By first use.
        self._db: Database = db
        self._started: set[Record] = set()

    def find(self, record: Record, user: Reporter) -> Fragment:
        """The fragment that a def describes."""
        if record not in self.used:
            if record in self._started:
                raise user.reject(_NESTED)
            self._started.add(record)
            reporter = user.about(record)
            try:
                self.used[record] = self._read(record, reporter)
            except Rejected:
                message = f"Could not parse GICombinePatFrag '{record.key}'"
                raise reporter.at(record).reject(message) from None
        return self.used[record]

    def _read(self, record: Record, user: Reporter) -> Fragment:
        """A faulty parameter is reported where the fragment is used, and all else at the def."""
        reporter = user.at(record)
        inputs = _parameter_list(record, "InOperands", "ins", "in", reporter)
        outputs = _parameter_list(record, "OutOperands", "outs", "out", reporter)
        fragment = Fragment(record, _parameters(outputs, user), _parameters(inputs, user))
        for number, value in enumerate(record.items("Alternatives")):
            if not isinstance(value, Dag):
                raise reporter.reject("expected dag init for PatFrag pattern alternative")
            scope = Scope()
            owner = f"{record.key}_alt{number}"
            scope.patterns.extend(
                read_patterns(self._db, value, "pattern", owner, self.find, reporter)
            )
            fragment.alternatives.append(scope)
        _check(fragment, reporter)
        return fragment


def _parameter_list(
    record: Record, field: str, operator: str, direction: str, reporter: Reporter
) -> Dag:
    dag = record.dag(field)
    if operator_of(dag, reporter).key != operator:
        raise reporter.reject(
            f"expected '{operator}' operator for GICombinePatFrag {direction} operands list"
        )
    return dag


def _parameters(dag: Dag, reporter: Reporter) -> list[Parameter]:
    parameters: list[Parameter] = []
    for position, value in enumerate(dag.args):
        name = dag.names[position]
        if name is None:
            raise reporter.reject("all operands must be named'")
        kind = MACHINE_OPERAND if value is UNSET else _KINDS.get(value.text())
        if kind is None:
            raise reporter.reject(
                f"'{name}' operand type was expected to be 'root', 'gi_imm' or 'gi_mo'"
            )
        parameters.append(Parameter(name, kind))
    return parameters


def _check(fragment: Fragment, reporter: Reporter) -> None:
    for number, scope in enumerate(fragment.alternatives):
        find_definitions(scope, f"patterns of alternative #{number}", reporter)
    for scope in fragment.alternatives:
        for pattern in scope.patterns:
            _check_pattern(pattern, reporter)
    taken: set[str] = set()
    for parameter in fragment.inputs:
        _claim(parameter.name, taken, reporter)
        _check_input(fragment, parameter, reporter)
    for parameter in fragment.outputs:
        if parameter.kind == IMMEDIATE:
            raise reporter.reject(f"output parameter '{parameter.name}' must be 'root' or 'gi_mo'")
        _claim(parameter.name, taken, reporter)
        _check_output(fragment, parameter, reporter)
    root_count = len(fragment.root_positions())
    if fragment.outputs and root_count == 0:
        raise reporter.reject("GICombinePatFrag must have one root in its 'out' operands")
    if root_count > 1:
        raise reporter.reject("GICombinePatFrag can only have one root")
    for scope in fragment.alternatives:
        share_types(scope, [], reporter)


def _check_pattern(pattern: Pattern, reporter: Reporter) -> None:
    """A fragment holds only C++ code, and instructions whose types are fixed."""
    if isinstance(pattern, AnyOpcode):
        raise reporter.reject("wip_match_opcode cannot be used in GICombinePatFrag")
    if isinstance(pattern, Builtin):
        raise reporter.reject("Builtin instructions cannot be used in GICombinePatFrag")
    if isinstance(pattern, FragmentUse):
        raise reporter.reject(_NESTED)
    if isinstance(pattern, InstructionPattern):
        notes = [
            pattern.type_note(position, operand.type)
            for position, operand in enumerate(pattern.operands)
            if operand.type is not None and not isinstance(operand.type, FixedType)
        ]
        reporter.reject_each("GISpecialType is not supported in GICombinePatFrag", notes)


def _claim(name: str, taken: set[str], reporter: Reporter) -> None:
    if name in taken:
        raise reporter.reject(f"duplicate parameter '{name}'")
    taken.add(name)


def _check_input(fragment: Fragment, parameter: Parameter, reporter: Reporter) -> None:
    if any(scope.definitions.get(parameter.name) is not None for scope in fragment.alternatives):
        raise reporter.reject(f"input parameter '{parameter.name}' cannot be redefined!")
    if parameter.kind == ROOT:
        raise reporter.reject(f"input parameterr '{parameter.name}' cannot be a root!")


def _check_output(fragment: Fragment, parameter: Parameter, reporter: Reporter) -> None:
    name, owner = parameter.name, fragment.record.key
    for scope in fragment.alternatives:
        definition = scope.definitions.get(name)
        if definition is None:
            raise reporter.reject(
                f"output parameter '{name}' must be defined by all alternative patterns "
                f"in '{owner}'"
            )
        if parameter.kind == ROOT and definition.def_count() != 1:
            raise reporter.reject(
                f"all instructions that define root '{name}' in '{owner}' "
                "can only have a single output operand"
            )
