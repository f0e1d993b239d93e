"""Digests by which a tree is recognised as a release's, unchanged.

Each release has a `fingerprints.json`, which `pytest --regenerate` writes:

    records   a digest of each aspect of LLVM's .td files that llvm-tblgen has compiled in
    code      a digest of each C++ file that can reach an output, by its path in `llvm/`
"""

import json
from typing import NamedTuple

from tgbuild.store.hashing import package_file


class Fingerprints(NamedTuple):
    records: dict[str, str]
    code: dict[str, str]


def fingerprints_of(release: str) -> Fingerprints:
    path = package_file(f"releases/llvm{release.replace('.', '_')}/fingerprints.json")
    with open(path, "rb") as file:
        return Fingerprints(**json.load(file))
