"""A combiner's C++ before and after the match table."""

from typing import Final

from tgbuild.emit.banner import banner
from tgbuild.emit.combiner.numbering import Combiner
from tgbuild.emit.combiner.placeholders import action_name, enabled_predicate, snippet_name
from tgbuild.emit.combiner.routines import Routines
from tgbuild.emit.match_table.executor import Executor, guarded
from tgbuild.emit.match_table.predicate_functions import FAMILIES, enumeration, predicate_function
from tgbuild.releases.release import Release

_MEMBERS: Final = "GET_GICOMBINER_CLASS_MEMBERS"
_INITIALISERS: Final = "GET_GICOMBINER_CONSTRUCTOR_INITS"
_RULE_TEST: Final = """\
bool %(owner)s::testSimplePredicate(unsigned Predicate) const {
    return RuleConfig.isRuleEnabled(Predicate - GICXXPred_Invalid - 1);
}
"""
_ACTIONS: Final = """\
bool %(owner)s::runCustomAction(unsigned ApplyID, const MatcherState &State, \
NewMIVector &OutMIs) const {
  Helper.getBuilder().setInstrAndDebugLoc(*State.MIs[0]);
%(switch)s  llvm_unreachable("Unknown Apply Action");
}
"""
_ACTION: Final = """\
  case %s:{
    %s
    return true;
  }
"""


def before_table(
    release: Release, combiner: Combiner, owner: str, executor: Executor, routines: Routines
) -> str:
    """Everything up to the table's first line."""
    codes = {snippet_name(str(number)): code for number, code in enumerate(combiner.predicates)}
    sections = [
        banner(f"{owner} Combiner Match Table"),
        routines.configuration,
        guarded("GET_GICOMBINER_TYPES", executor.bitset()) + "\n",
        guarded(_MEMBERS, executor.feature_members()),
        guarded(_MEMBERS, executor.state_members()) + "\n",
        "#ifdef GET_GICOMBINER_IMPL\n",
        executor.types(),
        executor.features(),
        executor.complex_matchers({}),
        *[predicate_function(owner, each, "", codes if each == "MI" else {}) for each in FAMILIES],
        _rule_test(owner, len(combiner.rules)),
        executor.custom_renderers(set()),
        routines.entry_point,
        _action_function(owner, combiner.actions),
        executor.before_table(release),
    ]
    return "".join(sections)


def after_table(executor: Executor) -> str:
    """Everything behind the table's closing brace."""
    sections = [
        executor.after_table(),
        "#endif // ifdef GET_GICOMBINER_IMPL\n\n",
        guarded(_INITIALISERS, executor.feature_initialisers()),
        guarded(_INITIALISERS, executor.state_initialisers()) + "\n",
    ]
    return "".join(sections)


def _rule_test(owner: str, rule_count: int) -> str:
    names = [enabled_predicate(str(number)) for number in range(rule_count)]
    enum = enumeration(names, "GICXXPred_Invalid") + "\n" if names else ""
    return enum + _RULE_TEST % {"owner": owner}


def _action_function(owner: str, codes: list[str]) -> str:
    if not codes:
        return _ACTIONS % {"owner": owner, "switch": ""}
    names = [action_name(str(number)) for number in range(len(codes))]
    cases = [_ACTION % (names[at], code.replace("\n", "\n    ")) for at, code in enumerate(codes)]
    switch = "  switch(ApplyID) {\n" + "".join(cases) + "  }\n"
    function = _ACTIONS % {"owner": owner, "switch": switch}
    return enumeration(names, "GICXXCustomAction_Invalid") + function
