// Each kind of action.

include "Pipit.td"

// The root is mutated if its operands stay in place.
let Defs = [FLAGS], Uses = [R5] in
def FLAGGED : Op<(outs GPR:$d), (ins GPR:$a, GPR:$b)>;
def : Pat<(sub GPR:$a, GPR:$b), (FLAGGED GPR:$a, GPR:$b)>;
def : Pat<(sdiv GPR:$a, GPR:$b), (FLAGGED GPR:$b, GPR:$a)>;

// A plain copy, nested instructions, and results that nothing reads.
def SPLIT : Op<(outs GPR:$d, GPR:$e, FPR:$f), (ins GPR:$a)>;
def : Pat<(v4i32 (bitconvert (v2i64 VPR:$a))), (v4i32 VPR:$a)>;
def : Pat<(udiv GPR:$a, GPR:$b), (TWO (ONE GPR:$a), (TWO (CONST 1000), (SPLIT GPR:$b)))>;
def : Pat<(ctpop GPR:$a), (SPLIT (ONE GPR:$a))>;

// Fixed registers.
def IMPLIED : Op<(outs GPR:$d), (ins GPR:$a)> { let Uses = [R0, R1]; }
def : Pat<(select R0, GPR:$a, R1), (IMPLIED (ONE GPR:$a))>;
def : Pat<(rotl GPR:$a, (i32 1)), (TWO GPR:$a, R4)>;
def : Pat<(rotl GPR:$a, (i32 2)), (TWO GPR:$a, zero_reg)>;
def OrZero : RegisterOperand<GPR> { let GIZeroRegister = R0; }
def ZEROED : Op<(outs GPR:$d), (ins OrZero:$a)>;
def : Pat<(rotl OrZero:$a, (i32 3)), (ZEROED OrZero:$a)>;

// Constants and transforms.
def Halved : SDNodeXForm<timm, [{}]>;
def : GICustomOperandRenderer<"renderHalved">, GISDNodeXFormEquiv<Halved>;
def int_step : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrNoMem, ImmArg<0>]>;
def FCONST : Op<(outs FPR:$d), (ins Operand<f32>:$value)>;
def : Pat<(add GPR:$a, byte:$b), (WITH GPR:$a, (Negated imm:$b))>;
def : Pat<(int_step timm:$b), (CONST (Halved $b))>;
def : Pat<(f32 fpimm:$value), (FCONST fpimm:$value)>;
def : Pat<(i32 0), (CONST high)>;

// Operands with defaults.
def undef_tied_input;
class OptionalDefOperand<dag defaults> : OperandWithDefaultOps<i32, defaults>;
def Mode : OperandWithDefaultOps<i32, (ops (i32 14), (i32 zero_reg))>;
def Rounding : OperandWithDefaultOps<i32, (ops (i32 1))>;
def Junk : OperandWithDefaultOps<i32, (ops (i32 undef_tied_input))>;
def DEFAULTS : Op<(outs GPR:$d), (ins Mode:$m, Junk:$j, GPR:$a, Rounding:$r)>;
def Flags : OptionalDefOperand<(ops (i32 zero_reg))>;
def OPTIONAL : Op<(outs GPR:$d, Flags:$s), (ins GPR:$a)> {
  let Pattern = [(set GPR:$d, (rotr GPR:$a, (i32 3)))];
}
def : Pat<(rotr GPR:$a, (i32 1)), (DEFAULTS (ONE GPR:$a))>;
def : Pat<(rotr GPR:$a, (i32 2)), (DEFAULTS GPR:$a, 5)>;

// Sub-registers.
def : Pat<(i32 (trunc Pair:$a)), (EXTRACT_SUBREG Pair:$a, low)>;
def : Pat<(i32 (trunc (mul Pair:$a, Pair:$b))),
          (TWO (EXTRACT_SUBREG (WIDE Pair:$a, Pair:$b), high), (CONST 3))>;
def : Pat<(i64 (anyext GPR:$a)), (INSERT_SUBREG (i64 (IMPLICIT_DEF)), GPR:$a, low)>;
def : Pat<(i64 (zext GPR:$a)), (SUBREG_TO_REG (i64 0), (ONE GPR:$a), low)>;
def : Pat<(i64 (sext GPR:$a)), (REG_SEQUENCE Pair, GPR:$a, low, (WITH GPR:$a, 31), high)>;
def : Pat<(f32 (bitconvert GPR:$a)), (COPY_TO_REGCLASS GPR:$a, FPR)>;

// Whether this one loads follows from its first pattern.
def GUESSED : Op<(outs GPR:$d), (ins GPR:$address, i32imm:$step)>;
def : Pat<(i32 (load (add GPR:$a, byte:$b))), (GUESSED GPR:$a, byte:$b)>;

// A transform of a plain number is given the matched root, whose name is empty.
def : Pat<(rotr GPR:$a, (i32 4)), (WITH GPR:$a, (Negated (i32 4)))>;
