"""The code that resolves a variant class by testing predicates on an instruction."""

from typing import Final, final

from tgbuild.emit.predicate_expansion.conditions import Dialect, condition
from tgbuild.engine.queries import query
from tgbuild.model.scheduling.classes import class_names
from tgbuild.model.scheduling.processors import machine_models
from tgbuild.model.scheduling.variants import Transitions, inference
from tgbuild.model.target import target_name
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.registers import Registers

_MC_ENDING: Final = "  // Don't know how to resolve this scheduling class.\n  return 0;\n"
_ENDING: Final = '  report_fatal_error("Expected a variant SchedClass");\n'
_FIRST_DEPTH: Final = 3


@query
def resolver_body(db: Database, for_mc: bool) -> str:
    """For an `MCInst`, the transitions with a predicate in plain C++ are left out."""
    transitions = inference(db).transitions
    writer = _CaseWriter(db, for_mc)
    cases = "".join([writer.case(number, transitions[number]) for number in sorted(transitions)])
    switch = f"  switch (SchedClass) {{\n{cases}  }};\n" if cases else ""
    if for_mc:
        return switch + _MC_ENDING
    prologue = [record.string("Code") + "\n" for record in db.derived("PredicateProlog")]
    return "".join([*prologue, switch, _ENDING])


@final
class _CaseWriter:
    def __init__(self, db: Database, for_mc: bool) -> None:
        inferred = inference(db)
        dialect = Dialect(target_name(db), for_mc, by_reference=False)
        self._first_inferred = len(class_names(db))
        self._names = class_names(db) + inferred.names
        self._models = [model.name for model in machine_models(db)]
        self._processor = "CPUID" if for_mc else "SchedModel->getProcessorID()"
        # By condition: None if it cannot be tested, and "" if it always holds.
        is_rich = db.release.has(Registers.FEATURE_SCHED_PREDICATES)
        self._guards = [
            None
            if for_mc and not _all_portable(predicates, is_rich)
            else _guard(dialect, predicates, is_rich)
            for predicates in inferred.conditions
        ]

    def case(self, number: int, transitions: Transitions) -> str:
        if all(self._guards[each] is None for each in transitions.conditions):
            return ""
        by_model: dict[int, list[tuple[str, int]]] = {}
        for place, model in enumerate(transitions.models):
            branches = by_model.setdefault(model, [])
            guard = self._guards[transitions.conditions[place]]
            if guard is not None:
                branches.append((guard, transitions.targets[place]))
        lines = [f"  case {number}: // {self._names[number]}\n"]
        depth = 1
        for model in sorted(by_model):
            lines.append(f"    if ({self._processor} == {model}) {{ // {self._models[model]}\n")
            guarded = [guard + self._return(to) for guard, to in by_model[model] if guard]
            defaults = [to for guard, to in by_model[model] if not guard]
            if guarded:
                # llvm-tblgen indents a default as deep as the case's last test, if it has one.
                depth = _FIRST_DEPTH
            lines += guarded
            if defaults:
                lines.append("  " * depth + self._return(defaults[-1]))
            lines.append("    }\n")
        if number >= self._first_inferred:
            lines.append(f"    return {number};\n")
        lines.append("    break;\n")
        return "".join(lines)

    def _return(self, number: int) -> str:
        return f"return {number}; // {self._names[number]}\n"


def _all_portable(predicates: list[Record], is_rich: bool) -> bool:
    """`is_rich` says whether the release knows predicates on features, and combiners."""
    return all(
        each.isa("MCSchedPredicate") or (is_rich and _is_portable_otherwise(each))
        for each in predicates
    )


def _is_portable_otherwise(predicate: Record) -> bool:
    if predicate.isa("FeatureSchedPredicate"):
        return True
    is_combiner = predicate.isa("SchedPredicateCombiner")
    return is_combiner and _all_portable(predicate.records("Predicates"), is_rich=True)


def _guard(dialect: Dialect, predicates: list[Record], is_rich: bool) -> str:
    """An `if` and the indentation of its statement, or "" if there is nothing to test."""
    tested = [each for each in predicates if not _always_holds(each)]
    if not tested:
        return ""
    test = _test if is_rich else _basic_test
    terms = [test(dialect, each, len(tested) > 1) for each in tested]
    joint = "\n" + "  " * (_FIRST_DEPTH + 2) + "&& "
    return f"{'  ' * _FIRST_DEPTH}if ({joint.join(terms)})\n{'  ' * (_FIRST_DEPTH + 1)}"


def _always_holds(predicate: Record) -> bool:
    return predicate.isa("MCSchedPredicate") and predicate.record("Pred").isa("MCTrue")


def _basic_test(dialect: Dialect, predicate: Record, is_operand: bool) -> str:
    """The expression for a scheduling predicate. As an operand it may need parentheses."""
    if predicate.isa("MCSchedPredicate"):
        return condition(dialect, predicate.record("Pred"), _FIRST_DEPTH + 2)
    text = predicate.string("Predicate")
    return f"({text})" if is_operand else text


def _test(dialect: Dialect, predicate: Record, is_operand: bool) -> str:
    """Likewise, where it may also test a feature or combine others."""
    is_feature = predicate.isa("FeatureSchedPredicate")
    is_special = is_feature or predicate.isa("SchedPredicateCombiner")
    if not is_special or predicate.isa("MCSchedPredicate"):
        return _basic_test(dialect, predicate, is_operand)
    if is_feature:
        owner = "STI." if dialect.for_mc else "this->"
        return f"{owner}hasFeature({dialect.target}::{predicate.record('Feature').key})"
    members = predicate.records("Predicates")
    if not members:
        raise fatal(predicate, "Empty SchedPredicateCombiner is not allowed")
    if predicate.isa("AllOfSchedPreds") or predicate.isa("AnyOfSchedPreds"):
        joint = " && " if predicate.isa("AllOfSchedPreds") else " || "
        text = joint.join([_test(dialect, member, len(members) > 1) for member in members])
        return f"({text})" if is_operand else text
    if not predicate.isa("NotSchedPred"):
        raise fatal(predicate, "Unrecognized SchedPredicateCombiner")
    if len(members) != 1:
        raise fatal(predicate, "NotSchedPred can only have a single sub-predicate.")
    return "!" + _test(dialect, members[0], is_operand=True)
