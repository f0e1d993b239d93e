// Each rule has one fault. Where that is in a fragment, the rule is in the `foreach` at the end.

include "Combiners.td"

defvar flip = (match (G_FLIP $d, $x));
defvar copy = (apply (COPY $d, $x));
defvar cxx = (apply "go();");

class Matching<dag patterns> : Rule<patterns, cxx>;
class Applying<dag patterns> : Rule<flip, patterns>;
class Declaring<dag declarations> : GICombineRule<declarations, flip, copy>;
def odd_kind : GIDefKind;
def fine : GICombinePatFrag<(outs root:$r), (ins $a, gi_imm:$k), [
  (pattern (G_MIX $r, i32:$a, $k)), (pattern (G_ADD $r, $k, $a))]>;
def mere_code : GICombinePatFrag<(outs), (ins $a), [(pattern "return ${a};")]>;

// ---- The rule as a whole
def : Declaring<(ins root:$d)>;
def : Declaring<(defs root:$d, root:$e)>;
def : Declaring<(defs odd_kind:$d)>;
def : Declaring<(defs 1:$d)>;
def : Declaring<(defs root:$x)>;
def : Declaring<(defs root:$nowhere)>;
def : Declaring<(defs root:$d, GIDefMatchData<"int">:$n)>;
def : Rule<copy, flip>;
def : Rule<(combine "go();")>;

// ---- Operands
def : Matching<(match)>;
def : Matching<(match 1)>;
def : Matching<(match (G_FLIP $d))>;
def : Matching<(match (G_JOIN $d))>;
def : Matching<(match (G_FLIP $d, "text":$x))>;
def : Matching<(match (G_FLIP $d, i32))>;
def : Matching<(match (G_FLIP $d, Wraps:$x))>;
def : Matching<(match (G_FLIP (i32 0), $x))>;
def : Matching<(match (G_FLIP $d, (i32 $x)))>;
def : Matching<(match (G_FLIP $d, GITypeOf<"d">:$x))>;
def : Matching<(match (G_FLIP $d, GITypeOf<"$d">:$x))>;
def : Matching<(match (G_MIX $d, i32:$x, i64:$x))>;
def : Matching<(match (G_JOIN $d, GIVariadic<0>:$x))>;
def : Matching<(match (G_JOIN $d, GIVariadic<3, 3>:$x))>;
def : Matching<(match (G_JOIN $d, GIVariadic<>:$x, $y))>;
def : Matching<(match (G_FLIP $d, GIVariadic<>:$x))>;
def : Matching<(match (G_JOIN $d, $t, GIVariadic<>:$x), (G_HEAP $t, $x))>;
def : Matching<(match (G_FLIP $d, $x, (MIFlags i32)))>;
def : Matching<(match (G_FLIP $d, $x, (MIFlags (not 1))))>;
def : Matching<(match (G_FLIP $d, $x, (MIFlags Fast), (MIFlags Fast)))>;
def : Matching<(match (G_FLIP $d, $x, (MIFlags $d)))>;
def : Matching<(match (fine $d, $x, 1, (MIFlags Fast)))>;

// ---- Matching
def : Matching<(match (G_FLIP $d, $x):$a, (COPY $x, $y):$a)>;
def : Matching<(match (G_FLIP $d, $x), (COPY $d, $y))>;
def : Matching<(match (G_FLIP $d, $x), (COPY $u, $y))>;
def : Matching<(match (G_MIX $d, $x, $x), (COPY $x, $y))>;
def : Matching<(match (G_FLIP $d, 1:$x), (COPY $x, $y))>;
def : Matching<(match (GIEraseRoot))>;
def : Matching<(match "return true;":$d)>;
def : Matching<(match (G_FLIP $d, $x), "$ ${y} ${x")>;
def : Matching<(match (wip_match_opcode i32):$d)>;
def : Matching<(match (wip_match_opcode COPY):$d, (wip_match_opcode COPY))>;
def : Matching<(match (G_FLIP $d, $x), (wip_match_opcode COPY))>;
def : Matching<(match (fine $d, 1, 1))>;
def : Matching<(match (fine $d, $x, $y))>;
def : Matching<(match (fine $d, $x, 1:$y))>;
def : Matching<(match (fine $d, i64:$x, 1))>;
def : Matching<(match (mere_code $x):$d)>;
def : Matching<(match (G_FLIP $d, $x), (mere_code $y))>;
let MaxPermutations = 1 in
def : Matching<(match (fine $d, $x, 1))>;

