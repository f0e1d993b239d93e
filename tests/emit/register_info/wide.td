// Numbers that do not fit the C++ types in which llvm-tblgen holds them.
include "Prelude.td"
def Wide : Target;
def Other : HwMode<[]>;
defvar Carry = 0x100000000;

def lo : SubRegIndex<0x1FF00, 0x10000>;
def mid : SubRegIndex<0xFF, -256>;
def hi : SubRegIndex<-2, 0xFFFF> {
  let SubRegRanges = SubRegRangeByHwMode<[Other], [SubRegRange<0x10008, -3>]>;
}
def all : SubRegIndex<1>;

def A : Register<"a"> { let DwarfNumbers = [0xFFFFFFFF, Carry]; let CostPerUse = [-1, 256]; }
def B : Register<"b"> { let DwarfNumbers = [-2, 0x80000000]; let CostPerUse = [Carry]; }
def C : Register<"c"> { let PositionOrder = !sub(0, Carry); }
def D : Register<"d"> { let PositionOrder = Carry; }
let CoveredBySubRegs = true in {
  def ABC : Register<"abc"> { let SubRegs = [A, B, C]; let SubRegIndices = [lo, mid, hi]; }
  def ABCD : Register<"abcd"> {
    let SubRegs = [A, B, C, D];
    let SubRegIndices = [lo, mid, hi, all];
  }
}

def First : RegisterClass<"Wide", [i8], -8, (add A, B)> {
  let Size = Carry;
  let CopyCost = 0xFFFFFFFF;
  let AllocationPriority = !add(Carry, 3);
  let BaseClassOrder = 0x80000000;
  let Weight = -1;
}
def Second : RegisterClass<"Wide", [i8], !add(Carry, 8), (add B, C)> {
  let Size = -1;
  let CopyCost = !add(Carry, 7);
  let AllocationPriority = !sub(0, Carry);
  let BaseClassOrder = 1;
  let Weight = Carry;
}
def Third : RegisterClass<"Wide", [i8], 8, (add D)> {
  let RegInfos = RegInfoByHwMode<[DefaultMode, Other], [RegInfo<-1, Carry, -2>,
                                                        RegInfo<Carry, -3, 0x80000000>]>;
  let CopyCost = -300;
}
