"""The stored form of a rule's conditions.

Grouping needs to know only which conditions are the same, and which test a type. So a condition
is stored as a short string, its *identity*, and a rule's identities are joined into one string,
which is much cheaper to load and to hash than a list of objects.
"""

from typing import Final, NamedTuple

_SEPARATOR: Final = "\0"
_TYPE: Final = "T"
_RESULT_TYPE: Final = "T0 "


class TypeTest(NamedTuple):
    """An operand of the root has the `LowLevelType` with this code."""

    operand: int
    code: str


def joined(identities: list[str]) -> str:
    """A rule's conditions as one string."""
    return _SEPARATOR.join(identities)


def separated(conditions: str) -> list[str]:
    """The reverse of `joined`."""
    return conditions.split(_SEPARATOR)


def type_identity(operand: int, code: str) -> str:
    """The identity of a type test. Those of one operand sort as their types do."""
    return f"{_TYPE}{operand} {code}"


def type_test(identity: str) -> TypeTest | None:
    """What a condition tests, if it tests a type."""
    if not identity.startswith(_TYPE):
        return None
    operand, _, code = identity[len(_TYPE) :].partition(" ")
    return TypeTest(int(operand), code)


def tests_result_type(identity: str) -> bool:
    """Whether a condition tests the type of the root's first operand."""
    return identity.startswith(_RESULT_TYPE)
