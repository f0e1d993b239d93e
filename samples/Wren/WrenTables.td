// Wren's calling conventions, register banks, control registers and performance counters.

include "Wren.td"
include "CallingConventions.td"
include "PerformanceCounters.td"
include "RegisterBanks.td"
include "SearchableTables.td"

// ---- Calling conventions ----------------------------------------------------

def CC_Wren_Stack : CallingConv<[CCAssignToStack<4, 4>]>;

let Entry = true in {
  def CC_Wren : CallingConv<[
    CCIf<"ArgFlags.isByVal()", CCPassByVal<4, 4>>,
    CCIfType<[i1, i8, i16], CCPromoteToType<i32>>,
    CCIfType<[f32], CCBitConvertToType<i32>>,
    CCIf<"!State.isVarArg()", CCIfType<[i32], CCAssignToReg<[R1, R2, R3, R4]>>>,
    CCDelegateTo<CC_Wren_Stack>
  ]>;
  def RetCC_Wren : CallingConv<[CCAssignToReg<[R1]>]>;
}

// ---- Register banks ---------------------------------------------------------

def IntegerBank : RegisterBank<"Integer", [GPR]>;
def FlagsBank : RegisterBank<"Flags", [Status]>;

// ---- Control registers, as the assembler looks them up ----------------------

class Privilege;
def Kernel : Privilege;
def User : Privilege;
def PrivilegeLevel : GenericEnum<"Privilege">;

class ControlRegister<bits<12> address, Privilege level = Kernel> {
  string Name = !tolower(NAME);
  bits<12> Address = address;
  Privilege Level = level;
}
def Cause : ControlRegister<0x101>;
def Clock : ControlRegister<0x800, User>;
def Vector : ControlRegister<0x100>;

def ControlRegisters : GenericTable<"ControlRegister", ["Name", "Address", "Level"]> {
  string TypeOf_Level = "PrivilegeLevel";
  let PrimaryKey = ["Address"];
  let PrimaryKeyName = "controlRegisterAt";
}
def controlRegisterNamed : SearchIndex<ControlRegisters, ["Name"]>;

// ---- The instruction that takes a constant in place of a register -----------

class ImmediateForm<Instruction plain> {
  Instruction Plain = plain;
  Instruction Immediate = !cast<Instruction>(!cast<string>(plain) # "I");
}
foreach plain = [ADD, SHL, XOR] in
  def plain#Forms : ImmediateForm<plain>;

def ImmediateForms : GenericTable<"ImmediateForm", ["Plain", "Immediate"]> {
  let PrimaryKey = ["Plain"];
  let PrimaryKeyName = "immediateFormOf";
}

// ---- Performance counters ---------------------------------------------------

def InstructionRetired : ValidationEvent<0>;
def L1DCacheLoadMiss : ValidationEvent<1>;

def NoCounters : ProcPfmCounters;
def Wren2Counters : ProcPfmCounters {
  let CycleCounter = PfmCounter<"CYCLES">;
  let IssueCounters = [PfmIssueCounter<"ALU", "ISSUED_ALU">,
                       PfmIssueCounter<"Memory", "ISSUED_MEMORY">];
  let ValidationCounters = [PfmValidationCounter<L1DCacheLoadMiss, "DATA_MISSES">,
                            PfmValidationCounter<InstructionRetired, "RETIRED">];
}
def DefaultBinding : PfmCountersBinding<"", NoCounters>;
def Wren2Binding : PfmCountersBinding<"wren2", Wren2Counters>;
