"""-gen-x86-fold-tables: for each register form, the form that reads or writes memory instead."""

from tgbuild.emit.request import Request
from tgbuild.emit.x86.folding.entries import TABLES, Entry, found_entry, listed_entry, pointer_class
from tgbuild.emit.x86.folding.exceptions import read_exceptions
from tgbuild.emit.x86.folding.flags import flags_text
from tgbuild.emit.x86.folding.pairing import pairs_of
from tgbuild.emit.x86.folding.survey import survey_forms
from tgbuild.model.opcode_chunks import opcode_chunks
from tgbuild.model.target import target_record
from tgbuild.model.x86.mnemonics import writer_variant
from tgbuild.records.database import Database


def emit(db: Database, request: Request) -> dict[str, bytes]:
    exceptions = read_exceptions(db, request)
    target_record(db)
    chunks = opcode_chunks(db).in_order()
    variant = writer_variant(db, request.number("asmwriternum"))
    surveys = [ref.load() for ref in survey_forms.map(db, [(each, variant) for each in chunks])]
    pointers = pointer_class(db)
    entries = [found_entry(pair, pointers) for pair in pairs_of(surveys, set(exceptions.barred))]
    entries += [listed_entry(db, listed, pointers) for listed in exceptions.entries]
    # A later entry for a register form replaces an earlier one in the same table.
    tables: dict[str, dict[str, Entry]] = {name: {} for name in TABLES}
    for entry in entries:
        if entry is not None:
            tables[entry.table][entry.register_form] = entry
    text = "".join([_render(db, name, table) for name, table in tables.items()])
    return {"": db.spell(text).encode("latin-1")}


def _render(db: Database, name: str, table: dict[str, Entry]) -> str:
    """The rows are in the opcode order of their register forms: pseudos first, each by name."""
    keys = sorted(table) if "".join(table).isascii() else sorted(table, key=db.spell)
    rows = [_row(table[key]) for key in keys if table[key].is_pseudo]
    rows += [_row(table[key]) for key in keys if not table[key].is_pseudo]
    return f"static const X86FoldTableEntry {name}[] = {{\n{''.join(rows)}}};\n\n"


def _row(entry: Entry) -> str:
    flags = entry.broadcast or flags_text(entry.flags)
    return f"  {{X86::{entry.register_form}, X86::{entry.memory_form}, {flags}}},\n"
