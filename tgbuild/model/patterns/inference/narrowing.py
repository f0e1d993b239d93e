"""The operations by which constraints narrow type sets. Each is computed once for its operands."""

from collections.abc import Callable
from typing import Final, final

from tgbuild.model.hardware_modes import DEFAULT_MODE
from tgbuild.model.masks import bits_of, mask_of
from tgbuild.model.patterns.sd_nodes import (
    ELEMENT_OF,
    HAS_ELEMENT_TYPE,
    NAMES_SMALLER_TYPE,
    SAME_LENGTH_AS,
    SAME_SIZE_AS,
    SMALLER_THAN,
    SUB_VECTOR_OF,
)
from tgbuild.model.patterns.type_sets import TypeSet, type_set
from tgbuild.model.value_types import ValueType, ValueTypes, value_types


def merge(current: TypeSet, incoming: TypeSet) -> TypeSet:
    """What is left of `current` when it must also be `incoming`. Neither is unknown."""
    found = current.merged.get(incoming)
    if found is None:
        masks = dict(current.masks)
        if DEFAULT_MODE in masks:
            for mode in incoming.masks:
                masks.setdefault(mode, masks[DEFAULT_MODE])
        fallback = incoming.masks.get(DEFAULT_MODE, 0)
        for mode in masks:
            masks[mode] = _intersect(masks[mode], incoming.masks.get(mode, fallback))
        found = current.merged[incoming] = type_set(masks, current.address_space)
    return found


def _pointer_families(table: ValueTypes) -> list[tuple[int, int]]:
    """A pointer of unknown width stands for any one type of its family."""
    return [
        (1 << table.iptr, table.integers_and_pointer & ~table.vectors),
        (1 << table.cptr, table.capabilities | 1 << table.cptr),
    ]


def _intersect(ours: int, theirs: int) -> int:
    """A pointer on one side takes the one type that only the other side has, or else stays."""
    common = ours & theirs
    for pointer, family in _pointer_families(value_types()):
        if (ours ^ theirs) & pointer:
            candidates = (theirs if ours & pointer else ours) & family & ~common
            common |= candidates if candidates.bit_count() < 2 else pointer
    return common


@final
class Family:
    """A kind of type, such as the vectors."""

    def __init__(self, mask_in: Callable[[ValueTypes], int]) -> None:
        self._mask_in: Callable[[ValueTypes], int] = mask_in
        self._members: dict[TypeSet, TypeSet] = {}

    def members(self, types: TypeSet) -> TypeSet:
        """Those of `types` that are of this kind."""
        found = self._members.get(types)
        if found is None:
            family = self._mask_in(value_types())
            masks = {mode: mask & family for mode, mask in types.masks.items()}
            found = self._members[types] = type_set(masks, types.address_space)
        return found


INTEGERS: Final = Family(lambda table: table.integers_and_pointer)
FLOATS: Final = Family(lambda table: table.floats)
VECTORS: Final = Family(lambda table: table.vectors)
SCALARS: Final = Family(lambda table: ~table.vectors)


def first_in_each_mode(types: TypeSet) -> TypeSet:
    masks = {mode: mask & -mask for mode, mask in types.masks.items()}
    return type_set(masks, types.address_space)


@final
class Related:
    """Two type sets after a constraint between them."""

    def __init__(self, left: TypeSet, right: TypeSet) -> None:
        self.left: TypeSet = left
        self.right: TypeSet = right
        self.are_comparable: bool = True  # False if an integer met a float.
        # Whether inference needs another pass. Listing one more mode is no reason for that, even
        # if it gives a set the default mode that it lacked.
        self.has_narrowed: bool = False


_RELATED: Final[dict[tuple[int, TypeSet, TypeSet], Related]] = {}


def relate(kind: int, left: TypeSet, right: TypeSet) -> Related:
    """Narrow both sides of `left KIND right`, where neither is unknown."""
    found = _RELATED.get((kind, left, right))
    if found is None:
        found = _RELATED[kind, left, right] = _relate(kind, left, right)
    return found


