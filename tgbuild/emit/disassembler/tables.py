"""Joins the chunks of encodings into tables, and numbers their decoders and conditions.

Both are numbered by first use, from the first leaf of the first table on. Specialised decoders
count from 0 again for each width.
"""

from typing import final

from tgbuild.emit.disassembler.conflicts import report_conflicts
from tgbuild.emit.disassembler.decoders import DecoderStyle
from tgbuild.emit.disassembler.encodings import (
    Encodings,
    Settings,
    Table,
    all_encodings,
    report_fault,
)
from tgbuild.emit.disassembler.functions import (
    condition_function,
    decoder_functions,
    decoder_switch,
    length_table,
    mode_class_decoders,
)
from tgbuild.emit.disassembler.placement import placement
from tgbuild.emit.disassembler.routines import Switches, routines
from tgbuild.emit.disassembler.table_text import UNCONDITIONAL, Leaves, table_text
from tgbuild.emit.disassembler.tree import grow_branch, leaf_order
from tgbuild.emit.request import Request
from tgbuild.model.encodings.fixed_length import is_little_endian
from tgbuild.model.encodings.selection import is_variable_length
from tgbuild.model.hardware_modes import DEFAULT_MODE, mode_name
from tgbuild.model.opcodes import opcode_numbers
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal


def decoder_tables(db: Database, request: Request, level: str) -> str:
    """All that follows the banner. `level` is that of `-suppress-per-hwmode-duplicates`."""
    style = DecoderStyle(
        request.flag("use-fn-table-in-decode-to-mcinst"),
        request.flag("ignore-non-decodable-operands"),
        request.flag("ignore-fully-defined-operands"),
    )
    is_specialised = request.flag("specialize-decoders-per-bitwidth")
    is_reversed = is_little_endian(db)
    settings = Settings(style, placement(db, level), is_reversed, is_variable_length(db))
    encodings = all_encodings(db, settings)
    text = [_lengths(db, encodings) if settings.is_variable_length else "", mode_class_decoders(db)]
    if settings.is_variable_length and is_specialised:
        raise fatal(None, "Cannot specialize decoders for variable length instuctions")

    joiner = _Joiner(db, encodings, is_specialised)
    dispatcher = decoder_functions if style.is_function else decoder_switch
    for width, tables in _tables_by_width(db, encodings, settings.is_variable_length).items():
        text += [joiner.table(table, width) for table in tables]
        if is_specialised:
            text.append(dispatcher(joiner.take_decoders(), width))
    if joiner.has_conflict:
        raise fatal(None, "Decoding conflict encountered")
    if not is_specialised:
        text.append(dispatcher(joiner.take_decoders(), 0))
    if joiner.conditions:
        text.append(condition_function(list(joiner.conditions)))

    has_conditions, has_soft_fails = bool(joiner.conditions), any(encodings.soft_fails)
    switches = Switches(settings.is_variable_length, is_specialised, has_conditions, has_soft_fails)
    opening, interpreter = routines(db, request, switches)
    return "".join([opening, *text, interpreter])


def _lengths(db: Database, encodings: Encodings) -> str:
    """An opcode with several encodings gets the length of the last one."""
    opcodes = opcode_numbers(db)
    lengths = [0] * len(opcodes)
    for number, instruction in enumerate(encodings.instructions):
        lengths[opcodes.get(instruction, 0)] = len(encodings.patterns[number])
    return length_table(lengths)


def _tables_by_width(
    db: Database, encodings: Encodings, lengths_vary: bool
) -> dict[int, list[Table]]:
    """If lengths vary, every table counts as being as wide as the longest encoding of all."""
    longest = max([0, *[len(each) for each in encodings.patterns]]) if lengths_vary else 0
    spelt = {Table(t.width, db.spell(t.namespace), t.mode): t for t in encodings.members}
    by_width: dict[int, list[Table]] = {}
    for table in sorted(spelt):
        by_width.setdefault(table.width or longest, []).append(spelt[table])
    return by_width


@final
class _Joiner:
    def __init__(self, db: Database, encodings: Encodings, is_specialised: bool) -> None:
        self.conditions: dict[str, int] = {}
        self.has_conflict: bool = False
        self._db = db
        self._encodings = encodings
        self._is_specialised = is_specialised
        self._opcodes = opcode_numbers(db)
        self._decoders: dict[str, int] = {}

    def table(self, table: Table, width: int) -> str:
        """The text of a table. If it has conflicts, they are reported instead."""
        db, encodings = self._db, self._encodings
        members = _shortest_first(encodings.members[table], encodings.patterns)
        patterns = [encodings.patterns[member] for member in members]
        tree = grow_branch.ref(db, patterns, 0, 0)
        order = leaf_order(db, tree)
        if len(order) < len(members):
            report_conflicts(patterns, [encodings.names[member] for member in members])
            self.has_conflict = True
            return ""
        mode = "" if table.mode == DEFAULT_MODE else f"_{mode_name(db, table.mode)}"
        name = f"DecoderTable{table.namespace}{mode}{width}"
        leaves = self._leaves([members[position] for position in order])
        return table_text(db, name, width if self._is_specialised else 0, tree, leaves)

    def take_decoders(self) -> list[str]:
        """Those that the tables have used since this was last called, by index."""
        decoders, self._decoders = self._decoders, {}
        return list(decoders)

    def _leaves(self, numbers: list[int]) -> Leaves:
        encodings = self._encodings
        leaves = Leaves([], [], [], [], [])
        for number in numbers:
            fault = encodings.faults[number]
            if fault is not None:
                report_fault(self._db, fault)
            condition = encodings.conditions[number]
            decoder = encodings.decoder_texts[encodings.decoders[number]]
            leaves.names.append(encodings.names[number])
            leaves.opcodes.append(self._opcodes.get(encodings.instructions[number], 0))
            leaves.decoders.append(_index(self._decoders, decoder))
            leaves.conditions.append(
                _index(self.conditions, condition) if condition else UNCONDITIONAL
            )
            leaves.soft_fails.append(encodings.soft_fails[number])
        return leaves


def _index(indices: dict[str, int], text: str) -> int:
    return indices.setdefault(text, len(indices))


def _shortest_first(members: list[int], patterns: list[str]) -> list[int]:
    """Encodings of one length stay in the order of reading."""
    return sorted(members, key=lambda member: len(patterns[member]))
