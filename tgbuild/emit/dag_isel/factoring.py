"""Merges matchers into a trie without changing which of them wins.

The rules that fix the trie's shape:

- An alternative joins an earlier one that starts with the same step, if it passes only
  alternatives that cannot match when that step succeeds.
- To make that so, an alternative's first pure test of the same kind is moved to its front.
- Alternatives that all start with an opcode test become a switch. So do those that can all test
  the type of result 0 first.
- Whenever finished alternatives are put side by side anew, the scopes that they end in are
  factored again. That can find more to share, so it is skipped only where it is known not to.
"""

from typing import final

from tgbuild.emit.dag_isel.steps import (
    OPCODE,
    SCOPE,
    SWITCH_OPCODE,
    SWITCH_TYPE,
    TYPE,
    Step,
)
from tgbuild.emit.dag_isel.trie import Fork, Path
from tgbuild.model.value_types import value_types


def factor(alternatives: list[Path]) -> Path:
    """One path that behaves like trying the alternatives in order. They are used up."""
    return _Factoring().merge(alternatives)


@final
class _Factoring:
    def __init__(self) -> None:
        self._changes: int = 0  # Counts rewrites, to notice a pass that makes none.

    def merge(self, alternatives: list[Path]) -> Path:
        return self._arrange(self._reopen(alternatives))

    def _reopen(self, alternatives: list[Path]) -> list[Path]:
        """Factor each alternative's scope again, and replace a bare scope by its arms."""
        if not _any_fork(alternatives):
            return alternatives
        opened: list[Path] = []
        for path in alternatives:
            self._refactor(path)
            choices = path.choices()
            if choices is None:
                opened.append(path)
            else:
                self._changes += 1
                opened.extend(choices)
        return opened

    def _refactor(self, path: Path) -> None:
        fork = path.fork
        if fork is None or fork.kind != SCOPE or fork.is_settled:
            return
        before = self._changes
        merged = self.merge(fork.arms)
        if self._changes == before:
            fork.is_settled = True
        else:
            path.continue_with(merged)

    def _arrange(self, alternatives: list[Path]) -> Path:
        pending = alternatives.copy()
        pending.reverse()
        arms: list[Path] = []
        while pending:
            for group in _take_rivals(pending):
                self._extend(group, pending)
                arms.append(group[0] if len(group) == 1 else self._share(group))
        if len(arms) == 1:
            return arms[0]
        if _all_test_opcodes(arms):
            self._changes += 1
            return Path([], Fork(SWITCH_OPCODE, arms))
        if _all_test_types(arms):
            self._changes += 1
            return self._switch_on_type(arms)
        return Path([], Fork(SCOPE, arms))

    def _extend(self, group: list[Path], pending: list[Path]) -> None:
        """Move from the stack to a group all the alternatives that can share its first step."""
        wanted = group[0].head()
        if wanted is None:
            return
        size = len(group)
        index = len(pending) - 1
        while index >= 0:
            path = pending[index]
            head = path.head()
            if head is None:
                break
            if head.identity == wanted.identity:
                group.append(path)
            elif not _excludes(wanted, head):
                if self._hoist_rival(path, wanted):
                    continue
                break
            index -= 1
        if len(group) > size:
            _drop_started_by(pending, index + 1, wanted)

    def _hoist_rival(self, path: Path, wanted: Step) -> bool:
        """Move to the front a test that equals or excludes `wanted`, if the path allows it."""
        index = path.movable_test(wanted.kind) if wanted.is_pure else -1
        if index <= path.start:
            return False
        rival = path.steps[index]
        if rival.identity != wanted.identity and not _excludes(wanted, rival):
            return False
        self._changes += 1
        path.hoist(index)
        return True

    def _share(self, group: list[Path]) -> Path:
        """Join alternatives that start alike. Of wholly equal ones, only the first is left."""
        self._changes += 1
        shared = Path([], None)
        while True:
            first = group[0]
            shared.steps.append(first.steps[first.start])
            for path in group:
                path.start += 1
            if first.is_empty():
                return shared
            group = self._reopen(group)
            if not _start_alike(group):
                shared.continue_with(self._arrange(group))
                return shared

    def _switch_on_type(self, arms: list[Path]) -> Path:
        by_type: dict[int, list[Path]] = {}
        for arm in arms:
            arm.hoist(arm.movable_test(TYPE))
            by_type.setdefault(arm.steps[arm.start].value_type, []).append(arm)
        cases = [self._type_case(same) for same in by_type.values()]
        return cases[0] if len(cases) == 1 else Path([], Fork(SWITCH_TYPE, cases))

    def _type_case(self, arms: list[Path]) -> Path:
        """Join arms that start by testing the same type."""
        first = arms[0]
        if len(arms) == 1:
            if first.start + 1 == len(first.steps):
                self._refactor(first)
            return first
        case = Path([first.steps[first.start]], None)
        for arm in arms:
            arm.start += 1
        choices = first.choices()
        case.continue_with(self.merge(arms if choices is None else choices + arms[1:]))
        return case


