"""Reads a variable-length `Inst`: a dag of `ascend`, `descend`, `operand` and `slice`."""

from typing import Final, NamedTuple, final

from tgbuild.model.encodings.fixed_length import constant_bits
from tgbuild.model.integers import unsigned
from tgbuild.model.masks import mask_of
from tgbuild.records.evaluate.conversions import is_complete
from tgbuild.records.reporting import fatal, fatal_at_field
from tgbuild.records.values import Bit, Bits, Dag, Int, Record, Str, Value

_LONGEST: Final = 1 << 24


class Segment(NamedTuple):
    """Bits that are taken from an operand."""

    reference: str  # `$name` or `$name.part`.
    position: int  # Where its lowest bit is in the instruction.
    source: int  # Where that bit is in the operand.
    length: int
    encoder: str  # If not empty, it overrides the operand's own method.
    decoder: str  # Likewise.


@final
class VariableEncoding:
    """The contents of a record's `Inst`. Every bit outside the segments is in `constant`."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self.width: int = 0
        self.constant: int = 0
        self.known: int = 0  # A mask of the bits that are written as 0 or 1.
        self.is_blank: bool = True  # It has no parts at all, not even empty ones.
        self.segments: list[Segment] = []  # From the least significant bit up.
        self._add(record.dag("Inst"))

    def _add(self, node: Dag) -> None:
        """Append the bits of a dag. One with an unknown operator has none."""
        operator = node.operator.text()
        if operator in ("ascend", "descend"):
            for part in node.args if operator == "ascend" else node.args[::-1]:
                self._add_part(operator, part)
        elif operator == "operand":
            reference, numbers = self._arguments(node, 1)
            if numbers[0] <= 0:
                raise self._fault("Invalid number of bits for `operand`")
            self._add_segment(reference, 0, numbers[0], node.args[2:])
        elif operator == "slice":
            reference, ends = self._arguments(node, 2)
            if min(ends) < 0:
                raise self._fault("Invalid bit range for `slice`")
            self._add_segment(reference, min(ends), max(ends) - min(ends) + 1, node.args[3:])

    def _add_part(self, operator: str, part: Value) -> None:
        if isinstance(part, Dag):
            self._add(part)
            return
        if not isinstance(part, (Bit, Bits)):
            raise self._fault(f"Unrecognized type of argument in `{operator}`: {part.text()}")
        if not is_complete(part):
            raise self._fault(f"Expecting complete bits init in `{operator}`")
        bits: list[Value] = part.bits if isinstance(part, Bits) else [part]
        self.constant |= constant_bits(bits) << self.width
        known = [at for at, bit in enumerate(bits) if isinstance(bit, Bit)]
        self.known |= mask_of(known) << self.width
        self.width += len(bits)
        self.is_blank = False

    def _arguments(self, node: Dag, count: int) -> tuple[str, list[int]]:
        """The operand's name, and the `count` numbers after it."""
        operator = node.operator.text()
        if len(node.args) <= count:
            raise self._fault(f"Expecting at least {count + 1} arguments for `{operator}`")
        reference = node.args[0]
        numbers = [each.value for each in node.args[1 : count + 1] if isinstance(each, Int)]
        if not isinstance(reference, Str) or len(numbers) != count:
            raise self._fault(f"Invalid argument types for `{operator}`")
        return reference.value, numbers

    def _add_segment(self, reference: str, source: int, length: int, options: list[Value]) -> None:
        source, length = unsigned(source, 32), unsigned(length, 32)
        if self.width + length > _LONGEST:
            raise self._fault(f"an encoding is longer than the limit of {_LONGEST} bits")
        methods = _custom_methods(options)
        encoder, decoder = methods.get("encoder", ""), methods.get("decoder", "")
        self.segments.append(Segment(reference, self.width, source, length, encoder, decoder))
        self.width += length
        self.is_blank = False

    def _fault(self, message: str) -> Exception:
        return fatal_at_field(self._record, "Inst", message)


def _custom_methods(options: list[Value]) -> dict[str, str]:
    """The names in `(encoder "name")` and `(decoder "name")`, by operator. The last one counts."""
    methods: dict[str, str] = {}
    for option in options:
        if not isinstance(option, Dag):
            continue
        directive = option.operator.text()
        if directive not in ("encoder", "decoder"):
            continue
        name = option.args[0] if option.args else None
        if not isinstance(name, Str):
            raise fatal(
                None, f"expected '{directive}' directive to be followed by a custom function name."
            )
        methods[directive] = name.value
    return methods
