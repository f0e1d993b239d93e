// Groups, super resources, sequences, aliases, forwarding and the extra information.

include "Tit.td"

foreach name = ["WAdd", "WMul", "WLoad", "WNone", "WOdd"] in
  def "" # name : SchedWrite;
def RLate : SchedRead;
def RBad : SchedRead;
def WTwice : WriteSequence<[WAdd, WMul], 2>;

def AAA : Op<[WAdd]>;
def AAB : Op<[WAdd, WAdd]>;
def AAC : Op<[WAdd, RLate, WAdd]>;
def CHAIN : Op<[WTwice, ReadDefault, RLate]>;
def LOAD : Op<[WLoad, WOdd]>;
def NONE : Op<[WNone]>;
def NONE_THEN_ADD : Op<[WNone, WAdd]>;
def READS : Op<[RLate]>;
def UNREAD : Op<[WAdd, RBad]>;
def OWN1 : Op<?>;
def OWN2 : Op<?>;

let SchedModel = Big in {
  def P2 : ProcResource<2>;
  def P10 : ProcResource<1>;
  def P11 : ProcResource<1> { let BufferSize = 8; }
  def PPair : ProcResGroup<[P2, P10]>;
  def PAll : ProcResGroup<[P2, P10, P11]> { let BufferSize = 30; }
  def PDivider : ProcResource<1> { let Super = P10; }

  def : WriteRes<WAdd, [PPair]>;
  def : WriteRes<WMul, [PDivider, P2], 5> { let ReleaseAtCycles = [4, 1]; let NumMicroOps = 2; }
  def : WriteRes<WLoad, [P11], 130> {
    let AcquireAtCycles = [1];
    let ReleaseAtCycles = [3];
    let SingleIssue = true;
  }
  def : WriteRes<WOdd, [], -1> { let RetireOOO = true; }
  def : WriteRes<WNone, []> { let Unsupported = true; }
  def : ReadAdvance<RLate, 2, [WMul, WLoad]> { let CycleTunables = [-3]; }
  def : ReadAdvance<RBad, 0> { let Unsupported = true; }

  def Plain : RegisterFile<16>;
  def Renamed : RegisterFile<64, [Regs, Regs], [2]> { let AllowMoveElimination = [true]; }
  def : RetireControlUnit<100, -1>;
  def : LoadQueue<P11>;
}

let SchedModel = Small in {
  def Only : ProcResource<1>;
  def Slow : SchedWriteRes<[Only], 9> { let BeginGroup = true; }
  foreach write = [WAdd, WLoad, WNone, WOdd] in
    def : SchedAlias<write, Slow>;
  def : SchedAlias<WMul, WriteSequence<[WAdd, WLoad]>>;
  def Early : SchedReadAdvance<-1>;
  def : SchedAlias<RLate, Early>;
  def : ReadAdvance<RBad, 1>;
  def : InstRW<[Slow], (instregex "OWN")>;
}

def Unnamed : SchedMachineModel;
def : Processor<"unnamed", Unnamed>;
let SchedModel = Unnamed in {
  def : InstRW<[WAdd], (instrs OWN2)>;
  foreach write = [WAdd, WMul, WLoad, WNone, WOdd] in
    def : WriteRes<write, [], 40>;
  def : ReadAdvance<RLate, 0>;
  def : ReadAdvance<RBad, 0>;
}
