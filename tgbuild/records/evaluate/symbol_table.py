"""The classes, defs and variables that statements have defined so far.

Every lookup is also noted in the `Outcome` of the statement that is being evaluated, so that an
update can tell which statements an edit reaches. The note is a *dependency*: a 32-bit hash of a
name and of what was asked about it. If two of those collide, a statement is evaluated needlessly.
"""

from typing import Final, final

from tgbuild.records.anonymous import (
    PREFIX,
    NumbersNeededError,
    has_placeholder,
    name_order,
    placeholder,
    spells_number,
)
from tgbuild.records.budget import MESSAGE_STEPS, LimitError, spend, spend_on_text
from tgbuild.records.evaluate.pending import PendingRecord, Template, output_size
from tgbuild.records.regexes import Regex
from tgbuild.records.shapes import forget_superclasses
from tgbuild.records.state import ACTIVE, next_stamp
from tgbuild.records.types import Class, Type, class_named, superclasses
from tgbuild.records.values import Record, Str, Value, record_named
from tgbuild.syntax.diagnostics import ERROR, Diagnostic, Location
from tgbuild.syntax.limits import VALUE_DEPTH
from tgbuild.syntax.short_hashes import short_hash

# What a dependency says about a name.
VALUE: Final = 0  # The def or global variable exists, with these parents or this value.
FIELDS: Final = 1  # Some fields of the def. Which ones, the FIELD_NAME entries say.
FIELD_NAME: Final = 2
ALL_FIELDS: Final = 3
TYPE: Final = 4  # The class, multiclass or type alias.
INSTANCES: Final = 5  # Which defs derive from the class.
BLOCK: Final = 6  # What an enclosing statement set up. Its key stands for the name's hash.
MEMBERS: Final = 7  # The defs in a defset, likewise.

_HINTED_ERRORS: Final = 10  # Comparing a name with all others is slow, so later ones get no hint.


def dependency(code: int, aspect: int) -> int:
    return (code & 0x1FFFFFFF) << 3 | aspect


def aspect_of(dependency: int) -> int:
    return dependency & 7


def named_dependency(name: str, aspect: int) -> int:
    return dependency(short_hash(name), aspect)


class StartOverError(Exception):
    """This edit is of a kind that only a full evaluation gets right."""


@final
class Outcome:
    """What evaluating one statement read and made."""

    def __init__(self, key: int, position: int, is_replay: bool) -> None:
        self.key = key
        self.position = position
        # A replay rebuilds a class, multiclass or block whose other effects are stored.
        self.is_replay = is_replay
        self.stamp = next_stamp()
        self.reads: set[int] = set()
        self.records: list[Record] = []
        self.numbered: list[str] = []  # The placeholders that it used up, in order.
        self.unnamed_count = 0
        self.members: list[str] = []  # Its defs in the order of finishing, without instances.
        self.types: list[str] = []  # Its classes, multiclasses and aliases.
        self.classes: list[str] = []
        self.variables: list[str] = []
        self.diagnostics: list[Diagnostic] = []


@final
class Global:
    """A `defvar` at the top level, or a `defset`."""

    def __init__(self, value: Value, position: int) -> None:
        self.value = value
        self.position = position  # Of its statement.


@final
class Redeclaration:
    """A class statement for a name that an earlier one has declared without a body."""

    def __init__(self, position: int, earlier: Template) -> None:
        self.position = position
        self.earlier = earlier


class Past:
    """The part of an earlier evaluation that still holds. This one is empty."""

    def record(self, name: str) -> Record | None:
        """The def, with its `position` set, if its statement has been passed and kept."""
        return None

    def derived(self, name: str) -> list[Record]:
        return []

    def names(self, aspect: int) -> list[str]:
        """Its defs and global variables (VALUE), or its classes and multiclasses (TYPE)."""
        return []

    def restore_variable(self, name: str) -> None:
        """Enter the global variable in the table, if its statement has been passed and kept."""

    def restore_type(self, name: str) -> None:
        """Likewise for a class, multiclass or type alias."""


