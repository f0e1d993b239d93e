"""The tables that lead from the name of a compiler's builtin to an intrinsic.

Each target's builtins are sorted by name, and stored without the prefix that all of them share.
"""

from typing import NamedTuple

from tgbuild.emit.intrinsics.columns import BuiltinColumn
from tgbuild.emit.string_table import OffsetTable
from tgbuild.engine.queries import Ref, query
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.store.codec import storable


@storable
class BuiltinTables(NamedTuple):
    strings: str
    entries: str  # A table for each target. Empty if there is no builtin.
    target_rows: str
    general_prefix: str | None  # That of the target-independent builtins, if there are any.


@query
def builtin_tables(
    db: Database, compiler: str, columns: list[Ref[BuiltinColumn]], long_literals: bool
) -> BuiltinTables:
    by_target: dict[str, dict[str, str]] = {}
    for column in columns:
        target, builtins, enum_names = column.load()
        for at, builtin in enumerate(builtins):
            name = enum_names[at]
            if by_target.setdefault(target, {}).setdefault(builtin, name) != name:
                problem = f"Intrinsic 'int_{name}': duplicate {compiler} builtin name!"
                raise fatal(db.find(f"int_{name}"), problem)
    return render_builtins(db, by_target, long_literals)


def render_builtins(
    db: Database, by_target: dict[str, dict[str, str]], long_literals: bool
) -> BuiltinTables:
    """For each target, the enumerator of each builtin is given."""
    strings = OffsetTable(db.release)
    tables: list[str] = []
    prefixes: dict[str, str] = {}
    for target in sorted(by_target):
        enum_names = by_target[target]
        builtins = sorted(enum_names)
        prefix = prefixes[target] = _shared_prefix(builtins[0], builtins[-1])
        rows = [
            f"    {{{enum_names[builtin]}, {strings.add(builtin[len(prefix) :])}}}, // {builtin}\n"
            for builtin in builtins
        ]
        tables.append(_entry_table(target, rows))
    target_rows = [
        f'    {{"{target}", {target}Names, "{prefix}"}},\n'
        for target, prefix in prefixes.items()
        if target
    ]
    definition = strings.definition("BuiltinNames", long_literals)
    return BuiltinTables(definition, "".join(tables), "".join(target_rows), prefixes.get(""))


def _shared_prefix(first: str, last: str) -> str:
    """All names that sort between the two share it too."""
    length = 0
    while length < len(first) and first[length] == last[length]:
        length += 1
    return first[:length]


def _entry_table(target: str, rows: list[str]) -> str:
    title = f"Builtins for {target}" if target else "Target independent builtins"
    return f"""\
  // {title}.
  static constexpr BuiltinEntry {target}Names[] = {{
{"".join(rows)}  }}; // {target}Names

"""
