"""A pattern to match, and the chunks that patterns come in."""

from typing import Any, Final, NamedTuple, final

from tgbuild.engine.queries import Ref
from tgbuild.model.patterns.tree import Node
from tgbuild.records.values import Record
from tgbuild.store.codec import storable

# An instruction's flags are a mask of MAY_LOAD, MAY_STORE, SIDE_EFFECT and HAS_CHAIN of
# `sd_nodes`, and of these:
CHAIN_IS_INFERRED: Final = 1  # HAS_CHAIN, set or not, comes from the instruction's own pattern.
IS_BITCAST: Final = 2  # Its own pattern is a plain bitcast. Its `isBitcast` field is not included.

_NO_RECORDS: Final[list[Record]] = []
_SAME_ORDER: Final[list[int]] = []


@storable
class PatternChunk(NamedTuple):
    """Some hundred patterns, to be passed to `load_patterns`.

    It is small, and stays equal as long as its patterns do: use it as the argument of a query.
    """

    packed: Ref[Any]
    redundant: tuple[int, ...]  # The variants that repeat another pattern.
    scopes: tuple[int, ...]  # The numbers of its predicate scopes.
    flags: tuple[int, ...]  # Of the instructions in its results.
    intrinsics: tuple[int, ...]  # The numbers of those in its sources.


@final
class Pattern:
    """A source tree, the result that replaces it, and the conditions for that."""

    def __init__(
        self, record: Record, source: Node, result: Node, instruction_flags: dict[Record, int]
    ) -> None:
        self.record: Record = record  # The `Pattern` or `Instruction` def.
        self.source: Node = source
        self.result: Node = result
        # The declared and inferred flags of at least every instruction in `result`.
        self.instruction_flags: dict[Record, int] = instruction_flags
        self.complexity: int = 0  # `AddedComplexity` included.
        self.predicates: list[Record] = _NO_RECORDS  # By name, each once.
        self.mode_condition: str = ""  # C++ that tests for its hardware mode, or "".
        self.condition: str = ""  # C++ that tests both, or "".
        self.implicit_results: list[Record] = _NO_RECORDS  # The physical registers that it sets.
        # Result `n` of the source is result `result_order[n]` of `result`. Empty: the same order.
        self.result_order: list[int] = _SAME_ORDER
        self.is_ignored_by_gisel: bool = False
        self.is_variant: bool = False  # A commuted or reassociated form.
        self.is_mode_copy: bool = False  # One hardware mode's copy of a pattern.

    def tier(self) -> int:
        """The first part of the last tie-break between patterns.

        Tier 0 is ordered by the creation of `record`, and tiers 1 to 3 by chunk. Within a record
        or a chunk, the order is that of `load_patterns`.
        """
        if self.is_mode_copy:
            return 3 if self.is_variant else 2
        return 1 if self.is_variant else 0
