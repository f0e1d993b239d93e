"""The maps between registers and DWARF numbers. A *flavour* is a position in `DwarfNumbers`."""

from collections import Counter
from typing import Final

from tgbuild.emit.c_syntax import boolean
from tgbuild.emit.register_info.names import enum_namespace
from tgbuild.engine.queries import query
from tgbuild.model.integers import signed
from tgbuild.model.registers.catalog import (
    qualified_register_names,
    register_catalog,
    register_position,
    register_sort_key,
)
from tgbuild.records.database import Database
from tgbuild.records.reporting import warning

_NO_NUMBER: Final = -1
_USES: Final = ("DwarfFlavour", "EHFlavour")  # Both get the same tables.
_DIRECTIONS: Final = {"Dwarf2L": "mapDwarfRegsToLLVMRegs", "L2Dwarf": "mapLLVMRegsToDwarfRegs"}


@query
def _numbers(db: Database) -> list[list[int]]:
    """[flavour][register]. Tuples have no numbers."""
    catalog = register_catalog(db)
    flavours: list[list[int]] = []
    for register, origin in enumerate(catalog.origins):
        if not catalog.is_tuple(register):
            for flavour, number in enumerate(origin.integers("DwarfNumbers")):
                if flavour == len(flavours):
                    flavours.append([_NO_NUMBER] * len(catalog.names))
                flavours[flavour][register] = signed(number, 32)
    return flavours


@query
def _flavour_count(db: Database) -> int:
    return len(_numbers(db))


def _with_aliases(db: Database, numbers: list[int]) -> list[int]:
    """A `DwarfAlias` takes the number that its original has by its turn."""
    catalog = register_catalog(db)
    resolved = list(numbers)
    for register, origin in enumerate(catalog.origins):
        if not catalog.is_tuple(register) and origin.has("DwarfAlias"):
            original = origin.optional_record("DwarfAlias")
            if original is not None:
                resolved[register] = resolved[register_position(db, original)]
    return resolved


def _warn_of_namesakes(db: Database) -> None:
    """A tuple may have the name of a declared register."""
    catalog = register_catalog(db)
    counts = Counter(catalog.names)
    ranked = sorted(
        [
            (register_sort_key(name, catalog.prototypes[register]), register)
            for register, name in enumerate(catalog.names)
            if counts[name] > 1
        ]
    )
    for position in range(1, len(ranked)):
        key, register = ranked[position]
        if key == ranked[position - 1][0]:
            name = qualified_register_names(db)[register]
            message = f"DWARF numbers for register {name}specified multiple times"
            warning(catalog.origins[register], message)


def _pairs(db: Database, direction: str, numbers: list[int]) -> str:
    """Only declared registers have numbers, and their enum order is the order of these tables."""
    names = qualified_register_names(db)
    if direction == "Dwarf2L":
        owners = {number: register for register, number in enumerate(numbers) if number >= 0}
        return "".join([f"  {{ {n}U, {names[owners[n]]} }},\n" for n in sorted(owners)])
    return "".join(
        [
            f"  {{ {names[register]}, {number}U }},\n"
            for register, number in enumerate(_with_aliases(db, numbers))
            if number != _NO_NUMBER
        ]
    )


@query
def dwarf_tables(db: Database, with_contents: bool) -> str:
    """The definitions of the tables, or only their declarations."""
    _warn_of_namesakes(db)
    flavours = range(_flavour_count(db))
    if not flavours:
        return ""
    namespace = enum_namespace(db)
    parts = [f"// {namespace} Dwarf<->LLVM register mappings.\n"]
    for direction in _DIRECTIONS:
        contents = [_pairs(db, direction, row) for row in _numbers(db)] if with_contents else []
        for use in _USES:
            for flavour in flavours:
                table = f"{namespace}{use}{flavour}{direction}"
                pairs = f" = {{\n{contents[flavour]}}}" if with_contents else ""
                size = f" = std::size({table})" if with_contents else ""
                parts.append(
                    f"extern const MCRegisterInfo::DwarfLLVMRegPair {table}[]{pairs};\n"
                    f"extern const unsigned {table}Size{size};\n\n"
                )
    return "".join(parts)


def dwarf_setup(db: Database, receiver: str) -> str:
    """The statements that hand the tables of the chosen flavours to `receiver`."""
    flavours = range(_flavour_count(db))
    if not flavours:
        return ""
    namespace = enum_namespace(db)
    parts = []
    for direction, method in _DIRECTIONS.items():
        for use in _USES:
            parts.append(
                f'  switch ({use}) {{\n  default:\n    llvm_unreachable("Unknown DWARF flavour");\n'
            )
            for flavour in flavours:
                table = f"{namespace}{use}{flavour}{direction}"
                call = f"{receiver}{method}({table}, {table}Size, {boolean(use == 'EHFlavour')})"
                parts.append(f"  case {flavour}:\n    {call};\n    break;\n")
            parts.append("  }\n")
    return "".join(parts)
