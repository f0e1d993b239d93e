"""The C++ text of steps."""

from typing import final

from tgbuild.emit.match_table.steps import COMMENT, ULEB128, Field, Opcode, Step
from tgbuild.model.integers import unsigned


def step_text(step: Step, cuts_numbers: bool = True) -> str:
    """A step as an initialiser of bytes, without a line break.

    `cuts_numbers` is whether the release has `UNSIGNED_TABLE_NUMBERS`. That matters only for a
    number in a field of a fixed width.
    """
    if step.opcode is COMMENT:
        return f"// {step.remark}"
    pieces = [step.opcode.name, ","]
    gap = " "
    for position, value in enumerate(step.values):
        field = step.opcode.field(position)
        if field.width == 0:
            pieces.append(f"{gap}/*{field.label} {value}*/")
        elif field.label:
            pieces.append(f"{gap}/*{field.label}*/{argument_text(field, value, cuts_numbers)},")
        else:
            pieces.append(f"{gap}{argument_text(field, value, cuts_numbers)},")
        gap = " " if field.width else ""
    if step.remark is not None:
        pieces.append(" // " + step.remark)
    return "".join(pieces)


def argument_text(field: Field, value: int | str, cuts_numbers: bool) -> str:
    """The bytes of one value."""
    text = _number(field.width, value, cuts_numbers) if isinstance(value, int) else value
    return f"GIMT_Encode{field.width}({text})" if field.width > 1 else text


def _number(width: int, number: int, is_cut: bool) -> str:
    if width == ULEB128:
        return str(number) if number < 128 else _long_uleb(number)
    if not is_cut:
        return f"uint8_t({number})" if width == 1 and number < 0 else str(number)
    kept = unsigned(number, 8 * width)
    return f"{kept}u" if kept >> 63 else str(kept)


def _long_uleb(number: int) -> str:
    digits: list[str] = []
    rest = number
    while rest >= 128:
        digits.append(f"0x{rest & 127 | 128:02X}")
        rest >>= 7
    digits.append(f"0x{rest:02X}")
    return f"/* {number}(*/{', '.join(digits)}/*)*/"


@final
class LinePool:
    """The lines of many rules, with their sizes. Equal steps are spelled and kept only once."""

    def __init__(self, cuts_numbers: bool) -> None:
        self._cuts_numbers: bool = cuts_numbers
        self.lines: list[str] = []
        self.sizes: list[int] = []
        self._positions: dict[tuple[Opcode, tuple[int | str, ...], str | None], int] = {}

    def position(self, step: Step) -> int:
        """Where the step's line is in `lines`. It is added if it is new."""
        key = (step.opcode, step.values, step.remark)
        position = self._positions.get(key)
        if position is None:
            position = self._positions[key] = self.add_unshared(step)
        return position

    def add_unshared(self, step: Step) -> int:
        """The position of a new line that no other step will use."""
        self.lines.append(step_text(step, self._cuts_numbers) + "\n")
        self.sizes.append(step.size())
        return len(self.lines) - 1
