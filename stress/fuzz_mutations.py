"""Damages a TableGen file, by bytes or by tokens."""

import re
from random import Random

from tgbuild.syntax.lexer import OPERATORS

_TOKEN = re.compile(
    r'\s+|//[^\n]*|"(?:[^"\\\n]|\\.)*"|\[\{.*?\}\]|[!$#]?\w+|-\d+|\.\.\.|.', re.DOTALL
)
_FAMILIES = [
    [f"!{name}" for name in sorted(OPERATORS)],
    "bit int string code dag bits<0> bits<1> bits<4> bits<70> list<int> list<string>".split(),
    "assert class def defm defset deftype defvar dump foreach if let multiclass field".split(),
    """0 1 -1 2 63 64 -0 +1 0b0 0b101 0x 0xffffffffffffffff 9223372036854775807 1e
    -9223372036854775808 18446744073709551616 ? true false "" "a" [{}] [] [1] {} {1,0} NAME
    []<int> (?) [?]""".split(),
    ": ; , < > [ ] { } ( ) = # . ... - + in then else $a [0] {0} {1-0} [0...1] [0,]".split(),
]
_FRAGMENTS = [
    *'/* */ // [{ }] " \\ \\n \\q include #ifdef #else #endif'.split(),
    *["\0", "\r", "\r\n", "\t", "\n", "\x0c", "\x1a", "\x80", "\xff", "\xc3\xa9"],
    *[f"\n{line}\n" for line in ("#ifdef A", "#ifndef A", "#else", "#endif", "#define A")],
    "\n#ifndef A\n#else\n}\n#endif\n",
    "\n /* */ #define B /* \n */ // \n",
]


def tokens_of(text: str) -> list[str]:
    """Pieces that join to the text again, even if it is no valid TableGen."""
    return _TOKEN.findall(text)


def mutated(random: Random, text: str) -> str:
    for _ in range(random.choice([1, 1, 1, 2, 2, 4])):
        mutate = _with_other_bytes if random.random() < 0.2 else _with_other_tokens
        text = mutate(random, text)
    return text


def _with_other_bytes(random: Random, text: str) -> str:
    at = random.randint(0, len(text))
    before, after = text[:at], text[at:]
    return random.choice(
        [
            before,
            before + after[random.randint(1, 8) :],
            before + chr(random.randrange(256)) + after[1:],
            before + random.choice(_FRAGMENTS) + after,
            before + random.choice(_FRAGMENTS) + after,
        ]
    )


def _with_other_tokens(random: Random, text: str) -> str:
    """Mostly puts like for like, since that gets past the parser."""
    tokens = tokens_of(text)
    live = [at for at, token in enumerate(tokens) if token.strip() and token[:2] != "//"]
    if not live:
        return text
    at, other = random.choice(live), random.choice(live)
    token, roll = tokens[at], random.random()
    families = [family for family in _FAMILIES if token in family]
    if roll < 0.35:
        tokens[at] = random.choice(families[0] if families else _FAMILIES[3])
    elif roll < 0.65:
        names = [each for each in tokens[max(0, at - 300) : at] if each.isidentifier()]
        tokens[at] = random.choice(names or ["NAME"])
    elif roll < 0.75:
        tokens[at] += f" {random.choice(random.choice(_FAMILIES))} "
    elif roll < 0.85:
        del tokens[at : at + random.choice([1, 1, 3, 8])]
    elif roll < 0.9:
        tokens[at], tokens[other] = tokens[other], token
    else:
        lines = text.split("\n")
        line = lines.pop(random.randrange(len(lines)))
        for _ in range(random.randint(0, 2)):
            lines.insert(random.randint(0, len(lines)), line)
        return "\n".join(lines)
    return "".join(tokens)
