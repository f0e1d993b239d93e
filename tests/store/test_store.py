import dataclasses
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

import pytest

from tgbuild.store.codec import decode, encode, storable
from tgbuild.store.files import DamageError, Store


def only_entry(folder):
    (path,) = Path(folder).glob("tgbuild-1/??/*")
    return path


@pytest.mark.parametrize("payload", [b"small", b"compressed " * 5000])
def test_any_cut_or_flip_is_a_miss(tmp_path, payload):
    store = Store(str(tmp_path))
    key = store.put(payload)
    path = only_entry(tmp_path)
    whole = path.read_bytes()
    assert store.get(key) == payload
    for at in range(len(whole)):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 4]) + whole[at + 1 :]):
            path.write_bytes(damaged)
            assert store.read(key) is None
    with pytest.raises(DamageError):
        store.get(key)


def test_an_entry_under_another_name_is_a_miss(tmp_path):
    store = Store(str(tmp_path))
    store.write(b"\1" * 16, b"answer")
    path = only_entry(tmp_path)
    path.rename(path.with_name("02" * 15))
    assert store.read(b"\1" + b"\2" * 15) is None


def test_an_unwritable_folder_keeps_entries_in_memory(tmp_path):
    (tmp_path / "file").write_text("")
    store = Store(str(tmp_path / "file" / "cache"))
    assert store.locks.attempt(b"k" * 16)
    assert store.get(store.put(b"data")) == b"data"


@storable
class Point(NamedTuple):
    x: int
    rest: list


@storable
@dataclasses.dataclass
class Box:
    content: object


@storable
class Colour(IntEnum):
    RED = 3


def test_values_come_back_with_their_types():
    value = [(1, [2, (3,)]), {4: -(1 << 70), "\u4000": b"\0t"}, Box(Point(1 << 64, [Colour.RED]))]
    assert repr(decode(encode(value))) == repr(value)
