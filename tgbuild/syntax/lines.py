"""Digests a file's tokens and their lines, and finds the files that it may include."""

import os
import re
from typing import Final

from tgbuild.store.files import Store
from tgbuild.store.hashing import code_digest, digest, digest_of
from tgbuild.syntax.lexer import END, INVALID, Lexer
from tgbuild.syntax.sources import SourceFile, Sources, as_path

_INCLUDE: Final = re.compile(r'\binclude(?:\s|//[^\n]*|/\*.*?\*/)*+"([^"\n]*)"', re.DOTALL)


def lines_digest(store: Store, file: SourceFile) -> bytes:
    """A digest of a file's tokens and of the line that each is on."""
    slot = digest_of("lines", code_digest("syntax"), file.digest)
    found = store.read(slot)
    if found is None:
        found = _lines_digest(file)
        store.write(slot, found)
    return found


def _lines_digest(file: SourceFile) -> bytes:
    text = file.text
    lexer = Lexer(text, 0)
    words: list[str] = []
    end = 0
    while lexer.advance() != END:
        if lexer.kind == INVALID:  # It may be in a part that the preprocessor skips.
            return file.digest
        words.append("\n" * text.count("\n", end, lexer.start) + lexer.word)
        end = lexer.position
    return digest("\u0100".join(words).encode())


def include_paths(name: str, folders: list[str]) -> list[str]:
    """Where an include is looked for, in order."""
    return [name, *[os.path.join(folder, name.lstrip("/")) for folder in folders]]


def possible_paths(sources: Sources, root: str, folders: list[str]) -> list[str]:
    """At least every path that reading an input tries, even if our lexer cannot read it."""
    paths = {root: None}
    pending = [root]
    while pending:
        file = sources.file(pending.pop())
        for name in _INCLUDE.findall("" if file is None else file.text):
            for path in include_paths(as_path(name), folders):
                if path not in paths:
                    paths[path] = None
                    pending.append(path)
                if sources.file(path) is not None:
                    break
    return list(paths)
