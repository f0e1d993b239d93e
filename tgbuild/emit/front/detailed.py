"""`-print-detailed-records`: variables, classes and defs, with where each part was written."""

from typing import Final

from tgbuild.records.evaluate.printing import field_text, parameter_texts
from tgbuild.records.evaluate.symbol_table import SymbolTable
from tgbuild.records.shapes import Layout, Lineage
from tgbuild.records.values import Value
from tgbuild.syntax.diagnostics import Location
from tgbuild.syntax.outline import Outline
from tgbuild.syntax.sources import as_text

_RULE: Final = "-" * 20


def emit(world: SymbolTable, outline: Outline) -> str:
    lines = [f"DETAILED RECORDS for file {as_text(outline.probed[0])}"]
    lines.extend([_heading(f"Global Variables ({len(world.variables)})"), ""])
    lines.extend(
        [f"{name} = {world.variables[name][0].text()}" for name in sorted(world.variables)]
    )
    lines.append(_heading(f"Classes ({len(world.classes)})"))
    for name in sorted(world.classes):
        template = world.classes[name]
        body = template.body
        lines.append(f"\n{name}  |{outline.file_and_line(body.locations[0])}|")
        places = [parameter.location for parameter in template.parameters]
        lines.extend(_listing("Template args", parameter_texts(template), places, outline))
        lines.append(_superclasses(body.lineage))
        fields = _listing("Fields", _fields(body.layout, body.values), body.field_places, outline)
        # llvm-tblgen counts template arguments as fields when it decides on "(none)".
        lines.extend(["  Fields:"] if template.parameters and not body.values else fields)
    lines.append(_heading(f"Records ({len(world.defs)})"))
    for record in world.defs_by_name():
        trail = [f"|{outline.file_and_line(each)}|" for each in record.locations()]
        title = record.key or '""'
        lines.append(f"\n{title}  {trail[0]}")
        if len(trail) > 1:
            lines.append(f"  Defm sequence: {' '.join(reversed(trail))}")
        lines.append(_superclasses(record.lineage))
        texts = _fields(record.layout, record.all_values())
        lines.extend(_listing("Fields", texts, world.field_places[record], outline))
    return "\n".join([*lines, ""])


def _heading(title: str) -> str:
    return f"\n{_RULE} {title} {_RULE}"


def _fields(layout: Layout, values: list[Value]) -> list[str]:
    return [field_text(layout.fields[slot], value) for slot, value in enumerate(values)]


def _listing(
    title: str, texts: list[str], places: list[Location] | None, outline: Outline
) -> list[str]:
    if not texts or places is None:
        return [f"  {title}: (none)"]
    rows = [f"    {text}  |{outline.file_and_line(places[at])}|" for at, text in enumerate(texts)]
    return [f"  {title}:", *rows]


def _superclasses(lineage: Lineage) -> str:
    direct = [parent.name for parent in lineage.parents]
    names = [name if name in direct else f"({name})" for name in lineage.superclass_names()]
    return f"  Superclasses: {' '.join(names) or '(none)'}"
