"""Stand-ins for the numbers that differ from one combiner to the next, and the names with them.

The stand-ins use characters that neither an input nor the key of an anonymous def can hold.
"""

import re
from typing import Final

RULE_NUMBER: Final = "\u0100"
_CODE_NUMBER: Final = re.compile("\u0101([0-9]+)")


def code_number(position: int) -> str:
    """Stands for the number of the C++ snippet at a position among those of its rule."""
    return f"\u0101{position}"


def enabled_predicate(rule_number: str) -> str:
    """The enumerator of the test for whether the command line leaves a rule on."""
    return f"GICXXPred_Simple_IsRule{rule_number}Enabled"


def snippet_name(number: str) -> str:
    """What the enumerator of a C++ predicate or action ends with."""
    return f"GICombiner{number}"


def action_name(number: str) -> str:
    """The enumerator of a C++ action."""
    return "GICXXCustomAction_" + snippet_name(number)


def filled_in(text: str, rule_number: int, code_numbers: list[int]) -> str:
    """The text with real numbers."""
    if text.isascii():
        return text
    numbered = text.replace(RULE_NUMBER, str(rule_number))
    return _CODE_NUMBER.sub(lambda found: str(code_numbers[int(found[1])]), numbered)
