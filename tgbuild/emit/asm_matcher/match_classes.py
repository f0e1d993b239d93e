"""All match classes, in the order of their enum. A class precedes those that it is a subset of.

| kind | ordered by |
|---|---|
| tokens | longest chain of `TokenAlias`es first, then text |
| sets of registers | size, then the names of their classes, then highest number first |
| classes by hardware mode | name |
| `AsmOperandClass` defs | the name of the root, longest chain to it first, then name |

A chain follows each class's first superclass. Names compare as bytes, anonymous ones too.
"""

from typing import NamedTuple, final

from tgbuild.emit.asm_matcher.conversions import identifier
from tgbuild.emit.asm_matcher.operand_classes import (
    BY_MODE,
    FIXED_REGISTER,
    REGISTER_CLASS,
    TOKEN,
    USER,
    by_mode_name,
    has_classes_by_mode,
    is_optional,
    string_or,
)
from tgbuild.emit.asm_matcher.register_sets import RegisterSets, matched_register_sets
from tgbuild.emit.instr_info.mode_classes import mode_classes
from tgbuild.engine.queries import query
from tgbuild.records.database import Database
from tgbuild.records.reporting import error, fatal
from tgbuild.records.values import Record
from tgbuild.store.codec import storable


@storable
class Vocabulary(NamedTuple):
    """What assembly strings spell out. Both lists are sorted."""

    tokens: list[str]
    fixed_registers: list[str]


@storable
class Diagnosis(NamedTuple):
    """What to tell the user of an operand that nearly is of a class. Either part may be empty."""

    kind: str
    message: str


@storable
class MatchClass(NamedTuple):
    kind: str  # `TOKEN`, `REGISTER_CLASS`, `BY_MODE` or `USER`.
    name: str  # Its enumerator.
    subject: str  # The token, or the names of the defs that it stands for.
    superclasses: list[int]  # Positions in the enum. Those of a token or a def are only the direct.
    diagnosis: Diagnosis
    predicate_method: str
    parser_method: str
    is_optional: bool


@storable
class MatchClasses(NamedTuple):
    classes: list[MatchClass]
    positions: dict[str, int]  # By identity.
    of_register: list[int]  # The smallest class of each register, or -1.


@storable
class ClassIndex(NamedTuple):
    """All that the match table needs to know of the classes. The lists are by position."""

    positions: dict[str, int]
    names: list[str]
    is_optional: list[bool]
    has_parser: list[bool]


@query
def class_index(db: Database, vocabulary: Vocabulary) -> ClassIndex:
    found = match_classes(db, vocabulary)
    return ClassIndex(
        found.positions,
        [each.name for each in found.classes],
        [each.is_optional for each in found.classes],
        [each.parser_method != "" for each in found.classes],
    )


@query
def check_classes(db: Database) -> None:
    """Diagnose what is wrong with the classes, whichever of them the matchables use."""
    for record in db.derived("RegisterClass"):
        _diagnosis(record, record.key, Diagnosis("", ""))
    if has_classes_by_mode(db):
        db.require_class("RegClassByHwMode")
    for record in db.derived("AsmOperandClass"):
        for _ in range(len(record.items("SuperClasses")) - len(_superclasses(record))):
            error(record, "Invalid super class reference!")
        _user_class(record, [])


@query
def match_classes(db: Database, vocabulary: Vocabulary) -> MatchClasses:
    sets = matched_register_sets(db, vocabulary.fixed_registers)
    enum = _Enum(db)
    enum.add_tokens(vocabulary.tokens)
    set_positions = enum.add_register_sets(sets)
    for record in mode_classes(db):
        enum.add(BY_MODE + record.key, _plain(BY_MODE, by_mode_name(record), record.key, []))
    enum.add_user_classes()
    of_register = [-1 if number < 0 else set_positions[number] for number in sets.smallest]
    return MatchClasses(enum.classes, enum.positions, of_register)


