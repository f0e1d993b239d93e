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


def depfile_text(job: Job, result: Result, reader: Reader) -> bytes:
    """It is in the syntax that Make and Ninja share."""
    sources, probed = reader.sources, reader.summary(job.source).paths
    paths = dict.fromkeys(probed + result.consulted)
    inputs = [path for path in paths if path != STANDARD_INPUT and sources.file(path) is not None]
    folders = _folders(job, [path for path in probed if sources.file(path) is None])
    inputs += folders + ([result.binary.path] if result.binary else [])
    rule = f"{_escaped(job.output)}: {' '.join(map(_escaped, sorted(inputs)))}\n"
    # Without a rule of its own, a folder that is removed would stop Make.
    return os.fsencode(rule + "".join(f"{_escaped(folder)}:\n" for folder in sorted(folders)))


def _folders(job: Job, missing: list[str]) -> list[str]:
    """A file that would shadow an include cannot be listed, but the folder that gets it can.

    Those that builds write to are left out, since the output would never be up to date.
    """
    folders = set()
    for folder in {os.path.dirname(path) for path in missing}:
        while folder and not os.path.isdir(folder):
            folder = os.path.dirname(folder)
        folders.add(folder)
    output = os.path.dirname(os.path.abspath(job.output))
    shared = os.path.commonpath([output, os.path.abspath(job.root)])
    build_tree = os.path.join(shared, os.path.relpath(output, shared).split(os.sep)[0], "")
    return [
        folder
        for folder in folders
        if os.path.abspath(folder) not in (output, os.getcwd())
        and not os.path.join(os.path.abspath(folder), "").startswith(build_tree)
        and not _UNFIT_AS_TARGET.search(folder)
    ]


def _escaped(path: str) -> str:
    if not _SPECIAL.search(path):
        return path
    if _UNNAMEABLE.search(path):
        raise RefusalError(f"error: a depfile cannot name the path {path!a}\n")
    return re.sub(r"(\\*)([ #:])", r"\1\1\\\2", path).replace("$", "$$")
