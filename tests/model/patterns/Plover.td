// A target with registers and instructions, to which each scenario adds its patterns.
include "Prelude.td"

def Plover : Target;

def Wide : HwMode<[Predicate<"Subtarget->isWide()">]>;
def Word : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>;
def HasA : Predicate<"Subtarget->hasA()">;
def HasB : Predicate<"Subtarget->hasB()">;

let Namespace = "Plover" in {
  def low : SubRegIndex<32>;
  foreach name = ["B0", "R0", "R1", "W0", "F0", "V0", "FLAGS"] in
    def "" # name : Register<name>;
  def D0 : Register<"d0"> { let SubRegs = [R0]; let SubRegIndices = [low]; }
}
def B : RegisterClass<"Plover", [i8], 8, (add B0)>;
def R : RegisterClass<"Plover", [i32], 32, (add R0, R1)>;
def D : RegisterClass<"Plover", [i64], 64, (add D0)>;
def F : RegisterClass<"Plover", [f32], 32, (add F0)>;
def V : RegisterClass<"Plover", [v4i32, v2i64, v4f32], 128, (add V0)>;
def CC : RegisterClass<"Plover", [i32], 32, (add FLAGS)>;
def W : RegisterClass<"Plover", [Word], 32, (add W0)> { let Size = 32; }

class Inst<dag outputs, dag inputs, list<dag> pattern = []> : Instruction {
  let Namespace = "Plover";
  let OutOperandList = outputs;
  let InOperandList = inputs;
  let Pattern = pattern;
}
def ONE : Inst<(outs R:$d), (ins R:$a)>;
def TWO : Inst<(outs R:$d), (ins R:$a, R:$b)>;
def THREE : Inst<(outs R:$d), (ins R:$a, R:$b, R:$c)>;
def IMM : Inst<(outs R:$d), (ins R:$a, i32imm:$b)>;
def VEC : Inst<(outs V:$d), (ins V:$a)>;
def WORD : Inst<(outs W:$d), (ins W:$a)>;
