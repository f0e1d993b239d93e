"""Infers the flags that instructions leave unset from their patterns, and checks the others."""

from typing import Final, final

from tgbuild.engine.chunking import chunked
from tgbuild.engine.queries import Ref, query
from tgbuild.model.opcodes import instruction_order
from tgbuild.model.patterns.pattern import CHAIN_IS_INFERRED, IS_BITCAST, Pattern
from tgbuild.model.patterns.sd_nodes import HAS_CHAIN, MAY_LOAD, MAY_STORE, SIDE_EFFECT, VARIADIC
from tgbuild.model.patterns.symbols import INSTRUCTION, MEMORY_EFFECTS
from tgbuild.model.patterns.tree import Node
from tgbuild.model.target import instruction_set
from tgbuild.records.database import Database
from tgbuild.records.reporting import error, fatal
from tgbuild.records.values import Record

_FIELDS: Final = [(SIDE_EFFECT, "hasSideEffects"), (MAY_STORE, "mayStore"), (MAY_LOAD, "mayLoad")]
# While flags are inferred, a mask also tells which fields are unset and no pattern has decided.
_OPEN_SHIFT: Final = 8
_ALL_OPEN: Final = MEMORY_EFFECTS << _OPEN_SHIFT
_DECIDED: Final = 1 << 20
_NEVER_GUESSED: Final = 1 << 21  # It overrides a standard pseudo-instruction.
_FLAGS: Final = MEMORY_EFFECTS | HAS_CHAIN | CHAIN_IS_INFERRED | IS_BITCAST
# A chunk keeps a row of numbers for each pattern: its `implied_flags`, how many instructions its
# result has, and the position of each in the chunk's list. These are the offsets in a row.
_ROW_FLAGS: Final = 0
_ROW_COUNT: Final = 1
_ROW_INSTRUCTIONS: Final = 2
_SHORTFALLS: Final = {
    SIDE_EFFECT: "pattern has side effects, but hasSideEffects isn't set",
    MAY_STORE: "pattern may store, but mayStore isn't set",
    MAY_LOAD: "pattern may load, but mayLoad isn't set",
}


def instructions_in(result: Node) -> list[Record]:
    """Outermost first, and as often as each appears."""
    found: list[Record] = []
    _add_instructions(result, found)
    return found


def _add_instructions(node: Node, found: list[Record]) -> None:
    record = node.symbol.record
    if record is not None and node.isa(INSTRUCTION):
        found.append(record)
    for child in node.children:
        if not child.is_leaf:
            _add_instructions(child, found)


def implied_flags(source: Node, is_own: bool) -> int:
    """The flags that a source implies. Only an instruction's own pattern tells of its chain."""
    if not is_own:
        return source.tree_effects & MEMORY_EFFECTS
    return source.tree_effects | CHAIN_IS_INFERRED | (IS_BITCAST if _is_bitcast(source) else 0)


def _is_bitcast(source: Node) -> bool:
    node = source.symbol.sd_node
    return (
        node is not None
        and (node.opcode, node.result_count, node.operand_count) == ("ISD::BITCAST", 1, 1)
        and source.size == 2
        and source.children[0].is_leaf
        and not source.tree_effects & MEMORY_EFFECTS
        and not source.properties & VARIADIC
    )


@query
def _declared_flag_chunks(db: Database) -> list[Ref[dict[str, int]]]:
    return _declared_flags.map(db, [(chunk,) for chunk in chunked(db.derived("Instruction"), 1024)])


@query
def _declared_flags(db: Database, instructions: list[Record]) -> dict[str, int]:
    declared: dict[str, int] = {}
    for instruction in instructions:
        is_override = instruction.isa("TargetSpecializedStandardPseudoInstruction")
        mask = _NEVER_GUESSED if is_override else 0
        for flag, field in _FIELDS:
            value = instruction.optional_bit(field)
            mask |= flag << _OPEN_SHIFT if value is None else flag if value else 0
        declared[instruction.key] = mask
    return declared


def _conflicts(flags: int, implied: int) -> int:
    """The declared flags that a pattern contradicts.

    An instruction may declare a load or a side effect that its pattern lacks, but not a store.
    """
    wrong = implied & ~flags | flags & ~implied & MAY_STORE
    return wrong & MEMORY_EFFECTS & ~(flags >> _OPEN_SHIFT)


def _shortfall(flags: int, implied: int) -> int:
    """The effects that a pattern has and that the `flags` of its instructions lack.

    A store is not asked for beside a side effect, nor a load beside a store.
    """
    missing = implied & ~flags
    if implied & SIDE_EFFECT:
        return missing & (SIDE_EFFECT if implied & MAY_STORE else SIDE_EFFECT | MAY_LOAD)
    return missing & (MAY_STORE if implied & MAY_STORE else MAY_LOAD)


