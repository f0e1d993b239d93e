// Nested, variadic and aliased variants, and every kind of predicate.

include "Tit.td"

def Fast : SubtargetFeature<"fast">;
def IsZero : MCSchedPredicate<CheckAll<[CheckIsImmOperand<1>, CheckImmOperand<1, 0>]>>;
def IsWide : SchedPredicate<[{TII->isWide(*MI)}]>;
def IsFast : FeatureSchedPredicate<Fast>;
def IsEither : AnyOfSchedPreds<[IsFast, NotSchedPred<AllOfSchedPreds<[IsZero, IsFast]>>]>;
def : PredicateProlog<[{  auto *TII = SchedModel->getInstrInfo();}]>;

foreach name = ["W1", "W2", "W3", "WPick"] in
  def "" # name : SchedWrite;
def R1 : SchedRead;
def R2 : SchedRead;
def WBoth : WriteSequence<[W1, W2]>;
def WAnywhere : SchedWriteVariant<[SchedVar<IsWide, [W1, W2]>, SchedVar<Otherwise, [W3]>]>;
def RAnywhere : SchedReadVariant<[SchedVar<IsWide, [R1]>, SchedVar<Otherwise, [R2]>]>;

def ANYWHERE : Op<[WAnywhere, RAnywhere]>;
def BOTH : Op<[WBoth]>;
def PICK : Op<[WPick, W1]>;
def PICK_TOO : Op<[WPick, W1]>;
def NESTED : Op<[W1]>;
def MANY : Op<[W1]>;

foreach model = [Big, Small] in
  let SchedModel = model in {
    def : WriteRes<W1, [], 1>;
    def : WriteRes<W2, [], 2>;
    def : WriteRes<W3, [], 3>;
    def : ReadAdvance<R1, 1>;
    def : ReadAdvance<R2, 2>;
  }

let SchedModel = Big in {
  def Inner : SchedWriteVariant<[SchedVar<IsEither, [W2, W3]>, SchedVar<Otherwise, [W1]>]>;
  def Outer : SchedWriteVariant<[SchedVar<IsZero, [Inner, W1]>, SchedVar<IsWide, [Inner]>,
                                 SchedVar<Otherwise, [W3]>]>;
  def : InstRW<[Outer, Inner], (instrs NESTED)>;
  def : SchedAlias<WPick, Inner>;
  def : InstRW<[W2], (instrs PICK_TOO)>;
}

let SchedModel = Small in {
  let Variadic = true in
  def Several : SchedWriteVariant<[SchedVar<IsWide, [W1, WBoth, W3]>, SchedVar<Otherwise, [W1]>]>;
  def : InstRW<[Several], (instrs MANY, NESTED)>;
  def : SchedAlias<WPick, WBoth>;
}

def IsIdle : STIPredicateDecl<"isIdle">;
let SchedModel = Small in
def : STIPredicate<IsIdle, [InstructionEquivalenceClass<[MANY, BOTH], CheckIsImmOperand<0>>]>;
