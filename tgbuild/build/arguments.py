"""llvm-tblgen's command line."""

import os
from typing import Final, final

from tgbuild.build.settings import problem_with
from tgbuild.emit.backends import ACTIONS, DEFAULT_ACTION, LIST_OPTIONS, OPTIONS
from tgbuild.emit.request import Option
from tgbuild.syntax.sources import as_text

STANDARD_STREAM: Final = "-"
PLUGIN_GROUP: Final = "tgbuild.backends"
_REQUESTS: Final = ("h", "help", "help-hidden", "help-list", "help-list-hidden", "version")
SECTIONS_REQUEST: Final = "tgbuild-sections"
_MOST_SECTIONS: Final = 1024
_TRUE: Final = ("", "true", "TRUE", "True", "1")
_FALSE: Final = ("false", "FALSE", "False", "0")


class ArgumentError(Exception):
    def __init__(self, word: str, message: str) -> None:
        super().__init__(message)
        self.word = word  # The argument at fault.


@final
class Arguments:
    def __init__(self) -> None:
        self.action = DEFAULT_ACTION
        self.options: dict[str, Option] = {}  # Those that were given.
        self.input: str | None = None
        self.output: str | None = None
        self.depfile: str | None = None
        self.folders: list[str] = []
        self.macros: list[str] = []
        self.request: str | None = None  # Help or the version, in place of any action.
        self.plugin = ""  # A user's backend, as `module:function` or `file.py:function`.
        self.words: list[str] = []  # The action and its options, to hand on to llvm-tblgen.
        self.unknown: list[str] = []  # Those of them that 22.1 does not have.
        # What a build says for this call alone. It comes before the settings.
        self.binary: str | None = None
        self.layout: str | None = None
        self.declared: int | None = None  # How many section files its rule declares as outputs.
        self.complaint = ""  # What llvm-tblgen 22.1 would say of those.

    def option(self, name: str) -> Option:
        return self.options[name] if name in self.options else OPTIONS[name]


def parse_arguments(words: list[str], folder: str) -> Arguments:
    """`folder` is where response files are looked for."""
    arguments = Arguments()
    pending = _expand(words, folder, [])[::-1]
    takes_options = True
    word = ""
    while pending:
        previous, word = word, pending.pop()
        if takes_options and word == "--":
            takes_options = False
        elif takes_options and word.startswith("-") and word != STANDARD_STREAM:
            _take_option(arguments, word, pending)
        elif arguments.unknown[-1:] == [previous] and "=" not in previous and word[-3:] != ".td":
            arguments.unknown.append(word)  # It is the unknown option's value.
            arguments.words.append(word)
        elif arguments.input is None:
            arguments.input = word
        else:
            message = "Too many positional arguments specified!\n"
            raise ArgumentError(word, f"{message}Can specify at most 1 positional arguments")
    return arguments


def _take_option(arguments: Arguments, word: str, pending: list[str]) -> None:
    name, equals, written = word.removeprefix("-").removeprefix("-").partition("=")
    value = written if equals else None
    if name in ACTIONS:
        if equals:
            problem = f"does not allow a value! '{written}' specified."
            raise ArgumentError(word, f"for the --{name} option: {problem}")
        arguments.action, arguments.plugin = name, ""
        arguments.words.append(word)
    elif name in _REQUESTS or name == SECTIONS_REQUEST:
        arguments.request = name
    elif name == "tgbuild-llvm-tblgen":
        arguments.binary = _value(word, value, pending)
    elif name == "tgbuild-layout":
        arguments.layout = _value(word, value, pending)
        if problem := problem_with("layout", arguments.layout):
            raise ArgumentError(word, f"for the --{name} option: the value {problem}")
    elif name == "tgbuild-declared":
        arguments.declared = min(_number(word, name, _value(word, value, pending)), _MOST_SECTIONS)
    elif name in OPTIONS and isinstance(OPTIONS[name], bool):
        arguments.options[name] = _boolean(word, name, written)
        if name != "write-if-changed":
            arguments.words.append(word)
    elif name in OPTIONS:
        value = _value(word, value, pending)
        arguments.words.append(f"-{name}={value}")
        text = as_text(value)
        if name in LIST_OPTIONS and name in arguments.options:
            text = f"{arguments.options[name]},{text}"
        arguments.options[name] = text if OPTIONS[name] == "" else _number(word, name, text)
    elif name == "o":
        arguments.output = _value(word, value, pending)
    elif name == "d":
        arguments.depfile = _value(word, value, pending) or None
    elif name.startswith(("I", "D")):
        if len(name) > 1:
            value = name[1:] + equals + written
        target = arguments.folders if name[0] == "I" else arguments.macros
        target.append(_value(word, value, pending))
    else:
        _take_unknown(arguments, word, name)


def _take_unknown(arguments: Arguments, word: str, name: str) -> None:
    from importlib.metadata import entry_points

    plugins = {entry.name: entry.value for entry in entry_points(group=PLUGIN_GROUP)}
    if name in plugins:
        arguments.action, arguments.plugin = name, plugins[name]
        return
    arguments.words.append(word)
    arguments.unknown.append(word)
    if not arguments.complaint:
        arguments.complaint = f"Unknown command line argument '{word}'.{_suggestion(name)}"


def _value(word: str, value: str | None, pending: list[str]) -> str:
    if value is None and not pending:
        raise ArgumentError(word, f"for the {word} option: requires a value!")
    return pending.pop() if value is None else value


def _boolean(word: str, name: str, text: str) -> bool:
    if text not in _TRUE and text not in _FALSE:
        problem = f"'{text}' is invalid value for boolean argument! Try 0 or 1"
        raise ArgumentError(word, f"for the --{name} option: {problem}")
    return text in _TRUE


def _number(word: str, name: str, text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 20):
        problem = f"'{text}' value invalid for uint argument!"
        raise ArgumentError(word, f"for the --{name} option: {problem}")
    return int(text)


def _suggestion(name: str) -> str:
    import difflib

    close = difflib.get_close_matches(name, [*ACTIONS, *OPTIONS], 1)
    return f" Did you mean '-{close[0]}'?" if close else ""


def _expand(words: list[str], folder: str, open_files: list[str]) -> list[str]:
    """Put each response file's words in its place."""
    expanded: list[str] = []
    for word in words:
        path = os.path.join(folder, word[1:])
        if not word.startswith("@") or not os.path.isfile(path):
            expanded.append(word)
            continue
        import shlex

        path = os.path.realpath(path)
        if path in open_files:
            raise ArgumentError(word, f"recursive expansion of: '{word[1:]}'")
        try:
            with open(path, encoding="utf-8-sig", errors="surrogateescape") as file:
                inner = shlex.split(file.read())
        except (OSError, ValueError) as error:
            raise ArgumentError(word, f"cannot read '{word[1:]}': {error}") from None
        expanded.extend(_expand(inner, folder, [*open_files, path]))
    return expanded
