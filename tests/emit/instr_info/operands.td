// Kinds of operands, hardware modes, deprecation, features and an overridden pseudo-instruction.

include "WrenInstrInfo.td"

def Wide : HwMode<[HasMultiply]>;
def Pointers : RegClassByHwMode<[DefaultMode, Wide], [LowGPR, GPR]>;
def WideOnly : RegClassByHwMode<[Wide], [GPR]>;
def pointer : RegisterOperand<Pointers>;

class PredicateOp;
class OptionalDefOperand;
class BranchTargetOperand;
def guard : Operand<i32, (ops i32imm:$test, GPR)>, PredicateOp;
def status : Operand<i32, (ops GPR)>, OptionalDefOperand;
def near : Operand<i32>, BranchTargetOperand { let OperandType = "OPERAND_PCREL"; }

def Either : Predicate<"either()",
                       (all_of (any_of FeatureShort, (not (all_of FeatureShort, FeatureMultiply))),
                               (all_of FeatureMultiply))>;

let UseNamedOperandTable = true, UseLogicalOperandMappings = true in {
  def GUARDED : WrenInstruction<41, "", (outs pointer:$dst, status:$s), (ins guard:$g, near:$to)> {
    let Constraints = "@earlyclobber $dst";
    let Predicates = [HasShort, ForSize, Either];
    SubtargetFeature DeprecatedFeatureMask = FeatureShort;
  }
  def NEVER_GUARDED : WrenInstruction<42, "", (outs), (ins guard:$g, variable_ops)> {
    let isUnpredicable = true;
    let TSFlags{63} = 1;
    string ComplexDeprecationPredicate = "Guard";
  }
  def BARE : WrenInstruction<43, "", (outs), (ins)> { let Uses = [LR]; let Defs = [FLAGS]; }
}

def : WrenInstruction<44, "", (outs memory:$both), (ins Pointers:$at)>;

def OWN_COPY : TargetSpecializedStandardPseudoInstruction<COPY> {
  let OutOperandList = (outs GPR:$result);
  let InOperandList = (ins pointer:$value);
  let Uses = [FLAGS, LR];
}

def getWideOpcode : InstrMapping<"Count", ["Operation"], ["Width"], ["h"], [["w"]]>;
def getNothing : InstrMapping<"Count", [], ["Width", "Operation"], ["q", "ones"], [["w", "ones"]]>;
