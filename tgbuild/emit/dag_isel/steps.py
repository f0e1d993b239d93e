"""The steps of a matcher, and the compact text that they are cached as.

A *matcher* is the straight sequence of steps that selects one pattern. A step's *code* is

    kind [position] field {FIELD field} [DETAIL detail] [REMARK remark]

where the kind and the operand position are one character each. Two steps with the same text up to
the detail count as equal, and the trie keeps the first. The remark is the step's comment. A matcher
is its codes, each followed by `END`. Records appear as keys, and types as numbers.
"""

from typing import Final, final

from tgbuild.model.value_types import value_types

END: Final = "\x1c"
REMARK: Final = "\x1d"
DETAIL: Final = "\x1e"
FIELD: Final = "\x1f"

# The kinds, with their fields and, after a semicolon, their detail. A `CHILD` kind has the fields
# of the plain one. The order is that of the histogram.
SCOPE: Final = 0
RECORD: Final = 1
RECORD_CHILD: Final = 2
RECORD_MEMORY: Final = 3
CAPTURE_GLUE: Final = 4
MOVE_CHILD: Final = 5
MOVE_SIBLING: Final = 6
MOVE_PARENT: Final = 7
SAME: Final = 8  # slot
CHILD_SAME: Final = 9
CONDITION: Final = 10  # digest of the pattern's predicate text
PREDICATE: Final = 11  # fragment; operand slots, if it takes operands
OPCODE: Final = 12  # enumerator; the node's result count and known type
SWITCH_OPCODE: Final = 13
TYPE: Final = 14  # type; result number, unless 0
SWITCH_TYPE: Final = 15
CHILD_TYPE: Final = 16
INTEGER: Final = 17  # value
CHILD_INTEGER: Final = 18
CONDITION_CODE: Final = 19  # name
CHILD_CONDITION_CODE: Final = 20
VALUE_TYPE: Final = 21  # type
COMPLEX: Final = 22  # complex pattern, slot
AND_MASK: Final = 23  # value
OR_MASK: Final = 24  # value
ALL_ONES: Final = 25
ALL_ZEROS: Final = 26
FOLDABLE: Final = 27
EMIT_INTEGER: Final = 28  # type, value; or type, "", register class or sub-register index
EMIT_NAME: Final = 29  # register class or index, in a release without ONE_INTEGER_OPCODE
EMIT_REGISTER: Final = 30  # type, register or "" for none
EMIT_CONVERTED: Final = 31  # slot
MERGE_CHAINS: Final = 32  # slots
COPY_TO_REGISTER: Final = 33  # slot, register
EMIT_NODE: Final = 34  # instruction, flags, fixed operand count or -1, types, slots
TRANSFORM: Final = 35  # transform, slot
COMPLETE: Final = 36  # slots, pattern; the pattern's record and text, for coverage
MORPH_NODE: Final = 37  # as EMIT_NODE; as COMPLETE
KIND_COUNT: Final = 38
# These two never occur in a matcher. In a trie, BRANCH has the number of a branch that is stored
# elsewhere. In a listing, COVERAGE has the detail of the step that completes the match.
BRANCH: Final = 38
COVERAGE: Final = 39

# The flags of EMIT_NODE.
HAS_CHAIN: Final = 1
GLUE_INPUT: Final = 2
GLUE_OUTPUT: Final = 4
MEMORY_OPERANDS: Final = 8
DEACTIVATION_SYMBOL: Final = 16

_FIRST_LETTER: Final = 48
LETTERS: Final = [chr(_FIRST_LETTER + kind) for kind in range(COVERAGE + 1)]


def _kinds(*kinds: int) -> int:
    return sum([1 << kind for kind in kinds])


_POSITIONED: Final = _kinds(
    RECORD_CHILD, MOVE_CHILD, MOVE_SIBLING, CHILD_SAME, CHILD_TYPE, CHILD_INTEGER,
    CHILD_CONDITION_CODE,
)  # fmt: skip
# Tests of which at most one value can hold for a node.
_EXCLUSIVE: Final = _kinds(
    OPCODE, TYPE, CHILD_TYPE, INTEGER, CHILD_INTEGER, CONDITION_CODE, CHILD_CONDITION_CODE,
    VALUE_TYPE, ALL_ONES, ALL_ZEROS,
)  # fmt: skip
# Tests that neither move nor record, and so may run earlier.
_PURE: Final = _EXCLUSIVE | _kinds(
    SAME, CHILD_SAME, CONDITION, PREDICATE, AND_MASK, OR_MASK, FOLDABLE
)


def kind_of(code: str) -> int:
    return ord(code[0]) - _FIRST_LETTER


def position_of(code: str) -> int:
    """The operand that a move or a `CHILD` step concerns."""
    return ord(code[1]) - _FIRST_LETTER


def positioned(kind: int, position: int) -> str:
    """The start of the code of a move or a `CHILD` step."""
    return LETTERS[kind] + chr(_FIRST_LETTER + position)


def number_list(numbers: list[int]) -> str:
    """A field that holds several numbers."""
    return ",".join([str(number) for number in numbers])


def numbers_in(field: str) -> list[int]:
    return [int(number) for number in field.split(",")] if field else []


@final
class Step:
    """A code, taken apart."""

    def __init__(self, code: str) -> None:
        kind = kind_of(code)
        self.code: str = code
        self.kind: int = kind
        self.remark: str = ""
        self.detail: str = ""
        cut = code.find(REMARK)
        if cut >= 0:
            self.remark = code[cut + 1 :]
            code = code[:cut]
        cut = code.find(DETAIL)
        if cut >= 0:
            self.detail = code[cut + 1 :]
            code = code[:cut]
        self.essence: str = code  # Equal steps have the same essence,
        self.identity: int = -1  # and the same identity if they come from one pool.
        has_position = bool(_POSITIONED >> kind & 1)
        self.position: int = position_of(code) if has_position else 0
        self.fields: list[str] = code[2 if has_position else 1 :].split(FIELD)
        self.is_pure: bool = bool(_PURE >> kind & 1)
        # Unequal tests of one subject cannot both pass, wildcard types aside. -1 for other steps.
        self.subject: int = -1
        if _EXCLUSIVE >> kind & 1:
            self.subject = (ALL_ONES if kind == ALL_ZEROS else kind) + KIND_COUNT * self.position
        # The type tested, or the one that an opcode implies.
        self.value_type: int = value_types().invalid
        self.result: int = 0  # The result whose type is tested, or an opcode's result count.
        if kind in (TYPE, CHILD_TYPE):
            self.value_type = int(self.fields[0])
            self.result = int(self.detail) if self.detail else 0
        elif kind == OPCODE:
            self.result, self.value_type = numbers_in(self.detail)
        self.lines: list[int] | None = None  # Set by the listing that holds the step.


@final
class StepPool:
    """Parses each distinct code once, and numbers the steps so that equal ones compare fast."""

    def __init__(self) -> None:
        self._steps: dict[str, Step] = {}
        self._identities: dict[str, int] = {}

    def step(self, code: str) -> Step:
        step = self._steps.get(code)
        if step is None:
            step = self._steps[code] = Step(code)
            step.identity = self._identities.setdefault(step.essence, len(self._identities))
        return step

    def steps(self, matcher: str) -> list[Step]:
        codes = matcher.split(END)
        codes.pop()
        return [self.step(code) for code in codes]
