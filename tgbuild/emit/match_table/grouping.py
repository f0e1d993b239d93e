"""Hoists the conditions that neighbouring rules of one root opcode share.

The result is at most three levels deep: what all the rules share, then switches on a type, then
what a run of neighbours shares. Rules are known here only by their positions and the identities
of their conditions, so the result survives any edit that keeps those.
"""

from __future__ import annotations

from typing import NamedTuple

from tgbuild.emit.match_table.conditions import separated, tests_result_type, type_test
from tgbuild.engine.queries import query
from tgbuild.records.database import Database
from tgbuild.store.codec import storable


@storable
class Group(NamedTuple):
    """Members, tried in turn, that share their first `depth` conditions with rule `leader`.

    A rule is given by its position among the rules of its opcode.
    """

    leader: int
    depth: int
    members: list[int | Group | TypeSwitch]


@storable
class TypeSwitch(NamedTuple):
    """Cases whose next condition is a type of the root's operand. `types` are ascending codes."""

    operand: int
    types: list[str]
    cases: list[int | Group]


@query
def grouped(db: Database, joined_conditions: list[str]) -> Group:
    """The group of two or more rules, each given as its conditions joined into one string."""
    rules = [separated(joined) for joined in joined_conditions]
    everyone = list(range(len(rules)))
    depth = _shared_depth(rules, everyone, 0)
    upcoming = [rule[depth] if depth < len(rule) else "" for rule in rules]
    runs = _runs(rules, _by_result_type(everyone, upcoming), upcoming, depth)
    return Group(0, depth, _switches(runs, upcoming))


def _shared_depth(rules: list[list[str]], members: list[int], known: int) -> int:
    leader = rules[members[0]]
    depth = len(leader)
    for member in members:
        rule = rules[member]
        limit = min(depth, len(rule))
        depth = known
        while depth < limit and rule[depth] == leader[depth]:
            depth += 1
    return depth


def _by_result_type(members: list[int], upcoming: list[str]) -> list[int]:
    """Sort each stretch of rules that test the result's type next, by that type.

    This cannot change which rule is chosen, since only one of the types can match.
    """
    result: list[int] = []
    stretch: list[int] = []
    for member in members:
        if tests_result_type(upcoming[member]):
            stretch.append(member)
            continue
        if stretch:
            result.extend(sorted(stretch, key=upcoming.__getitem__))
            stretch = []
        result.append(member)
    return result + sorted(stretch, key=upcoming.__getitem__)


def _runs(
    rules: list[list[str]], order: list[int], upcoming: list[str], depth: int
) -> list[int | Group]:
    result: list[int | Group] = []
    start = 0
    while start < len(order):
        leader = order[start]
        stop = start + 1
        while upcoming[leader] and stop < len(order) and upcoming[order[stop]] == upcoming[leader]:
            stop += 1
        if stop - start == 1:
            result.append(leader)
        else:
            run = order[start:stop]
            result.append(Group(leader, _shared_depth(rules, run, depth), [*run]))
        start = stop
    return result


def _switches(runs: list[int | Group], upcoming: list[str]) -> list[int | Group | TypeSwitch]:
    """Gather neighbours that test one operand for different types."""
    result: list[int | Group | TypeSwitch] = []
    cases: dict[str, int | Group] = {}
    operand = 0
    for run in runs:
        test = type_test(upcoming[run if isinstance(run, int) else run.leader])
        if cases and (test is None or test.operand != operand or test.code in cases):
            result.append(_switch(operand, cases))
            cases = {}
        if test is None:
            result.append(run)
        else:
            operand = test.operand
            cases[test.code] = run
    if cases:
        result.append(_switch(operand, cases))
    return result


def _switch(operand: int, cases: dict[str, int | Group]) -> int | Group | TypeSwitch:
    types = sorted(cases)
    if len(types) == 1:
        return cases[types[0]]
    return TypeSwitch(operand, types, [cases[code] for code in types])
