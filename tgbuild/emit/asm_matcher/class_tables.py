"""Renders the enum of match classes, and the tables and cases that have an entry for each."""

from typing import Final, NamedTuple

from tgbuild.emit.asm_matcher.match_classes import (
    MatchClass,
    MatchClasses,
    Vocabulary,
    match_classes,
)
from tgbuild.emit.asm_matcher.operand_classes import BY_MODE, REGISTER_CLASS, TOKEN, USER
from tgbuild.emit.asm_matcher.register_names import first_namespace
from tgbuild.emit.instr_info.mode_classes import mode_classes
from tgbuild.emit.string_matcher import StringCase, string_matcher
from tgbuild.engine.queries import query
from tgbuild.model.hardware_modes import mode_choices, mode_count, mode_name
from tgbuild.model.masks import lowest_bit, mask_of
from tgbuild.model.registers.selection import register_class
from tgbuild.records.database import Database
from tgbuild.records.values import Record
from tgbuild.store.codec import storable

# The enum starts with `InvalidMatchClass` and `OptionalMatchClass`.
BUILT_IN_CLASSES: Final = 2
_OPTIONAL_CLASS: Final = 1
_INVALID_OPERAND: Final = "MCTargetAsmParser::Match_InvalidOperand"
_LAST_OF_KIND: Final = {
    TOKEN: "MCK_LAST_TOKEN",
    REGISTER_CLASS: "MCK_LAST_REGISTER",
    BY_MODE: "MCK_LAST_REGCLASS_BY_HWMODE",
}


@storable
class ClassTables(NamedTuple):
    diagnostic_kinds: str
    enumerators: str
    functions: str  # Those that give the diagnosis of a class, and the class of a token.
    subclass_rows: str
    subclass_bytes: str  # Empty if no class is a subclass.
    predicate_cases: str
    mode_lookup: str
    register_table: str
    name_cases: str
    parser_cases: str
    has_optional: bool


@query
def class_tables(db: Database, vocabulary: Vocabulary, target: str) -> ClassTables:
    found = match_classes(db, vocabulary)
    classes = found.classes
    scope = f"{target}AsmParser::"
    subclass_rows, subclass_bytes = _subclass_tables(classes)
    return ClassTables(
        _diagnostic_kinds(db, classes),
        _enumerators(classes),
        _messages(classes, target) + _register_diagnoses(classes, scope) + _token_matcher(classes),
        subclass_rows,
        subclass_bytes,
        "".join([_predicate_case(each, scope) for each in classes if each.kind == USER]),
        _mode_lookup(db, found),
        _register_table(db, found),
        "".join([f'  case {each.name}: return "{each.name}";\n' for each in classes]),
        "".join([_return_case(each.name, _parser_call(each)) for each in classes]),
        any(each.is_optional for each in classes),
    )


def _return_case(label: str, value: str) -> str:
    """Nothing if there is no value."""
    return f"  case {label}:\n    return {value};\n" if value else ""


def _parser_call(match_class: MatchClass) -> str:
    return match_class.parser_method and f"{match_class.parser_method}(Operands)"


def _diagnostic_kinds(db: Database, classes: list[MatchClass]) -> str:
    kinds = sorted({db.spell(each.diagnosis.kind) for each in classes} - {""})
    rows = "".join([f"  Match_{kind},\n" for kind in kinds])
    return rows and f"{rows}  END_OPERAND_DIAGNOSTIC_TYPES\n"


def _enumerators(classes: list[MatchClass]) -> str:
    """The last class of a kind gets a second name if another kind follows. Tokens always do."""
    rows: list[str] = []
    kind, last = TOKEN, "OptionalMatchClass"
    for each in classes:
        if each.kind != kind:
            rows.append(f"  {_LAST_OF_KIND[kind]} = {last},\n")
        rows.append(f"  {each.name}, // {_description(each)}\n")
        kind, last = each.kind, each.name
    return "".join(rows)


def _description(match_class: MatchClass) -> str:
    quoted = f"'{match_class.subject}'"
    if match_class.kind == REGISTER_CLASS:
        return f"register class {quoted}" if match_class.subject else "derived register class"
    if match_class.kind == BY_MODE:
        return "register class by hwmode"
    return quoted if match_class.kind == TOKEN else f"user defined class {quoted}"


def _messages(classes: list[MatchClass], target: str) -> str:
    cases = [
        _return_case(f"{target}AsmParser::Match_{diagnosis.kind}", f'"{diagnosis.message}"')
        for diagnosis in [each.diagnosis for each in classes]
        if diagnosis.message
    ]
    if not cases:
        return ""
    return f"""\
static const char *getMatchKindDiag({target}AsmParser::{target}MatchResultTy MatchResult) {{
{_switch("MatchResult", cases, "nullptr")}}}

"""


