"""What many records have in common, and therefore share.

A *layout* is the list of a record's fields without their values. A *lineage* lists its parents.
"""

from typing import final

from tgbuild.records.budget import spend
from tgbuild.records.state import ACTIVE
from tgbuild.records.tracking import Kind
from tgbuild.records.types import (
    Class,
    Type,
    class_named,
    forget_ancestors,
    record_of,
    superclasses,
    type_named,
)


@final
class Field:
    def __init__(self, name: str, type: Type, may_stay_open: bool) -> None:
        self.name = name
        self.type = type
        self.may_stay_open = may_stay_open  # It was declared with the `field` keyword.
        self.code = f"{name} {int(may_stay_open)} {type.text}"


@final
class Layout:
    """Fields in the order of their declaration.

    A layout and its first extension share their lists, of which each uses the first `size`
    entries. So declaring n fields takes O(n).
    """

    def __init__(self, fields: list[Field], slots: dict[str, int], size: int) -> None:
        self.fields = fields
        self._slots = slots
        self.size = size
        self.text_size = 0  # About the length of its fields' declarations.
        self._extensions: dict[str, Layout] = {}
        self.merges: dict[Layout, tuple[Layout, list[int]]] = {}
        self._code = ""

    def code(self) -> str:
        """A text from which `layout_named` makes an equal layout."""
        if not self._code:
            self._code = "\n".join([field.code for field in self.own_fields()])
        return self._code

    def slot(self, name: str) -> int:
        """A field's index, or -1."""
        slot = self._slots.get(name, -1)
        return slot if slot < self.size else -1

    def own_fields(self) -> list[Field]:
        return self.fields[: self.size]

    def extended(self, field: Field) -> "Layout":
        found = self._extensions.get(field.code)
        if found is None:
            if len(self.fields) == self.size:
                found = Layout(self.fields, self._slots, self.size)
                found.text_size = self.text_size
            else:
                found = layout_of(self.own_fields())
            found.fields.append(field)
            found._slots[field.name] = self.size
            found.size += 1
            found.text_size += len(field.code)
            self._extensions[field.code] = found
        return found

    def merged(self, other: "Layout") -> "tuple[Layout, list[int]]":
        """This layout with the fields of `other` that it lacks, and where each of those is."""
        if other not in self.merges:
            fields = other.own_fields()
            layout = layout_of(self.own_fields() + [f for f in fields if self.slot(f.name) < 0])
            self.merges[other] = (layout, [layout.slot(field.name) for field in fields])
        return self.merges[other]


def layout_of(fields: list[Field]) -> Layout:
    spend(16 * len(fields))
    layout = Layout(fields, {field.name: slot for slot, field in enumerate(fields)}, len(fields))
    for field in fields:
        layout.text_size += len(field.code)
    return layout


@final
class Lineage:
    """A record's direct superclasses, in order. Each list has one Lineage."""

    def __init__(self, parents: list[Class]) -> None:
        self.parents = parents
        self.type = record_of(parents)
        self._text_size = -1
        self._extensions: dict[Class, Lineage] = {}
        self._names: set[str] | None = None
        self._kind: Kind | None = None
        self._code = ""

    def code(self) -> str:
        """All superclasses, each with a space on both sides."""
        if not self._code:
            self._code = f" {' '.join(self.superclass_names())} "
        return self._code

    def kind(self) -> Kind:
        kind = self._kind
        if kind is None:
            kind = self._kind = kind_of(self.code())
        return kind

    def text_size(self) -> int:
        if self._text_size < 0:
            self._text_size = sum([len(name) + 1 for name in self.superclass_names()])
        return self._text_size

    def extended(self, parent: Class) -> "Lineage":
        found = self._extensions.get(parent)
        if found is None:
            found = self._extensions[parent] = Lineage([*self.parents, parent])
        return found

    def superclass_names(self) -> list[str]:
        return [each.name for each in superclasses(self.parents)]

    def includes(self, name: str) -> bool:
        names = self._names
        if names is None:
            names = self._names = set(self.superclass_names())
        return name in names


def kind_of(superclasses: str) -> Kind:
    """`superclasses` are as `Lineage.code` gives them."""
    name = superclasses.split(" ", 2)[1]
    kind = ACTIVE.state.kinds.get(name)
    if kind is None:
        kind = ACTIVE.state.kinds[name] = Kind(name)
    return kind


def empty_layout() -> Layout:
    """The layout that all others extend."""
    layout = ACTIVE.state.empty_layout
    if layout is None:
        layout = ACTIVE.state.empty_layout = layout_of([])
    return layout


def empty_lineage() -> Lineage:
    """The lineage that all others extend."""
    lineage = ACTIVE.state.empty_lineage
    if lineage is None:
        lineage = ACTIVE.state.empty_lineage = Lineage([])
    return lineage


def layout_named(code: str) -> Layout:
    layout = ACTIVE.state.layouts.get(code)
    if layout is None:
        layout = ACTIVE.state.layouts[code] = layout_of(
            [_field_named(line) for line in code.splitlines()]
        )
    return layout


def _field_named(code: str) -> Field:
    field = ACTIVE.state.fields.get(code)
    if field is None:
        name, may_stay_open, type = code.split(" ", 2)
        field = ACTIVE.state.fields[code] = Field(name, type_named(type), may_stay_open == "1")
    return field


def lineage_of(parents: list[str]) -> Lineage:
    lineage = empty_lineage()
    for name in parents:
        lineage = lineage.extended(class_named(name))
    return lineage


def forget_superclasses() -> None:
    """Call this when a class that something already derives from gets a parent."""
    forget_ancestors()
    pending = [empty_lineage()]
    while pending:
        spend(4)
        lineage = pending.pop()
        lineage._names, lineage._code, lineage._text_size = None, "", -1
        lineage._kind = None
        pending.extend(lineage._extensions.values())
