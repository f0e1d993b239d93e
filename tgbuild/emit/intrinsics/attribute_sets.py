"""An intrinsic's properties as the C++ that builds its sets of attributes."""

from typing import Final, NamedTuple

from tgbuild.model.integers import signed
from tgbuild.model.intrinsics.properties import (
    ALL_MEMORY,
    ARGUMENT_CLASSES,
    FUNCTION_FLAGS,
    GENERAL_LOCATION_COUNT,
    LOCATIONS,
    ArgumentAttribute,
    Properties,
)
from tgbuild.releases.capabilities.intrinsics import Intrinsics
from tgbuild.releases.release import Release
from tgbuild.store.codec import storable

_ACCESS_NAMES: Final = ("NoModRef", "Ref", "Mod", "ModRef")  # Bit 0 is reading, and bit 1 writing.


@storable
class Attributes(NamedTuple):
    """A set is the lines of its initializer, so equal sets have equal texts."""

    function: str  # Empty if the function has no attribute.
    has_side_effects: bool  # It keeps function sets apart, even where their lines are the same.
    arguments: dict[int, str]  # The sets that are not empty, by ascending position.
    members: list[ArgumentAttribute]  # Of those sets, sorted.


def attributes_of(release: Release, properties: Properties) -> Attributes:
    flags = properties.flags
    names = [] if "Throws" in flags else ["NoUnwind"]
    names += [flag.removeprefix("Intr") for flag in FUNCTION_FLAGS if flag in flags]
    function = "".join([_line(name) for name in names]) + _memory_lines(release, properties)
    members = sorted(properties.attributes)
    arguments: dict[int, list[str]] = {}
    for attribute in members:
        arguments.setdefault(attribute.position, []).append(_argument_line(attribute))
    sets = {position: "".join(lines) for position, lines in arguments.items()}
    return Attributes(function, "IntrHasSideEffects" in flags, sets, members)


def _line(attribute: str) -> str:
    return f"      Attribute::get(C, Attribute::{attribute}),\n"


def _memory_lines(release: Release, properties: Properties) -> str:
    """A function that has side effects but touches no memory counts as touching all of it."""
    readable, writable = properties.readable, properties.writable
    if readable & writable == ALL_MEMORY:
        return ""
    if not readable | writable and "IntrHasSideEffects" in properties.flags:
        return ""
    count = len(LOCATIONS) if release.has(Intrinsics.TARGET_MEMORY) else GENERAL_LOCATION_COUNT
    accesses = [(readable >> at & 1) | (writable >> at & 1) << 1 for at in range(count)]
    words = [f"{LOCATIONS[at]}: {_ACCESS_NAMES[access]}" for at, access in enumerate(accesses)]
    packed = sum([access << 2 * at for at, access in enumerate(accesses)])
    return f"""\
      // {", ".join(words)}
      Attribute::getWithMemoryEffects(C, MemoryEffects::createFromIntValue({packed})),
"""


def _argument_line(attribute: ArgumentAttribute) -> str:
    name = ARGUMENT_CLASSES[attribute.kind]
    if name == "NoCapture":
        return "      Attribute::getWithCaptureInfo(C, CaptureInfo::none()),\n"
    if name == "Range":
        bounds = [
            f"APInt(BitWidth, {signed(value, 64)}, /*isSigned=*/true, /*implicitTrunc=*/true)"
            for value in attribute.values
        ]
        return _line(f"Range, ConstantRange({', '.join(bounds)})")
    values = "".join([f", {value}" for value in attribute.values])
    return _line(("Alignment" if name == "Align" else name) + values)
