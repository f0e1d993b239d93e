"""What a snapshot keeps of the few classes whose own fields a backend reads."""

from typing import Final

from tgbuild.records.evaluate.pending import Template
from tgbuild.records.values import ListValue, Str, Value

SUMMARISED_BASE: Final = "SearchableTable"

# A class's fields in order, each with its value if that is a string or a list of strings.
ClassFields = dict[str, str | list[str] | None]


def summarise(template: Template) -> ClassFields:
    fields = template.body.layout.own_fields()
    return {field.name: _strings(template.body.values[at]) for at, field in enumerate(fields)}


def _strings(value: Value) -> str | list[str] | None:
    if isinstance(value, ListValue):
        texts = [item.value for item in value.items if isinstance(item, Str)]
        return texts if len(texts) == len(value.items) else None
    return value.value if isinstance(value, Str) else None
