// A target with the classes that combine rules are written in, and some generic instructions.

include "Prelude.td"

def Stilt : Target;
def S0 : Register<"s0">;
def GPR : RegisterClass<"Stilt", [i32], 32, (add S0)>;

// ---- Rules --------------------------------------------------------------------

foreach word = ["defs", "match", "apply", "combine", "empty_action", "pattern", "gi_mo", "gi_imm",
                "wip_match_opcode", "MIFlags"] in
  def "" # word;

class GIDefKind;
def root : GIDefKind;

class GIDefMatchData<string cxxType> { string Type = cxxType; }

// What a group can list. A rule leaves `Rules` unset.
class Listed { list<Listed> Rules = ?; }
class Group<list<Listed> members> : Listed { let Rules = members; }

class Combiner<list<Listed> members> : Group<members> {
  string Classname = NAME # "Impl";
  string CombineAllMethodName = "tryAll";
}

class GICombineRule<dag declarations, dag first, dag second = (empty_action)> : Listed {
  dag Defs = declarations;
  dag Action0 = first;
  dag Action1 = second;
  list<Predicate> Predicates = [];
  int MaxPermutations = 12;
}

// A rule whose root is called `$d`.
class Rule<dag first, dag second = (empty_action)> : GICombineRule<(defs root:$d), first, second>;

class GICombinePatFrag<dag outputs, dag inputs, list<dag> choices> {
  dag OutOperands = outputs;
  dag InOperands = inputs;
  list<dag> Alternatives = choices;
}

class GITypeOf<string operand> { string OpName = operand; }
class GIVariadic<int fewest = 1, int most = 0> {
  int MinArgs = fewest;
  int MaxArgs = most;
}

class GIBuiltinInst;
foreach builtin = ["GIReplaceReg", "GIEraseRoot"] in
  def "" # builtin : GIBuiltinInst;

class MIFlagEnum<string cxxName> { string EnumName = cxxName; }
foreach flag = ["Wraps", "Exact", "Fast"] in
  def "" # flag : MIFlagEnum<"MachineInstr::" # flag>;

// ---- What they match ------------------------------------------------------------

// Operands of one instruction that use the same one of these have the same type.
foreach n = 0...2 in
  def same#n : Operand<untyped> { let OperandType = "OPERAND_GENERIC_" # n; }

class GenericInstruction<dag results, dag arguments> : Instruction {
  let Namespace = "Stilt";
  let OutOperandList = results;
  let InOperandList = arguments;
  let mayLoad = false;
  let mayStore = false;
  Operand variadicOpsType = ?;
}

def G_FLIP : GenericInstruction<(outs same0:$r), (ins same0:$a)>;
def G_WIDEN : GenericInstruction<(outs same0:$r), (ins same1:$a)>;
def G_MIX : GenericInstruction<(outs same0:$r), (ins same0:$a, same0:$b)>;
def G_SLIDE : GenericInstruction<(outs same0:$r), (ins same0:$a, same1:$amount)>;
def G_PICK : GenericInstruction<(outs same0:$r), (ins same1:$test, same0:$a, same0:$b)>;
def G_CARRY : GenericInstruction<(outs same0:$r, same1:$carry), (ins same0:$a)>;
let variadicOpsType = same1 in
def G_JOIN : GenericInstruction<(outs same0:$r), (ins same1:$a, variable_ops)>;
def G_HEAP : GenericInstruction<(outs same0:$r), (ins variable_ops)>;
let variadicOpsType = same0 in
def G_SPLIT : GenericInstruction<(outs same0:$r, variable_ops), (ins same1:$a)>;
def G_SINK : GenericInstruction<(outs), (ins same2:$a)>;

def int_stilt_clock : Intrinsic<[llvm_i32_ty], [], [IntrHasSideEffects]>;
def int_stilt_blend : Intrinsic<[llvm_i32_ty], [llvm_i32_ty, llvm_i32_ty], [IntrNoMem]>;
def int_stilt_vote : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrConvergent]>;
def int_stilt_wait : Intrinsic<[], [llvm_i32_ty], [IntrConvergent, IntrHasSideEffects]>;

def Always : Predicate<"">;
def HasFast : Predicate<"Subtarget->isFast()">;
def HasWide : Predicate<"Subtarget->isWide()">;
def ForSize : Predicate<"MF->isSmall()"> { let RecomputePerFunction = true; }
