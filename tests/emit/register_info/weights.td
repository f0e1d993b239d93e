// Registers of unequal size in one class, so that units are adopted and made
// heavier; artificial halves; and aliases, one of them on an implied register.
include "Prelude.td"
def Uneven : Target;

let Namespace = "Uneven" in {
  def lo : SubRegIndex<8>;
  def hi : SubRegIndex<8, 8>;
  def top : SubRegIndex<8, -1>;

  foreach n = 0...2 in
    def B#n : Register<"b">;
  def LONE : Register<"lone">;
  def HALF : Register<"half">;
  def GHOST : Register<"ghost"> { let isArtificial = true; }
  def MODE : Register<"mode">;

  let CoveredBySubRegs = true, SubRegIndices = [lo, hi] in {
    def W0 : Register<"w0"> { let SubRegs = [B0, B1]; }
    def W1 : Register<"w1"> { let SubRegs = [B1, B2]; let Aliases = [MODE]; }
    def W2 : Register<"w2"> { let SubRegs = [HALF, GHOST]; }
  }
  def TRIO : Register<"trio"> {
    let SubRegs = [B0, B1, B2];
    let SubRegIndices = [lo, hi, top];
    let CoveredBySubRegs = true;
  }
}

def Bytes : RegisterClass<"Uneven", [i8], 8, (add B0, B1, B2, HALF)>;
def Words : RegisterClass<"Uneven", [i16], 16, (add W0, W2, LONE)>;
def Trios : RegisterClass<"Uneven", [i32], 32, (add TRIO)>;
def Ghosts : RegisterClass<"Uneven", [i8], 8, (add GHOST)> { let isAllocatable = false; }
def CSR_Low : CalleeSavedRegs<(add B0, B1)> { let OtherPreserved = (add B2); }
