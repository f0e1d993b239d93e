"""The file of `-gen-register-bank`."""

from tgbuild.emit.banner import banner
from tgbuild.emit.letter_case import lower_case
from tgbuild.emit.register_bank.banks import register_bank
from tgbuild.emit.register_bank.render import declarations, definitions
from tgbuild.emit.register_info.names import class_names, mode_names, qualified_class_names
from tgbuild.emit.request import Request
from tgbuild.model.registers.selection import check_registers
from tgbuild.model.target import target_record
from tgbuild.records.database import Database
from tgbuild.records.reporting import note, warning
from tgbuild.records.values import Record


def emit(db: Database, request: Request) -> dict[str, bytes]:
    target = target_record(db).name
    check_registers(db)
    records = db.derived("RegisterBank")
    banks = [register_bank(db, record) for record in records]
    _warn_of_clashes(db, records)
    text = banner("Register Bank Source Fragments") + declarations(target, banks)
    text += definitions(target, banks, class_names(db), qualified_class_names(db), mode_names(db))
    return {"": db.spell(text).encode("latin-1")}


def _warn_of_clashes(db: Database, banks: list[Record]) -> None:
    """MIR names banks and classes alike, in lower case."""
    by_label: dict[str, list[Record]] = {}
    for bank in banks:
        by_label.setdefault(lower_case(bank.string("Name")), []).append(bank)
    for name in class_names(db):
        for bank in by_label.get(lower_case(name), []):
            warning(
                bank,
                "Register bank names should be distinct from register classes "
                "to avoid ambiguous MIR",
            )
            note(bank, "RegisterBank was declared here")
            note(db.find(name), "RegisterClass was declared here")
