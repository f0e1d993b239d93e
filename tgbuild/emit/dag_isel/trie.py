"""The matcher trie: runs of steps that end where a pattern is selected, or in a fork."""

from typing import final

from tgbuild.emit.dag_isel.steps import RECORD, RECORD_CHILD, SCOPE, Step


@final
class Path:
    """The steps from `start` on, then the fork if there is one."""

    def __init__(self, steps: list[Step], fork: "Fork | None") -> None:
        self.steps: list[Step] = steps
        self.start: int = 0
        self.fork: Fork | None = fork

    def head(self) -> Step | None:
        """The first step; None if the path forks at once, or is empty."""
        return self.steps[self.start] if self.start < len(self.steps) else None

    def is_empty(self) -> bool:
        return self.fork is None and self.start == len(self.steps)

    def choices(self) -> "list[Path] | None":
        """The arms, if the path is nothing but a scope."""
        fork = self.fork
        if fork is not None and fork.kind == SCOPE and self.start == len(self.steps):
            return fork.arms
        return None

    def movable_test(self, kind: int) -> int:
        """The index of the first step of this kind, if it could run first; otherwise -1."""
        steps = self.steps
        for index in range(self.start, len(steps)):
            step = steps[index]
            if step.kind == kind:
                return index
            if not (step.is_pure or step.kind == RECORD or step.kind == RECORD_CHILD):
                break
        return -1

    def hoist(self, index: int) -> None:
        """Make the step at `index` the first."""
        steps = self.steps
        hoisted = steps[index]
        while index > self.start:
            steps[index] = steps[index - 1]
            index -= 1
        steps[index] = hoisted

    def continue_with(self, rest: "Path") -> None:
        """Replace the fork by another path."""
        steps = rest.steps
        for index in range(rest.start, len(steps)):
            self.steps.append(steps[index])
        self.fork = rest.fork


@final
class Fork:
    """A scope tries its arms in turn. A switch picks one by the test that each starts with."""

    def __init__(self, kind: int, arms: list[Path]) -> None:
        self.kind: int = kind
        self.arms: list[Path] = arms
        self.is_settled: bool = False  # Factoring it again is known to change nothing.