@final
class _Enum:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.classes: list[MatchClass] = []
        self.positions: dict[str, int] = {}

    def add(self, identity: str, match_class: MatchClass) -> None:
        self.positions[identity] = len(self.classes)
        self.classes.append(match_class)

    def add_tokens(self, tokens: list[str]) -> None:
        parents: dict[str, list[str]] = {token: [] for token in tokens}
        sites: dict[str, Record] = {}
        for alias in self._db.derived("TokenAlias"):
            source = self._db.spell(alias.string("FromToken"))
            meaning = self._db.spell(alias.string("ToToken"))
            if source == meaning:
                raise fatal(alias, "error: Destination value identical to source value.")
            parents.setdefault(source, []).append(meaning)
            parents.setdefault(meaning, [])
            sites.setdefault(source, alias)
        chains = _chains(parents, sites)
        order = [token for _, token in sorted([(-chains[each].length, each) for each in parents])]
        positions = {token: position for position, token in enumerate(order)}
        for token in order:
            superclasses = [positions[parent] for parent in parents[token]]
            self.add(TOKEN + token, _plain(TOKEN, identifier(token), token, superclasses))

    def add_register_sets(self, sets: RegisterSets) -> list[int]:
        """Gives the position of each set. One is named after its first class, or its register."""
        owners: list[list[str]] = [[] for _ in sets.sizes]
        diagnoses = [Diagnosis("", "")] * len(owners)
        for record, number in sets.of_class.items():
            owners[number].append(record.name)
            diagnoses[number] = _diagnosis(record, record.name, diagnoses[number])
        for name, number in sets.of_fixed.items():
            owners[number].append(name)
        keys = [(sets.sizes[at], ",".join(names), -at) for at, names in enumerate(owners)]
        order = [-negated for _, _, negated in sorted(keys)]
        positions = [0] * len(order)
        for rank, number in enumerate(order):
            positions[number] = len(self.classes) + rank
        for number in order:
            names = owners[number]
            supersets = [positions[each] for each in sets.supersets[number]]
            made = _plain(
                REGISTER_CLASS, names[0] if names else f"Reg{number}", ",".join(names), supersets
            )
            self.classes.append(made._replace(diagnosis=diagnoses[number]))
        for record, number in sets.of_class.items():
            self.positions[REGISTER_CLASS + record.key] = positions[number]
        for name, number in sets.of_fixed.items():
            self.positions[FIXED_REGISTER + name] = positions[number]
        return positions

    def add_user_classes(self) -> None:
        order = _user_class_order(self._db)
        positions = {record: len(self.classes) + rank for rank, record in enumerate(order)}
        for record in order:
            superclasses = [positions[parent] for parent in _superclasses(record)]
            self.add(USER + record.key, _user_class(record, superclasses))


@query
def _user_class_order(db: Database) -> list[Record]:
    """It depends on anonymous numbers, but seldom changes with them."""
    records = {record.name: record for record in db.derived("AsmOperandClass")}
    parents = {name: [each.name for each in _superclasses(records[name])] for name in records}
    chains = _chains(parents, records)
    keys = [(chains[name].root, -chains[name].length, name) for name in records]
    return [records[name] for _, _, name in sorted(keys)]


class _Chain(NamedTuple):
    root: str
    length: int


def _chains(parents: dict[str, list[str]], sites: dict[str, Record]) -> dict[str, _Chain]:
    """Where following the first parent leads from each class. `sites` are to blame for a cycle."""
    chains = {name: _Chain(name, 0) for name in parents if not parents[name]}
    for start in parents:
        path: list[str] = []
        name = start
        while name not in chains:
            if len(path) > len(parents):
                raise fatal(sites[name], f"match class '{name}' is its own superclass")
            path.append(name)
            name = parents[name][0]
        for distance, passed in enumerate(reversed(path), 1):
            chains[passed] = _Chain(chains[name].root, chains[name].length + distance)
    return chains


def _plain(kind: str, name: str, subject: str, superclasses: list[int]) -> MatchClass:
    return MatchClass(kind, f"MCK_{name}", subject, superclasses, Diagnosis("", ""), "", "", False)


def _superclasses(record: Record) -> list[Record]:
    listed = record.items("SuperClasses")
    return [each for each in listed if isinstance(each, Record) and each.isa("AsmOperandClass")]


def _user_class(record: Record, superclasses: list[int]) -> MatchClass:
    name = record.string("Name")
    return MatchClass(
        USER,
        f"MCK_{name}",
        record.key,
        superclasses,
        _diagnosis(record, name, Diagnosis("", "")),
        string_or(record, "PredicateMethod", f"is{name}"),
        string_or(record, "ParserMethod", ""),
        is_optional(record),
    )


def _diagnosis(record: Record, name: str, earlier: Diagnosis) -> Diagnosis:
    """Of register classes with equal members, the last that sets a field decides it."""
    kind = string_or(record, "DiagnosticType", earlier.kind)
    message = string_or(record, "DiagnosticString", earlier.message)
    return Diagnosis(name if message and not kind else kind, message)
