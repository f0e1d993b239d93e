// Fixed-length encodings: each way to split them, and each way to place an operand.

include "Decoding.td"

#ifdef REVERSED
def Info : InstrInfo { let isLittleEndianEncoding = true; }
#else
def Info : InstrInfo;
#endif
def Odd : Target { let InstructionSet = Info; }

def Fast : SubtargetFeature<"fast">;
def Tiny : SubtargetFeature<"tiny">;
def Either : Predicate<"", (any_of Fast, (not Tiny))>;
def IsTiny : Predicate<"", (all_of Tiny)>;
def OnlyForSelection : Predicate<"true">;

def picky : Operand<i32>, DecodedBy<"decodePicky", false>;
def parted : Operand<i32, (ops Low:$base, picky:$offset)>;
def Wrapped : RegisterOperand<All>;

class Short<bits<4> major, dag results, dag arguments> : Op<results, arguments> {
  let Size = 2;
  bits<16> Inst;
  let Inst{15...12} = major;
}

def SCATTERED : Short<0, (outs Low:$d), (ins i32imm:$a)> {
  bits<2> d;
  bits<6> a;
  let a{0} = 1;
  let Inst{6...0} = {a{2...1}, d, a{5...3}};
  let Predicates = [Either, OnlyForSelection];
}
def TIED : Short<1, (outs Wrapped:$d), (ins Wrapped:$a)> {
  bits<3> d;
  bit a;
  let Inst{3...0} = {a, d};
  let Constraints = "$d = $a";
  let Predicates = [Either, IsTiny];
}
def PARTS : Short<2, (outs), (ins (parted $base, $offset):$address, Low:$zero, picky:$given)> {
  bits<2> base;
  bits<4> offset;
  bits<0> zero;
  bits<3> given = 5;
  let Inst{5...0} = {base, offset};
}
def PSEUDO : Short<2, (outs), (ins)> { let isPseudo = true; }
def PARSED : Short<2, (outs), (ins)> { let isAsmParserOnly = true; }

// Special cases are tried before the general one.
def GENERAL : Short<3, (outs), (ins)> { let DecoderMethod = "decodeGeneral"; }
foreach n = 1...2 in
  def SPECIAL#n : Short<3, (outs), (ins)> {
    let Inst{1...0} = n;
    let DecoderMethod = "decodeSpecial";
    let hasCompleteDecoder = false;
  }

// None of these three knows all of the bits that some of them know.
def THREE_A : Short<4, (outs), (ins)> { let Inst{1...0} = 0b01; }
def THREE_B : Short<4, (outs), (ins)> { let Inst{2...1} = 0b11; }
def THREE_C : Short<4, (outs), (ins)>;

#ifndef REVERSED
def SOFT : Short<5, (outs), (ins)> {
  let Inst{3...0} = 0b0110;
  bits<16> SoftFail = 3;
}
def PADDED : Op<(outs), (ins)> {
  let Size = 1;
  bits<16> Inst = 0x7f;
}
#endif

// More bits in a row than a word has.
foreach n = 1...2 in
  def WIDE#n : Op<(outs), (ins)> {
    let Size = 12;
    let DecoderNamespace = "Wide" # !mul(n, 5);
    bits<96> Inst = -1;
    let Inst{71...64} = n;
  }

def : AdditionalEncoding<GENERAL> {
  let Size = 2;
  bits<16> Inst = 0xf00f;
}
