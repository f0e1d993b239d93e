"""The text of each action. `built` is the number of the instruction being built; the root is 0."""

from tgbuild.emit.global_isel.encoding import byte, fits_byte, quadword, uleb
from tgbuild.emit.global_isel.matches import OperandMatch


def _of(built: int) -> str:
    return f"/*InsnID*/{uleb(built)},"


def _from(built: int, matched: int) -> str:
    return f"/*NewInsnID*/{uleb(built)}, /*OldInsnID*/{uleb(matched)},"


def _from_operand(built: int, source: OperandMatch) -> str:
    return f"{_from(built, source.owner)} /*OpIdx*/{uleb(source.index)},"


def build(built: int, opcode: str) -> str:
    """Starts a new instruction."""
    start = f"GIR_BuildMI, {_of(built)}" if built else "GIR_BuildRootMI,"
    return f"{start} /*Opcode*/GIMT_Encode2({opcode}),"


def mutate_root(opcode: str, implicit_defs: list[str], implicit_uses: list[str]) -> list[str]:
    """Gives the matched root another opcode, and that opcode's implicit operands."""
    lines = [
        f"GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2({opcode}),"
    ]
    for name in implicit_defs:
        lines.append(
            f"GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2({name}), GIMT_Encode2(RegState::Dead),"
        )
    for name in implicit_uses:
        lines.append(f"GIR_AddImplicitUse, /*InsnID*/0, GIMT_Encode2({name}),")
    return lines


def make_temporary(temporary: int, type_name: str) -> str:
    """Creates a virtual register."""
    return f"GIR_MakeTempReg, /*TempRegID*/{uleb(temporary)}, /*TypeID*/{type_name},"


def use_temporary(built: int, temporary: int) -> str:
    """Adds a virtual register as an input."""
    return f"GIR_AddSimpleTempRegister, {_of(built)} /*TempRegID*/{uleb(temporary)},"


def use_temporary_part(built: int, temporary: int, index_name: str) -> str:
    """Adds a sub-register of a virtual register as an input."""
    return (
        f"GIR_AddTempSubRegister, {_of(built)} /*TempRegID*/{uleb(temporary)}, "
        f"/*TempRegFlags*/GIMT_Encode2(0), GIMT_Encode2({index_name}),"
    )


def define_temporary(built: int, temporary: int, is_dead: bool) -> str:
    """Adds a virtual register as an output."""
    flags = "RegState::Define|RegState::Dead" if is_dead else "RegState::Define"
    return (
        f"GIR_AddTempRegister, {_of(built)} /*TempRegID*/{uleb(temporary)}, "
        f"/*TempRegFlags*/GIMT_Encode2({flags}),"
    )


def add_register(built: int, register: str, flags: str) -> str:
    """Adds a physical register. `flags` is C++."""
    return (
        f"GIR_AddRegister, {_of(built)} GIMT_Encode2({register}), "
        f"/*AddRegisterRegFlags*/GIMT_Encode2({flags}),"
    )


def add_immediate(built: int, value: int, title: str) -> str:
    """Adds a number."""
    if fits_byte(value):
        return f"GIR_AddImm8, {_of(built)} /*{title}*/{byte(value)},"
    return f"GIR_AddImm, {_of(built)} /*{title}*/{quadword(value)},"


def copy(built: int, source: OperandMatch, name: str) -> str:
    """Adds a matched operand."""
    if built == 0 and source.owner == 0:
        return f"GIR_RootToRootCopy, /*OpIdx*/{uleb(source.index)}, // {name}"
    return f"GIR_Copy, {_from_operand(built, source)} // {name}"


def copy_or_zero(built: int, source: OperandMatch, zero: str, name: str) -> str:
    """Adds a matched operand, or the zero register if it is the constant 0."""
    return f"GIR_CopyOrAddZeroReg, {_from_operand(built, source)} GIMT_Encode2({zero}), // {name}"


def copy_part(built: int, source: OperandMatch, index: int, name: str) -> str:
    """Adds a sub-register of a matched operand."""
    origin = _from_operand(built, source)
    return f"GIR_CopySubReg, {origin} /*SubRegIdx*/GIMT_Encode2({index}), // {name}"


def copy_constant(built: int, matched: int, is_floating_point: bool, name: str) -> str:
    """Adds the value of a matched constant instruction."""
    opcode = "GIR_CopyFConstantAsFPImm" if is_floating_point else "GIR_CopyConstantAsSImm"
    return f"{opcode}, {_from(built, matched)} // {name}"


def render_complex(built: int, renderer: int, name: str) -> str:
    """Adds all the operands that a complex pattern found."""
    return f"GIR_ComplexRenderer, {_of(built)} /*RendererID*/GIMT_Encode2({renderer}), // {name}"


def render_complex_part(built: int, renderer: int, position: int, index: int, name: str) -> str:
    """Adds one of them, or its sub-register unless `index` is 0."""
    part = f"{_of(built)} /*RendererID*/GIMT_Encode2({renderer}), /*SubOperand*/{uleb(position)},"
    if index == 0:
        return f"GIR_ComplexSubOperandRenderer, {part} // {name}"
    return (
        f"GIR_ComplexSubOperandSubRegRenderer, {part} /*SubRegIdx*/GIMT_Encode2({index}), // {name}"
    )


def render_instruction(built: int, matched: int, function: str, name: str) -> str:
    """Adds what a C++ function makes of a matched instruction."""
    return (
        f"GIR_CustomRenderer, {_of(built)} /*OldInsnID*/{uleb(matched)}, "
        f"/*Renderer*/GIMT_Encode2(GICR_{function}), // {name}"
    )


def render_operand(built: int, source: OperandMatch, function: str, name: str) -> str:
    """Adds what a C++ function makes of a matched operand."""
    return (
        f"GIR_CustomOperandRenderer, {_of(built)} /*OldInsnID*/{uleb(source.owner)}, "
        f"/*OpIdx*/{uleb(source.index)}, /*OperandRenderer*/GIMT_Encode2(GICR_{function}), "
        f"// {name}"
    )


def kill_implicit_def(built: int, position: int, register: str) -> str:
    """Marks an implicit output as unused."""
    return f"GIR_SetImplicitDefDead, {_of(built)} /*OpIdx for {register}*/{uleb(position)},"


def merge_memory_operands(built: int, matched_count: int) -> str:
    """Hands on what is known of the memory accesses of all matched instructions."""
    numbers = ", ".join([uleb(number) for number in range(matched_count)])
    return (
        f"GIR_MergeMemOperands, {_of(built)} /*NumInsns*/{byte(matched_count)}, "
        f"/*MergeInsnID's*/{numbers},"
    )


def constrain_all(built: int) -> str:
    """Gives each register operand the class that the instruction declares."""
    if built == 0:
        return "GIR_RootConstrainSelectedInstOperands,"
    return f"GIR_ConstrainSelectedInstOperands, {_of(built)}"


def constrain(built: int, position: int, class_name: str) -> str:
    """Gives one register operand a class."""
    operand = f"{_of(built)} /*Op*/{uleb(position)},"
    return f"GIR_ConstrainOperandRC, {operand} GIMT_Encode2({class_name}),"