@final
class FlagSolver:
    """The flags of all instructions, by key.

    `solve` works on the numbers that chunks keep and only notices that something is wrong.
    `diagnose` then starts again from the patterns themselves, to say what and where.
    """

    def __init__(self, db: Database) -> None:
        self._db: Database = db
        self._flags: dict[str, int] = {}
        for declared in _declared_flag_chunks(db):
            self._flags.update(declared.load())
        self._guesses: bool = instruction_set(db).bit("guessInstructionProperties")

    def flags_of(self, keys: list[str]) -> list[int]:
        return [self._flags[key] & _FLAGS for key in keys]

    def table(self) -> dict[str, int]:
        return {key: flags & _FLAGS for key, flags in self._flags.items()}

    def solve(self, chunk_rows: list[list[int]], instructions: list[list[str]]) -> bool:
        """Take the rows and the instructions of every chunk, and return False on any error."""
        wrong = 0
        for index, rows in enumerate(chunk_rows):
            keys = instructions[index]
            at = 0
            while at < len(rows):
                if rows[at + _ROW_COUNT] == 1:
                    wrong |= self._infer(keys[rows[at + _ROW_INSTRUCTIONS]], rows[at + _ROW_FLAGS])
                at += _ROW_INSTRUCTIONS + rows[at + _ROW_COUNT]
        if self._close():
            return False
        for index, rows in enumerate(chunk_rows):
            keys = instructions[index]
            at = 0
            while at < len(rows):
                end = at + _ROW_INSTRUCTIONS + rows[at + _ROW_COUNT]
                if rows[at + _ROW_FLAGS] & MEMORY_EFFECTS:
                    wrong |= _shortfall(
                        self._union([keys[i] for i in rows[at + _ROW_INSTRUCTIONS : end]]),
                        rows[at + _ROW_FLAGS],
                    )
                at = end
        return not wrong

    def _infer(self, key: str, implied: int) -> int:
        """The first pattern decides an instruction with unset flags. Returns the conflicts."""
        flags = self._flags[key]
        if flags & _DECIDED:
            return 0
        updated = flags | implied | (_DECIDED if flags & _ALL_OPEN else 0)
        if updated != flags:
            self._flags[key] = updated
        return _conflicts(flags, implied)

    def _close(self) -> bool:
        """Guess the flags that no pattern decided. Return True if the target forbids that."""
        undecided = [
            key
            for key, flags in self._flags.items()
            if _is_undecided(flags) and not flags & _NEVER_GUESSED
        ]
        if not self._guesses:
            return bool(undecided)
        for key in undecided:
            self._flags[key] |= self._flags[key] >> _OPEN_SHIFT & SIDE_EFFECT
        return False

    def _union(self, keys: list[str]) -> int:
        flags = 0
        for key in keys:
            flags |= self._flags[key]
        return flags

    def diagnose(self, patterns: list[Pattern]) -> None:
        """Report what is wrong with the flags, given all patterns in order."""
        deciders = self._diagnose_conflicts(patterns)
        if self._close():
            for instruction in instruction_order(self._db):
                flags = self._flags[instruction.key]
                for flag, field in _FIELDS:
                    if _is_undecided(flags) and flags >> _OPEN_SHIFT & flag:
                        error(instruction, f"Can't infer {field} from patterns")
        if sum(self._diagnose_shortfall(pattern, deciders) for pattern in patterns):
            raise fatal(None, "Errors in DAG patterns")

    def _diagnose_conflicts(self, patterns: list[Pattern]) -> dict[Record, Record]:
        """Returns the def whose pattern decided each instruction."""
        deciders: dict[Record, Record] = {}
        has_conflicts = False
        for pattern in patterns:
            used = instructions_in(pattern.result)
            if len(used) != 1:
                continue
            before = self._flags[used[0].key]
            if _is_undecided(before):
                deciders[used[0]] = pattern.record
            implied = implied_flags(pattern.source, pattern.record.isa("Instruction"))
            wrong = self._infer(used[0].key, implied)
            for flag, field in _FIELDS:
                if wrong & flag:
                    has_conflicts = True
                    declared = 1 if before & flag else 0
                    error(pattern.record, f"Pattern doesn't match {field} = {declared}")
        if has_conflicts:
            raise fatal(None, "pattern conflicts")
        return deciders

    def _diagnose_shortfall(self, pattern: Pattern, deciders: dict[Record, Record]) -> bool:
        used = instructions_in(pattern.result)
        missing = _shortfall(self._union([i.key for i in used]), pattern.source.tree_effects)
        if not used or not missing:
            return False
        where = "instruction" if len(used) == 1 else "output instructions"
        for flag, message in _SHORTFALLS.items():
            if missing & flag:
                error(pattern.record, f"{message} on the {where}")
        for instruction in used:
            if instruction is not pattern.record:
                error(instruction, "defined here")
            decider = deciders.get(instruction, instruction)
            if decider is not instruction and decider is not pattern.record:
                error(decider, "inferred from pattern")
        return True


def _is_undecided(flags: int) -> bool:
    return flags & _ALL_OPEN != 0 and not flags & _DECIDED
