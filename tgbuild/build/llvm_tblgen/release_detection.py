"""Which LLVM release an input belongs to, and whether its tree is a fork.

Generated code has to match the C++ headers of its own tree, so tgbuild's own emitters may be used
only where llvm-tblgen 22.1 would be.
"""

import os
import re
from collections.abc import Callable
from typing import Final, final

from tgbuild.build.caching.summaries import Reader
from tgbuild.build.settings import NATIVE_RELEASE
from tgbuild.store.files import Store, pack, unpack
from tgbuild.store.hashing import code_digest, digest_of
from tgbuild.syntax import lexer, tree
from tgbuild.syntax.diagnostics import TableGenError
from tgbuild.syntax.inputs import Input
from tgbuild.syntax.outline import Outline, Statement
from tgbuild.syntax.parser import Parser
from tgbuild.syntax.segments import PLAIN
from tgbuild.syntax.sources import SourceFile, Sources
from tgbuild.syntax.tree import Node

_TARGET: Final = "llvm/Target/Target.td"
_OPCODES: Final = "llvm/Target/GenericOpcodes.td"
_VALUE_TYPES: Final = "llvm/CodeGen/ValueTypes.td"
_OPCODE_LIST: Final = "llvm/Support/TargetOpcodes.def"
# From an include folder.
_VERSION_FILES: Final = (
    "../../cmake/Modules/LLVMVersion.cmake",
    "llvm/Config/llvm-config.h",
    "../CMakeLists.txt",  # Before LLVM 19.
)
_SOURCE_FOLDERS: Final = ("../lib/TableGen", "../utils/TableGen")
_VERSION: Final = re.compile(r"(?:set\(|#define )LLVM_VERSION_(MAJOR|MINOR) +([0-9]+)")

# Digests of 22.1's, as the functions below make them.
_KNOWN: Final = {
    "fields": "3c11bc25b702927b93ee221b507dd919",
    "pseudos": "97463ff3a68c957878b1cee1da2a364f",
    "opcodes": "d79c76ecec3896e82312e8b445bcfdf8",
    "value types": "0e93b9158a9e3a6c89138447f3820cf4",
    "opcode list": "f482277224ee9516fe7fb4614fc30f28",
    "sources": "fbad8294907d51b2737a29924dbef9e2",
}


@final
class Tree:
    def __init__(self) -> None:
        self.release: str | None = None  # None if nothing says, or if it is an unknown fork.
        self.fork = ""  # In what way it differs from its release.
        self.consulted: list[str] = []


def survey(reader: Reader, source: Input) -> Tree:
    """A slot holds `[release, fork, consulted, a digest of those]` for one state of the input."""
    store, sources = reader.store, reader.sources
    slot = digest_of("survey", reader.summary(source).state)
    stored = store.read(slot)
    if stored is not None:
        result = Tree()
        result.release, result.fork, result.consulted, contents = unpack(stored)
        if contents == sources.state(result.consulted):
            return result
    result = _survey(store, sources, reader.outline(source), source.folders)
    contents = sources.state(result.consulted)
    store.write(slot, pack([result.release, result.fork, result.consulted, contents]))
    return result


def _survey(store: Store, sources: Sources, outline: Outline, folders: list[str]) -> Tree:
    result = Tree()
    files = [file for file in map(sources.file, outline.probed) if file is not None]
    roots = _include_roots(files[1:], folders)
    for path in [os.path.join(root, name) for root in roots for name in _VERSION_FILES]:
        result.consulted.append(path)
        file = sources.file(path)
        numbers = dict(_VERSION.findall(file.text)) if file else {}
        if len(numbers) == 2:
            result.release = f"{numbers['MAJOR']}.{numbers['MINOR']}"
            break
    if result.release not in (None, NATIVE_RELEASE):
        return result
    result.fork = _compare_records(store, outline, files) or _compare_code(sources, roots, result)
    if not result.fork and _named(files, _TARGET) is not None:
        result.release = NATIVE_RELEASE
    return result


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


def _named(files: list[SourceFile], name: str) -> SourceFile | None:
    return next((file for file in files if f"/{file.path}".endswith(f"/{name}")), None)


