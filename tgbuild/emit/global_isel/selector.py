"""The selector's C++ before and after the match table."""

from typing import Final

from tgbuild.emit.banner import banner
from tgbuild.emit.global_isel.fragment_code import fragment_functions
from tgbuild.emit.match_table.declarations import Declarations
from tgbuild.emit.match_table.executor import Executor, guarded
from tgbuild.model.target import target_name
from tgbuild.records.database import Database

_NO_SIMPLE_PREDICATES: Final = """\
bool %(selector)s::testSimplePredicate(unsigned) const {
    llvm_unreachable("%(selector)s does not support simple predicates!");
  return false;
}
"""
_ENTRY_POINTS: Final = """\
bool %(selector)s::selectImpl(MachineInstr &I, CodeGenCoverage &CoverageInfo) const {
  const PredicateBitset AvailableFeatures = getAvailableFeatures();
  MachineIRBuilder B(I);
  State.MIs.clear();
  State.MIs.push_back(&I);

  if (executeMatchTable(*this, State, ExecInfo, B, getMatchTable(), TII, MF->getRegInfo(), TRI, \
RBI, AvailableFeatures, &CoverageInfo)) {
    return true;
  }

  return false;
}

bool %(selector)s::runCustomAction(unsigned, const MatcherState&, NewMIVector &) const {
    llvm_unreachable("%(selector)s does not support custom C++ actions!");
}
"""


def before_table(db: Database, declarations: Declarations) -> str:
    """Everything up to the table's first line."""
    selector = _class_name(db)
    executor = Executor(target_name(db), selector, declarations)
    matchers = db.derived("GIComplexOperandMatcher")
    renderers = db.derived("GICustomOperandRenderer")
    sections = [
        banner(f"Global Instruction Selector for the {target_name(db)} target"),
        guarded("GET_GLOBALISEL_PREDICATE_BITSET", executor.bitset()) + "\n",
        guarded("GET_GLOBALISEL_TEMPORARIES_DECL", executor.state_members()) + "\n",
        guarded("GET_GLOBALISEL_TEMPORARIES_INIT", executor.state_initialisers()) + "\n",
        "#ifdef GET_GLOBALISEL_IMPL\n",
        executor.types(),
        executor.features(),
        executor.complex_matchers({each.name: each.string("MatcherFn") for each in matchers}),
        fragment_functions(db, selector),
        _NO_SIMPLE_PREDICATES % {"selector": selector},
        executor.custom_renderers({each.string("RendererFn") for each in renderers}),
        _ENTRY_POINTS % {"selector": selector},
        executor.before_table(db.release),
    ]
    return db.spell("".join(sections))


def after_table(db: Database, declarations: Declarations) -> str:
    """Everything behind the table's closing brace."""
    executor = Executor(target_name(db), _class_name(db), declarations)
    sections = [
        executor.after_table(),
        "#endif // ifdef GET_GLOBALISEL_IMPL\n\n",
        guarded("GET_GLOBALISEL_PREDICATES_DECL", executor.feature_members()),
        guarded("GET_GLOBALISEL_PREDICATES_INIT", executor.feature_initialisers()),
    ]
    return db.spell("".join(sections))


def _class_name(db: Database) -> str:
    return target_name(db) + "InstructionSelector"