def _register_diagnoses(classes: list[MatchClass], scope: str) -> str:
    cases = [
        _return_case(each.name, f"{scope}Match_{each.diagnosis.kind}")
        for each in classes
        if each.kind == REGISTER_CLASS and each.diagnosis.kind
    ]
    return f"""\
static unsigned getDiagKindFromRegisterClass(MatchClassKind RegisterClass) {{
{_switch("RegisterClass", cases, _INVALID_OPERAND)}}}

"""


def _switch(variable: str, cases: list[str], default: str) -> str:
    if not cases:
        return f"  return {default};\n"
    return f"  switch ({variable}) {{\n{''.join(cases)}  default:\n    return {default};\n  }}\n"


def _token_matcher(classes: list[MatchClass]) -> str:
    tokens = [each for each in classes if each.kind == TOKEN]
    cases = [StringCase(each.subject, f"return {each.name};") for each in tokens]
    return f"""\
static MatchClassKind matchTokenString(StringRef Name) {{
{string_matcher("Name", cases)}  return InvalidMatchClass;
}}

"""


def _subclass_tables(classes: list[MatchClass]) -> tuple[str, str]:
    """Each class has a run of bits, from its first superclass to its last. The runs are packed."""
    rows: list[str] = []
    runs: list[str] = []  # In binary, with the last bit first.
    offset = 0
    for position in range(len(classes)):
        mask = mask_of(_ancestors(classes, position)) << BUILT_IN_CLASSES
        if classes[position].is_optional:
            mask |= 1 << _OPTIONAL_CLASS
        start = max(lowest_bit(mask), 0)
        run = mask >> start
        rows.append(f"    {{{offset}, {start}, {run.bit_length()}}},\n")
        if run:
            runs.append(f"{run:b}")
            offset += run.bit_length()
    packed = int("".join(runs[::-1]) or "0", 2).to_bytes((offset + 7) // 8, "little")
    return "".join(rows), "".join([f"    0x{byte:02X},\n" for byte in packed])


def _ancestors(classes: list[MatchClass], position: int) -> list[int]:
    if classes[position].kind == REGISTER_CLASS:
        return classes[position].superclasses
    reached = [position]
    seen = {position}
    for each in reached:
        for parent in classes[each].superclasses:
            if parent not in seen:
                seen.add(parent)
                reached.append(parent)
    return reached[1:]


def _predicate_case(match_class: MatchClass, scope: str) -> str:
    kind = match_class.diagnosis.kind
    near_match = kind and f"    if (DP.isNearMatch())\n      return {scope}Match_{kind};\n"
    return f"""\
  case {match_class.name}: {{
    DiagnosticPredicate DP(Operand.{match_class.predicate_method}());
    if (DP.isMatch())
      return MCTargetAsmParser::Match_Success;
{near_match}    break;
  }}
"""


def _mode_lookup(db: Database, found: MatchClasses) -> str:
    selects = mode_classes(db)
    if not selects:
        return ""
    rows: list[str] = []
    for mode in range(mode_count(db)):
        entries = "".join([f"        {_mode_entry(db, found, each, mode)}\n" for each in selects])
        rows.append(f"      {{ // {mode_name(db, mode)}\n{entries}      }},\n")
    return f"""\
  if (Operand.isReg() && Kind > MCK_LAST_REGISTER && Kind <= MCK_LAST_REGCLASS_BY_HWMODE) {{
    static constexpr MatchClassKind RegClassByHwModeMatchTable[{len(rows)}][{len(selects)}] = {{
{"".join(rows)}    }};

    static_assert(MCK_LAST_REGCLASS_BY_HWMODE - MCK_LAST_REGISTER == {len(selects)});
    const unsigned HwMode = STI.getHwMode(MCSubtargetInfo::HwMode_RegInfo);
Kind = RegClassByHwModeMatchTable[HwMode][Kind - (MCK_LAST_REGISTER + 1)];
  }}

"""


def _mode_entry(db: Database, found: MatchClasses, select: Record, mode: int) -> str:
    """A mode that is not listed does not fall back on the default one."""
    for listed, record in mode_choices(db, select):
        if listed == mode:
            register_class(db, record)
            position = found.positions[REGISTER_CLASS + record.key]
            return f"{found.classes[position].name}, // {select.key}"
    return f"InvalidMatchClass, // Missing mode entry for {select.key}"


def _register_table(db: Database, found: MatchClasses) -> str:
    """Its first entry is that of `NoRegister`."""
    rows = [
        f"      {'InvalidMatchClass' if position < 0 else found.classes[position].name},\n"
        for position in [-1, *found.of_register]
    ]
    size = f"{first_namespace(db)}::NUM_TARGET_REGS"
    return f"    static constexpr uint16_t Table[{size}] = {{\n{''.join(rows)}"
