"""How big an input may be. docs/limits.md gives what LLVM's own targets need of each."""

from typing import Final

FILE_BYTES: Final = 16 * 1024 * 1024
INPUT_BYTES: Final = 64 * 1024 * 1024  # A file counts each time that it is included.
INCLUDES: Final = 10_000
INCLUDE_DEPTH: Final = 200
DIRECTIVES: Final = 100_000
STATEMENTS: Final = 500_000  # At the top level, or in a `let` or `defset` there.
TOKENS: Final = 1_000_000  # Of one statement.
NULLS: Final = 100  # Each is an error of its own.
NESTING: Final = 1000  # Of one statement's syntax tree, of top-level blocks, and of a type.

PARAMETERS: Final = 1000
SUPERCLASSES: Final = 1000  # A class counts each time that it is reached.
VALUE_DEPTH: Final = 5000  # Of a value, and of the substitutions and instantiations in progress.
VALUE_BYTES: Final = 16 * 1024 * 1024  # Of a finished value when it is printed, roughly.
LIST_LENGTH: Final = 1_000_000
BIT_WIDTH: Final = 100_000

# Of one def's patterns, with their fragments inlined.
PATTERN_DEPTH: Final = 1000
PATTERN_ALTERNATIVES: Final = 10_000
PATTERN_NODES: Final = 1_000_000  # Of all alternatives together.
PATTERN_FORMS: Final = 100_000  # That commutative and associative operators give a tree.

# See records/budget.py.
STATEMENT_STEPS: Final = 200_000_000
EXTRA_STEPS: Final = 50_000  # What each statement adds to the allowance of the whole input.
