include "Tit.td"
def Tit : Target;

def Low : InstructionEncoding { bits<4> a; bits<16> Inst = {0b100000000000, a}; }
def Other : InstructionEncoding { bits<4> a; bits<16> Inst = {0b010000000000, a}; }
def High : InstructionEncoding { bits<4> a; bits<8> Inst = {a, 0b0011}; }

def EVERY : Op<(ins Regs:$a)> {
  let EncodingInfos = EncodingByHwMode<[Wide, DefaultMode, Narrow], [Low, Other, High]>;
}
def SOME : Op<(ins scaled:$a)> {
  let EncodingInfos = EncodingByHwMode<[Wide], [High]>;
  let PostEncoderMethod = "finish";
}
def PLAIN : Op<(ins scaled:$a)> {
#ifdef LONG
  bits<70> a;
  bits<130> Inst;
  let Inst{129} = 1;
  let Inst{71...2} = a;
#else
  bits<8> a;
  bits<8> Inst = a;
#endif
}
