"""The C++ around the table: `SelectCode`, and the functions that the table calls by number."""

from typing import Final

from tgbuild.emit.dag_isel.builder import Style
from tgbuild.emit.dag_isel.notation import Notation
from tgbuild.emit.dag_isel.numbering import Numbering, PredicateCase
from tgbuild.emit.dag_isel.steps import EMIT_NAME
from tgbuild.model.patterns.sd_nodes import HAS_CHAIN, ComplexPattern, complex_pattern, sd_node
from tgbuild.records.database import Database
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.selectors import Selectors

_PROLOGUE: Final = """\
// *** NOTE: This file is #included into the middle of the target
// *** instruction selector class.  These functions are really methods.

// If GET_DAGISEL_DECL is #defined with any value, only function
// declarations will be included when this file is included.
// If GET_DAGISEL_BODY is #defined, its value should be the name of
// the instruction selector class. Function bodies will be emitted
// and each function's name will be qualified with the name of the
// class.
//
// When neither of the GET_DAGISEL* macros is defined, the functions
// are emitted inline.

#if defined(GET_DAGISEL_DECL) && defined(GET_DAGISEL_BODY)
#error GET_DAGISEL_DECL and GET_DAGISEL_BODY cannot be both defined, \
undef both for inline definitions
#endif

#ifdef GET_DAGISEL_BODY
#define LOCAL_DAGISEL_STRINGIZE(X) LOCAL_DAGISEL_STRINGIZE_(X)
#define LOCAL_DAGISEL_STRINGIZE_(X) #X
static_assert(sizeof(LOCAL_DAGISEL_STRINGIZE(GET_DAGISEL_BODY)) > 1,
   "GET_DAGISEL_BODY is empty: it should be defined with the class name");
#undef LOCAL_DAGISEL_STRINGIZE_
#undef LOCAL_DAGISEL_STRINGIZE
#endif

#if !defined(GET_DAGISEL_DECL) && !defined(GET_DAGISEL_BODY)
#define DAGISEL_INLINE 1
#else
#define DAGISEL_INLINE 0
#endif

#if !DAGISEL_INLINE
#define DAGISEL_CLASS_COLONCOLON GET_DAGISEL_BODY ::
#else
#define DAGISEL_CLASS_COLONCOLON
#endif

#ifdef GET_DAGISEL_DECL
void SelectCode(SDNode *N);
#endif
#if defined(GET_DAGISEL_BODY) || DAGISEL_INLINE
void DAGISEL_CLASS_COLONCOLON SelectCode(SDNode *N)
{
  // Some target values are emitted as 2 bytes, TARGET_VAL handles
  // this. Coverage indexes are emitted as 4 bytes,
  // COVERAGE_IDX_VAL handles this.
  #define TARGET_VAL(X) X & 255, unsigned(X) >> 8
  #define COVERAGE_IDX_VAL(X) X & 255, (unsigned(X) >> 8) & 255, \
(unsigned(X) >> 16) & 255, (unsigned(X) >> 24) & 255
"""
_TABLE_END: Final = """\
    0
  }}; // Total Array size is {size} bytes

{histogram}\
  #undef COVERAGE_IDX_VAL
  #undef TARGET_VAL
  SelectCodeCommon(N, MatcherTable, sizeof(MatcherTable));
}}
#endif // GET_DAGISEL_BODY

"""
_OVERRIDE: Final = """\
#ifdef GET_DAGISEL_DECL
{returns} {signature} override;
#endif
#if defined(GET_DAGISEL_BODY) || DAGISEL_INLINE
{returns} DAGISEL_CLASS_COLONCOLON {signature}
#if DAGISEL_INLINE
  override
#endif
{{
{body}}}
#endif // GET_DAGISEL_BODY

"""
_SWITCH: Final = """\
  switch ({number}) {{
  default: llvm_unreachable("Invalid {subject} in table?");
{cases}  }}
"""
_COMPLEX_SIGNATURE: Final = """\
CheckComplexPattern(SDNode *Root, SDNode *Parent,
      SDValue N, unsigned PatternNo,
      SmallVectorImpl<std::pair<SDValue, SDNode *>> &Result)"""
_COMPLEX_CASE: Final = """\
    Result.resize(NextRes+{count});
  return {function}({arguments});
"""
_COUNTED_COMPLEX_CASE: Final = """\
  {{
    Result.resize(NextRes+{count});
    bool Succeeded = {function}({arguments});
    if (Succeeded)
       dbgs() << "\\nCOMPLEX_PATTERN: {function}\\n" ;
    return Succeeded;
    }}
"""
_STRING_TABLE: Final = """\
static const char *{name}[] = {{
{entries}
}};
return StringRef({name}[Index]);
"""
_EPILOGUE: Final = """
#ifdef DAGISEL_INLINE
#undef DAGISEL_INLINE
#endif
#ifdef DAGISEL_CLASS_COLONCOLON
#undef DAGISEL_CLASS_COLONCOLON
#endif
#ifdef GET_DAGISEL_DECL
#undef GET_DAGISEL_DECL
#endif
#ifdef GET_DAGISEL_BODY
#undef GET_DAGISEL_BODY
#endif
"""
# By kind of step.
_OPCODE_NAMES: Final = """
    Scope RecordNode RecordChild RecordMemRef CaptureGlueInput MoveChild MoveSibling MoveParent
    CheckSame CheckChildSame CheckPatternPredicate CheckPredicate CheckOpcode SwitchOpcode CheckType
    SwitchType CheckChildType CheckInteger CheckChildInteger CheckCondCode CheckChild2CondCode
    CheckValueType CheckComplexPat CheckAndImm CheckOrImm CheckImmAllOnesV CheckImmAllZerosV
    CheckFoldableChainNode EmitInteger EmitStringInteger EmitRegister EmitConvertToTarget
    EmitMergeInputChains EmitCopyToReg EmitNode EmitNodeXForm CompleteMatch MorphNodeTo
"""


