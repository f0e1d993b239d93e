// What differs in 21.1's register and subtarget files: costs beyond a byte, a class that takes its
// size from a mode's type, a mode listed twice, and both kinds of predicate.

include "Prelude.td"

def Owl : Target;
def Wide : SubtargetFeature<"wide">;
def WideMode : HwMode<[Predicate<"isWide()">]> { let Features = "+wide"; }
def Word : ValueTypeByHwMode<[DefaultMode, WideMode, WideMode], [i32, i64, i16]>;

let Namespace = "Owl" in {
  def A : Register<"a">;
  def B : Register<"b">;
}
def Words : RegisterClass<"Owl", [Word], 32, (add A, B)> { let CopyCost = -1; }
def First : RegisterClass<"Owl", [i32], 32, (add A)> { let CopyCost = 300; }
def Either : RegClassByHwMode<[WideMode], [First]>;

def Plain : SchedWrite;
def Pick : SchedWriteVariant<[SchedVar<MCSchedPredicate<CheckIsImmOperand<0>>, [Plain]>,
                              SchedVar<SchedPredicate<[{isOdd(*MI)}]>, [Plain, Plain]>]>;
def HOOT : Instruction {
  let Namespace = "Owl";
  let SchedRW = [Pick];
}

def Model : SchedMachineModel;
let SchedModel = Model in
def : WriteRes<Plain, []>;
def Barn : Processor<"barn", Model>;
