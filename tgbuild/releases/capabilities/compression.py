"""How releases differ in reading a `CompressPat`, and in the code that they write for it."""

from enum import auto

from tgbuild.releases.capabilities import Capability


class Compression(Capability):
    # Without it, the arguments are counted first, and a miscount is reported at the instruction.
    # There may then be one for each tied operand too, and the last ones are left over.
    COUNTS_ARGUMENTS_EXACTLY = auto()
    # Without it, a named constant has to be in both forms, as any other named argument.
    IGNORES_NAMES_OF_CONSTANTS = auto()
    # Without it, a constant may stand for anything but a `RegisterClass`.
    CONSTANTS_NEED_AN_OPERAND = auto()
    # Without it, the register that has to be in a slot's class is the one whose `AsmName` is the
    # def's name in lower case.
    CHECKS_REGISTERS_BY_DEF = auto()
    # Without it, the code tests an operand only against the type that the instruction gives it.
    TESTS_THE_RULES_TYPES = auto()
    # Without it, a repeated name is only tested in the first slot of an operand.
    TESTS_REPEATED_SUB_OPERANDS = auto()
    # Without it, the assembler's validator is given 1 in place of any constant.
    VALIDATES_CONSTANTS = auto()
    # Without it, cases are indented further, tests have more parentheses, and calls of a
    # validator do not name the type.
    TIDY_LAYOUT = auto()
