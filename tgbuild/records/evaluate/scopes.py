"""What names mean inside a statement, and the `let`s that apply to its records."""

from typing import Final, final

from tgbuild.records.budget import spend
from tgbuild.records.evaluate.expressions import make_variable
from tgbuild.records.evaluate.pending import PendingRecord, Template
from tgbuild.records.values import Value, make_str
from tgbuild.syntax.diagnostics import Location


@final
class Binding:
    """One `name = value` of a `let`."""

    def __init__(self, name: str, bits: list[int], value: Value, location: Location) -> None:
        self.name = name
        self.bits = bits  # Least significant first; empty for the whole field.
        self.value = value
        self.location = location


@final
class Scope:
    """Its own variables hide a record's fields, and those hide template arguments."""

    def __init__(
        self,
        parent: "Scope | None",
        pending: PendingRecord | None = None,
        template: Template | None = None,
    ) -> None:
        self.parent = parent
        self.pending = pending
        self.template = template
        # Siblings share one table, of which each sees the first `_count` entries.
        self._variables: dict[str, tuple[int, Value]] = {}
        self._count = 0
        self.loop_variables: dict[str, Value] = {}  # A `defvar` may hide these.
        self.bindings: list[Binding] = [] if parent is None else parent.bindings

    def variable(self, name: str) -> Value | None:
        """What a `defvar` in this very scope has declared."""
        if self._count == 0 or name not in self._variables:
            return None
        index, value = self._variables[name]
        return value if index < self._count else None

    def declare(self, name: str, value: Value) -> None:
        if len(self._variables) > self._count:
            spend(8 * self._count)
            self._variables = dict(list(self._variables.items())[: self._count])
        self._variables[name] = (self._count, value)
        self._count += 1

    def find(self, name: str) -> Value | None:
        scope: Scope | None = self
        while scope is not None:
            found = scope._find_here(name)
            if found is not None:
                return found
            scope = scope.parent
        return None

    def _find_here(self, name: str) -> Value | None:
        spend(1)
        variable = self.variable(name)
        if variable is not None:
            return variable
        if self.loop_variables and name in self.loop_variables:
            return self.loop_variables[name]
        if self.pending is not None:
            slot = self.pending.layout.slot(name)
            if slot >= 0:
                return make_variable(make_str(name), self.pending.layout.fields[slot].type)
        template = self.template
        if template is None:
            return None
        parameter = template.by_name.get(name)
        if parameter is not None:
            parameter.is_used = True
            return parameter.variable
        return template.name_variable if name == "NAME" else None

    def names(self) -> list[str]:
        names = [*list(self._variables)[: self._count], *self.loop_variables]
        if self.pending is not None:
            names.extend([field.name for field in self.pending.layout.own_fields()])
        if self.template is not None:
            names.extend(self.template.by_name)
        return names if self.parent is None else names + self.parent.names()

    def sibling(self) -> "Scope":
        """A copy that can take more variables without changing this one."""
        copy = Scope(self.parent)
        copy._variables, copy._count = self._variables, self._count
        copy.bindings = self.bindings
        return copy


TOP_LEVEL: Final = Scope(None)
