// What Wren selects beyond the patterns that its instructions carry.

// Constants.
def : Pat<(simm16:$value), (ADDI ZERO, simm16:$value)>;
def : Pat<(i32 imm:$value), (ORI (UPPER (UpperHalf $value)), (LowerHalf $value))>;

// Wren compares only for "less than".
def : Pat<(i32 (setcc GPR:$left, GPR:$right, SETULT)), (LESS $left, $right)>;
def : Pat<(i32 (setcc GPR:$left, GPR:$right, SETNE)), (LESS ZERO, (XOR $left, $right))>;
def : Pat<(i32 (setcc GPR:$left, GPR:$right, SETEQ)),
          (XORI (LESS ZERO, (XOR $left, $right)), 1)>;

def : Pat<(sub 0, GPR:$value), (SUB ZERO, $value)>;
def : Pat<(sext_inreg GPR:$value, i8), (SARI (SHLI $value, 24), 24)>;

let Predicates = [ForSize] in
def : Pat<(shl GPR:$value, (i32 1)), (ADD $value, $value)>;

// GlobalISel's versions of the C++ that the patterns call.
def GIAddress : GIComplexOperandMatcher<"selectAddress">, GIComplexPatternEquiv<Address>;
def GIUpperHalf : GICustomOperandRenderer<"renderUpperHalf">, GISDNodeXFormEquiv<UpperHalf>;
def GILowerHalf : GICustomOperandRenderer<"renderLowerHalf">, GISDNodeXFormEquiv<LowerHalf>;
