// Tuples numbered among the other registers, `PositionOrder`, and a tuple with
// the name of a declared register.
include "Prelude.td"
def Mingled : Target;

class X86Reg<int position> : Register<""> {
  let Namespace = "Mingled";
  let PositionOrder = position;
}

def even : SubRegIndex<16>;
def odd : SubRegIndex<16, 16>;

foreach n = [1, 2, 10, 11] in
  def K#n : X86Reg<0> { let DwarfNumbers = [!sub(n, 3), 5]; }
def K1_K2 : X86Reg<0>;
def A0 : X86Reg<1>, DwarfRegAlias<K10>;

def Pairs : RegisterTuples<[even, odd], [(add K10, K1), (add K11, K2)], ["p", "q"]>;
def Singles : RegisterClass<"Mingled", [i16], 16, (add K1, K2, K10, K11, A0)>;
def Doubles : RegisterClass<"Mingled", [i32], 32, (add Pairs)>;
