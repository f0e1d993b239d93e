"""Times tgbuild after each of a list of edits, beside llvm-tblgen under `ninja -j2`.

    python benchmarks/edits.py /path/to/llvm-project/llvm RISCV --core

It works on a copy of the tree's .td files. Edits pile up, and each output is compared with
llvm-tblgen's after each of them, unless --no-compare is given. It needs ninja and llvm-tblgen-22.
"""

import argparse
import filecmp
import json
import os
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import tomllib
from pathlib import Path

from tgbuild.build.project.config import Config
from tgbuild.build.project.scaffold import config_of_sources

CORE = ["register-info", "dag-isel", "fast-isel", "global-isel", "compress-inst-emitter"]
TRIVIAL = ["cold", "no change", "comment"]  # These do not count for the median and the worst.
EDITS = Path(__file__).with_name("edits.toml")


def copy_tree(llvm: Path, target: str, tree: Path) -> None:
    files = [*llvm.glob("include/**/*.td"), *llvm.glob("lib/Target/**/*.td")]
    files += llvm.glob("utils/TableGen/*.def")
    for file in [*files, llvm / "lib/Target" / target / "CMakeLists.txt"]:
        copy = tree / file.relative_to(llvm)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)


def write_builds(tree: Path, only_core: bool, reference: str) -> None:
    """A tgbuild.toml from the target's CMakeLists.txt, and the same outputs for Ninja."""
    config = config_of_sources(tree, [], "cache")
    # As LLVM's release builds do.
    lines = config.replace('"-gen-dag-isel"', '"-gen-dag-isel", "-omit-comments"').splitlines()
    if only_core:
        actions = [f'"-gen-{name}"' for name in CORE]
        lines = [line for line in lines if "args" not in line or any(a in line for a in actions)]
    (tree / "tgbuild.toml").write_text("\n".join(lines) + "\n")
    for folder, tool in (("llvm", reference), ("ninja", "tgbuild-tblgen")):
        rules = [f"builddir = {folder}", "rule tblgen", "  deps = gcc", "  depfile = $out.d"]
        rules += [f"  command = {tool} $args --write-if-changed -o $out -d $out.d", "  restat = 1"]
        for output in Config(str(tree / "tgbuild.toml")).outputs():
            job = output.job
            words = [*job.words, *[f"-I{each}" for each in job.source.folders], job.root]
            rules += [f"build {folder}/{output.name}: tblgen {job.root}"]
            rules += [f"  args = {shlex.join(words)}"]
        (tree / f"{folder}.ninja").write_text("\n".join(rules) + "\n")


def timed(command: list[str], tree: Path, environment: dict[str, str]) -> tuple[float, int]:
    """Seconds of wall time, and megabytes of the largest process."""
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=tree, env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{shlex.join(command)} failed")
    return time.perf_counter() - start, usage.ru_maxrss >> 10


def apply(edit: dict[str, str], tree: Path) -> None:
    """Replace text in each file that a pattern matches. Without `find`, append."""
    if "create" in edit:
        (tree / edit["create"]).write_text(edit["content"])
    files = sorted(tree.glob(edit["file"]))
    if not files or not any(edit.get("find", "") in file.read_text() for file in files):
        sys.exit(f"{edit['name']}: this tree does not have the text to replace")
    for file in files:
        text, find = file.read_text(), edit.get("find")
        file.write_text(text.replace(find, edit["replace"], 1) if find else text + edit["replace"])


def run(options: argparse.Namespace, tree: Path) -> bool:
    copy_tree(options.llvm, options.target, tree)
    write_builds(tree, options.core, options.reference)
    settings = {"TGBUILD_CACHE_DIR": str(tree / "cache"), "TGBUILD_VERIFY": options.verify}
    environment = {**os.environ, **settings, "TGBUILD_LLVM_TBLGEN": options.reference}
    theirs = ["ninja", "-j2", "-f", "llvm.ninja"]
    ours = ["ninja", "-j2", "-f", "ninja.ninja"] if options.ninja else ["tgbuild", "build", "-j2"]
    folder = tree / ("ninja" if options.ninja else f"build/{options.target}")
    baseline, megabytes = timed(theirs, tree, environment)
    print(f"{'llvm-tblgen':24}{baseline:8.2f} s{megabytes:6} MB")
    edits = tomllib.loads(options.edits.read_text()).get(options.target, [])
    speedups, wrong = {}, 0
    for edit in [{"name": "cold"}, {"name": "no change"}, *edits]:
        if "file" in edit:
            apply(edit, tree)
        if edit.get("is_part"):
            continue
        seconds, megabytes = timed(ours, tree, environment)
        speedups[edit["name"]] = baseline / seconds
        differing = []
        if options.compare:
            timed(theirs, tree, environment)
            names = [path.name for path in (tree / "llvm").glob("*.inc")]
            differing = sorted(
                set(names) - set(filecmp.cmpfiles(tree / "llvm", folder, names, False)[0])
            )
        wrong += len(differing)
        row = f"{edit['name']:24}{seconds:8.2f} s{megabytes:6} MB{baseline / seconds:8.1f}x"
        print(row, *(["WRONG:", *differing] if differing else []), flush=True)
    edited = [each for name, each in speedups.items() if name not in TRIVIAL] or [0.0]
    summary = {"median": round(statistics.median(edited), 1), "worst": round(min(edited), 1)}
    print(json.dumps({**summary, "wrong files": wrong if options.compare else None}))
    return not wrong


def target_parser(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("llvm", type=Path, help="the llvm/ folder of an LLVM 22.1 checkout")
    parser.add_argument("target", help="a folder in lib/Target")
    parser.add_argument("--reference", default="llvm-tblgen-22")
    return parser


def main() -> None:
    parser = target_parser(__doc__)
    parser.add_argument("--core", action="store_true", help="only registers and selectors")
    parser.add_argument("--edits", type=Path, default=EDITS, help="default: edits.toml")
    parser.add_argument("--ninja", action="store_true", help="time tgbuild-tblgen under Ninja")
    parser.add_argument("--no-compare", dest="compare", action="store_false")
    parser.add_argument("--verify", default="never", help="the value of TGBUILD_VERIFY")
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(not run(parser.parse_args(), Path(folder)))


if __name__ == "__main__":
    main()
