"""The steps that change the program once a rule has matched.

`built` is the number of the instruction being built, which is 0 for the one that replaces the
root. `matched` is the number of a matched instruction. `name` is only printed as a remark.
"""

from typing import Final, final

from tgbuild.emit.match_table.checks import REPLACEMENT_FIELDS
from tgbuild.emit.match_table.matches import OperandMatch
from tgbuild.emit.match_table.steps import COMMENT, Field, Opcode, Step, fits_byte, uleb

_INSN: Final = uleb("InsnID")
_NEW: Final = uleb("NewInsnID")
_OLD: Final = uleb("OldInsnID")
_INDEX: Final = uleb("OpIdx")
_TEMPORARY: Final = uleb("TempRegID")
_NAME: Final = Field(2)
_FLAGS: Final = Field(2, "TempRegFlags")
_PART: Final = Field(2, "SubRegIdx")
_RENDERER: Final = Field(2, "RendererID")

# Those that start an instruction or a register.
_BUILD: Final = Opcode("GIR_BuildMI", [_INSN, Field(2, "Opcode")])
_BUILD_ROOT: Final = Opcode("GIR_BuildRootMI", [Field(2, "Opcode")])
_MUTATE: Final = Opcode("GIR_MutateOpcode", [_INSN, uleb("RecycleInsnID"), Field(2, "Opcode")])
_MAKE_TEMPORARY: Final = Opcode("GIR_MakeTempReg", [_TEMPORARY, Field(1, "TypeID")])
_BUILD_CONSTANT: Final = Opcode("GIR_BuildConstant", [_TEMPORARY, Field(8, "Val")])

# Those that add operands.
_IMPLICIT_DEF: Final = Opcode("GIR_AddImplicitDef", [_INSN, _NAME, _NAME])
_IMPLICIT_USE: Final = Opcode("GIR_AddImplicitUse", [_INSN, _NAME])
_USE_TEMPORARY: Final = Opcode("GIR_AddSimpleTempRegister", [_INSN, _TEMPORARY])
_TEMPORARY_PART: Final = Opcode("GIR_AddTempSubRegister", [_INSN, _TEMPORARY, _FLAGS, _NAME])
_ADD_TEMPORARY: Final = Opcode("GIR_AddTempRegister", [_INSN, _TEMPORARY, _FLAGS])
_REGISTER: Final = Opcode("GIR_AddRegister", [_INSN, _NAME, Field(2, "AddRegisterRegFlags")])
_SMALL_IMMEDIATE: Final = Opcode("GIR_AddImm8", [_INSN, Field(1, "Imm")])
_IMMEDIATE: Final = Opcode("GIR_AddImm", [_INSN, Field(8, "Imm")])
_TYPED_IMMEDIATE: Final = Opcode("GIR_AddCImm", [_INSN, Field(1, "Type"), Field(8, "Imm")])
_INTRINSIC: Final = Opcode("GIR_AddIntrinsicID", [uleb("MI"), _NAME])
_SMALL_INDEX: Final = Opcode("GIR_AddImm8", [_INSN, Field(1, "SubRegIndex")])
_LARGE_INDEX: Final = Opcode("GIR_AddImm", [_INSN, Field(8, "SubRegIndex")])
_COPY: Final = Opcode("GIR_Copy", [_NEW, _OLD, _INDEX])
_COPY_REMAINING: Final = Opcode("GIR_CopyRemaining", _COPY.fields)
_ROOT_COPY: Final = Opcode("GIR_RootToRootCopy", [_INDEX])
_COPY_OR_ZERO: Final = Opcode("GIR_CopyOrAddZeroReg", [_NEW, _OLD, _INDEX, _NAME])
_COPY_PART: Final = Opcode("GIR_CopySubReg", [_NEW, _OLD, _INDEX, _PART])
_COPY_INTEGER: Final = Opcode("GIR_CopyConstantAsSImm", [_NEW, _OLD])
_COPY_FLOAT: Final = Opcode("GIR_CopyFConstantAsFPImm", [_NEW, _OLD])
_COMPLEX: Final = Opcode("GIR_ComplexRenderer", [_INSN, _RENDERER])
_COMPLEX_OPERAND: Final = Opcode(
    "GIR_ComplexSubOperandRenderer", [_INSN, _RENDERER, uleb("SubOperand")]
)
_COMPLEX_OPERAND_PART: Final = Opcode(
    "GIR_ComplexSubOperandSubRegRenderer", [_INSN, _RENDERER, uleb("SubOperand"), _PART]
)
_CUSTOM: Final = Opcode("GIR_CustomRenderer", [_INSN, _OLD, Field(2, "Renderer")])
_CUSTOM_OPERAND: Final = Opcode(
    "GIR_CustomOperandRenderer", [_INSN, _OLD, _INDEX, Field(2, "OperandRenderer")]
)

