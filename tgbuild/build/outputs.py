"""Puts results on disk, so that no reader ever finds a part of one."""

import os
import re
import stat
import sys
from typing import Final

from tgbuild.build.arguments import STANDARD_STREAM
from tgbuild.build.jobs import PRINTED, Job, Result
from tgbuild.store.files import Store, replace_file
from tgbuild.store.hashing import file_digest
from tgbuild.syntax.diagnostics import RefusalError
from tgbuild.syntax.sources import as_text

_SPECIAL: Final = re.compile(r"[\s#:$;\\]")


def outdated(job: Job, result: Result, folder: str) -> list[str]:
    """The suffixes of the files that do not have the right bytes yet."""
    return [
        suffix
        for suffix, digest in result.files.items()
        if job.path(suffix) == STANDARD_STREAM
        or file_digest(os.path.join(folder, job.path(suffix))) != digest
    ]


def write_outputs(
    store: Store, job: Job, result: Result, folder: str, suffixes: list[str], messages: str
) -> None:
    """Nothing is said or written until all files are at hand."""
    if job.output == os.devnull:
        suffixes = [suffix for suffix in suffixes if suffix == PRINTED]
    digests = [result.files[suffix] for suffix in suffixes]
    contents = [result.contents.get(digest) or store.get(digest) for digest in digests]
    say(messages)
    for suffix, content in zip(suffixes, contents, strict=True):
        if job.path(suffix) == STANDARD_STREAM:
            sys.stdout.buffer.write(content)
        else:
            write_file(os.path.join(folder, job.path(suffix)), content)


def write_file(path: str, content: bytes) -> None:
    """Replace a file at one stroke. A link or a device is written through."""
    try:
        status = os.stat(path) if os.path.exists(path) else None
        real = os.path.realpath(path)
        is_plain = status is None or (stat.S_ISREG(status.st_mode) and status.st_nlink == 1)
        if is_plain and not path.startswith("/dev/") and os.access(os.path.dirname(real), os.W_OK):
            replace_file(real, content, None if status is None else stat.S_IMODE(status.st_mode))
        else:
            with open(path, "wb") as file:
                file.write(content)
    except OSError as error:
        raise RefusalError(f"error: cannot write {as_text(path)}: {error.strerror}\n") from None


def depfile_text(target: str, inputs: list[str]) -> bytes:
    """A rule in the syntax that Make and Ninja share."""
    return os.fsencode(f"{_escaped(target)}: {' '.join(map(_escaped, sorted(inputs)))}\n")


def _escaped(path: str) -> str:
    if not _SPECIAL.search(path):
        return path
    if re.search(r"[\n\r\t;]|\\$", path):
        raise RefusalError(f"error: a depfile cannot name the path {path!a}\n")
    return re.sub(r"(\\*)([ #:])", r"\1\1\\\2", path).replace("$", "$$")


def say(text: str) -> None:
    """Send TableGen text to stderr."""
    data = text.encode("latin-1", "replace")
    sys.stderr.flush()
    with open(2, "wb", closefd=False) as stream:
        stream.write(data)


def show(text: str) -> None:
    """Send TableGen text to stdout."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode("latin-1", "replace"))
    sys.stdout.buffer.flush()
