"""TableGen's types. Each exists once, so they compare with `is`."""

from typing import Final, final

from tgbuild.records.budget import LimitError, spend
from tgbuild.records.state import ACTIVE
from tgbuild.syntax.limits import NESTING, SUPERCLASSES

BIT_KIND: Final = 0
BITS_KIND: Final = 1
INT_KIND: Final = 2
STRING_KIND: Final = 3
LIST_KIND: Final = 4
DAG_KIND: Final = 5
RECORD_KIND: Final = 6
NO_KIND: Final = 7  # Of `?`, which fits every type and has none.


@final
class Class:
    """A class's name and place in the hierarchy. Its fields are in its `Template`."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.parents: list[Class] = []
        self._ancestors: set[Class] | None = None

    def set_parents(self, parents: "list[Class]") -> None:
        self.parents = parents
        self._ancestors = None

    def derives_from(self, other: "Class") -> bool:
        """True of the class itself too."""
        if self is other:
            return True
        ancestors = self._ancestors
        if ancestors is None:
            ancestors = self._ancestors = set(superclasses(self.parents))
        return other in ancestors


@final
class Type:
    def __init__(self, kind: int, text: str) -> None:
        self.kind = kind
        self.text = text
        self.width = 0
        self.depth = 0  # Of the lists in it.
        self.element: Type = self
        self._classes: list[Class] = []  # A record of this type derives from all of them.
        self.list_type: Type | None = None


BIT: Final = Type(BIT_KIND, "bit")
INT: Final = Type(INT_KIND, "int")
STRING: Final = Type(STRING_KIND, "string")
DAG: Final = Type(DAG_KIND, "dag")
ANY_RECORD: Final = Type(RECORD_KIND, "{}")
NO_TYPE: Final = Type(NO_KIND, "?")
_BUILT_IN: Final = {each.text: each for each in (BIT, INT, STRING, DAG, ANY_RECORD, NO_TYPE)}


def forget_ancestors() -> None:
    spend(len(ACTIVE.state.classes))
    for each in ACTIVE.state.classes.values():
        each.set_parents(each.parents)


def class_named(name: str) -> Class:
    found = ACTIVE.state.classes.get(name)
    if found is None:
        found = ACTIVE.state.classes[name] = Class(name)
    return found


def superclasses(parents: list[Class]) -> list[Class]:
    """All ancestors, each before the classes that derive from it, and as often as it is reached."""
    found: list[Class] = []
    _collect(parents, found, 1)
    spend(4 * len(found))
    return found


def _collect(parents: list[Class], found: list[Class], depth: int) -> None:
    for parent in parents:
        if len(found) + depth > SUPERCLASSES:
            raise LimitError(f"a record has more than the limit of {SUPERCLASSES} superclasses")
        _collect(parent.parents, found, depth + 1)
        found.append(parent)


def bits_of(width: int) -> Type:
    found = ACTIVE.state.bits_types.get(width)
    if found is None:
        found = ACTIVE.state.bits_types[width] = Type(BITS_KIND, f"bits<{width}>")
        found.width = width
    return found


def list_of(element: Type) -> Type:
    found = element.list_type
    if found is None:
        if element.depth >= NESTING:
            raise LimitError(f"a type nests deeper than the limit of {NESTING}")
        spend(len(element.text))
        found = element.list_type = Type(LIST_KIND, f"list<{element.text}>")
        found.depth = element.depth + 1
        found.element = element
    return found


def record_of(classes: list[Class]) -> Type:
    if not classes:
        return ANY_RECORD
    spend(4 * len(classes))
    names = sorted([each.name for each in classes])
    text = names[0] if len(names) == 1 else "{" + ", ".join(names) + "}"
    found = ACTIVE.state.types.get(text)
    if found is None:
        found = ACTIVE.state.types[text] = Type(RECORD_KIND, text)
        found._classes = [class_named(name) for name in names]
    return found


def type_named(text: str) -> Type:
    """The inverse of `Type.text`."""
    found = ACTIVE.state.types.get(text) or _BUILT_IN.get(text)
    if found is not None:
        return found
    if text.startswith("list<"):
        found = list_of(type_named(text[5:-1]))
    elif text.startswith("bits<"):
        found = bits_of(int(text[5:-1]))
    else:
        found = record_of([class_named(name) for name in text.strip("{}").split(", ")])
    ACTIVE.state.types[text] = found
    return found


def derives_from(record: Type, ancestor: Class) -> bool:
    for each in record._classes:
        if each.derives_from(ancestor):
            return True
    return False


def is_a(source: Type, target: Type) -> bool:
    """Whether a value of type `source` is, unchanged, one of type `target`."""
    if source is target:
        return True
    if source.kind != target.kind:
        return False
    if source.kind == LIST_KIND:
        return is_a(source.element, target.element)
    if source.kind != RECORD_KIND:
        return False
    for each in target._classes:
        if not derives_from(source, each):
            return False
    return True


def converts(source: Type, target: Type) -> bool:
    """Whether some values of type `source` can become one of type `target`."""
    if source is target:
        return True
    if source.kind <= INT_KIND and target.kind <= INT_KIND:
        if source is INT or target is INT:
            return True
        return source.kind != target.kind and source.width + target.width == 1
    if source.kind == LIST_KIND and target.kind == LIST_KIND:
        return converts(source.element, target.element)
    return is_a(source, target)


def common_type(first: Type, second: Type) -> Type | None:
    """A type that holds values of both types."""
    if first is second:
        return first
    if first.kind == RECORD_KIND and second.kind == RECORD_KIND:
        return record_of(_shared_classes(first._classes, second))
    if converts(first, second):
        return second
    if converts(second, first):
        return first
    if first.kind == LIST_KIND and second.kind == LIST_KIND:
        element = common_type(first.element, second.element)
        return None if element is None else list_of(element)
    return None


def _shared_classes(classes: list[Class], other: Type) -> list[Class]:
    shared: list[Class] = []
    for each in classes:
        if derives_from(other, each):
            shared.append(each)
        else:
            shared.extend(_shared_classes(each.parents, other))
    return shared
