"""Turns the results of a matchable into the steps that `convertToMCInst` takes."""

import re
from typing import Final, NamedTuple

from tgbuild.emit.asm_matcher.operand_classes import OperandClass
from tgbuild.emit.asm_matcher.parser import Parser
from tgbuild.emit.asm_matcher.results import Rendered, Result, Tie
from tgbuild.model.integers import signed, unsigned
from tgbuild.model.namespaces import qualified_name
from tgbuild.store.codec import storable

TIED: Final = "CVT_Tied"

# Characters above U+00FF are placeholders, and will be digits.
_NOT_ALPHANUMERIC: Final = re.compile("[^0-9A-Za-z\u0100-\uffff]")
_CHARACTER_NAMES: Final = {
    "!": "EXCLAIM",
    "#": "HASH",
    "%": "PCT",
    "*": "STAR",
    "-": "MINUS",
    ".": "DOT",
    ":": "COLON",
    "<": "LT",
    ">": "GT",
}


@storable
class Step(NamedTuple):
    """One pair in a row of `ConversionTable`."""

    label: str  # Its share of the conversion's name.
    kind: str
    argument: str
    # The bodies of the kind's cases in `convertToMCInst` and `convertToMapAndConstraints`.
    conversion_code: str
    mapping_code: str
    tie: tuple[int, ...]  # Its row of `TiedAsmOperandTable`, if it has one.


def identifier(text: str) -> str:
    """Any text as a part of a C++ name."""
    return _NOT_ALPHANUMERIC.sub(_character_name, text)


def _character_name(match: re.Match[str]) -> str:
    code = unsigned(signed(ord(match[0]), 8), 32)
    return f"_{_CHARACTER_NAMES.get(match[0], str(code))}_"


def custom_step(method: str) -> Step:
    """The only step of an instruction that has an `AsmMatchConverter`."""
    return Step(method, f"CVT_{identifier(method)}", "0", f"{method}(Inst, Operands);", "", ())


def result_step(result: Result, classes: list[OperandClass], parser: Parser) -> Step:
    """The parser's list of operands starts with the mnemonic, if that always comes first."""
    offset = int(parser.has_mnemonic_first)
    if isinstance(result, Rendered):
        return _rendering(result, classes[result.position], offset, parser.target)
    if isinstance(result, Tie):
        numbers = [result.copied, result.first + offset, result.second + offset]
        tie = tuple([unsigned(number, 8) for number in numbers])
        name = f"Tie{tie[0]}_{tie[1]}_{tie[2]}"
        return Step(name, TIED, name, "", "", tie)
    if isinstance(result, int):
        return _constant(identifier(f"imm_{result}"), f"createImm({result})", "")
    if result.isa("Register"):
        return _constant(f"reg{result.key}", f"createReg({qualified_name(result)})", "m")
    return _constant("reg0", "createReg(0)", "m")


def _constant(label: str, creation: str, constraint: str) -> Step:
    code = f"Inst.addOperand(MCOperand::{creation});"
    return Step(label, f"CVT_{label}", "0", code, _mapping(constraint, "++NumMCOperands"), ())


def _rendering(result: Rendered, match_class: OperandClass, offset: int, target: str) -> Step:
    kind = "CVT_Reg" if match_class.is_register else f"CVT_{match_class.render_method}"
    call = f"{match_class.render_method}(Inst, {result.slot_count});"
    code = f"static_cast<{target}Operand &>(*Operands[OpIdx]).{call}"
    if match_class.default_method is not None:
        kind += f"_{match_class.default_method}"
        code = f"""if (OptionalOperandsMask[*(p + 1) - 1]) {{
        {match_class.default_method}()->{call}
      }} else {{
        {code}
      }}"""
    return Step(
        f"{match_class.name}{result.slot_count}_{result.position}",
        identifier(kind),
        str(unsigned(result.position + offset, 8)),
        code,
        _mapping("r" if match_class.is_register else "m", f"NumMCOperands += {result.slot_count}"),
        (),
    )


def _mapping(constraint: str, advance: str) -> str:
    return f"""Operands[*(p + 1)]->setMCOperandNum(NumMCOperands);
      Operands[*(p + 1)]->setConstraint("{constraint}");
      {advance};"""
