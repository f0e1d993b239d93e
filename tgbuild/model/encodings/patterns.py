"""The bits by which a decoder knows an encoding.

A *pattern* has one character for each bit of the instruction, the most significant first: `0` or
`1` where the bit has to match, and `_` elsewhere. A bit that `SoftFail` marks need not match, but
the decoder reports it as unpredictable if it does not.
"""

from typing import Final, NamedTuple

from tgbuild.model.encodings.fixed_length import FixedEncoding, constant_bits
from tgbuild.model.encodings.variable_length import VariableEncoding
from tgbuild.model.integers import unsigned
from tgbuild.model.masks import bits_of
from tgbuild.records.evaluate.printing import field_text
from tgbuild.records.reporting import error_at_field, fatal, fatal_at_field, note
from tgbuild.records.values import ONE_BIT, UNSET, ZERO_BIT, Bits, Record, Value, make_bits
from tgbuild.store.codec import storable

ANY: Final = "_"


@storable
class SoftFail(NamedTuple):
    """Masks of the bits that should be 0, and of those that should be 1."""

    zeros: int
    ones: int


def pattern_text(width: int, known: int, ones: int, blank: str = ANY) -> str:
    """The pattern for a mask of the bits that have to match, and a mask of those that are 1."""
    marks, digits = bin(known | 1 << width)[3:], bin(ones | 1 << width)[3:]
    return "".join([digits[at] if marks[at] == "1" else blank for at in range(width)])


def pattern_known(pattern: str) -> int:
    return int("0" + pattern.replace("0", "1").replace(ANY, "0"), 2)


def pattern_ones(pattern: str) -> int:
    return int("0" + pattern.replace(ANY, "0"), 2)


def variable_pattern(encoding: VariableEncoding) -> str:
    return pattern_text(encoding.width, encoding.known, encoding.constant)


def fixed_pattern(encoding: FixedEncoding, name: str) -> tuple[str, SoftFail | None]:
    """The pattern is `Size` bytes long. `name` is what diagnostics call the encoding."""
    record = encoding.record
    width = unsigned(8 * record.integer("Size"), 32)
    if encoding.width < width:
        shortfall = f"Inst specifies only {encoding.width} bits"
        raise fatal(record, f"{name}: Size is {width} bits, but {shortfall}")
    bits = _within_size(record, name, "Inst", encoding.bits, width)
    marks = ["1" if bit is ONE_BIT else "0" if bit is ZERO_BIT else ANY for bit in bits]
    soft_bits = _soft_bits(encoding, name, width)
    soft_fail = _take_soft_bits(record, marks, soft_bits) if soft_bits else None
    marks.reverse()
    return "".join(marks), soft_fail


def _soft_bits(encoding: FixedEncoding, name: str, width: int) -> int:
    """`SoftFail` as a mask. It is not reversed along with a little-endian `Inst`."""
    record = encoding.record
    if not record.has("SoftFail"):
        return 0
    value = record.value("SoftFail")
    if not isinstance(value, Bits) or len(value.bits) != encoding.width:
        note(record, "in record")
        rule = f"must be of the same type as Inst, which is bits<{encoding.width}>"
        raise fatal_at_field(record, "SoftFail", f"SoftFail field, if defined, {rule}")
    return constant_bits(_within_size(record, name, "SoftFail", value.bits, width))


def _take_soft_bits(record: Record, marks: list[str], soft_bits: int) -> SoftFail:
    """Blank them out in `marks`, which starts with the least significant bit."""
    zeros = ones = 0
    for position in bits_of(soft_bits):
        if marks[position] == "0":
            zeros |= 1 << position
        elif marks[position] == "1":
            ones |= 1 << position
        else:
            note(record, "in record")
            rule = f"requires Inst{{{position}}} to be fully defined (0 or 1, not '?')"
            error_at_field(record, "SoftFail", f"SoftFail{{{position}}} = 1 {rule}")
        marks[position] = ANY
    return SoftFail(zeros, ones)


def _within_size(
    record: Record, name: str, field: str, bits: list[Value], width: int
) -> list[Value]:
    """The lowest `width` bits of a field. The others must not say anything."""
    for position in range(width, len(bits)):
        if bits[position] is not ZERO_BIT and bits[position] is not UNSET:
            declaration = record.fields()[record.field_index(field)]
            note(None, f"{field_text(declaration, make_bits(bits))};")
            excess = f"{field} bits beyond that are    not zero/unset"
            raise fatal(record, f"{name}: Size is {width} bits, but {excess}")
    return bits[:width]
