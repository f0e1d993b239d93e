"""Writes a tgbuild.toml and a dodo.py for a target's folder, or for a whole LLVM tree."""

import json
import os
import re
from pathlib import Path
from typing import Final

from tgbuild.build.project.cmake_lists import TableGenCall, tablegen_calls
from tgbuild.build.settings import CONFIG_NAME, NATIVE_RELEASE
from tgbuild.syntax.diagnostics import RefusalError
from tgbuild.syntax.sources import Sources, as_text

DODO: Final = "from tgbuild.build.tasks import TableGenTasks\n\ntablegen = TableGenTasks()\n"
_TARGET_TD: Final = "llvm/Target/Target.td"
_LISTS: Final = "CMakeLists.txt"


def scaffold(folder: Path, extra: list[Path]) -> dict[str, str]:
    """The files for `folder`, by name. `extra` are include folders that the user gave."""
    folder = Path(os.path.abspath(folder))
    patterns = [_LISTS, f"*/{_LISTS}", f"lib/Target/*/{_LISTS}", f"llvm/lib/Target/*/{_LISTS}"]
    for pattern in sorted(patterns, key=lambda each: "lib/Target" not in each):
        tables = [
            _target_table(path.parent, folder, extra) for path in sorted(folder.glob(pattern))
        ]
        if any(tables):
            return {CONFIG_NAME: "\n".join(filter(None, tables)), "dodo.py": DODO}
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

    name = re.sub(r"[^\w-]", "_", target.name, flags=re.ASCII)
    lines = [
        f"[target.{name}]",
        f"td = {_toml(relative(target / calls[0].root))}",
        f"include = {_toml(list(dict.fromkeys(relative(each) for each in folders)))}",
        f"out = {_toml('build' if target == base else f'build/{name}')}",
        "",
        f"[target.{name}.outputs]",
    ]
    for call in calls:
        root = "" if call.root == calls[0].root else f", td = {_toml(relative(target / call.root))}"
        lines.append(
            f"{_toml(call.output)} = {{ args = {_toml(_arguments(call, target, base))}{root} }}"
        )
    return "\n".join(lines) + "\n"


def _arguments(call: TableGenCall, target: Path, base: Path) -> list[str]:
    """With paths into the target made relative, so that the file can be shared."""
    return [word.replace(str(target), os.path.relpath(target, base)) for word in call.arguments]


def _installed_includes() -> list[Path]:
    """The headers of an installed LLVM, for a target outside any tree."""
    import shutil
    import subprocess

    for name in (f"llvm-config-{NATIVE_RELEASE.partition('.')[0]}", "llvm-config"):
        if shutil.which(name):
            said = subprocess.run([name, "--includedir"], capture_output=True, text=True).stdout
            if (Path(said.strip()) / _TARGET_TD).is_file():
                return [Path(said.strip())]
    return []


def _toml(value: str | list[str]) -> str:
    return json.dumps(value, ensure_ascii=False)  # JSON's strings and lists are TOML's too.
