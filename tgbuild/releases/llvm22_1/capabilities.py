"""The capabilities of 22.1. They are named, so that one of a later release is not among them."""

from typing import Final

from tgbuild.releases.capabilities import Capability
from tgbuild.releases.capabilities.assembly import Assembly
from tgbuild.releases.capabilities.compression import Compression
from tgbuild.releases.capabilities.global_isel import GlobalISel
from tgbuild.releases.capabilities.instructions import Instructions
from tgbuild.releases.capabilities.intrinsics import Intrinsics
from tgbuild.releases.capabilities.language import Language
from tgbuild.releases.capabilities.registers import Registers
from tgbuild.releases.capabilities.selectors import Selectors
from tgbuild.releases.capabilities.x86 import X86

_NAMES: Final[dict[type[Capability], str]] = {
    Language: """
        DAG_OPERATOR_NAMES DROPS_SHORT_DAG_OPERATORS CHECKS_SHIFTS REPORTS_UNSET_STRINGS
    """,
    Registers: """
        TYPES_BY_NAME REJECTS_REPEATED_MODES SPECIALIZED_PSEUDOS MODES_BY_PREDICATES
        DEMANDS_MODE_SELECTS CLASSES_BY_MODE NAMES_UNKNOWN_CLASSES REJECTS_UNSIZED_CLASSES
        BYTE_COPY_COSTS REGISTER_FILES TYPED_REGISTER_UNITS PADDED_FRAMES FEATURE_SCHED_PREDICATES
        NAMES_CLAIMED_READ_WRITES
    """,
    Instructions: """
        OPERAND_CLASSES_BY_MODE PART_NAMES_NEED_PARTS EVERY_OPERAND_ENCODABLE NESTED_ALIAS_ARGUMENTS
        CHECKED_FEATURE_CONDITIONS TRIMMED_STRING_STORAGE ORIGINAL_ARGUMENT_TYPE
        CONVENTIONS_IN_IF_DEFINED UNIFORM_SECTIONS PSEUDO_OVERRIDES LOCATED_OPCODES
        ROWS_WITHOUT_OPCODES IMPLICIT_REGISTERS_FIRST INSTR_INFO_TAKES_SUBTARGET PART_CONSTANTS
        INDEXED_OPERAND_NAMES ENCODINGS_SKIP_PSEUDOS CASES_IN_OPCODE_ORDER SHARED_MODE_CASES
        UNIFORM_OPERAND_MERGES UNSUPPORTED_REPORTERS
    """,
    Selectors: """
        CLASSES_BY_MODE CAPABILITY_POINTERS RANGE_CHECK_IN_EACH_MODE UNKNOWN_NODE_ERROR
        ROOTLESS_DEFAULT_OPERANDS SIGNED_LEB128 TYPES_BY_NAME ONE_INTEGER_OPCODE FEWER_NODE_OPCODES
        DEACTIVATION_SYMBOLS TIDY_MATCHER_TABLE NODE_TYPES_BY_MODE
    """,
    GlobalISel: """
        UNSIGNED_TABLE_NUMBERS CODE_WAITS_FOR_CAPTURES
    """,
    Assembly: """
        TRIMMED_TWO_OPERAND_NAMES
    """,
    Intrinsics: """
        FIXED_RESULT_LIMIT NOTES_NEEDLESS_NAMES TARGET_MEMORY NO_CREATE_UNDEF_OR_POISON
        ARGUMENT_PRINTERS ENUMS_SHOW_PLACES LABELS_BIT_TABLES ATTRIBUTES_FROM_TABLES
        OPTIONAL_MULTIVERSIONING_BITS
    """,
    Compression: """
        COUNTS_ARGUMENTS_EXACTLY IGNORES_NAMES_OF_CONSTANTS CONSTANTS_NEED_AN_OPERAND
        CHECKS_REGISTERS_BY_DEF TESTS_THE_RULES_TYPES TESTS_REPEATED_SUB_OPERANDS
        VALIDATES_CONSTANTS TIDY_LAYOUT
    """,
    X86: """
        POINTERS_FOLDED_BY_MODE COMPRESSED_ZERO_UPPER_STORE
    """,
}

CAPABILITIES: Final = [kind[name] for kind, names in _NAMES.items() for name in names.split()]
