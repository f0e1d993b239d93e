"""Hardware modes, and the values that depend on them.

A mode is an `int`. `DEFAULT_MODE` is 0, and the other `HwMode` records count from 1 in name order.
"""

from typing import Final, NamedTuple

from tgbuild.engine.queries import query, shared
from tgbuild.model.integers import signed
from tgbuild.model.value_types import value_type, value_types
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.required_fields import require, require_fields_of
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.registers import Registers
from tgbuild.store.codec import storable

DEFAULT_MODE: Final = 0
DEFAULT_MODE_NAME: Final = "DefaultMode"
NO_ADDRESS_SPACE: Final = -1


@shared
def hardware_modes(db: Database) -> list[Record]:
    """The modes other than the default one: mode `n` is at position `n - 1`."""
    return [mode for mode in db.derived("HwMode") if mode.key != DEFAULT_MODE_NAME]


@query
def check_modes(db: Database) -> None:
    """Every backend with a target demands these fields."""
    for mode in hardware_modes(db):
        require_fields_of(mode, "HwMode")
        if not db.release.has(Registers.MODES_BY_PREDICATES):
            for predicate in mode.records("Predicates"):
                require(predicate, Record.string, ["CondString"])
    for select in db.derived("HwModeSelect"):
        require_fields_of(select, "HwModeSelect")


def mode_count(db: Database) -> int:
    """How many modes there are, the default one included."""
    return len(hardware_modes(db)) + 1


def mode_number(db: Database, mode: Record) -> int:
    return DEFAULT_MODE if mode.key == DEFAULT_MODE_NAME else hardware_modes(db).index(mode) + 1


def mode_name(db: Database, mode: int) -> str:
    """The key of the mode's record."""
    return DEFAULT_MODE_NAME if mode == DEFAULT_MODE else hardware_modes(db)[mode - 1].key


def mode_label(mode: int) -> str:
    """How a mode is written inside a type: `*` or `m1`."""
    return "*" if mode == DEFAULT_MODE else f"m{mode}"


def mode_predicates(db: Database, mode: int) -> list[Record]:
    """The predicates that turn a mode on."""
    return [] if mode == DEFAULT_MODE else hardware_modes(db)[mode - 1].records("Predicates")


def mode_choices(db: Database, select: Record) -> list[tuple[int, Record]]:
    """The (mode, object) pairs of a `HwModeSelect`, as written."""
    modes = select.records("Modes")
    objects = select.records("Objects")
    if len(modes) > len(objects):
        raise fatal(select, "The Objects and Modes lists must be the same length")
    return [(mode_number(db, mode), objects[position]) for position, mode in enumerate(modes)]


def objects_by_mode(db: Database, select: Record, kind: str) -> dict[int, Record]:
    """The objects of a `HwModeSelect` in mode order. `kind` is their class, for the diagnostic."""
    chosen: dict[int, Record] = {}
    for mode, choice in mode_choices(db, select):
        if mode not in chosen:
            chosen[mode] = choice
        elif db.release.has(Registers.REJECTS_REPEATED_MODES):
            name = mode_name(db, mode)
            raise fatal(select, f"duplicate {kind} entry for HwMode {name}: {choice.key}")
    return {mode: chosen[mode] for mode in sorted(chosen)}


def mode_select(db: Database, owner: Record, field: str) -> Record | None:
    """The optional `HwModeSelect` in a field."""
    if db.release.has(Registers.DEMANDS_MODE_SELECTS):
        return owner.optional_record(field)
    select = owner.value(field) if owner.has(field) else None
    return select if isinstance(select, Record) else None


def object_per_mode(db: Database, owner: Record, field: str, kind: str) -> list[Record | None]:
    """For every mode, what the optional `HwModeSelect` in a field chooses, or else its default."""
    select = mode_select(db, owner, field)
    chosen = {} if select is None else objects_by_mode(db, select, kind)
    return [chosen.get(mode, chosen.get(DEFAULT_MODE)) for mode in range(mode_count(db))]


@storable
class TypeByMode(NamedTuple):
    """A value type that may depend on the mode.

    LLVM compares and sorts these by `choices` alone, so do the same where the output shows it.
    """

    choices: tuple[tuple[int, int], ...]  # (mode, value type), in mode order.
    address_space: int  # Of a `PtrValueType`, otherwise `NO_ADDRESS_SPACE`.

    def is_simple(self) -> bool:
        """Whether only the default mode is listed."""
        return len(self.choices) == 1 and self.choices[0][0] == DEFAULT_MODE

    def first_type(self) -> int:
        """The type in the lowest mode that is listed."""
        _, chosen = self.choices[0]
        return chosen

    def in_mode(self, mode: int) -> int | None:
        """The type in a mode, or else the default mode's, if there is one."""
        fallback = None
        for listed, chosen in self.choices:
            if listed == mode:
                return chosen
            if listed == DEFAULT_MODE:
                fallback = chosen
        return fallback

    def text(self) -> str:
        """`i32`, or `{(*:i32),(m1:i64)}`."""
        if self.is_simple():
            return value_types().facts[self.first_type()].name
        parts = [f"({mode_label(mode)}:{value_types().facts[t].name})" for mode, t in self.choices]
        return "{" + ",".join(parts) + "}"


@shared
def type_by_mode(db: Database, record: Record) -> TypeByMode:
    """What any `ValueType` record stands for."""
    is_pointer = record.isa("PtrValueType")
    space = signed(record.integer("AddrSpace"), 32) if is_pointer else NO_ADDRESS_SPACE
    if not record.isa("HwModeSelect"):
        return TypeByMode(((DEFAULT_MODE, value_type(record)),), space)
    chosen = objects_by_mode(db, record, "ValueType")
    return TypeByMode(tuple([(mode, value_type(t)) for mode, t in chosen.items()]), space)
