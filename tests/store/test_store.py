import dataclasses
import os
import shutil
import subprocess
import sys
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

import pytest

from tgbuild.store.codec import decode, encode, storable
from tgbuild.store.entries import seal, unseal
from tgbuild.store.files import DamageError, Store
from tgbuild.store.locks import Locks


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


def test_a_damaged_blob_is_written_again(tmp_path):
    store = Store(str(tmp_path))
    key = store.put(b"data")
    only_entry(tmp_path).write_bytes(b"damaged")
    assert store.read(key) is None
    assert store.get(store.put(b"data")) == b"data"


def test_a_pipe_in_an_entrys_place_is_a_miss(tmp_path):
    store = Store(str(tmp_path))
    key = store.put(b"data")
    path = only_entry(tmp_path)
    path.unlink()
    os.mkfifo(path)
    assert store.read(key) is None


def test_after_damage_nothing_can_take_a_processs_own_entries(tmp_path):
    store = Store(str(tmp_path))
    earlier = store.put(b"earlier")
    store.distrust()
    assert store.read(earlier) is None
    key = store.put(b"data")
    shutil.rmtree(store.folder)
    assert store.get(key) == b"data"


def test_a_frame_that_unpacks_to_more_than_the_limit_is_refused():
    entry = seal(b"key", bytes(1_000_000))
    assert len(entry) < 1000
    assert unseal(b"key", entry, 999_999) is None
    assert unseal(b"key", entry, 1_000_000) == bytes(1_000_000)


def test_a_lock_whose_holder_never_lets_go_is_not_waited_for_for_ever(tmp_path):
    path, key = str(tmp_path / "lock"), b"k" * 16
    holding = f"from tgbuild.store.locks import Locks; Locks({path!r}).acquire({key!r})"
    command = [sys.executable, "-P", "-c", f"{holding}; print(flush=True); input()"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        locks = Locks(path, patience=0.05)
        assert not locks.attempt(key)
        locks.acquire(key)
        assert holder.poll() is None
        holder.kill()
    assert locks.attempt(key)


def test_a_process_that_waits_leaves_its_core_to_the_one_that_it_waits_for(tmp_path):
    path, key, core = str(tmp_path / "lock"), b"k" * 16, b"c" * 16
    locks = Locks(path)
    locks.core = core
    assert locks.attempt(core)
    holding = f"""
import time
from tgbuild.store.locks import Locks
locks = Locks({path!r})
locks.acquire({key!r})
print(locks.attempt({core!r}), flush=True)
while not locks.attempt({core!r}):
    time.sleep(0.01)
locks.release({core!r})
"""
    with subprocess.Popen([sys.executable, "-Pc", holding], stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline() == b"False\n"
        locks.acquire(key)
        held = set(locks.held)
        locks.release(core)
    assert held == {key, core}
