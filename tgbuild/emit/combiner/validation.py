"""Refuses the rules whose patterns are each sound, but do not go together."""

from tgbuild.emit.combiner.patterns import (
    ERASE_ROOT,
    AnyOpcode,
    Builtin,
    CodePattern,
    InstructionPattern,
    Operation,
    Pack,
    Pattern,
)
from tgbuild.emit.combiner.remarks import Reporter
from tgbuild.emit.combiner.rules import CombineRule


def validate(rule: CombineRule, root: Pattern) -> None:
    """Report the first fault, in the order in which the patterns are written."""
    reporter = rule.reporter
    lists_opcodes = False
    for pattern in rule.matched.patterns:
        if isinstance(pattern, AnyOpcode) and lists_opcodes:
            raise reporter.reject("wip_opcode_match can only be present once")
        lists_opcodes = lists_opcodes or isinstance(pattern, AnyOpcode)
        _check_matched(pattern, reporter)
    starts_with_code = isinstance(rule.applied.patterns[0], CodePattern)
    for pattern in rule.applied.patterns:
        if isinstance(pattern, CodePattern) != starts_with_code:
            raise reporter.reject(
                "'apply' patterns cannot mix C++ code with other types of patterns"
            )
        if isinstance(pattern, Operation):
            _check_applied(rule, pattern, root, lists_opcodes)
    if rule.match_data and not starts_with_code:
        raise reporter.reject(
            "GIDefMatchData can only be used if 'apply' in entirely written in C++"
        )


def _check_matched(pattern: Pattern, reporter: Reporter) -> None:
    if isinstance(pattern, CodePattern) and "return " not in pattern.code:
        reporter.warn("'match' C++ code does not seem to return!")
    if isinstance(pattern, Operation):
        _check_packs(pattern, True, reporter)
    sources = _flag_sources(pattern)
    if sources:
        raise reporter.reject(
            "'match' patterns cannot refer to flags from other instructions",
            f"MIFlags in '{pattern.name}' refer to: {', '.join(sources)}",
        )


def _check_applied(
    rule: CombineRule, pattern: Operation, root: Pattern, lists_opcodes: bool
) -> None:
    reporter = rule.reporter
    _check_packs(pattern, False, reporter)
    if lists_opcodes:
        raise reporter.reject(
            "cannot use wip_match_opcode in combination with apply instruction patterns!"
        )
    for name in _flag_sources(pattern):
        source = rule.matched.pattern_named(name)
        flags = f"in MIFlags of '{pattern.name}'"
        if source is None:
            raise reporter.reject(f"unknown instruction '${name}' referenced {flags}")
        if not isinstance(source, InstructionPattern):
            raise reporter.reject(f"'${name}' does not refer to a CodeGenInstruction {flags}")
    if isinstance(pattern, Builtin) and pattern.operator == ERASE_ROOT:
        _check_erasure(rule, root)
    elif isinstance(pattern, Builtin):
        _check_replacement(rule, pattern.operands[0].name, root)


def _flag_sources(pattern: Pattern) -> list[str]:
    flags = pattern.flags if isinstance(pattern, InstructionPattern) else None
    return [] if flags is None else flags.sources


def _check_packs(pattern: Operation, is_matched: bool, reporter: Reporter) -> None:
    packs = [operand for operand in pattern.operands if isinstance(operand.type, Pack)]
    subject = f"'{pattern.operator}'"
    for pack in packs:
        if is_matched and pack is not pattern.operands[-1]:
            raise reporter.reject(f"{subject}: GIVariadic can only be used on the last operand")
        if pack.is_def:
            raise reporter.reject(f"{subject}: GIVariadic cannot be used on defs")
    if packs and not pattern.is_variadic:
        raise reporter.reject(
            f"cannot use a GIVariadic operand on non-variadic instruction {subject}"
        )


def _check_erasure(rule: CombineRule, root: Pattern) -> None:
    if len(rule.applied.patterns) > 1:
        raise rule.reporter.reject("GIEraseRoot must be the only 'apply' pattern")
    if not isinstance(root, InstructionPattern):
        raise rule.reporter.reject(
            "GIEraseRoot can only be used if the root is a CodeGenInstruction or Intrinsic"
        )
    if root.def_count():
        raise rule.reporter.reject(
            "GIEraseRoot can only be used if on roots that do not have any output operand",
            f"'{root.operator}' has {root.def_count()} output operands",
        )


def _check_replacement(rule: CombineRule, old: str, root: Pattern) -> None:
    definition = rule.matched.definitions.get(old)
    if definition is None:
        raise rule.reporter.reject(
            f"GIReplaceReg cannot find a matched pattern that defines '{old}'"
        )
    if definition is not root:
        raise rule.reporter.reject(
            f"GIReplaceReg cannot replace '{old}': this builtin can only replace a register "
            "defined by the match root"
        )
