"""Whether an llvm-tblgen was built from a tree, as far as its output can show.

The generic opcodes, the value types and the number of feature words are compiled into it. One that
has others than the tree writes wrong tables without a word. So it is run on a tiny target that
includes the tree's Target.td, and what it prints is compared with the tree's own lists.
"""

import re
import subprocess
from collections.abc import Callable
from typing import Final

from tgbuild.build.caching.summaries import Reader
from tgbuild.build.llvm_tblgen.binary import Binary
from tgbuild.build.llvm_tblgen.forks import path_in
from tgbuild.build.llvm_tblgen.tree_files import (
    FEATURES,
    OPCODE_DEFS,
    OPCODE_LIST,
    TARGET,
    VALUE_TYPES,
    defined_opcodes,
    feature_words,
    listed_opcodes,
)
from tgbuild.store.hashing import code_digest, digest_of

_FILES: Final = (TARGET, OPCODE_DEFS, VALUE_TYPES, OPCODE_LIST, FEATURES)
_COMMENT: Final = re.compile(r"//.*|/\*(?s:.*?)\*/")
_PROBE: Final = f"""\
include "{TARGET.removeprefix("include/")}"
def ProbeInfo : InstrInfo;
def Probe : Target {{ let InstructionSet = ProbeInfo; }}
def ProbeFeature : SubtargetFeature<"f", "F", "true", "f">;
def : Processor<"p", NoItineraries, [ProbeFeature]>;
def ProbeRegister : Register<"r"> {{ let Namespace = "Probe"; }}
def ProbeClass : RegisterClass<"Probe", [i32], 32, (add ProbeRegister)>;
def ProbeInstruction : Instruction {{
  let Namespace = "Probe";
  let OutOperandList = (outs);
  let InOperandList = (ins);
}}
"""

# Runs an action on the probe and some more text. Gives its output, or None if it crashes.
_Ask = Callable[[str, str], str | None]


def compared_paths(headers: str) -> list[str]:
    return [path_in(headers, name) for name in _FILES]


def misfit(reader: Reader, binary: Binary, headers: str) -> str:
    """How the binary differs from the tree, or nothing. A slot holds the answer."""
    store, sources, paths = reader.store, reader.sources, compared_paths(headers)
    slot = digest_of("fitness", code_digest("build"), binary.digest, sources.digests(paths))
    stored = store.read(slot)
    if stored is not None:
        return stored.decode()
    files = zip(_FILES, map(sources.file, paths), strict=True)
    texts = {name: _COMMENT.sub("", file.text) if file else "" for name, file in files}

    def ask(action: str, more: str) -> str | None:
        finished = subprocess.run(
            [binary.path, action, f"-I={headers or '.'}"],
            cwd=sources.folder or None,
            input=(_PROBE + more).encode(),
            capture_output=True,
        )
        return None if finished.returncode < 0 else finished.stdout.decode("latin-1")

    problem = _opcodes(ask, texts) or _value_types(ask, texts) or _feature_words(ask, texts)
    if sources.are_untouched(paths):
        store.write(slot, problem.encode())
    return problem


def _opcodes(ask: _Ask, texts: dict[str, str]) -> str:
    enum = re.search(r"(?s)\bPHI\s*= 0,.*?\bProbeInstruction\b", ask("-gen-instr-info", "") or "")
    if enum is None:
        return ""
    printed = re.findall(r"(\w+)\s*= [0-9]+,", enum[0])
    if _uses_preprocessor(texts[OPCODE_LIST]):
        return ""  # Then its lines do not say which opcodes there are.
    listed = listed_opcodes(texts[OPCODE_LIST])
    for name in listed or defined_opcodes(texts[TARGET] + texts[OPCODE_DEFS]):
        if name not in printed:
            return f"it lacks the generic opcode {name}"
    return f"its generic opcodes are not those of {OPCODE_LIST}" * (listed not in ([], printed))


def _uses_preprocessor(text: str) -> bool:
    """Beyond giving its own two macros a default."""
    own = r"#\s*ifndef HANDLE_TARGET_OPCODE\w*\s*#\s*define[^#]*#\s*endif"
    return "#" in re.sub(own, "", text)


def _value_types(ask: _Ask, texts: dict[str, str]) -> str:
    # A def with a string or a body may go by another name in C++, and so do a few old ones.
    plain = r'\bdef (?!untyped\b)(\w+)(?<!VT)\s*:\s*(?:VT\w+|ValueType)<[^"{;]*>\s*;'
    is_renamed = re.search(r"\blet\b[^;{]*\bLLVMName\b[^;{]*\bin\b", texts[VALUE_TYPES])
    names = [] if is_renamed else re.findall(plain, texts[VALUE_TYPES])
    test = f"CCIfType<[{', '.join(names)}], CCAssignToStack<4, 4>>"
    output = ask("-gen-callingconv", f"def ProbeConvention : CallingConv<[{test}]>;")
    if output is None:
        return f"it lacks a value type of {VALUE_TYPES}"
    printed = re.findall(r"LocVT == MVT::(\w+)", output)
    for name, known in zip(names, printed, strict=False):
        if name != known:
            return f"it lacks the value type {name}"
    return ""


def _feature_words(ask: _Ask, texts: dict[str, str]) -> str:
    wanted = feature_words(texts[FEATURES])
    mask = wanted and re.search(r"(?:0x0ULL, )+", ask("-gen-subtarget", "") or "")
    if wanted and mask and mask[0].count(",") != wanted:
        return f"its MAX_SUBTARGET_WORDS is {mask[0].count(',')}, not {wanted}"
    return ""
