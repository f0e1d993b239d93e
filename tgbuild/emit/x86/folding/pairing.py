"""Pairs each memory form with the register form that it can replace."""

from typing import NamedTuple

from tgbuild.emit.x86.folding.survey import FoldCandidates, MemoryForm, RegisterForm
from tgbuild.model.x86.operand_kinds import differ_in_width, is_register
from tgbuild.model.x86.signatures import Signature
from tgbuild.records.values import Record


class Pair(NamedTuple):
    register_form: RegisterForm
    register_signature: Signature  # That of its subject.
    memory_form: str
    memory_signature: Signature
    is_broadcast: bool


class _Candidate(NamedTuple):
    form: RegisterForm
    signatures: list[Signature]  # Those of its chunk.


def pairs_of(surveys: list[FoldCandidates], barred: set[str]) -> list[Pair]:
    """Memory forms choose in opcode order, and each takes the first register form that is free.

    A register form can be taken twice: once by a plain access, and once by a broadcast.
    """
    families: dict[str, list[_Candidate]] = {}
    for survey in surveys:
        for form in survey.register_forms:
            if form.key not in barred:
                families.setdefault(form.family, []).append(_Candidate(form, survey.signatures))
    pairs: list[Pair] = []
    taken: set[str] = set()
    taken_by_broadcasts: set[str] = set()
    for survey in surveys:
        for memory in survey.memory_forms:
            family = families.get(memory.family)
            if family is None or memory.key in barred:
                continue
            signature = survey.signatures[memory.signature]
            if memory.is_promoted or not memory.has_b:
                pairs += _take(family, taken, memory, signature, False)
            if memory.has_b and ("mb" in memory.key or "mib" in memory.key):
                pairs += _take(family, taken_by_broadcasts, memory, signature, True)
    return pairs


def _take(
    family: list[_Candidate],
    taken: set[str],
    memory: MemoryForm,
    signature: Signature,
    is_broadcast: bool,
) -> list[Pair]:
    """One pair, or none."""
    # In a register form the B bit asks for rounding, unless the instruction is a promoted one.
    allows_b = memory.is_promoted and not is_broadcast
    for form, signatures in family:
        is_free = form.key not in taken and (allows_b or not form.has_b)
        if is_free and _folds_one_operand(signatures[form.signature], signature):
            taken.add(form.key)
            subject = signatures[form.subject_signature]
            return [Pair(form, subject, memory.key, signature, is_broadcast)]
    return []


def _folds_one_operand(register: Signature, memory: Signature) -> bool:
    """Whether just one operand is another, and not merely in its width."""
    # A memory form that reads and writes its operand has no output for it.
    skipped = int(register.outputs == memory.outputs + 1 and register.inputs == memory.inputs)
    if len(register.kinds) < len(memory.kinds) + skipped:
        return False
    changes = 0
    for position, kind in enumerate(memory.kinds):
        original = register.kinds[position + skipped]
        if kind is not original:
            if differ_in_width(kind, original) or _differ_in_rex(kind, original) or changes:
                return False
            changes += 1
    return changes == 1


def _differ_in_rex(one: Record, other: Record) -> bool:
    """Whether one of two registers has to do without a REX prefix, and the other does not."""
    differ = ("_NOREX" in one.key) != ("_NOREX" in other.key)
    return differ and is_register(one) and is_register(other)
