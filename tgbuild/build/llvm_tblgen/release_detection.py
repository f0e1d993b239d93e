"""Which LLVM release an input belongs to, and whether its tree is a fork.

Generated code has to match the C++ headers of its own tree, so tgbuild's own emitters may be used
only where llvm-tblgen 22.1 would be.
"""

import os
import re
from typing import Final, final

from tgbuild.build.caching.summaries import Reader
from tgbuild.build.llvm_tblgen.record_fingerprints import TARGET, file_named, record_fingerprints
from tgbuild.build.settings import NATIVE_RELEASE
from tgbuild.releases.fingerprints import Fingerprints, fingerprints_of
from tgbuild.store.files import Store, pack, unpack
from tgbuild.store.hashing import digest_of
from tgbuild.syntax.inputs import Input
from tgbuild.syntax.outline import Outline
from tgbuild.syntax.sources import SourceFile, Sources

# From an include folder.
_VERSION_FILES: Final = (
    "../../cmake/Modules/LLVMVersion.cmake",
    "llvm/Config/llvm-config.h",
    "../CMakeLists.txt",  # Before LLVM 19.
)
_SOURCES_SIGN: Final = "../utils/TableGen/CMakeLists.txt"
_VERSION: Final = re.compile(r"(?:set\(|#define )LLVM_VERSION_(MAJOR|MINOR) +([0-9]+)")


@final
class Tree:
    def __init__(self) -> None:
        self.release: str | None = None  # None if nothing says, or if it is an unknown fork.
        self.fork = ""  # In what way it differs from its release.
        self.headers: str | None = None  # The include folder that supplied Target.td.
        self.has_known_sources = False  # It holds TableGen's C++, and that is the release's.
        self.consulted: list[str] = []


def survey(reader: Reader, source: Input) -> Tree:
    """A slot holds the tree's attributes and a digest of the consulted files, for one input."""
    store, sources = reader.store, reader.sources
    slot = digest_of("survey", reader.summary(source).state)
    stored = store.read(slot)
    if stored is not None:
        tree = Tree()
        attributes, contents = unpack(stored)
        vars(tree).update(attributes)
        if contents == sources.state(tree.consulted):
            return tree
    tree = _survey(store, sources, reader.outline(source), source.folders)
    store.write(slot, pack([vars(tree), sources.state(tree.consulted)]))
    return tree


def _survey(store: Store, sources: Sources, outline: Outline, folders: list[str]) -> Tree:
    tree = Tree()
    files = [file for file in map(sources.file, outline.probed) if file is not None]
    target = file_named(files, TARGET)
    tree.headers = target and target.path.removesuffix(TARGET)
    roots = _include_roots(files[1:], folders)
    for path in [os.path.join(root, name) for root in roots for name in _VERSION_FILES]:
        tree.consulted.append(path)
        file = sources.file(path)
        numbers = dict(_VERSION.findall(file.text)) if file else {}
        if len(numbers) == 2:
            tree.release = f"{numbers['MAJOR']}.{numbers['MINOR']}"
            break
    if tree.release not in (None, NATIVE_RELEASE):
        return tree
    known = fingerprints_of(NATIVE_RELEASE)
    tree.fork = _compare_records(store, outline, known) or _compare_code(
        sources, roots, tree, known
    )
    if not tree.fork and target is not None:
        tree.release = NATIVE_RELEASE
    return tree


def _include_roots(files: list[SourceFile], folders: list[str]) -> list[str]:
    """The include folders that supplied LLVM's files, or else all of them."""
    roots = [
        folder
        for folder in [*folders, ""]
        if any(_is_llvm_header(file.path, folder) for file in files)
    ]
    return roots or folders


def _is_llvm_header(path: str, folder: str) -> bool:
    """At the top of a checkout, `llvm/` is the project and not its headers."""
    name = path.removeprefix(os.path.join(folder, "llvm/"))
    return name != path and not name.startswith(("lib/", "include/", "test/"))


def _compare_records(store: Store, outline: Outline, known: Fingerprints) -> str:
    for aspect, path, digest in record_fingerprints(store, outline):
        if digest != known.records[aspect.name]:
            return f"{aspect.subject} are not {NATIVE_RELEASE}'s (see {path})"
    return ""


def _compare_code(sources: Sources, roots: list[str], tree: Tree, known: Fingerprints) -> str:
    """An installed LLVM has only the headers, and some trees have only .td files."""
    for root in roots:
        tree.consulted.append(os.path.join(root, _SOURCES_SIGN))
        has_sources = sources.file(tree.consulted[-1]) is not None
        for name, digest in known.code.items():
            is_header = name.startswith("include/")
            if is_header or has_sources:
                path = os.path.join(root, name[len("include/") :] if is_header else f"../{name}")
                tree.consulted.append(path)
                file = sources.file(path)
                if file.portable_digest().hex() != digest if file else has_sources:
                    subject = "TableGen's C++ sources"
                    return f"{subject} are not {NATIVE_RELEASE}.0's (see {os.path.normpath(path)})"
        tree.has_known_sources |= has_sources
    return ""
