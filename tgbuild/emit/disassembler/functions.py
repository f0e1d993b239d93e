"""The C++ around the tables: the functions that their indices select from, and what those use."""

from typing import Final

from tgbuild.engine.queries import query
from tgbuild.model.encodings.operand_sources import decoder_method, own_decoder_method
from tgbuild.model.hardware_modes import mode_choices, mode_count, mode_name
from tgbuild.records.database import Database
from tgbuild.records.values import Record

_PARAMETERS: Final = (
    "DecodeStatus S, InsnType insn, MCInst &MI, uint64_t Address, "
    "const MCDisassembler *Decoder, bool &DecodeComplete"
)
_TEMPORARY_TYPE: Final = (
    "using TmpType = std::conditional_t<std::is_integral<InsnType>::value, InsnType, uint64_t>;"
)


def length_table(lengths: list[int]) -> str:
    rows = "".join([f"{length},\n" for length in lengths])
    return f"static const uint8_t InstrLenTable[] = {{\n{rows}}};\n\n"


def condition_function(conditions: list[str]) -> str:
    cases = [f"  case {index}:\n    return {each};\n" for index, each in enumerate(conditions)]
    return f"""\
static bool checkDecoderPredicate(unsigned Idx, const FeatureBitset &FB) {{
  switch (Idx) {{
  default: llvm_unreachable("Invalid index!");
{"".join(cases)}  }}
}}

"""


def decoder_switch(decoders: list[str], width: int) -> str:
    """`decodeToMCInst` with a case for each decoder. A `width` other than 0 specialises it."""
    cases = [f"  case {index}:\n{each}    return S;\n" for index, each in enumerate(decoders)]
    return f"""\
{_dispatcher_head(len(decoders), width)}
  {_TEMPORARY_TYPE}
  TmpType tmp;
  switch (Idx) {{
  default: llvm_unreachable("Invalid decoder index!");
{"".join(cases)}  }}
}}
"""


def decoder_functions(decoders: list[str], width: int) -> str:
    """A function for each decoder, and a `decodeToMCInst` that calls them through a table."""
    stem = f"decodeFn_{width}bit" if width else "decodeFn"
    names = [f"{stem}_{index}" for index in range(len(decoders))]
    functions = [_decoder_function(names[at], each, width) for at, each in enumerate(decoders)]
    entries = [f"    {name},\n" for name in names]
    return f"""\
{"".join(functions)}{_dispatcher_head(len(decoders), width)}
  using DecodeFnTy = DecodeStatus (*)({_PARAMETERS});
  static constexpr DecodeFnTy decodeFnTable[] = {{
{"".join(entries)}  }};
  if (Idx >= {len(decoders)})
    llvm_unreachable("Invalid decoder index!");
  return decodeFnTable[Idx](S, insn, MI, Address, Decoder, DecodeComplete);
}}
"""


def _decoder_function(name: str, decoder: str, width: int) -> str:
    return f"""\
{_template_head(width)}{name}({_PARAMETERS}) {{
  {_TEMPORARY_TYPE}
  [[maybe_unused]] TmpType tmp;
{decoder}  return S;
}}

"""


def _dispatcher_head(count: int, width: int) -> str:
    return f"""\
// Handling {count} cases.
{_template_head(width)}decodeToMCInst(unsigned Idx, {_PARAMETERS}) {{
  DecodeComplete = true;"""


def _template_head(width: int) -> str:
    specialised = f"std::enable_if_t<InsnBitWidth<InsnType> == {width}, DecodeStatus>\n"
    return f"template <typename InsnType>\nstatic {specialised if width else 'DecodeStatus '}"


@query
def mode_class_decoders(db: Database) -> str:
    """For each `RegClassByHwMode` that names no decoder, one that defers to the mode's class."""
    selects = db.derived("RegClassByHwMode") if mode_count(db) > 1 else []
    functions = [_mode_class_decoder(db, each) for each in selects if not own_decoder_method(each)]
    return "".join(functions) + "\n" if selects else ""


def _mode_class_decoder(db: Database, select: Record) -> str:
    cases = [
        f"  case {mode}: // {mode_name(db, mode)}\n"
        f"    return {decoder_method(registers)}(Inst, Imm, Addr, Decoder);\n"
        for mode, registers in mode_choices(db, select)
    ]
    parameters = "MCInst &Inst, unsigned Imm, uint64_t Addr, const MCDisassembler *Decoder"
    return f"""\
[[maybe_unused]]
static DecodeStatus Decode{select.key}RegClassByHwMode({parameters}) {{
  switch (Decoder->getSubtargetInfo().getHwMode(MCSubtargetInfo::HwMode_RegInfo)) {{
{"".join(cases)}  default:
    llvm_unreachable("no decoder for hwmode");
  }}
}}

"""
