"""Turns a combine rule into rules of the match table: one for each choice and listed opcode."""

from typing import Final

from tgbuild.emit.combiner.applying import Applier
from tgbuild.emit.combiner.drafts import Draft
from tgbuild.emit.combiner.expansion import expanded
from tgbuild.emit.combiner.matching import Matcher
from tgbuild.emit.combiner.patterns import AnyOpcode, CodePattern, Operation, Scope
from tgbuild.emit.combiner.placeholders import RULE_NUMBER, action_name, enabled_predicate
from tgbuild.emit.combiner.rules import Choice, choice_text
from tgbuild.emit.match_table import actions, checks
from tgbuild.emit.match_table.rules import Rule
from tgbuild.records.values import Record

_GUARD: Final = """\
if(![&](){%s}()) {
  return false;
}
"""


def lower(draft: Draft, choice: Choice) -> None:
    """Add the table's rules for one choice of alternatives to the draft."""
    root = draft.roots.matched
    if isinstance(root, AnyOpcode):
        for opcode in root.opcodes:
            target = _start(draft, choice, f"; wip_match_opcode '{opcode.key}'")
            Matcher(draft, target, choice).match_opcode(root, opcode)
            _finish(draft, target)
    elif isinstance(root, Operation):
        target = _start(draft, choice, "")
        Matcher(draft, target, choice).match_operation(root)
        _finish(draft, target)
    else:
        raise draft.reporter.reject("C++ code cannot be the root of a rule!")


def _start(draft: Draft, choice: Choice, detail: str) -> Rule:
    target = draft.builder.start_rule(_features(draft), "")
    target.ignores_copies = True
    target.first_checks.append(checks.simple_predicate(enabled_predicate(RULE_NUMBER)))
    title = f"Combiner Rule #{RULE_NUMBER}: {draft.rule.record.key}"
    chosen = f" @ {choice_text(choice)}" if choice else ""
    target.actions.append(actions.comment(title + chosen + detail))
    return target


def _features(draft: Draft) -> list[Record]:
    record = draft.rule.record
    features: list[Record] = []
    for item in record.items("Predicates") if record.has("Predicates") else []:
        if isinstance(item, Record):
            if not item.isa("Predicate"):
                draft.reporter.at(item).error("Unknown 'Predicate' Type")
                break
            features.append(item)
    return features


def _finish(draft: Draft, target: Rule) -> None:
    if draft.rule.applies_code():
        number = draft.snippet_number(True, _action_code(draft))
        target.actions.append(actions.done_by_code(action_name(number)))
    else:
        Applier(draft, target).apply()
    draft.builder.add(target)


def _action_code(draft: Draft) -> str:
    """The matching C++ runs in the action too, so that both can use the match data."""
    pieces: list[str] = []
    for data in draft.rule.match_data:
        draft.expansions.setdefault(data.name, f"GIMatchData_{data.name}")
        pieces.append(f"{data.type} GIMatchData_{data.name};\n")
    guards = [_GUARD % code for code in _codes(draft, draft.rule.matched)]
    if guards:
        pieces += ["// Match Patterns\n", *guards]
    pieces += ["// Apply Patterns\n", "\n".join(_codes(draft, draft.rule.applied))]
    return "".join(pieces)


def _codes(draft: Draft, scope: Scope) -> list[str]:
    return [
        expanded(pattern.code, draft.expansions, draft.reporter)
        for pattern in scope.patterns
        if isinstance(pattern, CodePattern)
    ]
