"""Sends a signal to a running build, or to one of its processes, and looks at what it leaves."""

import contextlib
import os
import shutil
import signal
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

from trees import Call, Expected, Tree, digest

from tgbuild.build.project.scaffold import DODO
from tgbuild.store.files import Store

_SECONDS = 120
_BUILDS = [["tgbuild", "build", "-j1"], ["tgbuild", "build", "-j2"], ["doit", "-n", "2"]]
_BLOWS = ["kill -9 of all", "kill -9 of the first process", "kill -9 of a child", "Ctrl-C"]


class Killer:
    def __init__(self, tree: Tree) -> None:
        (tree.folder / "dodo.py").write_text(DODO)
        self._durations: dict[tuple[str, bool], float] = {}  # Guesses, by command and coldness.

    def strike(self, tree: Tree, expected: dict[Call, Expected], random: Random) -> Iterator[str]:
        is_cold = random.random() < 0.25
        if is_cold:
            shutil.rmtree(tree.cache, ignore_errors=True)
        calls, command = tree.calls, random.choice([*_BUILDS, *_BUILDS[1:], ["tgbuild-tblgen"]])
        kind = (" ".join(command), is_cold)
        if len(command) == 1:
            calls = [random.choice(calls)]
            command = [*command, *calls[0].arguments(), "-o", calls[0].paths[0]]
            (tree.folder / calls[0].paths[0]).parent.mkdir(parents=True, exist_ok=True)
        blow = random.choice(_BLOWS)
        duration = self._durations.get(kind, 0.5)
        before = _digests(tree)
        status, messages, has_landed = _run(tree, command, blow, random.random() * duration, random)
        self._durations[kind] = duration * (1.1 if has_landed else 0.7)
        if not has_landed:
            return
        yield f"{blow} in {kind[0]}"
        if status is None:
            yield "it hangs"
        if "Traceback" in messages or "internal error" in messages:
            yield f"it says {messages[-2000:]}"
        after = _digests(tree)
        for call in calls:
            for name, wanted in expected[call].files.items():
                if after[name] != wanted and (status == 0 or after[name] != before[name]):
                    yield f"{name} is not whole and right, after exit status {status}"


def _run(
    tree: Tree, command: list[str], blow: str, delay: float, random: Random
) -> tuple[int | None, str, bool]:
    """The status is None if any process that shares its stderr does not end."""
    store = Store(str(tree.cache))
    usage = store.usage()
    with subprocess.Popen(
        command,
        cwd=tree.folder,
        env=tree.environment,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        process_group=0,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        # Python prints a traceback for a Ctrl-C that comes before any of tgbuild has run.
        while blow == "Ctrl-C" and store.usage() == usage and process.poll() is None:
            time.sleep(0.002)
        time.sleep(delay)
        has_landed = _deal(process, blow, random)
        try:
            messages = process.communicate(timeout=_SECONDS)[1].decode("latin-1")
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            return None, "", True
    return process.returncode, messages, has_landed


def _deal(process: "subprocess.Popen[bytes]", blow: str, random: Random) -> bool:
    while process.poll() is None:
        victims = _descendants(process.pid) if blow.endswith("child") else [process.pid]
        send = os.killpg if blow.endswith(("all", "Ctrl-C")) else os.kill
        with contextlib.suppress(ProcessLookupError, IndexError):
            send(random.choice(victims), signal.SIGINT if blow == "Ctrl-C" else signal.SIGKILL)
            return True
        time.sleep(0.002)
    return False


def _descendants(process: int) -> list[int]:
    try:
        children = Path(f"/proc/{process}/task/{process}/children").read_text().split()
    except OSError:
        return []
    return [each for child in map(int, children) for each in [child, *_descendants(child)]]


def _digests(tree: Tree) -> dict[str, str]:
    paths = [tree.folder / path for call in tree.calls for path in call.paths]
    return {path.name: digest(path.read_bytes()) if path.exists() else "" for path in paths}
