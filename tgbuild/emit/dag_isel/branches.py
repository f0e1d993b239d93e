"""Splits the sorted matchers into branches that can be factored, and cached, separately.

The *trunk* is the top of the trie. It reaches only as far as factoring is sure to fork whatever the
branches turn out to be: at the root's opcode and, under an opcode with many patterns, at an
operand's opcode or constant, such as an intrinsic's number.
"""

import zlib
from typing import Final, final

from tgbuild.emit.dag_isel.steps import (
    BRANCH,
    CHILD_INTEGER,
    END,
    LETTERS,
    OPCODE,
    SCOPE,
    SWITCH_OPCODE,
    TYPE,
    Step,
    StepPool,
)
from tgbuild.emit.dag_isel.trie import Fork, Path

# A branch with more matchers than this is split if it can be, and otherwise cached on its own.
_LARGE: Final = 400
# The small branches are cached in this many bundles, since each cache entry takes time to load.
_BUNDLE_COUNT: Final = 48


@final
class Branch:
    """The rest of each matcher that passes the same steps of the trunk."""

    def __init__(self, name: str, matchers: list[str]) -> None:
        self.name: str = name  # Those steps.
        self.matchers: list[str] = matchers


@final
class Trunk:
    """The top of the trie, whose `BRANCH` steps are numbers in `branches`."""

    def __init__(self, matchers: list[str]) -> None:
        self._pool = StepPool()
        self.branches: list[Branch] = []
        self.root: Path = Path([], None)
        if matchers:
            self._grow(self.root, "", matchers)

    def bundles(self) -> list[list[int]]:
        """The numbers of the branches to cache together. A branch's name decides its bundle."""
        numbers = {branch.name: number for number, branch in enumerate(self.branches)}
        small: list[list[int]] = [[] for _ in range(_BUNDLE_COUNT)]
        large: list[list[int]] = []
        for name in sorted(numbers):
            if len(self.branches[numbers[name]].matchers) > _LARGE:
                large.append([numbers[name]])
            else:
                small[zlib.crc32(name.encode()) % _BUNDLE_COUNT].append(numbers[name])
        return large + [bundle for bundle in small if bundle]

    def _grow(self, path: Path, name: str, matchers: list[str]) -> None:
        """Continue `path` with the trunk of these matchers."""
        groups = self._by_head(matchers) if not name or len(matchers) > _LARGE else []
        if len(groups) == 1 and groups[0].rests[0]:
            head = groups[0].head
            path.steps.append(head)
            self._grow(path, name + head.essence + END, groups[0].rests)
        elif len(groups) > 1 and self._is_sure_fork(groups):
            kind = SWITCH_OPCODE if groups[0].head.kind == OPCODE else SCOPE
            path.fork = Fork(kind, [self._arm(name, group) for group in groups])
        else:
            path.steps.append(Step(LETTERS[BRANCH] + str(len(self.branches))))
            self.branches.append(Branch(name, matchers))

    def _arm(self, name: str, group: "_Group") -> Path:
        arm = Path([group.head], None)
        self._grow(arm, name + group.head.essence + END, group.rests)
        return arm

    def _by_head(self, matchers: list[str]) -> "list[_Group]":
        """Group matchers by their first step; none at all if the steps test different things."""
        by_code: dict[str, _Group] = {}
        by_identity: dict[int, _Group] = {}
        subject = -1
        for matcher in matchers:
            cut = matcher.find(END)
            code = matcher[:cut]
            group = by_code.get(code)
            if group is None:
                head = self._pool.step(code)
                is_rival = head.subject == subject and head.kind in (OPCODE, CHILD_INTEGER)
                if by_identity and not is_rival and head.identity not in by_identity:
                    return []
                subject = head.subject
                group = by_code[code] = by_identity.setdefault(head.identity, _Group(head))
            group.rests.append(matcher[cut + 1 :])
        return list(by_identity.values())

    def _is_sure_fork(self, groups: "list[_Group]") -> bool:
        """Whether factoring is sure to keep this fork.

        It may turn a scope into a switch on types, if the matchers of each arm share a type test.
        """
        if groups[0].head.kind == OPCODE:
            return True
        return any(not self._share_a_type_test(group.rests) for group in groups)

    def _share_a_type_test(self, matchers: list[str]) -> bool:
        shared = self._tested_types(matchers[0])
        for matcher in matchers:
            shared &= self._tested_types(matcher)
            if not shared:
                return False
        return True

    def _tested_types(self, matcher: str) -> set[int]:
        return {step.value_type for step in self._pool.steps(matcher) if step.kind == TYPE}


@final
class _Group:
    def __init__(self, head: Step) -> None:
        self.head: Step = head
        self.rests: list[str] = []