def _relate(kind: int, left: TypeSet, right: TypeSet) -> Related:
    """Each side gets the other's modes. A new mode starts from the first that the side lists.

    The default mode goes last, so that the modes which follow it start from all its types.
    """
    lefts = dict(left.masks)
    rights = dict(right.masks)
    modes = sorted({*lefts, *rights}, key=lambda mode: (mode == DEFAULT_MODE, mode))
    is_left_fixed = kind in (NAMES_SMALLER_TYPE, HAS_ELEMENT_TYPE)
    related = Related(left, right)
    for step, sieve in enumerate(_SIEVES[kind]):
        for mode in modes:
            old_left = lefts.setdefault(mode, lefts[min(lefts)])
            old_right = rights.setdefault(mode, rights[min(rights)])
            narrowed = sieve(old_left, old_right)
            if narrowed is None:
                related.are_comparable = False
                break
            lefts[mode], rights[mode] = narrowed
            if rights[mode] != old_right or (lefts[mode] != old_left and not is_left_fixed):
                related.has_narrowed = True
            elif kind == SMALLER_THAN and step == 0 and not (old_left or old_right):
                # At a mode without any type, llvm-tblgen forgets what the earlier modes lost.
                related.has_narrowed = False
        if not related.are_comparable:
            break
    related.left = type_set(lefts, left.address_space)
    related.right = type_set(rights, right.address_space)
    return related


def _facts(mask: int) -> list[ValueType]:
    return [value_types().facts[number] for number in bits_of(mask)]


def _element(facts: ValueType) -> int:
    return facts.scalar


def _length(facts: ValueType) -> int:
    return 2 * facts.element_count + facts.is_scalable_vector


def _size(facts: ValueType) -> int:
    return 2 * facts.size + facts.has_scalable_size


def _agreeing(left: int, right: int, measure: Callable[[ValueType], int]) -> tuple[int, int]:
    """The types of each side that measure the same as some type of the other."""
    lefts = _facts(left)
    rights = _facts(right)
    shared = {measure(facts) for facts in lefts} & {measure(facts) for facts in rights}
    return (
        mask_of([facts.number for facts in lefts if measure(facts) in shared]),
        mask_of([facts.number for facts in rights if measure(facts) in shared]),
    )


def _elements(elements: int, vectors: int) -> tuple[int, int]:
    return _agreeing(elements & ~value_types().vectors, vectors & value_types().vectors, _element)


def _same_length(left: int, right: int) -> tuple[int, int]:
    return _agreeing(left, right, _length)


def _same_size(left: int, right: int) -> tuple[int, int]:
    return _agreeing(left, right, _size)


def _sub_vectors(parts: int, wholes: int) -> tuple[int, int]:
    kept_parts: list[int] = []
    kept_wholes: list[int] = []
    candidates = _facts(wholes & value_types().vectors)
    for part in _facts(parts & value_types().vectors):
        for whole in candidates:
            if (
                part.scalar == whole.scalar
                and part.is_scalable_vector == whole.is_scalable_vector
                and part.element_count < whole.element_count
            ):
                kept_parts.append(part.number)
                kept_wholes.append(whole.number)
    return mask_of(kept_parts), mask_of(kept_wholes)


def _same_family(small: int, big: int) -> tuple[int, int] | None:
    """Keep the integers of both sides, or else their floats. None if neither will do."""
    if not small or not big:
        return 0, 0
    table = value_types()
    if small & table.integers_and_pointer and big & table.integers_and_pointer:
        family = table.integers_and_pointer
    elif small & table.floats and big & table.floats:
        family = table.floats
    else:
        return None
    if not (small & family & table.vectors and big & family & table.vectors):
        family &= ~table.vectors
    return small & family, big & family


def _smaller(small: int, big: int) -> tuple[int, int]:
    for kind in (~value_types().vectors, value_types().vectors):
        if small & kind:
            least = min(_facts(small & kind), key=_rank)
            big &= ~mask_of([t.number for t in _facts(big & kind) if _fits_in(t, least)])
        if big & kind:
            most = max(_facts(big & kind), key=_rank)
            small &= ~mask_of([t.number for t in _facts(small & kind) if _fits_in(most, t)])
    return small, big


def _rank(facts: ValueType) -> tuple[bool, int, int]:
    return facts.is_scalable_vector, facts.scalar_size, facts.size


def _fits_in(inner: ValueType, outer: ValueType) -> bool:
    """Fixed and scalable vectors are not compared."""
    return inner.is_scalable_vector == outer.is_scalable_vector and _rank(inner) <= _rank(outer)


# For each kind of constraint, the steps that narrow its two masks. Each goes through all the modes.
_SIEVES: Final[dict[int, list[Callable[[int, int], tuple[int, int] | None]]]] = {
    SMALLER_THAN: [_same_family, _smaller],
    NAMES_SMALLER_TYPE: [_same_family, _smaller],
    ELEMENT_OF: [_elements],
    HAS_ELEMENT_TYPE: [_elements],
    SUB_VECTOR_OF: [_sub_vectors],
    SAME_LENGTH_AS: [_same_length],
    SAME_SIZE_AS: [_same_size],
}
