"""Puts results on disk, so that no reader takes a part of one for the whole."""

import os
import re
import stat
from typing import Final

from tgbuild.build.arguments import STANDARD_STREAM
from tgbuild.build.console import say
from tgbuild.build.jobs import Job, Pieces, Result
from tgbuild.emit.request import PRINTED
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
    contents = {suffix: result.pieces(suffix, store) for suffix in suffixes}
    say(messages)
    for suffix in suffixes:
        if job.path(suffix) == STANDARD_STREAM:
            _print(contents.pop(suffix))
    # Make knows of the main file only, so that one is last.
    order = sorted(contents, reverse=True)
    write_files({os.path.join(folder, job.path(suffix)): contents[suffix] for suffix in order})


def _print(content: Pieces) -> None:
    try:
        with open(1, "wb", closefd=False) as stream:  # doit replaces `sys.stdout`.
            stream.writelines(content)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise RefusalError(f"error: cannot print: {error.strerror}\n") from None


def write_files(contents: dict[str, Pieces]) -> None:
    """Replace each file at one stroke, and none before the disk has taken all.

    A device, a file with hard links, or one in a folder that cannot be written is written through.
    """
    staged: dict[str, str] = {}
    _sweep([os.path.realpath(path) for path in contents if _can_be_replaced(path)])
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
                _write_through(path, b"".join(content))
    except OSError as error:
        raise RefusalError(f"error: cannot write {as_text(path)}: {error.strerror}\n") from None
    finally:
        for temporary in staged.values():
            discard(temporary)


def touch_stub(job: Job, result: Result, written: list[str]) -> None:
    """Make the stub as new as its sections, for a build that knows only of the stub.

    It goes by their times too, since an earlier call may have been killed before it got here.
    """
    sections = [suffix for suffix in job.section_suffixes() if suffix in result.files]
    time = os.stat(job.output).st_mtime_ns if sections else 0
    if any(each in written or os.stat(job.path(each)).st_mtime_ns > time for each in sections):
        os.utime(job.output)


def backdate(path: str) -> None:
    """Make a file older than any input, so that Make and Ninja build it again."""
    if os.path.isfile(path):
        os.utime(path, (_LONG_AGO, _LONG_AGO))


def _can_be_replaced(path: str) -> bool:
    is_plain = not os.path.exists(path) or (os.path.isfile(path) and os.stat(path).st_nlink == 1)
    folder = os.path.dirname(os.path.realpath(path))
    is_descriptor = path.startswith(("/dev/std", "/dev/fd/", "/proc/"))
    return is_plain and not is_descriptor and os.access(folder, os.R_OK | os.W_OK)


def _stage(path: str, temporary: str, content: Pieces) -> None:
    with open(temporary, "xb") as file:
        file.writelines(content)
    if os.path.exists(path):
        os.chmod(temporary, stat.S_IMODE(os.stat(path).st_mode))


def _sweep(paths: list[str]) -> None:
    """Delete what killed builds left of these files."""
    for folder in set(map(os.path.dirname, paths)):
        for name in [each for each in os.listdir(folder) if each.endswith(".tmp")]:
            found = re.fullmatch(f"(?s)(.*){TEMPORARY_ENDING}", os.path.join(folder, name))
            if found and found[1] in paths and not _is_running(int(found[2])):
                discard(found[0])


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
