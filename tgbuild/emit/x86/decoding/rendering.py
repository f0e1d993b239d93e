"""Writes the tables. Only here do instructions, operand sets and ModRM tables get numbers."""

from typing import Final, final

from tgbuild.emit.x86.decoding.claims import BLOCKS_PER_MAP, OPCODE_MAPS, OPCODES, ChunkClaims
from tgbuild.emit.x86.decoding.contexts import ATTRIBUTE_SETS, CONTEXTS, NAMES
from tgbuild.emit.x86.decoding.decisions import SPLITS_BY_LENGTH, Decisions
from tgbuild.emit.x86.decoding.operand_specifiers import MAX_OPERANDS
from tgbuild.emit.x86.decoding.prefix_contexts import prefix_context
from tgbuild.engine.queries import query
from tgbuild.records.database import Database

_CELL_HEADS: Final = [f"  /*0x{opcode:02x}*/" for opcode in range(OPCODES)]
_CELL_ENDS: Final = [",\n"] * (OPCODES - 1) + ["\n"]
_EMPTY_CELLS: Final = [
    _CELL_HEADS[opcode] + "{MODRM_ONEENTRY, 0}" + _CELL_ENDS[opcode] for opcode in range(OPCODES)
]


def instruction_specifiers(chunks: list[ChunkClaims]) -> str:
    """The distinct operand sets in the order of their first uses, then each instruction's."""
    count = start = 0
    for chunk in chunks:
        count = start + chunk.x86_count if chunk.x86_count else count
        start += len(chunk.keys)
    sets: dict[str, int] = {}
    rows: list[str] = []
    for chunk in chunks:
        for position in range(min(len(chunk.keys), count - len(rows))):
            number = sets.setdefault(chunk.operand_sets[chunk.set_numbers[position]], len(sets))
            key = chunk.keys[position]
            rows.append(f"  {{ /* {len(rows)} */\n    {number},\n    /* {key} */\n  }},\n")
    entries = [f"  {{ /* {number} */\n{text}  }},\n" for text, number in sets.items()]
    return f"""\
static const struct OperandSpecifier x86OperandSets[][{MAX_OPERANDS}] = {{
{"".join(entries)}}};

static const struct InstructionSpecifier x86DisassemblerInstrSpecifiers[{count}] = {{
{"".join(rows)}}};

"""


@query
def context_table(db: Database) -> str:
    """It is the same for every input, but long enough to be worth keeping."""
    rows = [f"  {NAMES[prefix_context(each)]}, // {each}\n" for each in range(ATTRIBUTE_SETS)]
    return f"""\
static const uint8_t x86DisassemblerContexts[{ATTRIBUTE_SETS}] = {{
{"".join(rows)}}};

"""


@final
class _ModRMTables:
    """Lays out the distinct tables in the order in which they are first asked for."""

    def __init__(self, numbers: dict[str, int]) -> None:
        self.texts = ["/*EmptyTable*/\n  0x0,\n"]
        self._rows = {key: f"  {hex(number)}, /*{key}*/\n" for key, number in numbers.items()}
        self._rows[""] = "  0x0, /**/\n"
        self._length = 1
        self._references: dict[str, str] = {}

    def reference(self, table: list[str]) -> str:
        """What a cell with this table holds."""
        rows = "".join([self._rows[key] for key in table])
        reference = self._references.get(rows)
        if reference is None:
            split = SPLITS_BY_LENGTH[len(table)]
            reference = self._references[rows] = f"{{{split}, {self._length}}}"
            self.texts.append(f"/*Table{self._length}*/\n{rows}")
            self._length += len(table)
        return reference


def decision_tables(blocks: dict[int, Decisions], numbers: dict[str, int]) -> list[str]:
    """`modRMTable`, then the cells of each map. These are megabytes, so the caller joins them."""
    tables = _ModRMTables(numbers)
    maps: list[str] = []
    for index, name in enumerate(OPCODE_MAPS):
        cells: dict[int, list[str]] = {}
        for block in range(index * BLOCKS_PER_MAP, (index + 1) * BLOCKS_PER_MAP):
            if block in blocks:
                for cell, number in blocks[block].cells.items():
                    cells[cell] = blocks[block].tables[number]
        head = f"static const struct ContextDecision x86Disassembler{name}Opcodes"
        maps += [head + " = {{/* opcodeDecisions */\n", *_contexts(cells, tables), "}};\n"]
    head = "static const InstrUID modRMTable[] = {\n"
    return [head, *tables.texts, "  0x0\n};\n\n", *maps, "\n\n"]


def _contexts(cells: dict[int, list[str]], tables: _ModRMTables) -> list[str]:
    lines: dict[int, list[str]] = {}
    for cell in sorted(cells):
        position, opcode = cell // OPCODES, cell % OPCODES
        if position not in lines:
            lines[position] = _EMPTY_CELLS.copy()
        reference = tables.reference(cells[cell])
        lines[position][opcode] = f"{_CELL_HEADS[opcode]}{reference}{_CELL_ENDS[opcode]}"
    return [_context(NAMES[each], lines.get(position)) for position, each in enumerate(CONTEXTS)]


def _context(name: str, lines: list[str] | None) -> str:
    if lines is None:
        return f" /*{name}*/ {{}},\n"
    return f" /*{name}*/ {{ /* struct OpcodeDecision */ {{\n{''.join(lines)}  }}\n }},\n"
