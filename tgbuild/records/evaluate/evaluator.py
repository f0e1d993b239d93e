"""Evaluates top-level statements in the blocks around them, in order or as a replay."""

from typing import Final, final

from tgbuild.records.budget import Budget, LimitError
from tgbuild.records.evaluate.expansion import Defset
from tgbuild.records.evaluate.scopes import TOP_LEVEL, Scope
from tgbuild.records.evaluate.statement_reader import StatementReader, close_defset
from tgbuild.records.evaluate.symbol_table import (
    BLOCK,
    MEMBERS,
    Outcome,
    Past,
    StartOverError,
    SymbolTable,
    dependency,
)
from tgbuild.records.state import ACTIVE
from tgbuild.records.values import Record
from tgbuild.store.files import Store
from tgbuild.syntax.diagnostics import (
    ERROR,
    NOTE,
    TEXT,
    Diagnostic,
    Location,
    TableGenError,
    error_at,
)
from tgbuild.syntax.expectations import TOP_LEVEL as UNEXPECTED
from tgbuild.syntax.outline import Outline, Statement
from tgbuild.syntax.parser import Parser
from tgbuild.syntax.segments import CLOSE, DEFVAR, OPEN_DEFSET, OPEN_LET
from tgbuild.syntax.tree import Node

_REPLAY_LEVELS: Final = 8


@final
class Evaluator:
    def __init__(self, store: Store, outline: Outline, symbols: SymbolTable) -> None:
        self.symbols = symbols
        self.outline = outline
        self.members: dict[int, list[str]] = {}  # Of the statements inside a defset.
        self._store = store
        self._budget = Budget(len(outline.statements))
        self._parser: Parser | None = None
        self._scopes: dict[Statement, Scope] = {}
        self._defsets: dict[Statement, Defset] = {}

    def evaluate(self, statement: Statement) -> Outcome:
        """If this raises, `symbols.outcome` holds what the statement had done so far."""
        outcome = self.symbols.outcome = Outcome(statement.key, statement.position, False)
        self.symbols.depth = 0
        self._budget.start_statement()
        try:
            self._run(statement)
        except LimitError as excess:
            if type(self.symbols.past) is not Past:
                raise StartOverError from None  # Loading and replaying count too, and must not.
            raise error_at([Location(statement.key, 0)], excess.message) from None
        except MemoryError:
            raise error_at([Location(statement.key, 0)], "out of memory") from None
        except TableGenError as error:
            _supply_place(error.diagnostics, statement)
            raise
        finally:
            self._budget.end_statement()
            _supply_place(outcome.diagnostics, statement)
        if len(outcome.records) > 1:
            outcome.records.sort(key=creation_order)
        if statement.defset is not None:
            self.members[statement.key] = outcome.members
        return outcome

    def replay(self, statement: Statement) -> None:
        """Rebuild the class, multiclass, alias or block of a statement that was kept."""
        symbols = self.symbols
        interrupted = symbols.outcome
        symbols.outcome = Outcome(statement.key, statement.position, True)
        errors = symbols.error_count
        hidden = symbols.rewind_classes(statement.position)
        try:
            self._run(statement)
        except TableGenError:
            raise StartOverError from None
        if symbols.error_count > errors:
            raise StartOverError
        symbols.restore_classes(hidden)
        symbols.outcome = interrupted

    def finish(self) -> None:
        """Check that the input ended where it may."""
        outline = self.outline
        if outline.failure:
            end = outline.end
            is_at_end = end.start == len(end.inclusion.file.text) and end.inclusion.parent is None
            sequel = "" if is_at_end else end.inclusion.quote(end.start, ERROR, UNEXPECTED)
            raise TableGenError(*outline.failure, Diagnostic(TEXT, sequel))
        if outline.unclosed is not None:
            last = outline.statements[-1]
            raise _unclosed(
                outline.unclosed, Location(last.key, outline.token_count(last)), outline
            )

    def _run(self, statement: Statement) -> None:
        if statement.role == CLOSE:
            self._close(statement)
            return
        node = self._parse(statement)
        # A replay happens in the middle of another statement, whose stack it goes on with.
        levels = node.height + _REPLAY_LEVELS if self.symbols.outcome.is_replay else 0
        self.symbols.descend(levels)
        scope = self._scope(statement.scope)
        if statement.role == DEFVAR and scope is not TOP_LEVEL:
            scope = self._scopes[statement] = scope.sibling()
        reader = StatementReader(self.symbols, statement.key, scope, self._defset(statement.defset))
        if statement.role == OPEN_LET:
            self._scopes[statement] = reader.open_let(node)
        elif statement.role == OPEN_DEFSET:
            self._defsets[statement] = reader.open_defset(node)
        else:
            reader.run(node)
        self.symbols.depth -= levels

    def _parse(self, statement: Statement) -> Node:
        if self._parser is None:
            self._parser = Parser(self._store, ACTIVE.state.release)
        try:
            return self._parser.parse(statement)
        except TableGenError as error:
            outline = self.outline
            first = error.diagnostics[0]
            assert first.locations
            at_end = first.locations[0].token == outline.token_count(statement)
            if at_end and statement is outline.statements[-1]:
                error.diagnostics[:0] = outline.failure
            opener = statement.opener
            if first.message == UNEXPECTED and opener is not None:
                raise _unclosed(opener, first.locations[0], outline) from None
            raise

    def _scope(self, statement: Statement | None) -> Scope:
        if statement is None:
            return TOP_LEVEL
        self._enter(statement, statement in self._scopes)
        return self._scopes[statement]

    def _defset(self, statement: Statement | None) -> Defset | None:
        if statement is None:
            return None
        self._enter(statement, statement in self._defsets)
        return self._defsets[statement]

    def _enter(self, block: Statement, is_known: bool) -> None:
        self.symbols.outcome.reads.add(dependency(block.key, BLOCK))
        if not is_known:
            self.replay(block)

    def _close(self, statement: Statement) -> None:
        opener = statement.opener
        if opener is None:
            raise error_at([Location(statement.key, 0)], UNEXPECTED)
        if opener.role == OPEN_DEFSET:
            self.symbols.outcome.reads.add(dependency(opener.key, MEMBERS))
            defset = self._defset(opener)
            assert defset is not None
            inside = self.outline.statements[opener.position : statement.position]
            members = [name for each in inside for name in self.members.get(each.key, [])]
            close_defset(self.symbols, defset, members)


def creation_order(record: Record) -> int:
    return record._row


def _unclosed(opener: Statement, place: Location, outline: Outline) -> TableGenError:
    block = "top level let command" if opener.role == OPEN_LET else "defset"
    brace = Location(opener.key, outline.token_count(opener) - 1)
    return TableGenError(
        Diagnostic(ERROR, f"expected '}}' at end of {block}", [place]),
        Diagnostic(ERROR, "to match this '{'", [brace]),
    )


def _supply_place(diagnostics: list[Diagnostic], statement: Statement) -> None:
    """Point at the statement where llvm-tblgen names no place."""
    if not diagnostics:
        return
    place = [Location(statement.key, 0)]
    for diagnostic in diagnostics:
        if diagnostic.locations is not None and not diagnostic.locations:
            diagnostic.locations = place
    if diagnostics[0].severity == ERROR and diagnostics[0].locations is None:
        diagnostics.append(Diagnostic(NOTE, "while evaluating this statement", place))
