"""What an intrinsic's `IntrProperties` add up to."""

from typing import Final, NamedTuple, final

from tgbuild.engine.queries import query
from tgbuild.model.integers import unsigned
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record, Value
from tgbuild.releases.capabilities.intrinsics import Intrinsics
from tgbuild.releases.release import Release
from tgbuild.store.codec import storable

# Memory effects are two masks of these: the locations that may be read, and that may be written.
LOCATIONS: Final = ("ArgMem", "InaccessibleMem", "ErrnoMem", "Other", "TargetMem0", "TargetMem1")
GENERAL_LOCATION_COUNT: Final = 4  # The others are a target's.
ALL_MEMORY: Final = 63
_ARGUMENT_MEMORY: Final = 1
_INACCESSIBLE_MEMORY: Final = 2
_NAMEABLE_LOCATIONS: Final = ("InaccessibleMem", "TargetMem0", "TargetMem1")
_CONFINED_TO: Final = {
    "IntrNoMem": 0,
    "IntrArgMemOnly": _ARGUMENT_MEMORY,
    "IntrInaccessibleMemOnly": _INACCESSIBLE_MEMORY,
    "IntrInaccessibleMemOrArgMemOnly": _ARGUMENT_MEMORY | _INACCESSIBLE_MEMORY,
}
# The properties that give the function an attribute of their name without `Intr`, as printed.
FUNCTION_FLAGS: Final = """IntrNoReturn IntrNoCallback IntrNoSync IntrNoFree IntrWillReturn IntrCold
IntrNoDuplicate IntrNoMerge IntrConvergent IntrSpeculatable IntrStrictFP
IntrNoCreateUndefOrPoison""".split()
_NO_UNDEF: Final = "IntrNoCreateUndefOrPoison"
_FLAGS: Final = frozenset([*FUNCTION_FLAGS, "Commutative", "Throws", "IntrHasSideEffects"])
# The classes of an argument's attributes, as they are sorted, and the fields of their values.
ARGUMENT_CLASSES: Final = """NoCapture NoAlias NoUndef NonNull Returned ReadOnly WriteOnly ReadNone
ImmArg Align Dereferenceable Range""".split()
_VALUE_FIELDS: Final = {
    "Align": ["Align"],
    "Dereferenceable": ["Bytes"],
    "Range": ["Lower", "Upper"],
}


@storable
class ArgumentAttribute(NamedTuple):
    """These sort into the order in which they are printed."""

    position: int  # 0 is the result, and the parameters count from 1.
    kind: int  # Its place in `ARGUMENT_CLASSES`.
    values: list[int]  # Unsigned.


class ArgumentPrinter(NamedTuple):
    """How textual IR shows a constant argument."""

    label: str
    function: str  # May be empty.


@final
class Properties:
    def __init__(self) -> None:
        self.flags: set[str] = set()  # The names of those properties that simply hold or do not.
        self.readable: int = ALL_MEMORY
        self.writable: int = ALL_MEMORY
        self.attributes: list[ArgumentAttribute] = []
        self.printers: dict[int, ArgumentPrinter] = {}  # By parameter, counted from 0.


def read_properties(db: Database, owner: Record) -> Properties:
    """The order of the list matters, and the default properties come after it."""
    properties = Properties()
    for entry in defs_in(owner, "IntrProperties"):
        _apply(db.release, properties, owner, entry)
    if not owner.bit("DisableDefaultAttributes"):
        for entry in _default_properties(db):
            _apply(db.release, properties, owner, entry)
    return properties


def property_source(owner: Record) -> tuple[Value, Value]:
    """Intrinsics that agree in this have the same properties. Most share theirs with many."""
    return owner.value("IntrProperties"), owner.value("DisableDefaultAttributes")


def defs_in(owner: Record, field: str) -> list[Record]:
    """As `Record.records`, with the diagnostic that llvm-tblgen has for an intrinsic's lists."""
    items = owner.items(field)
    found = [item for item in items if isinstance(item, Record)]
    if len(found) < len(items):
        raise fatal(None, "Expected record in list!")
    return found


@query
def _default_properties(db: Database) -> list[Record]:
    return [entry for entry in db.derived("IntrinsicProperty") if entry.bit("IsDefault")]


def _apply(release: Release, properties: Properties, owner: Record, entry: Record) -> None:
    name = entry.key
    if name in _CONFINED_TO:
        properties.readable &= _CONFINED_TO[name]
        properties.writable &= _CONFINED_TO[name]
    elif name == "IntrReadMem":
        if not properties.readable:
            raise _contradiction(owner, name, "IntrWriteMem")
        properties.writable = 0
    elif name == "IntrWriteMem":
        if not properties.writable:
            raise _contradiction(owner, name, "IntrReadMem")
        properties.readable = 0
    elif name == "IntrWillReturn" and "IntrNoReturn" in properties.flags:
        properties.flags.discard(name)
    elif name in _FLAGS and (
        name != _NO_UNDEF or release.has(Intrinsics.NO_CREATE_UNDEF_OR_POISON)
    ):
        properties.flags.add(name)
    elif entry.isa("IntrRead") and release.has(Intrinsics.TARGET_MEMORY):
        properties.readable &= _locations(entry)
    elif entry.isa("IntrWrite") and release.has(Intrinsics.TARGET_MEMORY):
        properties.writable &= _locations(entry)
    else:
        _apply_to_argument(release, properties, owner, entry)


def _contradiction(owner: Record, name: str, opposite: str) -> Exception:
    return fatal(
        owner, f"{name} cannot be used after IntrNoMem or {opposite}. Default is ReadWrite"
    )


def _locations(entry: Record) -> int:
    mask = 0
    for location in entry.records("MemLoc"):
        if location.key not in _NAMEABLE_LOCATIONS:
            raise fatal(location, f"unknown IRMemLocation: {location.key}")
        mask |= 1 << LOCATIONS.index(location.key)
    return mask


def _apply_to_argument(
    release: Release, properties: Properties, owner: Record, entry: Record
) -> None:
    """As in a release build of llvm-tblgen, a property of no known kind counts as the last kind.

    That is `ArgInfo` if the release has it, and otherwise `Range`.
    """
    position = unsigned(entry.integer("ArgNo"), 32)
    for kind, name in enumerate(ARGUMENT_CLASSES):
        if entry.isa(name) or (name == "Range" and not release.has(Intrinsics.ARGUMENT_PRINTERS)):
            values = [unsigned(entry.integer(field), 64) for field in _VALUE_FIELDS.get(name, [])]
            properties.attributes.append(ArgumentAttribute(position, kind, values))
            return
    if position == 0:
        raise fatal(entry, "ArgInfo requires ArgNo >= 1 (0 is return value)")
    printer, parameter = _printer(entry), position - 1
    if parameter in properties.printers:
        earlier = properties.printers[parameter].function
        raise fatal(owner, f"ArgInfo for argument {parameter} is already defined as '{earlier}'")
    properties.printers[parameter] = printer


def _printer(entry: Record) -> ArgumentPrinter:
    label = function = ""
    for part in entry.items("Properties"):
        if not isinstance(part, Record):
            continue
        if part.isa("ArgName"):
            label = part.string("Name")
        elif part.isa("ImmArgPrinter"):
            function = part.string("FuncName")
        else:
            raise fatal(part, f"Unknown ArgProperty type: {part.key}")
    return ArgumentPrinter(label, function)
