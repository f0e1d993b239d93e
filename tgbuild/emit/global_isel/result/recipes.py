"""How each instruction in a result is built: as which opcode, from what, and in which classes.

A target's instruction declares all of this in its def. The five standard instructions that change
a value's class or move sub-registers declare no classes, so each has a recipe of its own.
"""

from typing import Final, final

from tgbuild.emit.global_isel.nodes import child
from tgbuild.emit.global_isel.register_classes import (
    TableClass,
    bank_class,
    index_of,
    leaf_class,
    split_classes,
)
from tgbuild.emit.global_isel.result.machine_instructions import Signature
from tgbuild.emit.global_isel.skipping import Skipped
from tgbuild.model.instructions.operands import operands
from tgbuild.model.patterns.symbols import INSTRUCTION
from tgbuild.model.patterns.tree import Node
from tgbuild.model.registers.selection import super_class_for
from tgbuild.records.database import Database
from tgbuild.records.values import Record


@final
class Supply:
    """One input of an instruction: the value of a node.

    With `part`, only that sub-register of the value is the input. With `place`, the value is
    followed by the number of that sub-register index.
    """

    def __init__(self, node: Node, part: Record | None = None, place: Record | None = None) -> None:
        self.node: Node = node
        self.part: Record | None = part
        self.place: Record | None = place


@final
class Inputs:
    """`objection` skips the pattern, but only if none of the supplies has a trouble of its own."""

    def __init__(self, supplies: list[Supply], objection: str = "") -> None:
        self.supplies: list[Supply] = supplies
        self.objection: str = objection


class Recipe:
    """The recipe of an instruction that is built just as its def declares it."""

    def is_copy(self) -> bool:
        """Whether a `COPY` is built instead of the instruction itself."""
        return False

    def inputs(self, db: Database, node: Node, signature: Signature) -> Inputs:
        """What is added after the outputs. `signature` is that of the opcode that is built."""
        return _with_defaults(signature, node.children)

    def result_class(self, db: Database, node: Node, result: int) -> TableClass | None:
        """The class of one result, if it can be told."""
        instruction = node.record
        listed = [] if instruction is None else operands(db, instruction).operands
        return bank_class(db, listed[result].record) if result < len(listed) else None

    def constraints(self, db: Database, node: Node) -> dict[int, TableClass] | None:
        """The classes of operands by their positions, or None if the def declares them."""
        return None


@final
class _CopyToClass(Recipe):
    """`(COPY_TO_REGCLASS value, class)`"""

    def is_copy(self) -> bool:
        return True

    def inputs(self, db: Database, node: Node, signature: Signature) -> Inputs:
        return _with_defaults(signature, node.children[:-1])

    def result_class(self, db: Database, node: Node, result: int) -> TableClass | None:
        return leaf_class(db, child(node, 1))

    def constraints(self, db: Database, node: Node) -> dict[int, TableClass] | None:
        chosen = self.result_class(db, node, 0)
        return {0: _needed(chosen, "COPY_TO_REGCLASS operand #1 isn't a register class")}


@final
class _Extraction(Recipe):
    """`(EXTRACT_SUBREG whole, index)`"""

    def is_copy(self) -> bool:
        return True

    def inputs(self, db: Database, node: Node, signature: Signature) -> Inputs:
        return Inputs([Supply(child(node, 0), part=self._index(node))])

    def result_class(self, db: Database, node: Node, result: int) -> TableClass | None:
        whole = _value_class(db, child(node, 0))
        index = index_of(child(node, 1))
        split = None if whole is None or index is None else split_classes(db, whole.named, index)
        return None if split is None else split.part

    def constraints(self, db: Database, node: Node) -> dict[int, TableClass] | None:
        chosen = _value_class(db, child(node, 0))
        whole = _needed(chosen, "Cannot infer register class from EXTRACT_SUBREG operand #0")
        split = split_classes(db, whole.named, self._index(node))
        if split is None:
            raise Skipped("subreg index is incompatible with inferred reg class")
        return {0: split.part, 1: split.whole}

    def _index(self, node: Node) -> Record:
        index = index_of(child(node, 1))
        if index is None:
            wanted = "subreg index" if child(node, 1).is_leaf else "leaf"
            raise Skipped("EXTRACT_SUBREG child #1 is not a " + wanted)
        return index


