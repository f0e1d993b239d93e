"""Times a fresh worktree on a warm shared cache, beside llvm-tblgen under `ninja -j2`.

    python benchmarks/shared_cache.py /path/to/llvm-project/llvm RISCV http://localhost:8080/cache

One worktree builds and uploads. Then each program builds in a worktree of its own, at another
path and with an empty local cache. The server has to accept PUT.
"""

import argparse
import filecmp
import os
import sys
import tempfile
from pathlib import Path

from edits import copy_tree, target_parser, timed, write_builds

from tgbuild.build.project.scaffold import DODO

BUILDS = {
    "tgbuild build": (["tgbuild", "build", "-j2"], "build/{}"),
    "doit": (["doit", "-n", "2"], "build/{}"),
    "tgbuild-tblgen": (["ninja", "-j2", "-f", "ninja.ninja"], "ninja"),
}


def worktree(options: argparse.Namespace, tree: Path, mode: str) -> dict[str, str]:
    """Make one, and give the environment of its builds."""
    copy_tree(options.llvm, options.target, tree)
    write_builds(tree, False, options.reference)
    (tree / "dodo.py").write_text(DODO)
    return {
        **os.environ,
        "TGBUILD_CACHE_DIR": str(tree / "cache"),
        "TGBUILD_LLVM_TBLGEN": options.reference,
        "TGBUILD_REMOTE_CACHE": options.url,
        "TGBUILD_REMOTE_MODE": mode,
    }


def run(options: argparse.Namespace, scratch: Path) -> bool:
    first = scratch / "first"
    environment = worktree(options, first, "read-write")
    baseline, _ = timed(["ninja", "-j2", "-f", "llvm.ninja"], first, environment)
    print(f"{'llvm-tblgen':24}{baseline:8.2f} s")
    print(f"{'verify and upload':24}{timed(BUILDS['doit'][0], first, environment)[0]:8.2f} s")
    names = [path.name for path in first.glob("llvm/*.inc")]
    wrong = 0
    for number, (name, (command, folder)) in enumerate(BUILDS.items()):
        tree = scratch / str(number)
        seconds, _ = timed(command, tree, worktree(options, tree, "read-only"))
        same = filecmp.cmpfiles(first / "llvm", tree / folder.format(options.target), names, False)
        wrong += len(names) - len(same[0])
        print(f"{name:24}{seconds:8.2f} s{baseline / seconds:8.1f}x", flush=True)
    print(f"{options.target}, {len(names)} files: {wrong} wrong")
    return not wrong


def main() -> None:
    parser = target_parser(__doc__)
    parser.add_argument("url", help="the shared cache")
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(not run(parser.parse_args(), Path(folder)))


if __name__ == "__main__":
    main()
