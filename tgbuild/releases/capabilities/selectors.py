"""How releases differ in typing patterns, in the DAG selector, and in describing its nodes.

FastISel differs only through the patterns.
"""

from enum import auto

from tgbuild.releases.capabilities import Capability


class Selectors(Capability):
    # A pattern may name any `RegisterClassLike`, such as a `RegClassByHwMode`. Without this, it
    # may name a `RegisterClass`, or a `PointerLikeRegClass`, which has the type iPTR.
    CLASSES_BY_MODE = auto()
    # A pointer is iPTR, or cPTR in the modes that have capability registers, and pAny stands for
    # either. Without this it is iPTR, and a node that is declared pAny contradicts any type test.
    CAPABILITY_POINTERS = auto()
    # A constant has to fit its type in each mode. Without this, the default mode's type counts
    # for all modes.
    RANGE_CHECK_IN_EACH_MODE = auto()
    # A misplaced `set` is reported as an unknown node. Without this, it passes for a transform.
    UNKNOWN_NODE_ERROR = auto()
    # `DefaultOps` are typed on their own. Without this, they are operands of the first `SDNode`,
    # which shows in diagnostics and has to be one that a result may hold.
    ROOTLESS_DEFAULT_OPERANDS = auto()

    # The matcher table holds integers in signed LEB128. Without this, it holds twice the
    # magnitude, plus one if the number is negative.
    SIGNED_LEB128 = auto()
    # A value type that takes one byte is written by name. Without this, all are numbers.
    TYPES_BY_NAME = auto()
    # One opcode emits both integers and enumerators. Without this, small enumerators have
    # `OPC_EmitStringInteger`, and `OPC_EmitInteger` has other short forms and another comment.
    ONE_INTEGER_OPCODE = auto()
    # A node without results implies no flag but a chain. Without this, it has all short forms.
    FEWER_NODE_OPCODES = auto()
    # An instruction may take a deactivation symbol. Without this, there is no such field.
    DEACTIVATION_SYMBOLS = auto()
    # The table is of `uint8_t`, its offsets are 7 wide, and spaces go before entries. Without
    # this, it is of `unsigned char`, they are 6 wide, spaces go after entries, and scopes have
    # other comments.
    TIDY_MATCHER_TABLE = auto()

    # A node's description has a table of the types that depend on the mode. Without this, such a
    # type is described as invalid.
    NODE_TYPES_BY_MODE = auto()
