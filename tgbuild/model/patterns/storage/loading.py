"""Turns a stored chunk into patterns: fills in scope and intrinsic numbers, and expands modes."""

from typing import final

from tgbuild.engine.queries import shared
from tgbuild.model.integers import signed
from tgbuild.model.patterns.expansion.modes import (
    ModeView,
    conjunction,
    listed_modes,
    mode_conditions,
)
from tgbuild.model.patterns.inference.name_order import in_name_order
from tgbuild.model.patterns.pattern import Pattern, PatternChunk
from tgbuild.model.patterns.predicates import PredicateCall, node_predicate
from tgbuild.model.patterns.storage.packing import (
    EMPTY_LIST,
    FIRST_RECORD_HEAD,
    IGNORED_BY_GISEL,
    INTEGER_HEAD,
    MARKS_CALL_COUNT,
    MARKS_CALLS,
    MARKS_GISEL_FLAGS,
    MARKS_TRANSFORM,
    NODE_CHILD_COUNT,
    NODE_CHILDREN,
    NODE_MARKS,
    NODE_NAME,
    NODE_TYPES,
    PATTERN_ADDED_COMPLEXITY,
    PATTERN_IMPLICIT_RESULTS,
    PATTERN_OPTIONS,
    PATTERN_PREDICATES,
    PATTERN_RECORD,
    PATTERN_RESULT,
    PATTERN_RESULT_ORDER,
    PATTERN_SOURCE,
    PATTERN_WIDTH,
    Packed,
    PackedTypeSet,
)
from tgbuild.model.patterns.symbols import (
    INTEGER_SYMBOL,
    INTRINSIC_NODE,
    UNSET_SYMBOL,
    Symbol,
    intrinsic_numbered,
    numbered_call,
    symbol_of,
)
from tgbuild.model.patterns.tree import NO_MARKS, Marks, Node
from tgbuild.model.patterns.type_sets import TypeSet, type_set
from tgbuild.records.database import Database
from tgbuild.records.values import Record


