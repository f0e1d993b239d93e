"""Decides which statements of an earlier evaluation still hold, and lends out what they made.

The new statements are walked in order, beside the old ones. An old statement is

- *kept* if it has a twin among the new ones, in the same order, and read nothing that changed;
- *dropped* otherwise. Its twin, if any, is evaluated again.

Nothing that a kept statement made is loaded until another statement asks for it. Classes and
multiclasses are not stored at all: their statements are replayed.

Type checks are too frequent to note the classes that they compare. So a statement is kept only
while every class has the parents that it had at the same point of the old evaluation. After the
first statement that may have changed this, all the rest are evaluated.
"""

from bisect import bisect_left
from typing import final

from tgbuild.records.evaluate.evaluator import Evaluator
from tgbuild.records.evaluate.symbol_table import (
    ALL_FIELDS,
    BLOCK,
    FIELD_NAME,
    FIELDS,
    INSTANCES,
    MEMBERS,
    TYPE,
    VALUE,
    Global,
    Outcome,
    Past,
    StartOverError,
    dependency,
    named_dependency,
)
from tgbuild.records.incremental.changes import Changes
from tgbuild.records.incremental.chunks import Chunk
from tgbuild.records.incremental.snapshot import Declarations, Snapshot
from tgbuild.records.incremental.value_pool import unpack_value
from tgbuild.records.state import ACTIVE
from tgbuild.records.tracking import LINEAGE, is_field
from tgbuild.records.types import class_named
from tgbuild.records.values import Record, Value
from tgbuild.syntax.outline import Statement
from tgbuild.syntax.segments import PLAIN
from tgbuild.syntax.short_hashes import short_hash


def find_twins(old_keys: list[int], statements: list[Statement]) -> list[int]:
    """For each statement, an old one with its key or -1: the most that are in the same order."""
    old = {key: index for index, key in enumerate(old_keys)}
    candidates = [old.get(statement.key, -1) for statement in statements]
    ends: list[int] = []  # The least old index that ends an increasing run of each length,
    holders: list[int] = []  # and the statement that has it.
    previous = [-1] * len(statements)
    for position, index in enumerate(candidates):
        if index < 0:
            continue
        length = len(ends) if not ends or index > ends[-1] else bisect_left(ends, index)
        previous[position] = holders[length - 1] if length else -1
        if length == len(ends):
            ends.append(index)
            holders.append(position)
        else:
            ends[length], holders[length] = index, position
    twins = [-1] * len(statements)
    position = holders[-1] if holders else -1
    while position >= 0:
        twins[position] = candidates[position]
        position = previous[position]
    return twins


