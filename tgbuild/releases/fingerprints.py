"""Digests by which a tree is recognised as a release's, and a fork's changes are found.

Each release has a `fingerprints.json` with the fields of `Fingerprints`. `pytest --regenerate`
writes it.
"""

import json
from typing import Final, NamedTuple

from tgbuild.store.hashing import package_file

EVERYTHING: Final = "*"  # In place of a list of actions: even the evaluation of records.


class KnownFile(NamedTuple):
    content: str  # A digest of its bytes, which spares lexing a file that has not changed.
    tokens: str  # A digest of its tokens, less any list that tgbuild reads from the tree.
    reach: str  # The actions whose output it can change, between spaces.

    def reaches(self, action: str) -> bool:
        return self.reach == EVERYTHING or action in self.reach.split()


class Fingerprints(NamedTuple):
    names: list[str]  # Of the classes and fields in Target.td.
    files: dict[str, KnownFile]  # All that llvm-tblgen compiles in, by path in `llvm/`.


def fingerprints_name(release: str) -> str:
    return f"releases/llvm{release.replace('.', '_')}/fingerprints.json"


def fingerprints_of(release: str) -> Fingerprints:
    with open(package_file(fingerprints_name(release)), "rb") as file:
        stored = json.load(file)
    files = {name: KnownFile(*each) for name, each in stored["files"].items()}
    return Fingerprints(stored["names"].split(), files)
