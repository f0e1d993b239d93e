"""Records under construction, and the classes and multiclasses that they are made from."""

from typing import Final, final

from tgbuild.records.budget import RECORD_STEPS, spend, spend_on_text
from tgbuild.records.evaluate.expressions import Variable, make_variable
from tgbuild.records.interning import OPEN
from tgbuild.records.shapes import empty_layout, empty_lineage
from tgbuild.records.types import STRING, Type
from tgbuild.records.values import Str, Value, make_str
from tgbuild.syntax.diagnostics import Location


class Entry:
    """Something that a multiclass or a loop holds until its variables are known."""


@final
class Assertion(Entry):
    def __init__(self, location: Location, condition: Value, message: Value) -> None:
        self.location = location
        self.condition = condition
        self.message = message


@final
class Dump(Entry):
    def __init__(self, location: Location, message: Value) -> None:
        self.location = location
        self.message = message


@final
class Loop(Entry):
    """A `foreach`, or one branch of an `if` as a loop over one item or none."""

    def __init__(self, location: Location, variable: Variable | None, items: Value) -> None:
        self.location = location
        self.variable = variable
        self.items = items
        self.entries: list[Entry] = []


NO_ASSERTIONS: Final[list[Assertion]] = []
NO_DUMPS: Final[list[Dump]] = []


@final
class PendingRecord(Entry):
    """Only `values` and `field_places` are changed in place. The other lists are shared."""

    def __init__(self, name: Value, locations: list[Location], unnamed: bool, serial: int) -> None:
        spend(RECORD_STEPS + 4 * len(locations))
        self.name = name
        self.locations = locations
        self.unnamed = unnamed
        self.serial = serial  # Records are created in this order.
        self.layout = empty_layout()
        self.lineage = empty_lineage()
        self.values: list[Value] = []
        self.field_places: list[Location] | None = None  # Kept only where they are printed.
        self.assertions = NO_ASSERTIONS
        self.dumps = NO_DUMPS

    def take_fields(self, other: "PendingRecord") -> None:
        spend(len(other.values))
        self.layout = other.layout
        self.values = other.values.copy()
        if other.field_places is not None:
            self.field_places = other.field_places.copy()

    def copy(self, serial: int, through: Location | None) -> "PendingRecord":
        """A copy for one use of a multiclass or one turn of a loop. It has no dumps."""
        locations = self.locations if through is None else [*self.locations, through]
        copy = PendingRecord(self.name, locations, self.unnamed, serial)
        copy.take_fields(self)
        copy.lineage = self.lineage
        copy.assertions = self.assertions
        return copy

    def add_checks(self, assertions: list[Assertion], dumps: list[Dump]) -> None:
        spend((len(self.assertions) + len(self.dumps)) >> 2)
        if assertions:
            self.assertions = self.assertions + assertions
        if dumps:
            self.dumps = self.dumps + dumps

    def spend_on_output(self) -> None:
        size = self.layout.text_size + self.lineage.text_size()
        for value in self.values:
            size += output_size(value)
        spend_on_text(size)

    def title(self) -> str:
        name = self.name
        return name.value if isinstance(name, Str) else name.text()


def output_size(value: Value) -> int:
    """What printing or storing a value costs. Each level of a deep one copies all below it."""
    return value.size if value.mask & OPEN else value.size * (1 + (value.height >> 3))


@final
class Parameter:
    def __init__(self, name: Str, type: Type, default: Value, location: Location) -> None:
        self.name = name  # Qualified, as `Class:name` or `Multiclass::name`.
        self.variable = make_variable(name, type)
        self.default = default
        self.location = location
        self.is_used = False


@final
class Template:
    """A class or a multiclass."""

    def __init__(self, name: str, body: PendingRecord, is_class: bool, position: int) -> None:
        self.name = name
        self.body = body  # A multiclass's only lends its name and place to errors.
        self.is_class = is_class
        self.position = position  # Of the statement that first declares it.
        self.prefix = f"{name}:" if is_class else f"{name}::"
        self.name_variable = make_variable(make_str(f"{self.prefix}NAME"), STRING)
        self.parameters: list[Parameter] = []
        self.by_name: dict[str, Parameter] = {}  # Without the prefix.
        self.entries: list[Entry] = []
        self.is_copied = False  # Something has inherited from it or instantiated it.
        self.stamp = -1

    def is_empty(self) -> bool:
        return not (self.parameters or self.body.values or self.body.lineage.parents)

    def parameter_index(self, label: str | None, position: int) -> int:
        """Which parameter an argument is for."""
        if label is None:
            return position
        spend(len(self.parameters))
        return self.parameters.index(self.by_name[label[len(self.prefix) :]])
