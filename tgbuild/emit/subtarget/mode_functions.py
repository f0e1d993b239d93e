"""The functions that tell which hardware modes a subtarget is in."""

from typing import Final

from tgbuild.emit.feature_conditions import feature_condition
from tgbuild.engine.queries import query
from tgbuild.model.hardware_modes import (
    DEFAULT_MODE,
    DEFAULT_MODE_NAME,
    hardware_modes,
    mode_choices,
)
from tgbuild.model.subtarget_features import assembler_predicates, condition
from tgbuild.model.target import target_name
from tgbuild.records.database import Database
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.registers import Registers

# By `HwModeType`, the classes of the objects whose choice counts for it.
_MODE_TYPES: Final = {
    "ValueType": ["ValueType"],
    "RegInfo": ["RegInfo", "SubRegRange"],
    "EncodingInfo": ["InstructionEncoding"],
}


def mode_declarations(db: Database) -> str:
    if not hardware_modes(db):
        return ""
    return """\
  unsigned getHwModeSet() const override;
  unsigned getHwMode(enum HwModeType type = HwMode_Default) const override;
"""


def mode_enumeration(db: Database) -> str:
    modes = hardware_modes(db)
    if not modes:
        return ""
    members = [f"    {mode.key} = (1 << {bit}),\n" for bit, mode in enumerate(modes)]
    return f"""\
  enum class {target_name(db)}HwModeBits : unsigned {{
    {DEFAULT_MODE_NAME} = 0,
{"".join(members)}
    LLVM_MARK_AS_BITMASK_ENUM(/*LargestValue=*/{modes[-1].key}),
  }};
"""


@query
def mode_definitions(db: Database, owner: str, for_mc: bool) -> str:
    """The functions as members of the class `owner`."""
    tests = [
        f"  if ({_test(db, mode, for_mc)}) Modes |= (1 << {bit});\n"
        for bit, mode in enumerate(hardware_modes(db))
    ]
    if not tests:
        return ""
    cases = [_case(kind, mask) for kind, mask in _masks(db).items()]
    return f"""\
unsigned {owner}::getHwModeSet() const {{
{_prologue(db, for_mc)}  // Collect HwModes and store them as a bit set.
  unsigned Modes = 0;
{"".join(tests)}  return Modes;
}}
unsigned {owner}::getHwMode(enum HwModeType type) const {{
  unsigned Modes = getHwModeSet();

  if (!Modes)
    return Modes;

  switch (type) {{
  case HwMode_Default:
    return llvm::countr_zero(Modes) + 1;
{"".join(cases)}  }}
  llvm_unreachable("unexpected HwModeType");
  return 0; // should not get here
}}
"""


def _prologue(db: Database, for_mc: bool) -> str:
    if not db.release.has(Registers.MODES_BY_PREDICATES):
        return ""
    if for_mc:
        return "  [[maybe_unused]] const FeatureBitset &FB = getFeatureBits();\n"
    own = [record.string("Code") + "\n" for record in db.derived("HwModePredicateProlog")]
    return "".join(own) or (
        "  [[maybe_unused]] const auto *Subtarget =\n"
        f"      static_cast<const {target_name(db)}Subtarget *>(this);\n"
    )


def _test(db: Database, mode: Record, for_mc: bool) -> str:
    if not db.release.has(Registers.MODES_BY_PREDICATES):
        return f'checkFeatures("{mode.string("Features")}")'
    if for_mc:
        return _mc_test(db, mode)
    conditions = [condition(predicate) for predicate in mode.records("Predicates")]
    return " && ".join([f"({each})" for each in conditions if each])


def _mc_test(db: Database, mode: Record) -> str:
    predicates = assembler_predicates(mode)
    terms = [feature_condition(db, each, len(predicates) > 1) for each in predicates]
    return " && ".join(terms) or "false"


def _masks(db: Database) -> dict[str, int]:
    """By `HwModeType`, the modes in which something of that type is chosen. Bits wrap at 32."""
    classes = dict(_MODE_TYPES)
    if db.release.has(Registers.CLASSES_BY_MODE):
        classes["RegInfo"] = [*classes["RegInfo"], "RegisterClassLike"]
    masks = dict.fromkeys(classes, 0)
    for select in db.derived("HwModeSelect"):
        for mode, choice in mode_choices(db, select):
            kinds = [k for k, names in classes.items() if any(map(choice.isa, names))]
            if kinds and mode != DEFAULT_MODE:
                masks[kinds[0]] |= 1 << (mode - 1) % 32
    return masks


def _case(kind: str, mask: int) -> str:
    return f"""\
  case HwMode_{kind}:
    Modes &= {mask};
    if (!Modes)
      return Modes;
    if (!llvm::has_single_bit<unsigned>(Modes))
      llvm_unreachable("Two or more HwModes for {kind} were found!");
    return llvm::countr_zero(Modes) + 1;
"""
