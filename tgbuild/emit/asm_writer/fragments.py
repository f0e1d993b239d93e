"""Packs scripts into the bits of one word per opcode.

Each *fragment* is a field of that word. It chooses among the ways in which the unfinished scripts
go on. What is left when the bits run out is done by a `switch` on the opcode.

All of this works on distinct scripts, of which there are far fewer than instructions. Scripts are
ordered by the first instruction that uses each.
"""

from typing import NamedTuple, final

from tgbuild.emit.asm_writer.scripts import Script


@final
class Progress:
    """A script, its instructions, and how much of it the fragments so far have covered."""

    def __init__(self, script: Script) -> None:
        self.rest: Script = script
        self.opcodes: list[int] = []  # Ascending.
        self.bits: int = 0  # Its choices in the fragments so far, each at the fragment's shift.


class Choice(NamedTuple):
    statements: Script
    users: list[Progress]


class Fragment(NamedTuple):
    shift: int
    width: int
    choices: list[Choice]


class Member(NamedTuple):
    script: Script
    opcodes: list[int]  # Ascending.


class Family(NamedTuple):
    """Leftover scripts that are equal except in one statement."""

    varying: int  # The position of that statement, or -1 if there is only one script.
    members: list[Member]


def bits_for(count: int) -> int:
    """How many bits tell `count` values apart."""
    return (count - 1).bit_length()


def pack_fragments(scripts: list[Progress], first_bit: int) -> list[Fragment]:
    """Advance the scripts as far as 64 bits allow."""
    fragments: list[Fragment] = []
    shift = first_bit
    while True:
        groups: dict[str, list[Progress]] = {}
        for script in scripts:
            if script.rest:
                groups.setdefault(script.rest[0], []).append(script)
        width = bits_for(len(groups))
        if not groups or shift + width > 64:
            return fragments
        choices = [Choice(_common_start(users), users) for users in groups.values()]
        for number, choice in enumerate(choices):
            for script in choice.users:
                script.bits |= number << shift
                script.rest = script.rest[len(choice.statements) :]
        fragments.append(Fragment(shift, width, choices))
        shift += width


def _common_start(scripts: list[Progress]) -> Script:
    first = scripts[0].rest
    length = len(first)
    for script in scripts:
        rest = script.rest
        agreed = 0
        while agreed < length and agreed < len(rest) and rest[agreed] == first[agreed]:
            agreed += 1
        length = agreed
    return first[:length]


def leftover_families(scripts: list[Progress]) -> list[Family]:
    """Group the unfinished scripts so that each group shares one case of the final `switch`.

    Two scripts are relatives if they differ in exactly one statement. The first script without a
    family starts one. Its earliest relative without a family decides which statement varies.
    """
    opcodes: dict[Script, list[int]] = {}
    for script in scripts:
        if script.rest:
            opcodes.setdefault(script.rest, []).extend(script.opcodes)
    rests = list(opcodes)
    relatives: dict[tuple[Script, Script], list[int]] = {}
    for number, rest in enumerate(rests):
        for position in range(len(rest)):
            relatives.setdefault(_around(rest, position), []).append(number)

    families: list[Family] = []
    is_free = [True] * len(rests)
    for founder, rest in enumerate(rests):
        if not is_free[founder]:
            continue
        is_free[founder] = False
        varying = -1
        joiners: list[int] = []
        for position in range(len(rest)):
            free = [number for number in relatives[_around(rest, position)] if is_free[number]]
            if free and (not joiners or free[0] < joiners[0]):
                varying, joiners = position, free
        for number in joiners:
            is_free[number] = False
        members = [rests[number] for number in [founder, *joiners]]
        families.append(Family(varying, [Member(each, sorted(opcodes[each])) for each in members]))
    return families


def _around(script: Script, position: int) -> tuple[Script, Script]:
    return script[:position], script[position + 1 :]
