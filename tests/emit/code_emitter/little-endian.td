include "Tit.td"
def Reversed : InstrInfo { let isLittleEndianEncoding = true; }
def Tit : Target { let InstructionSet = Reversed; }

def FORWARD : Op<(ins Regs:$a)> { bits<4> a; bits<16> Inst = {0b110100000001, a}; }
def BACKWARD : Op<(ins Regs:$a)> { bits<4> a; bits<8> Inst = {a{0...3}, 0b0001}; }
