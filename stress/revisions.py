"""The sources of a tree while one edit is made to them, and random choices of what to edit."""

import os
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from random import Random
from typing import TypeVar

from statements import RECORDS, File, Statement, Token, parse
from trees import Call

T = TypeVar("T")
_HEADER_SHARE = 0.12


class NoPlaceError(Exception):
    """The sources have nothing that this kind of edit applies to."""


class Revision:
    """Statements and tokens describe the sources as they were, so edit a file back to front."""

    def __init__(self, sources: dict[str, str], calls: list[Call], random: Random) -> None:
        self.random = random
        self.sources = dict(sources)
        self.anonymous: Sequence[int] = ()  # Numbers of anonymous defs that reach the outputs.
        self.keeps_times = False
        self.calls = calls
        self.files: dict[str, File] = {}  # Those that some root includes.
        self.included: dict[Statement, str] = {}
        self.folders: dict[str, tuple[str, ...]] = {}  # Where each file's includes are looked for.
        for call in calls:
            self._read(call.root, call.folders)
        homes = tuple(os.path.dirname(call.root) + os.sep for call in calls)
        self.own = [path for path in self.files if path.startswith(homes) and "/llvm/" not in path]
        headers = [path for path in self.files if path not in self.own]
        self._scope = headers if headers and random.random() < _HEADER_SHARE else self.own

    def _read(self, path: str, folders: tuple[str, ...]) -> None:
        if path in self.files:
            return
        file = self.files[path] = parse(path, self.sources[path])
        self.folders[path] = folders
        for statement in file.statements:
            if statement.kind == "include":
                name = statement.tokens[-1].text.strip('"')
                tried = [os.path.join(folder, name) for folder in folders]
                found = next((each for each in tried if each in self.sources), None)
                if found is not None:
                    self.included[statement] = found
                    self._read(found, folders)

    def choose(self, options: Sequence[T]) -> T:
        if not options:
            raise NoPlaceError
        return self.random.choice(options)

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def statement(self, *kinds: str, where: Callable[[Statement], object] = bool) -> Statement:
        """One of the target's, or now and then of a header. Small files get a large share."""
        paths = self._scope
        if self.chance(0.5):
            paths = self.random.sample(paths, min(2, len(paths)))
        every = [each for path in paths for each in self.files[path].statements]
        fitting = [each for each in every if not kinds or each.kind in kinds]
        self.random.shuffle(fitting)
        for each in fitting:
            if where(each) and (paths[0] in self.own or self._is_used(each)):
                return each
        raise NoPlaceError

    def _is_used(self, statement: Statement) -> bool:
        """Most of a header never reaches a given target's outputs."""
        while statement.outer is not None and not statement.name:
            statement = statement.outer
        is_named = any(statement.name in self.files[path].words for path in self.own)
        return is_named or self.chance(0.02)

    def token(self, fits: Callable[[str], object]) -> tuple[Statement, Token]:
        def fitting(statement: Statement) -> list[Token]:
            return [token for token in statement.head[1:] if fits(token.text)]

        statement = self.statement(where=lambda each: each.kind != "include" and fitting(each))
        return statement, self.choose(fitting(statement))

    def fresh_name(self, stem: str) -> str:
        """Some sort far from the stem and some beside it, since order by name shows in outputs."""
        number = self.random.randrange(1000)
        return self.choose([f"{stem}_{number}", f"A{number}{stem}", f"z{number}{stem}"])

    def mentions(self, name: str) -> int:
        return sum(file.words[name] for file in self.files.values())

    @cached_property
    def records(self) -> dict[str, Statement]:
        """By name, in the order of their files."""
        every = (each for file in self.files.values() for each in file.statements)
        return {each.name: each for each in every if each.name and not _is_template(each)}

    @cached_property
    def _classes(self) -> dict[str, Statement]:
        every = (each for file in self.files.values() for each in file.statements)
        classes = [each for each in every if each.kind in ("class", "multiclass")]
        # A definition wins over a forward declaration.
        return {each.name: each for each in sorted(classes, key=lambda each: len(each.tokens))}

    def ancestors(self, statement: Statement) -> list[Statement]:
        """Its classes. For a defm or a block, those of the first def that it makes."""
        found: dict[Statement, None] = {}

        def visit(each: Statement) -> None:
            for token in each.parents:
                parent = self._classes.get(token.text)
                if parent is not None and parent not in found:
                    found[parent] = None
                    visit(parent)
            if each.kind not in ("def", "class"):
                for inner in each.inner[:1]:
                    visit(inner)

        visit(statement)
        return list(found)

    def neighbours(self, statement: Statement) -> list[Statement]:
        """All statements of its block."""
        return statement.outer.inner if statement.outer else self.files[statement.path].top

    def text(self, statement: Statement) -> str:
        return self.sources[statement.path][statement.start : statement.end]

    def splice(self, path: str, start: int, end: int, text: str) -> None:
        self.sources[path] = self.sources[path][:start] + text + self.sources[path][end:]

    def replace(self, statement: Statement, text: str) -> None:
        """The text may hold any number of statements."""
        outer = statement.outer
        if outer is not None and outer.kind not in RECORDS and outer.end == statement.end:
            text = f"{{\n{text}\n}}"
        self.splice(statement.path, statement.start, statement.end, text)

    def place(self, statement: Statement, token: Token | None = None) -> str:
        offset = statement.start if token is None else token.start
        line = self.sources[statement.path].count("\n", 0, offset) + 1
        return f"{os.path.basename(statement.path)}:{line}"


def enclosing(statement: Statement) -> Iterator[Statement]:
    while statement.outer is not None:
        statement = statement.outer
        yield statement


def _is_template(statement: Statement) -> bool:
    return any(each.kind == "multiclass" for each in enclosing(statement))
