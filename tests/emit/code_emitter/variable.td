include "Tit.td"
def Tit : Target;

def V10 : Op<(ins)> { dag Inst = (descend 0b1010, 0b1); }
def V9 : Op<(ins)> { dag Inst = (ascend 0b1010, (descend 0b10, 0b00)); }
def EMPTY : Op<(ins)> { dag Inst = (ascend); }
def LONG : Op<(ins Banked:$r, pair:$p, (pair $x, $y):$q)> {
  dag Inst = (ascend (operand "$r", 4), (operand "$p", 60), (slice "$p.offset", 3, 9), 0b11,
                     (slice "$y", 7, 4, (decoder "unused"), (encoder "special")),
                     (operand "$x", 2), (ops 0b1));
  let PostEncoderMethod = "finish";
}

#ifdef MODES
def Short : InstructionEncoding { dag Inst = (descend 0b01, (operand "$r", 2)); }
def Long : InstructionEncoding { dag Inst = (descend 0b1001, (operand "$r", 4)); }
def BOTH : Op<(ins Regs:$r)> { let EncodingInfos = EncodingByHwMode<[Wide, Narrow], [Long, Short]>; }
def ONE : Op<(ins Regs:$r)> { let EncodingInfos = EncodingByHwMode<[Wide], [Long]>; }
#endif
