"""The five files of `-gen-register-info`."""

from typing import Final

from tgbuild.emit.register_info.debug import log_register_bank
from tgbuild.emit.register_info.enums import enums_file
from tgbuild.emit.register_info.header import header_file
from tgbuild.emit.register_info.mc_description import mc_description_file
from tgbuild.emit.register_info.target_description import target_description_file
from tgbuild.emit.request import Request
from tgbuild.model.registers.lanes import index_lanes
from tgbuild.model.registers.selection import check_registers
from tgbuild.model.target import target_record
from tgbuild.records.database import Database

_GUARDS: Final = {
    "Enums": "GET_REGINFO_ENUM",
    "MCDesc": "GET_REGINFO_MC_DESC",
    "Header": "GET_REGINFO_HEADER",
    "TargetDesc": "GET_REGINFO_TARGET_DESC",
}


def emit(db: Database, request: Request) -> dict[str, bytes]:
    """The files come in the order in which `-o -` prints them."""
    target = target_record(db).name
    # These go first so that diagnostics come in llvm-tblgen's order.
    check_registers(db)
    index_lanes.ref(db)
    as_literals = request.flag("long-string-literals")
    files = {
        "": _includes(request.output_stem).encode("latin-1"),
        "Enums": enums_file(db, target).encode("latin-1"),
        "Header": header_file(db, target).encode("latin-1"),
        "MCDesc": mc_description_file(db, target, as_literals).encode("latin-1"),
        "TargetDesc": target_description_file(db, target).encode("latin-1"),
    }
    if request.flag("register-info-debug"):
        log_register_bank(db)
    return files


def _includes(stem: str) -> str:
    return "".join(
        [
            f'#ifdef {guard}\n#undef {guard}\n#include "{stem}{suffix}.inc"\n#endif\n\n'
            for suffix, guard in _GUARDS.items()
        ]
    )
