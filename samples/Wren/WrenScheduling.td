// Two processors that run Wren, and what its instructions cost on them.

include "Wren.td"

def WriteSimple : SchedWrite;
def WriteMultiply : SchedWrite;
def WriteLoad : SchedWrite;
def WriteStore : SchedWrite;
def ReadStored : SchedRead;

// Wren's instructions name no writes themselves, so each model assigns them.
multiclass Assignments {
  def : InstRW<[WriteSimple], (instregex "(S_)?(ADD|SUB)I?$", "(AND|X?OR|S[AH][LR])I?$")>;
  def : InstRW<[WriteMultiply], (instregex "MUL")>;
  def : InstRW<[WriteLoad], (instregex "(S_)?LD[BW]")>;
  def : InstRW<[WriteStore, ReadStored], (instrs STW, STB)>;
}

// ---- Nestling: one instruction at a time, in order --------------------------

def NestlingModel : SchedMachineModel {
  let IssueWidth = 1;
  let MicroOpBufferSize = 0;
  let LoadLatency = 2;
}

let SchedModel = NestlingModel in {
  def NestlingPipe : ProcResource<1> { let BufferSize = 0; }

  def : WriteRes<WriteSimple, [NestlingPipe]>;
  def : WriteRes<WriteMultiply, [NestlingPipe], 17> { let ReleaseAtCycles = [16]; }
  def : WriteRes<WriteLoad, [NestlingPipe], 2>;
  def : WriteRes<WriteStore, [NestlingPipe]>;
  def : ReadAdvance<ReadStored, 0>;
  defm : Assignments;
}

def : Processor<"nestling", NestlingModel, [FeatureShort]>;

// ---- Fledgling: two at a time, out of order ---------------------------------

def FledglingModel : SchedMachineModel {
  let IssueWidth = 2;
  let MicroOpBufferSize = 24;
  let MispredictPenalty = 7;
}

def MovesZero : MCSchedPredicate<CheckRegOperand<1, ZERO>>;

let SchedModel = FledglingModel in {
  def FledglingLeft : ProcResource<1>;
  def FledglingRight : ProcResource<1>;
  def FledglingEither : ProcResGroup<[FledglingLeft, FledglingRight]>;
  def FledglingMemory : ProcResource<1>;

  def : WriteRes<WriteSimple, [FledglingEither]>;
  def : WriteRes<WriteMultiply, [FledglingLeft], 3>;
  def : WriteRes<WriteLoad, [FledglingMemory], 4>;
  def : WriteRes<WriteStore, [FledglingMemory]>;
  def : ReadAdvance<ReadStored, 1, [WriteSimple]>;
  defm : Assignments;

  // Renaming alone clears a register.
  def FledglingFree : SchedWriteRes<[], 0>;
  def FledglingMove : SchedWriteVariant<[SchedVar<MovesZero, [FledglingFree]>,
                                         SchedVar<Otherwise, [WriteSimple]>]>;
  def : InstRW<[FledglingMove], (instrs S_MOVE)>;

  def FledglingRegisters : RegisterFile<40, [GPR]>;
  def : RetireControlUnit<24, 2>;
}

def : Processor<"fledgling", FledglingModel, [FeatureMultiply, FeatureShort]>;
