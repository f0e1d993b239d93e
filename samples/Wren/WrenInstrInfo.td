// What Wren's own C++ looks up by opcode, and which instructions Wren fuses.

include "Wren.td"

// ---- Bit counting, in three widths ------------------------------------------

class Count<bits<6> opcode, string operation, string width>
    : WrenInstruction<opcode, operation # "." # width # " $dst, $value",
                      (outs GPR:$dst), (ins GPR:$value)> {
  string Operation = operation;
  string Width = width;
  let hasSideEffects = false;
  let UseNamedOperandTable = true;
  let TSFlags{0} = !eq(width, "w");
}

def ONES_B : Count<36, "ones", "b">;
def ONES_H : Count<37, "ones", "h">;
def ONES_W : Count<38, "ones", "w">;
def ZEROS_H : Count<39, "zeros", "h">;
def ZEROS_W : Count<40, "zeros", "w">;

def getNarrowOpcode : InstrMapping<"Count", ["Operation"], ["Width"], ["w"], [["b"], ["h"]]>;

// ---- Tests ------------------------------------------------------------------

def IsMove : TIIPredicate<"isMove", MCOpcodeSwitchStatement<[
  MCOpcodeSwitchCase<[ADDI, ORI], MCReturnStatement<CheckImmOperand<2, 0>>>,
  MCOpcodeSwitchCase<[ADD, OR], MCReturnStatement<
    CheckAny<[CheckRegOperand<1, ZERO>, CheckRegOperand<2, ZERO>]>>>,
], MCReturnStatement<CheckOpcode<[S_MOVE]>>>>;

// ---- Fusions ----------------------------------------------------------------

class First<MCInstPredicate test> : FusionPredicateWithMCInstPredicate<first_fusion_target, test>;
class Second<MCInstPredicate test> : FusionPredicateWithMCInstPredicate<second_fusion_target, test>;

// The second instruction overwrites the result of the first.
class Chain<string spelling, MCInstPredicate first, MCInstPredicate second>
    : Fusion<spelling, [Second<second>, WildcardPred<true>, First<first>,
                        SecondInstHasSameReg<0, 1>, OneUsePred<>, TieReg<0, 1>]>;

def WideConstant : Chain<"fuse-constant", CheckOpcode<[UPPER]>, CheckOpcode<[ORI, ADDI]>>;

let IsCommutable = true in
def ScaledAdd : Chain<"fuse-scaled-add",
                      CheckAll<[CheckOpcode<[SHLI]>, CheckImmOperandLT<2, 4>]>,
                      CheckOpcode<[ADD]>>;