def load_patterns(db: Database, chunk: PatternChunk) -> list[Pattern]:
    """The chunk's patterns as written, then their variants."""
    packed: Packed = chunk.packed.load()
    loader = _Loader(db, chunk, packed, _NodeReader(db, chunk, packed).read())
    for start in range(0, len(packed.originals), PATTERN_WIDTH):
        loader.add(packed.originals, start, False)
    redundant = set(chunk.redundant)
    for index in range(len(packed.variants) // PATTERN_WIDTH):
        if index not in redundant:
            loader.add(packed.variants, index * PATTERN_WIDTH, True)
    return loader.patterns


@final
class _NodeReader:
    def __init__(self, db: Database, chunk: PatternChunk, packed: Packed) -> None:
        self._db: Database = db
        self._records: list[Record] = packed.records
        self._names: list[str] = packed.names
        self._lists: list[list[int]] = packed.lists
        self._numbers: list[int] = packed.nodes
        self._scopes: list[str] = ["", *[str(number) for number in chunk.scopes]]
        self._type_sets: list[TypeSet] = [_type_set(entry) for entry in packed.type_sets]
        self._symbols: list[Symbol | None] = [None] * len(self._records)
        self._types: list[list[TypeSet] | None] = [None] * len(self._lists)
        self._marks: dict[int, Marks] = {}
        called = [self._records[position] for position in packed.intrinsics]
        self._intrinsics: dict[Record, int] = dict(zip(called, chunk.intrinsics, strict=True))
        self._intrinsic_numbers: dict[tuple[Symbol, Node], Node] = {}

    def read(self) -> list[Node]:
        numbers = self._numbers
        nodes: list[Node] = []
        at = 0
        while at < len(numbers):
            head = numbers[at]
            value = 0
            if head == INTEGER_HEAD:
                at += 1
                value = numbers[at]
            symbol = self._symbol(head)
            name = self._names[numbers[at + NODE_NAME]]
            marked = numbers[at + NODE_MARKS]
            marks = NO_MARKS if marked == EMPTY_LIST else self._marks_at(marked)
            types = self._types_at(numbers[at + NODE_TYPES])
            end = at + NODE_CHILDREN + numbers[at + NODE_CHILD_COUNT]
            children = [nodes[numbers[index]] for index in range(at + NODE_CHILDREN, end)]
            if symbol.intrinsic is not None:
                children[0] = self._intrinsic_number(symbol, children[0])
            elif symbol.traits & INTRINSIC_NODE:
                symbol = self._numbered_call(symbol, children[0].value)
            is_leaf = head < FIRST_RECORD_HEAD or head & 1 == 1
            nodes.append(Node(symbol, is_leaf, value, name, marks, types, children))
            at = end
        return nodes

    def _symbol(self, head: int) -> Symbol:
        if head < FIRST_RECORD_HEAD:
            return INTEGER_SYMBOL if head == INTEGER_HEAD else UNSET_SYMBOL
        position = (head - FIRST_RECORD_HEAD) >> 1
        symbol = self._symbols[position]
        if symbol is None:
            symbol = symbol_of(self._db, self._records[position])
            self._symbols[position] = symbol
        return symbol

    def _numbered_call(self, node: Symbol, number: int) -> Symbol:
        called = intrinsic_numbered(self._db, number)
        assert called is not None and node.record is not None
        return numbered_call(self._db, node.record, called)

    def _intrinsic_number(self, symbol: Symbol, stored: Node) -> Node:
        found = self._intrinsic_numbers.get((symbol, stored))
        if found is None:
            assert symbol.written is not None
            number = self._intrinsics[symbol.written]
            found = Node(INTEGER_SYMBOL, True, number, "", NO_MARKS, stored.types, [])
            self._intrinsic_numbers[symbol, stored] = found
        return found

    def _types_at(self, position: int) -> list[TypeSet]:
        types = self._types[position]
        if types is None:
            types = [self._type_sets[index] for index in self._lists[position]]
            self._types[position] = types
        return types

    def _marks_at(self, position: int) -> Marks:
        if position not in self._marks:
            entry = self._lists[position]
            end = MARKS_CALLS + 2 * entry[MARKS_CALL_COUNT]
            calls = [self._call(entry[at], entry[at + 1]) for at in range(MARKS_CALLS, end, 2)]
            captures = [
                (self._scopes[entry[at]], self._names[entry[at + 1]])
                for at in range(end, len(entry), 2)
            ]
            transform = self._optional(entry[MARKS_TRANSFORM])
            gisel_flags = self._optional(entry[MARKS_GISEL_FLAGS])
            self._marks[position] = Marks(calls, transform, captures, gisel_flags)
        return self._marks[position]

    def _optional(self, stored: int) -> Record | None:
        return self._records[stored - 1] if stored else None

    def _call(self, fragment: int, scope: int) -> PredicateCall:
        return PredicateCall(node_predicate(self._db, self._records[fragment]), self._scopes[scope])


def _type_set(packed: PackedTypeSet) -> TypeSet:
    return type_set(dict(zip(packed.modes, packed.masks, strict=True)), packed.address_space)


@final
class _Guard:
    """The conditions of a pattern in one mode, or in all if `view` is None."""

    def __init__(self, predicates: list[Record], view: ModeView | None, mode_test: str) -> None:
        self.predicates: list[Record] = predicates
        self.view: ModeView | None = view
        self.mode_condition: str = mode_test
        tests = [conjunction(predicates), mode_test]
        self.condition: str = " && ".join([test for test in tests if test])


@shared
def _distinct_by_name(db: Database, predicates: tuple[Record, ...]) -> list[Record]:
    return in_name_order(db, list(dict.fromkeys(predicates)))


@final
class _Loader:
    def __init__(
        self, db: Database, chunk: PatternChunk, packed: Packed, nodes: list[Node]
    ) -> None:
        self._db: Database = db
        self._records: list[Record] = packed.records
        self._lists: list[list[int]] = packed.lists
        self._nodes: list[Node] = nodes
        self._flags: dict[Record, int] = {}
        flags = chunk.flags
        for index, position in enumerate(packed.instructions):
            self._flags[self._records[position]] = flags[index]
        self._views: dict[int, ModeView] = {}
        self._guards: dict[tuple[int, int], list[_Guard]] = {}
        self.patterns: list[Pattern] = []

    def add(self, rows: list[int], at: int, is_variant: bool) -> None:
        generic_source = self._nodes[rows[at + PATTERN_SOURCE]]
        generic_result = self._nodes[rows[at + PATTERN_RESULT]]
        modes = listed_modes(generic_source, generic_result)
        for guard in self._guards_for(rows[at + PATTERN_PREDICATES], modes):
            view = guard.view
            source = generic_source if view is None else view.of(generic_source)
            result = generic_result if view is None else view.of(generic_result)
            if source is None or result is None:
                continue
            pattern = Pattern(self._records[rows[at + PATTERN_RECORD]], source, result, self._flags)
            pattern.complexity = signed(
                source.complexity() + rows[at + PATTERN_ADDED_COMPLEXITY], 32
            )
            pattern.predicates = guard.predicates
            pattern.mode_condition = guard.mode_condition
            pattern.condition = guard.condition
            if rows[at + PATTERN_IMPLICIT_RESULTS] != EMPTY_LIST:
                pattern.implicit_results = self._records_at(rows[at + PATTERN_IMPLICIT_RESULTS])
            if view is None:
                # llvm-tblgen's copy for a mode loses the order.
                pattern.result_order = self._lists[rows[at + PATTERN_RESULT_ORDER]]
            pattern.is_ignored_by_gisel = rows[at + PATTERN_OPTIONS] & IGNORED_BY_GISEL != 0
            pattern.is_variant = is_variant
            pattern.is_mode_copy = view is not None
            self.patterns.append(pattern)

    def _records_at(self, position: int) -> list[Record]:
        return [self._records[index] for index in self._lists[position]]

    def _guards_for(self, listed: int, modes: int) -> list[_Guard]:
        guards = self._guards.get((listed, modes))
        if guards is None:
            predicates = _distinct_by_name(self._db, tuple(self._records_at(listed)))
            guards = [] if modes else [_Guard(predicates, None, "")]
            for mode, test in mode_conditions(self._db, modes):
                guards.append(
                    _Guard(predicates, self._views.setdefault(mode, ModeView(mode)), test)
                )
            self._guards[listed, modes] = guards
        return guards
