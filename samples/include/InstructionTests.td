// Tests of a machine instruction, from which the backends generate C++.

class SchedMachineModel;

// ---- Conditions -------------------------------------------------------------

class MCInstPredicate;
class MCTrue : MCInstPredicate;
class MCFalse : MCInstPredicate;
def AlwaysTrue : MCTrue;
def NeverTrue : MCFalse;

class CheckNot<MCInstPredicate test> : MCInstPredicate {
  MCInstPredicate Pred = test;
}

class Combination<list<MCInstPredicate> tests> : MCInstPredicate {
  list<MCInstPredicate> Predicates = tests;
}
class CheckAll<list<MCInstPredicate> tests> : Combination<tests>;
class CheckAny<list<MCInstPredicate> tests> : Combination<tests>;

class CheckOpcode<list<Instruction> opcodes> : MCInstPredicate {
  list<Instruction> ValidOpcodes = opcodes;
}

// The value goes through `FunctionMapper`, if there is one, before it is compared.
class OperandTest<int slot> : MCInstPredicate {
  int OpIndex = slot;
  string FunctionMapper = "";
}
class CheckIsRegOperand<int slot> : OperandTest<slot>;
class CheckIsImmOperand<int slot> : OperandTest<slot>;

class CheckRegOperand<int slot, Register expected> : OperandTest<slot> {
  Register Reg = expected;
}

class ConstantTest<int slot, int value> : OperandTest<slot> {
  int ImmVal = value;
}
class CheckImmOperand<int slot, int value> : ConstantTest<slot, value>;
class CheckImmOperandLT<int slot, int value> : ConstantTest<slot, value>;
class CheckImmOperandGT<int slot, int value> : ConstantTest<slot, value>;

class CheckSameRegOperand<int one, int other> : MCInstPredicate {
  int FirstIndex = one;
  int SecondIndex = other;
}

// ---- Functions of InstrInfo -------------------------------------------------

class MCStatement;

class MCReturnStatement<MCInstPredicate result> : MCStatement {
  MCInstPredicate Pred = result;
}

class MCOpcodeSwitchCase<list<Instruction> labels, MCStatement action> {
  list<Instruction> Opcodes = labels;
  MCStatement CaseStmt = action;
}

class MCOpcodeSwitchStatement<list<MCOpcodeSwitchCase> cases, MCStatement otherwise>
    : MCStatement {
  list<MCOpcodeSwitchCase> Cases = cases;
  MCStatement DefaultCase = otherwise;
}

// As a condition, it calls the function.
class TIIPredicate<string function, MCStatement definition> : MCInstPredicate {
  string FunctionName = function;
  MCStatement Body = definition;
}

// ---- Functions of the subtarget, which depend on the processor --------------

class STIPredicateDecl<string function> {
  string Name = function;
  MCInstPredicate DefaultReturnValue = NeverTrue;
  list<STIPredicateDecl> Delegates = [];
  bit OverridesBaseClassMember = true;
  bit ExpandForMC = true;
  bit UpdatesOpcodeMask = false;
}

class InstructionEquivalenceClass<list<Instruction> members, MCInstPredicate answer,
                                  list<int> slots = []> {
  list<Instruction> Opcodes = members;
  MCInstPredicate Predicate = answer;
  list<int> OperandIndices = slots;
}

class STIPredicate<STIPredicateDecl function, list<InstructionEquivalenceClass> answers> {
  STIPredicateDecl Declaration = function;
  list<InstructionEquivalenceClass> Classes = answers;
  SchedMachineModel SchedModel = ?;
}

// ---- Pairs of instructions that a processor runs as one ---------------------

class FusionTarget;
def first_fusion_target : FusionTarget;
def second_fusion_target : FusionTarget;
def both_fusion_target : FusionTarget;

class FusionPredicate<FusionTarget subject> {
  FusionTarget Target = subject;
}

class FusionPredicateWithMCInstPredicate<FusionTarget subject, MCInstPredicate test>
    : FusionPredicate<subject> {
  MCInstPredicate Predicate = test;
}

// Ends the test with `answer` if the caller has no first instruction yet.
class WildcardPred<bit answer> : FusionPredicate<first_fusion_target> {
  bit ReturnValue = answer;
}

// Nothing else reads the first instruction's result.
class OneUsePred : FusionPredicate<first_fusion_target>;

class RegisterMatch<FusionTarget subject, int one, int other> : FusionPredicate<subject> {
  int FirstOpIdx = one;
  int SecondOpIdx = other;
}
class TieReg<int one, int other> : RegisterMatch<both_fusion_target, one, other>;
class FirstInstHasSameReg<int one, int other> : RegisterMatch<first_fusion_target, one, other>;
class SecondInstHasSameReg<int one, int other> : RegisterMatch<second_fusion_target, one, other>;

class Fusion<string spelling, list<FusionPredicate> tests> : SubtargetFeature<spelling> {
  list<FusionPredicate> Predicates = tests;
  bit IsCommutable = false;
}
