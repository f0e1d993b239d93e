// Heron's registers.
//
//   X0..X15   integers, as wide as the hardware mode; X0_X1 and so on are pairs
//   S0..S15   single precision
//   D0..D11   double precision; D0..D7 are two S registers each
//   Q0..Q5    vectors, two D registers each; D1_D2 and so on straddle two of them

def IsWide : Predicate<"Subtarget->isWide()">;
def Wide : HwMode<[IsWide]>;

def WordVT : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>;

class WordSizes<int words>
    : RegInfoByHwMode<[DefaultMode, Wide],
                      [RegInfo<!mul(words, 32), !mul(words, 32), 32>,
                       RegInfo<!mul(words, 64), !mul(words, 64), 64>]>;

class WordIndex<int word> : SubRegIndex<32, !mul(word, 32)> {
  let SubRegRanges =
      SubRegRangeByHwMode<[Wide], [SubRegRange<64, !mul(word, 64)>]>;
}

let Namespace = "Heron" in {
  def even : WordIndex<0>;
  def odd : WordIndex<1>;
  def single0 : SubRegIndex<32>;
  def single1 : SubRegIndex<32, 32>;
  def double0 : SubRegIndex<64>;
  def double1 : SubRegIndex<64, 64>;
  def double2 : SubRegIndex<64, 128>;

  // The last quarter of a Q register is left for the generator to name.
  let ComposedOf = [double1, single0] in
  def single2 : SubRegIndex<32, 64>;

  def AbiName : RegAltNameIndex;
}

// ---- Registers --------------------------------------------------------------

class HeronRegister<string prefix, int number> : Register<prefix # number> {
  let Namespace = "Heron";
  let HWEncoding = number;
}

class Joined<string prefix, int number, string part, list<SubRegIndex> indices>
    : HeronRegister<prefix, number> {
  let SubRegs = !foreach(half, [0, 1],
                         !cast<Register>(part # !add(number, number, half)));
  let SubRegIndices = indices;
  let CoveredBySubRegs = true;
}

foreach number = 0...15 in {
  def X#number : HeronRegister<"x", number> {
    // Debug information and unwind tables number the registers differently.
    let DwarfNumbers = [number, !add(number, 1)];
    // The upper eight need a longer encoding.
    let CostPerUse = [!ge(number, 8)];
    let isConstant = !eq(number, 0);
  }
  def S#number : HeronRegister<"s", number>;
}

foreach number = 0...11 in
  let DwarfNumbers = [!add(number, 32)] in
  if !lt(number, 8) then
    def D#number : Joined<"d", number, "S", [single0, single1]>;
  else
    def D#number : HeronRegister<"d", number>;

foreach number = 0...5 in
  def Q#number : Joined<"q", number, "D", [double0, double1]>,
                 DwarfRegAlias<!cast<Register>("D" # !mul(number, 2))>;

let Namespace = "Heron" in {
  def FLAGS : Register<"flags">;

  // Writing the control register also changes the flags.
  let Aliases = [FLAGS] in
  def CONTROL : Register<"control">;
}

// ---- Classes ----------------------------------------------------------------

class IntegerClass<dag members> : RegisterClass<"Heron", [WordVT], 32, members> {
  let RegInfos = WordSizes<1>;
}

def GPR : IntegerClass<(add (sequence "X%u", 1, 15), X0)> {
  let BaseClassOrder = 0;
  let AltOrders = [(rotl GPR, 7), (trunc GPR, 7)];
  let AltOrderSelect = [{ return MF.getSubtarget<HeronSubtarget>().orderOfGPRs(); }];
}
def ArgumentGPR : IntegerClass<(sequence "X%u", 1, 6)>;
def StackPointer : IntegerClass<(add X15)>;

def Pairs : RegisterTuples<[even, odd], [(decimate (sequence "X%u", 0, 15), 2),
                                         (decimate (sequence "X%u", 1, 15), 2)]>;
def GPRPair : RegisterClass<"Heron", [untyped], 32, (add Pairs)> {
  let RegInfos = WordSizes<2>;
  let AllocationPriority = 2;
  let CopyCost = 2;
}

let TSFlags = 1, BaseClassOrder = 1 in {
  def FPR32 : RegisterClass<"Heron", [f32], 32, (sequence "S%u", 0, 15)>;
  def FPR64 : RegisterClass<"Heron", [f64, v2i32], 64, (sequence "D%u", 0, 11)>;
  def VR : RegisterClass<"Heron", [v4i32, v4f32, v2f64], 128,
                         (sequence "Q%u", 0, 5)>;
}

def Straddles : RegisterTuples<[double0, double1],
                               [(decimate (shl FPR64, 1), 2),
                                (decimate (shl FPR64, 2), 2)]>;
def Triples : RegisterTuples<[double0, double1, double2],
                             [(add FPR64), (shl FPR64, 1), (shl FPR64, 2)]>;

def FPR64x2 : RegisterClass<"Heron", [v2f64], 64, (interleave VR, Straddles)>;
def FPR64x3 : RegisterClass<"Heron", [untyped], 64, (add Triples)> {
  let Size = 192;
}

def Status : RegisterClass<"Heron", [i32], 32, (add FLAGS, CONTROL)> {
  let isAllocatable = false;
}

def GeneralPurposeRegisters : RegisterCategory<[GPR]>;
def ArgumentRegisters : RegisterCategory<[ArgumentGPR, FPR32]>;
def FixedRegisters : RegisterCategory<[StackPointer, Status]>;

// ---- Calls ------------------------------------------------------------------

def CSR_Heron : CalleeSavedRegs<(add (sequence "X%u", 8, 14),
                                     (sequence "D%u", 6, 11))>;
def CSR_Interrupt : CalleeSavedRegs<(sub (add GPR, VR), X0, X15)> {
  let OtherPreserved = (add CONTROL);
}
