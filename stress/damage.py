"""Damages a cache and the outputs, between builds and during them."""

import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from comparison import check_tblgen
from trees import Call, Expected, Tree

from tgbuild.store.files import Store
from tgbuild.store.upkeep import cache_files

_CROWD = 17


def _truncate(path: Path, others: list[Path], random: Random) -> None:
    os.truncate(path, random.randrange(path.stat().st_size + 1) // random.choice([1, 1000]))


def _flip(path: Path, others: list[Path], random: Random) -> None:
    status, content = path.stat(), bytearray(path.read_bytes() or b"\0")
    content[random.randrange(len(content))] ^= 1 << random.randrange(8)
    path.write_bytes(content)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


def _delete(path: Path, others: list[Path], random: Random) -> None:
    path.unlink()


def _swap(path: Path, others: list[Path], random: Random) -> None:
    other = random.choice(others)
    path.write_bytes(other.read_bytes() if other.is_file() else random.randbytes(100))


def _replace(path: Path, others: list[Path], random: Random) -> None:
    path.unlink()
    if random.random() < 0.5:
        os.mkfifo(path)
    else:
        path.symlink_to(random.choice(["/dev/zero", "nowhere", "."]))


_HARMS: list[Callable[[Path, list[Path], Random], None]] = [_truncate, _flip, _delete, _swap]


def damage(tree: Tree, expected: dict[Call, Expected], random: Random) -> Iterator[str]:
    """The entries that were used last are the ones that the next build needs."""
    store = Store(str(tree.cache))
    if not cache_files(store):
        return
    entries = [Path(each.path) for each in cache_files(store)][-random.choice([50, 500, 10**6]) :]
    count = max(1, int(len(entries) * random.choice([0, 0.02, 0.1, 0.5, 1])))
    harms = random.sample([*_HARMS, _replace], random.choice([1, 1, 5]))
    for path in random.sample(entries, count):
        random.choice(harms)(path, entries, random)
    outputs = [tree.folder / path for call in tree.calls for path in call.paths]
    others = [*outputs, Path(store.usage_path), Path(store.folder, "lock")]
    for path in random.sample(others, random.choice([0, 3, len(others)])):
        if path.is_file():
            random.choice(_HARMS)(path, entries, random)
    if random.random() < 0.1:
        shutil.rmtree(random.choice(entries).parent)
    yield f"{', '.join(harm.__name__[1:] for harm in harms)} of {count} entries"


def crowd(tree: Tree, expected: dict[Call, Expected], random: Random) -> Iterator[str]:
    """Many calls at once, with a limit that each of them exceeds, and a user who prunes."""
    yield f"{_CROWD} processes while the cache is pruned"
    calls = random.choices(tree.calls, k=_CROWD)
    tree.environment["TGBUILD_CACHE_SIZE"] = random.choice(["100K", "2M", "5G"])
    with ThreadPoolExecutor(_CROWD) as pool:
        checks = [check_tblgen(tree, c, expected[c], f"crowd{n}") for n, c in enumerate(calls)]
        futures = [pool.submit(list, check) for check in checks]
        while not all(future.done() for future in futures):
            words = random.choice([["clear"], ["check"], ["prune", "--size=1M"], ["stats"]])
            command = ["tgbuild", "cache", *words]
            upkeep = subprocess.run(
                command, cwd=tree.folder, env=tree.environment, capture_output=True, text=True
            )
            if upkeep.returncode:
                yield f"{' '.join(command)} says {upkeep.stderr}"
    del tree.environment["TGBUILD_CACHE_SIZE"]
    for future in futures:
        yield from map(str, future.result())
