"""`-print-detailed-records`: variables, classes and defs, with where each part was written."""

from typing import Final

from tgbuild.records.evaluate.printing import field_text, parameter_texts
from tgbuild.records.evaluate.symbol_table import SymbolTable
from tgbuild.records.shapes import Field
from tgbuild.records.values import Value
from tgbuild.syntax.diagnostics import Location
from tgbuild.syntax.outline import Outline
from tgbuild.syntax.sources import as_text

_RULE: Final = "-" * 20


def emit(symbols: SymbolTable, outline: Outline) -> str:
    lines = [f"DETAILED RECORDS for file {as_text(outline.probed[0])}"]
    lines.extend([_heading(f"Global Variables ({len(symbols.variables)})"), ""])
    lines.extend(
        [f"{name} = {symbols.variables[name].value.text()}" for name in sorted(symbols.variables)]
    )
    lines.append(_heading(f"Classes ({len(symbols.classes)})"))
    for name in sorted(symbols.classes):
        template = symbols.classes[name]
        body = template.body
        lines.append(f"\n{name}  |{outline.file_and_line(body.locations[0])}|")
        places = [parameter.location for parameter in template.parameters]
        lines.extend(_listing("Template args", parameter_texts(template), places, outline))
        parents = [parent.name for parent in body.lineage.parents]
        lines.append(_superclasses(parents, body.lineage.superclass_names()))
        texts = _fields(body.layout.own_fields(), body.values)
        fields = _listing("Fields", texts, body.field_places, outline)
        # llvm-tblgen counts template arguments as fields when it decides on "(none)".
        lines.extend(["  Fields:"] if template.parameters and not body.values else fields)
    lines.append(_heading(f"Records ({len(symbols.defs)})"))
    for record in symbols.defs_by_name():
        trail = [f"|{outline.file_and_line(each)}|" for each in symbols.locations(record)]
        title = record.key or '""'
        lines.append(f"\n{title}  {trail[0]}")
        if len(trail) > 1:
            lines.append(f"  Defm sequence: {' '.join(reversed(trail))}")
        lines.append(_superclasses(record.direct_superclasses(), record.superclasses()))
        texts = _fields(record.fields(), record.field_values())
        lines.extend(_listing("Fields", texts, symbols.field_places[record], outline))
    return "\n".join([*lines, ""])


def _heading(title: str) -> str:
    return f"\n{_RULE} {title} {_RULE}"


def _fields(fields: list[Field], values: list[Value]) -> list[str]:
    return [field_text(fields[slot], value) for slot, value in enumerate(values)]


def _listing(
    title: str, texts: list[str], places: list[Location] | None, outline: Outline
) -> list[str]:
    if not texts or places is None:
        return [f"  {title}: (none)"]
    rows = [f"    {text}  |{outline.file_and_line(places[at])}|" for at, text in enumerate(texts)]
    return [f"  {title}:", *rows]


def _superclasses(direct: list[str], superclasses: list[str]) -> str:
    names = [name if name in direct else f"({name})" for name in superclasses]
    return f"  Superclasses: {' '.join(names) or '(none)'}"
