"""How a tree differs from its release, in the files that llvm-tblgen compiles in.

Value types, generic opcodes and the number of feature words are read from the tree. Any other
change to a file's tokens delegates the backends that the file can reach.
"""

import os
from typing import Final, NamedTuple

from tgbuild.build.caching.summaries import Reader
from tgbuild.build.llvm_tblgen import tree_files
from tgbuild.build.llvm_tblgen.tree_files import BUILD_LISTS, FEATURES, OPCODE_LIST, VALUE_TYPES
from tgbuild.emit.backends import BACKENDS
from tgbuild.releases.constants import TypeEntry
from tgbuild.releases.fingerprints import KnownFile, fingerprints_of
from tgbuild.releases.release import Release
from tgbuild.syntax.sources import SourceFile

_READ_BY_EMITTERS: Final = {name for each in BACKENDS.values() for name in each.tree_files}


class Change(NamedTuple):
    path: str
    known: KnownFile
    doubt: str  # Why the backends that it reaches are delegated. Empty if tgbuild follows it.


class Fork(NamedTuple):
    """A plain tree is one without changes."""

    has_sources: bool  # An installed LLVM has only the headers, and some trees only .td files.
    compared: dict[str, KnownFile]  # By path, whether or not there is a file.
    changes: list[Change]
    value_types: list[TypeEntry] | None
    generic_opcodes: list[str] | None
    feature_words: int | None


def path_in(root: str, name: str) -> str:
    """Where a file of `llvm/` is, given the include folder."""
    header = name.removeprefix("include/")
    return os.path.join(root, header if header != name else os.path.join(os.pardir, name))


def compare_tree(reader: Reader, root: str, release: Release) -> Fork:
    """`root` is the folder that has LLVM's headers."""
    sources, known_files = reader.sources, fingerprints_of(release.name).files
    lists = [sources.file(path_in(root, name)) for name in BUILD_LISTS]
    built = {name for file in lists if file for name in tree_files.built_files(file.text)}
    fork = Fork(lists[0] is not None, {}, [], None, None, None)
    fork.compared[path_in(root, BUILD_LISTS[0])] = known_files[BUILD_LISTS[0]]
    for name, known in known_files.items():
        if fork.has_sources or name.startswith("include/") or name in _READ_BY_EMITTERS:
            path = path_in(root, name)
            fork.compared[path] = known
            file = sources.file(path)
            if file is None and fork.has_sources:
                fork.changes.append(Change(path, known, "is missing"))
            elif _is_source(name) and os.path.basename(name) not in built:
                fork.changes.append(Change(path, known, "is not in TableGen's CMakeLists.txt"))
            elif file is None and name == OPCODE_LIST:
                _compare_opcode_defs(reader, root, release, known, fork)
            elif file is not None and file.digest.hex() != known.content:
                fork = _with_file(reader, release, name, file, known, fork)
    return fork


def _is_source(name: str) -> bool:
    return name.endswith(".cpp") and name.startswith(("lib/TableGen/", "utils/TableGen/"))


def _with_file(
    reader: Reader, release: Release, name: str, file: SourceFile, known: KnownFile, fork: Fork
) -> Fork:
    before = fork
    is_same = tree_files.token_digest(name, file.text) == known.tokens
    if name == VALUE_TYPES and not is_same:
        from tgbuild.build.llvm_tblgen.tree_value_types import value_types_of

        fork = fork._replace(value_types=value_types_of(reader, file.path, release))
    elif name == OPCODE_LIST and is_same:
        opcodes = tree_files.listed_opcodes(file.text)
        fork = (
            fork if opcodes == release.generic_opcodes else fork._replace(generic_opcodes=opcodes)
        )
    elif name == FEATURES and is_same:
        words = tree_files.feature_words(file.text)
        fork = fork if words == release.feature_words else fork._replace(feature_words=words)
    is_followed = fork != before or name in _READ_BY_EMITTERS
    if not is_same or fork != before:
        fork.changes.append(
            Change(file.path, known, "" if is_followed else f"is not {release.name}'s")
        )
    return fork


def _compare_opcode_defs(
    reader: Reader, root: str, release: Release, known: KnownFile, fork: Fork
) -> None:
    """Without the list, nothing says which number a new generic opcode has."""
    for path in [path_in(root, name) for name in (tree_files.TARGET, tree_files.OPCODE_DEFS)]:
        fork.compared[path] = known
        file = reader.sources.file(path)
        for opcode in tree_files.defined_opcodes(file.text) if file else []:
            if opcode not in release.generic_opcodes:
                doubt = f"adds the generic opcode {opcode}, and there is no TargetOpcodes.def"
                fork.changes.append(Change(path, known, doubt))
