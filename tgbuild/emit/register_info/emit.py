"""The four sections of `-gen-register-info`, each in a file of its own or all in one."""

from typing import Final, NamedTuple

from tgbuild.emit.banner import banner
from tgbuild.emit.frames import Frames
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
from tgbuild.releases.capabilities.registers import Registers


class _Section(NamedTuple):
    suffix: str
    guard: str
    title: str


_SECTIONS: Final = [
    _Section("Enums", "GET_REGINFO_ENUM", "Target Register Enum Values"),
    _Section("MCDesc", "GET_REGINFO_MC_DESC", "MC Register Information"),
    _Section("Header", "GET_REGINFO_HEADER", "Register Information Header Fragment"),
    _Section(
        "TargetDesc", "GET_REGINFO_TARGET_DESC", "Target Register and Register Classes Information"
    ),
]


def emit(db: Database, request: Request) -> dict[str, bytes]:
    """The files come in the order in which `-o -` prints them."""
    target = target_record(db).name
    # These go first so that diagnostics come in llvm-tblgen's order.
    check_registers(db)
    index_lanes.ref(db)
    as_literals = request.flag("long-string-literals")
    bodies = {
        "Enums": enums_file(db, target),
        "Header": header_file(db, target),
        "MCDesc": mc_description_file(db, target, as_literals),
        "TargetDesc": target_description_file(db, target),
    }
    if request.flag("register-info-debug"):
        log_register_bank(db)
    if db.release.has(Registers.REGISTER_FILES):
        files = _separate_files(request.output_stem, bodies)
    else:
        files = {"": _single_file(Frames(db), bodies)}
    return {suffix: files[suffix].encode("latin-1") for suffix in sorted(files)}


def _separate_files(stem: str, bodies: dict[str, str]) -> dict[str, str]:
    files = {"": ""}
    for suffix, guard, title in _SECTIONS:
        files[""] += f'#ifdef {guard}\n#undef {guard}\n#include "{stem}{suffix}.inc"\n#endif\n\n'
        files[suffix] = banner(title) + bodies[suffix]
    return files


def _single_file(frames: Frames, bodies: dict[str, str]) -> str:
    return "".join(
        [banner(each.title) + frames.guarded(each.guard, bodies[each.suffix]) for each in _SECTIONS]
    )