# Those that complete an instruction or a rule.
_KILL_DEF: Final = Opcode("GIR_SetImplicitDefDead", [_INSN, Field(0, "OpIdx for"), uleb("")])
_MERGE_MEMORY: Final = Opcode(
    "GIR_MergeMemOperands", [_INSN, Field(1, "NumInsns"), uleb("MergeInsnID's"), uleb("")]
)
_COPY_FLAGS: Final = Opcode("GIR_CopyMIFlags", [_INSN, _OLD])
_SET_FLAGS: Final = Opcode("GIR_SetMIFlags", [_INSN, Field(4)])
_CLEAR_FLAGS: Final = Opcode("GIR_UnsetMIFlags", _SET_FLAGS.fields)
_REPLACE: Final = Opcode("GIR_ReplaceReg", REPLACEMENT_FIELDS)
_REPLACE_BY_TEMPORARY: Final = Opcode(
    "GIR_ReplaceRegWithTempReg", [_OLD, uleb("OldOpIdx"), _TEMPORARY]
)
_CONSTRAIN_ALL: Final = Opcode("GIR_ConstrainSelectedInstOperands", [_INSN])
_CONSTRAIN_ROOT: Final = Opcode("GIR_RootConstrainSelectedInstOperands", [])
_CONSTRAIN: Final = Opcode("GIR_ConstrainOperandRC", [_INSN, uleb("Op"), _NAME])
_DONE: Final = Opcode("GIR_Done", [])
_ERASE_ROOT_AND_DONE: Final = Opcode("GIR_EraseRootFromParent_Done", [])
_CUSTOM_AND_DONE: Final = Opcode("GIR_DoneWithCustomAction", [Field(2, "Fn")])


@final
class Action(Step):
    """A step of the second half of a rule."""

    def __init__(
        self, opcode: Opcode, values: tuple[int | str, ...], remark: str | None = None
    ) -> None:
        super().__init__(opcode, values, remark)
        # The matched operand that the action adds unchanged, if that is all it does.
        self.copied: OperandMatch | None = None


def comment(text: str) -> Action:
    """Does nothing, but tells the reader of the table where a rule came from."""
    return Action(COMMENT, (), text)


def build(built: int, opcode: str) -> Action:
    """Starts a new instruction."""
    return Action(_BUILD, (built, opcode)) if built else Action(_BUILD_ROOT, (opcode,))


def mutate_root(opcode: str, implicit_defs: list[str], implicit_uses: list[str]) -> list[Action]:
    """Gives the matched root another opcode, and that opcode's implicit operands."""
    return [
        Action(_MUTATE, (0, 0, opcode)),
        *[Action(_IMPLICIT_DEF, (0, name, "RegState::Dead")) for name in implicit_defs],
        *[Action(_IMPLICIT_USE, (0, name)) for name in implicit_uses],
    ]


def make_temporary(temporary: int, type_id: int | str) -> Action:
    """Creates a virtual register. `type_id` is a type's name, or the slot of a recorded type."""
    return Action(_MAKE_TEMPORARY, (temporary, type_id))


def build_constant(temporary: int, value: int) -> Action:
    """Defines a virtual register as a number."""
    return Action(_BUILD_CONSTANT, (temporary, value))


def use_temporary(built: int, temporary: int) -> Action:
    """Adds a virtual register as an input."""
    return Action(_USE_TEMPORARY, (built, temporary))


def use_temporary_part(built: int, temporary: int, index_name: str) -> Action:
    """Adds a sub-register of a virtual register as an input."""
    return Action(_TEMPORARY_PART, (built, temporary, 0, index_name))


def define_temporary(built: int, temporary: int, is_dead: bool) -> Action:
    """Adds a virtual register as an output."""
    flags = "RegState::Define|RegState::Dead" if is_dead else "RegState::Define"
    return Action(_ADD_TEMPORARY, (built, temporary, flags))


def add_register(built: int, register: str, flags: str) -> Action:
    """Adds a physical register. `flags` is C++."""
    return Action(_REGISTER, (built, register, flags))


def add_immediate(built: int, value: int) -> Action:
    """Adds a number."""
    return Action(_SMALL_IMMEDIATE if fits_byte(value) else _IMMEDIATE, (built, value))


def add_typed_immediate(built: int, type_id: int | str, value: int) -> Action:
    """Adds a number that has a type, as `G_CONSTANT` takes it."""
    return Action(_TYPED_IMMEDIATE, (built, type_id, value))


