"""`-dump-json`: every def, on one line, with sorted keys."""

import json
import re
from typing import Final

from tgbuild.records.evaluate.expressions import BIT_OF, Operation, Variable
from tgbuild.records.evaluate.symbol_table import SymbolTable
from tgbuild.records.values import UNSET, Bit, Bits, Dag, Int, ListValue, Record, Str, Value
from tgbuild.syntax.outline import Outline

# LLVM has no short escapes for these two.
_SHORT_ESCAPE: Final = re.compile(r"\\.")
_LONG_ESCAPES: Final = {"\\b": "\\u0008", "\\f": "\\u000c"}


def emit(symbols: SymbolTable, outline: Outline) -> str:
    instances: dict[str, list[str]] = {name: [] for name in symbols.classes}
    members = {"!tablegen_json_version": "1"}
    known: dict[Value, object] = {}
    for record in symbols.defs_by_name():
        fields = record.fields()
        superclasses = record.superclasses()
        for name in superclasses:
            instances[name].append(record.key)
        entry: dict[str, object] = {
            "!anonymous": record.is_anonymous,
            "!fields": [field.name for field in fields if field.may_stay_open],
            "!locs": [outline.file_and_line(each) for each in symbols.locations(record)],
            "!name": record.key,
            "!superclasses": superclasses,
        }
        for slot, value in enumerate(record.field_values()):
            entry[fields[slot].name] = _plain(value, known)
        members[record.key] = _dumps(entry)
    members["!instanceof"] = _dumps(instances)
    return "{" + ",".join([f"{_dumps(name)}:{members[name]}" for name in sorted(members)]) + "}\n"


def _dumps(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    if "\\b" in text or "\\f" in text:
        text = _SHORT_ESCAPE.sub(lambda match: _LONG_ESCAPES.get(match[0], match[0]), text)
    if text.isascii():
        return text
    return text.encode("latin-1").decode("utf-8", "replace").encode().decode("latin-1")


def _plain(value: Value, known: dict[Value, object]) -> object:
    if isinstance(value, Int | Bit | Str):
        return value.value
    if value is UNSET:
        return None
    if value not in known:
        if isinstance(value, Bits | ListValue):
            known[value] = [_plain(part, known) for part in value.parts]
        else:
            known[value] = {"printable": value.text(), **_description(value, known)}
    return known[value]


def _description(value: Value, known: dict[Value, object]) -> dict[str, object]:
    if isinstance(value, Record):
        return {"kind": "def", "def": value.key}
    if isinstance(value, Variable) and not value.is_anonymous:
        return {"kind": "var", "var": value.text()}
    if isinstance(value, Operation) and value.code == BIT_OF:
        source, index = value.parts
        if isinstance(source, Variable):
            return {"kind": "varbit", "var": source.text(), "index": _plain(index, known)}
    if not isinstance(value, Dag):
        return {"kind": "complex"}
    args = [[_plain(arg, known), value.names[at]] for at, arg in enumerate(value.args)]
    dag: dict[str, object] = {
        "kind": "dag",
        "operator": _plain(value.operator, known),
        "args": args,
    }
    if value.name is not None:
        dag["name"] = value.name
    return dag