@final
class SymbolTable:
    def __init__(self, warns_of_unused: bool, keeps_field_places: bool) -> None:
        self.past = Past()
        self.warns_of_unused = warns_of_unused
        self.keeps_field_places = keeps_field_places
        self.outcome = Outcome(0, 0, False)
        self.classes: dict[str, Template] = {}
        self.multiclasses: dict[str, Template] = {}
        self.aliases: dict[str, tuple[Type, int]] = {}  # With the statement's position.
        self.variables: dict[str, Global] = {}
        self.defs: list[Record] = []  # Those made in this process.
        self.field_places: dict[Record, list[Location]] = {}
        self.redeclared: set[str] = set()  # Classes that were declared before their definition.
        self._redeclarations: list[Redeclaration] = []  # In the order of their statements.
        self.is_reusable = ACTIVE.state.uses_placeholders
        self.error_count = 0
        self.depth = 0
        self._serial = 0
        self._anonymous_count = 0

    def report(self, severity: str, locations: list[Location] | None, message: str) -> None:
        spend(MESSAGE_STEPS * len(locations or [None]) + len(message))
        self.outcome.diagnostics.append(Diagnostic(severity, message, locations))
        if severity == ERROR and locations is not None:
            self.error_count += 1

    def descend(self, levels: int = 1) -> None:
        """Call this before recursing, and lower `depth` again afterwards."""
        self.depth += levels
        if self.depth > VALUE_DEPTH:
            raise LimitError(f"evaluation recurses deeper than the limit of {VALUE_DEPTH}")

    def read(self, name: str, aspect: int) -> None:
        self.outcome.reads.add(named_dependency(name, aspect))

    def next_serial(self) -> int:
        self._serial += 1
        return self._serial

    def new_pending(self, name: Value, location: Location, unnamed: bool) -> PendingRecord:
        pending = PendingRecord(name, [location], unnamed, self.next_serial())
        if self.keeps_field_places:
            pending.field_places = []
        return pending

    def take_number(self, name: str) -> str:
        """Use up an anonymous number. `name` is what stands for it, if placeholders are on."""
        if ACTIVE.state.uses_placeholders:
            self.outcome.numbered.append(name[len(PREFIX) :])
            return name
        self._anonymous_count += 1
        return f"{PREFIX}{self._anonymous_count - 1}"

    def unnamed(self) -> str:
        """A name for an unnamed def or defm."""
        outcome = self.outcome
        outcome.unnamed_count += 1
        code = short_hash(f"{outcome.key} {outcome.unnamed_count}")
        return self.take_number(PREFIX + placeholder(code))

    def peek(self, name: str) -> Record | None:
        """The def of this name. Its absence is not noted, since the caller then defines it."""
        record = ACTIVE.state.records.get(name)
        if record is None or record._position < 0:
            record = self.past.record(name)
        if record is None or record._position > self.outcome.position:
            return None
        self.note(record)
        return record

    def note(self, record: Record) -> None:
        if record.stamp != self.outcome.stamp:
            record.stamp = self.outcome.stamp
            self.outcome.reads.add(dependency(record.key_hash, VALUE))

    def find_def(self, name: str) -> Record | None:
        record = self.peek(name)
        if record is None:
            if ACTIVE.state.uses_placeholders and spells_number(name):
                raise NumbersNeededError
            self.read(name, VALUE)
        return record

    def find_global(self, name: str) -> Value | None:
        record = self.find_def(name)
        if record is not None:
            return record
        if name not in self.variables:
            self.past.restore_variable(name)
        variable = self.variables.get(name)
        if variable is None or variable.position > self.outcome.position:
            return None
        return variable.value

    def field_slot(self, record: Record, name: Str) -> int:
        outcome = self.outcome
        if record._fields_stamp != outcome.stamp:
            record._fields_stamp = outcome.stamp
            outcome.reads.add(dependency(record.key_hash, FIELDS))
        if name.stamp != outcome.stamp:
            name.stamp = outcome.stamp
            self.read(name.value, FIELD_NAME)
        return record._loaded()._layout.slot(name.value)

    def all_fields(self, record: Record) -> list[Value]:
        self.note(record)
        self.outcome.reads.add(dependency(record.key_hash, ALL_FIELDS))
        return record._all_values()

    def defs_by_name(self) -> list[Record]:
        return sorted(self.defs, key=lambda record: record.key)

    def instances(self, name: str, pattern: Regex) -> list[Record]:
        """The defs that derive from a class and whose names match, in the order of their names."""
        self.read(name, INSTANCES)
        template = self.find_class(name)
        if template is None:
            return []
        spend(2 * len(self.defs))
        fresh = [record for record in self.defs if record._lineage.includes(name)]
        found = [each for each in fresh + self.past.derived(name) if self.peek(each.key)]
        spend(40 * len(found))
        if any(has_placeholder(record.key) for record in found):
            raise NumbersNeededError
        keys = sorted({record.key for record in found})
        matching = [keys[index] for index in pattern.search(keys, "")]
        return [record_named(key) for key in sorted(matching, key=name_order)]

    def names(self, aspect: int) -> list[str]:
        """What a misspelt name may have been. This is not noted."""
        if self.error_count >= _HINTED_ERRORS:
            return []
        if aspect == TYPE:
            return [*self.classes, *self.multiclasses, *self.aliases, *self.past.names(aspect)]
        return [*[record.key for record in self.defs], *self.variables, *self.past.names(aspect)]

    def find_class(self, name: str) -> Template | None:
        return self._find_template(self.classes, name)

    def find_multiclass(self, name: str) -> Template | None:
        return self._find_template(self.multiclasses, name)

    def template_of(self, declared: Class) -> Template:
        template = self.find_class(declared.name)
        if template is None:
            raise StartOverError
        return template

    def find_alias(self, name: str) -> Type | None:
        if name not in self.aliases:
            self.past.restore_type(name)
        self.read(name, TYPE)
        if name in self.aliases:
            type, position = self.aliases[name]
            if position <= self.outcome.position:
                return type
        return None

    def _find_template(self, table: dict[str, Template], name: str) -> Template | None:
        template = table.get(name)
        if template is None:
            self.past.restore_type(name)
            template = table.get(name)
        if template is None or template.position > self.outcome.position:
            self.read(name, TYPE)
            return None
        if template.stamp != self.outcome.stamp:
            template.stamp = self.outcome.stamp
            self.read(name, TYPE)
        return template

    def record_of(self, pending: PendingRecord, name: str) -> Record:
        """The record that a pending one is becoming. Lookups do not find it until it is defined."""
        if self.outcome.is_replay:
            raise StartOverError
        record = record_named(name)
        record._attach(pending.layout, pending.lineage, pending.unnamed)
        record._values = pending.values
        record._places = pending.locations
        record._row = pending.serial
        return record

    def define(self, pending: PendingRecord, name: str) -> Record:
        pending.spend_on_output()
        record = self.record_of(pending, name)
        record._position = self.outcome.position
        self.outcome.records.append(record)
        self.defs.append(record)
        if pending.field_places is not None:
            self.field_places[record] = pending.field_places
        return record

    def locations(self, record: Record) -> list[Location]:
        """Where a def is written, then each `defm` that led to it."""
        return record._locations()

    def field_place(self, name: str, field: str) -> Location | None:
        """Where a def's field was declared or last set, if such places are kept."""
        record = record_named(name)
        slot = record._layout.slot(field)
        return (
            self.field_places[record][slot] if slot >= 0 and record in self.field_places else None
        )

    def define_variable(self, name: str, value: Value) -> None:
        spend_on_text(output_size(value))
        self.variables[name] = Global(value, self.outcome.position)
        self.outcome.variables.append(name)

    def declare_class(self, template: Template, earlier: Template | None) -> None:
        """Enter a class. `earlier` is its forward declaration."""
        if earlier is not None:
            template.position = earlier.position
            template.is_copied = earlier.is_copied
            self.redeclared.add(template.name)
            self._redeclarations.append(Redeclaration(self.outcome.position, earlier))
            if earlier.is_copied:
                # A replay after this statement could not copy the empty class again.
                self.is_reusable = False
        self.classes[template.name] = template
        self.outcome.classes.append(template.name)
        class_named(template.name).set_parents([])

    def set_parents(self, template: Template) -> None:
        """Enter the parents that the class being read has so far in the hierarchy."""
        class_named(template.name).set_parents(template.body.lineage.parents)
        if template.is_copied:
            forget_superclasses()

    def rewind_classes(self, position: int) -> list[Template]:
        """Make classes that are defined after a statement the empty ones that it saw.

        Gives their definitions, for `restore_classes`.
        """
        hidden: list[Template] = []
        for redeclaration in reversed(self._redeclarations):
            if redeclaration.position <= position:
                break
            spend(8)
            earlier = redeclaration.earlier
            hidden.append(self.classes[earlier.name])
            self.classes[earlier.name] = earlier
            class_named(earlier.name).set_parents([])
        return hidden

    def restore_classes(self, hidden: list[Template]) -> None:
        for template in reversed(hidden):
            self.classes[template.name] = template
            class_named(template.name).set_parents(template.body.lineage.parents)

    def recount_superclasses(self) -> None:
        """Check every record against the limit, after a class that they derive from got parents."""
        spend(len(self.defs))
        lineages = {record._lineage for record in self.defs}
        for lineage in lineages | {template.body.lineage for template in self.classes.values()}:
            superclasses(lineage.parents)
