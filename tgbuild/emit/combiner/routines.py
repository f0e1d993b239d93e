"""LLVM's routines that turn rules on and off and that run the table, taken from a stub.

The stub is a combiner without rules. It never changes: its three names are replaced afterwards.
"""

import re
from typing import Final, NamedTuple

from tgbuild.emit.letter_case import lower_case
from tgbuild.emit.request import Request
from tgbuild.emit.string_matcher import StringCase, string_matcher
from tgbuild.emit.stubs.cutting import cut, section
from tgbuild.emit.stubs.prelude import stub_prelude
from tgbuild.emit.stubs.reference import stub_output
from tgbuild.records.database import Database

_STUB: Final = """
def NOTHING : Instruction;
def Stub : Target;
def StubCombiner {
  list<Instruction> Rules = [];
  string Classname = "StubClass";
  string CombineAllMethodName = "stubMethod";
}
"""
_WORDS: Final = ["-gen-global-isel-combiner", "-combiners=StubCombiner"]
_STUB_NAMES: Final = re.compile("StubCombiner|stubcombiner|StubClass|stubMethod")
_FIRST_LINE: Final = "#ifdef GET_GICOMBINER_DEPS\n"
_AFTER_CONFIGURATION: Final = "#ifdef GET_GICOMBINER_TYPES\nconst unsigned MAX_SUBTARGET_PREDICATES"
_BEFORE_RULE_NAMES: Final = "#ifndef NDEBUG\n"


class Names(NamedTuple):
    """What the C++ of a combiner is called."""

    combiner: str  # Its command-line options are named after this.
    owner: str  # The class.
    method: str  # The member function that tries all rules on an instruction.


class Routines(NamedTuple):
    """The two stretches of the output that come from the stub."""

    configuration: str
    entry_point: str


def routines(db: Database, request: Request, names: Names, rule_names: list[str]) -> Routines:
    """The routines for a combiner whose rules have these names, in the order of their numbers."""
    output = stub_output(db, request, stub_prelude(db, {}) + _STUB, _WORDS)
    configuration = section(output, _FIRST_LINE, _AFTER_CONFIGURATION)
    entry_point = section(output, "bool StubClass::stubMethod(", "bool StubClass::runCustomAction(")
    anchors = [_BEFORE_RULE_NAMES, _all_rules(0)]
    start, middle, end = [_renamed(piece, names) for piece in cut(configuration, anchors)]
    cases = [StringCase(name, f"return {number};\n") for number, name in enumerate(rule_names)]
    lookup = _BEFORE_RULE_NAMES + string_matcher("RuleIdentifier", cases)
    return Routines(
        start + lookup + middle + _all_rules(len(rule_names)) + end, _renamed(entry_point, names)
    )


def _all_rules(count: int) -> str:
    return "{{0, " + str(count) + "}}"


def _renamed(text: str, names: Names) -> str:
    real = {
        "StubCombiner": names.combiner,
        "stubcombiner": lower_case(names.combiner),
        "StubClass": names.owner,
        "stubMethod": names.method,
    }
    return _STUB_NAMES.sub(lambda found: real[found[0]], text)
