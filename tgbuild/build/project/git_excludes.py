"""Keeps what tgbuild and doit write out of `git status`, without touching a tracked file."""

import os
import re
import shutil
import subprocess
from pathlib import Path


def exclude(folder: Path, paths: list[str]) -> Path | None:
    """Add those of the paths that Git would list to the clone's own file of exclusions.

    They are relative to `folder`, and a `*` may end one. Gives that file, if it was changed.
    """

    def git(*words: str) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(["git", *words], cwd=folder, capture_output=True)

    if shutil.which("git") is None:
        return None
    found = git("rev-parse", "--show-prefix", "--git-path", "info/exclude")
    if found.returncode:
        return None
    prefix, name = os.fsdecode(found.stdout).split("\n")[:2]
    listed = [path for path in paths if git("check-ignore", "--quiet", "--", path).returncode == 1]
    if not listed:
        return None
    patterns = [re.sub(r"[\\[? ]|\*(?!\Z)", r"\\\g<0>", f"/{prefix}{path}") for path in listed]
    (folder / name).parent.mkdir(exist_ok=True)
    with (folder / name).open("ab") as file:
        file.write(os.fsencode("\n".join(["", "# Written by `tgbuild init`.", *patterns, ""])))
    return folder / name
