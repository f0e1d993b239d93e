// The form that goes with the name WebAssembly.

include "Decoding.td"

def WebAssembly : Target;
def depth : Operand<i32> { let OperandNamespace = "Odd"; let OperandType = "OPERAND_DEPTH"; }

class Stacked<int encoding, string syntax, dag arguments = (ins)> : Op<(outs), arguments> {
  bits<32> Inst = encoding;
  let AsmString = syntax;
  bit StackBased = true;
  bit IsCanonical = false;
}

def BOTH : Stacked<0x01, "both", (ins depth:$a, Low:$b)>;
def BOTH_IN_REGISTERS : Stacked<0x01, "b"> { let StackBased = false; }
def LATTER : Stacked<0x02, "latter", (ins Low:$b)>;
def LONG_NAME : Stacked<0x03, "long name">;
def SHORT_NAME : Stacked<0x03, "short">;
def PLAIN_A : Stacked<0xfc10, "a">;
def PLAIN_B : Stacked<0xfc10, "canonical", (ins Low:$a, depth:$b)> { let IsCanonical = true; }
def PLAIN_C : Stacked<0xfc10, "c">;
def BEYOND_THE_TABLE : Stacked<0xfd0100, "beyond">;
def UNENCODED : Stacked<-1, "none">;
