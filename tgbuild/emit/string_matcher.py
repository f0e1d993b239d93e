"""C++ that tells strings apart with nested switches: on the length, then on characters."""

from typing import NamedTuple

from tgbuild.records.reporting import fatal


class StringCase(NamedTuple):
    key: str  # With its anonymous numbers filled in.
    code: str  # What runs if the string equals the key. It may have several lines.


def string_matcher(
    variable: str, cases: list[StringCase], depth: int = 0, allows_duplicates: bool = False
) -> str:
    """A statement that runs the case whose key the `StringRef` called `variable` equals.

    `depth` is the level of indentation. If keys may repeat, the first case with a key wins.
    """
    if not cases:
        return ""
    by_length: dict[int, list[StringCase]] = {}
    seen: set[str] = set()
    for case in cases:
        if case.key in seen and not allows_duplicates:
            raise fatal(None, f'Had duplicate keys to match on: "{case.key}"')
        seen.add(case.key)
        by_length.setdefault(len(case.key), []).append(case)
    margin = "  " * (depth + 1)
    lines = [f"{margin}switch ({variable}.size()) {{", f"{margin}default: break;"]
    for length in sorted(by_length):
        lines.append(_label(margin, str(length), by_length[length]))
        _add_tests(lines, variable, by_length[length], 0, margin + "  ")
    return "\n".join([*lines, f"{margin}}}\n"])


def _label(margin: str, value: str, cases: list[StringCase]) -> str:
    count = len(cases)
    return f"{margin}case {value}:\t // {count} string{'' if count == 1 else 's'} to match."


def _add_tests(
    lines: list[str], variable: str, cases: list[StringCase], start: int, margin: str
) -> None:
    """The body of a `case`, for keys of one length that agree before position `start`."""
    key = cases[0].key
    fork = start
    while fork < len(key) and all(case.key[fork] == key[fork] for case in cases):
        fork += 1
    if fork == start + 1:
        lines.append(f"{margin}if ({variable}[{start}] != '{key[start]}')\n{margin}  break;")
    elif fork > start:
        arguments = f'{variable}.data()+{start}, "{key[start:fork]}", {fork - start}'
        lines.append(f"{margin}if (memcmp({arguments}) != 0)\n{margin}  break;")
    if fork == len(key):
        code = cases[0].code.removesuffix("\n").split("\n")
        code[0] += f'\t // "{key}"'
        lines += [margin + line for line in code]
        return
    by_character: dict[str, list[StringCase]] = {}
    for case in cases:
        by_character.setdefault(case.key[fork], []).append(case)
    lines.append(f"{margin}switch ({variable}[{fork}]) {{\n{margin}default: break;")
    for character in sorted(by_character, key=_as_signed_char):
        lines.append(_label(margin, f"'{character}'", by_character[character]))
        _add_tests(lines, variable, by_character[character], fork + 1, margin + "  ")
    lines.append(f"{margin}}}\n{margin}break;")


def _as_signed_char(character: str) -> int:
    """Bytes that are not ASCII are negative, so their cases come first."""
    return ord(character) ^ 0x80
