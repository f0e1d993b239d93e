"""The value types that one result of a node may have, in each hardware mode."""

from typing import Final, final

from tgbuild.model.hardware_modes import DEFAULT_MODE, NO_ADDRESS_SPACE, TypeByMode, mode_label
from tgbuild.model.masks import bits_of, lowest_bit, mask_of
from tgbuild.model.value_types import ValueTypes, value_types


@final
class TypeSet:
    """A mask of value types for each listed mode. Interned: make one with `type_set`.

    Each set but `UNKNOWN` belongs to one release, so a memo that is keyed on sets can be global.

    A mode that is not listed follows the default one. Listing it all the same makes another set,
    because a pattern is copied for each listed mode; `meaning` is the same object for both.
    In a finished pattern every set `is_simple`, and nearly always `is_single`.
    """

    def __init__(self, masks: dict[int, int], address_space: int) -> None:
        self.masks: dict[int, int] = masks  # In mode order.
        self.address_space: int = address_space  # Of a pointer type, else NO_ADDRESS_SPACE.
        self.modes: int = mask_of(list(masks))
        counts = [mask.bit_count() for mask in masks.values()]
        self.is_unknown: bool = not masks  # Nothing has constrained it yet.
        self.is_possible: bool = any(counts)
        self.is_contradiction: bool = bool(masks) and not self.is_possible
        self.is_resolved: bool = max(counts, default=0) <= 1
        self.is_concrete: bool = self.is_resolved and 0 not in counts
        self.is_simple: bool = list(masks) == [DEFAULT_MODE]
        self.is_single: bool = self.is_simple and self.is_concrete
        self.is_overloaded: bool = any(mask & value_types().overloads for mask in masks.values())
        first = next(iter(masks.values()), 0)
        self._first_type: int = lowest_bit(first) if first else -1
        self.text: str = _text(masks)
        self.meaning: TypeSet = self
        self.merged: dict[TypeSet, TypeSet] = {}  # The memo of `narrowing.merge`.
        self._in_mode: dict[int, TypeSet] = {}

    @property
    def value_type(self) -> int:
        """The type, if `is_single`; `Other` if there is none."""
        return self._first_type if self._first_type >= 0 else value_types().other

    def mask_in(self, mode: int) -> int:
        """The types in a mode. One that is not listed follows the first that is."""
        mask = self.masks.get(mode)
        return self.masks[min(self.masks)] if mask is None else mask

    def in_mode(self, mode: int) -> "TypeSet":
        """The simple set that holds this one's types in a mode."""
        if self.is_simple:
            return self
        found = self._in_mode.get(mode)
        if found is None:
            found = type_set({DEFAULT_MODE: self.mask_in(mode)}, self.address_space)
            self._in_mode[mode] = found
        return found

    def by_mode(self) -> TypeByMode:
        """The one type of each mode; `Other` where there is none."""
        choices = [
            (mode, lowest_bit(mask) if mask else value_types().other)
            for mode, mask in self.masks.items()
        ]
        return TypeByMode(tuple(choices), self.address_space)


def _text(masks: dict[int, int]) -> str:
    if not masks:
        return "{}"
    parts: list[str] = []
    for mode, mask in masks.items():
        names = " ".join([value_types().facts[number].name for number in bits_of(mask)])
        parts.append(f"{mode_label(mode)}:[{names}]")
    return "{ " + " ".join(parts) + " }"


UNKNOWN: Final = TypeSet({}, NO_ADDRESS_SPACE)
_INTERNED: Final[dict[tuple[ValueTypes, int, tuple[tuple[int, int], ...]], TypeSet]] = {}


def type_set(masks: dict[int, int], address_space: int = NO_ADDRESS_SPACE) -> TypeSet:
    """The one set with these masks, by mode."""
    if not masks and address_space == NO_ADDRESS_SPACE:
        return UNKNOWN
    entries = tuple(sorted(masks.items()))
    key = (value_types(), address_space, entries)
    found = _INTERNED.get(key)
    if found is None:
        found = _INTERNED[key] = TypeSet(dict(entries), address_space)
        implied = masks.get(DEFAULT_MODE, 0)
        found.meaning = type_set(
            {mode: mask for mode, mask in entries if mode == DEFAULT_MODE or mask != implied}
        )
    return found


def single_type(number: int) -> TypeSet:
    """One value type, in every mode."""
    return type_set({DEFAULT_MODE: 1 << number})


def any_of(types: list[TypeByMode]) -> TypeSet:
    """The set of these types. The first one gives the address space.

    A mode gets the default choice of an entry only if an earlier entry has listed that mode.
    """
    masks: dict[int, int] = {}
    for entry in types:
        choices = dict(entry.choices)
        for mode in choices:
            masks.setdefault(mode, 0)
        for mode in masks:
            chosen = choices.get(mode, choices.get(DEFAULT_MODE))
            if chosen is not None:
                masks[mode] |= 1 << chosen
    return type_set(masks, types[0].address_space if types else NO_ADDRESS_SPACE)
