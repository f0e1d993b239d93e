// Masks that print alike but differ, and operand numbers that are negative or large.

include "Wren.td"

def Model : SchedMachineModel { let CompleteModel = false; }
def : Processor<"core", Model>;

class Masked<Instruction opcode, list<int> slots>
    : InstructionEquivalenceClass<[opcode], AlwaysTrue, slots>;

def IsMasked : STIPredicateDecl<"isMasked"> { let UpdatesOpcodeMask = true; }
let SchedModel = Model in
def : STIPredicate<IsMasked, [
  Masked<ADD, [0]>, Masked<SUB, [0, 1]>, Masked<MUL, [0x100000002]>, Masked<ADDI, [-1, 3]>,
  Masked<XORI, [-4294967295]>, Masked<JUMP, [1, 70]>,
]>;
