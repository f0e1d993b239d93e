"""Kills builds and damages caches between random edits, and checks that the next build is right.

    python stress/faults.py --kills 20 --damages 20 --crowds 2
    python stress/faults.py --llvm /path/to/llvm-project/llvm Lanai --lean --kills 200

Without a target it uses the samples. One cache is kept throughout. A seed fixes the edits and the
kinds of fault, but not the instruction at which a signal lands. It needs Linux.
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

from comparison import check_build, check_tblgen
from damage import crowd, damage
from editor import Editor
from kills import Killer
from trees import Call, Expected, Tree, copy_samples, copy_target

# It yields what it did, or nothing if it came too late, and then anything that went wrong.
Fault = Callable[[Tree, dict[Call, Expected], Random], Iterator[str]]


def edit(tree: Tree, editor: Editor) -> dict[Call, Expected]:
    """Go on to the next state that llvm-tblgen accepts."""
    while True:
        editor.step()
        expected = tree.expected()
        is_valid = not any(each.status for each in expected.values())
        editor.judge(is_valid)
        if is_valid:
            return expected


def recover(tree: Tree, expected: dict[Call, Expected], random: Random) -> list[str]:
    calls = random.sample(tree.calls, 2)
    checks = [check_tblgen(tree, call, expected[call]) for call in calls]
    checks.append(check_build(tree, expected, random.choice([1, 2])))
    random.shuffle(checks)
    problems = [problem for check in checks for problem in check]
    litter = [path for call in tree.calls for path in tree.folder.glob(f"{call.paths[0]}.*.tmp")]
    return problems + [f"{path.name} is left behind" for path in litter]


def campaign(tree: Tree, editor: Editor, random: Random, fault: Fault, count: int) -> int:
    """How many of the rounds went wrong."""
    done = failures = 0
    while done < count:
        expected = edit(tree, editor)
        said = list(fault(tree, expected, random))
        problems = said[1:] + recover(tree, expected, random)
        done += bool(said)
        failures += bool(problems)
        if problems:
            print(f"round {done}: {''.join(said[:1])}", *problems, sep="\n  FAULT ", flush=True)
    return failures


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("target", nargs="?", help="a folder in lib/Target")
    add("--llvm", type=Path, help="the llvm/ folder of an LLVM 22.1 checkout")
    add("--lean", action="store_true", help="drop other targets' intrinsics, for speed")
    add("--kills", type=int, default=0, help="builds to kill or interrupt")
    add("--damages", type=int, default=0, help="times to damage the cache and the outputs")
    add("--crowds", type=int, default=0, help="times to start 17 processes while pruning")
    add("--seed", type=int, default=1)
    options = parser.parse_args()
    if (options.llvm is None) != (options.target is None):
        parser.error("a target and --llvm go together")
    return options


def main() -> None:
    options = parse_options()
    with tempfile.TemporaryDirectory(prefix="tgbuild-faults-") as scratch:
        if options.target is None:
            tree = copy_samples(Path(scratch))
        else:
            tree = copy_target(options.llvm, options.target, Path(scratch), options.lean)
        tree.environment["TMPDIR"] = scratch
        editor, random = Editor(tree, options.seed), Random(options.seed)
        plan: list[tuple[Fault, int]] = [
            (Killer(tree).strike, options.kills),
            (damage, options.damages),
            (crowd, options.crowds),
        ]
        failures = sum(campaign(tree, editor, random, *each) for each in plan)
    rounds = f"{options.kills} kills, {options.damages} damaged caches, {options.crowds} crowds"
    name = f"{options.target or 'samples'}, seed {options.seed}"
    print(f"{name}: {rounds}, {failures} with faults, {sum(os.times()[:4]):.0f} s of CPU")
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
