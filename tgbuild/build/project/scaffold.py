"""The text of a tgbuild.toml for a target's folder, a whole LLVM tree, or a CMake build."""

import json
import os
import re
from collections import Counter
from pathlib import Path
from typing import Final

from tgbuild.build.arguments import Arguments
from tgbuild.build.project.cmake_build import tablegen_commands
from tgbuild.build.project.cmake_lists import TableGenCall, tablegen_calls
from tgbuild.build.settings import EXACT
from tgbuild.releases.known import DEFAULT_RELEASE
from tgbuild.syntax.diagnostics import RefusalError
from tgbuild.syntax.sources import Sources, as_text

DODO: Final = "from tgbuild.build.tasks import TableGenTasks\n\ntablegen = TableGenTasks()\n"
_TARGET_TD: Final = "llvm/Target/Target.td"
_LISTS: Final = "CMakeLists.txt"


def config_of_build(folder: Path, build: Path, cache: str) -> str:
    """The build's own commands and outputs, with a target for those that have the same settings."""
    base = os.path.abspath(folder)
    targets: dict[tuple[str, ...], list[Arguments]] = {}
    for arguments, binary in tablegen_commands(build):
        out = os.path.dirname(str(arguments.output))
        settings = [
            f"out = {_toml(os.path.relpath(out, base) if Path(out).is_relative_to(base) else out)}",
            # Paths are spelt as the build spells them, so that both find each other's results.
            f"include = {_toml(arguments.folders)}",
            *([f"llvm_tblgen = {_toml(binary)}"] if binary else []),
            *(
                [f"layout = {_toml(arguments.layout or EXACT)}"]
                if binary or arguments.layout
                else []
            ),
        ]
        targets.setdefault((_target_name(Path(out)), *settings), []).append(arguments)
    tables = [f"cache_dir = {_toml(cache)}\n"]
    counts: Counter[str] = Counter()
    for (name, *settings), calls in targets.items():
        counts[name] += 1
        unique = f"{name}-{counts[name]}" if counts[name] > 1 else name
        outputs = {
            os.path.basename(str(call.output)): (
                str(call.input),
                [*call.words, *[f"-D{macro}" for macro in call.macros]],
            )
            for call in calls
        }
        tables.append(_table(unique, settings, outputs))
    return "\n".join(tables)


def config_of_sources(folder: Path, extra: list[Path], cache: str) -> str:
    """From the `tablegen()` calls. `extra` are include folders that the user gave."""
    folder = Path(os.path.abspath(folder))
    patterns = [_LISTS, f"*/{_LISTS}", f"lib/Target/*/{_LISTS}", f"llvm/lib/Target/*/{_LISTS}"]
    for pattern in sorted(patterns, key=lambda each: "lib/Target" not in each):
        tables = [
            _target_table(path.parent, folder, extra) for path in sorted(folder.glob(pattern))
        ]
        if any(tables):
            return "\n".join([f"cache_dir = {_toml(cache)}\n", *filter(None, tables)])
    where = f"{folder / _LISTS}, or in a target below it"
    raise RefusalError(as_text(f"error: there is no tablegen(...) call in {where}\n"))


def _target_table(target: Path, base: Path, extra: list[Path]) -> str:
    file = Sources("").file(str(target / _LISTS))
    if file is None or not re.search(r"(?i)\btablegen\s*\(", file.text):
        return ""
    llvm = next((up for up in target.parents if (up / "include" / _TARGET_TD).is_file()), None)
    variables = dict.fromkeys(["CMAKE_CURRENT_SOURCE_DIR", "CMAKE_CURRENT_LIST_DIR"], target)
    if llvm is not None:
        variables |= {"LLVM_MAIN_SRC_DIR": llvm, "LLVM_MAIN_INCLUDE_DIR": llvm / "include"}
    calls = tablegen_calls(file, {name: as_text(str(path)) for name, path in variables.items()})
    if not calls:
        return ""
    named = [target / each for call in calls for each in call.folders]
    folders = [target, *[Path(os.path.abspath(each)) for each in extra], *named]
    if llvm is not None:
        folders += [llvm / "include", llvm / "lib/Target"]
    elif not any((each / _TARGET_TD).is_file() for each in folders):
        folders += _installed_includes()

    def relative(path: Path) -> str:
        is_near = path.is_relative_to(llvm or base.parent) or path.is_relative_to(base)
        return os.path.relpath(path, base) if is_near else str(path)

    name = _target_name(target)
    settings = [
        f"include = {_toml(list(dict.fromkeys(relative(each) for each in folders)))}",
        f"out = {_toml('build' if target == base else f'build/{name}')}",
    ]
    outputs = {
        call.output: (relative(target / call.root), _arguments(call, target, base))
        for call in calls
    }
    return _table(name, settings, outputs)


def _target_name(folder: Path) -> str:
    return re.sub(r"[^\w-]", "_", folder.name, flags=re.ASCII)


def _table(name: str, settings: list[str], outputs: dict[str, tuple[str, list[str]]]) -> str:
    """`outputs` has the root file and the arguments of each. The first root is the target's."""
    usual, _ = next(iter(outputs.values()))
    lines = [f"[target.{name}]", f"td = {_toml(usual)}", *settings, "", f"[target.{name}.outputs]"]
    for output, (root, words) in outputs.items():
        other = "" if root == usual else f", td = {_toml(root)}"
        lines.append(f"{_toml(output)} = {{ args = {_toml(words)}{other} }}")
    return "\n".join(lines) + "\n"


def _arguments(call: TableGenCall, target: Path, base: Path) -> list[str]:
    """With paths into the target made relative, so that the file can be shared."""
    return [word.replace(str(target), os.path.relpath(target, base)) for word in call.arguments]


def _installed_includes() -> list[Path]:
    """The headers of an installed LLVM, for a target outside any tree."""
    import shutil
    import subprocess

    for name in (f"llvm-config-{DEFAULT_RELEASE.name.partition('.')[0]}", "llvm-config"):
        if shutil.which(name):
            said = subprocess.run([name, "--includedir"], capture_output=True, text=True).stdout
            if (Path(said.strip()) / _TARGET_TD).is_file():
                return [Path(said.strip())]
    return []


def _toml(value: str | list[str]) -> str:
    return json.dumps(value, ensure_ascii=False)  # JSON's strings and lists are TOML's too.
