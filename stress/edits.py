"""Piles random edits on a copy of a target, and compares tgbuild with llvm-tblgen after each.

    python stress/edits.py --steps 50
    python stress/edits.py --llvm /path/to/llvm-project/llvm Lanai Sparc --steps 300 --lean

Without targets it edits the samples. One cache is kept throughout. A target, a seed and the same
options always give the same edits, and the tree of each faulty step is kept.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from comparison import BROKEN, check_build, check_tblgen
from editor import Editor
from trees import REFERENCE, Call, Expected, Tree, copy_samples, copy_target

SAMPLES = "samples"


def some_of(calls: list[Call], most: int | None, random: Random) -> list[Call]:
    return random.sample(calls, min(most or len(calls), len(calls)))


def faults_of(
    tree: Tree, expected: dict[Call, Expected], random: Random, calls: int | None
) -> list[str]:
    """Whichever program comes first computes, and the other finds that in the cache."""
    chosen = some_of(list(expected), calls, random)
    if all(each.status for each in expected.values()):
        del chosen[1:]
    checks = [check_tblgen(tree, call, expected[call]) for call in chosen]
    build = check_build(tree, expected, random.choice([1, 1, 1, 2]))
    checks.insert(random.choice([0, len(checks)]), build)
    return [fault for check in checks for fault in check]


def is_erratic(tree: Tree, expected: dict[Call, Expected]) -> bool:
    """On some wrong input, llvm-tblgen prints whatever was in memory."""
    runs = [tree.run_reference(expected) for _ in range(3)]
    return any(run[call].files != expected[call].files for run in runs for call in expected)


def is_fork(tree: Tree) -> bool:
    """After an edit to what llvm-tblgen has compiled in, the stock binary is no reference."""
    command = ["tgbuild", "doctor"]
    said = subprocess.run(command, cwd=tree.folder, env=tree.environment, capture_output=True)
    return b"\nchanged " in said.stdout


def keep(tree: Tree, folder: Path) -> None:
    """llvm-tblgen's outputs are in `expected`, beside tgbuild's."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(tree.folder, folder, ignore=shutil.ignore_patterns(tree.cache.name))


def campaign(tree: Tree, target: str, options: argparse.Namespace) -> Counter[str]:
    editor, random = Editor(tree, options.seed), Random(options.seed)
    counts: Counter[str] = Counter()
    previous = tree.expected()
    working = [call for call in tree.calls if not previous[call].status]
    for step in range(options.steps + 1):
        edit = editor.step() if step else "no edit"
        is_whole = step in (0, options.steps) or not options.outputs
        expected = tree.expected([] if is_whole else some_of(tree.calls, options.outputs, random))
        compared = [call for call in working if call in expected]
        is_valid = not any(expected[call].status for call in compared)
        is_felt = is_valid and any(expected[c].files != previous[c].files for c in compared)
        faults = faults_of(tree, expected, random, options.calls)
        is_sound = not any(BROKEN.search(fault) for fault in faults)
        if faults and is_sound and (is_fork(tree) or is_erratic(tree, expected)):
            print(f"{target}, step {step}: llvm-tblgen is no reference for: {edit}", flush=True)
            faults, is_valid, is_felt = [], False, False
        previous = previous | expected if is_valid else previous
        counts.update(
            edits=step > 0, valid=step > 0 and is_valid, felt=is_felt, faulty=bool(faults)
        )
        if faults or options.verbose:
            verdict = "changes outputs" if is_felt else "valid" if is_valid else "invalid"
            print(f"{target}, seed {options.seed}, step {step}: {edit}: {verdict}", flush=True)
        if faults:
            kept = options.keep / f"{target}-{options.seed}-{step}"
            keep(tree, kept)
            print(*[f"  FAULT {each}" for each in faults], f"  kept {kept}", sep="\n", flush=True)
        # Going on from a faulty state would report its fault again at every step.
        numbers = sorted({number for each in expected.values() for number in each.anonymous})
        editor.judge(is_valid and not faults, numbers)
    return counts


def summary(name: str, counts: Counter[str]) -> str:
    edits = f"{counts['edits']} edits, {counts['valid']} valid, {counts['felt']} changed an output"
    return f"{name}: {edits}, {counts['faulty']} with faults"


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("targets", nargs="*", default=[SAMPLES], help="folders in lib/Target")
    add("--llvm", type=Path, help="the llvm/ folder of an LLVM checkout")
    add("--reference", default=REFERENCE, help=f"its llvm-tblgen (default: {REFERENCE})")
    add("--split", action="store_true", help="use the split layout, and compare C++ tokens")
    add("--steps", type=int, default=100, help="edits for each target (default: 100)")
    add("--seed", type=int, default=1)
    add("--lean", action="store_true", help="drop other targets' intrinsics, for speed")
    add("--calls", type=int, metavar="N", help="give tgbuild-tblgen only N outputs at each step")
    add("--outputs", type=int, metavar="N", help="build only N outputs at all but the last step")
    add("--also", action="append", default=[], help="one more output: --also=-gen-fast-isel")
    add("--keep", type=Path, default=Path("faults"), help="where faulty trees go (default: faults)")
    add("-v", "--verbose", action="store_true", help="print every edit")
    options = parser.parse_args()
    if options.llvm is None and options.targets != [SAMPLES]:
        parser.error("targets need --llvm")
    return options


def main() -> None:
    options = parse_options()
    total: Counter[str] = Counter()
    for target in options.targets:
        with tempfile.TemporaryDirectory(prefix="tgbuild-edits-") as scratch:
            if target == SAMPLES:
                tree = copy_samples(Path(scratch), options.also)
            else:
                tree = copy_target(options.llvm, target, Path(scratch), options.lean, options.also)
            tree.use(options.reference, options.split)
            counts = campaign(tree, target, options)
        total.update(counts)
        if len(options.targets) > 1:
            print(summary(target, counts), flush=True)
    name = f"{' '.join(options.targets)}, seed {options.seed}"
    print(f"{summary(name, total)}, {sum(os.times()[:4]):.0f} s of CPU")
    sys.exit(total["faulty"] > 0)


if __name__ == "__main__":
    main()
