"""Finds the `tablegen(...)` calls in a CMakeLists.txt, without running CMake.

It follows `set`, `list(APPEND)`, `foreach`, and the file's own macros and functions. Both branches
of an `if` are read, and the first call for an output counts.
"""

import re
from typing import Final, NamedTuple, final

from tgbuild.build.console import say
from tgbuild.syntax.diagnostics import ERROR, WARNING, RefusalError
from tgbuild.syntax.sources import SourceFile, as_path

_TOKEN: Final = re.compile(
    r"""\s+ | \#\[(=*)\[.*?\]\1\] | \#[^\n]*
      | (?P<mark>[()])
      | \[(?P<level>=*)\[(?P<bracket>.*?)\](?P=level)\]
      | "(?P<quoted>(?:[^"\\]|\\.)*+)"
      | (?P<plain>(?:[^\s()\#"\\]|\\.|"[^"\n]*")++)""",
    re.VERBOSE | re.DOTALL,
)
_REFERENCE: Final = re.compile(r"\$\{([^${}]*)\}")
_KEYWORDS: Final = ("DEPENDS", "EXTRA_INCLUDES")


class TableGenCall(NamedTuple):
    output: str
    root: str
    arguments: list[str]
    folders: list[str]


class _Command(NamedTuple):
    name: str
    arguments: list[re.Match[str]]
    offset: int


def tablegen_calls(file: SourceFile, variables: dict[str, str]) -> list[TableGenCall]:
    reader = _Reader(file, variables)
    reader.run(_commands(file))
    return list(reader.calls.values())


def _commands(file: SourceFile) -> list[_Command]:
    commands: list[_Command] = []
    at = depth = 0
    while at < len(file.text):
        token = _TOKEN.match(file.text, at)
        if token is None:
            raise RefusalError(file.quote(at, ERROR, "this quote is never closed"))
        if token["mark"]:
            depth += 1 if token["mark"] == "(" else -1
        elif token.lastgroup and depth > 0 and commands:
            commands[-1].arguments.append(token)
        elif token.lastgroup:
            commands.append(_Command(token[0].lower(), [], at))
        at = token.end()
    return commands


@final
class _Reader:
    def __init__(self, file: SourceFile, variables: dict[str, str]) -> None:
        self.calls: dict[str, TableGenCall] = {}
        self._file = file
        self._variables = dict(variables)
        self._folders: list[str] = []
        self._bodies: dict[str, tuple[list[str], list[_Command]]] = {}

    def run(self, commands: list[_Command]) -> None:
        at = 0
        while at < len(commands):
            command = commands[at]
            words = self._words(command)
            if command.name in ("foreach", "function", "macro"):
                end = _block_end(commands, at)
                if command.name != "foreach" and words:
                    self._bodies[words[0].lower()] = (words[1:], commands[at + 1 : end])
                for item in self._items(words[1:]) if command.name == "foreach" else []:
                    self._variables[words[0]] = item
                    self.run(commands[at + 1 : end])
                at = end
            elif command.name == "set" and words:
                values = words[1 : words.index("CACHE")] if "CACHE" in words else words[1:]
                self._variables[words[0]] = ";".join(values)
            elif command.name == "list" and words[:1] == ["APPEND"] and len(words) > 1:
                self._variables[words[1]] = ";".join(
                    [self._variables.get(words[1], ""), *words[2:]]
                )
            elif command.name == "include_directories":
                self._folders += [w for w in words if w not in ("AFTER", "BEFORE", "SYSTEM")]
            elif command.name == "tablegen":
                self._tablegen(command, words)
            elif command.name in self._bodies:
                self._call(command.name, words)
            at += 1

    def _call(self, name: str, words: list[str]) -> None:
        parameters, body = definition = self._bodies.pop(name)  # So that it cannot recurse.
        self._variables |= dict(zip(parameters, words, strict=False))
        self._variables |= {"ARGV": ";".join(words), "ARGN": ";".join(words[len(parameters) :])}
        self.run(body)
        self._bodies[name] = definition

    def _items(self, words: list[str]) -> list[str]:
        if words[:2] == ["IN", "LISTS"]:
            lists = [self._variables.get(name, "") for name in words[2:]]
            return [item for each in lists for item in each.split(";") if item]
        return words[2:] if words[:2] == ["IN", "ITEMS"] else words

    def _words(self, command: _Command) -> list[str]:
        words: list[str] = []
        for token in command.arguments:
            text = token["bracket"]
            if text is None:
                text = token["quoted"] if token["plain"] is None else token["plain"]
                for _ in range(text.count("${")):
                    text = _REFERENCE.sub(lambda name: self._variables.get(name[1], ""), text)
                text = re.sub(r"\\(.)", r"\1", text)
            # The shell that CMake hands a command to removes the quotes of `-flag="value"`.
            parts = [text] if token["plain"] is None else text.replace('"', "").split(";")
            words.extend(as_path(part) for part in parts if part)
        return words

    def _tablegen(self, command: _Command, words: list[str]) -> None:
        root = self._variables.get("LLVM_TARGET_DEFINITIONS")
        if not root or len(words) < 3:
            problem = "this needs a project, an output, an action and LLVM_TARGET_DEFINITIONS"
            raise RefusalError(self._file.quote(command.offset, ERROR, problem))
        for token in command.arguments:
            for name in _REFERENCE.findall(token[0]):
                if name not in self._variables:
                    problem = (
                        f"${{{name}}} is set elsewhere, so it is taken as empty; check the result"
                    )
                    say(self._file.quote(token.start(), WARNING, problem))
        groups: dict[str, list[str]] = {keyword: [] for keyword in ("", *_KEYWORDS)}
        keyword = ""
        flags = self._variables.get("LLVM_TABLEGEN_FLAGS", "").split(";")
        for word in words[2:]:
            if word in _KEYWORDS:
                keyword = word
            else:
                groups[keyword].append(word)
        folders = groups["EXTRA_INCLUDES"] + self._folders
        self.calls.setdefault(
            words[1],
            TableGenCall(
                words[1], root, groups[""] + [as_path(flag) for flag in flags if flag], folders
            ),
        )


def _block_end(commands: list[_Command], start: int) -> int:
    name, depth = commands[start].name, 0
    for at in range(start, len(commands)):
        depth += (commands[at].name == name) - (commands[at].name == f"end{name}")
        if depth == 0:
            return at
    return len(commands)
