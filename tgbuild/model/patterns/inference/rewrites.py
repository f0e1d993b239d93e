"""Reads the source and the result of a `Pattern` def, or of an instruction's own pattern."""

from typing import final

from tgbuild.model.instructions.operand_list import Operand
from tgbuild.model.instructions.operands import operands
from tgbuild.model.patterns.inference.forest import Forest, PatternOwner
from tgbuild.model.patterns.inference.fragments import FragmentSource
from tgbuild.model.patterns.inference.open_nodes import OpenNode
from tgbuild.model.patterns.inference.parsing import parse_forest
from tgbuild.model.patterns.inference.uses import Uses
from tgbuild.model.patterns.instruction_facts import has_default
from tgbuild.model.patterns.symbols import COMPLEX_PATTERN, SET, VALUE_TYPE, Symbol
from tgbuild.model.patterns.type_sets import UNKNOWN
from tgbuild.records.values import Dag, Record, Value


@final
class Rewrite:
    """A source and its result, before their fragments are inlined."""

    def __init__(self, source: Forest, result: Forest, implicit_results: list[Record]) -> None:
        self.source: Forest = source
        self.result: Forest = result
        self.implicit_results: list[Record] = implicit_results
        self.result_order: list[int] = []


def pattern_rewrite(
    owner: PatternOwner,
    fragments: FragmentSource,
    matched: Dag,
    results: list[Value],
    variable_operators: list[Symbol],
) -> Rewrite | None:
    """None for a pattern without a result, which is only parsed."""
    source = parse_forest(owner, [matched], True, variable_operators)
    if not results:
        return None
    result = parse_forest(owner, results, False, variable_operators)
    if len(results) > 1:
        result.reject("Cannot handle instructions producing instructions with temporaries yet!")
    uses = Uses(fragments, source)
    uses.visit(source.trees[0])
    return Rewrite(source, result, uses.implicit_results)


def instruction_rewrite(
    owner: PatternOwner, fragments: FragmentSource, entries: list[Value]
) -> Rewrite:
    """The result is the instruction itself, with the inputs of the source as its operands."""
    written = parse_forest(owner, entries, True)
    uses = Uses(fragments, written)
    for tree in written.trees:
        if tree.types:
            listed = ", ".join([types.text for types in tree.types])
            written.fail(
                f"Top-level forms in instruction pattern should have void types, has types {listed}"
            )
        uses.visit(tree)
    declared = operands(owner.db, owner.record).operands
    outputs = _outputs(written, uses, declared)
    term = owner.vocabulary.term(owner.record)
    inputs = _inputs(written, uses, declared[len(outputs) :])
    root = OpenNode(term.symbol, term.as_operator, False, "", [UNKNOWN] * term.result_count, inputs)
    order = list(range(term.result_count))
    for index, output in enumerate(outputs[: term.result_count]):
        root.types[index] = output.types[0]
        order[index] = list(uses.outputs).index(output.name)
    first = written.trees[0]
    source = first.children[-1].clone() if first.isa(SET) and first.children else first
    rewrite = Rewrite(Forest(owner, [source]), Forest(owner, [root]), uses.implicit_results)
    if order != list(range(term.result_count)):
        rewrite.result_order = order
    return rewrite


def _suits(operand: Operand, leaf: OpenNode) -> bool:
    return leaf.symbol.record is operand.record or leaf.isa(VALUE_TYPE | COMPLEX_PATTERN)


def _outputs(written: Forest, uses: Uses, declared: list[Operand]) -> list[OpenNode]:
    """What the pattern sets, which must be the leading operands, in their order."""
    unmatched = dict(uses.outputs)
    outputs: list[OpenNode] = []
    for operand in declared[: len(unmatched)]:
        output = unmatched.pop(operand.name, None)
        if output is None:
            raise written.abandon(f"Operand ${operand.name} does not exist in operand list!")
        if not _suits(operand, output):
            written.fail(f"Operand ${operand.name} class mismatch!")
        outputs.append(output)
    for name in unmatched:
        raise written.abandon(f"'{name}' set but does not appear in operand list!")
    return outputs


def _inputs(written: Forest, uses: Uses, declared: list[Operand]) -> list[OpenNode]:
    unmatched = dict(uses.inputs)
    inputs: list[OpenNode] = []
    for operand in declared:
        value = unmatched.pop(operand.name, None)
        if value is None:
            if not has_default(operand.record):
                written.fail(f"Operand ${operand.name} does not appear in the instruction pattern")
        elif value.is_leaf and not _suits(operand, value):
            written.fail(
                f"Operand ${operand.name}'s register class disagrees "
                "between the operand and pattern"
            )
        else:
            inputs.append(_as_operand(written.owner, value))
    if unmatched:
        written.fail(f"Input operand ${min(unmatched)} occurs in pattern but not in operands list!")
    return inputs


def _as_operand(owner: PatternOwner, value: OpenNode) -> OpenNode:
    operand = value.clone()
    if operand.marks.calls:
        operand.set_calls([])
    transform = operand.marks.transform
    if transform is None:
        return operand
    return operand.under_transform(owner.vocabulary.term(transform).symbol)
