"""Builds small, odd but legal targets cold and after an edit, and compares with llvm-tblgen.

    python stress/generated_targets.py --seed 0 --count 200

The generators in `targets/` take turns. A seed always gives the same target and the same edit. One
cache is kept throughout, and the tree of each faulty step is kept.
"""

import argparse
import importlib
import json
import os
import re
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random

from comparison import check_build
from edits import is_erratic, keep
from targets.generated import Generated
from trees import REPOSITORY, Tree

KINDS = ["encodings", "assembly", "combiners", "intrinsics", "processors"]
# Targets share their queries' slots, which keep four runs. Any more would lose a target's last one.
_TOGETHER = 3

Generator = Callable[[Random], Generated]


def generator_of(kind: str) -> Generator:
    generate: Generator = importlib.import_module(f"targets.{kind}").generate
    return generate


def edited(text: str, other: str, random: Random) -> str:
    """With one def deleted, moved, given another number, or replaced by its namesake in `other`."""
    lines = text.splitlines(keepends=True)
    at = random.choice([n for n, line in enumerate(lines) if "def" in line and n > 1] or [0])
    name = re.search(r"\bdef \w+ ", lines[at])
    namesakes = [line for line in other.splitlines(keepends=True) if name and name[0] in line]
    numbers = list(re.finditer(r"(?<![\w$.])[0-9]+\b", lines[at]))
    choice = random.random()
    if choice < 0.4 and namesakes:
        lines[at] = namesakes[0]
    elif choice < 0.7 and numbers:
        number = random.choice(numbers)
        lines[at] = f"{lines[at][: number.start()]}{int(number[0]) ^ 1}{lines[at][number.end() :]}"
    elif choice < 0.8:
        lines.insert(at + 1, lines.pop(at))
    else:
        del lines[at]
    return "".join(lines)


def write_tree(folder: Path, targets: dict[int, Generated]) -> Tree:
    shutil.rmtree(folder / "roots", ignore_errors=True)
    shutil.rmtree(folder / "out", ignore_errors=True)
    (folder / "roots").mkdir()
    lines = []
    for seed, target in targets.items():
        (folder / f"roots/{seed}.td").write_text(target.text)
        lines += [f"[target.T{seed}]", f'td = "roots/{seed}.td"', 'out = "out"']
        lines += ['include = ["roots", "include"]', f"[target.T{seed}.outputs]"]
        for number, words in enumerate(target.calls):
            lines.append(f'"{seed}-{number}.inc" = {{ args = {json.dumps(words)} }}')
    (folder / "tgbuild.toml").write_text("\n".join(lines) + "\n")
    tree = Tree(folder)
    tree.is_strict = True
    return tree


def run_batch(folder: Path, kind: str, seeds: range, kept: Path) -> Counter[str]:
    generate = generator_of(kind)
    randoms = {seed: Random(seed) for seed in seeds}
    targets = {seed: generate(random) for seed, random in randoms.items()}
    tree, counts = write_tree(folder, targets), Counter(targets=len(seeds))
    for step in ("cold", "edited"):
        expected = tree.expected()
        faults = list(check_build(tree, expected, 1))
        counts.update(calls=len(expected), valid=sum(not each.status for each in expected.values()))
        if faults and not is_erratic(tree, expected):
            place = kept / f"{kind}-{seeds[0]}-{step}"
            keep(tree, place)
            print(*[f"FAULT {each}" for each in faults], f"  kept {place}", sep="\n", flush=True)
            counts.update(faults=len(faults))
        for seed, random in randoms.items():
            text = edited(targets[seed].text, generate(random).text, random)
            (folder / f"roots/{seed}.td").write_text(text)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("kinds", nargs="*", default=KINDS, help=f"default: {' '.join(KINDS)}")
    add("--seed", type=int, default=0, help="that of the first target")
    add("--count", type=int, default=100, help="targets (default: 100)")
    add("--keep", type=Path, default=Path("faults"), help="where faulty trees go (default: faults)")
    options = parser.parse_args()
    end, total = options.seed + options.count, Counter[str]()
    with tempfile.TemporaryDirectory(prefix="tgbuild-targets-") as scratch:
        folder = Path(scratch)
        shutil.copytree(REPOSITORY / "samples/include", folder / "include")
        for file in REPOSITORY.glob("stress/targets/*.td"):
            shutil.copy(file, folder / "include")
        for turn, first in enumerate(range(options.seed, end, _TOGETHER)):
            kind = options.kinds[turn % len(options.kinds)]
            seeds = range(first, min(first + _TOGETHER, end))
            total.update(run_batch(folder, kind, seeds, options.keep))
    calls = f"{total['calls']} calls, {total['valid']} valid, {total['faults']} faults"
    seconds = sum(os.times()[:4])
    print(f"seed {options.seed}: {total['targets']} targets, {calls}, {seconds:.0f} s of CPU")
    sys.exit(total["faults"] > 0)


if __name__ == "__main__":
    main()
