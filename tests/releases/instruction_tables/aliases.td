include "Finch.td"

def LOAD : Op<(ins Regs:$r, pair:$p), "load $r, $p">;
def OWN : Op<(ins parsed:$p, status:$s), "own $p, $s">;
def MOVE : Op<(ins Regs:$r, scaled:$n), "move $r, $n">;

def : InstAlias<"whole ${p.base}, ${p.offset}", (LOAD R0, pair:$p)>;
def : InstAlias<"parts $r, $b", (LOAD Banked:$r, Low:$b, 0b101)>;
def : InstAlias<"parsed $p", (OWN parsed:$p, R1)>;
def : InstAlias<"plain $n", (OWN R2, scaled:$n, zero_reg)>;
def : InstAlias<"retyped $n", (MOVE Low, i32imm:$n)>;
