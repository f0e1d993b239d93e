"""The one object that owns what a process knows of an input, and the pointer to the active one.

Values, types and layouts are interned, so that they compare with `is`. Making or reading one is too
frequent to pass an owner along, so those paths find it in `ACTIVE.state`. Opening an input puts a
new owner there, and no value, type or record of the one before may be used again,
unless that one was set aside and is resumed.

Only constants outlive an input: `?`, the two bits, small ints, the built-in types and their lists.
So do the model's tables of type sets and typing rules, which are keyed on their whole contents.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Final, final

from tgbuild.records.compound_table import CompoundTable
from tgbuild.records.tracking import Kind, Reads
from tgbuild.releases.known import DEFAULT_RELEASE
from tgbuild.releases.release import Release

if TYPE_CHECKING:
    from tgbuild.records.regexes import Regex
    from tgbuild.records.shapes import Field, Layout, Lineage
    from tgbuild.records.types import Class, Type
    from tgbuild.records.values import Int, Labels, Record, RecordSource, Str

UNLIMITED: Final = 1 << 60


@final
class InputState:
    def __init__(self, release: Release, uses_placeholders: bool) -> None:
        self.release = release
        self.uses_placeholders = uses_placeholders  # See anonymous.py.
        self.is_evaluating = True

        # Interned values.
        self.compounds = CompoundTable()
        self.ints: dict[int, Int] = {}
        self.strings: dict[str, Str] = {}
        self.codes: dict[str, Str] = {}
        self.labels: dict[tuple[str | None, ...], Labels] = {}
        self.records: dict[str, Record] = {}
        self.typed_operators: dict[tuple[int, Type], object] = {}  # The evaluator's.
        self.regexes: dict[str, Regex] = {}
        self.value_count = 0
        self.variable_count = 0

        # Classes, types and layouts.
        self.classes: dict[str, Class] = {}
        self.types: dict[str, Type] = {}
        self.bits_types: dict[int, Type] = {}
        self.kinds: dict[str, Kind] = {}
        self.fields: dict[str, Field] = {}
        self.layouts: dict[str, Layout] = {}
        self.empty_layout: Layout | None = None
        self.empty_lineage: Lineage | None = None

        # The budget counts down while a statement is evaluated. At other times, steps are free.
        self.steps_left = UNLIMITED
        self.out_of_steps = ""  # The message for when they run out.

        # Stored records, and who reads them.
        self.record_source: RecordSource | None = None
        self.reads = Reads()  # The running query's.
        self.ignored_reads = Reads()
        self.engine: object = None  # The layer above keeps its `Engine` here.
        self.value_types: object = None  # The model keeps the release's `ValueTypes` here.

    def close(self) -> None:
        """Break the cycles that hold most of the memory, since the cycle collector is off."""
        self.compounds.release()
        for record in self.records.values():
            record._values = record._storage = None
        self.record_source = self.engine = None


@final
class _Active:
    def __init__(self) -> None:
        self.state = InputState(DEFAULT_RELEASE, False)
        # This goes on counting across inputs, so that a stamp left on a constant is never valid.
        self.stamp = 0


ACTIVE: Final = _Active()


def begin_input(release: Release, uses_placeholders: bool) -> None:
    ACTIVE.state.close()
    ACTIVE.state = InputState(release, uses_placeholders)


def set_input_aside() -> InputState:
    """Lets other inputs be opened, until this one is given to `resume_input`."""
    kept, ACTIVE.state = ACTIVE.state, InputState(DEFAULT_RELEASE, False)
    return kept


def resume_input(kept: InputState) -> None:
    ACTIVE.state = kept


@contextmanager
def input_set_aside() -> Iterator[None]:
    kept = set_input_aside()
    try:
        yield
    finally:
        ACTIVE.state.close()
        resume_input(kept)


def next_stamp() -> int:
    """A number under which a pass, a statement or an encoder may leave notes on values."""
    ACTIVE.stamp += 1
    return ACTIVE.stamp
