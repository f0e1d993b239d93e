"""The file of `-gen-callingconv`. Each convention is a query of its own."""

from typing import Final, NamedTuple

from tgbuild.emit.banner import banner
from tgbuild.emit.calling_conv.actions import ActionWriter, listed_records
from tgbuild.emit.request import Request
from tgbuild.engine.queries import query
from tgbuild.model.registers.selection import check_registers
from tgbuild.model.target import target_record
from tgbuild.records.database import Database
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.instructions import Instructions
from tgbuild.store.codec import storable

_CONDITION: Final = "!defined(GET_CC_REGISTER_LISTS)"
_IF_DEFINED: Final = (f"#if {_CONDITION}\n\n", f"\n#endif // {_CONDITION}\n\n")
_IFNDEF: Final = ("#ifndef GET_CC_REGISTER_LISTS\n\n", "\n#endif // CC_REGISTER_LIST\n")


@storable
class Convention(NamedTuple):
    name: str
    signature: str
    body: str
    # Both are sorted, and leave out the registers of the conventions that it delegates to.
    registers: list[str]
    swift_registers: list[str]


def emit(db: Database, request: Request) -> dict[str, bytes]:
    target_record(db)
    check_registers(db)
    records = [record for record in db.derived("CallingConv") if not record.bit("Custom")]
    conventions = [convention(db, record) for record in records]
    opening, closing = (
        _IF_DEFINED if db.release.has(Instructions.CONVENTIONS_IN_IF_DEFINED) else _IFNDEF
    )
    parts = [banner("Calling Convention Implementation Fragment"), opening]
    parts += [f"{each.signature};\n" for each in conventions]
    parts += [f"\n\n{each.signature} {{\n{each.body}}}\n" for each in conventions]
    parts += [_register_lists(sorted(conventions)), closing]
    return {"": db.spell("".join(parts)).encode("latin-1")}


@query
def convention(db: Database, record: Record) -> Convention:
    signature = _signature(db, record)
    writer = ActionWriter(db)
    body = ""
    plain: set[str] = set()
    swift: set[str] = set()
    for action in listed_records(record, "Actions"):
        code, assigned = writer.write(action)
        body += f"\n{code}"
        # Registers count as Swift's only if the outermost condition is a `CCIfSwift*`.
        is_swift = any(name.startswith("CCIfSwift") for name in action.superclasses())
        (swift if is_swift else plain).update(assigned)
    body += "\n  return true; // CC didn't match.\n"
    return Convention(record.name, signature, body, sorted(plain), sorted(swift))


def _signature(db: Database, record: Record) -> str:
    start = f"{'bool llvm::' if record.bit('Entry') else 'static bool '}{record.name}("
    indent = " " * len(start)
    original = "Type *OrigTy, " if db.release.has(Instructions.ORIGINAL_ARGUMENT_TYPE) else ""
    return f"""{start}unsigned ValNo, MVT ValVT,
{indent}MVT LocVT, CCValAssign::LocInfo LocInfo,
{indent}ISD::ArgFlagsTy ArgFlags, {original}CCState &State)"""


def _register_lists(conventions: list[Convention]) -> str:
    if not conventions:
        return ""
    plain = [_register_list(each.name, each.registers or ["0"]) for each in conventions]
    swift = [
        _register_list(f"{each.name}_Swift", each.swift_registers)
        for each in conventions
        if each.swift_registers
    ]
    heading = "\n// Registers used by Swift.\n" if swift else ""
    return "".join(["\n#else\n\n", *plain, heading, *swift])


def _register_list(name: str, registers: list[str]) -> str:
    return f"const MCRegister {name}_ArgRegs[] = {{ {', '.join(registers)} }};\n"
