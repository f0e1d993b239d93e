"""What `-gicombiner-stop-after-parse` prints of a rule."""

from typing import Final

from tgbuild.emit.combiner.patterns import (
    AnyOpcode,
    CodePattern,
    Fragment,
    FragmentUse,
    InstructionPattern,
    Operation,
    Parameter,
    Pattern,
    PatternOperand,
    Scope,
)
from tgbuild.emit.combiner.placeholders import RULE_NUMBER
from tgbuild.emit.combiner.rules import Choice, CombineRule, Roots, choice_text

_ESCAPES: Final = {
    code: f"\\{code:02X}" for code in range(256) if not 32 <= code < 127 or code == ord('"')
} | {ord("\\"): "\\\\"}


def rule_text(rule: CombineRule, roots: Roots, choices: list[Choice]) -> str:
    """The whole dump of one rule. Its fragments are in the order of their first use."""
    data = [f"(MatchDataDef symbol:{each.name} type:{each.type})" for each in rule.match_data]
    fragments = [line for each in rule.fragments.used.values() for line in _fragment_lines(each)]
    permutations = [choice_text(choice) + "," for choice in choices] if len(choices) > 1 else []
    lines = [
        *_section("MatchDatas", data),
        *_section("PatFrags", fragments),
        *_section("MatchPats ", _pattern_lines(rule.matched, roots, False)),
        *_section("ApplyPats ", _pattern_lines(rule.applied, roots, True)),
        *_operand_table("MatchPats", rule.matched),
        *_operand_table("ApplyPats", rule.applied),
        *_section("PermutationsToEmit", permutations),
    ]
    title = f"CombineRule name:{rule.record.key} id:{RULE_NUMBER} root:{rule.root_name}"
    return "\n".join(_section(title, lines)) + "\n"


def _indented(lines: list[str]) -> list[str]:
    return ["  " + line for line in lines]


def _section(title: str, lines: list[str]) -> list[str]:
    return [f"({title}", *_indented(lines), ")"] if lines else []


def _pattern_lines(scope: Scope, roots: Roots, is_applied: bool) -> list[str]:
    marks: dict[Pattern, str] = dict.fromkeys(roots.applied, "<apply_root>")
    marks[roots.matched] = "<match_root>"
    return [
        f"{marks.get(pattern, '')}{pattern.name}:{pattern_text(pattern, False, is_applied)}"
        for pattern in scope.patterns
    ]


def _operand_table(title: str, scope: Scope) -> list[str]:
    rows: list[str] = []
    for name in sorted(scope.definitions):
        definition = scope.definitions[name]
        rows.append(f"{name} -> {'<live-in>' if definition is None else definition.name}")
    return _section(f"OperandTable {title} ", rows) or [f"(OperandTable {title} <empty>)"]


def _fragment_lines(fragment: Fragment) -> list[str]:
    alternatives: list[str] = []
    for scope in fragment.alternatives:
        patterns = [pattern_text(pattern, True, False) + "," for pattern in scope.patterns]
        alternatives += ["[", *_indented(patterns), "],"]
    lines = _parameter_lines("ins", fragment.inputs) + _parameter_lines("outs", fragment.outputs)
    lines += ["(alternatives [", *_indented(alternatives), "])"]
    return _section(f"PatFrag name:{fragment.record.key}", lines)


def _parameter_lines(title: str, parameters: list[Parameter]) -> list[str]:
    listed = ", ".join([f"{parameter.name}:{parameter.kind}" for parameter in parameters])
    return [f"({title} [{listed}])"] if parameters else []


def pattern_text(pattern: Pattern, shows_name: bool, is_applied: bool) -> str:
    """One pattern on one line."""
    name = f"name:{pattern.name} " if shows_name else ""
    if isinstance(pattern, CodePattern):
        role = "apply" if is_applied else "match"
        return f'(CXXPattern {name}{role} code:"{pattern.code.translate(_ESCAPES)}")'
    if isinstance(pattern, AnyOpcode):
        return f"(AnyOpcodePattern {name}[{', '.join([each.key for each in pattern.opcodes])}])"
    assert isinstance(pattern, Operation)
    operands = ", ".join([_operand_text(operand) for operand in pattern.operands])
    body = f"{name}{pattern.operator} operands:[{operands}]"
    if isinstance(pattern, InstructionPattern):
        return f"(CodeGenInstructionPattern {body}{_intrinsic_and_flags(pattern)})"
    return f"({'PatFrag' if isinstance(pattern, FragmentUse) else 'Builtin'}Pattern {body})"


def _operand_text(operand: PatternOperand) -> str:
    parts = [] if operand.type is None else [operand.type.text]
    if operand.value is not None:
        parts = [f"({parts[0]} {operand.value})" if parts else str(operand.value)]
    if operand.name:
        parts.append("$" + operand.name)
    return ("<def>" if operand.is_def else "") + ":".join(parts)


def _intrinsic_and_flags(pattern: InstructionPattern) -> str:
    text = "" if pattern.intrinsic is None else f" intrinsic(@{pattern.intrinsic.name})"
    flags = pattern.flags
    if flags is None:
        return text
    lists = {"set": flags.present, "unset": flags.absent, "copy": flags.sources}
    shown = [f" ({title} {', '.join(names)})" for title, names in lists.items() if names]
    return f"{text} (MIFlags{''.join(shown)})"
