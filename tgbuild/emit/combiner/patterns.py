"""The patterns of rules and fragments, with their operands."""

from __future__ import annotations

from typing import Final, NamedTuple, final

from tgbuild.model.instructions.operand_list import OperandList
from tgbuild.model.intrinsics import Intrinsic
from tgbuild.records.values import Record

REPLACE_REGISTER: Final = "GIReplaceReg"
ERASE_ROOT: Final = "GIEraseRoot"

# The kinds of a fragment's parameter, as the dump spells them.
ROOT: Final = "root"
MACHINE_OPERAND: Final = "machine_operand"
IMMEDIATE: Final = "imm"


class OperandType:
    """What a pattern says of an operand's type. Two types are equal if their `text` is."""

    def __init__(self, text: str) -> None:
        self.text: str = text


@final
class FixedType(OperandType):
    """A `ValueType` def."""

    def __init__(self, record: Record) -> None:
        super().__init__(record.key)
        self.record: Record = record


@final
class TypeOf(OperandType):
    """Whichever type the matched operand with this name turns out to have."""

    def __init__(self, operand: str) -> None:
        super().__init__(f"GITypeOf<${operand}>")
        self.operand: str = operand


@final
class Pack(OperandType):
    """The operand stands for all the remaining ones. If `most` is 0, they have no limit."""

    def __init__(self, fewest: int, most: int) -> None:
        super().__init__(f"GIVariadic<{fewest},{most}>")
        self.fewest: int = fewest
        self.most: int = most


@final
class PatternOperand:
    """A name, a number, or both. The name is empty if there is none."""

    def __init__(self, name: str, value: int | None, type: OperandType | None) -> None:
        self.name: str = name
        self.value: int | None = value
        self.type: OperandType | None = type
        self.is_def: bool = False

    def is_named_immediate(self) -> bool:
        """Whether it has both a name and a number."""
        return self.value is not None and self.name != ""

    def is_bare_name(self) -> bool:
        """Whether it has a name and no number."""
        return self.value is None and self.name != ""

    def description(self) -> str:
        """What diagnostics call it."""
        if self.value is None:
            return f"MachineOperand ${self.name}"
        return f"imm {self.value}:${self.name}" if self.name else f"imm {self.value}"


class Pattern:
    """One entry of a list of patterns. One without a name of its own is named by its position."""

    def __init__(self, name: str) -> None:
        self.name: str = name


@final
class CodePattern(Pattern):
    """C++ code, in which `${name}` stands for an operand or an instruction."""

    def __init__(self, name: str, code: str) -> None:
        super().__init__(name)
        self.code: str = code


@final
class AnyOpcode(Pattern):
    """`wip_match_opcode`: any instruction that has one of the opcodes."""

    def __init__(self, name: str, opcodes: list[Record]) -> None:
        super().__init__(name)
        self.opcodes: list[Record] = opcodes


class Operation(Pattern):
    """A pattern with operands, of which the defs come first."""

    def __init__(self, name: str, operator: str, declared_defs: int, declared_count: int) -> None:
        super().__init__(name)
        self.operator: str = operator
        self.declared_defs: int = declared_defs
        self.declared_count: int = declared_count  # Of defs and uses together.
        self.is_variadic: bool = False  # It may have more operands than are declared.
        self.has_variadic_defs: bool = False  # Those further operands are defs.
        self.operands: list[PatternOperand] = []

    def def_count(self) -> int:
        """How many of `operands` are defs."""
        further = len(self.operands) - self.declared_count if self.has_variadic_defs else 0
        return self.declared_defs + max(further, 0)

    def unreachable(self) -> str:
        """The error for a pattern that no chain of operands leads to."""
        return f"pattern '{self.name}' ('{self.operator}') is unreachable from the pattern root!"

    def type_note(self, position: int, type: OperandType) -> str:
        """The note that points out an operand with a type that it may not have."""
        return f"operand {position} of '{self.name}' has type '{type.text}'"


class Flags(NamedTuple):
    """An `MIFlags` operand. Each list is in the order of first mention."""

    present: list[str]
    absent: list[str]
    sources: list[str]  # The names of matched instructions whose flags are copied.


@final
class InstructionPattern(Operation):
    """An instruction, or the call of an intrinsic by the generic instruction that suits it."""

    def __init__(self, name: str, opcode: Record, listed: OperandList) -> None:
        super().__init__(name, opcode.key, listed.def_count, len(listed.operands))
        self.opcode: Record = opcode
        self.listed: OperandList = listed
        self.intrinsic: Intrinsic | None = None
        self.flags: Flags | None = None


@final
class Builtin(Operation):
    """`REPLACE_REGISTER` or `ERASE_ROOT`."""


class Parameter(NamedTuple):
    """A parameter of a fragment. `kind` is `ROOT`, `MACHINE_OPERAND` or `IMMEDIATE`."""

    name: str
    kind: str


@final
class Scope:
    """A list of patterns that share their operands' names."""

    def __init__(self) -> None:
        self.patterns: list[Pattern] = []
        # For each operand's name, the pattern that defines it. A *live-in* has none.
        self.definitions: dict[str, Operation | None] = {}

    def operations(self) -> list[Operation]:
        """The patterns that have operands."""
        return [pattern for pattern in self.patterns if isinstance(pattern, Operation)]

    def pattern_named(self, name: str) -> Pattern | None:
        """The first pattern with this name."""
        for pattern in self.patterns:
            if pattern.name == name:
                return pattern
        return None


@final
class Fragment:
    """A `GICombinePatFrag` def: alternative lists of patterns, with parameters in common."""

    def __init__(self, record: Record, outputs: list[Parameter], inputs: list[Parameter]) -> None:
        self.record: Record = record
        self.outputs: list[Parameter] = outputs
        self.inputs: list[Parameter] = inputs
        self.parameters: list[Parameter] = outputs + inputs
        self.alternatives: list[Scope] = []

    def root_positions(self) -> list[int]:
        """Where the outputs of kind `ROOT` are. A sound fragment with outputs has exactly one."""
        return [position for position, each in enumerate(self.outputs) if each.kind == ROOT]


@final
class FragmentUse(Operation):
    """A fragment, with an operand for each of its parameters."""

    def __init__(self, name: str, fragment: Fragment) -> None:
        super().__init__(name, fragment.record.key, len(fragment.outputs), len(fragment.parameters))
        self.fragment: Fragment = fragment
