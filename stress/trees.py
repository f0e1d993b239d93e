"""A scratch copy of a target, the calls that build it, and what llvm-tblgen makes of them."""

import contextlib
import hashlib
import json
import os
import re
import resource
import shutil
import signal
import subprocess
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from split_outputs import code_of

from tgbuild.build.project.config import Config
from tgbuild.build.project.scaffold import config_of_sources

REPOSITORY = Path(__file__).resolve().parent.parent
REFERENCE = "llvm-tblgen-22"
HUNG = -1000  # In place of an exit status.
_MEMORY = 4 << 30
_DEADLOCK_SECONDS = 240
# Where a target's intrinsics are not under its own name.
_INTRINSICS = {"NVPTX": "NVVM"}


@dataclass(frozen=True)
class Call:
    """One run of a backend. Paths are relative to the tree."""

    action: str
    words: tuple[str, ...]  # The action and its options.
    root: str
    folders: tuple[str, ...]
    paths: tuple[str, ...]  # What `tgbuild build` writes for it, the main file first.

    @property
    def name(self) -> str:
        return os.path.basename(self.paths[0])

    def arguments(self, base: Path = Path()) -> list[str]:
        """All but the output, with `base` before each path."""
        return [*self.words, *[f"-I{base / each}" for each in self.folders], str(base / self.root)]


@dataclass(frozen=True)
class Finished:
    status: int  # Negative after a signal, or HUNG.
    messages: str


@dataclass(frozen=True)
class Expected(Finished):
    files: Mapping[str, str] = field(default_factory=dict)  # Digests, by base name.
    anonymous: tuple[int, ...] = ()  # The numbers of the anonymous defs that the files name.


def digest(content: bytes) -> str:
    return hashlib.sha1(content, usedforsecurity=False).hexdigest()


def run(
    command: Sequence[str], folder: Path, environment: Mapping[str, str], seconds: int
) -> Finished:
    """An edit can make a program loop or grow for ever, so CPU seconds and memory are capped."""
    with subprocess.Popen(
        command,
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        process_group=0,
    ) as process:
        with contextlib.suppress(ProcessLookupError):
            resource.prlimit(process.pid, resource.RLIMIT_AS, (_MEMORY, _MEMORY))
            resource.prlimit(process.pid, resource.RLIMIT_CPU, (seconds, seconds))
        try:
            said = process.communicate(timeout=_DEADLOCK_SECONDS + seconds)[1]
        except subprocess.TimeoutExpired:
            return Finished(HUNG, "")
        finally:
            if process.returncode is None:
                os.killpg(process.pid, signal.SIGKILL)
    status = HUNG if process.returncode == -signal.SIGKILL else process.returncode
    return Finished(status, said.decode("latin-1"))