def _take_rivals(pending: list[Path]) -> list[list[Path]]:
    """Remove the top of the stack, and those below it that test the same thing for one value.

    They all exclude one another, so they are grouped by value without comparing each pair.
    """
    subject = _subject_of_equality(pending[-1])
    if subject < 0:
        return [[pending.pop()]]
    groups: dict[int, list[Path]] = {}
    while pending and _subject_of_equality(pending[-1]) == subject:
        path = pending.pop()
        groups.setdefault(path.steps[path.start].identity, []).append(path)
    return list(groups.values())


def _subject_of_equality(path: Path) -> int:
    head = path.head()
    if head is None or not (head.kind == OPCODE or head.value_type == value_types().invalid):
        return -1
    return head.subject


def _drop_started_by(pending: list[Path], start: int, step: Step) -> None:
    kept = start
    for index in range(start, len(pending)):
        path = pending[index]
        if path.steps[path.start].identity != step.identity:
            pending[kept] = path
            kept += 1
    while len(pending) > kept:
        pending.pop()


def _any_fork(paths: list[Path]) -> bool:
    return any(path.fork is not None for path in paths)


def _start_alike(paths: list[Path]) -> bool:
    first = paths[0].head()
    if first is None:
        return False
    for path in paths:
        head = path.head()
        if head is None or head.identity != first.identity:
            return False
    return True


def _all_test_opcodes(paths: list[Path]) -> bool:
    for path in paths:
        head = path.head()
        if head is None or head.kind != OPCODE:
            return False
    return True


def _all_test_types(paths: list[Path]) -> bool:
    """A wildcard could be any of the other cases, so it rules a switch out."""
    for path in paths:
        index = path.movable_test(TYPE)
        if index < 0:
            return False
        test = path.steps[index]
        if test.result != 0 or test.value_type in (value_types().iptr, value_types().cptr):
            return False
    return True


def _excludes(one: Step, other: Step) -> bool:
    """Whether two unequal steps are tests that no node passes both of."""
    if one.subject < 0 or other.subject < 0:
        return False
    if one.subject == other.subject:
        if one.kind == OPCODE or one.value_type == value_types().invalid:
            return True
        return _types_differ(one.value_type, other.value_type)
    if one.kind == OPCODE and other.kind == TYPE:
        return _opcode_excludes_type(one, other)
    return one.kind == TYPE and other.kind == OPCODE and _opcode_excludes_type(other, one)


def _opcode_excludes_type(opcode: Step, test: Step) -> bool:
    if test.result >= opcode.result:
        return True
    return opcode.value_type != value_types().other and _types_differ(
        opcode.value_type, test.value_type
    )


def _types_differ(one: int, other: int) -> bool:
    """Whether no value has both types, of which either may be a pointer wildcard."""
    if one == other:
        return False
    if max(one, other) < value_types().first_placeholder:
        return True
    return not (_covers(one, other) or _covers(other, one))


def _covers(wildcard: int, number: int) -> bool:
    table = value_types()
    if wildcard == table.pany:
        return (
            number in (table.iptr, table.cptr)
            or _covers(table.iptr, number)
            or _covers(table.cptr, number)
        )
    if wildcard == table.iptr:
        return table.facts[number].is_integer and not table.facts[number].is_vector
    return wildcard == table.cptr and bool(table.capabilities >> number & 1)
