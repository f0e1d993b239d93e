// Numbers that do not fit the C++ type in which llvm-tblgen holds or prints them.

include "Pipit.td"

// An alignment has to be positive in 64 bits. It is compared in 32 bits, and printed in 8.
foreach least = [16, 0x100000010, 272, 256, 0x80000000, 0x100000000] in {
  def aligned#least : LoadFrag<load> { let MinAlignment = least; }
  def : Pat<(i32 (!cast<PatFrag>("aligned" # least) GPR:$a)), (LOAD GPR:$a)>;
}
class Placed : PatFrag<(ops node:$a), (ctpop node:$a)> { let IsLoad = true; }
def near : Placed { let MinAlignment = 16; }
def near_again : Placed { let MinAlignment = 0x100000010; }
def not_near : Placed { let MinAlignment = 272; }

// An address space of an access has 32 bits.
def far : Placed { let AddressSpaces = [-1, 3]; }
def far_again : Placed { let AddressSpaces = [0xFFFFFFFF, 0x100000003]; }
foreach access = [near, near_again, not_near, far, far_again] in
  def : Pat<(i32 (access GPR:$a)), (LOAD GPR:$a)>;

// That of a pointer type has 24, and 32 bits that are all set mean that it is no pointer.
class PtrValueType<int space> : ValueType<32, "i32"> { int AddrSpace = space; }
foreach space = [5, 0x1000005, 0x100000006, -2, -1, 0xFFFFFFFF, 0x1FFFFFFFF] in {
  defvar pointer = PtrValueType<space>;
  def : Pat<(pointer (rotr pointer:$a, GPR:$b)), (TWO $a, GPR:$b)>;
}

// A complexity is a signed 32-bit sum.
foreach added = [0, 0x100000001, 0x7FFFFFFF, 0x7FFFFFF0, -2147483649, -1, 0x80000000] in
  let AddedComplexity = added in
  def : Pat<(sub GPR:$a, GPR:$b), (TWO GPR:$a, GPR:$b)>;

// Constants keep all 64 bits.
def LONG : Op<(outs Pair:$d), (ins Operand<i64>:$value)>;
foreach number = [-128, 255, 0x100000000, 0x7FFFFFFFFFFFFFFF, 0x8000000000000000] in {
  def : Pat<(i64 number), (LONG number)>;
  def : Pat<(udiv Pair:$a, number), (WIDE Pair:$a, (LONG number))>;
}
