"""Feeds random input to the installed tgbuild and to llvm-tblgen, and shows where they part.

A case depends on its seed alone, so `--seed N --count 1` runs it again.
"""

import argparse
import importlib
import os
import re
import resource
import shutil
import signal
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

from fuzz_mutations import mutated, tokens_of
from fuzz_programs import program

from tgbuild.cli.process import tblgen
from tgbuild.store.hashing import code_digest

_REPOSITORY = Path(__file__).resolve().parent.parent
_CASE = "case.td"
_PRELOADED = ("cli.tblgen", "build.dispatch", "emit.front.records", "emit.front.null")
_MEMORY = 2 << 30
_PLACE = re.compile(rb"^.+\.td:\d+:\d+: (error|note): ", re.MULTILINE)
_AGREED = ("both accept", "both refuse", "llvm-tblgen dies", "past a limit", "not compared")


class Run(NamedTuple):
    status: int  # Negative for a signal, which is also how a hang ends.
    printed: bytes
    said: bytes


def run_forked(start: Callable[[], object], seconds: int) -> Run:
    """A fork of this process has tgbuild's modules loaded already."""
    with tempfile.TemporaryFile() as printed, tempfile.TemporaryFile() as said:
        sys.stdout.flush()
        child = os.fork()
        if child == 0:
            try:
                os.dup2(printed.fileno(), 1)
                os.dup2(said.fileno(), 2)
                resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
                resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
                resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
                signal.alarm(10 * seconds)
                start()
            finally:
                os._exit(70)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        printed.seek(0)
        said.seek(0)
        return Run(status, printed.read(), said.read())


class Judge:
    def __init__(self, reference: str | None, folders: list[Path]) -> None:
        self._reference = reference
        self._arguments = [_CASE, *[f"-I{folder}" for folder in folders]]

    def verdict(self, text: str) -> str:
        """One of `_AGREED`, or what is wrong."""
        Path(_CASE).write_bytes(text.encode("latin-1"))
        ours = self._ours("-print-records")
        # This action goes through the cache, so it updates the records of earlier cases.
        cached = self._ours("-null-backend")
        for run in (ours, cached):
            if (
                run.status not in (0, 1)
                or b"internal error" in run.said
                or b"Traceback" in run.said
            ):
                return f"tgbuild dies with status {run.status}"
            if run.status == 1 and not _PLACE.search(run.said):
                return "an error has no place"
        if cached.status != ours.status:
            return "the cache changes the exit status"
        if self._reference is None:
            return "not compared"
        command = [self._reference, *self._arguments]
        theirs = run_forked(lambda: os.execv(command[0], command), 2)
        if theirs.status not in (0, 1):
            return "llvm-tblgen dies"
        if theirs.status == ours.status == 1:
            return "both refuse"
        if theirs.status != ours.status:
            is_limit = b"the limit of" in ours.said
            return "past a limit" if is_limit else f"only tgbuild exits with {ours.status}"
        return "both accept" if theirs.printed == ours.printed else "the records differ"

    def _ours(self, action: str) -> Run:
        sys.argv = ["tgbuild-tblgen", action, *self._arguments]
        return run_forked(tblgen, 20)

    def shrunk(self, text: str, verdict: str) -> str:
        """A smaller text with the same verdict."""
        for split in (lambda whole: whole.splitlines(keepends=True), tokens_of):
            pieces = split(text)
            size = len(pieces)
            while size and len(pieces) < 400:
                size //= 2
                for at in reversed(range(0, len(pieces), size or 1)):
                    fewer = pieces[:at] + pieces[at + (size or 1) :]
                    if self.verdict("".join(fewer)) == verdict:
                        pieces = fewer
            text = "".join(pieces)
        return text


def case(seed: int, samples: list[Path]) -> str:
    """In turn: a program, a damaged program, and a damaged file of this repository."""
    random = Random(seed)
    if seed % 3 == 2:
        return mutated(random, random.choice(samples).read_bytes().decode("latin-1"))
    return mutated(random, program(random)) if seed % 3 else program(random)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="of the first case")
    parser.add_argument("--count", type=int, default=3000)
    parser.add_argument("--llvm-tblgen", default="llvm-tblgen-22", help="skipped if missing")
    parser.add_argument("--keep", type=Path, help="a folder for the cases that fail")
    parser.add_argument("--shrink", action="store_true", help="cut those down first")
    options = parser.parse_args()
    keep = options.keep and options.keep.resolve()
    reference = shutil.which(options.llvm_tblgen)
    samples = sorted(path for top in ("samples", "tests") for path in _td_files(top))
    judge = Judge(reference and os.path.abspath(reference), sorted({p.parent for p in samples}))
    for module in _PRELOADED:
        importlib.import_module(f"tgbuild.{module}")
    code_digest("build")  # It is remembered, which spares each case the reading of all source.
    verdicts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(TGBUILD_CACHE_DIR=f"{folder}/cache", TGBUILD_LLVM_TBLGEN="none")
        os.environ.update(TGBUILD_RELEASE="22.1", LLVM_DISABLE_SYMBOLIZATION="1")
        os.environ.pop("TGBUILD_REMOTE_CACHE", None)
        for seed in range(options.seed, options.seed + options.count):
            text = case(seed, samples)
            verdict = judge.verdict(text)
            verdicts[verdict] += 1
            if verdict not in _AGREED:
                print(f"seed {seed}: {verdict}", flush=True)
                if keep:
                    keep.mkdir(parents=True, exist_ok=True)
                    text = judge.shrunk(text, verdict) if options.shrink else text
                    (keep / f"{seed}.td").write_bytes(text.encode("latin-1"))
    print(", ".join([f"{count} {verdict}" for verdict, count in verdicts.most_common()]))
    return int(any(verdict not in _AGREED for verdict in verdicts))


def _td_files(top: str) -> list[Path]:
    return list((_REPOSITORY / top).rglob("*.td"))


if __name__ == "__main__":
    sys.exit(main())
