include "Prelude.td"
include "Encodings.td"

def Second : AsmWriter {
  let AsmWriterClassName = "OtherPrinter";
  let Variant = 1;
  let PassSubtarget = 0;
}
def Tit : Target { let AssemblyWriters = [DefaultAsmWriter, Second]; }

def Abi : RegAltNameIndex { let FallbackRegAltNameIndex = NoRegAltName; }
def Old : RegAltNameIndex;
def first : SubRegIndex<32>;
def second : SubRegIndex<32, 32>;
let Namespace = "Tit" in {
  def R0 : Register<"r0"> { let RegAltNameIndices = [Old, Abi]; let AltNames = ["a", "zero"]; }
  def R1 : Register<"xr0">;
  def R2 : Register<"">;
}
def Regs : RegisterClass<"Tit", [i32], 32, (add R0, R1, R2)>;
def Low : RegisterClass<"Tit", [i32], 32, (add R0, R1)>;
def Named : RegisterTuples<[first, second], [(add R0), (add R1)], ["r0:1"]>;
def Unnamed : RegisterTuples<[first, second], [(add R1), (add R2)]>;
def Small : HwMode<[]>;
def ByMode : RegClassByHwMode<[DefaultMode, Small], [Regs, Low]>;

let PrintMethod = "printTarget", OperandType = "OPERAND_PCREL" in
def target : Operand<i32>;
let PrintMethod = "printBanked" in
def Banked : RegisterOperand<Regs>;
let MCOperandPredicate = [{ return MCOp.isImm(); }] in
def checked : Operand<i32>;
def pair : Operand<i32, (ops Regs, i32imm)>;

class Op<string syntax, dag arguments = (ins)> : Instruction {
  let Namespace = "Tit";
  let AsmString = syntax;
  let InOperandList = arguments;
}

def VARIANTS : Op<"mov{l}{|q}\t{$a, ${b:far}|$b, $a} {x|y|z}", (ins Regs:$a, target:$b)>;
def ESCAPES : Op<"$$a\\t\\{\"\\\\n $a\\|\\}$$\n\\n${:comment}'", (ins Banked:$a)>;
def NOTHING : Op<"{|only second}">;
def BARE : Op<"$a$b", (ins pair:$a, checked:$b)>;
def TIED : Op<"tied $d, $b, $c", (ins Regs:$a, i32imm:$b, checked:$c)> {
  let OutOperandList = (outs Regs:$d);
  let Constraints = "$a = $d";
}
def MODAL : Op<"modal $a", (ins ByMode:$a)>;

def F : SubtargetFeature<"f">;
def G : SubtargetFeature<"g">;
def Both : Predicate<"", (all_of G, (not F))>;
def Either : Predicate<"", (any_of (not F), G)>;
def Nested : Predicate<"", (any_of F, (all_of G, (not F)))>;
def Unchecked : Predicate<"true">;

def : InstAlias<"{near|far} ${b}x", (VARIANTS zero_reg, target:$b)>;
def : InstAlias<"bank \\{$a\\}", (VARIANTS Banked:$a, 0b11), 2>;
def : InstAlias<"too many words here", (VARIANTS R0, 1)>;
def : InstAlias<"one", (VARIANTS R1, 7)>;
def : InstAlias<"same as", (VARIANTS R1, 7), 5>;
def : InstAlias<"t $d, $c", (TIED Low:$d, i32imm:$b, checked:$c)> {
  let Predicates = [Both, Unchecked, Either, Nested];
}
def : InstAlias<"$p", (BARE pair:$p, -5)>;
def : InstAlias<"$r", (BARE (pair Low:$r, 4), checked:$c)>;
def : InstAlias<"m $a", (MODAL ByMode:$a)>;
