"""Reads the two names of a `TwoOperandAliasConstraint`, which has the form `$a = $b`."""

from typing import Final, NamedTuple

from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.assembly import Assembly

_BLANKS: Final = " \t"


class AliasedNames(NamedTuple):
    source: str  # The operand that the shorter syntax leaves out.
    destination: str  # The one that stands for it.


def aliased_names(db: Database, record: Record, rule: str) -> AliasedNames:
    left, _, right = rule.partition("=")
    if not right:
        raise fatal(record, "missing '=' in two-operand alias constraint")
    read = _trimmed if db.release.has(Assembly.TRIMMED_TWO_OPERAND_NAMES) else _cut_at_blanks
    names = read(left, right)
    if names is None:
        raise fatal(record, "expected '$' prefix on asm operand name")
    return names


def _trimmed(left: str, right: str) -> AliasedNames | None:
    source, destination = left.strip(_BLANKS), right.strip(_BLANKS)
    if not (source.startswith("$") and destination.startswith("$")):
        return None
    return AliasedNames(source[1:], destination[1:])


def _cut_at_blanks(left: str, right: str) -> AliasedNames | None:
    """The destination keeps its blanks. The place of its last one limits the source instead."""
    if "$" not in left or "$" not in right:
        return None
    source, destination = left.partition("$")[2], right.partition("$")[2]
    length = min(_last_blank(source, len(source)), _last_blank(destination, len(source)))
    return AliasedNames(source[:length], destination)


def _last_blank(text: str, default: int) -> int:
    position = max([text.rfind(blank) for blank in _BLANKS])
    return default if position < 0 else position
