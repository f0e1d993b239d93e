"""One walk over an input's statements, from nothing or from an earlier snapshot."""

from typing import Final, final

from tgbuild.records.anonymous import fill_in, has_placeholder
from tgbuild.records.evaluate.evaluator import Evaluator
from tgbuild.records.evaluate.symbol_table import Outcome, StartOverError, SymbolTable
from tgbuild.records.incremental.chunks import Chunk, write_chunk
from tgbuild.records.incremental.class_summaries import SUMMARISED_BASE, ClassFields, summarise
from tgbuild.records.incremental.reuse import Reuse
from tgbuild.records.incremental.snapshot import Declarations, Snapshot, StoredVariable
from tgbuild.records.incremental.value_pool import pack_value
from tgbuild.records.state import ACTIVE
from tgbuild.records.types import class_named
from tgbuild.store.files import Store, pack
from tgbuild.syntax.diagnostics import (
    Diagnostic,
    RefusalError,
    TableGenError,
    unpack_diagnostic,
)
from tgbuild.syntax.outline import Outline, Statement

_CHUNK_WEIGHT: Final = 400  # Statements and records in a chunk, on average.


@final
class Evaluation:
    def __init__(self, store: Store, outline: Outline, symbols: SymbolTable) -> None:
        self.symbols = symbols
        self.evaluated = 0
        self._store = store
        self._outline = outline
        self._evaluator = Evaluator(store, outline, symbols)
        self._reuse: Reuse | None = None
        self._outcomes: list[Outcome | None] = []  # None where a statement is kept.

    def start_from(self, old: Snapshot, twins: list[int]) -> None:
        self.symbols.past = self._reuse = Reuse(old, twins, self._evaluator)
        ACTIVE.state.record_source = old

    def run(self) -> None:
        reuse = self._reuse
        try:
            for statement in self._outline.statements:
                if reuse is not None and reuse.keep(statement):
                    self._outcomes.append(None)
                    continue
                try:
                    outcome = self._evaluator.evaluate(statement)
                finally:
                    self._outcomes.append(self.symbols.outcome)
                self.evaluated += 1
                if reuse is not None:
                    reuse.admit(statement, outcome)
            self._evaluator.finish()
        except TableGenError as error:
            raise RefusalError(self.messages(error.diagnostics)) from None
        errors = self.symbols.error_count + self._outline.error_count
        if errors:
            raise RefusalError(self.messages([]), errors)

    def messages(self, last: list[Diagnostic]) -> str:
        """All diagnostics so far and then `last`, for stderr."""
        outline = self._outline
        diagnostics: list[Diagnostic] = []
        for position in range(len(self._outcomes)):
            diagnostics.extend(outline.messages.get(position, []))
            diagnostics.extend(self._diagnostics_at(position))
        if len(self._outcomes) == len(outline.statements):
            diagnostics.extend(outline.messages.get(len(self._outcomes), []))
        diagnostics.extend(last)
        places = [place for each in diagnostics for place in each.locations or []]
        if self._reuse is not None and any(place.is_shared for place in places):
            raise StartOverError
        text = outline.render(diagnostics)
        if not has_placeholder(text):
            return text
        outcomes = [self._outcome(each) for each in outline.statements[: len(self._outcomes)]]
        placeholders = [each for outcome in outcomes for each in outcome.numbered]
        return fill_in(text, {each: rank for rank, each in enumerate(placeholders)}.__getitem__)

    def _diagnostics_at(self, position: int) -> list[Diagnostic]:
        outcome = self._outcomes[position]
        if outcome is not None:
            return outcome.diagnostics
        assert self._reuse is not None
        stored = self._reuse.old.diagnostics.get(self._outline.statements[position].key)
        return [] if stored is None else [unpack_diagnostic(each) for each in stored]

    def _outcome(self, statement: Statement) -> Outcome:
        outcome = self._outcomes[statement.position]
        if outcome is not None:
            return outcome
        assert self._reuse is not None
        return self._reuse.outcome_of(statement)

    def save(self) -> Snapshot:
        statements = self._outline.statements
        reuse = self._reuse
        chunks = self._chunks()
        declarations = self._declarations()
        classes = sorted(declarations.classes)
        diagnostics: dict[int, list[object]] = {}
        for statement in statements:
            said = self._diagnostics_at(statement.position)
            if said:
                diagnostics[statement.key] = [each.packed() for each in said]
        hierarchy = {name: [each.name for each in class_named(name).parents] for name in classes}
        snapshot = Snapshot(
            chunks,
            is_reusable=self.symbols.is_reusable,
            is_pristine=reuse is None,
            keys=self._outline.packed_keys(),
            diagnostics=diagnostics,
            hierarchy=pack(hierarchy),
            declarations=declarations.packed(),
            summaries=self._summaries(classes),
        )
        snapshot.save(self._store)
        snapshot.keep_classes()
        return snapshot

    def _summaries(self, classes: list[str]) -> dict[str, ClassFields]:
        """A class whose statements were all kept may have no template, but has its old summary."""
        old = {} if self._reuse is None else self._reuse.old.summaries
        redone = {name for each in self._outcomes if each is not None for name in each.classes}
        base = class_named(SUMMARISED_BASE)
        return {
            name: summarise(self.symbols.classes[name]) if name in redone else old[name]
            for name in classes
            if len(class_named(name).parents) == 1
            and class_named(name).parents[0].derives_from(base)
        }

    def _chunks(self) -> list[Chunk]:
        """Where a chunk ends depends on its last statement alone, so an edit moves few ends."""
        statements = self._outline.statements
        chunks: list[Chunk] = []
        start = 0
        for position, statement in enumerate(statements):
            is_closed = self._closes_chunk(statement)
            if is_closed or position + 1 == len(statements):
                chunk = self._kept_chunk(start, position + 1)
                if chunk is None:
                    outcomes = [self._outcome(each) for each in statements[start : position + 1]]
                    chunk = write_chunk(self._store, outcomes, is_closed)
                else:
                    chunk.touch()
                chunks.append(chunk)
                start = position + 1
        return chunks

    def _closes_chunk(self, statement: Statement) -> bool:
        outcome = self._outcomes[statement.position]
        if outcome is not None:
            return statement.key % _CHUNK_WEIGHT <= len(outcome.records)
        assert self._reuse is not None
        index = self._reuse.twins[statement.position]
        chunk = self._reuse.chunks[index]
        return chunk.is_closed and index + 1 == chunk.first_statement + chunk.statement_count

    def _kept_chunk(self, start: int, end: int) -> Chunk | None:
        reuse = self._reuse
        if reuse is None:
            return None
        for position in range(start, end):
            if self._outcomes[position] is not None:
                return None
        chunk = reuse.chunks[reuse.twins[start]]
        is_whole = (
            chunk.statement_count == end - start and chunk.first_statement == reuse.twins[start]
        )
        return chunk if is_whole and reuse.chunks[reuse.twins[end - 1]] is chunk else None

    def _declarations(self) -> Declarations:
        reuse = self._reuse
        symbols = self.symbols
        members = {key: names for key, names in self._evaluator.members.items() if names}
        declarations = Declarations()
        declarations.members, declarations.redeclared = members, sorted(symbols.redeclared)
        if reuse is not None:
            reuse.add_kept(declarations)
        for outcome in self._outcomes:
            if outcome is not None:
                for name in outcome.types:
                    declarations.types.setdefault(name, []).append(outcome.key)
                for name in outcome.variables:
                    value = pack_value(symbols.variables[name].value)
                    declarations.variables[name] = StoredVariable(outcome.key, value)
                for name in outcome.classes:
                    declarations.classes.setdefault(name, outcome.key)
        return declarations
