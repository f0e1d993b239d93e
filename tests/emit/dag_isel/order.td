// Which pattern is tried first, and what the trie may share without changing that.

include "Finch.td"

let usesCustomInserter = true in
def DEAR : Op<(outs GPR:$d), (ins GPR:$a, GPR:$b)>;
let CodeSize = 3 in
def LONG : Op<(outs GPR:$d), (ins GPR:$a, GPR:$b)>;

// Vectors, then the smaller source, the dearer result and the longer one all go later.
def : Pat<(sub v4i32:$a, (sub v4i32:$b, v4i32:$c)), (ANY $a, $b, $c)>;
def : Pat<(sub GPR:$a, GPR:$b), (DEAR $a, $b)>;
def : Pat<(sub GPR:$a, GPR:$b), (ONE (TWO $a, $b))>;
def : Pat<(sub GPR:$a, GPR:$b), (LONG $a, $b)>;
def Zulu : Pat<(sub GPR:$a, GPR:$b), (TWO $a, $b)>;
def Alpha : Pat<(sub GPR:$a, GPR:$b), (TWO $b, $a)>;
def Again : Pat<(sub GPR:$x, GPR:$y), (TWO $x, $y)>;
let AddedComplexity = -5 in
def : Pat<(sub GPR:$a, 1), (ONE $a)>;

// Commuted forms follow all written ones.
def : Pat<(add GPR:$a, (ctpop GPR:$b)), (TWO $a, $b)>;
def : Pat<(add (ctpop GPR:$a), 7), (ONE $a)>;
def : Pat<(add GPR:$a, (sub GPR:$b, GPR:$c)), (ANY $a, $b, $c)>;

// Conditions between the types keep these apart until the switch on the type joins them.
multiclass Shifts<Predicate condition> {
  let Predicates = [condition] in
  foreach type = [i32, i64, v4i32, v2i64] in {
    def : Pat<(shl type:$a, GPR:$n), (ANY $a, $n)>;
    def : Pat<(shl type:$a, (i32 imm:$n)), (ANY $a, imm:$n)>;
    def : Pat<(type (sdiv (ctpop type:$a), type:$b)), (ANY $a, $b)>;
  }
}
defm : Shifts<Fast>;
defm : Shifts<Small>;

// More conditions than there are short opcodes, of which the last is the most used.
foreach n = 0...9 in
  let Predicates = [Predicate<"level(" # !if(!eq(n, 9), 8, n) # ")">] in
  def : Pat<(udiv GPR:$a, (i32 n)), (ONE $a)>;
