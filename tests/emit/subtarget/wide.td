// Numbers that do not fit the C++ types in which llvm-tblgen holds them, and
// more hardware modes than a mask has bits.

include "Tit.td"
defvar Carry = 0x100000000;

def Quick : InstrItinClass;
def Front : FuncUnit;
def WOne : SchedWrite;
def WTwo : SchedWrite;
def RAny : SchedRead;
def RSome : SchedRead;
def WTwice : WriteSequence<[WOne], !add(Carry, 2)>;
def WOnce : WriteSequence<[WriteSequence<[WOne], 0xFFFFFFFF>, WTwo]>;

def ONE : Op<[WOne, RAny, RSome], Quick>;
def TWICE : Op<[WTwice]>;
def ONCE : Op<[WOnce]>;

let Kind = 0x80000000 in
def Stage : InstrStage<0xFFFFFFFF, [Front], !add(Carry, 2)>;
let NumMicroOps = 40000 in
def Data : InstrItinData<Quick, [Stage], [Carry, 0xFFFFFFFE, -7]>;
def Pipeline : ProcessorItineraries<[Front], [], [Data]>;

def Huge : SchedMachineModel {
  let IssueWidth = Carry;
  let MicroOpBufferSize = 0xFFFFFFFF;
  let LoopMicroOpBufferSize = 0x80000000;
  let LoadLatency = !sub(3, Carry);
  let HighLatency = 0x7FFFFFFF;
  let MispredictPenalty = -2;
  let Itineraries = Pipeline;
}
def : Processor<"huge", Huge>;

let SchedModel = Huge in {
  def Zero : ProcResource<0>;
  def Ports : ProcResource<!add(Carry, 2)> { let BufferSize = 0xFFFFFFFE; }
  def Below : ProcResource<2> { let Super = Ports; }
  def Minus : ProcResource<-2>;
  def Less : ProcResource<-5>;
  def Cancelled : ProcResGroup<[Below, Minus]> { let BufferSize = Carry; }
  def Negative : ProcResGroup<[Less, Zero]>;
  def Whole : ProcResGroup<[Below, Minus, Less, Zero]>;

  def : WriteRes<WOne, [Below], 0x14000> {
    let NumMicroOps = 0x2003;
    let AcquireAtCycles = [0x10001];
    let ReleaseAtCycles = [0x19000];
  }
  def : WriteRes<WTwo, [], -40000> { let NumMicroOps = -5; }
  def : ReadAdvance<RAny, 0xFFFFFFFF>;
  def : ReadAdvance<RSome, 0x7FFFFFFF, [WOne, WOne, WTwo]> {
    let CycleTunables = [1, 0xFFFFFFFF, Carry];
  }

  def File : RegisterFile<-1, [Regs, Regs], [-1, Carry]> { let MaxMovesEliminatedPerCycle = -2; }
  def : RetireControlUnit<Carry, !sub(1, Carry)>;
}

foreach n = 10...43 in
  def Mode#n : HwMode<[]>;
def : ValueTypeByHwMode<[Mode41, Mode43], [i32, i64]>;
