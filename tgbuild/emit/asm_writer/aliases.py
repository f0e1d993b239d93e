"""Turns each `InstAlias` into conditions on an instruction, and the text to print if they hold."""

import re
from typing import Final, NamedTuple, final

from tgbuild.emit.asm_writer.scripts import has_print_method
from tgbuild.emit.asm_writer.writer import Writer
from tgbuild.engine.queries import query
from tgbuild.model.assembly.alias_arguments import (
    ArgumentValue,
    FreeArgument,
    is_implied,
    register_class_of,
)
from tgbuild.model.assembly.aliases import InstAlias, emit_priority, inst_alias
from tgbuild.model.assembly.variants import select_variant
from tgbuild.model.instructions.operand_list import OperandList
from tgbuild.model.integers import signed
from tgbuild.model.namespaces import qualified_name
from tgbuild.model.subtarget_features import assembler_condition, assembler_predicates, feature_test
from tgbuild.model.target import target_name
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Dag, Record
from tgbuild.store.codec import storable

# Splitting at these leaves plain text at the even positions.
_REFERENCE: Final = re.compile(r"\$(\{[^}]*\}?|\w*)", re.ASCII)
UNKNOWN_SLOT: Final = -1

Condition = str | Record
"""The C++ fields of an `AliasPatternCond`, or an operand type with an `MCOperandPredicate`."""


@storable
class PrintMethod(NamedTuple):
    name: str
    takes_address: bool


@storable
class Reference(NamedTuple):
    """An operand that the alias's text mentions."""

    slot: int
    method: str  # The name of its custom print method, or "".


@storable
class Alias(NamedTuple):
    """An alias as the printer's tables need it."""

    instruction: Record
    opcode: str  # The instruction's enumerator.
    priority: int
    result: str  # The `ResultInst` as written, which goes into a comment.
    slot_count: int
    conditions: list[Condition]
    print_methods: list[PrintMethod]  # Only the custom ones.
    texts: list[str]  # The literal text before, between and after the references.
    references: list[Reference]


@query
def read_aliases(db: Database, records: list[Record], writer: Writer) -> list[Alias]:
    """The aliases among `records` that may be printed."""
    aliases: list[Alias] = []
    for record in records:
        if emit_priority(record) > 0:
            if not isinstance(record.dag("ResultInst").operator, Record):
                raise fatal(record, "Expected record as operator")
            alias = _printable(db, inst_alias(db, record), writer)
            if alias is not None:
                aliases.append(alias)
    return aliases


def _printable(db: Database, alias: InstAlias, writer: Writer) -> Alias | None:
    """An alias with more words than its instruction is not printed, and gives None."""
    record, instruction, operand_list = alias.record, alias.instruction, alias.operand_list
    text = alias.syntax(writer.variant)
    plain = select_variant(instruction.string("AsmString"), writer.variant)
    if _separator_count(text) > _separator_count(plain):
        return None

    matcher = _Matcher(target_name(db), operand_list)
    for argument in alias.arguments:
        matcher.add_argument(argument.value)
    for predicate in assembler_predicates(record) if writer.passes_subtarget else []:
        matcher.add_predicate(predicate)
    pieces = _REFERENCE.split(db.spell(text).replace("\\{", "{").replace("\\}", "}"))
    names = [piece.removeprefix("{").removesuffix("}") for piece in pieces[1::2]]
    return Alias(
        instruction,
        qualified_name(instruction),
        emit_priority(record),
        record.dag("ResultInst").text(),
        operand_list.slot_count(),
        matcher.conditions,
        matcher.print_methods,
        pieces[::2],
        [matcher.named.get(name, Reference(UNKNOWN_SLOT, "")) for name in names],
    )


def _separator_count(text: str) -> int:
    return text.count(" ") + text.count("\t")


@final
class _Matcher:
    """Collects a condition for each slot up to the last that matters, then those on features."""

    def __init__(self, namespace: str, operand_list: OperandList) -> None:
        self.namespace = namespace
        self.implied_slots = [
            each.first_slot for each in operand_list.operands if is_implied(operand_list, each)
        ]
        self.slot = 0
        self.conditions: list[Condition] = []
        self.print_methods: list[PrintMethod] = []
        self.named: dict[str, Reference] = {}

    def add_argument(self, argument: ArgumentValue) -> None:
        while self.slot in self.implied_slots:
            self.slot += 1
        while len(self.conditions) < self.slot:
            self.conditions.append("K_Ignore, 0")
        if isinstance(argument, FreeArgument):
            self._add_free(argument.name, argument.kind)
            self.slot += _slot_count(argument.kind)
        else:
            self.conditions.append(self._equality(argument))
            self.slot += 1

    def _equality(self, value: int | Record) -> str:
        if isinstance(value, Record):
            register = value.key if value.isa("Register") else "NoRegister"
            return f"K_Reg, {self.namespace}::{register}"
        if signed(value, 32) != value:
            raise fatal(
                None,
                "Matching an alias with an immediate out of the range of int32_t is not supported",
            )
        return f"K_Imm, uint32_t({value})"

    def _add_free(self, name: str, kind: Record) -> None:
        method = self._custom_method(kind)
        registers = register_class_of(kind)
        if registers is not None and name in self.named:
            self.conditions.append(f"K_TiedReg, {self.named[name].slot}")
            return
        self.named[name] = Reference(self.slot, method)
        if registers is None:
            if not kind.is_unset("MCOperandPredicate"):
                self.conditions.append(kind)
        elif registers.isa("RegClassByHwMode"):
            self.conditions.append(f"K_RegClassByHwMode, {self.namespace}::{registers.key}")
        else:
            self.conditions.append(f"K_RegClass, {self.namespace}::{registers.key}RegClassID")

    def _custom_method(self, kind: Record) -> str:
        method = kind.string("PrintMethod") if has_print_method(kind) else ""
        if method in ("", "printOperand"):
            return ""
        takes_address = kind.string("OperandType") == "OPERAND_PCREL"
        self.print_methods.append(PrintMethod(method, takes_address))
        return method

    def add_predicate(self, predicate: Record) -> None:
        combiner, terms = assembler_condition(predicate)
        is_choice = combiner == "any_of"
        last = terms[-1]
        if is_choice and len(terms) == 2 and isinstance(last, Dag):
            terms = [terms[0], *last.args]  # llvm-tblgen ignores this dag's operator.
        for term in terms:
            test = feature_test(predicate, term)
            kind = f"K_{'Or' if is_choice else ''}{'Neg' if test.is_negated else ''}Feature"
            self.conditions.append(f"{kind}, {self.namespace}::{test.feature}")
        if is_choice:
            self.conditions.append("K_EndOrFeatures, 0")


def _slot_count(kind: Record) -> int:
    return max(1, len(kind.dag("MIOperandInfo").args)) if kind.isa("Operand") else 1
