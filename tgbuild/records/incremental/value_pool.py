"""Values as flat arrays, from which one can be decoded without the others.

A pool is `[atoms, offsets, words]`. Value n starts at `words[offsets[n]]` with a tag and the
index of an atom: a string, a number, or a list that describes a compound. A compound goes on with
the number of its parts and their indices. `offsets` and `words` are arrays of 32-bit words.
"""

import sys
from array import array
from typing import Any, Final, final

from tgbuild.records.evaluate.expressions import (
    Instance,
    Operation,
    Variable,
    make_instance,
    make_operation,
    make_variable,
    operator,
)
from tgbuild.records.interning import Compound
from tgbuild.records.state import next_stamp
from tgbuild.records.types import type_named
from tgbuild.records.values import (
    ONE_BIT,
    UNSET,
    Bit,
    Bits,
    Dag,
    Int,
    ListValue,
    Record,
    Str,
    Value,
    make_bit,
    make_bits,
    make_dag,
    make_int,
    make_labels,
    make_list,
    make_str,
    record_named,
)
from tgbuild.store.files import pack, unpack
from tgbuild.syntax.diagnostics import unpack_location

_UNSET: Final = 0
_BIT: Final = 1
_INT: Final = 2
_STRING: Final = 3
_CODE: Final = 4
_RECORD: Final = 5
_BITS: Final = 6
_LIST: Final = 7
_DAG: Final = 8
_VARIABLE: Final = 9
_OPERATION: Final = 10
_INSTANCE: Final = 11
_IS_BIG_ENDIAN: Final = sys.byteorder == "big"


def words_of(numbers: list[int]) -> bytes:
    return array("I", numbers).tobytes()


def word_at(words: bytes, index: int) -> int:
    """Compiled, this is several times faster than indexing an array, which makes an object."""
    at = 4 * index
    if _IS_BIG_ENDIAN:
        return int.from_bytes(words[at : at + 4], "big")
    return words[at] | words[at + 1] << 8 | words[at + 2] << 16 | words[at + 3] << 24


@final
class PoolWriter:
    def __init__(self) -> None:
        self._stamp = next_stamp()
        self._atoms: list[object] = []
        self._described: dict[object, int] = {}
        self._offsets: list[int] = []
        self._words: list[int] = []

    def add(self, value: Value) -> int:
        if value.stamp != self._stamp:
            if isinstance(value, Compound):
                self._add_compound(value)
            else:
                self._add_simple(value)
            value.stamp = self._stamp
            value.index = len(self._offsets) - 1
        return value.index

    def packed(self) -> list[bytes]:
        return [pack(self._atoms), words_of(self._offsets), words_of(self._words)]

    def _add_simple(self, value: Value) -> None:
        if isinstance(value, Record):
            self._start(_RECORD, self._atom(value.key))
        elif isinstance(value, Str):
            self._start(_CODE if value.is_code else _STRING, self._atom(value.value))
        elif isinstance(value, Int):
            self._start(_INT, self._atom(value.value))
        else:
            self._start(_BIT if isinstance(value, Bit) else _UNSET, int(value is ONE_BIT))

    def _add_compound(self, value: Compound) -> None:
        for part in value.parts:
            self.add(part)
        type = value.type.text
        if isinstance(value, Bits):
            self._start(_BITS, 0)
        elif isinstance(value, ListValue):
            self._start(_LIST, self._description(type, value.type.element.text))
        elif isinstance(value, Dag):
            self._start(_DAG, self._description(value.labels, [value.name, value.names]))
        elif isinstance(value, Operation):
            subject = value.operator.subject
            description = (type, value.code, None if subject is None else subject.text)
            self._start(_OPERATION, self._description(description, description))
        elif isinstance(value, Variable):
            self._start(_VARIABLE, self._atom([type, value.is_anonymous]))
        else:
            assert isinstance(value, Instance)
            self._start(_INSTANCE, self._atom([type, value.labels.names, value.location.packed()]))
        words = self._words
        words.append(len(value.parts))
        for part in value.parts:
            words.append(part.index)

    def _start(self, tag: int, atom: int) -> None:
        self._offsets.append(len(self._words))
        self._words.append(tag)
        self._words.append(atom)

    def _atom(self, atom: object) -> int:
        self._atoms.append(atom)
        return len(self._atoms) - 1

    def _description(self, key: object, atom: object) -> int:
        index = self._described.get(key, -1)
        if index < 0:
            index = self._described[key] = self._atom(atom)
        return index


@final
class PoolReader:
    def __init__(self, packed: list[bytes]) -> None:
        atoms, offsets, words = packed
        self._atoms: list[Any] = unpack(atoms)
        self._offsets = offsets
        self._words = words
        self._values: list[Value | None] = [None] * (len(offsets) // 4)

    def value(self, index: int) -> Value:
        value = self._values[index]
        if value is None:
            value = self._values[index] = self._decode(word_at(self._offsets, index))
        return value

    def last(self) -> Value:
        return self.value(len(self._values) - 1)

    def _decode(self, at: int) -> Value:
        words = self._words
        tag, atom = word_at(words, at), word_at(words, at + 1)
        if tag <= _BIT:
            return UNSET if tag == _UNSET else make_bit(atom == 1)
        if tag == _RECORD:
            return record_named(self._atoms[atom])
        if tag == _INT:
            return make_int(self._atoms[atom])
        if tag <= _CODE:
            return make_str(self._atoms[atom], tag == _CODE)
        count = word_at(words, at + 2)
        parts = [self.value(word_at(words, index)) for index in range(at + 3, at + 3 + count)]
        return make_bits(parts) if tag == _BITS else _compound(tag, self._atoms[atom], parts)


def _compound(tag: int, atom: Any, parts: list[Value]) -> Value:
    if tag == _DAG:
        head, names = atom
        return make_dag(parts, make_labels(head, names))
    if tag == _LIST:
        return make_list(parts, type_named(atom))
    if tag == _OPERATION:
        type, code, written = atom
        subject = None if written is None else type_named(written)
        return make_operation(operator(code, subject), type_named(type), parts)
    if tag == _INSTANCE:
        type, names, location = atom
        labels = make_labels(None, names)
        return make_instance(type_named(type), parts, labels, unpack_location(location))
    type, is_anonymous = atom
    name = parts[0]
    assert isinstance(name, Str)
    return make_variable(name, type_named(type), is_anonymous)


def pack_value(value: Value) -> list[bytes]:
    writer = PoolWriter()
    writer.add(value)
    return writer.packed()


def unpack_value(packed: list[bytes]) -> Value:
    return PoolReader(packed).last()
