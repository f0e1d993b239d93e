"""The statements that fetch one operand of a fixed-length instruction, and merge it in."""

from tgbuild.model.encodings.fixed_length import Run
from tgbuild.model.integers import unsigned


def narrow_merge(name: str, call: str, runs: list[Run], is_uniform: bool) -> str:
    """`call` lacks its last arguments. `is_uniform` stands for `UNIFORM_OPERAND_MERGES`."""
    text = f"      // op: {name}\n      op = {call}, Fixups, STI);\n"
    for run in runs:
        mask = unsigned(((1 << run.length) - 1) << (run.source & 63), 64)
        literal = hex(mask) if is_uniform else f"UINT64_C({mask})"
        distance = run.position - run.source
        operator = "<<" if distance > 0 else ">>"
        if is_uniform or len(runs) > 1:
            shift = f" {operator} {abs(distance)}" if distance else ""
            text += f"      Value |= (op & {literal}){shift};\n"
        else:
            shift = f"      op {operator}= {abs(distance)};\n" if distance else ""
            text += f"      op &= {literal};\n{shift}      Value |= op;\n"
    return text


def wide_merge(name: str, call: str, runs: list[Run], is_uniform: bool) -> str:
    """Like `narrow_merge`, for an encoder that computes with `APInt`."""
    comment, clearing = f"      // op: {name}\n", "      op.clearAllBits();\n"
    text = comment + clearing if is_uniform else clearing + comment
    text += f"      {call}, op, Fixups, STI);\n"
    longest_integer = 64 if is_uniform else 63
    for run in runs:
        length, source, position = run.length, run.source, run.position
        if length > longest_integer:
            text += f"      Value.insertBits(op.extractBits({length}, {source}), {position});\n"
        else:
            extracted = f"op.extractBitsAsZExtValue({length}, {source})"
            text += f"      Value.insertBits({extracted}, {position}, {length});\n"
    return text
