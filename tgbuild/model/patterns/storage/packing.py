"""The stored form of a chunk's patterns: a few tables, and flat lists of positions in them.

Patterns are stored before they are copied for hardware modes, and each distinct subtree once.

    node      head [value] name marks types count child...
              head is 0 for an integer, which has a value, 1 for `?`, and otherwise
              2 + 2 * (position in `records`) + (1 if it is a leaf)
    marks     transform+1 gisel_flags+1 count (fragment scope+1)... (scope+1 name)...
    pattern   record source result added_complexity predicates implicit_results order options

`marks`, `types`, `predicates`, `implicit_results` and `order` are positions in `lists`. Names are
positions in `names`, and children in the sequence of nodes. An intrinsic's number is stored as 0,
unless the pattern spells it out.
"""

from typing import Final, NamedTuple, final

from tgbuild.model.patterns.symbols import INTEGER, INTRINSIC_NODE
from tgbuild.model.patterns.tree import NO_MARKS, Marks, Node
from tgbuild.model.patterns.type_sets import TypeSet
from tgbuild.records.values import Record
from tgbuild.store.codec import storable

INTEGER_HEAD: Final = 0
UNSET_HEAD: Final = 1
FIRST_RECORD_HEAD: Final = 2
EMPTY_LIST: Final = 0

# The offsets in a node, from its head. For an integer they count from its value.
NODE_NAME: Final = 1
NODE_MARKS: Final = 2
NODE_TYPES: Final = 3
NODE_CHILD_COUNT: Final = 4
NODE_CHILDREN: Final = 5

# The offsets in marks.
MARKS_TRANSFORM: Final = 0
MARKS_GISEL_FLAGS: Final = 1
MARKS_CALL_COUNT: Final = 2
MARKS_CALLS: Final = 3

# The offsets in a pattern.
PATTERN_RECORD: Final = 0
PATTERN_SOURCE: Final = 1
PATTERN_RESULT: Final = 2
PATTERN_ADDED_COMPLEXITY: Final = 3
PATTERN_PREDICATES: Final = 4
PATTERN_IMPLICIT_RESULTS: Final = 5
PATTERN_RESULT_ORDER: Final = 6
PATTERN_OPTIONS: Final = 7
PATTERN_WIDTH: Final = 8

IGNORED_BY_GISEL: Final = 1  # The one bit of a pattern's options.


@storable
class PackedTypeSet(NamedTuple):
    address_space: int
    modes: list[int]
    masks: list[int]  # One for each of `modes`.


@storable
class Packed(NamedTuple):
    records: list[Record]
    names: list[str]
    type_sets: list[PackedTypeSet]
    lists: list[list[int]]
    nodes: list[int]
    originals: list[int]
    variants: list[int]
    instructions: list[int]  # Those in the results, in the order of `PatternChunk.flags`.
    intrinsics: list[int]  # In the order of `PatternChunk.intrinsics`.


@final
class Packer:
    """Builds a `Packed`. A method gives the position of its argument, and stores it if new."""

    def __init__(self) -> None:
        self._records: dict[Record, int] = {}
        self._names: dict[str, int] = {}
        self._type_sets: dict[TypeSet, int] = {}
        self._lists: dict[tuple[int, ...], int] = {(): EMPTY_LIST}
        self._only_types: dict[TypeSet, int] = {}
        self._marks: dict[Marks, int] = {NO_MARKS: EMPTY_LIST}
        self._positions: dict[Node, int] = {}
        self._contents: dict[tuple[int, ...], int] = {}
        self._nodes: list[int] = []
        self.scopes: dict[str, int] = {}
        self.intrinsics: dict[str, int] = {}  # The key and the position of each.

    def packed(self, originals: list[int], variants: list[int], used: list[Record]) -> Packed:
        instructions = [self.record(record) for record in used]
        return Packed(
            list(self._records),
            list(self._names),
            [_packed_type_set(types) for types in self._type_sets],
            [list(numbers) for numbers in self._lists],
            self._nodes,
            originals,
            variants,
            instructions,
            list(self.intrinsics.values()),
        )

    def record(self, record: Record) -> int:
        return self._records.setdefault(record, len(self._records))

    def numbers(self, numbers: list[int]) -> int:
        return self._lists.setdefault(tuple(numbers), len(self._lists)) if numbers else EMPTY_LIST

    def records(self, records: list[Record]) -> int:
        return self.numbers([self.record(record) for record in records])

    def node(self, node: Node) -> int:
        position = self._positions.get(node)
        if position is None:
            position = self._positions[node] = self._store(node)
        return position

    def _store(self, node: Node) -> int:
        """Trees are compared by content: their identity depends on what was typed before."""
        written = node.symbol.written
        if written is not None:
            entry = [FIRST_RECORD_HEAD + 2 * self.record(written) + (1 if node.is_leaf else 0)]
            if node.symbol.intrinsic is not None and not node.isa(INTRINSIC_NODE):
                self.intrinsics[written.key] = self.record(written)
        else:
            entry = [INTEGER_HEAD, node.value] if node.isa(INTEGER) else [UNSET_HEAD]
        entry.append(self._name(node.name))
        entry.append(EMPTY_LIST if node.marks is NO_MARKS else self._marks_of(node.marks))
        entry.append(self._types(node.types))
        entry.append(len(node.children))
        for child in node.children:
            entry.append(self.node(child))
        count = len(self._contents)
        position = self._contents.setdefault(tuple(entry), count)
        if position == count:
            self._nodes.extend(entry)
        return position

    def _name(self, name: str) -> int:
        return self._names.setdefault(name, len(self._names))

    def _types(self, types: list[TypeSet]) -> int:
        position = self._only_types.get(types[0]) if len(types) == 1 else None
        if position is None:
            known = self._type_sets
            position = self.numbers([known.setdefault(result, len(known)) for result in types])
            if len(types) == 1:
                self._only_types[types[0]] = position
        return position

    def _marks_of(self, marks: Marks) -> int:
        if marks not in self._marks:
            entry = [self._optional(marks.transform), self._optional(marks.gisel_flags)]
            entry.append(len(marks.calls))
            for call in marks.calls:
                entry += [self.record(call.predicate.record), self._scope(call.scope)]
            for scope, argument in marks.captures:
                entry += [self._scope(scope), self._name(argument)]
            self._marks[marks] = self.numbers(entry)
        return self._marks[marks]

    def _optional(self, record: Record | None) -> int:
        return 0 if record is None else self.record(record) + 1

    def _scope(self, label: str) -> int:
        return self.scopes.setdefault(label, len(self.scopes)) + 1 if label else 0


def _packed_type_set(types: TypeSet) -> PackedTypeSet:
    return PackedTypeSet(types.address_space, list(types.masks), list(types.masks.values()))
