"""Expands multiclasses and loops, and finishes the defs that come out of them."""

from typing import final

from tgbuild.records.budget import OBJECT_STEPS, spend
from tgbuild.records.evaluate import expressions as op
from tgbuild.records.evaluate.checks import check_assertion, print_dump
from tgbuild.records.evaluate.expressions import Operation, Variable
from tgbuild.records.evaluate.pending import Assertion, Dump, Entry, Loop, PendingRecord
from tgbuild.records.evaluate.substitution import (
    Bindings,
    LastPass,
    apply_pass,
    fold,
    run_checks,
    substitute,
    substitute_assertion,
)
from tgbuild.records.evaluate.symbol_table import SymbolTable
from tgbuild.records.evaluate.value_reader import ReadError
from tgbuild.records.interning import OPEN
from tgbuild.records.types import Type, is_a
from tgbuild.records.values import Bits, ListValue, Str, Value, make_str
from tgbuild.syntax.diagnostics import ERROR, NOTE, Diagnostic, Location


@final
class Defset:
    def __init__(
        self, name: str, element: Type, location: Location, outer: "Defset | None"
    ) -> None:
        self.name = name
        self.element = element
        self.location = location
        self.outer = outer


@final
class Expander:
    def __init__(self, symbols: SymbolTable, defset: Defset | None) -> None:
        self.symbols = symbols
        self.defset = defset  # The innermost that is open.

    def expand(
        self,
        entries: list[Entry],
        bindings: Bindings,
        is_final: bool,
        into: list[Entry] | None,
        through: Location | None,
    ) -> None:
        """Substitute into copies of the entries. Without `into`, each is finished in turn.

        `is_final` says that no enclosing loop or multiclass will substitute again. `through` is
        the `defm` that records made here are to remember.
        """
        spend(OBJECT_STEPS * len(entries))
        self.symbols.descend()
        try:
            for entry in entries:
                self._expand_entry(entry, bindings, is_final, into, through)
        finally:
            self.symbols.depth -= 1

    def _expand_entry(
        self,
        entry: Entry,
        bindings: Bindings,
        is_final: bool,
        into: list[Entry] | None,
        through: Location | None,
    ) -> None:
        if isinstance(entry, Loop):
            self.unroll(entry, bindings, is_final, into)
            return
        copy: Entry
        if isinstance(entry, PendingRecord):
            copy = pending = entry.copy(self.symbols.next_serial(), through)
            bindings.move_to(pending)
            apply_pass(pending, bindings)
        else:
            bindings.move_to(None)
            if isinstance(entry, Assertion):
                copy = substitute_assertion(entry, bindings)
            else:
                assert isinstance(entry, Dump)
                copy = Dump(entry.location, substitute(entry.message, bindings))
        if into is None:
            self.finish(copy)
        else:
            into.append(copy)

    def unroll(
        self, loop: Loop, bindings: Bindings, is_final: bool, into: list[Entry] | None
    ) -> None:
        bindings.move_to(None)
        items = substitute(loop.items, bindings)
        if is_final and isinstance(items, Operation) and items.code == op.IF:
            items = self._decide(loop, items, bindings)
        if isinstance(items, ListValue):
            variable = loop.variable
            for item in items.items:
                inner = bindings if variable is None else bindings.extended(variable.name, item)
                self.expand(loop.entries, inner, is_final, into, None)
        elif is_final or into is None:
            message = f"attempting to loop over '{items.text()}', expected a list"
            raise ReadError(loop.location, message)
        else:
            later = Loop(loop.location, loop.variable, items)
            into.append(later)
            self.expand(loop.entries, bindings, False, later.entries, None)

    def _decide(self, loop: Loop, choice: Operation, bindings: Bindings) -> Value:
        """Settle a condition that waits for a def, since no later pass will."""
        last = bindings.copy()
        last.make_last()
        test = substitute(choice.parts[0], last)
        if test is choice.parts[0]:
            message = f"unable to resolve if condition '{test.text()}' at end of containing scope"
            raise ReadError(loop.location, message)
        return fold(self.symbols, None, choice.operator, choice.type, [test, *choice.parts[1:]])

    def finish(self, entry: Entry) -> None:
        """Carry out an entry that nothing encloses any more."""
        if isinstance(entry, PendingRecord):
            self._define(entry)
        elif isinstance(entry, Loop):
            self.unroll(entry, Bindings(self.symbols, None), True, None)
        elif isinstance(entry, Assertion):
            check_assertion(self.symbols, entry)
        else:
            assert isinstance(entry, Dump)
            print_dump(self.symbols, entry)

    def _define(self, pending: PendingRecord) -> None:
        symbols = self.symbols
        earlier = symbols.peek(pending.title())
        if earlier is not None and not pending.unnamed:
            error = _error(pending, f"def already exists: {pending.title()}")
            note = Diagnostic(NOTE, "location of previous definition", earlier._locations())
            error.diagnostics.append(note)
            raise error
        # The first copy of an unnamed def keeps the number that the def took when it was read.
        apply_pass(pending, LastPass(symbols, pending, earlier and make_str(symbols.unnamed())))
        self._check_closed(pending)
        name = pending.name
        if not isinstance(name, Str):
            raise _error(pending, f"record name '{name.text()}' could not be fully resolved")
        run_checks(symbols, pending)
        self._check_defsets(pending, self.defset)
        # A name that only the last pass spells out may be taken, as when an unnamed defm is in a
        # loop. llvm-tblgen then keeps the first def, and would leave a freed one in a defset.
        if symbols.peek(name.value) is None:
            symbols.define(pending, name.value)
            symbols.outcome.members.append(name.value)
        elif self.defset is not None:
            raise _error(pending, f"def already exists: {name.value}")

    def _check_closed(self, pending: PendingRecord) -> None:
        for slot, value in enumerate(pending.values):
            if value.mask & OPEN:
                field = pending.layout.fields[slot]
                if not field.may_stay_open and not _names_operand_bits(pending, value):
                    where = f"Initializer of '{field.name}' in '{pending.title()}'"
                    message = f"{where} could not be fully resolved: {value.text()}"
                    self.symbols.report(ERROR, pending.locations, message)

    def _check_defsets(self, pending: PendingRecord, defset: Defset | None) -> None:
        if defset is None:
            return
        spend(8)
        self._check_defsets(pending, defset.outer)
        type = pending.lineage.type
        if not is_a(type, defset.element):
            error = _error(pending, f"adding record of incompatible type '{type.text}' to defset")
            note = Diagnostic(NOTE, "location of defset declaration", [defset.location])
            error.diagnostics.append(note)
            raise error


def _error(pending: PendingRecord, message: str) -> ReadError:
    error = ReadError(pending.locations[0], message)
    error.diagnostics[0].locations = pending.locations
    return error


def _names_operand_bits(pending: PendingRecord, value: Value) -> bool:
    """Bits may go on referring to the record's own unset fields, as encodings do."""
    if not isinstance(value, Bits):
        return False
    for bit in value.bits:
        if isinstance(bit, Operation):
            source = bit.parts[0]
            if bit.code != op.BIT_OF or not isinstance(source, Variable):
                return False
            if pending.layout.slot(source.name.value) < 0:
                return False
    return True
