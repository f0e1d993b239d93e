"""Digests of what llvm-tblgen takes for granted about LLVM's own .td files."""

from collections.abc import Callable
from typing import Final, NamedTuple

from tgbuild.store.files import Store
from tgbuild.store.hashing import code_digest, digest_of
from tgbuild.syntax import lexer, tree
from tgbuild.syntax.diagnostics import TableGenError
from tgbuild.syntax.outline import Outline, Statement
from tgbuild.syntax.parser import Parser
from tgbuild.syntax.segments import PLAIN
from tgbuild.syntax.sources import SourceFile
from tgbuild.syntax.tree import Node

TARGET: Final = "llvm/Target/Target.td"
OPCODES: Final = "llvm/Target/GenericOpcodes.td"
VALUE_TYPES: Final = "llvm/CodeGen/ValueTypes.td"


class Aspect(NamedTuple):
    name: str
    file: str
    extract: Callable[[Node], object]  # What counts of one statement, or None.
    subject: str  # For messages.


class Fingerprint(NamedTuple):
    aspect: Aspect
    path: str
    digest: str


def file_named(files: list[SourceFile], name: str) -> SourceFile | None:
    return next((file for file in files if f"/{file.path}".endswith(f"/{name}")), None)


def record_fingerprints(store: Store, outline: Outline) -> list[Fingerprint]:
    """Those of the files that the input includes. A file with a syntax error has none."""
    aspects = [
        Aspect("opcodes", OPCODES, _def_name, "its generic opcodes"),
        Aspect("pseudos", TARGET, _pseudo_name, "its generic opcodes"),
        Aspect("value types", VALUE_TYPES, _def_tokens, "its value types"),
        Aspect("fields", TARGET, _fields, "the fields of its Target.td classes"),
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
    found = []
    for aspect in aspects:
        file = file_named(list(by_file), aspect.file)
        if file is not None and file not in broken:
            found.append(Fingerprint(aspect, file.path, _digest(store, by_file[file], aspect)))
    return [each for each in found if each.digest]


def _digest(store: Store, statements: list[Statement], aspect: Aspect) -> str:
    """Empty if one has a syntax error."""
    keys = [statement.key for statement in statements]
    slot = digest_of("tree", code_digest("build"), aspect.name, keys)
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
            facts.add(ascii(aspect.extract(node)))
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
