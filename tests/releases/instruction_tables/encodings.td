include "Finch.td"

def Narrow : HwMode<[]>;
def Wide : HwMode<[]>;

def RUNS : Op<(ins Regs:$up, Regs:$down, Regs:$level, scaled:$split, Regs:$unused)> {
  bits<2> up;
  bits<8> down;
  bits<2> level;
  bits<12> split;
  bits<16> Inst = {up, split{3...0}, split{9...8}, split{11...10}, 1, down{7...5}, level};
  let DisableEncoding = "$unused";
}

foreach number = [2, 10] in
  def SAME#number : Op<(ins Regs:$a)> { bits<64> a; bits<64> Inst = a; }

def Shared : InstructionEncoding { bits<4> a; bits<8> Inst = {a, 0b0011}; }
def MODAL : Op<(ins Regs:$a)> {
  let EncodingInfos = EncodingByHwMode<[Wide, Narrow], [Shared, Shared]>;
}

let isPseudo = true in
def UNENCODED : Op<(ins)>;

#ifdef LONG
def LONG : Op<(ins)> { bits<65> Inst = 1; }
#endif
