// Itineraries in a model and on a processor, and their mapping to writes.

include "Tit.td"

def Quick : InstrItinClass;
def Long : InstrItinClass;
def Unused : InstrItinClass;
def Front : FuncUnit;
def Back : FuncUnit;
def Shortcut : Bypass;
def RFirst : SchedRead;

def QUICK : Op<?, Quick>;
def QUICK_TOO : Op<[RFirst], Quick>;
def LONG : Op<?, Long>;

def Pipeline : ProcessorItineraries<[Front, Back], [Shortcut], [
  InstrItinData<Quick, [InstrStage<1, [Front, Back]>], [2, 1, 1], [Shortcut, NoBypass]>,
  InstrItinData<Long, [InstrStage<1, [Front], 0>, InstrStage<6, [Back]>], [7]>,
  InstrItinData<Unused, [InstrStage<9, [Back]>]>,
]>;
def Bare : ProcessorItineraries<[Front], [], [InstrItinData<Long, []>]>;

let Itineraries = Pipeline in {
  def Staged : SchedMachineModel;
  def Mapped : SchedMachineModel;
}
def : Processor<"staged", Staged>;
def : Processor<"mapped", Mapped>;
let ProcItin = Bare in
def : Processor<"bare", NoSchedModel>;

let SchedModel = Mapped in {
  def WQuick : SchedWriteRes<[], 2>;
  def RSecond : SchedReadAdvance<2>;
  def : ReadAdvance<RFirst, 1>;
  def : ItinRW<[WQuick, RSecond], [Quick]>;
  def Depends : SchedWriteVariant<[SchedVar<SchedPredicate<"isShort(*MI)">, [WQuick]>,
                                   SchedVar<Otherwise, [WQuick, WQuick]>]>;
  def : ItinRW<[Depends], [Long]>;
}
