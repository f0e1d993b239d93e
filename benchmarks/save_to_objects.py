"""Times one `ninja` after each of a list of edits, from the save to a target's object files.

    python benchmarks/save_to_objects.py /path/to/llvm-project/llvm Sparc build build-with-tgbuild

Each folder is a Ninja build of that tree which you have configured, with or without tgbuild's CMake
module. The edits pile up in the tree itself, and its files are put back at the end.
"""

import os
import subprocess
import time
import tomllib
from pathlib import Path

from edits import EDITS, apply, target_parser


def objects_of(build: Path, target: str) -> list[str]:
    listing = subprocess.check_output(["ninja", "-C", build, "-t", "targets", "all"], text=True)
    names = [line.partition(": ")[0] for line in listing.splitlines()]
    return [
        name for name in names if name.startswith(f"lib/Target/{target}/") and name.endswith(".o")
    ]


def update(build: Path, objects: list[str]) -> str:
    """The units that were compiled, and the seconds of wall time and of CPU."""
    start, cpu = time.perf_counter(), sum(os.times()[2:4])
    said = subprocess.check_output(["ninja", "-C", build, "-j2", *objects], text=True)
    wall, cpu = time.perf_counter() - start, sum(os.times()[2:4]) - cpu
    return f"{said.count('Building CXX'):6} units{wall:8.1f} s{cpu:8.1f} s of CPU"


def main() -> None:
    parser = target_parser(__doc__)
    parser.add_argument("builds", nargs="+", type=Path, help="build folders of that tree")
    parser.add_argument("--only", action="append", metavar="EDIT", help="an edit's name")
    options = parser.parse_args()
    edits = tomllib.loads(EDITS.read_text())[options.target]
    edits = [edit for edit in edits if not options.only or edit["name"] in options.only]
    if any("create" in edit for edit in edits):
        parser.error("an edit would add a file to the tree; choose others with --only")
    builds = {build: objects_of(build, options.target) for build in options.builds}
    files = {file: file.read_bytes() for edit in edits for file in options.llvm.glob(edit["file"])}
    try:
        for edit in [{"name": "before the edits"}, *edits]:
            if "file" in edit:
                apply(edit, options.llvm)
            figures = [update(build, objects) for build, objects in builds.items()]
            print(f"{edit['name']:20}", " |".join(figures), flush=True)
    finally:
        for file, content in files.items():
            file.write_bytes(content)


if __name__ == "__main__":
    main()
