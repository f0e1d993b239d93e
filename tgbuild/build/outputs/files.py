"""Puts results on disk, so that no reader takes a part of one for the whole."""

import os
import re
import stat
import sys
from typing import Final

from tgbuild.build.arguments import STANDARD_STREAM
from tgbuild.build.console import say
from tgbuild.build.jobs import PRINTED, Job, Result
from tgbuild.store.files import TEMPORARY_ENDING, Store, discard, temporary_name
from tgbuild.store.hashing import file_digest
from tgbuild.syntax.diagnostics import RefusalError
from tgbuild.syntax.sources import as_text

_LONG_AGO: Final = 400_000_002  # A time that no other tool gives a file.
_UNFINISHED: Final = b"#error tgbuild was stopped while it wrote this file\n"


def outdated(job: Job, result: Result, folder: str) -> list[str]:
    """The suffixes of the files that do not have the right bytes yet."""
    return [
        suffix
        for suffix, digest in result.files.items()
        if job.path(suffix) == STANDARD_STREAM
        or not _holds(os.path.join(folder, job.path(suffix)), digest)
    ]


def _holds(path: str, digest: bytes) -> bool:
    """A backdated file has to be written again, or what includes it would never be compiled."""
    return file_digest(path) == digest and os.stat(path).st_mtime != _LONG_AGO


def write_outputs(
    store: Store, job: Job, result: Result, folder: str, suffixes: list[str], messages: str
) -> None:
    """Nothing is said or written until all files are at hand."""
    if job.output == os.devnull:
        suffixes = [suffix for suffix in suffixes if suffix == PRINTED]
    contents = {suffix: result.content(suffix, store) for suffix in suffixes}
    say(messages)
    for suffix in suffixes:
        if job.path(suffix) == STANDARD_STREAM:
            sys.stdout.buffer.write(contents.pop(suffix))
    # Make knows of the main file only, so that one is last.
    order = sorted(contents, reverse=True)
    write_files({os.path.join(folder, job.path(suffix)): contents[suffix] for suffix in order})


def write_files(contents: dict[str, bytes]) -> None:
    """Replace each file at one stroke, and none before the disk has taken all.

    A device, a file with hard links, or one in a folder that cannot be written is written through.
    """
    staged: dict[str, str] = {}
    try:
        for path, content in contents.items():
            if _can_be_replaced(path):
                staged[path] = temporary_name(os.path.realpath(path))
                _stage(path, staged[path], content)
        for path, content in contents.items():
            if path in staged:
                os.replace(staged[path], os.path.realpath(path))
                del staged[path]
            else:
                _write_through(path, content)
    except OSError as error:
        raise RefusalError(f"error: cannot write {as_text(path)}: {error.strerror}\n") from None
    finally:
        for temporary in staged.values():
            discard(temporary)


def backdate(path: str) -> None:
    """Make a file older than any input, so that Make and Ninja build it again."""
    if os.path.isfile(path):
        os.utime(path, (_LONG_AGO, _LONG_AGO))


def _can_be_replaced(path: str) -> bool:
    is_plain = not os.path.exists(path) or (os.path.isfile(path) and os.stat(path).st_nlink == 1)
    folder = os.path.dirname(os.path.realpath(path))
    is_descriptor = path.startswith(("/dev/std", "/dev/fd/", "/proc/"))
    return is_plain and not is_descriptor and os.access(folder, os.R_OK | os.W_OK)


def _stage(path: str, temporary: str, content: bytes) -> None:
    _sweep(os.path.realpath(path))
    with open(temporary, "xb") as file:
        file.write(content)
    if os.path.exists(path):
        os.chmod(temporary, stat.S_IMODE(os.stat(path).st_mode))


def _sweep(path: str) -> None:
    """Delete what killed builds left of this file."""
    folder, name = os.path.split(path)
    for other in [each for each in os.listdir(folder) if each.startswith(f"{name}.")]:
        found = other.endswith(".tmp") and re.fullmatch(TEMPORARY_ENDING, other[len(name) :])
        if found and not _is_running(int(found[1])):
            discard(os.path.join(folder, other))


def _is_running(process: int) -> bool:
    try:
        os.kill(process, 0)
    except OSError as error:
        return not isinstance(error, ProcessLookupError)
    return True


def _write_through(path: str, content: bytes) -> None:
    """Until it is whole, a regular file starts with a line that stops the compiler."""
    with open(os.open(path, os.O_WRONLY | os.O_CREAT, 0o666), "wb", buffering=0) as raw:
        if not stat.S_ISREG(os.fstat(raw.fileno()).st_mode):
            _write_all(raw.fileno(), content)
            return
        try:
            _write_all(raw.fileno(), _UNFINISHED + content[len(_UNFINISHED) :])
            raw.truncate(len(content))
            os.pwrite(raw.fileno(), content[: len(_UNFINISHED)], 0)
        except BaseException:
            backdate(path)
            raise


def _write_all(descriptor: int, content: bytes) -> None:
    with open(descriptor, "wb", closefd=False) as file:
        file.write(content)
