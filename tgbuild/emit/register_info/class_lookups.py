"""The two methods that look a class up by another class and a sub-register index."""

from tgbuild.emit.c_syntax import smallest_unsigned
from tgbuild.emit.register_info.names import class_names
from tgbuild.engine.queries import query
from tgbuild.model.registers.matching import class_matcher, class_nesting
from tgbuild.model.registers.sub_registers.graph import index_names
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal


@query
def sub_class_lookup(db: Database, target: str) -> str:
    nesting = class_nesting(db)
    names = class_names(db)
    indices = index_names(db).names
    blank = [f"      0,\t// {index}\n" for index in indices]
    rows = []
    for with_index in nesting.with_index:
        cells = list(blank)
        for index, found in with_index.items():
            cells[index] = f"      {found + 1},\t// {indices[index]} -> {names[found]}\n"
        rows.append("".join(cells))
    return _method(f"{target}GenRegisterInfo::getSubClassWithSubReg", names, rows, len(indices))


@query
def sub_register_class_lookup(db: Database, target: str) -> str:
    nesting = class_nesting(db)
    names = class_names(db)
    indices = index_names(db).names
    matcher = class_matcher(db)
    rows = []
    for position, name in enumerate(names):
        start = f"      0,\t// {name}:"
        cells = [start + index for index in indices]
        for index in nesting.with_index[position]:
            match = matcher.match(position, index)
            if match is not None:
                _, found = match
                cells[index] = f"      {found + 1},\t// {name}:{indices[index]} -> {names[found]}"
        cells.append("")
        rows.append("\n".join(cells))
    return _method(f"{target}GenRegisterInfo::getSubRegisterClass", names, rows, len(indices))


def _method(method: str, names: list[str], rows: list[str], index_count: int) -> str:
    """A cell holds one more than the class's enumerator, or 0 for none."""
    if not index_count:
        return ""
    if len(names) > 0xFFFF:
        raise fatal(None, "Too many register classes.")
    parts = [
        f"const TargetRegisterClass *{method}"
        "(const TargetRegisterClass *RC, unsigned Idx) const {\n"
        f"  static const {smallest_unsigned(len(names))} Table[{len(names)}][{index_count}] = {{\n"
    ]
    for name, row in zip(names, rows, strict=True):
        parts.extend([f"    {{\t// {name}\n", row, "    },\n"])
    parts.append(f"""\
  }};
  assert(RC && "Missing regclass");
  if (!Idx) return RC;
  --Idx;
  assert(Idx < {index_count} && "Bad subreg");
  unsigned TV = Table[RC->getID()][Idx];
  return TV ? getRegClass(TV - 1) : nullptr;
}}

""")
    return "".join(parts)
