// Sound rules, a few for each feature.

include "Combiners.td"

def ADDW : GenericInstruction<(outs GPR:$r), (ins GPR:$a)> { let AsmString = "addw"; }

// ---- C++ ----------------------------------------------------------------------

def amount : GIDefMatchData<"unsigned">;

def by_opcode : GICombineRule<(defs root:$d, amount:$n),
  (match (wip_match_opcode G_ADD, G_STORE, G_JOIN):$d, [{ return measure(*${d}, ${n}); }]),
  (apply [{ shrink(*${d}, ${n}); }], [{ log("\$ \\");
                                        done(); }])>;
def in_one : Rule<(combine (G_ADD $d, $x, $x), [{ return twice(${x}); }])>;
let Predicates = [ForSize, Always, HasFast] in
def same_code : Rule<(combine (G_ADD $d, $x, 1), [{ return twice(${x}); }])>;

def guarded : Rule<(match (G_SUB $d, $x, 0), [{ return isSafe(${x}); }]),
                   (apply (GIReplaceReg $d, $x))>;
def guarded_alike : Rule<(match (G_SUB $d, $y, 300), [{ return isSafe(${y}); }]),
                         (apply (COPY $d, $y))>;

def code_rules : Group<[by_opcode, in_one, same_code, guarded, guarded_alike]>;

// ---- Instructions ---------------------------------------------------------------

foreach type = [i32, i64, v4i32] in
  def widen_#type : Rule<(match (G_CONSTANT $c, (type -1)), (G_WIDEN type:$d, $c)),
                         (apply (G_CONSTANT $d, (type 4096)))>;

def inferred : Rule<(match (G_FLIP $t, $x), (G_SLIDE $d, $t, $n)),
                    (apply (G_MIX $u, $x, 5), (G_SLIDE $d, $u, (GITypeOf<"$n"> 1)))>;
def via_temporary : Rule<(match (G_FLIP $d, $p)),
                         (apply (G_LOAD i32:$v, $p), (GIReplaceReg $d, $v))>;
def flagged : Rule<(match (G_MIX $d, $x, $y, (MIFlags Wraps, Fast, (not Exact))):$mix),
                   (apply (G_ADD $d, $y, $x, (MIFlags $mix, Wraps, Exact, (not Fast))))>;
def dropped : Rule<(match (G_SINK 7:$n):$d), (apply (GIEraseRoot))>;
def halves : Rule<(match (G_SPLIT $d, $e, $x)), (apply (G_CARRY $e, $d, $x))>;
def packed : Rule<(match (G_JOIN $d, $x, GIVariadic<2, 5>:$rest)), (apply (G_HEAP $d, $rest, $x))>;
def called : Rule<(match (int_stilt_clock i32:$t), (int_stilt_vote $d, $t)),
                  (apply (int_stilt_blend $d, $t, 0))>;

def instruction_rules : Group<[widen_v4i32, widen_i32, widen_i64, inferred, via_temporary, flagged,
                               dropped, halves, packed, called]>;

// ---- Fragments ------------------------------------------------------------------

def scaled : GICombinePatFrag<(outs root:$r), (ins $in, gi_imm:$by), [
  (pattern (G_MUL $r, $in, $by)),
  (pattern (G_FLIP $t, $in):$flip, (G_SHL $r, $t, $by), [{ return once(${flip}, ${by}); }])]>;
def cheap : GICombinePatFrag<(outs), (ins gi_mo:$in), [(pattern "return isCheap(${in});")]>;

def both_scaled : Rule<(match (scaled $a, $x, 2), (scaled $b, $y, (i32 3)), (G_XOR $d, $a, $b),
                              (cheap $y)),
                       (apply (G_MIX $d, $x, $y))>;
def scaled_root : Rule<(match (scaled $d, $x, 1)), (apply (COPY $d, $x))>;

def Early : Combiner<[code_rules, instruction_rules, both_scaled, scaled_root]>;
def Late : Combiner<[guarded, in_one]>;
def Empty : Combiner<[]>;

// No combiner lists this, so nobody minds.
def unfinished : Rule<(match (G_ADD $d)), (apply)>;
