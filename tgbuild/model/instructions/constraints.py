"""The `Constraints` string: a comma-separated list of `$a = $b` and `@earlyclobber $a`."""

from typing import Final

from tgbuild.model.instructions.operand_list import (
    EARLY_CLOBBER,
    INSTRUCTION,
    UNCONSTRAINED,
    MalformedOperands,
    OperandList,
)

_BLANKS: Final = " \t"
_EARLY_CLOBBER: Final = "@earlyclobber"


def apply_constraints(operands: OperandList, constraints: str) -> None:
    """Fill in `Operand.constraints`."""
    for clause in constraints.split(","):
        if not clause:
            continue
        if _is_early_clobber(clause):
            _apply_early_clobber(operands, clause)
        else:
            _apply_tie(operands, clause)


def _is_early_clobber(clause: str) -> bool:
    # After a leading blank LLVM takes the whole rest of the clause for the keyword, so
    # "a, @earlyclobber $x" is not accepted.
    keyword = clause.lstrip(_BLANKS) if clause[0] in _BLANKS else _first_word(clause)
    return keyword == _EARLY_CLOBBER


def _first_word(text: str) -> str:
    return text.replace("\t", " ").partition(" ")[0]


def _apply_early_clobber(operands: OperandList, clause: str) -> None:
    after_blank = len(_first_word(clause)) + 1
    reference = (clause[after_blank:] if after_blank <= len(clause) else clause).lstrip(_BLANKS)
    if not reference:
        raise MalformedOperands(
            f"Illegal format for @earlyclobber constraint in '{INSTRUCTION}': '{clause}'"
        )
    _constrain(operands, resolve_slot(operands, reference), reference, EARLY_CLOBBER)


def _apply_tie(operands: OperandList, clause: str) -> None:
    left, right = _sides_of_tie(clause)
    left_slot = resolve_slot(operands, left)
    if not right:
        raise MalformedOperands(f"Illegal format for tied-to constraint: '{clause}'")
    right_slot = resolve_slot(operands, right)
    output, output_name = (left_slot, left) if left_slot < right_slot else (right_slot, right)
    source, source_name = (right_slot, right) if left_slot < right_slot else (left_slot, left)
    both = f"operands '{left}' and '{right}' of '{INSTRUCTION}' cannot be tied!"
    if operands.slot_owner(output).operand >= operands.def_count:
        raise MalformedOperands(f"Input {both}")
    if operands.slot_owner(source).operand < operands.def_count:
        raise MalformedOperands(f"Output {both}")
    already_tied = any(output in operand.constraints for operand in operands.operands)
    _constrain(operands, source, source_name, output)
    if already_tied:
        raise MalformedOperands(
            f"Operand '{output_name}' of '{INSTRUCTION}' cannot have multiple operands tied to it!"
        )


def _sides_of_tie(clause: str) -> tuple[str, str]:
    before, _, after = clause.partition("=")
    if not (before and after and before[-1] in _BLANKS and after[0] in _BLANKS):
        raise MalformedOperands(f"Unrecognized constraint '{clause}' in '{INSTRUCTION}'")
    left = _first_word(before.lstrip(_BLANKS))
    if not left:
        raise MalformedOperands(
            f"Illegal format for tied-to constraint in '{INSTRUCTION}': '{clause}'"
        )
    return left, after.lstrip(_BLANKS)


def _constrain(operands: OperandList, slot: int, reference: str, constraint: int) -> None:
    index, part = operands.slot_owner(slot)
    constraints = operands.operands[index].constraints
    if constraints[part] != UNCONSTRAINED:
        raise MalformedOperands(
            f"Operand '{reference}' of '{INSTRUCTION}' cannot have multiple constraints!"
        )
    constraints[part] = constraint


def resolve_slot(operands: OperandList, reference: str) -> int:
    """The slot that `$name` or `$name.part` refers to."""
    if not reference.startswith("$"):
        raise _bad_reference(f"Illegal operand name: '{reference}'")
    name, dot, part = reference[1:].partition(".")
    if dot and not part:
        raise _bad_reference(f"illegal empty suboperand name in '{reference}'")
    named_part = operands.part_named(name)
    if named_part is not None:
        if part:
            raise _bad_reference(f"Cannot use dotted suboperand name within suboperand '{name}'")
        return operands.operands[named_part.operand].first_slot + named_part.part
    index = operands.index_of(name)
    if index < 0:
        raise MalformedOperands(f"'{INSTRUCTION}' does not have an operand named '${name}'!")
    operand = operands.operands[index]
    if not part:
        if operand.slot_count > 1:
            raise _bad_reference(
                f"Illegal to refer to whole operand part of complex operand '{reference}'"
            )
        return operand.first_slot
    if operand.parts is None or part not in operand.parts.names:
        raise _bad_reference(f"unknown suboperand name in '{reference}'")
    return operand.first_slot + operand.parts.names.index(part)


def _bad_reference(complaint: str) -> MalformedOperands:
    return MalformedOperands(f"{INSTRUCTION}: {complaint}")