class Tree:
    """A folder with a tgbuild.toml. Outputs of a user's own backend are not among its calls."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.cache = self.folder / "cache"
        self.reference = REFERENCE
        self.is_split = False
        self.is_strict = False  # Nothing may be delegated, and errors have to be llvm-tblgen's.
        jobs = [each.job for each in Config(str(self.folder / "tgbuild.toml")).outputs()]
        self.calls = [
            Call(job.action, (*job.words,), job.root, (*job.source.folders,), (*job.paths(),))
            for job in jobs
            if not job.plugin
        ]
        self.environment = {
            name: text for name, text in os.environ.items() if "TGBUILD" not in name
        }
        self.environment |= {
            "TGBUILD_CACHE_DIR": str(self.cache),
            "TGBUILD_LLVM_TBLGEN": REFERENCE,
            "TGBUILD_VERIFY": "never",  # It would hide a wrong output behind the reference's.
            "LLVM_DISABLE_SYMBOLIZATION": "1",
        }
        self._patience = 300  # CPU seconds for one run of the reference.
        self._known: dict[str, dict[Call, Expected]] = {}

    def use(self, reference: str, is_split: bool) -> None:
        """Choose the llvm-tblgen, and with it the release, and the layout."""
        self.reference = self.environment["TGBUILD_LLVM_TBLGEN"] = reference
        self.is_split = is_split
        self.environment["TGBUILD_LAYOUT"] = "split" if is_split else "exact"

    def digest(self, content: bytes) -> str:
        """Of what has to be the same as in llvm-tblgen's output."""
        return digest(code_of(content) if self.is_split else content)

    def sources(self) -> dict[str, str]:
        """Every .td file, as text with one character for each byte."""
        tops = {Path(each).parts[0] for call in self.calls for each in call.folders}
        files = sorted(file for top in tops for file in (self.folder / top).rglob("*.td"))
        return {str(f.relative_to(self.folder)): f.read_bytes().decode("latin-1") for f in files}

    def expected(self, calls: Sequence[Call] = ()) -> dict[Call, Expected]:
        """What llvm-tblgen gives on the files as they are, by default for all calls.

        It runs once for each state and call.
        """
        calls = calls or self.calls
        state = digest("\0".join(map("\0".join, self.sources().items())).encode())
        is_first, start = not self._known, os.times().children_user
        known = self._known.setdefault(state, {})
        if missing := [call for call in calls if call not in known]:
            known.update(self.run_reference(missing))
        if is_first:
            self._patience = 2 + int(os.times().children_user - start)
        return {call: known[call] for call in calls}

    def run_reference(self, calls: Iterable[Call]) -> dict[Call, Expected]:
        """Its files are left in `expected/`."""
        shutil.rmtree(self.folder / "expected", ignore_errors=True)
        (self.folder / "expected").mkdir()
        results: dict[Call, Expected] = {}
        evaluations: dict[str, Finished] = {}
        for call in calls:
            finished = evaluations.get(call.root)
            if finished is None or not finished.status:
                finished = self._reference(call, "-o", f"expected/{call.name}")
            if finished.status and call.root not in evaluations:
                evaluations[call.root] = self._reference(call, "-null-backend")
            results[call] = self._collect(call, finished)
        return results

    def _reference(self, call: Call, *words: str) -> Finished:
        command = [self.reference, *call.arguments(), *words]
        return run(command, self.folder, self.environment, self._patience)

    def _collect(self, call: Call, finished: Finished) -> Expected:
        names = [] if finished.status else [os.path.basename(path) for path in call.paths]
        paths = [self.folder / "expected" / name for name in names]  # 21.1 has no side files.
        contents = {path.name: path.read_bytes() for path in paths if path.exists()}
        numbers = set(re.findall(rb"anonymous_([0-9]+)", b"".join(contents.values())))
        files = {name: self.digest(content) for name, content in contents.items()}
        return Expected(finished.status, finished.messages, files, (*sorted(map(int, numbers)),))


def copy_target(
    llvm: Path, target: str, folder: Path, is_lean: bool = False, also: Iterable[str] = ()
) -> Tree:
    """A target of an LLVM tree, with the outputs that its CMakeLists.txt asks for.

    `is_lean` drops other targets' intrinsics, which take most of a small target's time. Each of
    `also` is the arguments of one more output, such as "-gen-dag-isel -omit-comments".
    """
    home = llvm / "lib/Target" / target
    shared = [*llvm.glob("include/**/*.td"), *llvm.glob("lib/Target/*.td")]
    shared += llvm.glob("utils/TableGen/*.def")
    for file in [*shared, *home.rglob("*.td"), home / "CMakeLists.txt"]:
        _copy(file, folder / file.relative_to(llvm))
    if is_lean:
        _drop_other_intrinsics(folder / "include/llvm/IR", _INTRINSICS.get(target, target))
    return _configure(folder, config_of_sources(folder, [], "cache"), also)


def copy_samples(folder: Path, also: Iterable[str] = ()) -> Tree:
    """The sample targets, with the repository's tgbuild.toml. `also` goes to the last."""
    for file in [*REPOSITORY.glob("samples/*/*.td"), *REPOSITORY.glob("samples/*.py")]:
        _copy(file, folder / file.relative_to(REPOSITORY))
    return _configure(folder, (REPOSITORY / "tgbuild.toml").read_text(), also)


def _copy(file: Path, copy: Path) -> None:
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(file, copy)


def _drop_other_intrinsics(headers: Path, kept: str) -> None:
    file = headers / "Intrinsics.td"
    others = rf'(?m)^include "llvm/IR/Intrinsics(?!{kept}\.td)\w+\.td"\n'
    file.write_bytes(re.sub(others.encode(), b"", file.read_bytes()))
    for each in headers.glob("Intrinsics?*.td"):
        if not each.name.startswith(f"Intrinsics{kept}"):
            each.unlink()


def _configure(folder: Path, config: str, also: Iterable[str]) -> Tree:
    for number, words in enumerate(also):
        config += f'"Also{number}.inc" = {{ args = {json.dumps(words.split())} }}\n'
    (folder / "tgbuild.toml").write_text(config)
    return Tree(folder)