def before_table(notation: Notation) -> str:
    entry_type = "uint8_t" if notation.is_tidy else "unsigned char"
    return f"{_PROLOGUE}  static const {entry_type} MatcherTable[] = {{\n"


def after_table(
    db: Database, size: int, kind_counts: list[int], numbering: Numbering, style: Style
) -> str:
    """`size` counts the table's entries, without the zero that ends it."""
    histogram = _histogram(db, kind_counts) if style.comments else ""
    parts = [
        _TABLE_END.format(size=size + 1, histogram=histogram),
        _condition_function(numbering.conditions),
        _predicate_function(
            "CheckNodePredicate(SDValue Op, unsigned PredNo) const", numbering.predicates
        ),
        _predicate_function(
            "CheckNodePredicateWithOperands(SDValue Op, unsigned PredNo, "
            "ArrayRef<SDValue> Operands) const",
            numbering.operand_predicates,
        ),
        _complex_function(db, numbering.complex_patterns, style.coverage),
        _transform_function(db, numbering.transforms, style.comments),
        _coverage_functions(db, numbering.counters) if style.coverage else "",
        _EPILOGUE,
    ]
    return "".join(parts)


def _histogram(db: Database, kind_counts: list[int]) -> str:
    names = _OPCODE_NAMES.split()
    rows = [f"  // #OPC_{name:<36} = {kind_counts[kind]}\n" for kind, name in enumerate(names)]
    if db.release.has(Selectors.ONE_INTEGER_OPCODE):
        del rows[EMIT_NAME]
    return f"  // Opcode Histogram:\n{''.join(rows)}\n"


def _override(returns: str, signature: str, body: str) -> str:
    return _OVERRIDE.format(returns=returns, signature=signature, body=body)


def _switch(number: str, subject: str, cases: list[str]) -> str:
    labelled = [f"  case {index}:{case}" for index, case in enumerate(cases)]
    return _SWITCH.format(number=number, subject=subject, cases="".join(labelled))


def _condition_function(conditions: list[str]) -> str:
    if not conditions:
        return ""
    body = _switch("PredNo", "predicate", [f" return {text};\n" for text in conditions])
    return _override("bool", "CheckPatternPredicate(unsigned PredNo) const", body)


def _predicate_function(signature: str, cases: list[PredicateCase]) -> str:
    if not cases:
        return ""
    body = _switch("PredNo", "predicate", [_predicate_case(case) for case in cases])
    return _override("bool", signature, body)


def _predicate_case(case: PredicateCase) -> str:
    names = "".join([f"    // {member.function_name}\n" for member in case.members])
    return f" {{\n{names}{case.code}\n  }}\n"


def _complex_function(db: Database, records: list[Record], coverage: bool) -> str:
    if not records:
        return ""
    cases = [_complex_case(complex_pattern(db, record), coverage) for record in records]
    body = "  unsigned NextRes = Result.size();\n" + _switch("PatternNo", "pattern #", cases)
    return _override("bool", _COMPLEX_SIGNATURE, body)


def _complex_case(matched: ComplexPattern, coverage: bool) -> str:
    count = matched.operand_count + (1 if matched.properties & HAS_CHAIN else 0)
    arguments = ["Root"] if matched.wants_root else []
    arguments += ["Parent", "N"] if matched.wants_parent else ["N"]
    arguments += [f"Result[NextRes+{index}].first" for index in range(count)]
    template = _COUNTED_COMPLEX_CASE if coverage else _COMPLEX_CASE
    function = matched.select_function
    return "\n" + template.format(count=count, function=function, arguments=", ".join(arguments))


def _transform_function(db: Database, records: list[Record], comments: bool) -> str:
    if not records:
        return ""
    cases = [_transform_case(db, record, comments) for record in records]
    signature = "RunSDNodeXForm(SDValue V, unsigned XFormNo)"
    return _override("SDValue", signature, _switch("XFormNo", "xform #", cases))


def _transform_case(db: Database, transform: Record, comments: bool) -> str:
    name = sd_node(db, transform.record("Opcode")).class_name
    node = "V.getNode()" if name == "SDNode" else f"cast<{name}>(V.getNode())"
    comment = "// " + transform.key if comments else ""
    return f" {{  {comment}\n    {name} *N = {node};\n{transform.string('XFormFunction')}\n  }}\n"


def _coverage_functions(db: Database, counters: list[tuple[str, Record]]) -> str:
    patterns = _string_table("PATTERN_MATCH_TABLE", [summary for summary, _ in counters])
    places = _string_table("INCLUDE_PATH_TABLE", [_place(db, record) for _, record in counters])
    return _override("StringRef", "getPatternForIndex(unsigned Index)", patterns) + _override(
        "StringRef", "getIncludePathForIndex(unsigned Index)", places
    )


def _string_table(name: str, entries: list[str]) -> str:
    return _STRING_TABLE.format(name=name, entries="".join([f'"{entry}",\n' for entry in entries]))


def _place(db: Database, record: Record) -> str:
    """Where the def stands or, for one in a multiclass, the innermost `defm`."""
    path, line = db.positions(record)[:2][-1]
    return f"{path}:{line}"
