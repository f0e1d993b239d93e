// A small target. The test puts the classes of Assembly.td before it, and a `Target` after it.

def R2 : Register<"r2", ["link"]>;
def R0 : Register<"r0", [" zero ", ""]>;
def R1 : Register<"r1">;
def R3 : Register<"r3">;
def Flags : Register<"flags">;

def Any : RegisterClass<(add R0, R1, R2, R3)>;
def Low : RegisterClass<(add R0, R1, R2), 64> { let DiagnosticString = "wants r0 to r2"; }
def High : RegisterClass<(add R1, R2, R3), 128>;

def Small : AsmOperandClass<"Small", [AnyImmediate]> { let DiagnosticType = "TooLarge"; }
def small : Parsed<Small>;
def number : Parsed;
def address : Parsed<AnyImmediate, (ops Any:$base, small:$offset)>;

def Fast : SubtargetFeature<"fast">;
def HasFast : Feature<(all_of Fast)>;

def ADD : Op<"add $d, $a, $b", (outs Any:$d), (ins Any:$a, Any:$b)> {
  bits<8> Inst = 1;
  let TwoOperandAliasConstraint = "$a = $d";
}
def ADDI : Op<"add $d, $n", (outs Low:$d), (ins Low:$a, small:$n)> {
  let Constraints = "$a = $d";
}
def LOAD : Op<"{ld|load} $d, [$at]", (outs High:$d), (ins address:$at)>;
def NOP : Op<"nop"> { let isCommutable = false; let Pattern = []; }

def Plain : AsmParserVariant<0, "plain">;