@final
class _Insertion(Recipe):
    """`(INSERT_SUBREG whole, part, index)`, or `(SUBREG_TO_REG number, part, index)`.

    Without a class from `whole`, the result is in the largest class that has its type and index.
    """

    def __init__(self, has_whole: bool) -> None:
        self._has_whole: bool = has_whole

    def result_class(self, db: Database, node: Node, result: int) -> TableClass | None:
        given = _value_class(db, child(node, 0)) if self._has_whole else None
        if given is not None:
            return given
        index = index_of(child(node, 2))
        if index is None or not node.types or not node.types[0].is_concrete:
            return None
        named = super_class_for(db, node.types[0].by_mode(), index, True)
        return None if named is None else TableClass(named)

    def constraints(self, db: Database, node: Node) -> dict[int, TableClass] | None:
        noun = "operand" if self._has_whole else "child"
        chosen = _value_class(db, child(node, 1))
        part = _needed(chosen, f"Cannot infer register class from {node.key} {noun} #1")
        chosen = self.result_class(db, node, 0)
        whole = _needed(chosen, f"Cannot infer register class for {node.key} operand #0")
        return {0: whole, 1: whole, 2: part} if self._has_whole else {0: whole, 2: part}


@final
class _Sequence(Recipe):
    """`(REG_SEQUENCE class, part, index, part, index, ...)`"""

    def inputs(self, db: Database, node: Node, signature: Signature) -> Inputs:
        self._whole(db, node)
        if len(node.children) % 2 == 0:
            raise Skipped("Malformed REG_SEQUENCE")
        return Inputs([each for each in self._pieces(node) if each.place is not None])

    def result_class(self, db: Database, node: Node, result: int) -> TableClass | None:
        return leaf_class(db, child(node, 0))

    def constraints(self, db: Database, node: Node) -> dict[int, TableClass] | None:
        whole = self._whole(db, node)
        classes = {0: whole}
        for count, piece in enumerate(self._pieces(node)):
            index = piece.place
            if index is None:
                raise Skipped("REG_SEQUENCE child is not a subreg index")
            split = split_classes(db, whole.named, index)
            if split is None:
                # llvm-tblgen has no message for this: it crashes, or prints garbage.
                raise Skipped(
                    f"REG_SEQUENCE uses the sub-register index {index.key}, "
                    f"but no register of the class {node.children[0].key} has that sub-register"
                )
            classes[2 * count + 1] = split.part
        return classes

    def _whole(self, db: Database, node: Node) -> TableClass:
        if not child(node, 0).is_leaf:
            raise Skipped("REG_SEQUENCE child #0 is not a leaf")
        chosen = self.result_class(db, node, 0)
        return _needed(chosen, "REG_SEQUENCE child #0 could not be coerced to a register class")

    def _pieces(self, node: Node) -> list[Supply]:
        given = node.children
        return [Supply(given[at], place=index_of(given[at + 1])) for at in range(1, len(given), 2)]


_AS_DECLARED: Final = Recipe()
_STANDARD: Final[dict[str, Recipe]] = {
    "COPY_TO_REGCLASS": _CopyToClass(),
    "EXTRACT_SUBREG": _Extraction(),
    "INSERT_SUBREG": _Insertion(True),
    "SUBREG_TO_REG": _Insertion(False),
    "REG_SEQUENCE": _Sequence(),
}


def recipe_for(node: Node) -> Recipe:
    """The recipe of an instruction in a result."""
    return _STANDARD.get(node.key, _AS_DECLARED)


def _with_defaults(signature: Signature, given: list[Node]) -> Inputs:
    """An input that has a default takes it, unless it is optional and a node is left for it."""
    supplies: list[Supply] = []
    taken = 0
    defaulted = 0
    for position, defaults in enumerate(signature.defaults):
        if defaults and (position < signature.first_optional or taken >= len(given)):
            defaulted += 1
            supplies.extend([Supply(default) for default in defaults])
        elif taken < len(given):
            supplies.append(Supply(given[taken]))
            taken += 1
    if defaulted + len(given) == len(signature.defaults):
        return Inputs(supplies)
    objection = (
        f"Expected {len(signature.defaults)} used operands but found {len(given)} "
        f"explicit ones and {defaulted} default ones"
    )
    return Inputs(supplies, objection)


def _value_class(db: Database, node: Node) -> TableClass | None:
    """The class of the first value of any node in a result."""
    if node.is_leaf:
        return leaf_class(db, node)
    has_value = bool(node.types) and node.isa(INSTRUCTION)
    return recipe_for(node).result_class(db, node, 0) if has_value else None


def _needed(chosen: TableClass | None, reason: str) -> TableClass:
    if chosen is None:
        raise Skipped(reason)
    return chosen
