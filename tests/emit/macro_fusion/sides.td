// Tests of the first instruction and of both, with and without commuting.

include "Wren.td"

class FusionPredicateWithCode<code text> : FusionPredicate<both_fusion_target> {
  code Predicate = text;
}
class BothFusionPredicateWithMCInstPredicate<MCInstPredicate test>
    : FusionPredicateWithMCInstPredicate<both_fusion_target, test>;

defvar tests = [
  WildcardPred<false>,
  FirstInstHasSameReg<0, 2>,
  FusionPredicateWithCode<[{ if (own(SecondMI)) return false; }]>,
  BothFusionPredicateWithMCInstPredicate<CheckNot<CheckIsRegOperand<1>>>,
];

def Fixed : Fusion<"fixed", tests>;
def : Fusion<"commuting", tests> { let IsCommutable = true; }
