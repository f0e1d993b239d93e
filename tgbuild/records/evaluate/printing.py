"""Records and classes as `-print-records` and `!repr` show them."""

from tgbuild.records.evaluate.pending import Template
from tgbuild.records.shapes import Field
from tgbuild.records.types import Type
from tgbuild.records.values import Record, Str, Value


def declaration_text(name: str, type: Type, value: Value) -> str:
    is_code = isinstance(value, Str) and value.is_code
    return f"{'code' if is_code else type.text} {name} = {value.text()}"


def field_text(field: Field, value: Value) -> str:
    text = declaration_text(field.name, field.type, value)
    return f"field {text}" if field.may_stay_open else text


def _body_text(head: str, superclasses: list[str], fields: list[Field], values: list[Value]) -> str:
    first = [f"{head} {{\t// {' '.join(superclasses)}\n" if superclasses else f"{head} {{\n"]
    second: list[str] = []
    for slot, value in enumerate(values):
        field = fields[slot]
        (first if field.may_stay_open else second).append(f"  {field_text(field, value)};\n")
    return "".join([*first, *second, "}\n"])


def record_text(record: Record) -> str:
    """One def, read through the record API."""
    return _body_text(record.key, record.superclasses(), record.fields(), record.field_values())


def parameter_texts(template: Template) -> list[str]:
    return [
        declaration_text(each.name.value, each.variable.type, each.default)
        for each in template.parameters
    ]


def class_text(template: Template) -> str:
    parameters = f"<{', '.join(parameter_texts(template))}>" if template.parameters else ""
    body = template.body
    superclasses, fields = body.lineage.superclass_names(), body.layout.own_fields()
    return _body_text(template.name + parameters, superclasses, fields, body.values)
