// Wren's registers. None of them overlap.

class WrenRegister<string spelling, int number> : Register<spelling> {
  let Namespace = "Wren";
  let HWEncoding = number;
  let DwarfNumbers = [number];
}

let isConstant = true in
def ZERO : WrenRegister<"zero", 0>;

foreach number = 1...13 in
  def R#number : WrenRegister<"r" # number, number>;

def SP : WrenRegister<"sp", 14>;
def LR : WrenRegister<"lr", 15>;
def FLAGS : WrenRegister<"flags", 16>;

def GPR : RegisterClass<"Wren", [i32], 32,
                        (add (sequence "R%u", 1, 13), LR, SP, ZERO)>;

// What a three-bit field of a short instruction can name.
def LowGPR : RegisterClass<"Wren", [i32], 32, (add ZERO, (trunc GPR, 7))>;

// Not restored by an epilogue, so they can hold the target of a tail call.
def TailGPR : RegisterClass<"Wren", [i32], 32, (sequence "R%u", 1, 8)>;

def Status : RegisterClass<"Wren", [i32], 32, (add FLAGS)> {
  let isAllocatable = false;
  let CopyCost = -1;
}

def CSR_Wren : CalleeSavedRegs<(add LR, (sequence "R%u", 13, 9))>;