def add_intrinsic(built: int, name: str) -> Action:
    """Adds the number of the intrinsic with this enumerator."""
    return Action(_INTRINSIC, (built, "Intrinsic::" + name))


def add_index(built: int, index: int) -> Action:
    """Adds the number of a sub-register index."""
    return Action(_SMALL_INDEX if fits_byte(index) else _LARGE_INDEX, (built, index))


def copy(built: int, source: OperandMatch, name: str) -> Action:
    """Adds a matched operand."""
    if built == 0 and source.owner == 0:
        action = Action(_ROOT_COPY, (source.index,), name)
    else:
        action = Action(_COPY, (built, source.owner, source.index), name)
    action.copied = source
    return action


def copy_remaining(built: int, source: OperandMatch, name: str) -> Action:
    """Adds a matched operand and all that follow it."""
    return Action(_COPY_REMAINING, (built, source.owner, source.index), name)


def copy_or_zero(built: int, source: OperandMatch, zero: str, name: str) -> Action:
    """Adds a matched operand, or the zero register if it is the constant 0."""
    return Action(_COPY_OR_ZERO, (built, source.owner, source.index, zero), name)


def copy_part(built: int, source: OperandMatch, index: int, name: str) -> Action:
    """Adds a sub-register of a matched operand."""
    return Action(_COPY_PART, (built, source.owner, source.index, index), name)


def copy_constant(built: int, matched: int, is_floating_point: bool, name: str) -> Action:
    """Adds the value of a matched constant instruction."""
    return Action(_COPY_FLOAT if is_floating_point else _COPY_INTEGER, (built, matched), name)


def render_complex(built: int, renderer: int, name: str) -> Action:
    """Adds all the operands that a complex pattern found."""
    return Action(_COMPLEX, (built, renderer), name)


def render_complex_part(built: int, renderer: int, position: int, index: int, name: str) -> Action:
    """Adds one operand that a complex pattern found, or its sub-register unless `index` is 0."""
    if index == 0:
        return Action(_COMPLEX_OPERAND, (built, renderer, position), name)
    return Action(_COMPLEX_OPERAND_PART, (built, renderer, position, index), name)


def render_instruction(built: int, matched: int, function: str, name: str) -> Action:
    """Adds what a C++ function makes of a matched instruction."""
    return Action(_CUSTOM, (built, matched, "GICR_" + function), name)


def render_operand(built: int, source: OperandMatch, function: str, name: str) -> Action:
    """Adds what a C++ function makes of a matched operand."""
    return Action(_CUSTOM_OPERAND, (built, source.owner, source.index, "GICR_" + function), name)


def kill_implicit_def(built: int, position: int, register: str) -> Action:
    """Marks an implicit output as unused."""
    return Action(_KILL_DEF, (built, register, position))


def merge_memory_operands(built: int, matched_count: int) -> Action:
    """Hands on what is known of the memory accesses of all matched instructions."""
    values: list[int | str] = [built, matched_count]
    values.extend(range(matched_count))
    return Action(_MERGE_MEMORY, tuple(values))


def copy_flags(built: int, matched: int) -> Action:
    """Hands on the flags of a matched instruction."""
    return Action(_COPY_FLAGS, (built, matched))


def change_flags(built: int, names: list[str], are_set: bool) -> Action:
    """Sets or clears some flags."""
    return Action(_SET_FLAGS if are_set else _CLEAR_FLAGS, (built, " | ".join(names)))


def replace(old: OperandMatch, new: OperandMatch) -> Action:
    """Makes every use of one matched register use another."""
    return Action(_REPLACE, (old.owner, old.index, new.owner, new.index))


def replace_by_temporary(old: OperandMatch, temporary: int) -> Action:
    """Makes every use of a matched register use a new one."""
    return Action(_REPLACE_BY_TEMPORARY, (old.owner, old.index, temporary))


def constrain_all(built: int) -> Action:
    """Gives each register operand the class that the instruction declares."""
    return Action(_CONSTRAIN_ALL, (built,)) if built else Action(_CONSTRAIN_ROOT, ())


def constrain(built: int, position: int, class_name: str) -> Action:
    """Gives one register operand a class."""
    return Action(_CONSTRAIN, (built, position, class_name))


def done(erases_root: bool) -> Action:
    """Ends the rule."""
    return Action(_ERASE_ROOT_AND_DONE if erases_root else _DONE, ())


def done_by_code(enumerator: str) -> Action:
    """Runs C++ code, which ends the rule unless it returns false."""
    return Action(_CUSTOM_AND_DONE, (enumerator,))
