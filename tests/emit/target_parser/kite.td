// Features and processors for all three backends.

include "processor_classes.td"

def Kite : Target;
def Wide : Feature<"64bit">;
def Loose : Feature<"unaligned-vector-mem">;

// Enough values for llvm-tblgen's hash table to grow.
foreach number = 0...13 in
  def Family#number : Setting<"ARMProcFamily", "Kind" # number>;
def SameFamily : Setting<"ARMProcFamily", "Kind3">;
def Old : Setting<"ARMArch", "V4">;

def Base : RISCVExtension<"i", 2, 1>, RISCVExtensionBitmask<0, 8>;
def Atomic : RISCVExtension<"a", 2, 0>, RISCVExtensionBitmask<1, 0>;
def Multiply : RISCVExtension<"m", 2, 0, [Base, Wide]>, RISCVExtensionBitmask<0, 2>;
def Zb : RISCVExtension<"zba", 1, 0>;
def Zi : RISCVExtension<"experimental-zinc", 0, 7, [Zb]>;
def Super : RISCVExtension<"sail", 1, -1>;
def Vendor : RISCVExtension<"xkite", 3, 0>;
def Plain : RISCVProfile<"plain", [Wide, Vendor, Super, Zb, Zi, Atomic, Multiply, Base]>;
def Next : RISCVProfile<"experimental-next", [Wide, Base]>;
def Small : RISCVProcessorModel<"small", [Wide, Multiply, Base, Loose], "", [0x123, -1, 7]>;
def Fixed : RISCVProcessorModel<"fixed", [], "rv32e">;
def Tuned : RISCVTuneProcessorModel<"tuned">;

def Float : Extension<"float", [], "fp">, ExtensionWithMArch;
def Vector : Extension<"vector", [Float, Loose], "vec", "simd">, ExtensionWithMArch;
def Hidden : Extension<"hidden">;
def : FMVExtension<"fp", "fp">;
def : FMVExtension<"hidden", "hidden">;
def : FMVExtension<"alone", "">;

#ifdef WITH_ARCHITECTURES
def HasV8_0aOps : Architecture64<8, 0, "a", [Float], [Float]>;
def Later : Architecture64<9, 2, "r", [HasV8_0aOps, Vector], [Vector, Float]>;
def : ProcessorModel<"generic", [Float]>;
def : ProcessorModel<"apple-latest", []>;
def : ProcessorModel<"big", [Vector, Later, Loose, Hidden]>;
def : ProcessorAlias<"large", "big">;
#endif
