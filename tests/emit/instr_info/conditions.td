// Every kind of condition, as it is and negated, and switches inside switches.

include "Wren.td"

class CheckIsVRegOperand<int slot> : OperandTest<slot>;
class CheckInvalidRegOperand<int slot> : OperandTest<slot>;
class CheckRegOperandSimple<int slot> : OperandTest<slot> { let FunctionMapper = "isLow"; }
class CheckImmOperandSimple<int slot> : OperandTest<slot>;
class CheckImmOperand_s<int slot, string text> : OperandTest<slot> { string ImmVal = text; }
class CheckNumOperands<int count> : MCInstPredicate { int NumOps = count; }
class CheckPseudo<list<Instruction> opcodes> : CheckOpcode<opcodes>;
class CheckNonPortable<string text> : MCInstPredicate { string CodeBlock = text; }
class Call : MCInstPredicate {
  string MCInstFnName = "onMC";
  string MachineInstrFnName = "onMachine";
}
class CheckFunctionPredicate : Call;
class CheckFunctionPredicateWithTII<string owner> : Call { string TIIPtrName = owner; }

def Nested : TIIPredicate<"nested", MCOpcodeSwitchStatement<[
  MCOpcodeSwitchCase<[ADD], MCOpcodeSwitchStatement<[], MCReturnStatement<AlwaysTrue>>>,
  MCOpcodeSwitchCase<[SUB], MCReturnStatement<NeverTrue>>,
], MCOpcodeSwitchStatement<[], MCReturnStatement<NeverTrue>>>>;

defvar tests = [
  AlwaysTrue, NeverTrue, Nested, CheckIsRegOperand<0>, CheckIsImmOperand<1>, CheckIsVRegOperand<2>,
  CheckInvalidRegOperand<0>, CheckRegOperand<0, LR>, CheckRegOperandSimple<1>,
  CheckImmOperand<1, 0x180000000>, CheckImmOperandLT<1, -2>, CheckImmOperandGT<1, 3>,
  CheckImmOperandSimple<1>, CheckImmOperand_s<1, "LIMIT">, CheckImmOperand_s<1, "">,
  CheckSameRegOperand<0, 1>, CheckNumOperands<3>, CheckOpcode<[ADD]>, CheckOpcode<[ADD, SUB]>,
  CheckPseudo<[COPY]>, CheckNonPortable<"own(MI)">, CheckFunctionPredicate<>,
  CheckFunctionPredicateWithTII<"">, CheckFunctionPredicateWithTII<"Info">,
  CheckAll<[AlwaysTrue]>, CheckAny<[AlwaysTrue, CheckNot<NeverTrue>]>,
];

def Plain : TIIPredicate<"plain", MCReturnStatement<CheckAll<tests>>>;
def Negated : TIIPredicate<"negated", MCReturnStatement<
  CheckAny<!foreach(test, tests, CheckNot<test>)>>>;
