"""An input's statements and the paths that it tries, which is all that a cache key needs."""

import os
from typing import final

from tgbuild.build.jobs import Job
from tgbuild.store.files import Store
from tgbuild.store.hashing import digest_of
from tgbuild.store.timeline import TIMELINE
from tgbuild.syntax.diagnostics import RefusalError
from tgbuild.syntax.inputs import Input
from tgbuild.syntax.lines import lines_digest, possible_paths
from tgbuild.syntax.outline import Outline, read_outline
from tgbuild.syntax.sources import Sources, as_text


@final
class Reader:
    def __init__(self, store: Store, sources: Sources) -> None:
        self.store = store
        self.sources = sources
        self._outlines: dict[bytes, Outline] = {}
        self._tokens: dict[tuple[bytes, bool], bytes] = {}

    def outline(self, source: Input) -> Outline:
        if source.key not in self._outlines:
            start = TIMELINE.now()
            root = self.sources.file(source.root)
            if root is None:
                problem = f"'{source.root}': {self.sources.failures[source.root]}"
                raise RefusalError(as_text(f"error: Could not open input file {problem}\n"))
            outline = read_outline(self.store, self.sources, root, source.folders, source.macros)
            self._outlines[source.key] = outline
            TIMELINE.add("find statements", start, {"statements": len(outline.statements)})
        return self._outlines[source.key]

    def paths(self, source: Input) -> list[str]:
        """All paths that reading the input tries."""
        outline = self.outline(source)
        if outline.failure:
            return possible_paths(self.sources, source.root, source.folders)
        return outline.probed

    def require_readable(self, job: Job) -> None:
        """A file past the limits has no digest, so nothing made from it could be kept current."""
        outline = self.outline(job.source)
        for path in self.paths(job.source) + job.named_files:
            if self.sources.file(path) is None and path in self.sources.refused:
                problem = f"error: cannot read '{path}': {self.sources.failures[path]}\n"
                is_located = path in outline.probed
                raise RefusalError(
                    outline.render(outline.failure) if is_located else as_text(problem)
                )

    def tokens(self, source: Input, by_line: bool) -> bytes:
        """A digest of an input's statements, and if asked of each token's line and file name."""
        if (source.key, by_line) not in self._tokens:
            outline = self.outline(source)
            files = filter(None, map(self.sources.file, outline.probed if by_line else []))
            lines = [(os.path.basename(f.path), lines_digest(self.store, f)) for f in files]
            self._tokens[source.key, by_line] = digest_of(outline.digest(), lines)
        return self._tokens[source.key, by_line]
