"""How releases differ in the assembly matcher."""

from enum import auto

from tgbuild.releases.capabilities import Capability


class Assembly(Capability):
    # The names in a `TwoOperandAliasConstraint` may have any blanks around them, and nothing else.
    # Without it, anything may precede a `$`, and only one blank may follow the first name.
    TRIMMED_TWO_OPERAND_NAMES = auto()
