// Machine code, assembly aliases, and pseudo-instructions that stand for a real one.

#ifndef ENCODINGS_TD
#define ENCODINGS_TD

// ---- Machine code -----------------------------------------------------------

// The bits are in a field `Inst`, which the target declares. Each unset field
// that `Inst` mentions is filled in from the operand of the same name.
class InstructionEncoding;

// For an instruction's `EncodingInfos`, which then replaces its own `Inst`.
class EncodingByHwMode<list<HwMode> modes, list<InstructionEncoding> encodings>
    : HwModeSelect<modes> {
  list<InstructionEncoding> Objects = encodings;
}

// If lengths vary, `Inst` is a dag of these instead.
def ascend;   // Its parts, least significant first.
def descend;  // Its parts, most significant first.
def operand;  // (operand "$name", width)
def slice;    // (slice "$name", high, low)
def encoder;  // (encoder "method"), after the arguments of `operand` or `slice`.
def decoder;

// ---- Other spellings --------------------------------------------------------

// Of the aliases that fit, the one with the highest priority is printed.
// Priority 0 is for those that are only parsed.
class InstAlias<string syntax, dag meaning, int priority = 1> {
  string AsmString = syntax;
  dag ResultInst = meaning;
  int EmitPriority = priority;
  list<Predicate> Predicates = [];
}

// A second parent for a pseudo-instruction.
class PseudoInstExpansion<dag replacement> {
  dag ResultInst = replacement;
}

#endif
