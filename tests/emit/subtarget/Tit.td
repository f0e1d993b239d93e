// A target with a few instructions and two models, which the cases fill in.

include "Prelude.td"

def Tit : Target;
def R0 : Register<"r0"> { let Namespace = "Tit"; }
def Regs : RegisterClass<"Tit", [i32], 32, (add R0)>;

class Op<list<SchedReadWrite> operands, InstrItinClass itinerary = NoItinerary> : Instruction {
  let Namespace = "Tit";
  let SchedRW = operands;
  let Itinerary = itinerary;
}

def Big : SchedMachineModel;
def Small : SchedMachineModel;
def BigCore : Processor<"big", Big>;
def SmallCore : Processor<"small", Small>;
