"""Finds an input's statements, and sums them up for cache keys.

One slot holds the paths that an input last tried. Another, keyed on today's contents of those,
holds its `Summary`. So of all the processes on one state of the files, only those that evaluate
have to find the statements again.
"""

import os
import sys
from typing import TYPE_CHECKING, Final, NamedTuple, final

from tgbuild.build.jobs import Job
from tgbuild.store.files import Store, pack, unpack
from tgbuild.store.hashing import code_digest, digest_of
from tgbuild.syntax.diagnostics import RefusalError
from tgbuild.syntax.inputs import Input
from tgbuild.syntax.sources import Sources, as_text

if TYPE_CHECKING:
    from tgbuild.syntax.outline import Outline

# The limits on nesting keep well within both.
_PYTHON_FRAMES: Final = 200_000
_STACK_BYTES: Final = 64 * 1024 * 1024


class Summary(NamedTuple):
    paths: list[str]  # All that reading the input tries, found or not.
    digests: list[bytes | None]  # Of the file at each.
    state: bytes  # A digest of the input's options, of those paths, and of what is at them.
    statements: bytes  # A digest of the tokens.
    # The same with each token's line and file name. Empty if the text itself causes a message.
    lines: bytes


@final
class Reader:
    def __init__(self, store: Store, sources: Sources) -> None:
        self.store = store
        self.sources = sources
        self._outlines: dict[bytes, Outline] = {}
        self._summaries: dict[bytes, Summary] = {}

    def outline(self, source: Input) -> "Outline":
        if source.key not in self._outlines:
            from tgbuild.store.timeline import TIMELINE
            from tgbuild.syntax.includes import read_outline

            allow_deep_recursion()
            start = TIMELINE.now()
            root = self.sources.file(source.root)
            if root is None:
                problem = f"'{source.root}': {self.sources.failures[source.root]}"
                raise RefusalError(as_text(f"error: Could not open input file {problem}\n"))
            outline = read_outline(self.store, self.sources, root, source.folders, source.macros)
            self._outlines[source.key] = outline
            TIMELINE.add("find statements", start, {"statements": len(outline.statements)})
        return self._outlines[source.key]

    def stored_summary(self, source: Input) -> Summary | None:
        if source.key not in self._summaries:
            paths = self.store.read(_paths_slot(source))
            stored = paths and self.store.read(self._state(source, unpack(paths)))
            if stored:
                self._summaries[source.key] = Summary(*unpack(stored))
        return self._summaries.get(source.key)

    def summary(self, source: Input) -> Summary:
        summary = self.stored_summary(source)
        if summary is None:
            summary = self._summaries[source.key] = self._sum_up(source)
            self.store.write(summary.state, pack(summary))
            if self.store.read(_paths_slot(source)) != pack(summary.paths):
                self.store.write(_paths_slot(source), pack(summary.paths))
        return summary

    def require_readable(self, job: Job) -> None:
        """A file past the limits has no digest, so nothing made from it could be kept current."""
        for path in self.summary(job.source).paths + job.named_files:
            if self.sources.file(path) is None and path in self.sources.refused:
                outline = self.outline(job.source)
                problem = as_text(f"error: cannot read '{path}': {self.sources.failures[path]}\n")
                is_located = path in outline.probed
                raise RefusalError(outline.render(outline.failure) if is_located else problem)

    def _sum_up(self, source: Input) -> Summary:
        from tgbuild.syntax.lines import lines_digest, possible_paths

        outline = self.outline(source)
        paths, statements, lines = outline.probed, outline.digest(), b""
        if outline.failure:
            paths = possible_paths(self.sources, source.root, source.folders)
        elif not outline.messages:
            files = filter(None, map(self.sources.file, paths))
            named = [(os.path.basename(f.path), lines_digest(self.store, f)) for f in files]
            lines = digest_of(statements, named)
        digests = self.sources.digests(paths)
        return Summary(paths, digests, self._state(source, paths), statements, lines)

    def _state(self, source: Input, paths: list[str]) -> bytes:
        return digest_of("summary", code_digest("build"), source.key, self.sources.state(paths))


def _paths_slot(source: Input) -> bytes:
    return digest_of("paths", code_digest("build"), source.key)


def allow_deep_recursion() -> None:
    import resource

    sys.setrecursionlimit(max(sys.getrecursionlimit(), _PYTHON_FRAMES))
    soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
    if 0 <= soft < _STACK_BYTES and not 0 <= hard < _STACK_BYTES:
        resource.setrlimit(resource.RLIMIT_STACK, (_STACK_BYTES, hard))
