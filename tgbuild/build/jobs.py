"""One call of a backend, and what it gives."""

import os
import re
import time
from collections.abc import Callable
from typing import Final, NamedTuple, final

from tgbuild.build.arguments import STANDARD_STREAM, ArgumentError, Arguments
from tgbuild.build.settings import NONE, SPLIT, Settings
from tgbuild.emit.backends import (
    DEFAULT_ACTION,
    FILE_OPTIONS,
    PATH_OPTIONS,
    UNKNOWN,
    Sight,
    backend_of,
)
from tgbuild.emit.request import PRINTED, Request
from tgbuild.store.files import Store
from tgbuild.store.hashing import digest_of
from tgbuild.syntax.inputs import Input
from tgbuild.syntax.sources import as_path, as_text

STARTED: Final = time.time_ns()  # Before any input or user's code is read.
STANDARD_INPUT: Final = "<stdin>"
WHOLE: Final = "/"  # Starts the suffix of a side file that has an ending of its own.
_SECTION: Final = "."
_CXX_ENDINGS: Final = (".inc", ".h", ".def", ".gen")

Pieces = list[bytes | memoryview]  # A file's text, which is costly to join if it is large.

# What comparing a native backend with llvm-tblgen found.
AGREES: Final = b"agrees"
DIFFERS: Final = b"differs"

# How an output came to be right.
CURRENT: Final = "current"
RESTORED: Final = "restored"
RAN: Final = "ran"
DELEGATED: Final = "delegated"


@final
class Job:
    def __init__(self, arguments: Arguments, settings: Settings) -> None:
        for macro in arguments.macros:
            if not re.fullmatch("[A-Za-z_][A-Za-z0-9_]*", macro):
                message = f"error: invalid macro name `{macro}` specified on command line"
                raise ArgumentError(macro, message)
        self.action = arguments.action
        self.plugin = arguments.plugin
        # An unknown word may well be the action of another llvm-tblgen.
        is_unnamed = arguments.unknown and self.action == DEFAULT_ACTION
        self.backend = backend = UNKNOWN if is_unnamed else backend_of(self.action)
        self.has_original = not self.plugin and backend.is_llvms  # In llvm-tblgen.
        self.words = arguments.words
        self.option_names = list(arguments.options)
        # Set if there are arguments that only some other llvm-tblgen could know.
        self.complaint = arguments.complaint and as_text(f"error: {arguments.complaint}\n")
        self.root = STANDARD_STREAM if arguments.input is None else arguments.input
        self.source = Input(
            STANDARD_INPUT if self.root == STANDARD_STREAM else self.root,
            arguments.folders,
            arguments.macros,
            not arguments.option("no-warn-on-unused-template-args"),
        )
        self.output = STANDARD_STREAM if arguments.output is None else arguments.output
        self.stem = os.path.splitext(self.output)[0]
        self.suffixes = backend.suffixes
        self.llvm_tblgen = arguments.binary or settings.llvm_tblgen
        self.names_binary = self.llvm_tblgen not in (None, NONE)
        is_file = self.output not in (STANDARD_STREAM, os.devnull)
        self.is_split = is_file and (arguments.layout or settings.layout) == SPLIT
        self.writes_cxx = backend.writes_cxx and self.output.endswith(_CXX_ENDINGS)
        self.declares_sections = arguments.declared is not None
        self.section_count = backend.sections if arguments.declared is None else arguments.declared
        self.request = Request(
            {name: arguments.option(name) for name in backend.options},
            as_text(os.path.basename(self.root)),
            as_text(os.path.basename(self.stem)) if self.suffixes or self.plugin else "",
        )
        place = self.plugin.rpartition(":")[0]
        if place and not place.endswith(".py"):
            self.request.options["origin"] = _origin(place)
        # Files that options name. Of an unknown option, any value may be one.
        self.named_files = [as_path(str(arguments.option(name))) for name in FILE_OPTIONS]
        self.named_files += [word.rpartition("=")[2] for word in arguments.unknown]
        self.named_files = [path for path in self.named_files if path and path[0] != "-"]
        call = (self.action, self.plugin, self.words, self.request.options)
        names = (os.path.basename(self.root), os.path.basename(self.output))
        # The same in a worktree at another path.
        self.portable_key = digest_of(
            call, names, sorted(arguments.macros), self.source.warns_of_unused
        )
        self.key = digest_of(self.source.key, self.portable_key)
        prints_paths = any(arguments.option(name) for name in PATH_OPTIONS)
        self.sight = Sight.BYTES if prints_paths else backend.sight
        for name in backend.tree_files:  # `llvm/` is the parent of an include folder.
            places = [os.path.join(folder, os.pardir, name) for folder in arguments.folders]
            self.named_files += places
            self.request.options[name] = as_text("\0".join(places))

    def path(self, suffix: str) -> str:
        """Where one of the backend's files goes."""
        if suffix == PRINTED:
            return STANDARD_STREAM
        if not suffix or self.output in (STANDARD_STREAM, os.devnull):
            return self.output
        if suffix[0] == WHOLE:
            return self.stem + suffix[1:]
        return f"{self.output if suffix[0] == _SECTION else self.stem}{suffix}.inc"

    def section_suffixes(self) -> list[str]:
        """Of all the section files that there may be."""
        return [section_suffix(number) for number in range(self.section_count * self.is_split)]

    def paths(self) -> list[str]:
        return [self.path(suffix) for suffix in ("", *self.suffixes)]


def section_suffix(number: int) -> str:
    """The first section of `X.inc` is in `X.inc.1.inc`. The CMake module declares these names."""
    return f"{_SECTION}{number + 1}"


def _origin(module: str) -> str:
    """Where a module would be imported from, since two environments may share a cache."""
    from importlib.util import find_spec

    top = module.partition(".")[0]
    spec = find_spec(top) if top.isidentifier() else None
    return "" if spec is None else ascii([spec.origin, *(spec.submodule_search_locations or [])])


class Reliance(NamedTuple):
    """An llvm-tblgen that made or checked a result."""

    files: list[str]  # The program, then the other files that hold its code.
    names: list[str]  # Those by which it was found, and those files.
    signature: str  # Of those.


@final
class Result:
    def __init__(self, files: dict[str, bytes], messages: list[str]) -> None:
        self.files = files  # By suffix, the digest of the blob that holds each.
        self.messages = messages  # For stderr.
        self.consulted: list[str] = []  # Paths that it depends on, beside the input's.
        self.binary: Reliance | None = None
        self.verdict = b""  # A slot: if it says DIFFERS, the result is no longer to be used.
        # The rest is not stored.
        self.state = ""  # RAN or DELEGATED, if something ran just now.
        self.ran: dict[str, int] = {}  # The queries that had to run, and how often.
        self.contents: dict[bytes, bytes] = {}  # Those blobs that are at hand.
        self.pieces_of: Callable[[str], Pieces] | None = None  # For files that are in no blob.
        self.notes: list[str] = []  # Messages that are not to be repeated.
        self.is_lasting = True  # False if an input file changed while llvm-tblgen read it.

    def content(self, suffix: str, store: Store) -> bytes:
        return self.contents.get(self.files[suffix]) or store.get(self.files[suffix])

    def pieces(self, suffix: str, store: Store) -> Pieces:
        return [self.content(suffix, store)] if self.pieces_of is None else self.pieces_of(suffix)
