"""The real llvm-tblgen: choosing one of the tree's release, and running it."""

import os
import re
from typing import final

from tgbuild.build.arguments import STANDARD_STREAM
from tgbuild.build.caching.summaries import Reader
from tgbuild.build.jobs import DELEGATED, STANDARD_INPUT, WHOLE, Job, Reliance, Result
from tgbuild.build.llvm_tblgen.identity import identify
from tgbuild.build.llvm_tblgen.locator import candidates, is_own, signature
from tgbuild.build.settings import setting_names
from tgbuild.emit.request import PRINTED
from tgbuild.store.files import Store
from tgbuild.store.timeline import TIMELINE
from tgbuild.syntax.diagnostics import RefusalError
from tgbuild.syntax.sources import Sources, as_path, as_text


class CrashError(RefusalError):
    """A signal ended llvm-tblgen."""


@final
class Binary:
    def __init__(self, store: Store, path: str, names: list[str]) -> None:
        """`names` are those by which it was looked for."""
        found = signature(names)
        identity = identify(store, path)
        self.path = path
        self.digest = identity.digest
        self.release = identity.release
        self.reliance = Reliance(
            identity.parts, names + identity.parts, f"{found}\n{identity.signature}"
        )

    def run(self, reader: Reader, job: Job) -> Result:
        """A failure is passed on."""
        import subprocess
        import tempfile

        start = TIMELINE.now()
        store, sources, source = reader.store, reader.sources, job.source
        paths = reader.summary(source).paths + job.named_files
        reader.require_readable(job)
        root = sources.file(source.root)
        is_piped = source.root == STANDARD_INPUT or not os.path.isfile(
            os.path.join(sources.folder, job.root)
        )
        with tempfile.TemporaryDirectory(prefix="tgbuild-") as scratch:
            folder, name = os.path.join(scratch, "out"), os.path.basename(job.output)
            os.mkdir(folder)
            mirror = _mirror(sources, paths, os.path.join(scratch, "in"))
            folders = [mirror + each if os.path.isabs(each) else each for each in source.folders]
            words = [
                *job.words,
                *[f"-I={each}" for each in folders],
                *[f"-D{each}" for each in source.macros],
            ]
            words += [
                "-o",
                name if job.output == STANDARD_STREAM else os.path.join(folder, name),
                "--",
            ]
            if is_piped:
                words.append(STANDARD_STREAM if job.root == STANDARD_STREAM else "/dev/stdin")
            else:
                words.append(mirror + job.root if os.path.isabs(job.root) else job.root)
            finished = subprocess.run(
                [self.path, *words],
                cwd=mirror + os.path.realpath(sources.folder),
                input=root.text.encode("latin-1") if is_piped and root else b"",
                capture_output=True,
            )
            messages = finished.stderr.decode("latin-1").replace(as_text(mirror), "")
            if finished.returncode:
                if finished.returncode < 0 or not messages:
                    status = f"ended with status {finished.returncode}"
                    messages += as_text(f"error: {self.path} {status} on {job.root}\n")
                failure = CrashError if finished.returncode < 0 else RefusalError
                raise failure(messages, 0, finished.stdout)
            contents = {
                _suffix(name, each): _read(folder, each) for each in sorted(os.listdir(folder))
            }
        if job.output == STANDARD_STREAM or finished.stdout:
            contents["" if job.output == STANDARD_STREAM else PRINTED] = finished.stdout
        if mirror:
            contents = {
                key: data.replace(os.fsencode(mirror), b"") for key, data in contents.items()
            }
        result = Result({suffix: store.put(data) for suffix, data in contents.items()}, [messages])
        result.contents = {result.files[suffix]: data for suffix, data in contents.items()}
        result.state = DELEGATED
        is_replaced = signature(self.reliance.names) != self.reliance.signature
        result.is_lasting = sources.are_untouched(paths) and not is_replaced
        TIMELINE.add("llvm-tblgen", start, {"action": job.action})
        return result


def _mirror(sources: Sources, paths: list[str], mirror: str) -> str:
    """llvm-tblgen refuses a byte order mark, so if an input has one, copy all without it.

    The result goes before any absolute path. It is empty if no copies are needed.
    """
    files = [file for file in map(sources.file, paths) if file is not None]
    if not any(file.has_mark for file in files):
        return ""
    folder = os.path.realpath(sources.folder)
    os.makedirs(mirror + folder)
    for file in files:
        path = os.path.join(folder, file.path)
        # Each step of `a/../b` has to exist, and none may lead out of the mirror.
        steps = path.split(os.sep)
        for count in range(2, len(steps)):
            os.makedirs(mirror + os.path.normpath(os.sep.join(steps[:count])), exist_ok=True)
        with open(mirror + os.path.normpath(path), "wb") as copy:
            copy.write(file.text.encode("latin-1"))
    return mirror


def _suffix(main: str, name: str) -> str:
    """The usual ending goes without saying."""
    suffix = "" if name == main else name.removeprefix(os.path.splitext(main)[0])
    return (
        suffix.removesuffix(".inc")
        if re.fullmatch(r"\w+\.inc", suffix)
        else suffix and WHOLE + suffix
    )


def _read(folder: str, name: str) -> bytes:
    with open(os.path.join(folder, name), "rb") as file:
        return file.read()


def is_built_from(name: str, headers: str) -> bool:
    """Whether a binary lies in a CMake build of the tree that has this include folder."""
    cache = Sources("").file(os.path.normpath(f"{name}/../../CMakeCache.txt"))
    found = cache and os.sep in name and re.search(r"(?m)^LLVM_SOURCE_DIR:\w+=(.*)", cache.text)
    tree = os.path.dirname(os.path.realpath(headers))
    return bool(found and os.path.realpath(as_path(found[1])) == tree)


def named_binary(store: Store, name: str) -> Binary:
    binary = _first(store, [name], None)
    if binary is None:
        problem = (
            "is not a real llvm-tblgen" if candidates(name) else "is no program that can be run"
        )
        raise RefusalError(as_text(f"error: {setting_names('llvm_tblgen')}: '{name}' {problem}\n"))
    return binary


def binary_on_path(store: Store, release: str) -> Binary | None:
    major = release.partition(".")[0]
    return _first(store, [f"llvm-tblgen-{major}", "llvm-tblgen"], release)


def _first(store: Store, names: list[str], release: str | None) -> Binary | None:
    for path in [path for name in names for path in candidates(name)]:
        binary = None if is_own(path) else Binary(store, path, names)
        if binary is not None and binary.release is not None and release in (None, binary.release):
            return binary
    return None
