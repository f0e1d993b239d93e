"""How big an input may be. Each limit is far above what LLVM's own targets need."""

from typing import Final

FILE_BYTES: Final = 256 * 1024 * 1024
INCLUDE_DEPTH: Final = 200
NESTING: Final = 1000  # Of one statement's syntax tree.
VALUE_DEPTH: Final = 5000  # Of a value, and of the substitutions and instantiations in progress.
LIST_LENGTH: Final = 10_000_000
STRING_LENGTH: Final = 256 * 1024 * 1024
BIT_WIDTH: Final = 1_000_000
