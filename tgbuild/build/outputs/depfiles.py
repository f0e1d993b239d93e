"""The rule that tells Make and Ninja when to call again."""

import os
import re
from typing import Final

from tgbuild.build.caching.summaries import Reader
from tgbuild.build.jobs import STANDARD_INPUT, Job, Result
from tgbuild.syntax.diagnostics import RefusalError

_SPECIAL: Final = re.compile(r"[\s#:$;\\]")
_UNNAMEABLE: Final = re.compile(r"[\n\r\t;]|\\$")
_UNFIT_AS_TARGET: Final = re.compile(r"[\n\r\t;%=|*?()[\]\\]")
_BUILD_FILES: Final = ("CMakeCache.txt", "build.ninja")


def depfile_text(job: Job, result: Result, reader: Reader, config: str | None) -> bytes:
    """It is in the syntax that Make and Ninja share. `config` is the file of the settings."""
    sources, probed = reader.sources, reader.summary(job.source).paths
    inputs = [path for path in probed if path != STANDARD_INPUT and sources.file(path) is not None]
    others = [path for path in result.consulted if sources.file(path) is not None]
    others += [*([config] if config else []), *(result.binary.files if result.binary else [])]
    others += _folders(job, inputs, [path for path in probed if sources.file(path) is None])
    listed = sorted(set(map(_resolved, inputs + others)))
    # Without a rule of its own, one of these would stop Make for good once it is removed.
    optional = sorted(set(map(_resolved, others)) - set(map(_resolved, inputs)))
    rules = [f"{_escaped(job.output)}: {' '.join(map(_escaped, listed))}\n"]
    rules += [f"{_escaped(path)}:\n" for path in optional if not _UNFIT_AS_TARGET.search(path)]
    return os.fsencode("".join(rules))


def _resolved(path: str) -> str:
    """Ninja and CMake drop `folder/..` from a path, which leads elsewhere if that is a link."""
    if "/../" not in path or os.path.realpath(os.path.normpath(path)) == os.path.realpath(path):
        return path
    return os.path.join(os.path.realpath(os.path.dirname(path)), os.path.basename(path))


def _folders(job: Job, inputs: list[str], missing: list[str]) -> list[str]:
    """A file that would shadow an include cannot be listed, but the folder that gets it can.

    That does harm where files come and go all the time: in folders that builds write to, and in
    those of the inputs, where editors keep their swap files. The path is absolute, so that it is
    no alias of Ninja's, and ends in `/.`, so that no implicit rule of Make's applies to it.
    """
    folders = set()
    for folder in {os.path.dirname(path) for path in missing}:
        while folder and not os.path.isdir(folder):
            folder = os.path.dirname(folder)
        folders.add(os.path.realpath(folder))
    output = os.path.realpath(os.path.dirname(job.output))
    folders -= {output, os.getcwd(), *map(os.path.realpath, set(map(os.path.dirname, inputs)))}
    build_tree = os.path.join(_build_tree(output, os.path.realpath(job.root)), "")
    return [
        os.path.join(folder, ".")
        for folder in folders
        if not os.path.join(folder, "").startswith(build_tree)
        and not _UNFIT_AS_TARGET.search(folder)
    ]


def _build_tree(output: str, root: str) -> str:
    """The top of the build that holds the output's folder, or else where it leaves the sources."""
    folder = output
    while folder != os.path.dirname(folder):
        if any(os.path.exists(os.path.join(folder, name)) for name in _BUILD_FILES):
            return folder
        folder = os.path.dirname(folder)
    shared = os.path.commonpath([output, root])
    return os.path.join(shared, os.path.relpath(output, shared).split(os.sep)[0])


def _escaped(path: str) -> str:
    if not _SPECIAL.search(path):
        return path
    if _UNNAMEABLE.search(path):
        raise RefusalError(f"error: a depfile cannot name the path {path!a}\n")
    return re.sub(r"(\\*)([ #:])", r"\1\1\\\2", path).replace("$", "$$")
