"""Times a cold build of a generated target, and of one ten times as large.

python benchmarks/scaling.py [INSTRUCTIONS]
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from edits import CORE, timed

SAMPLES = Path(__file__).parent.parent / "samples"
# Each instruction has an intrinsic of its own, and three patterns.
INSTRUCTION = """
let TargetPrefix = "wren" in
def int_wren_op{n} : Intrinsic<[llvm_i32_ty], [llvm_i32_ty, llvm_i32_ty], [IntrNoMem]>;
def OP{n} : WrenInstruction<0, "op{n}", (outs GPR:$d), (ins GPR:$a, GPR:$b),
                            [(set GPR:$d, (int_wren_op{n} GPR:$a, GPR:$b))]>;
def : Pat<(add (mul GPR:$a, {n}), GPR:$b), (OP{n} $a, $b)>;
def : Pat<(int_wren_op{n} (xor GPR:$a, GPR:$b), 1), (OP{n} (XOR $a, $b), $b)>;
"""


def cold(count: int) -> tuple[float, int]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(SAMPLES, folder / "samples")
        generated = "".join(INSTRUCTION.format(n=number) for number in range(count))
        (folder / "Large.td").write_text(f'include "Wren.td"\n{generated}')
        lines = [
            "[target.Large]",
            'td = "Large.td"',
            'include = ["samples/Wren", "samples/include"]',
        ]
        lines += [
            "[target.Large.outputs]",
            *[f'{each} = {{ args = ["-gen-{each}"] }}' for each in CORE],
        ]
        (folder / "tgbuild.toml").write_text("\n".join(lines))
        environment = {**os.environ, "TGBUILD_CACHE_DIR": str(folder / "cache")}
        seconds, megabytes = timed(["tgbuild", "build", "-j2"], folder, environment)
    print(f"{count:7} instructions{seconds:8.2f} s{megabytes:6} MB")
    return seconds, megabytes


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 3000
    small, large = cold(count), cold(10 * count)
    print(f"time grows {large[0] / small[0]:.1f} times, and memory {large[1] / small[1]:.1f} times")


if __name__ == "__main__":
    main()
