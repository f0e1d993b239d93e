"""Hashes a value alike in every process, to name the anonymous def of `Class<args>`."""

from tgbuild.records.evaluate.expressions import Instance, Operation, Variable
from tgbuild.records.interning import Compound
from tgbuild.records.values import Dag, Record, Value
from tgbuild.syntax.short_hashes import short_hash


def fingerprint(value: Compound) -> int:
    if value.fingerprint < 0:
        words = [_kind(value), value.type.text]
        for part in value.parts:
            words.append(_word(part))
        value.fingerprint = short_hash("\u0100".join(words))
    return value.fingerprint


def _word(value: Value) -> str:
    if isinstance(value, Compound):
        return f"#{fingerprint(value)}"
    return f"@{value.key}" if isinstance(value, Record) else value.type.text + value.text()


def _kind(value: Compound) -> str:
    if isinstance(value, Dag):
        return f"({value.labels.code}"
    if isinstance(value, Instance):
        return f"<{value.labels.code}"
    if isinstance(value, Operation):
        subject = value.operator.subject
        return f"!{value.code} {'' if subject is None else subject.text}"
    return "$" if isinstance(value, Variable) else "["
