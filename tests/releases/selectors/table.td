// One use of each entry of the matcher table that 21.1 writes in its own way.

include "Finch.td"

def Triple : SDNode<"FinchISD::TRIPLE", SDTypeProfile<3, 1>>;
def Mark : SDNode<"FinchISD::MARK", SDTypeProfile<0, 1, [SDTCisVT<0, i32>]>>;
def nxv4i32 : ValueType<128>;
def Scalable : RegisterClass<"Finch", [nxv4i32], 128, (add V0)> { let Size = 128; }

// The classes are numbered past 127, and from there on are emitted as plain integers.
let Namespace = "Finch" in
foreach n = 100...229 in {
  def X#n : Register<"x" # n>;
  def Only#n : RegisterClass<"Finch", [i32], 32, (add !cast<Register>("X" # n))>;
}

def : Pat<(ctpop GPR:$a),
          (ANY $a, (i8 255), (i32 64), (i64 -9223372036854775808), (i1 1), R0, F0, (f32 zero_reg),
               (i32 low), (i32 Only200), (i32 Only229))>;
def : Pat<(sub GPR:$a, -65), (ONE $a)>;
def : Pat<(and GPR:$a, 0xFFF), (ONE $a)>;
def : Pat<(sext_inreg GPR:$a, i8), (ONE $a)>;
def : Pat<(i32 (bitconvert FPR:$a)), (ANY $a)>;
def : Pat<(i32 (bitconvert Scalable:$a)), (ANY $a)>;
def : Pat<(v4i32 (bitconvert (v2i64 VPR:$a))), (v4i32 VPR:$a)>;
def TRIPLE : Op<(outs GPR:$x, FPR:$y, Wide:$z), (ins GPR:$a),
                [(set GPR:$x, FPR:$y, Wide:$z, (Triple GPR:$a))]>;
def MARK : Op<(outs), (ins GPR:$a), [(Mark GPR:$a)]>;
let supportsDeactivationSymbol = true in
def COPY_WORD : Op<(outs), (ins GPR:$a, GPR:$b), [(store (i32 (load GPR:$a)), GPR:$b)]>;

// The trie merges a large enumerator with the integer of the same value.
def : Pat<(sdiv GPR:$a, 1), (ANY (i32 Only229), $a)>;
def : Pat<(sdiv GPR:$a, 1), (ANY (i32 132), (ONE $a))>;
