// Pointers, named operands, implicit registers, features, deprecation, a mapping and a predicate.

include "Finch.td"

class PointerLikeRegClass<int kind> { int RegClassKind = kind; }
def pointer : PointerLikeRegClass<3>;

def F : SubtargetFeature<"f">;
def Sound : Predicate<"sound()", (all_of (not F))>;
def Broken : Predicate<"broken()", (all_of F, (any_of F, R0, F), F)>;

// Neither the order of first use nor that of the names is the order of the rows.
let UseNamedOperandTable = true, UseLogicalOperandMappings = true in {
  def A : Op<(ins pair:$z, pointer:$m)> { let Predicates = [Sound]; }
  def B : Op<(ins Regs:$a, Low:$z)> { SubtargetFeature DeprecatedFeatureMask = F; }
  def C : Op<(ins)> { let Uses = [R0]; let Defs = [R1]; }
  def D : Op<(ins Regs:$z)> { string ComplexDeprecationPredicate = "Old"; }
  def E : Op<(ins Regs:$a, Regs:$z)>;
}

class Sized<string width> : Op<(ins)> { string Width = width; }
def LONG : Sized<"l">;
def SHORT : Sized<"s">;
def shorten : InstrMapping<"Sized", ["Size"], ["Width"], ["l"], [["s"]]>;

def IsShort : TIIPredicate<"isShort", MCReturnStatement<CheckOpcode<[SHORT]>>>;
