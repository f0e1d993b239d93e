"""Which machine nodes of a result take over the chain, glue and memory operands of the source.

    what              goes to
    the chain         each instruction that has an effect, or whose own pattern has a chain;
                      and the root, unless its own pattern shows that it has none
    memory operands   the one instruction that loads or stores; with none or several, the root
    glue              the root

Nothing is handed on that no node of the source has.
"""

from typing import Final

from tgbuild.emit.dag_isel import steps
from tgbuild.emit.dag_isel.instructions import Instruction
from tgbuild.model.patterns.pattern import CHAIN_IS_INFERRED, Pattern
from tgbuild.model.patterns.sd_nodes import (
    HAS_CHAIN,
    IN_GLUE,
    MAY_LOAD,
    MAY_STORE,
    MEMORY_OPERAND,
    OPTIONAL_IN_GLUE,
    OUT_GLUE,
)
from tgbuild.model.patterns.symbols import INSTRUCTION, MEMORY_EFFECTS
from tgbuild.model.patterns.tree import Node

# Properties of matched nodes, each with the flag of a machine node that stands for them.
_GLUE: Final = [(IN_GLUE | OPTIONAL_IN_GLUE, steps.GLUE_INPUT), (OUT_GLUE, steps.GLUE_OUTPUT)]
_EXTRA_OUTPUTS: Final = [(HAS_CHAIN, steps.HAS_CHAIN), (OUT_GLUE, steps.GLUE_OUTPUT)]


def root_flags(pattern: Pattern, root: Instruction) -> int:
    glue = _flags_for(pattern.source.tree_properties, _GLUE)
    return glue | _chain_and_memory(pattern, root, True)


def operand_flags(pattern: Pattern, instruction: Instruction) -> int:
    """The flags of an instruction below the root."""
    return _chain_and_memory(pattern, instruction, False)


def has_outputs_of(flags: int, matched: Node) -> bool:
    """Whether a machine node has the chain and the glue that users of a matched node may need."""
    return _flags_for(matched.properties, _EXTRA_OUTPUTS) & ~flags == 0


def _flags_for(properties: int, table: list[tuple[int, int]]) -> int:
    flags = 0
    if properties:
        for wanted, flag in table:
            if properties & wanted:
                flags |= flag
    return flags


def _chain_and_memory(pattern: Pattern, instruction: Instruction, is_root: bool) -> int:
    matched = pattern.source.tree_properties
    flags = 0
    if matched & HAS_CHAIN and _takes_chain(pattern, instruction, is_root):
        flags |= steps.HAS_CHAIN
    if matched & MEMORY_OPERAND and _takes_memory_operands(pattern, instruction, is_root):
        flags |= steps.MEMORY_OPERANDS
    return flags


def _takes_chain(pattern: Pattern, instruction: Instruction, is_root: bool) -> bool:
    own = pattern.instruction_flags[instruction.record]
    if instruction.wants_chain or own & (MEMORY_EFFECTS | HAS_CHAIN):
        return True
    return is_root and not own & CHAIN_IS_INFERRED


def _takes_memory_operands(pattern: Pattern, instruction: Instruction, is_root: bool) -> bool:
    if _loads_and_stores(pattern, pattern.result) != 1:
        return is_root
    return pattern.instruction_flags[instruction.record] & (MAY_LOAD | MAY_STORE) != 0


def _loads_and_stores(pattern: Pattern, node: Node) -> int:
    """How many a tree has. Those below an `SDNodeXForm` do not count."""
    record = node.symbol.record
    if record is None or node.is_leaf or not node.isa(INSTRUCTION):
        return 0
    count = 1 if pattern.instruction_flags[record] & (MAY_LOAD | MAY_STORE) else 0
    for child in node.children:
        count += _loads_and_stores(pattern, child)
    return count