// ---- Applying
def : Applying<(apply (wip_match_opcode COPY))>;
def : Applying<(apply (fine $d, $x, 1))>;
def : Applying<(apply (COPY $d, $x), "go();")>;
def : Applying<(apply (COPY $e, $x))>;
def : Applying<(apply (COPY $d, $t), (COPY i32:$t, $x):$d)>;
def : Applying<(apply (COPY $d, $x), (COPY i32:$t, $x))>;
def : Applying<(apply (COPY $d, $y))>;
def : Applying<(apply (COPY $d, $t), (COPY $t, $x))>;
def : Applying<(apply (COPY $d, $x), (COPY $x, 1))>;
def : Applying<(apply (COPY $d, 1:$n))>;
def : Applying<(apply (G_CONSTANT $d, 1))>;
def : Applying<(apply (COPY $d, (GITypeOf<"$y"> 1)))>;
def : Applying<(apply (COPY $d, $x, (MIFlags $y)))>;
def : Applying<(apply (GIEraseRoot))>;
def : Applying<(apply (GIEraseRoot), (COPY $d, $x))>;
def : Applying<(apply (GIReplaceReg $d, 1))>;
def : Applying<(apply (COPY $d, $x), (GIReplaceReg $y, $x))>;
def : Rule<(match (G_SINK $x):$d), (apply (G_SINK $x))>;
def : Rule<(match (G_SINK $x):$d), (apply (G_SINK $x), "go();":$d)>;
def : Rule<(match (wip_match_opcode COPY):$d), (apply (G_SINK 1))>;
def : Rule<(match (fine $d, $x, 1)), (apply (GIEraseRoot))>;
def : Rule<(match (fine $d, $x, 1):$f), (apply (COPY $d, $x, (MIFlags $f)))>;
def : Rule<(match (G_FLIP $d, $t), (COPY $t, $x)), (apply (COPY $d, $t), (COPY $t, $x))>;
def : Rule<(match (G_FLIP $d, $t), (COPY $t, $x)), (apply (COPY $d, $x), (GIReplaceReg $t, $x))>;
def : Rule<(match (G_JOIN $d, GIVariadic<>:$x)), (apply (COPY $d, (GITypeOf<"$x"> 1)))>;

// ---- Fragments
class Faulty<dag outputs, dag inputs, dag patterns = (pattern (COPY $r, $a))>
  : GICombinePatFrag<outputs, inputs, [patterns]>;
class Holding<dag patterns> : Faulty<(outs root:$r), (ins $a), patterns>;

def : Faulty<(ins root:$r), (ins $a)>;
def : Faulty<(outs root:$r), (outs $a)>;
def : Faulty<(outs root), (ins $a)>;
def : Faulty<(outs root:$r), (ins i32:$a)>;
def : Faulty<(outs root:$r), (ins root:$a)>;
def : Faulty<(outs root:$r), (ins $a, $a)>;
def : Faulty<(outs), (ins $r, $a)>;
def : Faulty<(outs gi_imm:$r), (ins $a)>;
def : Faulty<(outs $r), (ins $a)>;
def : Faulty<(outs root:$r, root:$a), (ins), (pattern (COPY $r, $a), (COPY $a, $b))>;
def : Holding<(match (COPY $r, $a))>;
def : Holding<(pattern (COPY $t, $a))>;
def : Holding<(pattern (COPY $r, $a), (COPY $r, $a))>;
def : Holding<(pattern (COPY $r, $a), (COPY $t, $a))>;
def : Holding<(pattern (G_CARRY $r, $c, $a))>;
def : Holding<(pattern (G_MIX $r, i32:$a, i64:$a))>;
def : Holding<(pattern (G_JOIN $r, GITypeOf<"$r">:$a, GIVariadic<>:$b))>;
def : Holding<(pattern (fine $r, $a, 1))>;
def : Holding<(pattern (wip_match_opcode COPY))>;
def : Holding<(pattern (GIEraseRoot))>;

// A fragment's fault is told only once.
foreach fragment = !instances<Faulty>() in
  foreach use = [1, 2] in
    def : Matching<(match (fragment $d, $x))>;

def twice : Rule<flip, copy>;
def All : Combiner<!listconcat(!instances<GICombineRule>(), [twice])>;
