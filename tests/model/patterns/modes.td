// Types that lack the default mode, under each kind of constraint that relates two types.
include "Plover.td"

def Odd : HwMode<[Predicate<"Subtarget->isOdd()">]>;

multiclass Typed<list<HwMode> modes, list<ValueType> types> {
  def Type : ValueTypeByHwMode<modes, types>;
  def Reg : Register<NAME>;
  def "" : RegisterClass<"Plover", [!cast<ValueType>(NAME # "Type")], 32,
                         (add !cast<Register>(NAME # "Reg"))> { let Size = 64; }
}
defm WideFloat : Typed<[Wide], [f32]>;
defm WideLong : Typed<[Wide], [i64]>;
defm OddShort : Typed<[Odd], [i16]>;
defm Both : Typed<[Odd, Wide], [i16, i64]>;
defm WideVector : Typed<[Wide], [v4i32]>;
def Picked : RegClassByHwMode<[Wide], [D]>;

multiclass Case<list<SDTypeConstraint> rules, ValueType type, DAGOperand result, DAGOperand input> {
  def Node : SDNode<"Plover::" # NAME, SDTypeProfile<1, 1, rules>>;
  def : GINodeEquiv<G_FPTOSI, !cast<SDNode>(NAME # "Node")>;
  def "" : Inst<(outs result:$d), (ins input:$a)>;
  def : Pat<(type (!cast<SDNode>(NAME # "Node") input:$a)), (!cast<Instruction>(NAME) input:$a)>;
}
defm Unrelated : Case<[], i32, R, WideFloat>;
defm Length : Case<[SDTCisSameNumEltsAs<0, 1>], i32, R, WideFloat>;
defm Size : Case<[SDTCisSameSizeAs<0, 1>], i32, R, WideFloat>;
defm Same : Case<[SDTCisSameAs<0, 1>], i64, D, WideLong>;
defm Smaller : Case<[SDTCisOpSmallerThanOp<0, 1>], i32, R, WideLong>;
defm SmallerInOneMode : Case<[SDTCisOpSmallerThanOp<0, 1>], i32, R, Both>;
defm Element : Case<[SDTCisEltOfVec<0, 1>], i32, R, WideVector>;
defm BesideDefault : Case<[SDTCisSameNumEltsAs<0, 1>], Word, W, OddShort>;
defm ClassByMode : Case<[SDTCisSameNumEltsAs<0, 1>], i32, R, Picked>;
def Own : Inst<(outs R:$d), (ins WideFloat:$a), [(set R:$d, (fp_to_sint WideFloat:$a))]>;
