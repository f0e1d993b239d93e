"""Puts the file of `-gen-intrinsic-impl` together."""

from tgbuild.emit.banner import banner
from tgbuild.emit.intrinsics import TITLE
from tgbuild.emit.intrinsics.attribute_switch import attribute_switch
from tgbuild.emit.intrinsics.attribute_tables import attribute_tables
from tgbuild.emit.intrinsics.builtin_tables import builtin_tables
from tgbuild.emit.intrinsics.columns import intrinsic_columns
from tgbuild.emit.intrinsics.lookups import (
    argument_printers,
    function_name_table,
    overload_table,
    target_table,
)
from tgbuild.emit.intrinsics.routines import COMPILERS, Routines
from tgbuild.emit.intrinsics.signatures import signature_tables, type_codes
from tgbuild.emit.request import Request
from tgbuild.model.intrinsics.numbering import target_runs
from tgbuild.records.database import Database
from tgbuild.releases.capabilities.intrinsics import Intrinsics


def emit(db: Database, request: Request) -> dict[str, bytes]:
    routines = Routines(db, request)
    long_literals = request.flag("long-string-literals")
    runs = target_runs(db)
    arguments = [(chunk, run.target) for run in runs for chunk in run.chunks]
    chunks = [ref.load() for ref in intrinsic_columns.map(db, arguments)]
    names = [chunk.names for chunk in chunks]
    parts = [
        banner(TITLE).encode("latin-1"),
        type_codes(db),
        target_table(runs),
        function_name_table(db, names, long_literals),
        overload_table(db, [chunk.overloaded for chunk in chunks]),
        signature_tables(db, [chunk.signatures for chunk in chunks]),
    ]
    attributes = [chunk.attributes for chunk in chunks]
    if db.release.has(Intrinsics.ATTRIBUTES_FROM_TABLES):
        numbered = attribute_tables(db, names, attributes)
        parts += [numbered.text, routines.attribute_getters(numbered)]
    else:
        switch = attribute_switch(db, names, attributes)
        parts += [switch.tables, routines.attribute_switch_head(), switch.cases]
    if db.release.has(Intrinsics.ARGUMENT_PRINTERS):
        parts.append(argument_printers(db, [chunk.printer_cases for chunk in chunks]))
    for at, compiler in enumerate(COMPILERS):
        columns = [chunk.builtins[at] for chunk in chunks]
        tables = builtin_tables(db, compiler, columns, long_literals)
        parts.append(routines.builtin_lookup(compiler, tables))
    return {"": b"".join(parts)}
