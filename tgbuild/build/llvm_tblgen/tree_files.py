"""What counts of the files that llvm-tblgen compiles in: their tokens, and the lists in a few."""

import re
from typing import Final

from tgbuild.store.hashing import digest_of

# By path in `llvm/`.
TARGET: Final = "include/llvm/Target/Target.td"
OPCODE_DEFS: Final = "include/llvm/Target/GenericOpcodes.td"
OPCODE_LIST: Final = "include/llvm/Support/TargetOpcodes.def"
VALUE_TYPES: Final = "include/llvm/CodeGen/ValueTypes.td"
FEATURES: Final = "include/llvm/TargetParser/SubtargetFeature.h"
BUILD_LISTS: Final = [
    f"{folder}/CMakeLists.txt"
    for folder in (
        "utils/TableGen",
        "utils/TableGen/Basic",
        "utils/TableGen/Common",
        "lib/TableGen",
    )
]

_TOKEN: Final = re.compile(
    rb"""(?<=\#define\ )\w+\(   # With a space, this would be another kind of macro.
       | [\w.]+ | <=> | <<=? | >>=? | ->\*? | :: | \+\+ | -- | && | \|\| | \#\# | [-+*/%&|^<>=!]=
       | \S | \n""",
    re.VERBOSE,
)
_OPCODE: Final = r"HANDLE_TARGET_OPCODE \( (\w+) \) (?!\n)"
_FEATURE_WORDS: Final = r"(?<= MAX_SUBTARGET_WORDS = )[1-9][0-9]{0,2}(?= ;)"
_REGISTRATION: Final = "|".join(
    [
        r"# include [^\n]*\n ",
        r'\{ "gen-[^{};]* \} , ',
        r'(static )?(llvm :: )?TableGen :: Emitter :: Opt(Class < \w+ >)? \w+ \( "gen-[^;]* ; ',
        r"void \w+ \( (const )?(llvm :: )?RecordKeeper & [\w :]*, [\w :]*raw_ostream & \w* ?\) ; ",
    ]
)
# What does not count in a file: lists that are read from the tree, and new backends' entries.
_FREE: Final = {
    OPCODE_LIST: rf"{_OPCODE}|HANDLE_TARGET_OPCODE_MARKER \( \w+ , \w+ \) (?!\n)",
    FEATURES: _FEATURE_WORDS,
    "utils/TableGen/Basic/TableGen.cpp": _REGISTRATION,
    "utils/TableGen/TableGenBackends.h": _REGISTRATION,
}


def tokens_of(text: str) -> str:
    """Each with a space after it, and a line break after a directive. It suits .td files too."""
    from tgbuild.build.layout.cxx import OPAQUE

    data = re.sub(rb"\\\r?\n", b"", text.encode("latin-1"))
    tokens: list[bytes] = []
    position = 0
    for opaque in [*OPAQUE.finditer(data), None]:
        tokens += _TOKEN.findall(data, position, opaque.start() if opaque else len(data))
        position = opaque.end() if opaque else position
        if opaque and opaque[0].startswith(b"#"):  # An `#include <...>`.
            tokens += _TOKEN.findall(opaque[0])
        elif opaque and not opaque[0].startswith(b"/"):
            tokens.append(opaque[0])
    kept: list[bytes] = []
    is_in_directive, is_first = False, True
    for token in [*tokens, b"\n"]:
        is_in_directive = is_in_directive or (is_first and token == b"#")
        is_first = token == b"\n"
        if _joins(kept[-1] if kept else b"", token):
            kept[-1] = kept[-1][:-1] + token[1:]
        elif is_in_directive or not is_first:
            kept.append(token)
        is_in_directive = is_in_directive and not is_first
    return b" ".join([*kept, b""]).decode("latin-1")


def _joins(first: bytes, second: bytes) -> bool:
    """A formatter breaks long strings. After a numeric escape, a break can matter."""
    are_strings = first.startswith(b'"') and second.startswith(b'"')
    return are_strings and not re.search(rb'\\(x\w*|[0-7]+)"\Z', first)


def built_files(text: str) -> list[str]:
    """The base names of the C++ files that a CMakeLists.txt names."""
    return [each.rpartition("/")[2] for each in _cmake_words(text) if each.endswith(".cpp")]


def _cmake_words(text: str) -> list[str]:
    return re.findall(r"[^\s()]+|[()]", re.sub(r"(?s)#\[(=*)\[.*?\]\1\]|#[^\n]*", "", text))


def token_digest(name: str, text: str) -> str:
    if name in BUILD_LISTS:  # Each known source is looked for by itself, and new ones are free.
        return digest_of([word for word in _cmake_words(text) if not word.endswith(".cpp")]).hex()
    tokens = tokens_of(text)
    return digest_of(re.sub(_FREE[name], "", tokens) if name in _FREE else tokens).hex()


def listed_opcodes(text: str) -> list[str]:
    """Those of TargetOpcodes.def, in order."""
    return re.findall(_OPCODE, tokens_of(text))


def feature_words(text: str) -> int | None:
    found = re.search(_FEATURE_WORDS, tokens_of(text))
    return found and int(found[0])


def defined_opcodes(text: str) -> list[str]:
    """Those that Target.td or GenericOpcodes.td gives a def."""
    return re.findall(r"(?m)^\s*def (G_\w+|\w+(?=\s*:\s*StandardPseudoInstruction\b))", text)


def declared_names(text: str) -> set[str]:
    """The classes and fields of Target.td."""
    kind = r"(?:bit|int|string|dag|code|[A-Z]\w*|(?:list|bits)<.*?>)"
    return set(re.findall(rf"(?m)^(?:class |[ \t]+{kind} +(?=\w+ *[=;]))(\w+)", text))
