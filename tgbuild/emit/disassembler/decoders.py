"""A *decoder*: the C++ statements that add the operands of one encoding to an `MCInst`."""

from typing import NamedTuple

from tgbuild.model.encodings.operand_sources import OperandSource, Piece
from tgbuild.store.codec import storable


@storable
class DecoderStyle(NamedTuple):
    is_function: bool  # Each decoder is a function of its own, and not a case of a `switch`.
    skips_missing: bool  # An operand that the encoding lacks is no error.
    skips_constants: bool  # An operand whose bits are all given is left to the target.


def custom_decoder(method: str, is_complete: bool, style: DecoderStyle) -> str:
    """The decoder of an encoding that has a `DecoderMethod`."""
    return _indented([_call(method, "insn", is_complete)], style)


def generated_decoder(sources: list[OperandSource], style: DecoderStyle) -> str:
    lines: list[str] = []
    for source in sources:
        if source.is_missing:
            continue
        if source.pieces or (source.constant is not None and not style.skips_constants):
            lines += _assignments(source.constant or 0, source.pieces)
            if source.decoder:
                lines.append(_call(source.decoder, "tmp", source.is_complete))
            else:
                lines.append("MI.addOperand(MCOperand::createImm(tmp));")
        elif source.constant is None:
            lines.append(f"if (!Check(S, {source.decoder}(MI, Decoder)))")
            lines.append("  return MCDisassembler::Fail;")
    return _indented(lines, style)


def _assignments(constant: int, pieces: list[Piece]) -> list[str]:
    if len(pieces) == 1 and not constant:
        return [f"tmp = {_extraction(pieces[0])};"]
    return [f"tmp = {hex(constant)};", *[f"tmp |= {_extraction(piece)};" for piece in pieces]]


def _extraction(piece: Piece) -> str:
    field = f"fieldFromInstruction(insn, {piece.position}, {piece.length})"
    return f"{field} << {piece.source}" if piece.source else field


def _call(method: str, argument: str, is_complete: bool) -> str:
    retry = "" if is_complete else "DecodeComplete = false; "
    failure = f"{{ {retry}return MCDisassembler::Fail; }}"
    return f"if (!Check(S, {method}(MI, {argument}, Address, Decoder))) {failure}"


def _indented(lines: list[str], style: DecoderStyle) -> str:
    margin = "  " if style.is_function else "    "
    return margin + f"\n{margin}".join(lines) + "\n" if lines else ""