def _compare_records(store: Store, outline: Outline, files: list[SourceFile]) -> str:
    checks: list[tuple[str, str, Callable[[Node], object], str]] = [
        (_OPCODES, "opcodes", _def_name, "its generic opcodes"),
        (_TARGET, "pseudos", _pseudo_name, "its generic opcodes"),
        (_VALUE_TYPES, "value types", _def_tokens, "its value types"),
        (_TARGET, "fields", _fields, "the fields of its Target.td classes"),
    ]
    # A file that is cut short or swallowed by an open brace has an error for evaluation to report.
    broken: set[SourceFile] = set()
    inclusion = outline.end.inclusion if outline.failure else None
    while inclusion is not None:
        broken.add(inclusion.file)
        inclusion = inclusion.parent
    by_file: dict[SourceFile, list[Statement]] = {}
    for statement in outline.statements:
        spans = statement.spans
        by_file.setdefault(spans[0].inclusion.file, []).append(statement)
        if len(spans) > 1 and len({span.inclusion.file for span in spans}) > 1:
            broken.update(span.inclusion.file for span in spans)
    for name, aspect, extract, subject in checks:
        file = _named(files, name)
        if file is not None and file not in broken:
            found = _digest_of_statements(store, by_file.get(file, []), aspect, extract)
            if found not in ("", _KNOWN[aspect]):
                return f"{subject} are not {NATIVE_RELEASE}'s (see {file.path})"
    return ""


def _digest_of_statements(
    store: Store, statements: list[Statement], aspect: str, extract: Callable[[Node], object]
) -> str:
    """Empty if one has a syntax error."""
    keys = [statement.key for statement in statements]
    slot = digest_of("tree", code_digest("build"), aspect, keys)
    stored = store.read(slot)
    if stored is not None:
        return stored.decode()
    parser = Parser(store)
    facts = set()
    for statement in statements:
        if statement.role == PLAIN:
            try:
                node = parser.parse(statement)
            except TableGenError:
                return ""
            while node.kind == tree.LET:
                node = node.children[-1]
            facts.add(ascii(extract(node)))
    found = digest_of(sorted(facts - {ascii(None)})).hex()
    store.write(slot, found.encode())
    return found


def _def_name(node: Node) -> object:
    return node.children[0].leftmost().word if node.kind == tree.DEF else None


def _pseudo_name(node: Node) -> object:
    parents = node.child(tree.PARENTS)
    is_pseudo = parents is not None and "Instruction" in parents.children[0].children[0].word
    return _def_name(node) if is_pseudo else None


def _def_tokens(node: Node) -> object:
    return None if node.kind == tree.CLASS else _words(node)


def _fields(node: Node) -> object:
    members = node.children[-1].children if node.kind == tree.CLASS else []
    names = [each.child(lexer.ID) for each in members if each.kind == tree.DECLARATION]
    return (node.children[0].word, sorted(name.word for name in names if name)) if names else None


def _words(node: Node) -> list[str]:
    return [node.word] if node.word else [word for each in node.children for word in _words(each)]


def _compare_code(sources: Sources, roots: list[str], result: Tree) -> str:
    for root in roots:
        path = os.path.join(root, _OPCODE_LIST)
        result.consulted.append(path)
        listing = sources.file(path)
        if listing is not None and _opcode_digest(listing.text) != _KNOWN["opcode list"]:
            return f"its generic opcodes are not {NATIVE_RELEASE}'s (see {path})"
        result.consulted.append(os.path.join(root, _SOURCE_FOLDERS[1], "CMakeLists.txt"))
        if sources.file(result.consulted[-1]) is not None:
            names = _source_names(os.path.join(sources.folder, root))
            paths = [os.path.join(root, name) for name in names]
            result.consulted.extend(paths)
            if _source_digest(names, [sources.file(each) for each in paths]) != _KNOWN["sources"]:
                return f"TableGen's C++ sources are not {NATIVE_RELEASE}.0's"
    return ""


def _opcode_digest(text: str) -> str:
    return digest_of(re.findall(r"(?m)^\s*HANDLE_TARGET_OPCODE\((\w+)", text)).hex()


def _source_names(root: str) -> list[str]:
    return sorted(
        os.path.join(start, os.path.relpath(os.path.join(folder, name), os.path.join(root, start)))
        for start in _SOURCE_FOLDERS
        for folder, _, names in os.walk(os.path.join(root, start))
        for name in names
        if name.endswith((".cpp", ".h", ".def"))
    )


def _source_digest(names: list[str], files: list[SourceFile | None]) -> str:
    return digest_of(
        names, [None if file is None else file.portable_digest() for file in files]
    ).hex()