@final
class Reuse(Past):
    def __init__(self, old: Snapshot, twins: list[int], evaluator: Evaluator) -> None:
        self.old = old
        self.twins = twins
        self.declarations = old.declarations()
        self._evaluator = evaluator
        self._symbols = evaluator.symbols
        self._keys = old.statement_keys()
        self.chunks = [chunk for chunk in old.chunks for _ in range(chunk.statement_count)]
        self._placed = [-1] * len(self._keys)  # The new position of each old one that is kept.
        self.kept: set[int] = set()
        self._passed = 0  # Old statements before this one are kept or dropped.
        self._changes = Changes()
        self._unsettled: set[str] = set()
        self._unsettled_variables: set[str] = set()
        self._overtaken: set[int] = set()  # One of their defs has been made earlier now.
        self._replayed: set[int] = set()
        self._keeps_more = True
        self._types_of: dict[int, list[str]] = {}
        for name, keys in self.declarations.types.items():
            for key in keys:
                self._types_of.setdefault(key, []).append(name)
        self._variables_of: dict[int, list[str]] = {}
        for name, entry in self.declarations.variables.items():
            self._variables_of.setdefault(entry.statement, []).append(name)
        self._gone_variables: set[str] = set()
        # A class that is declared twice changes between the two, so it cannot be replayed late.
        self._eager = {
            key for name in self.declarations.redeclared for key in self.declarations.types[name]
        }
        self._screened: Chunk | None = None
        self._screened_version = -1
        self._screen_passed = False
        old.restore_classes()

    def keep(self, statement: Statement) -> bool:
        """Keep the statement's twin, or say that it has to be evaluated."""
        index = self.twins[statement.position]
        if index < 0 or not self._keeps_more:
            return False
        while self._passed < index:
            self._drop()
        if not self._keeps_more:
            return False
        if self._unsettled or self._unsettled_variables:
            self._settle()
        if self._is_reached(index):
            self._drop()
            return False
        self._placed[index] = statement.position
        self._passed += 1
        key = statement.key
        self.kept.add(key)
        if statement.defset is not None:
            self._evaluator.members[key] = self.declarations.members.get(key, [])
        if key in self._eager:
            self._replay_eagerly(statement)
        return True

    def _replay_eagerly(self, statement: Statement) -> None:
        self._replayed.add(statement.key)
        self._evaluator.replay(statement)
        if not self._symbols.is_reusable:
            raise StartOverError

    def _is_reached(self, index: int) -> bool:
        if self._overtaken and index in self._overtaken:
            return True
        changes = self._changes
        if changes.is_empty():
            return False
        chunk = self.chunks[index]
        if chunk is not self._screened or changes.version != self._screened_version:
            self._screened, self._screened_version = chunk, changes.version
            self._screen_passed = not changes.may_reach(chunk.reads(-1))
        return not self._screen_passed and changes.reach(chunk.reads(index - chunk.first_statement))

    def _drop(self) -> None:
        index = self._passed
        self._passed += 1
        chunk, key = self.chunks[index], self._keys[index]
        content = chunk.content()
        for row in content.rows_of(index - chunk.first_statement):
            self._unsettled.add(content.names[row])
        for name in self._types_of.get(key, []):
            self._changes.add(named_dependency(name, TYPE))
            if key in self._eager and self.old.hierarchy().get(name):
                self._keeps_more = False  # The class may get its parents elsewhere, or never.
        self._gone_variables.update(self._variables_of.get(key, []))
        self._unsettled_variables.update(self._variables_of.get(key, []))

    def admit(self, statement: Statement, outcome: Outcome) -> None:
        """Take note of a statement that has been evaluated."""
        if not self._symbols.is_reusable:
            raise StartOverError
        changes = self._changes
        for record in outcome.records:
            self._unsettled.add(record.key)
        self._unsettled_variables.update(outcome.variables)
        for name in outcome.types:
            changes.add(named_dependency(name, TYPE))
            is_redeclared = name in self._symbols.redeclared
            if is_redeclared and not self.kept.isdisjoint(self.declarations.types.get(name, [])):
                raise StartOverError
        for name in outcome.classes:
            parents = [parent.name for parent in class_named(name).parents]
            if self.old.hierarchy().get(name, parents) != parents:
                self._keeps_more = False
        if statement.role != PLAIN:
            changes.add(dependency(statement.key, BLOCK))
        defset = statement.defset
        while defset is not None:
            changes.add(dependency(defset.key, MEMBERS))
            defset = defset.defset

    def _settle(self) -> None:
        changes = self._changes
        comparable: list[tuple[Chunk, int, Record]] = []
        for name in self._unsettled:
            record = ACTIVE.state.records.get(name)
            if record is not None and record._position < 0:
                record = None
            chunk = self.old.chunk_of(short_hash(name))
            row = -1 if chunk is None else chunk.content().row(name)
            classes = "" if record is None else record._lineage.code()
            if chunk is not None and row >= 0:
                shape = chunk.content().shape(row)
                owner = chunk.first_statement + chunk.content().statements[row]
                if owner >= self._passed:
                    self._overtaken.add(owner)
                elif record is not None and shape.has_lineage_of(record):
                    comparable.append((chunk, row, record))
                    continue
                else:
                    classes += shape.superclasses
                    if record is not None:
                        changes.retyped.add(record)
            dependencies = [named_dependency(each, INSTANCES) for each in classes.split()]
            changes.replace(name, [named_dependency(name, VALUE), *dependencies])
        clear: set[Value] = set()
        for chunk, row, record in comparable:
            changes.replace(record.key, self._compare(chunk, row, record, clear))
        for name in self._unsettled_variables:
            is_alike = self._is_variable_alike(name, clear)
            changes.replace(f"= {name}", [] if is_alike else [named_dependency(name, VALUE)])
        self._unsettled.clear()
        self._unsettled_variables.clear()

    def _compare(self, chunk: Chunk, row: int, record: Record, clear: set[Value]) -> list[int]:
        changes = self._changes
        differences = chunk.content().differences(row, record)
        names = [name for name in differences if is_field(name)]
        if changes.retyped:
            for slot, field in enumerate(record._layout.own_fields()):
                if changes.holds_retyped(record._at(slot), clear):
                    names.append(field.name)
        assert LINEAGE not in differences
        changes.field_names.update([named_dependency(name, FIELD_NAME) for name in names])
        if not differences and not names:
            return []
        return [dependency(record.key_hash, FIELDS), dependency(record.key_hash, ALL_FIELDS)]

    def _is_variable_alike(self, name: str, clear: set[Value]) -> bool:
        if name not in self._gone_variables or name not in self._symbols.variables:
            return False
        value = self._symbols.variables[name].value
        is_equal = value is unpack_value(self.declarations.variables[name].value)
        return is_equal and not self._changes.holds_retyped(value, clear)

    def record(self, name: str) -> Record | None:
        chunk = self.old.chunk_of(short_hash(name))
        row = -1 if chunk is None else chunk.content().row(name)
        return None if chunk is None or row < 0 else self._record_if_kept(chunk, row)

    def _record_if_kept(self, chunk: Chunk, row: int) -> Record | None:
        position = self._placed[chunk.first_statement + chunk.content().statements[row]]
        if position < 0:
            return None
        record = chunk.record(row)
        record._position = position
        return record

    def derived(self, name: str) -> list[Record]:
        found = [
            self._record_if_kept(chunk, row)
            for chunk in self.old.chunks
            if chunk.has_members(name)
            for row in chunk.content().rows_deriving(name)
        ]
        return [record for record in found if record is not None]

    def names(self, aspect: int) -> list[str]:
        declarations = self.declarations
        if aspect == TYPE:
            return [
                name for name, keys in declarations.types.items() if not self.kept.isdisjoint(keys)
            ]
        names = [
            name for name, entry in declarations.variables.items() if entry.statement in self.kept
        ]
        for chunk in self.old.chunks:
            content = chunk.content()
            for row, name in enumerate(content.names):
                if self._placed[chunk.first_statement + content.statements[row]] >= 0:
                    names.append(name)
        return names

    def restore_variable(self, name: str) -> None:
        entry = self.declarations.variables.get(name)
        statement = None if entry is None else self._kept_statement(entry.statement)
        if entry is not None and statement is not None:
            self._symbols.variables[name] = Global(unpack_value(entry.value), statement.position)

    def restore_type(self, name: str) -> None:
        for key in self.declarations.types.get(name, []):
            statement = self._kept_statement(key)
            is_due = statement is not None and statement.position < self._symbols.outcome.position
            if statement is not None and is_due and key not in self._replayed:
                self._replayed.add(key)
                self._evaluator.replay(statement)

    def _kept_statement(self, key: int) -> Statement | None:
        return self._evaluator.outline.find(key) if key in self.kept else None

    def outcome_of(self, statement: Statement) -> Outcome:
        """What a kept statement read and made, for a chunk that is written again."""
        index = self.twins[statement.position]
        chunk = self.chunks[index]
        offset = index - chunk.first_statement
        outcome = Outcome(statement.key, statement.position, False)
        outcome.reads = set(chunk.reads(offset))
        outcome.records = [chunk.record(row) for row in chunk.content().rows_of(offset)]
        outcome.numbered = chunk.content().placeholders(offset)
        return outcome

    def add_kept(self, new: Declarations) -> None:
        """Copy over what the kept statements declare."""
        old, kept = self.declarations, self.kept
        for name, keys in old.types.items():
            remaining = [key for key in keys if key in kept]
            if remaining:
                new.types[name] = remaining
        new.variables.update(
            {name: each for name, each in old.variables.items() if each.statement in kept}
        )
        new.classes.update({name: key for name, key in old.classes.items() if key in kept})
