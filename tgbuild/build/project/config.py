"""Reads and checks tgbuild.toml."""

import os
import re
import tomllib
from typing import Any, Final, final

from tgbuild.build.arguments import ArgumentError, parse_arguments
from tgbuild.build.jobs import Job
from tgbuild.build.settings import CONFIG_NAME, FORMS, NUMBERS, Settings, problem_with, program_from
from tgbuild.syntax.diagnostics import ERROR, RefusalError
from tgbuild.syntax.sources import SourceFile, Sources, as_text
from tgbuild.syntax.spelling import suggestion

_KINDS: Final[dict[type, str]] = {str: "a string", list: "a list of strings", dict: "a table"}
_TOP_KEYS: Final[dict[str, type]] = {**dict.fromkeys(FORMS, str), "target": dict}
_OWN_SETTINGS: Final = ("llvm_tblgen", "layout")  # A target may have its own.
_TARGET_KEYS: Final[dict[str, type]] = {
    "td": str,
    "include": list,
    "out": str,
    "outputs": dict,
    **dict.fromkeys(_OWN_SETTINGS, str),
}
_OUTPUT_KEYS: Final[dict[str, type]] = {"args": list, "td": str, "backend": str}


@final
class Output:
    def __init__(self, target: str, name: str, job: Job) -> None:
        self.target = target
        self.name = name
        self.job = job
        self.full_name = f"{target}:{name}"


@final
class Config:
    """Paths in the jobs are relative to `folder`."""

    def __init__(self, path: str = CONFIG_NAME, text: bytes | None = None) -> None:
        """`text` stands in for what the file holds."""
        self.path = path
        self.folder = os.path.dirname(os.path.abspath(path))
        sources = Sources("")
        if text is not None:
            sources.provide(path, text)
        file = sources.file(path)
        if file is None:
            problem = f"{sources.failures[path]}. `tgbuild init` writes one"
            raise RefusalError(as_text(f"error: cannot read {path}: {problem}\n"))
        self._file: SourceFile = file
        top = self._parse()
        top |= {key: str(top[key]) for key in NUMBERS if key in top}
        self._top = self._checked(top, _TOP_KEYS, [])
        written = {key: value for key, value in self._top.items() if key in FORMS}
        self.settings = Settings(written, self.folder)
        self.has_targets = "target" in self._top

    def outputs(self) -> list[Output]:
        outputs: list[Output] = []
        owners: dict[str, Output] = {}
        for target, table in self._top.get("target", {}).items():
            keys = ["target", target]
            if not re.fullmatch(r"[^\s:=]+", target):
                raise self._error(keys, "a target's name cannot hold a space, ':' or '='")
            for name, entry in self._checked(table, _TARGET_KEYS, keys).get("outputs", {}).items():
                output = Output(
                    target, name, self._job(table, name, entry, [*keys, "outputs", name])
                )
                for path in output.job.paths():
                    owner = owners.setdefault(os.path.normpath(path), output)
                    if owner is not output:
                        raise self._error([*keys, name], f"{owner.full_name} writes '{path}' too")
                outputs.append(output)
        if not outputs:
            raise self._error([], "there is nothing to build: add a [target.NAME.outputs] table")
        return outputs

    def _job(self, target: dict[str, Any], name: str, entry: Any, keys: list[str]) -> Job:
        self._checked(entry, _OUTPUT_KEYS, keys)
        if "=" in name or not os.path.basename(name):
            raise self._error(keys, "an output needs a file name, without '='")
        if "args" not in entry and "backend" not in entry:
            raise self._error(keys, 'this output needs `args`, such as ["-gen-register-info"]')
        if not re.fullmatch(r".+:\w+", entry.get("backend", "a:b")):
            raise self._error([*keys, "backend"], "write `file.py:function` or `module:function`")
        root = entry.get("td", target.get("td"))
        if not root:
            raise self._error(keys, "this output needs `td`, here or in its target")
        try:
            arguments = parse_arguments(entry.get("args", []), self.folder)
            if arguments.input or arguments.output or arguments.depfile or arguments.request:
                raise ArgumentError("args", "`args` takes an action and its options, and no files")
            if "backend" in entry:
                arguments.action = arguments.plugin = entry["backend"]
            arguments.input = root
            arguments.output = os.path.join(target.get("out", "."), name)
            arguments.folders[:0] = target.get("include", [])
            arguments.layout = target.get("layout", arguments.layout)
            if "llvm_tblgen" in target:
                arguments.binary = program_from(self.folder, target["llvm_tblgen"])
            job = Job(arguments, self.settings)
        except ArgumentError as error:
            raise self._error([*keys, error.word], str(error).removeprefix("error: ")) from None
        if job.complaint:
            job.complaint = self._error([*keys, arguments.unknown[0]], arguments.complaint).text
        return job

    def _parse(self) -> dict[str, Any]:
        data = self._file.text.encode("latin-1")
        try:
            return tomllib.loads(data.decode())
        except UnicodeDecodeError as error:
            offset, message = error.start, "this file is not UTF-8"
        except RecursionError:
            offset, message = 0, "this file's values nest too deeply"
        except ValueError as error:
            message, _, place = str(error).partition(" (at ")
            lines = data.decode().split("\n")
            line, column = map(int, re.findall(r"\d+", place) or [len(lines), len(lines[-1]) + 1])
            offset = len("\n".join([*lines[: line - 1], lines[line - 1][: column - 1]]).encode())
        raise RefusalError(
            self._file.quote(offset, ERROR, as_text(message) + self._file.oddity(offset))
        )

    def _checked(self, table: Any, kinds: dict[str, type], keys: list[str]) -> dict[str, Any]:
        if not isinstance(table, dict):
            raise self._error(keys, f"`{keys[-1]}` has to be a table")
        for key, value in table.items():
            if key not in kinds:
                hint = suggestion(key, list(kinds)) or f"expected one of {', '.join(kinds)}"
                raise self._error([*keys, key], f"unknown key `{key}`; {hint}")
            items = value if isinstance(value, list) else [value] if kinds[key] is str else []
            is_text = all(isinstance(item, str) and "\0" not in item for item in items)
            if not isinstance(value, kinds[key]) or not is_text:
                raise self._error([*keys, key], f"`{key}` has to be {_KINDS[kinds[key]]}")
            if key in FORMS and (problem := problem_with(key, table[key])):
                raise self._error([*keys, key], f"`{key}` {problem}")
        return table

    def _error(self, keys: list[str], message: str) -> RefusalError:
        """tomllib keeps no positions, so look for each key in turn outside comments."""
        text = re.sub(r"(?m)^[ \t]*#.*", lambda comment: " " * len(comment[0]), self._file.text)
        offset = 0
        for key in keys:
            found = re.compile(rf"(?<!\w){re.escape(as_text(key))}(?!\w)").search(text, offset)
            offset = found.start() if found else offset
        return RefusalError(self._file.quote(offset, ERROR, as_text(message)))
