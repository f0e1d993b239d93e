"""Runs `tgbuild build` and `tgbuild-tblgen`, and says how they differ from llvm-tblgen."""

import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from split_outputs import with_sections
from trees import HUNG, Call, Expected, Finished, Tree, digest, run

from tgbuild.emit.backends import backend_of

BROKEN = re.compile("hangs|ends with status|breaks down")  # Faults that need no reference.
_SECONDS = 120
_OWN_NOTE = re.compile(r"(?m)^note: .*, so llvm-tblgen makes .*\n")


@dataclass(frozen=True)
class Stamp:
    digest: str  # Of what has to be as llvm-tblgen writes it.
    content: str  # The digest of all of it.
    identity: tuple[int, int]  # Another one means that the file was written.


def _stamps(tree: Tree, paths: list[Path]) -> dict[str, Stamp]:
    stamps = {}
    for path in filter(Path.exists, paths):
        status, text = path.stat(), with_sections(path) if tree.is_split else path.read_bytes()
        identity = (status.st_ino, status.st_mtime_ns)
        stamps[path.name] = Stamp(tree.digest(text), digest(text), identity)
    return stamps


def _would_hang(call: Call, expected: Expected) -> bool:
    return expected.status == HUNG and not backend_of(call.action).package


def check_build(tree: Tree, expected: dict[Call, Expected], jobs: int) -> Iterator[str]:
    calls = [call for call in expected if not _would_hang(call, expected[call])]
    paths = {call: [tree.folder / path for path in call.paths] for call in calls}
    before = {call: _stamps(tree, paths[call]) for call in calls}
    report = tree.folder / "report.json"
    report.unlink(missing_ok=True)
    names = [call.name for call in calls] if calls != tree.calls else []
    command = ["tgbuild", "build", f"-j{jobs}", f"--report={report}", *names]
    finished = run(command, tree.folder, tree.environment, _SECONDS)
    if collapse := _collapse(finished) or ("" if report.exists() else "wrote no report"):
        yield f"tgbuild build {collapse}"
        return
    failed, states = (json.loads(report.read_text())[key] for key in ("failed", "outputs"))
    if finished.status != bool(failed):
        yield f"tgbuild build exits with {finished.status}, and these failed: {failed}"
    for call in calls:
        own = Finished(int(call.name in failed), finished.messages)
        for fault in _compare(expected[call], own, before[call], _stamps(tree, paths[call])):
            yield f"tgbuild build: {call.name} {fault}"
    for call in calls:
        if tree.is_strict and states.get(call.name) == "delegated":
            yield f"tgbuild build: {call.name} is delegated"
        is_refused = call.name in failed and expected[call].status == 1
        if tree.is_strict and is_refused and _first_error(expected[call]) not in finished.messages:
            yield f"tgbuild build: {call.name} does not say: {_first_error(expected[call])}"
    # A build says once what several outputs would say, and in any order.
    said = set(_OWN_NOTE.sub("", finished.messages).splitlines())
    passed = [expected[call] for call in calls if not expected[call].status]
    wanted = {line for each in passed for line in each.messages.splitlines()}
    # Of several roots that include a line, it names one.
    if unsaid := [line for line in wanted - said if not line.startswith("Included from ")]:
        yield f"tgbuild build does not say {sorted(unsaid)[:4]}"
    if said - wanted and not failed and len(passed) == len(calls):
        yield f"tgbuild build also says {sorted(said - wanted)[:4]}"


def check_tblgen(tree: Tree, call: Call, expected: Expected, name: str = "cmake") -> Iterator[str]:
    """Call it as CMake does: from a build folder, with absolute paths."""
    if _would_hang(call, expected):
        return
    folder = tree.folder / name
    folder.mkdir(exist_ok=True)
    paths = [folder / os.path.basename(path) for path in call.paths]
    before = _stamps(tree, paths)
    command = ["tgbuild-tblgen", *call.arguments(tree.folder), "--write-if-changed"]
    command += ["-o", call.name, "-d", f"{call.name}.d"]
    finished = run(command, folder, tree.environment, _SECONDS)
    if collapse := _collapse(finished):
        yield f"tgbuild-tblgen: {call.name} {collapse}"
        return
    for fault in _compare(expected, finished, before, _stamps(tree, paths)):
        yield f"tgbuild-tblgen: {call.name} {fault}"
    said = _OWN_NOTE.sub("", finished.messages).replace(f"{tree.folder}{os.sep}", "")
    if not finished.status and not expected.status and said != expected.messages:
        yield f"tgbuild-tblgen: {call.name} says {said[:300]!a}, not {expected.messages[:300]!a}"


def _collapse(finished: Finished) -> str:
    if finished.status == HUNG:
        return "hangs"
    if finished.status not in (0, 1):
        return f"ends with status {finished.status}"
    found = re.search(r"(Traceback|internal error).*", finished.messages)
    return f"breaks down: {found[0]}" if found else ""


def _compare(
    expected: Expected, finished: Finished, before: dict[str, Stamp], after: dict[str, Stamp]
) -> Iterator[str]:
    if finished.status and after != before:
        yield "fails, and does not leave its old files"
    if expected.status not in (0, 1):
        return  # llvm-tblgen crashed or hung, so either a result or an error will do.
    if finished.status and not expected.status:
        yield f"is refused: {_first_error(finished)}"
    elif expected.status and not finished.status:
        yield f"is accepted, in spite of: {_first_error(expected)}"
    elif not expected.status:
        for name, wanted in expected.files.items():
            old, new = before.get(name), after.get(name)
            if new is None or new.digest != wanted:
                yield f"leaves {name} {'stale' if new == old else 'wrong'}"
            elif old is not None and old.content == new.content and old != new:
                yield f"rewrites {name}, which has not changed"


def _first_error(finished: Finished) -> str:
    lines = [line for line in finished.messages.splitlines() if "error" in line]
    return (lines[0] if lines else finished.messages)[:300]
