"""Reads the TableGen commands of a configured CMake build from its Ninja file or its Makefiles."""

import os
import re
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Final, NamedTuple

from tgbuild.build.arguments import ArgumentError, Arguments, parse_arguments
from tgbuild.build.llvm_tblgen.locator import is_own
from tgbuild.syntax.diagnostics import RefusalError
from tgbuild.syntax.sources import as_text

_CACHE: Final = "CMakeCache.txt"
_PROGRAM: Final = re.compile(r"(llvm-(min-)?tblgen(-[0-9.]+)?|tgbuild-tblgen)")
_COMMAND: Final = re.compile(rb"(?m)^(?:  COMMAND = |\t)(.* --write-if-changed .*)")


class Command(NamedTuple):
    arguments: Arguments  # With absolute paths.
    binary: str | None  # The llvm-tblgen that it runs, or that tgbuild stands in front of.


def build_around(path: str) -> Path | None:
    """The top of the CMake build that a path is in."""
    place = Path(os.path.abspath(path))
    return next((each for each in (place, *place.parents) if (each / _CACHE).is_file()), None)


def tablegen_commands(build: Path) -> list[Command]:
    """Those that run llvm-tblgen, llvm-min-tblgen or tgbuild-tblgen, once for each output."""
    build = Path(os.path.abspath(build))
    if not (build / _CACHE).is_file():
        raise RefusalError(as_text(f"error: {build} has no {_CACHE}; configure it first\n"))
    commands = {}
    for line in _command_lines(build):
        command = _parsed(line, str(build))
        if command is not None:
            commands[command.arguments.output] = command
    if not commands:
        problem = f"the Ninja file or Makefiles in {build} have no rule that runs llvm-tblgen"
        raise RefusalError(as_text(f"error: {problem}\n"))
    return list(commands.values())


def _command_lines(build: Path) -> Iterator[str]:
    ninja_files = [*build.glob("build.ninja"), *build.glob("CMakeFiles/impl-*.ninja")]
    for path in ninja_files or _makefiles(build):
        for line in _COMMAND.findall(path.read_bytes()):
            yield re.sub(r"\$([$ :])", r"\1", os.fsdecode(line))


def _makefiles(build: Path) -> list[Path]:
    """Of today's targets only: CMake leaves those of removed ones behind."""
    listing = build / "CMakeFiles/TargetDirectories.txt"
    folders = os.fsdecode(listing.read_bytes()).splitlines() if listing.is_file() else []
    return [path for folder in folders for path in Path(folder).glob("build.make")]


def _parsed(line: str, folder: str) -> Command | None:
    try:
        words = shlex.split(line)
        if words[0] == "cd":
            folder, words = words[1], words[3:]
        program, *words = words[: words.index("&&")] if "&&" in words else words
        arguments = parse_arguments(words, folder)
    except (ValueError, ArgumentError):
        return None
    if not (_PROGRAM.fullmatch(os.path.basename(program)) and arguments.input and arguments.output):
        return None
    arguments.input = os.path.join(folder, arguments.input)
    arguments.output = os.path.normpath(os.path.join(folder, arguments.output))
    arguments.folders = [os.path.join(folder, each) for each in arguments.folders]
    binary = arguments.binary if is_own(program) else program
    if binary is not None and os.sep in binary:
        binary = os.path.normpath(os.path.join(folder, binary))
    return Command(arguments, binary)
