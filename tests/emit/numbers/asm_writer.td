// Variants, priorities and constants of aliases that do not fit in 32 bits.

include "Prelude.td"
include "Encodings.td"

def Wrapped : AsmWriter {
  let Variant = 0x100000001;
  let PassSubtarget = 0x100000000;
}
def Tit : Target { let AssemblyWriters = [Wrapped]; }
def R0 : Register<"r0">;
def Regs : RegisterClass<"Tit", [i32], 32, (add R0)>;

def SET : Instruction {
  let Namespace = "Tit";
  let InOperandList = (ins i32imm:$n);
  let AsmString = "{first|second} $n";
}

def : InstAlias<"{a|lowest}", (SET 1), 0x100000001>;
def : InstAlias<"middle", (SET 2), 2>;
def : InstAlias<"highest", (SET -2147483648), -4294967293>;
def : InstAlias<"zero", (SET 4), 0x100000000>;
def : InstAlias<"negative", (SET 5), 0x80000000>;
def : InstAlias<"bits", (SET 0b110)>;
