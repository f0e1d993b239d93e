"""Chooses the form of the disassembler. As in llvm-tblgen, that goes by the target's name."""

from tgbuild.emit.banner import banner
from tgbuild.emit.disassembler.placement import IN_ALL_MODES, IN_DEFAULT_MODE, IN_MODES_OF_NAMESPACE
from tgbuild.emit.disassembler.tables import decoder_tables
from tgbuild.emit.disassembler.webassembly import webassembly_tables
from tgbuild.emit.request import DelegationError, Request
from tgbuild.model.target import target_record
from tgbuild.records.database import Database


def emit(db: Database, request: Request) -> dict[str, bytes]:
    level = request.text("suppress-per-hwmode-duplicates") or IN_ALL_MODES
    if level not in (IN_ALL_MODES, IN_MODES_OF_NAMESPACE, IN_DEFAULT_MODE):
        raise DelegationError(f"tgbuild does not know the level of suppression '{level}'")
    target = target_record(db).name
    if target == "X86":
        # Imported here, so that other targets do not pay for building its tables.
        from tgbuild.emit.x86.disassembler import disassembler_text

        return {"": disassembler_text(db, request).encode("latin-1")}
    text = banner(f" * {target} Disassembler")
    text += (
        webassembly_tables(db) if target == "WebAssembly" else decoder_tables(db, request, level)
    )
    return {"": db.spell(text).encode("latin-1")}
